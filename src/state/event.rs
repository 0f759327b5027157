//! The facts in an interview's log. Their serde shape is a storage format: add events and
//! optional fields, and never change what a released one means.

use std::fmt;

use jiff::Timestamp;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{
        DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor, value::MapAccessDeserializer,
    },
};
use strum::VariantNames;

use super::{DialogueEvent, RecordEvent, TranscriptEvent};

#[derive(Clone, Debug, PartialEq)]
pub struct Recorded {
    pub at: Timestamp,
    pub event: Event,
}

/// Stored as one flat object, whose `type` alone says which kind it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Event {
    Record(RecordEvent),
    Dialogue(DialogueEvent),
    Transcript(TranscriptEvent),
}

/// An event that needs no deciding. A [`RecordEvent`] is not one.
pub trait Undecided {
    fn into_event(self) -> Event;
}

impl Undecided for DialogueEvent {
    fn into_event(self) -> Event {
        Event::Dialogue(self)
    }
}

impl Undecided for TranscriptEvent {
    fn into_event(self) -> Event {
        Event::Transcript(self)
    }
}

/// Picks the kind by the `type`. Serde's `untagged` would try each in turn and lose the cause.
impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EventVisitor)
    }
}

struct EventVisitor;

impl<'de> Visitor<'de> for EventVisitor {
    type Value = Event;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an event that begins with its `type`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut rest: A) -> Result<Event, A::Error> {
        #[derive(Deserialize)]
        #[serde(field_identifier, rename_all = "snake_case")]
        enum FirstKey {
            Type,
        }
        let (FirstKey::Type, name) = rest
            .next_entry::<FirstKey, String>()?
            .ok_or_else(|| Error::missing_field("type"))?;
        let name = name.as_str();
        let whole = MapAccessDeserializer::new(TypeThenRest {
            unread: Some(name),
            rest,
        });
        if TranscriptEvent::VARIANTS.contains(&name) {
            TranscriptEvent::deserialize(whole).map(Event::Transcript)
        } else if RecordEvent::VARIANTS.contains(&name) {
            RecordEvent::deserialize(whole).map(Event::Record)
        } else if DialogueEvent::VARIANTS.contains(&name) {
            DialogueEvent::deserialize(whole).map(Event::Dialogue)
        } else {
            Err(Error::custom(format_args!(
                "unknown event `{name}`, perhaps written by a newer release"
            )))
        }
    }
}

/// Gives back the `type` entry that was read to pick the kind, and then the other entries.
struct TypeThenRest<'a, A> {
    unread: Option<&'a str>,
    rest: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for TypeThenRest<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.unread {
            Some(_) => seed.deserialize("type".into_deserializer()).map(Some),
            None => self.rest.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        match self.unread.take() {
            Some(name) => seed.deserialize(name.into_deserializer()),
            None => self.rest.next_value_seed(seed),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_keeps_its_stored_shape() {
        for stored in [
            r#"{"type":"started"}"#,
            r#"{"type":"language_set","language":"de"}"#,
            r#"{"type":"looked_over"}"#,
            r#"{"type":"asked","question":{"about":"place","interrupted":"a"},"masked":"","page":0}"#,
            r#"{"type":"confided","text":"secret"}"#,
        ] {
            let event: Event = serde_json::from_str(stored).unwrap();
            assert_eq!(serde_json::to_string(&event).unwrap(), stored);
        }
    }

    #[test]
    fn an_unreadable_event_says_why() {
        let why = |stored| {
            serde_json::from_str::<Event>(stored)
                .unwrap_err()
                .to_string()
        };
        assert!(why(r#"{"type":"teleported"}"#).contains("unknown event `teleported`"));
        assert!(why(r#"{"type":"skipped"}"#).contains("missing field `slot`"));
    }
}
