//! The lines of a review post.

use super::{HASH_LENGTH, MASKED, field_name, set_in};
use crate::{
    chat::{Person, Text},
    form::{Failure, Form, Group, Part, Reason, Slot},
    plain, say,
    state::{Event, Purpose, QualificationState, RecordEvent, Status, SubmittedAnswer},
    wording::{catalogue::fixed, interview::label, phrase::title},
};

pub fn heading(form: &Form, state: &QualificationState) -> Text {
    let mut text = Text::default();
    if state.opening.purpose == Purpose::Preview {
        text.line(fixed("review-preview"));
    }
    text.line(say!(
        "review-heading",
        title = title(form),
        version = state.opening.version,
        person = state.person(),
        revision = state.revision()
    ));
    text
}

pub fn footer(state: &QualificationState, hash: &str) -> String {
    let hash: String = hash.chars().take(HASH_LENGTH).collect();
    plain!("review-footer", reference = &state.id.0, hash = hash)
}

pub fn section(group: &Group, slot: &Slot) -> String {
    match &slot.entry {
        Some((_, index)) => label::entry(&group.label, *index),
        None => group.label.clone(),
    }
}

/// Marks come before the value, so that an answer cannot pass for a mark.
pub fn answer_line(name: &str, value: &str, answer: &SubmittedAnswer) -> String {
    let set = set_in(value);
    match (answer.is_interpreted(), answer.doubted) {
        (true, true) => plain!(
            "review-answer-interpreted-and-doubted",
            name = name,
            value = set
        ),
        (true, false) => plain!("review-answer-interpreted", name = name, value = set),
        (false, true) => plain!("review-answer-doubted", name = name, value = set),
        (false, false) => unmarked_line(name, value),
    }
}

pub fn unmarked_line(name: &str, value: &str) -> String {
    plain!("review-answer", name = name, value = set_in(value))
}

pub fn masked_files(files: usize) -> String {
    plain!("review-masked-files", mask = MASKED, files = files)
}

pub fn old_to_new(old: Option<String>, new: Option<String>) -> String {
    let or_none = |value: Option<String>| value.unwrap_or_else(|| fixed("review-no-answer").into());
    format!("{} → {}", or_none(old), or_none(new))
}

pub fn unchanged() -> &'static str {
    fixed("review-unchanged")
}

pub fn unchanged_in_sight() -> &'static str {
    fixed("review-unchanged-in-sight")
}

pub fn follow_ups_left_out() -> &'static str {
    fixed("review-follow-ups-left-out")
}

pub fn failure(form: &Form, failure: &Failure) -> String {
    let name = match &failure.slot {
        Some(slot) => field_name(form, slot),
        None => failure.label.clone(),
    };
    let why = match failure.reason {
        Reason::Currencies => fixed("review-why-currencies"),
        Reason::OutOfRange => fixed("review-why-out-of-range"),
        Reason::WrongType => fixed("review-why-wrong-type"),
        Reason::TooMuch => fixed("review-why-too-much"),
    };
    match failure.part {
        Part::Value => plain!("review-failed-value", name = name, why = why),
        Part::When => plain!("review-failed-condition", name = name, why = why),
        Part::Rule => plain!("review-failed-rule", name = name, why = why),
    }
}

pub fn reposted_by(reviewer: &Person) -> Text {
    say!("review-reposted", reviewer = reviewer)
}

/// Short, because it is added to a message that may be nearly full.
pub fn stamp(state: &QualificationState, last_step: Option<&Event>) -> Text {
    let decider = state.decision.as_ref().map(|decision| &decision.by);
    let (step, by) = match (state.status, last_step) {
        (Status::Approved, _) => (fixed("review-step-approved"), decider),
        (Status::Rejected, _) => (fixed("review-step-rejected"), decider),
        (Status::Returned, _) => (fixed("review-step-returned"), decider),
        (_, Some(Event::Record(RecordEvent::Reopened { by }))) => {
            (fixed("review-step-reopened"), Some(by))
        }
        (_, Some(Event::Record(RecordEvent::Cancelled { by: Some(by) }))) => {
            (fixed("review-step-cancelled"), Some(by))
        }
        (Status::Submitted, _) => (fixed("review-step-submitted"), None),
        _ => (fixed("review-step-withdrawn"), None),
    };
    match by {
        Some(person) => say!("review-step-by", step = Text::strong(step), person = person),
        None => Text::strong(step),
    }
}

pub fn waiting() -> Text {
    Text::strong(fixed("review-step-waiting"))
}

pub fn later_revision(revision: u32, stamp: Text) -> Text {
    say!("review-later-revision", revision = revision, stamp = stamp)
}
