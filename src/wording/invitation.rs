//! Getting a person started, and bringing them back.

use jiff::{Timestamp, ZonedDateTime};

use super::{
    catalogue::fixed,
    phrase::{self, moment, title, with_due},
};
use crate::{
    chat::{InterviewId, Network, Person, RoleId, Span, Text},
    form::Form,
    say,
    state::{Opening, QualificationState, Status},
};

/// What keeps a person from beginning a form.
#[derive(Debug)]
pub enum Bar {
    AlreadySent(InterviewId),
    CoolingDown(ZonedDateTime),
    TooMany(usize),
}

/// The greeting and the form's description are left to the opening, which follows Start.
pub fn invitation(form: &Form, opening: &Opening, busy_with: Option<&str>) -> Text {
    let text = match &opening.invited_by {
        Some(by) => say!("invitation-from", sender = &by.name, title = title(form)),
        None => say!("invitation-from-an-admin", title = title(form)),
    };
    let mut text = with_due(text, form, opening.due);
    if let Some(other) = busy_with {
        text.line(say!("invitation-can-wait", other = Text::strong(other)));
    }
    text
}

pub fn offer(form: &Form, role: Option<&RoleId>, due: Option<Timestamp>) -> Text {
    let mut text = title(form);
    if let Some(role) = role.cloned().map(Span::Role) {
        text = say!("invitation-offer-for-role", title = text, role = role);
    }
    text.line(form.description.as_deref().unwrap_or_default());
    text.line(with_due(say!("invitation-offer"), form, due));
    text
}

pub fn now_due(form: &Form, due: Timestamp) -> Text {
    let day = phrase::day(form, due);
    say!("invitation-now-due", title = title(form), day = day)
}

pub fn see_your_dms(title: &str) -> Text {
    say!("invitation-see-your-dms", title = Text::strong(title))
}

pub fn preview_begun(form: &Form) -> Text {
    say!("invitation-preview", title = title(form))
}

pub fn put_off() -> &'static str {
    fixed("invitation-put-off")
}

pub fn no_longer_an_invitation(title: &str) -> Text {
    say!("invitation-past", title = Text::strong(title))
}

pub fn called_off(title: &str) -> Text {
    say!("invitation-called-off", title = Text::strong(title))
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

pub fn reminders_stopped(title: &str) -> Text {
    say!("invitation-reminders-stopped", title = Text::strong(title))
}

pub fn closed(form: &Form) -> Text {
    say!("invitation-closed", title = title(form))
}

pub fn regulated(form: &Form, field: &str) -> Text {
    say!("invitation-regulated", title = title(form), field = field)
}

pub fn by_invitation_only(form: &Form) -> Text {
    say!("invitation-only", title = title(form))
}

pub fn for_role_only(role: RoleId) -> Text {
    say!("invitation-role-only", role = Span::Role(role))
}

pub fn barred(form: &Form, bar: &Bar) -> Text {
    match bar {
        Bar::AlreadySent(id) => say!(
            "invitation-already-submitted",
            title = title(form),
            reference = &id.0
        ),
        Bar::CoolingDown(until) => say!(
            "invitation-cooling-down",
            title = title(form),
            moment = moment(until)
        ),
        Bar::TooMany(limit) => say!("invitation-too-many-open", limit = *limit),
    }
}

/// For the person, whose own press or command caused the DM.
pub fn cannot_dm_you(network: Network) -> Text {
    say!("invitation-cannot-dm-you", platform = network.as_str())
}

/// For the admin or reviewer who caused the DM. `status` is that of the form that it was about.
pub fn cannot_dm(person: &Person, status: Option<Status>, has_left: bool) -> Text {
    let platform = person.platform.as_str();
    match status {
        _ if has_left => say!("invitation-cannot-dm-left", person = person),
        Some(Status::Approved | Status::Rejected | Status::Submitted) => say!(
            "invitation-cannot-dm-outcome",
            person = person,
            platform = platform
        ),
        Some(Status::Returned) => say!(
            "invitation-cannot-dm-changes",
            person = person,
            platform = platform
        ),
        _ => say!("invitation-cannot-dm", person = person, platform = platform),
    }
}
