//! Refusals that anyone may meet.

use super::interview::excerpt;
use crate::{
    chat::Text,
    state::{QualificationState, Refusal, Status},
};

pub fn members_only() -> &'static str {
    "I only serve the members of the organisation that runs me."
}

pub fn admins_only() -> &'static str {
    "Only admins can do that. Your own forms are under /myforms."
}

pub fn not_yours() -> &'static str {
    "That button belongs to somebody else's form. Yours are under /myforms."
}

pub fn no_such_interview() -> &'static str {
    "I have no form with that reference."
}

pub fn no_such_form(words: &str, known: &[&str]) -> String {
    let words = excerpt(words, 60);
    match known {
        [] => format!("There is no form called “{words}”, nor any other yet."),
        _ => format!(
            "There is no form called “{words}”. The forms are: {}.",
            known.join(", ")
        ),
    }
}

pub fn erased() -> &'static str {
    "That form has been erased."
}

pub fn nothing_changed() -> &'static str {
    "All right, nothing has changed."
}

pub fn too_fast() -> &'static str {
    "That is more than I can take at once, so I have not read your last few messages. \
     Please wait a minute and send them again. Everything before is saved."
}

pub fn too_long(limit: usize) -> String {
    format!(
        "That is over my limit of {limit} characters, so I have not read it. Could you shorten it?"
    )
}

pub fn request_failed(why: &str) -> String {
    format!("That did not work, and nothing was changed: {why}")
}

pub fn message_set_aside() -> &'static str {
    "Sorry, I could not handle your last message. Your earlier answers are saved, \
     and the admins can see the fault. You can try sending it again."
}

pub fn refusal(refusal: &Refusal, state: &QualificationState) -> Text {
    match refusal {
        Refusal::WrongStatus(status) => standing(*status, state) + " Nothing was changed.",
        Refusal::Erased => erased().into(),
        Refusal::OwnSubmission => "You cannot review your own form.".into(),
        Refusal::Superseded => {
            "A newer revision has been submitted; use the buttons on that one.".into()
        }
        Refusal::NothingSaid => "Nothing was changed: they need a few words on why.".into(),
        _ => "That is not possible for this form. Nothing was changed.".into(),
    }
}

fn standing(status: Status, state: &QualificationState) -> Text {
    let already = |what: &str| match &state.decision {
        Some(decision) => Text::from(&decision.by) + format!(" has already {what}."),
        None => format!("Somebody has already {what}.").into(),
    };
    match status {
        Status::Invited | Status::Draft => "This form has not been submitted yet.".into(),
        Status::Submitted => "This form is waiting for review.".into(),
        Status::Returned => already("asked for changes to this form"),
        Status::Approved => already("approved this form"),
        Status::Rejected => already("rejected this form"),
        Status::Cancelled if state.submission.is_some() => "This form has been withdrawn.".into(),
        Status::Cancelled => "This form has been cancelled.".into(),
    }
}
