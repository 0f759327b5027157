//! Messages that answer a question before it exists: a new entry's, or one that a yes brings up.

use super::{
    agenda,
    reader::{self, Answers, Reader},
    recording::Confidence,
    scene::{InterviewView, is_text},
    summary::Target,
    turn::{Next, Turn},
};
use crate::{
    chat::MessageId,
    form::Slot,
    state::{Command, Question},
    value::{Kind, Reading},
};

impl Turn<'_> {
    /// At "Add another?", opens the next entry for "yes, a hamper worth £80" and reads for it.
    /// Values that come with no yes are likelier a new entry than a change, but are only offered.
    pub fn begin_entry(
        &mut self,
        id: &MessageId,
        text: &str,
        as_it_stands: &Answers,
    ) -> Option<Answers> {
        let Some(Question::AddAnother { group }) = self.question() else {
            return None;
        };
        let reader = Reader::new(self.scene(), id, text);
        let agrees = reader.agrees_to_add();
        let mut proposals = as_it_stands.proposals.iter();
        let has_values = proposals.any(|it| {
            it.confidence < Confidence::Deliberate
                && it
                    .slot
                    .entry
                    .as_ref()
                    .is_some_and(|(name, _)| *name == group)
        });
        (agrees || has_values && !reader.is_correction()).then_some(())?;
        self.change(Target::AddEntry(group));
        let Next::Ask(Question::Field { slot: first }) = self.next.clone() else {
            return None;
        };
        self.next = Next::Onward;
        let entry = self
            .scene()
            .questions()
            .filter(|it| it.slot.entry == first.entry);
        let slots: Vec<Slot> = entry.map(|it| it.slot.clone()).collect();
        let mut answers = Reader::new(self.scene(), id, text)
            .for_slots(&slots)
            .answers();
        answers.proposals.retain(|it| slots.contains(&it.slot));
        if !agrees {
            answers.doubt();
        }
        Some(answers)
    }

    /// "That's all", at an entry that was added by mistake.
    pub fn ends_list(&mut self, text: &str) -> bool {
        let scene = self.scene();
        let is_answer = scene.focus().is_some_and(|it| {
            !is_text(&it.field.kind) && it.field.kind.read(text, scene.context).is_sure()
        });
        let entry = agenda::empty_extra_entry(scene)
            .filter(|_| !is_answer && reader::wants_another(text, scene.context) == Some(false));
        let Some((group, index)) = entry else {
            return false;
        };
        self.remove_entry(&group, index);
        self.close_entries(group);
        true
    }

    /// "Yes, 120 miles": the first clause answers the open question, and the rest the questions
    /// that this answer brings up. Text in the rest is offered, since any words would pass for it.
    pub fn take_with_follow_up(&mut self, id: &MessageId, text: &str) -> bool {
        let scene = self.scene();
        let asked = scene
            .focus()
            .filter(|it| matches!(it.field.kind, Kind::Boolean | Kind::Choice(_)));
        let Some((item, (first, rest))) = asked.zip(Reader::new(scene, id, text).first_clause())
        else {
            return false;
        };
        let Reading::Sure { value, .. } = item.field.kind.read(first, scene.context) else {
            return false;
        };
        let (slot, evidence) = (item.slot.clone(), reader::typed(id, first));
        let mut trial = self.trial();
        let answer = Command::Answer {
            slot: slot.clone(),
            value: value.clone(),
            evidence: evidence.clone(),
        };
        if trial.execute(answer).is_err() {
            return false;
        }
        let standing = trial.state().standing(self.form, trial.now());
        let after = InterviewView::new(&trial, self.form, &standing);
        let new = after
            .questions()
            .filter(|it| scene.item(&it.slot).is_none() && !it.field.is_private());
        let new: Vec<Slot> = new.map(|it| it.slot.clone()).collect();
        let mut answers = Reader::new(after, id, rest).for_slots(&new).answers();
        if new.is_empty()
            || !answers.is_complete
            || !answers.proposals.iter().all(|it| new.contains(&it.slot))
        {
            return false;
        }
        if answers.needs_second_reader {
            answers.doubt();
        }
        self.record(&slot, Reading::sure(value), evidence);
        self.record_all(&answers.proposals);
        true
    }
}
