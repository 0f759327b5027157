//! A person's own forms and data.

use super::{
    catalogue::fixed,
    phrase::{self, title},
};
use crate::{
    chat::{ChannelId, Span, Text},
    form::Form,
    plain, say,
    state::{Purpose, QualificationState, Status},
};

pub fn heading(empty: bool) -> &'static str {
    match empty {
        true => fixed("my-forms-none"),
        false => fixed("my-forms-heading"),
    }
}

pub fn line(form: &Form, state: &QualificationState, is_decided: bool, is_active: bool) -> Text {
    let mut notes = vec![match state.status {
        Status::Invited => fixed("my-forms-not-started").to_owned(),
        Status::Draft => fixed("my-forms-in-progress").to_owned(),
        Status::Submitted if is_decided => fixed("my-forms-waiting").to_owned(),
        Status::Returned => fixed("my-forms-changes-requested").to_owned(),
        status => phrase::status(status),
    }];
    if is_active {
        notes.push(fixed("my-forms-active").to_owned());
    }
    if let Some(due) = state.opening.due.filter(|_| state.status.is_open()) {
        notes.push(phrase::due_note(form, due));
    }
    if state.opening.purpose == Purpose::Preview {
        notes.push(fixed("my-forms-preview").to_owned());
    }
    say!(
        "my-forms-line",
        title = title(form),
        reference = &state.id.0,
        notes = notes.join(", ")
    )
}

pub fn startable(form: &Form) -> Text {
    say!("my-forms-startable", title = title(form))
}

pub fn review_heading() -> Text {
    say!("my-forms-review-heading")
}

pub fn to_review(form: &Form, state: &QualificationState, channel: &ChannelId) -> Text {
    say!(
        "my-forms-to-review",
        title = title(form),
        person = state.person(),
        reference = &state.id.0,
        channel = Span::Channel(channel.clone())
    )
}

pub fn more_to_review(form: &Form) -> Text {
    say!("my-forms-more-to-review", title = title(form))
}

pub fn if_a_post_is_gone() -> &'static str {
    fixed("my-forms-post-gone")
}

pub fn still_waiting(title: &str) -> Text {
    say!("my-forms-still-waiting", title = Text::strong(title))
}

pub fn answers_heading(form: &Form, state: &QualificationState, empty: bool) -> Text {
    let (title, id, status) = (title(form), &state.id.0, phrase::status(state.status));
    match empty {
        true => say!(
            "my-forms-no-answers",
            title = title,
            reference = id,
            status = status
        ),
        false => say!(
            "my-forms-answers",
            title = title,
            reference = id,
            status = status
        ),
    }
}

pub fn confirm_erasure(can_be_typed: bool) -> Text {
    let question = say!("my-forms-confirm-erasure");
    match can_be_typed {
        true => question + " " + fixed("my-forms-press-or-type"),
        false => question,
    }
}

pub fn erased(forms: usize) -> String {
    plain!("my-forms-erased", forms = forms)
}

pub fn erased_by_an_admin() -> &'static str {
    fixed("my-forms-erased-by-admin")
}
