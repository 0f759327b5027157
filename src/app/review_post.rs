//! Answers laid out for reading.

use std::collections::HashMap;

use jiff::Timestamp;

use super::{clearance::Clearance, work::Case};
use crate::{
    chat::Text,
    form::{Form, Slot},
    state::{QualificationState, Submission, SubmittedAnswer},
    wording::{
        my_forms,
        review::{self, post},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Audience {
    /// Private values are masked.
    Channel,
    Trusted,
}

impl From<Clearance> for Audience {
    fn from(clearance: Clearance) -> Self {
        match clearance {
            Clearance::Review => Self::Channel,
            Clearance::Reveal => Self::Trusted,
        }
    }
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
}

pub(super) fn shown(form: &Form, answer: &SubmittedAnswer, audience: Audience) -> String {
    match (form.field(&answer.slot.field), answer.value.files().len()) {
        (Some((_, field)), _) if audience.may_read(form, &answer.slot) => {
            field.kind.show(&answer.value, &form.locale)
        }
        (_, 0) => review::MASKED.to_owned(),
        (_, files) => post::masked_files(files),
    }
}

/// Under a heading for each group, and for each entry of a repeating one.
pub(super) fn by_group(form: &Form, answers: &[SubmittedAnswer], audience: Audience) -> Text {
    let mut text = Text::default();
    let mut heading = None;
    for answer in answers
        .iter()
        .filter(|it| audience.may_know_of(form, &it.slot))
    {
        let Some((group, field)) = form.field(&answer.slot.field) else {
            continue;
        };
        let section = Some((&group.name, &answer.slot.entry));
        if heading != section && (form.groups.len() > 1 || group.repeat.is_some()) {
            text.paragraph(Text::strong(post::section(group, &answer.slot)));
        }
        heading = section;
        let value = shown(form, answer, audience);
        text.line(post::answer_line(
            &field.label,
            &value,
            &marked(form, answer, audience),
        ));
    }
    text
}

/// The answer without any mark that would give a private one away.
fn marked(form: &Form, answer: &SubmittedAnswer, audience: Audience) -> SubmittedAnswer {
    let is_hidden =
        || matches!(audience, Audience::Channel) && form.doubt_is_private(&answer.slot.field);
    SubmittedAnswer {
        doubted: answer.doubted && !is_hidden(),
        ..answer.clone()
    }
}

/// Old → new, for what differs between two revisions.
pub(super) fn changes(form: &Form, old: &Submission, new: &Submission) -> Text {
    let show = |answer| shown(form, answer, Audience::Channel);
    let in_sight = |it: &&SubmittedAnswer| Audience::Channel.may_know_of(form, &it.slot);
    let old = || old.answers.iter().filter(in_sight);
    let mut before: HashMap<_, _> = old().map(|it| (&it.slot, it)).collect();
    let mut text = Text::default();
    for answer in new.answers.iter().filter(in_sight) {
        let earlier = before.remove(&answer.slot);
        if earlier.is_none_or(|earlier| earlier.value != answer.value) {
            let name = review::field_name(form, &answer.slot);
            let change = post::old_to_new(earlier.map(show), Some(show(answer)));
            text.line(post::answer_line(
                &name,
                &change,
                &marked(form, answer, Audience::Channel),
            ));
        }
    }
    for gone in old().filter(|it| before.contains_key(&it.slot)) {
        let name = review::field_name(form, &gone.slot);
        let change = post::old_to_new(Some(show(gone)), None);
        text.line(post::unmarked_line(&name, &change));
    }
    match (text.is_empty(), has_private_follow_ups(form)) {
        (true, true) => post::unchanged_in_sight().into(),
        (true, false) => post::unchanged().into(),
        (false, _) => text,
    }
}

/// Whether a private answer decides if some field is asked. What the channel is told of such
/// fields depends on this alone, and never on one person's answers.
pub(super) fn has_private_follow_ups(form: &Form) -> bool {
    form.fields().any(|field| field.presence_is_private)
}

/// A line for each value, condition or rule that could not be worked out for the submission.
pub(super) fn failures(form: &Form, state: &QualificationState, audience: Audience) -> Text {
    let answers = state.submission.iter().flat_map(|it| &it.answers);
    let today = form.today(state.submitted_at.unwrap_or(state.active_at));
    let mut text = Text::default();
    for failure in form.failures_in(answers.map(|it| (&it.slot, &it.value)), today) {
        if audience == Audience::Trusted || !failure.private {
            text.line(post::failure(form, &failure));
        }
    }
    text
}

pub(super) fn own_answers(case: &Case, now: Timestamp) -> Text {
    let (form, state) = (case.interview.form(), case.state());
    let answers = match &state.submission {
        Some(submission) if !state.status.takes_answers() => submission.answers.clone(),
        _ => state.current_answers(form, now),
    };
    let mut text = my_forms::answers_heading(form, state, answers.is_empty());
    text.line(review::grounds(state));
    text.paragraph(by_group(form, &answers, Audience::Trusted));
    text
}
