//! The review post, and what reviewers and the person are told of a decision.

use super::{
    interview::label,
    phrase::{sentence, title},
};
use crate::{
    chat::{ChannelId, Failure, InterviewId, Person, RoleId, Span, Text},
    form::{Form, Group, Slot},
    state::{Event, Origin, Purpose, QualificationState, Status, SubmittedAnswer},
    value::Value,
};

pub const MASKED: &str = "••••";
pub const MASKED_FILE: &str = "•••• (a file; Evidence opens it)";

/// Enough of the hash to compare by eye, and too much to forge.
pub const HASH_LENGTH: usize = 16;

pub fn heading(form: &Form, state: &QualificationState) -> Text {
    let preview = match state.opening.purpose {
        Purpose::Preview => "Preview of the review post\n",
        Purpose::Live => "",
    };
    let revision = match state.revision() {
        1 => String::new(),
        revision => format!(", revision {revision}"),
    };
    let version = state.opening.version;
    Text::from(preview)
        + title(form)
        + format!(" (version {version}) from ")
        + state.person()
        + revision
}

pub fn footer(state: &QualificationState, hash: &str) -> String {
    let hash: String = hash.chars().take(HASH_LENGTH).collect();
    format!("Reference {} · audit hash {hash}", state.id)
}

pub fn section(group: &Group, slot: &Slot) -> String {
    match &slot.entry {
        Some((_, index)) => label::entry(&group.label, *index),
        None => group.label.clone(),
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

/// Marks come before the value, and later lines are set in, so that an answer cannot pass for a
/// mark or for another field's line.
pub fn answer_line(name: &str, value: &str, answer: &SubmittedAnswer) -> String {
    let marks = match (answer.is_interpreted(), answer.doubted) {
        (true, true) => " (⚠ interpreted, kept despite a doubt)",
        (true, false) => " (⚠ interpreted)",
        (false, true) => " (⚠ kept despite a doubt)",
        (false, false) => "",
    };
    format!("{name}{marks}: {}", set_in(value))
}

fn set_in(text: &str) -> String {
    text.lines().collect::<Vec<_>>().join("\n│ ")
}

pub fn old_to_new(old: Option<String>, new: Option<String>) -> String {
    let or_none = |value: Option<String>| value.unwrap_or_else(|| "(none)".to_owned());
    format!("{} → {}", or_none(old), or_none(new))
}

pub fn or_unchanged(changes: Text) -> Text {
    match changes.is_empty() {
        true => "They kept every answer as it was.".into(),
        false => changes,
    }
}

/// Short, because it is added to a message that may be nearly full.
pub fn stamp(state: &QualificationState, last_step: Option<&Event>) -> Text {
    let decider = state.decision.as_ref().map(|decision| &decision.by);
    let (what, by) = match (state.status, last_step) {
        (Status::Approved, _) => ("Approved", decider),
        (Status::Rejected, _) => ("Rejected", decider),
        (Status::Returned, _) => ("Changes requested", decider),
        (_, Some(Event::Reopened { by })) => ("Reopened", Some(by)),
        (_, Some(Event::Cancelled { by: Some(by) })) => ("Cancelled", Some(by)),
        (Status::Submitted, _) => ("Submitted", None),
        _ => ("Withdrawn", None),
    };
    match by {
        Some(person) => Text::strong(what) + " by " + person,
        None => Text::strong(what),
    }
}

pub fn later_revision(revision: u32, stamp: Text) -> Text {
    Text::from(format!("Changed in revision {revision}, below: ")) + stamp
}

/// Empty where the stamp says it all.
pub fn decision_detail(form: &Form, state: &QualificationState) -> Text {
    let Some((by, reason)) = state
        .decision
        .as_ref()
        .and_then(|it| Some((&it.by, it.reason.as_ref()?)))
    else {
        return Text::default();
    };
    let (id, reason) = (&state.id, set_in(reason));
    match (&state.returned, state.status) {
        (_, Status::Rejected) => Text::from(by) + format!(" rejected {id}: {reason}"),
        (Some(returned), Status::Returned) => {
            let names: Vec<_> = returned
                .slots
                .iter()
                .map(|it| field_name(form, it))
                .collect();
            Text::from(by)
                + format!(
                    " asked for changes to {} in {id}: {reason}",
                    names.join(", ")
                )
                + "\nIt can be decided once they send the changes. To end it without them, an admin can use /form cancel."
        }
        _ => Text::default(),
    }
}

/// For the person.
pub fn outcome(title: &str, state: &QualificationState) -> Text {
    let reason = state.decision.as_ref().and_then(|it| it.reason.as_deref());
    let reason = set_in(reason.unwrap_or_default());
    let subject = Text::from("Your ") + Text::strong(title) + format!(" ({})", state.id);
    subject + match state.status {
        Status::Approved => " has been approved.".to_owned(),
        Status::Rejected => format!(" has been rejected. The reason: {reason}"),
        Status::Returned => format!(" needs some changes: {reason}"),
        _ => " has been reopened: the decision is taken back, and it is waiting for review again."
            .to_owned(),
    }
}

/// For the person: the reviewer's words behind where the form stands, if there are any.
pub fn grounds(state: &QualificationState) -> String {
    let reason = state.decision.as_ref().and_then(|it| it.reason.as_deref());
    match (state.status, reason.map(set_in)) {
        (Status::Rejected, Some(reason)) => format!("The reason: {reason}"),
        (Status::Returned, Some(note)) => format!("The changes asked for: {note}"),
        _ => String::new(),
    }
}

/// For the reviewer.
pub fn confirmation(state: &QualificationState, has_left: bool) -> Text {
    let done = match state.status {
        Status::Approved => "Approved",
        Status::Rejected => "Rejected",
        Status::Returned => "Sent back",
        _ => "Reopened",
    };
    let done = Text::from(format!("{done} {}. ", state.id));
    match has_left {
        true => done + "I cannot tell " + state.person() + ", who is no longer a member.",
        false => done + "I am telling " + state.person() + ".",
    }
}

pub fn not_a_reviewer() -> &'static str {
    "Only this form's reviewers can do that."
}

pub fn not_decided() -> &'static str {
    "This form is only read; it is not approved or rejected."
}

pub fn nothing_to_return() -> &'static str {
    "This form has no fields to send back."
}

pub fn pick_fields(picked: &[&str], max: usize) -> String {
    match picked {
        [] => format!("Which answers should they change? Pick up to {max}, then write a note."),
        _ => format!("Picked so far ({max} at most): {}.", picked.join(", ")),
    }
}

pub fn nothing_waits() -> &'static str {
    "Nothing is waiting for your review."
}

pub fn which_to_repost() -> &'static str {
    "Which should I post again?"
}

pub fn never_posted() -> &'static str {
    "That form has never had a post in the review channel."
}

pub fn reposted_by(reviewer: &Person) -> Text {
    Text::from("Posted again for ") + reviewer + "."
}

pub fn reposting(id: &InterviewId, channel: ChannelId) -> Text {
    Text::from(format!("I am posting {id} again in ")) + Span::Channel(channel) + "."
}

pub fn evidence_heading(form: &Form, state: &QualificationState) -> Text {
    Text::from("The words behind each answer in ")
        + title(form)
        + format!(" ({}) from ", state.id)
        + state.person()
        + ":"
}

pub fn evidence_line(name: &str, value: &str, answer: &SubmittedAnswer, hidden: bool) -> String {
    let is_file = matches!(answer.value, Value::File(_));
    if hidden && is_file {
        return answer_line(name, &format!("{MASKED} (a file)"), answer);
    }
    let line = answer_line(name, value, answer);
    let Some(evidence) = &answer.evidence else {
        return format!("{line} (computed)");
    };
    let how = match evidence.source {
        Origin::Typed => "typed",
        Origin::Tapped => "tapped",
        Origin::Quoted => "quoted by the model from",
        Origin::Interpreted => "interpreted by the model from",
    };
    if hidden {
        line
    } else if is_file {
        format!("{line}\n↳ uploaded")
    } else if evidence.quote == value && evidence.source == Origin::Typed {
        format!("{line}\n↳ typed in these words")
    } else {
        format!("{line}\n↳ {how} “{}”", set_in(&evidence.quote))
    }
}

pub fn file_not_attached(form: &Form) -> String {
    format!(
        "↳ not attached here; the operator can get it with: intake export {} --files DIR",
        form.id
    )
}

pub fn private_note(revealed: bool) -> &'static str {
    match revealed {
        true => "This shows private answers. The audit log records that you saw them.",
        false => "Private answers are shown only to admins and the form's named reviewers.",
    }
}

pub fn erasure_note(title: &str, state: &QualificationState, expired: bool) -> Text {
    let why = match expired {
        true => "because its retention period has passed",
        false => "on request",
    };
    Text::strong(title) + format!(" {} has been erased {why}, and its post removed.", state.id)
}

pub fn role_unchanged(granting: bool, role: &RoleId, person: &Person, why: &Failure) -> Text {
    let advice = match why {
        Failure::Left => " If they come back, reopen this and approve it again.",
        Failure::Gone(_) => "",
        _ => " Please do it by hand.",
    };
    let (verb, preposition) = if granting {
        ("give", " to ")
    } else {
        ("take back", " from ")
    };
    Text::from(format!("⚠ I could not {verb} the role "))
        + Span::Role(role.clone())
        + preposition
        + person
        + format!(": {}{advice}", sentence(&why.to_string()))
}
