//! Submitted answers, laid out for an audience.

use std::collections::HashMap;

use super::{field_name, has_private_follow_ups, set_in};
use crate::{
    chat::Text,
    form::{FailedPart, FailureReason, Form, MASK, Slot},
    plain, say,
    state::{QualificationState, Submission, SubmittedAnswer},
    wording::{catalogue::fixed, interview::answers::under_headings},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Anybody who sees the review channel. Private values are masked.
    Channel,
    /// The person, an admin or a named reviewer.
    Trusted,
}

impl Audience {
    pub fn may_read(self, form: &Form, slot: &Slot) -> bool {
        let field = form.field(&slot.field);
        self == Self::Trusted || field.is_some_and(|(_, field)| !field.is_private())
    }

    /// Even a masked line gives a private answer away, if that answer is why the field was asked.
    pub fn may_know_of(self, form: &Form, slot: &Slot) -> bool {
        let field = form.field(&slot.field);
        self == Self::Trusted || field.is_some_and(|(_, field)| !field.presence_is_private)
    }

    /// A doubt is left unmarked where it would give a private answer away.
    fn line(self, form: &Form, name: &str, value: &str, answer: &SubmittedAnswer) -> String {
        let is_hidden = || self == Self::Channel && form.doubt_is_private(&answer.slot.field);
        let is_doubted = answer.doubted && !is_hidden();
        marked_line(name, value, answer.is_interpreted(), is_doubted)
    }
}

pub fn shown(form: &Form, answer: &SubmittedAnswer, audience: Audience) -> String {
    match (form.field(&answer.slot.field), answer.value.files().len()) {
        (Some((_, field)), _) if audience.may_read(form, &answer.slot) => {
            field.kind.show(&answer.value, &form.locale)
        }
        (_, 0) => MASK.to_owned(),
        (_, files) => plain!("review-masked-files", mask = MASK, files = files),
    }
}

/// Marks come before the value, so that an answer cannot pass for a mark.
pub fn marked_line(name: &str, value: &str, is_interpreted: bool, is_doubted: bool) -> String {
    let value = set_in(value);
    match (is_interpreted, is_doubted) {
        (true, true) => plain!(
            "review-answer-interpreted-and-doubted",
            name = name,
            value = value
        ),
        (true, false) => plain!("review-answer-interpreted", name = name, value = value),
        (false, true) => plain!("review-answer-doubted", name = name, value = value),
        (false, false) => plain!("review-answer", name = name, value = value),
    }
}

pub fn by_group(form: &Form, answers: &[SubmittedAnswer], audience: Audience) -> Text {
    let in_sight = (answers.iter()).filter(|it| audience.may_know_of(form, &it.slot));
    let lines = in_sight.filter_map(|answer| {
        let (_, field) = form.field(&answer.slot.field)?;
        let line = audience.line(form, &field.label, &shown(form, answer, audience), answer);
        Some((&answer.slot, line))
    });
    under_headings(form, lines)
}

/// Old → new, for what differs between two revisions.
pub fn changes(form: &Form, old: &Submission, new: &Submission) -> Text {
    let show = |answer: Option<&SubmittedAnswer>| match answer {
        Some(answer) => shown(form, answer, Audience::Channel),
        None => plain!("review-no-answer"),
    };
    let arrow = |old, new| format!("{} → {}", show(old), show(new));
    let in_sight = |it: &&SubmittedAnswer| Audience::Channel.may_know_of(form, &it.slot);
    let old = || old.answers.iter().filter(in_sight);
    let mut before: HashMap<_, _> = old().map(|it| (&it.slot, it)).collect();
    let mut text = Text::default();
    for answer in new.answers.iter().filter(in_sight) {
        let earlier = before.remove(&answer.slot);
        if earlier.is_none_or(|earlier| earlier.value != answer.value) {
            let (name, change) = (field_name(form, &answer.slot), arrow(earlier, Some(answer)));
            text.line(Audience::Channel.line(form, &name, &change, answer));
        }
    }
    for gone in old().filter(|it| before.contains_key(&it.slot)) {
        let (name, change) = (field_name(form, &gone.slot), arrow(Some(gone), None));
        text.line(marked_line(&name, &change, false, false));
    }
    match (text.is_empty(), has_private_follow_ups(form)) {
        (true, true) => say!("review-unchanged-in-sight"),
        (true, false) => say!("review-unchanged"),
        (false, _) => text,
    }
}

/// A line for each value, condition or rule that could not be worked out for the submission.
pub fn failures(form: &Form, state: &QualificationState, audience: Audience) -> Text {
    let answers = state.submission.iter().flat_map(|it| &it.answers);
    let today = form.today(state.submitted_at.unwrap_or(state.active_at));
    let mut text = Text::default();
    for failure in form.failures_in(answers.map(|it| (&it.slot, &it.value)), today) {
        if failure.private && audience == Audience::Channel {
            continue;
        }
        let name = (failure.slot).map_or(failure.label, |slot| field_name(form, &slot));
        let why = match failure.reason {
            FailureReason::Currencies => fixed("review-why-currencies"),
            FailureReason::OutOfRange => fixed("review-why-out-of-range"),
            FailureReason::WrongType => fixed("review-why-wrong-type"),
            FailureReason::TooMuch => fixed("review-why-too-much"),
        };
        text.line(match failure.part {
            FailedPart::Value => say!("review-failed-value", name = name, why = why),
            FailedPart::When => say!("review-failed-condition", name = name, why = why),
            FailedPart::Rule => say!("review-failed-rule", name = name, why = why),
        });
    }
    text
}
