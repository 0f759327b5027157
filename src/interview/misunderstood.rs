//! The reply to a message from which nothing was stored.

use super::{
    reader::{self, Intent, Reader},
    recording::Fate,
    scene::is_given_in_words,
    turn::Turn,
    words,
};
use crate::{
    chat::MessageId,
    form::Slot,
    state::{OfferReason, Question, Refusal},
    value::{Kind, Problem, Reading},
    wording::interview::{course, label, refusal},
};

impl Turn<'_> {
    /// Says why, and leaves a way to go on.
    pub fn reply_not_understood(&mut self, id: &MessageId, text: &str, remark: Option<String>) {
        let reader = Reader::new(self.scene(), id, text);
        let (intent, asks_why) = (reader.intent(), reader.asks_why());
        let remarked = remark.is_some();
        self.summary_in_view = true;
        if let Some(remark) = &remark {
            self.say(course::remark(remark));
        }
        let scene = self.scene();
        let focus = scene.focus().map(|item| item.slot.clone());
        match intent {
            Intent::Question => self.answer_question(text, remark.as_deref(), asks_why),
            Intent::Pleasantry if !self.asks_consent() => self.say(course::pleasantry()),
            _ => {}
        }
        let offered = self.offer_as_typed(id, text);
        if intent == Intent::Question || intent == Intent::Pleasantry && !self.asks_consent() {
            return;
        }
        match focus {
            _ if offered && remarked => {}
            _ if offered => self.say(refusal::unsure_it_is_the_answer()),
            Some(slot) => self.reject_answer(&slot, text),
            None if remarked => {}
            None if self.question() == Some(Question::Summary) => {
                self.say(refusal::nothing_changed())
            }
            None => self.say(refusal::not_followed()),
        }
    }

    fn asks_consent(&self) -> bool {
        self.scene()
            .focus()
            .is_some_and(|it| matches!(it.field.kind, Kind::Consent))
    }

    fn reject_answer(&mut self, slot: &Slot, text: &str) {
        let scene = self.scene();
        let Some(field) = scene.field(slot) else {
            return;
        };
        let declines = reader::yes_or_no(text, scene.context) == Some(false);
        if declines && matches!(field.kind, Kind::Consent) && field.required {
            return self.say(refusal::consent_needed());
        }
        if declines && !field.required && self.skip(slot).is_ok() {
            return;
        }
        let scene = self.scene();
        let problem = scene.field(slot).and_then(|field| {
            let kind = &field.kind;
            match is_given_in_words(kind).then(|| kind.read(text, scene.context))? {
                Reading::Unreadable(problem) => Some(problem),
                Reading::Sure { value, .. } => kind.validate(&value, scene.context).err(),
                Reading::Unsure { .. } => None,
            }
        });
        self.refuse(
            slot,
            &Refusal::Invalid(problem.unwrap_or(Problem::NotUnderstood)),
        );
    }

    /// Answers from the form's own help, and from nothing else.
    fn answer_question(&mut self, text: &str, remark: Option<&str>, asks_why: bool) {
        let scene = self.scene();
        let subject = reader::field_mentioned(scene, text).or_else(|| scene.focus());
        // A model's remark can answer other questions, but only the form can say why it asks.
        let explanation = match subject {
            _ if remark.is_some() && !asks_why => return,
            Some(item) => match (&item.field.help, remark) {
                (Some(help), Some(remark)) if remark.contains(help.trim()) => return,

                (help, _) => {
                    course::explanation(&item.field.label, help.as_deref(), self.setting.team)
                }
            },
            None if remark.is_some() => return,
            None => course::cannot_answer(self.setting.team),
        };
        self.say(explanation);
    }

    /// Puts Use as typed beside the open question, if the message would be a valid answer to it.
    pub fn offer_as_typed(&mut self, id: &MessageId, text: &str) -> bool {
        let scene = self.scene();
        let Some(item) = scene.focus().filter(|it| is_given_in_words(&it.field.kind)) else {
            return false;
        };
        if scene.is_confirming() || words::is_phrase(text, label::use_as_typed()) {
            return false;
        }
        let words = match item.field.kind {
            Kind::Text(_) => reader::without_full_stop(text),
            _ => text,
        };
        let Reading::Sure { value, .. } = item.field.kind.read(words, scene.context) else {
            return false;
        };
        let slot = item.slot.clone();
        self.offer(
            &slot,
            OfferReason::AsTyped,
            &[value],
            &reader::typed(id, text),
        ) == Fate::Offered
    }
}
