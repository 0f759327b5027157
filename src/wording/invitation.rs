//! Getting a person started, and bringing them back.

use jiff::{Timestamp, ZonedDateTime};

use super::phrase::{self, title};
use crate::{
    chat::{InterviewId, Network, Person, RoleId, Span, Text},
    form::Form,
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
    let sender = opening
        .invited_by
        .as_ref()
        .map_or("An admin", |by| &by.name);
    let mut text = Text::from(format!("{sender} has a form for you: "))
        + title(form)
        + format!(".{}", phrase::due(form, opening.due));
    if let Some(other) = busy_with {
        text.line(
            Text::from("You are in the middle of ")
                + Text::strong(other)
                + ", so this one can wait. Start switches to it, and nothing is lost.",
        );
    }
    text
}

pub fn offer(form: &Form, role: Option<&RoleId>, due: Option<Timestamp>) -> Text {
    let mut text = title(form);
    if let Some(role) = role {
        text = text + ", for " + Span::Role(role.clone());
    }
    text.line(form.description.as_deref().unwrap_or_default());
    text.line(format!(
        "Press Start, and I will ask the questions in a DM.{}",
        phrase::due(form, due)
    ));
    text
}

pub fn now_due(form: &Form, due: Timestamp) -> Text {
    title(form) + format!(" is now due by {}.", phrase::day(form, due))
}

pub fn see_your_dms(title: &str) -> Text {
    Text::from("I am sending you a DM about ") + Text::strong(title) + "."
}

pub fn preview_begun(form: &Form) -> Text {
    Text::from("I am sending you a preview of ")
        + title(form)
        + " in a DM. Its review post will come there too, for you to decide. It grants nothing and counts nowhere."
}

pub fn put_off() -> &'static str {
    "No problem. Press Start, or use /myforms, whenever you are ready."
}

pub fn no_longer_an_invitation(title: &str) -> Text {
    Text::strong(title) + " is past its invitation. /myforms shows where it stands."
}

pub fn called_off(title: &str) -> Text {
    Text::from("An admin has cancelled ")
        + Text::strong(title)
        + ", so there is nothing more for you to do."
}

pub fn reminder(form: &Form, state: &QualificationState, now: Timestamp) -> Text {
    let standing = match state.status {
        Status::Invited => " is waiting for you to start.",
        Status::Returned => " is waiting for the changes that were asked for.",
        _ => " is not finished yet. Your answers so far are saved.",
    };
    let due = match state.opening.due {
        Some(due) if due < now => format!(" It was due on {}.", phrase::day(form, due)),
        due => phrase::due(form, due),
    };
    Text::from("A reminder: ") + title(form) + standing + due
}

pub fn reminders_stopped(title: &str) -> Text {
    Text::from("I will not remind you about ")
        + Text::strong(title)
        + " again. It stays under /myforms."
}

pub fn closed(form: &Form) -> Text {
    title(form) + " is closed, so it cannot be started now."
}

pub fn regulated(form: &Form, field: &str) -> Text {
    title(form)
        + format!(
            " cannot be started on Discord: its field {field} is regulated data, which Discord's \
             developer policy forbids bots to collect."
        )
}

pub fn by_invitation_only(form: &Form) -> Text {
    title(form) + " is by invitation. Ask an admin to start it for you."
}

pub fn for_role_only(role: RoleId) -> Text {
    Text::from("This form is for ") + Span::Role(role) + " only."
}

pub fn barred(form: &Form, bar: &Bar) -> Text {
    match bar {
        Bar::AlreadySent(id) => {
            Text::from("You have already submitted ") + title(form) + format!(" (reference {id}), and it is taken only once.")
        }
        Bar::CoolingDown(until) => {
            Text::from("You can apply for ") + title(form) + format!(" again from {}.", moment(until))
        }
        Bar::TooMany(limit) => format!(
            "You have {limit} forms open, which is the limit. Finish or cancel one first; /myforms lists them."
        )
        .into(),
    }
}

pub(super) fn moment(time: &ZonedDateTime) -> String {
    time.strftime("%a %-d %b %Y, %H:%M %Z").to_string()
}

/// For the person, whose own press or command caused the DM.
pub fn cannot_dm_you(network: Network) -> Text {
    Text::from(format!(
        "I could not send you a DM. Please {}, then try again.",
        opening_dms(network, "your")
    ))
}

/// For the admin or reviewer who caused the DM. `status` is that of the form that it was about.
pub fn cannot_dm(person: &Person, status: Option<Status>, has_left: bool) -> Text {
    let mend = opening_dms(person.platform, "their");
    Text::from("I could not send a DM to ")
        + person
        + match status {
            _ if has_left => ", who is no longer a member.".to_owned(),
            Some(Status::Approved | Status::Rejected | Status::Submitted) => format!(
                ". What you did stands, and I will not send it again: ask them to look under \
                 /myforms. For later messages, they need to {mend}."
            ),
            Some(Status::Returned) => format!(
                ". The request for changes stands. Ask them to {mend}, then to resume the form \
                 under /myforms."
            ),
            _ => format!(". Ask them to {mend}, then try again."),
        }
}

fn opening_dms(network: Network, whose: &str) -> String {
    match network {
        Network::Discord => "allow direct messages from this server's members (in the server's \
                             menu, under Privacy Settings)"
            .to_owned(),
        _ => format!("have {whose} DM with me reopened (it is read-only or archived)"),
    }
}
