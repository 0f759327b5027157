//! Events that change the record: its answers, its status and whose it is. `decide` makes them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Doubt, Status, StepEvent};
use crate::{
    chat::{MessageId, Person, RoleId},
    form::{FormId, Slot},
    text::Language,
    value::Value,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RecordEvent {
    Opened(Opening),
    /// The person's name on the platform, where it was unknown or has changed.
    Named {
        name: String,
    },
    LanguageSet {
        language: Language,
    },
    Rescheduled {
        due: Timestamp,
    },
    /// An invitation that was not started takes the form's current version.
    Moved {
        version: u32,
    },
    /// The invitation is a button in a channel, and no DM.
    PointedToButton,
    Excused {
        by: Person,
        reason: String,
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
    Step(StepEvent),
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
    /// Comes before a consent's answer, with the statement as the person saw it.
    Consented {
        slot: Slot,
        wording: String,
        language: Language,
    },
    /// Known when the form was started, and so not asked.
    Given {
        slot: Slot,
        value: Value,
        by: Giver,
    },
    /// Takes away any answer that the field had.
    Skipped {
        slot: Slot,
    },
    /// Asked again, the person left the answer as it was.
    Confirmed {
        slot: Slot,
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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub person: Person,
    pub form: FormId,
    pub version: u32,
    pub purpose: Purpose,
    pub invited_by: Option<Person>,
    pub due: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Live,
    /// One admin plays both sides. It grants nothing and counts nowhere.
    Preview,
    /// Somebody fills in their part of another's request. It is no submission of its own.
    Step,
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

/// Who gave a known answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Giver {
    Person(Person),
    Operator,
    Api,
    /// The query of a public link, which anybody can write.
    Link,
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
    /// Absent for a computed or a given value.
    pub evidence: Option<Evidence>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_by: Option<Giver>,
    /// The person kept it despite a doubt.
    pub doubted: bool,
}

impl SubmittedAnswer {
    pub fn is_interpreted(&self) -> bool {
        let source = self.evidence.as_ref().map(|evidence| evidence.source);
        source == Some(Origin::Interpreted)
    }
}
