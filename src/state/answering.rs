//! Storing answers, and deciding that a form is complete.

use jiff::Timestamp;

use super::{
    AnswerRefusal, Doubt, Evidence, Giver, Origin, QualificationState, RecordEvent, Refusal,
    Submission, SubmittedAnswer,
};
use crate::{
    form::{Field, Form, Item, Level, Repeat, Slot},
    value::{Kind, Value, ValueRefusal},
};

pub(super) fn answer(
    form: &Form,
    state: &QualificationState,
    slot: Slot,
    value: Value,
    evidence: Evidence,
    now: Timestamp,
) -> Result<Vec<RecordEvent>, Refusal> {
    let by_hand = matches!(evidence.source, Origin::Typed | Origin::Tapped);
    if needs_the_person(asked_field(form, &slot)?) && !by_hand {
        return Err(Refusal::OnlyThePerson);
    }
    let (mut events, item) = check(form, state, &slot, &value, now)?;
    let item = item.ok_or(Refusal::NotApplicable)?;
    if value == Value::Consent {
        events.push(RecordEvent::Consented {
            slot: slot.clone(),
            wording: form
                .evaluate(&state.answers, form.today(now))
                .question(&item),
            language: form.language,
        });
    }
    events.push(RecordEvent::Answered {
        slot,
        value,
        evidence,
    });
    Ok(events)
}

pub(super) fn give(
    form: &Form,
    state: &QualificationState,
    slot: Slot,
    value: Value,
    by: Giver,
    now: Timestamp,
) -> Result<Vec<RecordEvent>, Refusal> {
    if needs_the_person(stored_field(form, &slot)?) {
        return Err(Refusal::OnlyThePerson);
    }
    let (mut events, _) = check(form, state, &slot, &value, now)?;
    events.push(RecordEvent::Given { slot, value, by });
    Ok(events)
}

pub(super) fn needs_the_person(field: &Field) -> bool {
    matches!(field.kind, Kind::Consent | Kind::File(_))
}

/// Holds a value to its type, its options and its rules, and gives its item if the field applies.
/// A value for the entry after a repeating group's last comes with the event that adds that entry.
fn check<'f>(
    form: &'f Form,
    state: &QualificationState,
    slot: &Slot,
    value: &Value,
    now: Timestamp,
) -> Result<(Vec<RecordEvent>, Option<Item<'f>>), Refusal> {
    let (field, context) = (stored_field(form, slot)?, form.context(now));
    field
        .kind
        .validate(value, context)
        .or_else(|problem| match problem {
            // A ranking is of the options on offer, which may be fewer.
            ValueRefusal::IncompleteRanking => Ok(()),
            problem => Err(Refusal::Invalid(problem)),
        })?;
    let events = match &slot.entry {
        Some((group, index))
            if entries(form, state, group).is_ok_and(|(_, count)| count == *index) =>
        {
            add_entry(form, state, group)?
        }
        _ => Vec::new(),
    };
    let item = form.try_answer(&state.answers, context.today, slot, value);
    let offered = item.as_ref().map_or(&field.kind, Item::kind);
    if !offered.options().is_empty() {
        offered.validate(value, context).map_err(Refusal::Invalid)?;
    }
    let mut broken = item.iter().flat_map(|it| &it.broken_rules);
    match broken.find(|it| it.level == Level::Error) {
        Some(rule) => Err(Refusal::Breaks(AnswerRefusal::from(rule))),
        None => Ok((events, item)),
    }
}

pub(super) fn skip(
    form: &Form,
    state: &QualificationState,
    slot: Slot,
    now: Timestamp,
) -> Result<Vec<RecordEvent>, Refusal> {
    let field = asked_field(form, &slot)?;
    let evaluation = form.evaluate(&state.answers, form.today(now));
    match evaluation
        .item(&slot)
        .map_or(field.required, |it| it.required)
    {
        true => Err(Refusal::Required),
        false => Ok(vec![RecordEvent::Skipped { slot }]),
    }
}

pub(super) fn keep(
    form: &Form,
    slot: Slot,
    despite: Option<Doubt>,
) -> Result<Vec<RecordEvent>, Refusal> {
    form.field(&slot.field).ok_or(Refusal::UnknownField)?;
    Ok(vec![match despite {
        Some(doubt) => RecordEvent::Kept { slot, doubt },
        None => RecordEvent::Confirmed { slot },
    }])
}

pub(super) fn add_entry(
    form: &Form,
    state: &QualificationState,
    group: &str,
) -> Result<Vec<RecordEvent>, Refusal> {
    let (repeat, count) = entries(form, state, group)?;
    if count >= repeat.max {
        return Err(Refusal::TooManyEntries(repeat.max));
    }
    Ok(vec![RecordEvent::EntryAdded {
        group: group.to_owned(),
        count: count + 1,
    }])
}

pub(super) fn close_entries(
    form: &Form,
    state: &QualificationState,
    group: String,
) -> Result<Vec<RecordEvent>, Refusal> {
    entries(form, state, &group)?;
    Ok(vec![RecordEvent::EntriesClosed { group }])
}

/// Below the group's minimum, an empty entry takes its place.
pub(super) fn remove_entry(
    form: &Form,
    state: &QualificationState,
    group: String,
    index: usize,
) -> Result<Vec<RecordEvent>, Refusal> {
    let (_, count) = entries(form, state, &group)?;
    if index >= count {
        return Err(Refusal::NotApplicable);
    }
    let mut given = state.given.keys().filter(|it| {
        it.entry
            .as_ref()
            .is_some_and(|it| it.0 == group && it.1 == index)
    });
    if given.any(|slot| asked_field(form, slot).is_err()) {
        return Err(Refusal::Fixed);
    }
    Ok(vec![RecordEvent::EntryRemoved {
        group,
        index,
        count: count - 1,
    }])
}

pub(super) fn submit(
    form: &Form,
    state: &QualificationState,
    now: Timestamp,
) -> Result<Vec<RecordEvent>, Refusal> {
    if !state.progress(form, now).is_complete() {
        return Err(Refusal::Incomplete);
    }
    Ok(vec![RecordEvent::Submitted(Submission {
        revision: state.revision() + 1,
        answers: state.current_answers(form, now),
    })])
}

/// Whether the field is this person's to answer.
pub(super) fn is_asked(form: &Form, field: &Field) -> bool {
    form.shows(field) && !field.fixed && !matches!(field.kind, Kind::Computed)
}

fn asked_field<'f>(form: &'f Form, slot: &Slot) -> Result<&'f Field, Refusal> {
    match stored_field(form, slot)? {
        field if is_asked(form, field) => Ok(field),
        field if form.shows(field) => Err(Refusal::Fixed),
        _ => Err(Refusal::UnknownField),
    }
}

/// A field of this part of the form whose value is answered or given.
fn stored_field<'f>(form: &'f Form, slot: &Slot) -> Result<&'f Field, Refusal> {
    let (group, field) = form.field(&slot.field).ok_or(Refusal::UnknownField)?;
    let expected = group.repeat.map(|_| &group.name);
    let addressed = slot.entry.as_ref().map(|(name, _)| name) == expected;
    match addressed && field.step == form.part() && !matches!(field.kind, Kind::Computed) {
        true => Ok(field),
        false => Err(Refusal::UnknownField),
    }
}

fn entries(
    form: &Form,
    state: &QualificationState,
    name: &str,
) -> Result<(Repeat, usize), Refusal> {
    let repeat = form
        .repeating_group(name)
        .filter(|it| it.step == form.part())
        .and_then(|it| it.repeat.filter(|it| !it.counted))
        .ok_or(Refusal::UnknownField)?;
    Ok((repeat, state.entry_count(name, repeat)))
}

impl QualificationState {
    /// The answers that apply now, as Submit would record them. They include the `hidden` ones.
    pub fn current_answers(&self, form: &Form, now: Timestamp) -> Vec<SubmittedAnswer> {
        let evaluation = form.evaluate(&self.answers, form.today(now));
        let answers = evaluation.recorded_items().filter_map(|item| {
            Some(SubmittedAnswer {
                value: item.value.clone()?,
                slot: item.slot.clone(),
                evidence: self.evidence.get(item.slot).map(|it| Evidence::clone(it)),
                given_by: self.given.get(item.slot).cloned(),
                doubted: self.is_doubted(item, &evaluation),
            })
        });
        answers.collect()
    }

    pub fn entry_count(&self, group: &str, repeat: Repeat) -> usize {
        let entries = self.answers.entries.get(group);
        entries.map_or(0, |it| it.count).max(repeat.min)
    }
}
