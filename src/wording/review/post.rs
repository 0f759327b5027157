//! A review post, and the line that closes it.

use super::{
    HASH_LENGTH,
    answers::{Audience, failures},
    has_private_follow_ups,
};
use crate::{
    chat::Text,
    form::Form,
    say,
    state::{Purpose, QualificationState, RecordEvent, Status},
    wording::{catalogue::fixed, phrase::subject_title},
};

pub fn submission(form: &Form, state: &QualificationState, answers: Text, hash: &str) -> Text {
    let mut text = Text::default();
    if state.opening.purpose == Purpose::Preview {
        text.line(fixed("review-preview"));
    }
    text.line(say!(
        "review-heading",
        title = subject_title(form, state, state.active_at),
        version = state.opening.version,
        person = super::person(form, state),
        revision = state.revision()
    ));
    if form.languages.len() > 1 {
        let language = state.language.unwrap_or(form.language).to_string();
        text.line(say!("review-language", language = language));
    }
    if !state.person().platform.capabilities().members {
        text.line(fixed("web-unverified"));
    }
    text.paragraph(answers);
    text.paragraph(failures(form, state, Audience::Channel));
    if has_private_follow_ups(form) {
        text.paragraph(fixed("review-follow-ups-left-out"));
    }
    text.paragraph(footer(state, hash));
    text
}

pub fn footer(state: &QualificationState, hash: &str) -> Text {
    let hash: String = hash.chars().take(HASH_LENGTH).collect();
    say!("review-footer", reference = &state.id.0, hash = hash)
}

/// Short, because it is added to a message that may be nearly full.
pub fn status(state: &QualificationState, last_step: Option<&RecordEvent>) -> Text {
    use RecordEvent::{Cancelled, Reopened};
    let decider = state.decision.as_ref().map(|decision| &decision.by);
    let (step, by) = match (state.status, last_step) {
        (Status::Approved, _) => (fixed("review-step-approved"), decider),
        (Status::Rejected, _) => (fixed("review-step-rejected"), decider),
        (Status::Returned, _) => (fixed("review-step-returned"), decider),
        (_, Some(Reopened { by })) => (fixed("review-step-reopened"), Some(by)),
        (_, Some(Cancelled { by: Some(by) })) => (fixed("review-step-cancelled"), Some(by)),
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

pub fn later_revision(state: &QualificationState, last_step: Option<&RecordEvent>) -> Text {
    let (revision, stamp) = (state.revision(), status(state, last_step));
    say!("review-later-revision", revision = revision, stamp = stamp)
}

/// After a restore.
pub fn put_back() -> Text {
    let status = Text::strong(fixed("notice-post-waiting"));
    say!("notice-post-put-back", status = status)
}
