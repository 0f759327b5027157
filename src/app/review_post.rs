//! Answers laid out for reading.

use std::collections::HashMap;

use jiff::Timestamp;

use super::work::Case;
use crate::{
    chat::Text,
    form::Form,
    state::{Submission, SubmittedAnswer},
    value::Value,
    wording::{my_forms, review},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Audience {
    /// Private values are masked.
    Channel,
    Trusted,
}

pub(super) fn shown(form: &Form, answer: &SubmittedAnswer, audience: Audience) -> String {
    match (form.field(&answer.slot.field), &answer.value) {
        (Some((_, field)), value) if audience == Audience::Trusted || !field.is_private() => {
            field.kind.show(value, &form.locale)
        }
        (_, Value::File(_)) => review::MASKED_FILE.to_owned(),
        _ => review::MASKED.to_owned(),
    }
}

/// Under a heading for each group, and for each entry of a repeating one.
pub(super) fn by_group(form: &Form, answers: &[SubmittedAnswer], audience: Audience) -> Text {
    let mut text = Text::default();
    let mut heading = None;
    for answer in answers {
        let Some((group, field)) = form.field(&answer.slot.field) else {
            continue;
        };
        let section = Some((&group.name, &answer.slot.entry));
        if heading != section && (form.groups.len() > 1 || group.repeat.is_some()) {
            text.paragraph(Text::strong(review::section(group, &answer.slot)));
        }
        heading = section;
        let value = shown(form, answer, audience);
        text.line(review::answer_line(&field.label, &value, answer));
    }
    text
}

/// Old → new, for what differs between two revisions.
pub(super) fn changes(form: &Form, old: &Submission, new: &Submission) -> Text {
    let show = |answer| shown(form, answer, Audience::Channel);
    let mut before: HashMap<_, _> = old.answers.iter().map(|it| (&it.slot, it)).collect();
    let mut text = Text::default();
    for answer in &new.answers {
        let earlier = before.remove(&answer.slot);
        if earlier.is_none_or(|earlier| earlier.value != answer.value) {
            let name = review::field_name(form, &answer.slot);
            let change = review::old_to_new(earlier.map(show), Some(show(answer)));
            text.line(review::answer_line(&name, &change, answer));
        }
    }
    for gone in old
        .answers
        .iter()
        .filter(|it| before.contains_key(&it.slot))
    {
        let name = review::field_name(form, &gone.slot);
        text.line(format!(
            "{name}: {}",
            review::old_to_new(Some(show(gone)), None)
        ));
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
