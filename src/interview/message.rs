//! What to do with a typed message: obey it, press its button, or store what it says.

use super::{
    Timing,
    assistant::{Consulted, question_is_hidden_from_model},
    reader::{self, Answers, Control, Intent, Reader},
    recording::{Confidence, Fate},
    scene::{is_given_in_words, is_text},
    summary::Target,
    turn::{Next, Turn},
    words,
};
use crate::{
    chat::MessageId,
    form::{Sensitivity, Slot},
    state::{Evidence, OfferReason, Question, TranscriptEvent},
    value::{Kind, Reading, Value},
    wording::interview::{course, refusal},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    CodeOnly,
    ModelToo,
}

impl Turn<'_> {
    /// A message is private if it may answer a private question, add to or correct the private
    /// answer just given, or speaks of a private field.
    pub fn is_private_message(&self, id: &MessageId, text: &str, timing: Timing) -> bool {
        let scene = self.scene();
        let last = scene.conversation.last_answered.as_ref();
        let last = last.and_then(|slot| scene.field(slot));
        let goes_on = || {
            let reader = Reader::new(scene, id, text);
            let has_value = |kind: &Kind| !kind.find(text, scene.context).is_empty();
            reader.is_correction() || !scene.focus().is_some_and(|it| has_value(&it.field.kind))
        };
        question_is_hidden_from_model(scene)
            || timing == Timing::ReplyToEarlier && self.form.fields().any(|it| it.is_private())
            || timing == Timing::Early && last.is_some_and(|it| it.is_private())
            || last.is_some_and(|it| it.sensitivity > Sensitivity::Plain) && goes_on()
            || reader::concerns_private_field(scene, text)
    }

    pub async fn hear(&mut self, id: &MessageId, text: &str, timing: Timing) {
        if timing == Timing::Forwarded {
            self.say(refusal::forwarded());
            self.offer_as_typed(id, text);
            return;
        }
        let audience = match self.is_private_message(id, text, timing) {
            true => Audience::CodeOnly,
            false => Audience::ModelToo,
        };
        let control = Control::read(text);
        let is_out_of_turn = timing != Timing::AfterQuestion;
        if is_out_of_turn && matches!(control, Some(Control::Skip | Control::Submit)) {
            return self.say(refusal::out_of_turn(text, timing == Timing::ReplyToEarlier));
        }
        if let Some(control) = control {
            return self.obey(control);
        }
        if let Some(target) = self.change_command(id, text) {
            return self.change(target);
        }
        if is_out_of_turn {
            return self.hear_early(id, text, audience, timing);
        }
        if self.press_typed(id, text).await {
            return;
        }
        match self.question() {
            Some(question @ Question::Cancel { .. }) => self.next = Next::Ask(question),
            _ => self.understand(id, text, audience).await,
        }
    }

    /// `change FIELD`, or the label of an entry's Add or Remove.
    fn change_command(&self, id: &MessageId, text: &str) -> Option<Target> {
        let text = words::bare(text);
        let choosing = self.question() == Some(Question::WhatToChange);
        let name = reader::after_change(text).or(choosing.then_some(text));
        self.entry_command(id, text)
            .or_else(|| reader::field_called(self.scene(), name?).map(Target::Field))
    }

    pub async fn understand(&mut self, id: &MessageId, text: &str, audience: Audience) {
        if self.insists(id, text) || self.ends_list(text) {
            return;
        }
        match Reader::new(self.scene(), id, text).intent() {
            Intent::Request(Control::Human) => self.ask_for_person(text, audience),
            Intent::Request(control) => {
                self.obey(control);
                // "Next" is also a company, and "help me" a subject line.
                if self.next == Next::Same && self.changes.is_empty() {
                    self.offer_as_typed(id, text);
                }
            }
            Intent::Retraction(Some(slot)) => self.change(Target::Field(slot)),
            Intent::Retraction(None) => self.say(refusal::nothing_changed()),
            Intent::Pleasantry => self.reply_not_understood(id, text, None),
            Intent::Question | Intent::Statement => self.take_answers(id, text, audience).await,
        }
    }

    /// A sentence that was offered as typed, and is sent again, is meant as the answer.
    fn insists(&mut self, id: &MessageId, text: &str) -> bool {
        let scene = self.scene();
        let Some((slot, offer)) = self
            .focus()
            .and_then(|slot| Some((slot.clone(), scene.offer(&slot)?.clone())))
        else {
            return false;
        };
        if offer.reason != OfferReason::AsTyped {
            return false;
        }
        let is_repeated = offer.evidence.quote == text
            && Reader::new(scene, id, text).intent() == Intent::Statement;
        self.decline_offer(&slot);
        let value = offer.candidates.into_iter().next().filter(|_| is_repeated);
        value.is_some_and(|value| self.record(&slot, Reading::sure(value), reader::typed(id, text)))
    }

    async fn take_answers(&mut self, id: &MessageId, text: &str, audience: Audience) {
        let mut answers = Reader::new(self.scene(), id, text).answers();
        if let Some(for_new_entry) = self.begin_entry(id, text, &answers) {
            answers = for_new_entry;
        } else if !answers.is_complete && self.take_with_follow_up(id, text) {
            return;
        }
        let mut remark = None;
        if audience == Audience::ModelToo && answers.needs_second_reader {
            match self.consult(id, text, &answers).await {
                Consulted::Answered => return,
                Consulted::Acted if self.next != Next::Same => return,
                // The model saw no answer where code did, so the person decides.
                Consulted::Acted if answers.is_complete => {
                    answers.doubt();
                    self.record_all(&answers.proposals);
                    return;
                }
                Consulted::Acted => {
                    answers
                        .proposals
                        .retain(|it| !matches!(it.reading.values(), [Value::Text(_), ..]));
                    self.record_all(&answers.proposals);
                    return;
                }
                Consulted::FoundNothing(words) => {
                    answers.doubt();
                    remark = words;
                }
                Consulted::NothingUsable(words) => remark = words,
            }
        }
        self.apply_answers(id, text, &answers, remark);
    }

    pub fn apply_answers(
        &mut self,
        id: &MessageId,
        text: &str,
        answers: &Answers,
        remark: Option<String>,
    ) {
        let proposals = &answers.proposals;
        let fates = self.record_all(proposals);
        // A suggestion waits for its own question, so it is no reply to this one.
        let waits = |slot| {
            let offer = self.scene().offer(slot);
            offer.is_some_and(|it| it.reason == OfferReason::Suggestion)
        };
        let Some(first) = proposals.iter().find(|it| !waits(&it.slot)) else {
            if self.next == Next::Same {
                self.reply_not_understood(id, text, remark);
            }
            return;
        };
        let focus = self.focus();
        if proposals.iter().any(|it| Some(&it.slot) == focus.as_ref()) {
            return;
        }
        if !proposals
            .iter()
            .any(|it| it.confidence == Confidence::Deliberate)
            && !fates.contains(&Fate::Stored)
        {
            self.offer_as_typed(id, text);
        }
        if fates.iter().all(|fate| *fate == Fate::Unchanged) {
            match answers.is_complete {
                true => self.say(course::unchanged(&self.scene().title(&first.slot))),
                false => self.reply_not_understood(id, text, remark),
            }
        }
    }

    pub fn ask_for_person(&mut self, text: &str, audience: Audience) {
        let text = if audience == Audience::ModelToo {
            text
        } else {
            ""
        };
        self.log(TranscriptEvent::HelpAsked {
            text: text.to_owned(),
        });
        self.say(course::person_asked(self.setting.team));
        self.summary_in_view = true;
    }

    /// Takes the whole text as the field's answer, whatever it looks like.
    pub fn take_literally(&mut self, slot: &Slot, evidence: Evidence) {
        let scene = self.scene();
        if let Some(field) = scene.field(slot).filter(|it| is_given_in_words(&it.kind)) {
            let reading = match is_text(&field.kind) {
                true => field.kind.read(&evidence.quote, scene.context),
                false => reader::read_value(&field.kind, &evidence.quote, scene.context),
            };
            self.record(slot, reading, evidence);
        }
    }
}
