//! What reviewers and the person are told of a submission and its decision.

pub mod evidence;
pub mod post;

use super::{
    catalogue::fixed,
    interview::{excerpt, label},
    phrase::{sentence, title},
};
use crate::{
    chat::{ChannelId, InterviewId, Person, PlatformError, RoleId, Span, Text},
    form::{Form, Slot},
    plain, say,
    state::{Purpose, QualificationState, Status},
};

pub const MASKED: &str = "••••";

/// Enough of the hash to compare by eye, and too much to forge.
pub const HASH_LENGTH: usize = 16;

/// How much of a request for a person the review channel is shown.
const PLEA_LENGTH: usize = 500;

pub fn field_name(form: &Form, slot: &Slot) -> String {
    let field = form.field(&slot.field);
    let name = field.map_or(&slot.field, |(_, field)| &field.label);
    match &slot.entry {
        Some((_, index)) => label::field_of_entry(name, *index),
        None => name.clone(),
    }
}

/// Later lines are set in, so that somebody's words cannot pass for a line of the bot's.
fn set_in(text: &str) -> String {
    text.lines().collect::<Vec<_>>().join("\n│ ")
}

fn reason(state: &QualificationState) -> Option<String> {
    state.decision.as_ref()?.reason.as_deref().map(set_in)
}

/// For the channel; empty where the stamp says it all. `sent_back` is the fields to name.
pub fn decision_detail(form: &Form, state: &QualificationState, sent_back: &[Slot]) -> Text {
    let (Some(decision), Some(reason)) = (&state.decision, reason(state)) else {
        return Text::default();
    };
    let (by, id) = (&decision.by, &state.id.0);
    if state.status == Status::Rejected {
        return say!(
            "review-rejected-because",
            reviewer = by,
            reference = id,
            reason = reason
        );
    }
    let names: Vec<_> = sent_back.iter().map(|it| field_name(form, it)).collect();
    let mut text = match names.is_empty() {
        true => say!(
            "review-returned",
            reviewer = by,
            reference = id,
            note = reason
        ),
        false => say!(
            "review-returned-fields",
            reviewer = by,
            fields = names.join(", "),
            reference = id,
            note = reason
        ),
    };
    text.line(fixed("review-awaiting-changes"));
    text
}

/// For the person.
pub fn outcome(title: &str, state: &QualificationState) -> Text {
    let (title, id) = (Text::strong(title), &state.id.0);
    let reason = reason(state).unwrap_or_default();
    match state.status {
        Status::Approved => say!("review-outcome-approved", title = title, reference = id),
        Status::Rejected => say!(
            "review-outcome-rejected",
            title = title,
            reference = id,
            reason = reason
        ),
        Status::Returned => say!(
            "review-outcome-returned",
            title = title,
            reference = id,
            note = reason
        ),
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

/// For the reviewer.
pub fn confirmation(state: &QualificationState, has_left: bool) -> Text {
    let status = state.status.as_str();
    let done = say!("review-done", status = status, reference = &state.id.0);
    match has_left {
        true => done + " " + say!("review-cannot-tell", person = state.person()),
        false => done + " " + say!("review-telling", person = state.person()),
    }
}

pub fn not_a_reviewer() -> &'static str {
    fixed("review-not-a-reviewer")
}

pub fn not_decided() -> &'static str {
    fixed("review-not-decided")
}

pub fn unknown_post() -> &'static str {
    fixed("review-unknown-post")
}

pub fn nothing_to_return() -> &'static str {
    fixed("review-nothing-to-return")
}

pub fn pick_fields(picked: &[&str], max: usize) -> String {
    match picked {
        [] => plain!("review-pick-fields", max = max),
        _ => plain!("review-picked", max = max, fields = picked.join(", ")),
    }
}

pub fn nothing_waits() -> &'static str {
    fixed("review-nothing-waits")
}

pub fn which_to_repost() -> &'static str {
    fixed("review-which-to-repost")
}

pub fn never_posted() -> &'static str {
    fixed("review-never-posted")
}

pub fn reposting(id: &InterviewId, channel: ChannelId) -> Text {
    let channel = Span::Channel(channel);
    say!("review-reposting", reference = &id.0, channel = channel)
}

/// Where somebody who asks for a person is stuck.
pub enum StuckAt<'a> {
    Field(&'a Slot),
    PrivateField,
    Summary,
    Elsewhere,
}

pub fn help_wanted(form: &Form, state: &QualificationState, at: StuckAt<'_>, words: &str) -> Text {
    let mut text = Text::default();
    if state.opening.purpose == Purpose::Preview {
        text.line(fixed("review-help-preview"));
    }
    text.line(say!(
        "review-help",
        person = state.person(),
        title = title(form),
        reference = &state.id.0
    ));
    text.line(match at {
        StuckAt::Field(slot) => say!("review-help-question", name = field_name(form, slot)),
        StuckAt::PrivateField => say!("review-help-private-question"),
        StuckAt::Summary => say!("review-help-summary"),
        StuckAt::Elsewhere => Text::default(),
    });
    if !words.trim().is_empty() {
        let words = set_in(&excerpt(words, PLEA_LENGTH));
        text.line(say!("review-help-words", words = words));
    }
    text
}

pub fn erasure_note(title: &str, id: &crate::chat::InterviewId, expired: bool) -> Text {
    let (title, id) = (Text::strong(title), &id.0);
    match expired {
        true => say!("review-expired", title = title, reference = id),
        false => say!("review-erased", title = title, reference = id),
    }
}

pub fn role_unchanged(
    granting: bool,
    role: &RoleId,
    person: &Person,
    failure: &PlatformError,
) -> Text {
    let (role, why) = (Span::Role(role.clone()), sentence(&failure.to_string()));
    let text = match granting {
        true => say!(
            "review-role-not-given",
            role = role,
            person = person,
            why = why
        ),
        false => say!(
            "review-role-not-taken",
            role = role,
            person = person,
            why = why
        ),
    };
    match failure {
        PlatformError::Left => text + " " + fixed("review-role-if-back"),
        PlatformError::Gone(_) => text,
        _ => text + " " + fixed("review-role-by-hand"),
    }
}
