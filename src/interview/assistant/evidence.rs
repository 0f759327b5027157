//! Holding what a model proposes against what the person wrote.

use serde_json::Value as Json;

use super::tools::Answer;
use crate::{
    chat::MessageId,
    form::{Field, Slot},
    interview::{
        reader,
        recording::Proposal,
        scene::{Scene, is_given_in_words},
        words::{occurrence, without_full_stop},
    },
    state::{Evidence, Origin},
    value::{Ambiguity, Kind, Reading, Value},
};

/// Each displays as what the model is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("there is no such field")]
    UnknownField,
    #[error("this field is private, and is asked separately")]
    Private,
    #[error("only the person can set this field")]
    NotTheModels,
    #[error("the quote is not in what the person wrote")]
    NotQuoted,
    #[error("a text value must be words from its quote")]
    NotInQuote,
    #[error("the value is not of the field's type")]
    BadValue,
}

/// A repeating group's field without an index is the entry being asked, or the only one.
pub fn locate<'a>(scene: Scene<'a>, address: &str) -> Result<(Slot, &'a Field), Objection> {
    let mut slot: Slot = address.trim().parse().or(Err(Objection::UnknownField))?;
    let (group, field) = scene
        .form
        .field(&slot.field)
        .ok_or(Objection::UnknownField)?;
    if slot.entry.is_none() && group.repeat.is_some() {
        let asked = scene.focus().filter(|item| item.group.name == group.name);
        let only = (scene.entry_count(group) <= 1).then(|| (group.name.clone(), 0));
        slot.entry = asked.and_then(|item| item.slot.entry.clone()).or(only);
    }
    let addressed = match (&slot.entry, group.repeat) {
        (Some((name, index)), Some(repeat)) => *name == group.name && *index < repeat.max,
        (entry, repeat) => entry.is_none() && repeat.is_none(),
    };
    addressed
        .then_some((slot, field))
        .ok_or(Objection::UnknownField)
}

/// The person's own spelling of the quote, from this message or one of the few before it.
pub fn find_quote<'a>(
    scene: Scene<'a>,
    message: (&'a MessageId, &'a str),
    quote: &str,
) -> Result<(&'a MessageId, &'a str), Objection> {
    let recent = scene.conversation.recent.iter().rev();
    let mut messages = [message]
        .into_iter()
        .chain(recent.map(|(id, text)| (id, text.as_str())));
    let found = messages.find_map(|(id, text)| Some((id, occurrence(text, quote)?)));
    found
        .filter(|(_, quote)| quote.contains(|c: char| !c.is_ascii_punctuation() && c != ' '))
        .ok_or(Objection::NotQuoted)
}

pub fn weigh(
    scene: Scene<'_>,
    message: (&MessageId, &str),
    answer: &Answer,
) -> Result<Proposal, Objection> {
    let (slot, field) = locate(scene, &answer.field)?;
    if !is_given_in_words(&field.kind) {
        return Err(Objection::NotTheModels);
    }
    if field.is_private() {
        return Err(Objection::Private);
    }
    let (id, quote) = find_quote(scene, message, &answer.quote)?;
    let (reading, source) = read(scene, &field.kind, quote, &answer.value)?;
    let reading = match scene.item(&slot) {
        Some(item) if source == Origin::Quoted => {
            reader::qualified(scene, item, message.1, quote, reading)
        }
        _ => reading,
    };
    let replaces = scene.value(&slot).is_some();
    Ok(Proposal {
        deliberate: replaces && reader::refers_to(scene, &slot, message.1),
        slot,
        reading,
        evidence: Evidence {
            source,
            quote: quote.to_owned(),
            message: Some(id.clone()),
        },
    })
}

fn read(
    scene: Scene<'_>,
    kind: &Kind,
    quote: &str,
    value: &Json,
) -> Result<(Reading, Origin), Objection> {
    if let Kind::Text(_) | Kind::LongText(_) = kind {
        let words = match value {
            Json::String(words) => occurrence(quote, words),
            Json::Number(number) => occurrence(quote, &number.to_string()),
            _ => None,
        };
        let words = words.ok_or(Objection::NotInQuote)?;
        let words = if let Kind::Text(_) = kind {
            without_full_stop(words)
        } else {
            words
        };
        return Ok((Reading::sure(Value::Text(words.to_owned())), Origin::Quoted));
    }
    let proposed = kind.read_json(value).ok();
    let by_code = reader::read_value(kind, quote, scene.context);
    let several = kind.find(quote, scene.context);
    let agreed = several
        .into_iter()
        .map(|found| found.reading)
        .find(|reading| reading.is_sure() && reading.values() == proposed.as_slice());
    match (by_code, agreed, proposed) {
        (reading @ Reading::Sure { .. }, ..)
        | (
            Reading::Unsure {
                why: Ambiguity::SeveralReadings,
                ..
            },
            Some(reading),
            _,
        ) => Ok((reading, Origin::Quoted)),
        (reading, ..) if is_spelt_out(kind) => Ok((reading, Origin::Quoted)),
        (
            Reading::Unsure {
                why: Ambiguity::NearMiss,
                ..
            }
            | Reading::Unreadable(_),
            _,
            Some(value),
        ) => Ok((Reading::sure(value), Origin::Interpreted)),
        (Reading::Unreadable(_), _, None) => Err(Objection::BadValue),
        (reading @ Reading::Unsure { .. }, ..) => Ok((reading, Origin::Quoted)),
    }
}

/// One wrong character makes these somebody else's, so only code's reading will do.
pub fn is_spelt_out(kind: &Kind) -> bool {
    matches!(kind, Kind::Email | Kind::Phone | Kind::Url | Kind::Iban)
}
