//! Getting a person started, and bringing them back.

use jiff::Timestamp;

use super::{
    label,
    phrase::{self, sentence, subject_title, title, with_due},
};
use crate::{
    chat::{Action, Button, Outgoing, Person, RoleId, Span, Text, Tone},
    form::Form,
    plain, say,
    state::{QualificationState, Status},
};

/// The greeting and the form's description are left to the opening, which follows Start.
pub fn invitation(form: &Form, state: &QualificationState, busy_with: Option<&Form>) -> Text {
    let (opening, named) = (&state.opening, subject_title(form, state, state.active_at));
    let text = match &opening.invited_by {
        Some(by) => say!("invitation-from", sender = &by.name, title = named),
        None => say!("invitation-from-an-admin", title = named),
    };
    let mut text = with_due(text, form, opening.due);
    if let Some(other) = busy_with {
        text.line(say!("invitation-can-wait", other = title(other)));
    }
    text
}

/// A Start button for a channel.
pub fn offer(form: &Form, role: Option<&RoleId>, due: Option<Timestamp>) -> Outgoing {
    let mut text = title(form);
    if let Some(role) = role.cloned().map(Span::Role) {
        text = say!("invitation-offer-for-role", title = text, role = role);
    }
    text.line(form.description.as_deref().unwrap_or_default());
    text.line(with_due(say!("invitation-offer"), form, due));
    let seconds = due.map(Timestamp::as_second);
    let action = Action::Offer(form.id.clone(), role.cloned(), seconds);
    Outgoing::new(text).button(Button::new(label::start(), action).toned(Tone::Primary))
}

pub fn not_posted(why: &str) -> String {
    plain!("admin-not-posted", why = sentence(why))
}

pub fn now_due(form: &Form, due: Timestamp) -> Text {
    let day = phrase::day(form, due);
    say!("invitation-now-due", title = title(form), day = day)
}

pub fn reminder(form: &Form, state: &QualificationState, now: Timestamp) -> Text {
    let status = state.status.as_str();
    let text = say!("invitation-reminder", status = status, title = title(form));
    match state.opening.due {
        Some(due) if due < now => {
            text + " " + say!("invitation-was-due", day = phrase::day(form, due))
        }
        due => with_due(text, form, due),
    }
}

/// For the admin or reviewer who caused the DM. `status` is that of the form that it was about.
pub fn cannot_dm(who: &Person, is_anonymous: bool, status: Option<Status>, has_left: bool) -> Text {
    let on = who.platform.as_str();
    let who: Text = match is_anonymous {
        true => say!("anonymous-person"),
        false => who.into(),
    };
    match status {
        _ if has_left => say!("invitation-cannot-dm-left", person = who),
        Some(Status::Approved | Status::Rejected | Status::Submitted) => {
            say!("invitation-cannot-dm-outcome", person = who, platform = on)
        }
        Some(Status::Returned) => say!("invitation-cannot-dm-changes", person = who, platform = on),
        _ => say!("invitation-cannot-dm", person = who, platform = on),
    }
}
