//! The one way to change an interview.

use jiff::Timestamp;

use super::{
    AnswerRefusal, Doubt, Evidence, Giver, QualificationState, RecordEvent, Status, answering,
    lifecycle,
};
use crate::{
    chat::{Person, RoleId},
    form::{Form, Slot},
    text::Language,
    value::{Value, ValueRefusal},
};

#[derive(Clone, Debug)]
pub enum Command {
    /// Gives the person's name as their platform now has it.
    Rename {
        name: String,
    },
    Reschedule {
        due: Timestamp,
    },
    SetLanguage(Language),
    /// Stores a known answer. Its field need not apply yet.
    Give {
        slot: Slot,
        value: Value,
        by: Giver,
    },
    Move {
        version: u32,
    },
    PointToButton,
    Excuse {
        by: Person,
        reason: String,
    },
    Start,
    Answer {
        slot: Slot,
        value: Value,
        evidence: Evidence,
    },
    Skip {
        slot: Slot,
    },
    /// Leaves an answer as it is.
    Keep {
        slot: Slot,
        despite: Option<Doubt>,
    },
    AddEntry {
        group: String,
    },
    RemoveEntry {
        group: String,
        index: usize,
    },
    CloseEntries {
        group: String,
    },
    Submit,
    Withdraw,
    Cancel {
        by: Option<Person>,
    },
    Review {
        by: Person,
        revision: u32,
        verdict: Verdict,
    },
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Approve { grants: Vec<RoleId> },
    Reject { reason: String },
    Return { slots: Vec<Slot>, note: String },
    Reopen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The step does not apply to an interview with this status.
    WrongStatus(Status),
    Erased,
    UnknownField,
    Invalid(ValueRefusal),
    /// The value is valid by itself, but breaks one of its field's rules.
    Breaks(AnswerRefusal),
    /// A `when` hides the field, or its entry does not exist.
    NotApplicable,
    Required,
    /// The answer was given at the start, and is not the person's to change.
    Fixed,
    /// The person can neither cancel nor withdraw this form.
    Mandatory,
    /// Consent and files never come from a model.
    OnlyThePerson,
    TooManyEntries(usize),
    Incomplete,
    OwnSubmission,
    /// A later revision has been submitted.
    Superseded,
    /// A rejection without a reason, or a request for changes without fields or a note.
    NothingSaid,
}

pub fn decide(
    form: &Form,
    state: &QualificationState,
    command: Command,
    now: Timestamp,
) -> Result<Vec<RecordEvent>, Refusal> {
    if state.erased {
        return Err(Refusal::Erased);
    }
    let only_if = |allowed: bool, event: RecordEvent| match allowed {
        true => Ok(vec![event]),
        false => Err(Refusal::WrongStatus(state.status)),
    };
    match command {
        Command::Rename { name } => Ok(vec![RecordEvent::Named { name }]),
        Command::Reschedule { due } => {
            only_if(state.status.is_open(), RecordEvent::Rescheduled { due })
        }
        Command::SetLanguage(language) if state.language == Some(language) => Ok(Vec::new()),
        Command::SetLanguage(language) => only_if(
            state.status.is_open(),
            RecordEvent::LanguageSet { language },
        ),
        Command::Move { version } => only_if(
            state.status == Status::Invited,
            RecordEvent::Moved { version },
        ),
        Command::PointToButton => only_if(
            state.status == Status::Invited,
            RecordEvent::PointedToButton,
        ),
        Command::Excuse { by, reason } => {
            only_if(state.is_owed(), RecordEvent::Excused { by, reason })
        }
        Command::Start => only_if(state.status == Status::Invited, RecordEvent::Started),
        Command::Cancel { by: None } | Command::Withdraw if state.is_mandatory(form) => {
            Err(Refusal::Mandatory)
        }
        Command::Cancel { by } => only_if(
            state.status.is_open() || by.is_some() && state.awaits_steps(form),
            RecordEvent::Cancelled { by },
        ),
        Command::Withdraw => only_if(
            matches!(state.status, Status::Submitted | Status::Returned)
                && state.process.part_of.is_none(),
            RecordEvent::Withdrawn,
        ),
        Command::Review {
            by,
            revision,
            verdict,
        } => Ok(vec![lifecycle::review(form, state, by, revision, verdict)?]),
        Command::Give { slot, value, by } if state.status.is_open() => {
            answering::give(form, state, slot, value, by, now)
        }
        Command::Give { .. } => Err(Refusal::WrongStatus(state.status)),
        _ if !state.status.takes_answers() => Err(Refusal::WrongStatus(state.status)),
        Command::Answer {
            slot,
            value,
            evidence,
        } => answering::answer(form, state, slot, value, evidence, now),
        Command::Skip { slot } => answering::skip(form, state, slot, now),
        Command::Keep { slot, despite } => answering::keep(form, slot, despite),
        Command::AddEntry { group } => answering::add_entry(form, state, &group),
        Command::RemoveEntry { group, index } => answering::remove_entry(form, state, group, index),
        Command::CloseEntries { group } => answering::close_entries(form, state, group),
        Command::Submit => answering::submit(form, state, now),
    }
}
