//! The state of one interview, and how an event changes it.

use std::{collections::BTreeMap, sync::Arc};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{
    Event, Evidence, Giver, Opening, Process, RecordEvent, Recorded, Submission,
    conversation::Conversation, duty::Duty,
};
use crate::{
    chat::{InterviewId, Person, RoleId},
    form::{Answers, Slot},
    text::Language,
};

/// Its serde shape is only a snapshot's: change it freely, and raise [`Self::SNAPSHOT_VERSION`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QualificationState {
    pub id: InterviewId,
    pub opening: Opening,
    pub status: Status,
    pub erased: bool,
    /// `None` means the form's first language.
    pub language: Option<Language>,
    /// These two grow with the form, so copies of a state share them until one changes.
    pub answers: Arc<Answers>,
    pub evidence: Arc<BTreeMap<Slot, Arc<Evidence>>>,
    /// Known answers that the person has not changed.
    #[serde(default)]
    pub given: BTreeMap<Slot, Giver>,
    pub conversation: Conversation,
    /// The latest revision.
    pub submission: Option<Submission>,
    /// Set while the person is making the changes asked for.
    pub returned: Option<Returned>,
    pub decision: Option<Decision>,
    #[serde(default, skip_serializing_if = "Process::is_unused")]
    pub process: Process,
    pub duty: Duty,
    pub opened_at: Timestamp,
    pub started_at: Option<Timestamp>,
    pub submitted_at: Option<Timestamp>,
    pub rejected_at: Option<Timestamp>,
    /// The last step by the person or a reviewer. Reminders and reveals do not count.
    pub active_at: Timestamp,
    pub reminded_at: Option<Timestamp>,
    pub reminders_sent: u32,
    pub reminders_stopped: bool,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    utoipa::ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Invited,
    Draft,
    Submitted,
    Returned,
    Approved,
    Rejected,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Returned {
    pub slots: Vec<Slot>,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub by: Person,
    pub at: Timestamp,
    pub reason: Option<String>,
    pub grants: Vec<RoleId>,
}

impl Status {
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    /// The next step is the person's.
    pub fn is_open(self) -> bool {
        self == Self::Invited || self.takes_answers()
    }

    pub fn takes_answers(self) -> bool {
        matches!(self, Self::Draft | Self::Returned)
    }
}

impl QualificationState {
    pub const SNAPSHOT_VERSION: u32 = 2;

    pub(super) fn opened(id: InterviewId, opening: Opening, at: Timestamp) -> Self {
        Self {
            id,
            opening,
            status: Status::Invited,
            erased: false,
            language: None,
            answers: Arc::default(),
            evidence: Arc::default(),
            given: BTreeMap::new(),
            conversation: Conversation::default(),
            submission: None,
            returned: None,
            decision: None,
            process: Process::default(),
            duty: Duty::default(),
            opened_at: at,
            started_at: None,
            submitted_at: None,
            rejected_at: None,
            active_at: at,
            reminded_at: None,
            reminders_sent: 0,
            reminders_stopped: false,
        }
    }

    /// `None` unless the log begins with `Opened`.
    pub fn replay(id: InterviewId, log: &[Recorded]) -> Option<Self> {
        let (first, rest) = log.split_first()?;
        let Event::Record(RecordEvent::Opened(opening)) = &first.event else {
            return None;
        };
        let mut state = Self::opened(id, opening.clone(), first.at);
        rest.iter().for_each(|recorded| state.apply(recorded));
        Some(state)
    }

    pub fn person(&self) -> &Person {
        &self.opening.person
    }

    /// 0 before the first submission.
    pub fn revision(&self) -> u32 {
        self.submission.as_ref().map_or(0, |it| it.revision)
    }
}
