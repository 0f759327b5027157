//! Messages sent before the open question was shown, or in reply to an earlier one. They cannot be taken as its answer.

use super::{
    Timing, asking,
    assistant::question_is_hidden_from_model,
    message::Audience,
    reader::{self, Control, Intent, Reader},
    recording::{Confidence, Proposal},
    scene::is_text,
    turn::{Next, Turn},
};
use crate::{
    chat::{MessageId, Reply},
    state::{Conversation, DialogueEvent, Evidence, HeldMessage, Origin, Question},
    value::{Kind, Reading, Value},
    wording::interview::{course, refusal},
};

impl Turn<'_> {
    pub fn hear_early(&mut self, id: &MessageId, text: &str, audience: Audience, timing: Timing) {
        let is_reply = timing == Timing::ReplyToEarlier;
        if let Some(question @ Question::Cancel { .. }) = self.question() {
            self.next = Next::Ask(question);
        }
        let reader = Reader::new(self.scene(), id, text);
        let intent = reader.intent();
        if intent == Intent::Request(Control::Human) {
            return self.ask_for_person(text, audience);
        }
        let answers = reader.answers().proposals;
        if !answers.is_empty()
            && !is_reply
            && answers
                .iter()
                .all(|it| self.is_unmistakable(it, text, audience))
        {
            self.record_all(&answers);
            return;
        }
        let could_answer = reader::yes_or_no(text, self.scene().context).is_some();
        if intent == Intent::Pleasantry && !could_answer {
            return self.say(course::pleasantry());
        }
        let scene = self.scene();
        let follows = scene
            .conversation
            .last_answered
            .clone()
            .filter(|_| !is_reply);
        let follows = follows.filter(|slot| scene.field(slot).is_some_and(|it| is_text(&it.kind)));
        let is_full = scene.conversation.held.len() >= Conversation::MAX_HELD;
        if is_full || text.is_empty() || follows.is_none() && self.focus().is_none() {
            return self.say(refusal::out_of_turn(text, is_reply));
        }
        self.log(DialogueEvent::Held(HeldMessage {
            message: id.clone(),
            text: text.to_owned(),
            private: audience == Audience::CodeOnly,
            follows,
            is_reply,
        }));
    }

    /// A correction, a value with its field's name, or one that no text could go on with.
    fn is_unmistakable(&self, proposal: &Proposal, text: &str, audience: Audience) -> bool {
        let scene = self.scene();
        let is_wordy = |kind: &Kind| {
            is_text(kind)
                || matches!(
                    kind,
                    Kind::Country | Kind::Url | Kind::Choice(_) | Kind::MultiChoice(_)
                )
        };
        let is_distinct = scene
            .field(&proposal.slot)
            .is_some_and(|it| !is_wordy(&it.kind))
            && audience == Audience::ModelToo
            && !scene.is_focus(&proposal.slot);
        let is_named = || reader::leads_in(scene, &proposal.slot, text);
        match proposal.confidence {
            Confidence::Deliberate => true,
            Confidence::Understood => proposal.reading.is_sure() && (is_distinct || is_named()),
            Confidence::Guess | Confidence::Incidental => false,
        }
    }

    /// Does with the oldest held message as the person says.
    pub async fn place(&mut self, reply: Reply) {
        let Some(held) = self.scene().conversation.held.front().cloned() else {
            return self.say(refusal::stale());
        };
        match (reply, self.focus()) {
            (Reply::Discard, _) => {}
            (Reply::AddToPrevious, _) => {
                if !self.add_to_previous(&held) {
                    return;
                }
            }
            (Reply::UseAsAnswer, Some(_)) => {
                let audience = match held.private || question_is_hidden_from_model(self.scene()) {
                    true => Audience::CodeOnly,
                    false => Audience::ModelToo,
                };
                self.understand(&held.message, &held.text, audience).await;
            }
            _ => return self.say(refusal::stale()),
        }
        self.log(DialogueEvent::Released {
            message: held.message,
        });
    }

    fn add_to_previous(&mut self, held: &HeldMessage) -> bool {
        let scene = self.scene();
        let Some((item, Some(Value::Text(start)))) =
            asking::continued(scene).map(|it| (it, &it.value))
        else {
            self.say(refusal::stale());
            return false;
        };
        let joint = match item.field.kind {
            Kind::LongText(_) => "\n",
            _ if start.ends_with([',', '.', ';', ':']) => " ",
            _ => ", ",
        };
        let whole = format!("{start}{joint}{}", held.text);
        let slot = item.slot.clone();
        // Quoted, since it is no one message: an edit of the last must not replace it all.
        let evidence = Evidence {
            source: Origin::Quoted,
            quote: whole.clone(),
            message: Some(held.message.clone()),
        };
        let stored = self.record(&slot, Reading::sure(Value::Text(whole)), evidence);
        self.tick_as_new();
        stored
    }
}
