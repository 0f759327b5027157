//! A person's own forms and data.

use super::{
    label,
    phrase::{self, count, title},
};
use crate::{
    chat::{ChannelId, Span, Text},
    form::Form,
    state::{Purpose, QualificationState, Status},
};

pub fn heading(empty: bool) -> &'static str {
    match empty {
        true => {
            "There are no forms for you to fill in right now. When an admin starts one for you, I will message you."
        }
        false => "Your forms:",
    }
}

pub fn line(form: &Form, state: &QualificationState, is_decided: bool, is_active: bool) -> Text {
    let standing = match state.status {
        Status::Invited => "not started",
        Status::Draft => "in progress",
        Status::Submitted if is_decided => "waiting for review",
        Status::Returned => "changes requested",
        status => status.as_str(),
    };
    let mut notes = vec![standing.to_owned()];
    if is_active {
        notes.push("your messages go here".to_owned());
    }
    if let Some(due) = state.opening.due.filter(|_| state.status.is_open()) {
        notes.push(format!("due {}", phrase::day(form, due)));
    }
    if state.opening.purpose == Purpose::Preview {
        notes.push("a preview".to_owned());
    }
    Text::from("• ") + title(form) + format!(" ({}): {}", state.id, notes.join(", "))
}

pub fn startable(form: &Form) -> Text {
    Text::from("• ") + title(form) + ": open to you"
}

pub fn review_heading() -> Text {
    "Waiting for your review, oldest first:".into()
}

pub fn to_review(form: &Form, state: &QualificationState, channel: &ChannelId) -> Text {
    Text::from("• ")
        + title(form)
        + " from "
        + state.person()
        + format!(" ({}), in ", state.id)
        + Span::Channel(channel.clone())
}

pub fn more_to_review(form: &Form) -> Text {
    Text::from("Any newer ones of ") + title(form) + " will show once these are decided."
}

pub fn if_a_post_is_gone() -> String {
    format!(
        "If a post has been deleted, {} brings it back.",
        label::REPOST
    )
}

pub fn still_waiting(title: &str) -> Text {
    Text::strong(title) + " is still waiting for you."
}

pub fn answers_heading(form: &Form, state: &QualificationState, empty: bool) -> Text {
    let ending = if empty { " has no answers yet." } else { ":" };
    title(form) + format!(" ({}, {}){ending}", state.id, state.status.as_str())
}

/// It names the button, because a typed "yes" would be an answer to the open question.
pub fn confirm_erasure() -> String {
    format!(
        "Delete all your answers, messages and files, for every form? Anything unfinished or \
         waiting for review is cancelled, and its review post is removed. A note that each form \
         existed stays, with no content. This cannot be undone. To go ahead, press or type “{}”.",
        label::DELETE_EVERYTHING
    )
}

pub fn erased(forms: usize) -> String {
    match forms {
        0 => "I hold no answers of yours.".to_owned(),
        _ => format!(
            "Done: I have deleted your data for {}. The messages in this chat are still yours to delete.",
            count(forms, "form")
        ),
    }
}

pub fn erased_by_an_admin() -> &'static str {
    "An admin has erased your data, so the forms that you had open are cancelled."
}
