//! A read-only view of an interview at one moment of a turn.

use crate::{
    form::{Field, Form, Group, Item, MASK, Sensitivity, Slot},
    state::{Conversation, Interview, Offer, OfferReason, Progress, QualificationState, Question},
    value::{Context, Kind, Value},
    wording::interview::label,
};

#[derive(Clone, Copy)]
pub struct InterviewView<'a> {
    pub interview: &'a Interview,
    pub form: &'a Form,
    pub state: &'a QualificationState,
    pub conversation: &'a Conversation,
    pub progress: &'a Progress<'a>,
    pub context: Context<'a>,
}

impl<'a> InterviewView<'a> {
    pub fn new(interview: &'a Interview, form: &'a Form, progress: &'a Progress<'a>) -> Self {
        Self {
            interview,
            form,
            state: interview.state(),
            conversation: &interview.state().conversation,
            progress,
            context: form.context(interview.now()),
        }
    }

    pub fn item(self, slot: &Slot) -> Option<&'a Item<'a>> {
        self.progress.evaluation.item(slot)
    }

    /// The fields that apply now and are the person's to answer.
    pub fn questions(self) -> impl Iterator<Item = &'a Item<'a>> {
        let items = self.progress.evaluation.items();
        items.filter(|item| is_question(item))
    }

    /// The questions and the fixed answers, so that a change to one of those is not taken for another's.
    pub fn nameable(self) -> impl Iterator<Item = &'a Item<'a>> {
        let items = self.progress.evaluation.items();
        items.filter(|item| !matches!(item.field.kind, Kind::Computed))
    }

    /// The questions of one entry of a repeating group.
    pub fn entry(self, group: &'a Group, index: usize) -> impl Iterator<Item = &'a Item<'a>> {
        let items = group.fields.iter().filter_map(move |field| {
            let entry = Some((group.name.clone(), index));
            self.item(&Slot {
                field: field.name.clone(),
                entry,
            })
        });
        items.filter(|item| is_question(item))
    }

    /// The field that a typed answer is for.
    pub fn focus(self) -> Option<&'a Item<'a>> {
        self.item(self.conversation.question.as_ref()?.slot()?)
    }

    pub fn is_focus(self, slot: &Slot) -> bool {
        self.focus().is_some_and(|item| item.slot == slot)
    }

    /// Never one that is hidden, or somebody else's.
    pub fn field(self, slot: &Slot) -> Option<&'a Field> {
        let field = self.form.field(&slot.field).map(|(_, field)| field);
        field.filter(|it| self.form.shows(it))
    }

    /// The field's type, with only the options that are now on offer.
    pub fn kind(self, slot: &Slot) -> Option<&'a Kind> {
        self.item(slot)
            .map(Item::kind)
            .or(self.field(slot).map(|it| &it.kind))
    }

    pub fn is_required(self, slot: &Slot) -> bool {
        self.item(slot).is_some_and(|it| it.required)
    }

    pub fn group(self, name: &str) -> Option<&'a Group> {
        self.form.repeating_group(name)
    }

    pub fn entry_label(self, group: &str) -> &'a str {
        self.group(group).map_or("", |group| &group.entry_label)
    }

    /// The fields that the person may know of.
    pub fn fields(self) -> impl Iterator<Item = &'a Field> {
        self.form.fields().filter(move |it| self.form.shows(it))
    }

    pub fn entry_count(self, group: &Group) -> usize {
        match group.repeat {
            Some(repeat) if !repeat.counted => self.state.entry_count(&group.name, repeat),
            _ => self.progress.evaluation.entry_count(&group.name),
        }
    }

    pub fn value(self, slot: &Slot) -> Option<&'a Value> {
        self.item(slot)?.value.as_ref()
    }

    pub fn offer(self, slot: &Slot) -> Option<&'a Offer> {
        self.conversation.offers.get(slot)
    }

    /// An offer that is put in place of the field's own question.
    pub fn pressing_offer(self, slot: &Slot) -> Option<&'a Offer> {
        self.offer(slot).filter(|it| it.reason.interrupts())
    }

    /// The first choice of this field's offer, with the rest of the same reading: one Yes takes them all.
    pub fn offered_with(self, slot: &Slot) -> Vec<(Slot, Value)> {
        let is_reading = |it: &Offer| it.reason == OfferReason::Reading && it.candidates.len() == 1;
        let Some(first) = self.offer(slot) else {
            return Vec::new();
        };
        let together = self.questions().filter_map(|item| {
            let offer = self.offer(item.slot)?;
            let is_same_reading = is_reading(first)
                && is_reading(offer)
                && offer.evidence.message == first.evidence.message;
            let value = offer
                .candidates
                .first()
                .filter(|_| is_same_reading || item.slot == slot)?;
            Some((item.slot.clone(), value.clone()))
        });
        together.collect()
    }

    /// The text answer that the oldest held message could be the rest of.
    pub fn continued(self) -> Option<&'a Item<'a>> {
        let item = self.item(self.conversation.held.front()?.follows.as_ref()?)?;
        (is_text(&item.field.kind) && item.value.is_some()).then_some(item)
    }

    /// Whether an offer or a doubt is being put, in place of the field's own question.
    pub fn is_confirming(self) -> bool {
        self.focus()
            .is_some_and(|item| self.pressing_offer(item.slot).is_some())
            || matches!(self.conversation.question, Some(Question::Doubt { .. }))
    }

    /// The summary asks whether the answers are right, so a new value there corrects one.
    pub fn is_at_summary(self) -> bool {
        matches!(
            self.conversation.question,
            Some(Question::Summary | Question::WhatToChange)
        )
    }

    pub fn is_adding_entry(self) -> bool {
        matches!(
            self.conversation.question,
            Some(Question::AddAnother { .. })
        )
    }

    pub fn is_private(self, slot: &Slot) -> bool {
        self.field(slot).is_some_and(Field::is_private)
    }

    /// How many questions are answered or skipped, and how many there are.
    pub fn counts(self) -> (usize, usize) {
        let count = |(done, total), item| (done + usize::from(is_settled(item)), total + 1);
        self.questions().fold((0, 0), count)
    }

    /// As [`Self::counts`], less the answers that were given and so are never asked.
    pub fn asked_counts(self) -> (usize, usize) {
        let (done, total) = self.counts();
        let given = self
            .questions()
            .filter(|item| is_settled(item) && self.state.given.contains_key(item.slot))
            .count();
        (done - given, total - given)
    }

    /// The field's label, numbered from a repeating group's second entry on.
    pub fn title(self, slot: &Slot) -> String {
        let name = self.field(slot).map_or(&slot.field, |field| &field.label);
        label::field_of_entry(name, slot.entry.as_ref().map_or(0, |(_, index)| *index))
    }

    pub fn show(self, slot: &Slot, value: &Value) -> String {
        let show = |field: &Field| field.kind.show(value, self.context.locale);
        self.field(slot).map(show).unwrap_or_default()
    }

    /// The answer that the slot has now, as people read it.
    pub fn shown(self, slot: &Slot) -> Option<String> {
        Some(self.echo(slot, self.value(slot)?))
    }

    /// A stored value, as it is repeated to the person. One that they must confirm is shown whole.
    pub fn echo(self, slot: &Slot, value: &Value) -> String {
        match self.is_masked(slot) {
            true => MASK.to_owned(),
            false => self.show(slot, value),
        }
    }

    /// A file is private too, but its name is no secret from whoever sent it.
    pub fn is_masked(self, slot: &Slot) -> bool {
        let is_secret = |field: &Field| field.sensitivity > Sensitivity::Plain;
        self.state.person().platform.capabilities().masks_private
            && self.field(slot).is_some_and(is_secret)
    }
}

pub fn is_question(item: &Item<'_>) -> bool {
    !item.field.fixed && !matches!(item.field.kind, Kind::Computed)
}

pub fn is_settled(item: &Item<'_>) -> bool {
    item.value.is_some() || item.skipped
}

pub fn is_number(kind: &Kind) -> bool {
    matches!(
        kind,
        Kind::Integer(_) | Kind::Number(_) | Kind::Money { .. }
    )
}

pub fn is_text(kind: &Kind) -> bool {
    matches!(kind, Kind::Text(_) | Kind::LongText(_))
}

/// Whether a value of this type can be taken out of a message, by code or by a model.
pub fn is_given_in_words(kind: &Kind) -> bool {
    !matches!(
        kind,
        Kind::Person | Kind::Consent | Kind::File(_) | Kind::Computed
    )
}
