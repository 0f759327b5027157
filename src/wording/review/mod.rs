//! What the review channel and the person are told of a submission and its decision.

pub mod answers;
pub mod post;

use super::{
    catalogue::fixed,
    interview::{excerpt, label},
    phrase::{sentence, subject_title, title},
};
use crate::{
    chat::{
        Action, Button, InterviewId, Outgoing, Person, PlatformError, RoleId, Span, Text, Tone,
    },
    form::{Form, Sensitivity, Slot},
    plain, say,
    state::{Purpose, QualificationState, Question, Status},
};

/// Enough of the hash to compare by eye, and too much to forge.
pub const HASH_LENGTH: usize = 16;

/// How much of a request for a person the review channel is shown.
const PLEA_LENGTH: usize = 500;

/// How anybody else is told whose interview it is. On an anonymous form the reference stands in.
pub fn person(form: &Form, state: &QualificationState) -> Text {
    match form.anonymous {
        true => state.id.0.as_str().into(),
        false => state.person().into(),
    }
}

pub fn field_name(form: &Form, slot: &Slot) -> String {
    let field = form.field(&slot.field);
    let name = field.map_or(&slot.field, |(_, field)| &field.label);
    match &slot.entry {
        Some((_, index)) => label::field_of_entry(name, *index),
        None => name.clone(),
    }
}

/// Later lines are set in, so that somebody's words cannot pass for a line of the bot's.
pub fn set_in(text: &str) -> String {
    text.lines().collect::<Vec<_>>().join("\n│ ")
}

/// What the channel is told of fields that a private answer brings up depends on this alone, and
/// never on one person's answers.
fn has_private_follow_ups(form: &Form) -> bool {
    form.fields().any(|field| field.presence_is_private)
}

fn reason(state: &QualificationState) -> Option<String> {
    state.decision.as_ref()?.reason.as_deref().map(set_in)
}

/// For the channel: why the form was rejected or sent back.
pub fn decision_detail(form: &Form, state: &QualificationState) -> Text {
    let (Some(decision), Some(why)) = (&state.decision, reason(state)) else {
        return Text::default();
    };
    let (by, id) = (&decision.by, &state.id.0);
    let mut text = match &state.returned {
        None => {
            return say!(
                "review-rejected-because",
                reviewer = by,
                reference = id,
                reason = why
            );
        }
        Some(_) if has_private_follow_ups(form) => {
            say!("review-returned", reviewer = by, reference = id, note = why)
        }
        Some(returned) => {
            let names = returned.slots.iter().map(|it| field_name(form, it));
            let fields = names.collect::<Vec<_>>().join(", ");
            say!(
                "review-returned-fields",
                reviewer = by,
                fields = fields,
                reference = id,
                note = why
            )
        }
    };
    text.line(fixed("review-awaiting-changes"));
    text
}

/// For the person.
pub fn outcome(form: &Form, state: &QualificationState) -> Text {
    outcome_of(subject_title(form, state, state.active_at), state)
}

pub fn outcome_of(title: Text, state: &QualificationState) -> Text {
    let (id, why) = (&state.id.0, reason(state).unwrap_or_default());
    match state.status {
        Status::Approved => say!("review-outcome-approved", title = title, reference = id),
        Status::Rejected => say!(
            "review-outcome-rejected",
            title = title,
            reference = id,
            reason = why
        ),
        Status::Returned => say!(
            "review-outcome-returned",
            title = title,
            reference = id,
            note = why
        ),
        _ if state.process.completed_at.is_some() => {
            say!("step-outcome-complete", title = title, reference = id)
        }
        _ => say!("review-outcome-reopened", title = title, reference = id),
    }
}

/// For the person: the reviewer's words behind where the form stands, if there are any.
pub fn grounds(state: &QualificationState) -> String {
    match (state.status, reason(state)) {
        (Status::Rejected, Some(reason)) => plain!("review-reason", reason = reason),
        (Status::Returned, Some(note)) => plain!("review-changes-asked", note = note),
        _ => String::new(),
    }
}

/// No private question is named, because being asked one can give an earlier answer away.
pub fn help_wanted(
    form: &Form,
    state: &QualificationState,
    question: Option<&Question>,
    words: &str,
) -> Text {
    let mut text = Text::default();
    if state.opening.purpose == Purpose::Preview {
        text.line(fixed("review-help-preview"));
    }
    let (who, title, id) = (state.person(), title(form), &state.id.0);
    text.line(match form.anonymous {
        true => say!("anonymous-help", title = title, reference = id),
        false if !who.platform.capabilities().members => {
            say!("web-help", person = who, title = title, reference = id)
        }
        false => say!("review-help", person = who, title = title, reference = id),
    });
    if let Some(slot) = question.and_then(Question::slot) {
        let field = form.field(&slot.field).map(|(_, field)| field);
        if field.is_none_or(|it| it.sensitivity != Sensitivity::Plain || it.presence_is_private) {
            text.line(fixed("review-help-private-question"));
            return text;
        }
        text.line(say!("review-help-question", name = field_name(form, slot)));
    } else if matches!(question, Some(Question::Summary | Question::WhatToChange)) {
        text.line(fixed("review-help-summary"));
    }
    if !words.trim().is_empty() {
        let words = set_in(&excerpt(words, PLEA_LENGTH));
        text.line(say!("review-help-words", words = words));
    }
    text
}

pub fn erasure_note(title: &str, id: &InterviewId, expired: bool) -> Text {
    let title = Text::strong(title);
    match expired {
        true => say!("review-expired", title = title, reference = &id.0),
        false => say!("review-erased", title = title, reference = &id.0),
    }
}

pub fn role_unchanged(granting: bool, role: &RoleId, who: &Person, error: &PlatformError) -> Text {
    let (role, why) = (Span::Role(role.clone()), sentence(&error.to_string()));
    let text = match granting {
        true => say!(
            "review-role-not-given",
            role = role,
            person = who,
            why = why
        ),
        false => say!(
            "review-role-not-taken",
            role = role,
            person = who,
            why = why
        ),
    };
    match error {
        PlatformError::Left => text + " " + fixed("review-role-if-back"),
        PlatformError::Gone(_) => text,
        _ => text + " " + fixed("review-role-by-hand"),
    }
}

/// For a channel that holds posts newer than the backup that the database came from.
pub fn stray_posts(lost: &[InterviewId]) -> Outgoing {
    let mut text = say!("notice-stray-posts");
    if !lost.is_empty() {
        let references: Vec<&str> = lost.iter().map(|id| id.0.as_str()).collect();
        let (count, references) = (lost.len(), references.join(", "));
        text.line(say!(
            "notice-lost-submissions",
            count = count,
            references = references
        ));
    }
    let remove = Button::new(fixed("notice-remove-stray-posts"), Action::DeleteStrayPosts);
    Outgoing::new(text).button(remove.toned(Tone::Danger))
}
