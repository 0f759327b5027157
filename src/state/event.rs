//! The facts in an interview's log. Their serde shape is a storage format: add events and
//! optional fields, and never change what a released one means.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Doubt, HeldMessage, Offer, Question, Status};
use crate::{
    chat::{MessageId, Person, RoleId},
    form::{FormId, Slot},
    value::Value,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Recorded {
    pub at: Timestamp,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Opened(Opening),
    /// The person's name on the platform, where it was unknown or has changed.
    Named {
        name: String,
    },
    Started,
    Submitted(Submission),
    Withdrawn,
    Cancelled {
        /// An admin; absent when the person cancelled.
        by: Option<Person>,
    },
    Approved {
        by: Person,
        /// No role that the person held apart from an approval, so that reopening leaves those.
        grants: Vec<RoleId>,
    },
    Rejected {
        by: Person,
        reason: String,
    },
    Returned {
        by: Person,
        slots: Vec<Slot>,
        note: String,
    },
    Reopened {
        by: Person,
    },
    Revealed {
        to: Person,
    },
    Rescheduled {
        due: Timestamp,
    },
    Reminded,
    RemindersStopped,
    /// With a nameless `Opened`, all that is left of an erased log.
    Erased {
        status: Status,
        rejected_at: Option<Timestamp>,
        /// How long the log was, and its last hash.
        events: u64,
        head: String,
    },

    Answered {
        slot: Slot,
        value: Value,
        evidence: Evidence,
    },
    /// Takes away any answer that the field had.
    Skipped {
        slot: Slot,
    },
    /// Asked again, the person left the answer as it was.
    Confirmed {
        slot: Slot,
    },
    /// By a model. Code's own doubts follow from the answers, and show in `Asked`.
    Doubted {
        slot: Slot,
        doubt: Doubt,
    },
    Kept {
        slot: Slot,
        doubt: Doubt,
    },
    /// `count` is how many entries there now are.
    EntryAdded {
        group: String,
        count: usize,
    },
    /// Later entries move up.
    EntryRemoved {
        group: String,
        index: usize,
        count: usize,
    },
    EntriesClosed {
        group: String,
    },

    Asked {
        question: Question,
        /// In words that a model may read.
        masked: String,
        /// Of a long list of options, from 0.
        page: u16,
    },
    /// An answer to the open question was refused.
    Missed {
        slot: Slot,
    },
    Postponed {
        slot: Slot,
    },
    Offered {
        slot: Slot,
        offer: Offer,
    },
    Declined {
        slot: Slot,
    },
    /// All that is picked so far, by index, where the options fill more than one menu.
    Picked {
        options: Vec<u16>,
    },
    Held(HeldMessage),
    /// A held message has been placed or discarded.
    Released {
        message: MessageId,
    },
    /// The message turned out to hold a private value, so no model is shown it again.
    Withheld {
        message: MessageId,
    },
    /// The person asked for a human. `text` is empty where their message was private.
    HelpAsked {
        text: String,
    },
    /// The model has had its one look over the whole form.
    LookedOver,
    /// The database was put back to a backup. Buttons sent after it have serials up to this one.
    Restored {
        last_serial: u32,
    },

    Heard {
        message: MessageId,
        text: String,
        private: bool,
    },
    Edited {
        message: MessageId,
        text: String,
        private: bool,
    },
    /// Typed into the dialog of a private question.
    Confided {
        text: String,
    },
    Pressed {
        label: String,
    },
    Said {
        text: String,
        buttons: Vec<String>,
    },
    ModelCalled {
        prompt_tokens: u64,
        completion_tokens: u64,
    },
    ModelFailed {
        reason: String,
    },
    ToolCalled {
        name: String,
        arguments: String,
    },
    ToolAnswered {
        name: String,
        result: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub person: Person,
    pub form: FormId,
    pub version: u32,
    pub purpose: Purpose,
    pub invited_by: Option<Person>,
    pub due: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Live,
    /// One admin plays both sides. It grants nothing and counts nowhere.
    Preview,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub source: Origin,
    /// The person's own words, or the label that they tapped.
    pub quote: String,
    pub message: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Typed,
    Tapped,
    Quoted,
    Interpreted,
}

/// One revision, whole, so that reading it never needs the form's logic again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    /// From 1.
    pub revision: u32,
    pub answers: Vec<SubmittedAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubmittedAnswer {
    pub slot: Slot,
    pub value: Value,
    /// Absent for a computed value.
    pub evidence: Option<Evidence>,
    /// The person kept it despite a doubt.
    pub doubted: bool,
}

impl SubmittedAnswer {
    pub fn is_interpreted(&self) -> bool {
        let source = self.evidence.as_ref().map(|evidence| evidence.source);
        source == Some(Origin::Interpreted)
    }
}
