//! What to make of a typed message, trying the cheapest reading first.

use super::{
    Received, Timing,
    assistant::{Consulted, is_veiled},
    control::Control,
    reader::{self, Reader, Shape},
    recording::Fate,
    scene::{is_given_in_words, is_text},
    summary::Target,
    turn::{Next, Turn},
    words,
};
use crate::{
    chat::MessageId,
    form::Slot,
    state::{Evidence, OfferReason, Question, Refusal},
    value::{Kind, Problem, Reading, Value},
    wording::interview::{course, label, refusal},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    CodeOnly,
    ModelToo,
}

impl Turn<'_> {
    /// A message is private if it may answer a private question, or speaks of a private field.
    pub fn is_private_message(&self, text: &str, timing: Timing) -> bool {
        let scene = self.scene();
        let last_answered = scene.conversation.last_answered.as_ref();
        is_veiled(scene)
            || timing == Timing::Early && last_answered.is_some_and(|slot| scene.is_private(slot))
            || reader::concerns_private_field(scene, text)
    }

    pub async fn hear(&mut self, id: &MessageId, text: &str, files: &[Received], timing: Timing) {
        if !files.is_empty() && !self.receive(id, files, timing, text) {
            return;
        }
        let control = Control::read(text);
        if timing == Timing::Early && matches!(control, Some(Control::Skip | Control::Submit)) {
            return self.say(refusal::came_early(text));
        }
        if let Some(control) = control {
            return self.obey(control);
        }
        if let Some(target) = self.change_command(text) {
            return self.change(target);
        }
        let audience = match self.is_private_message(text, timing) {
            true => Audience::CodeOnly,
            false => Audience::ModelToo,
        };
        if timing == Timing::Early {
            return self.hear_early(id, text, audience);
        }
        if self.press_typed(id, text).await {
            return;
        }
        match (self.question(), self.implied_control(text)) {
            (Some(question @ Question::Cancel { .. }), _) => self.next = Next::Ask(question),
            (_, Some(control)) => self.obey(control),
            _ => self.understand(id, text, audience).await,
        }
    }

    fn implied_control(&self, text: &str) -> Option<Control> {
        let scene = self.scene();
        let Some(field) = scene.focus().map(|item| item.field) else {
            return Control::implied(text);
        };
        let is_answer = !is_text(&field.kind) && field.kind.read(text, scene.context).is_sure();
        let declines = Shape::of(text) == Shape::Pleasantry
            && reader::yes_or_no(text, scene.context) == Some(false);
        let skip = (declines && !field.required).then_some(Control::Skip);
        Control::implied(text).or(skip).filter(|_| !is_answer)
    }

    /// `change FIELD`, or the label of an entry's Add or Remove.
    fn change_command(&self, text: &str) -> Option<Target> {
        let text = words::bare(text);
        let choosing = self.question() == Some(Question::WhatToChange);
        let name = match text.split_once(char::is_whitespace) {
            Some((verb, name)) if verb.eq_ignore_ascii_case("change") => Some(name),
            _ => choosing.then_some(text),
        };
        self.entry_command(text)
            .or_else(|| reader::field_called(self.scene(), name?).map(Target::Field))
    }

    pub async fn understand(&mut self, id: &MessageId, text: &str, audience: Audience) {
        if self.take_plainly(id, text) {
            return;
        }
        let consulted = match audience {
            Audience::ModelToo if Shape::of(text) != Shape::Pleasantry => {
                self.consult(id, text).await
            }
            _ => Consulted::Unavailable,
        };
        match consulted {
            Consulted::Acted => {}
            Consulted::Unavailable => self.read_by_code(id, text),
            Consulted::NothingUsable { remark } => self.fall_short(id, text, remark),
        }
    }

    /// Takes a message that needs no interpreting: the value asked for, or `change X to Y`.
    pub fn take_plainly(&mut self, id: &MessageId, text: &str) -> bool {
        if let Some(slot) = self.focus() {
            let offer = self.scene().offer(&slot);
            if let Some(offer) = offer
                .filter(|it| it.reason == OfferReason::AsTyped)
                .cloned()
            {
                self.decline_offer(&slot);
                let insists = offer.evidence.quote == text && Shape::of(text) == Shape::Sentence;
                if let (true, Some(value)) = (insists, offer.candidates.first()) {
                    self.record(&slot, Reading::sure(value.clone()), reader::typed(id, text));
                    return true;
                }
            }
        }
        let proposals = Reader::new(self.scene(), id, text).plainly();
        self.record_all(&proposals);
        !proposals.is_empty()
    }

    pub fn read_by_code(&mut self, id: &MessageId, text: &str) {
        if self.begin_entry(id, text) {
            return;
        }
        let gleaned = Reader::new(self.scene(), id, text).glean();
        let fates = self.record_all(&gleaned.proposals);
        if let Some(slot) = gleaned.disputed {
            return self.ask_about(slot);
        }
        // A suggestion waits for its own question, so it is no reply to this one.
        let waits = |slot| {
            let offer = self.scene().offer(slot);
            offer.is_some_and(|it| it.reason == OfferReason::Suggestion)
        };
        let Some(first) = gleaned.proposals.iter().find(|it| !waits(&it.slot)) else {
            return self.fall_short(id, text, None);
        };
        let focus = self.focus();
        let about_focus = gleaned
            .proposals
            .iter()
            .any(|it| Some(&it.slot) == focus.as_ref());
        if !about_focus && !gleaned.proposals.iter().any(|it| it.deliberate) {
            self.offer_as_typed(id, text);
        }
        if !about_focus && fates.iter().all(|fate| *fate == Fate::Unchanged) {
            self.say(course::unchanged(&self.scene().title(&first.slot)));
        }
    }

    /// Takes the whole text as the field's answer, whatever it looks like.
    pub fn take_literally(&mut self, slot: &Slot, evidence: Evidence) {
        let scene = self.scene();
        if let Some(field) = scene.field(slot) {
            let reading = reader::read_value(&field.kind, &evidence.quote, scene.context);
            self.record(slot, reading, evidence);
        }
    }

    /// Nothing in the message was stored. Says why, and leaves a way to go on.
    fn fall_short(&mut self, id: &MessageId, text: &str, remark: Option<String>) {
        let shape = Shape::of(text);
        let remarked = remark.is_some();
        self.summary_in_view = true;
        if let Some(remark) = &remark {
            self.say(course::remark(remark));
        }
        let scene = self.scene();
        let focus = scene.focus().map(|item| item.slot.clone());
        match shape {
            Shape::Question => self.answer_question(text, remark.as_deref()),
            Shape::Pleasantry if !self.asks_consent() => self.say(course::pleasantry()),
            _ => {}
        }
        let offered = self.offer_as_typed(id, text);
        if shape == Shape::Question || shape == Shape::Pleasantry && !self.asks_consent() {
            return;
        }
        match focus {
            _ if offered && remarked => {}
            _ if offered => self.say(refusal::unsure_it_is_the_answer()),
            Some(slot) => self.turn_down(&slot, text),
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

    fn turn_down(&mut self, slot: &Slot, text: &str) {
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
    fn answer_question(&mut self, text: &str, remark: Option<&str>) {
        let scene = self.scene();
        let subject = reader::field_mentioned(scene, text).or_else(|| scene.focus());
        // A model's remark can answer other questions, but only the form can say why it asks.
        let asks_why = words::words(text).iter().any(|word| word.is("why"));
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
    fn offer_as_typed(&mut self, id: &MessageId, text: &str) -> bool {
        let scene = self.scene();
        let Some(item) = scene.focus().filter(|it| is_given_in_words(&it.field.kind)) else {
            return false;
        };
        if scene.is_confirming() || words::is_phrase(text, label::USE_AS_TYPED) {
            return false;
        }
        let value = match &item.field.kind {
            Kind::Text(_) => Value::Text(words::without_full_stop(text).to_owned()),
            kind if is_text(kind) => Value::Text(text.to_owned()),
            kind => match reader::read_value(kind, text, scene.context) {
                Reading::Sure { value, .. } => value,
                _ => return false,
            },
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
