//! What happens to a request's steps. Their serde shape is a storage format.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::StepStatus;
use crate::{
    chat::{InterviewId, Person},
    form::Slot,
    state::SubmittedAnswer,
};

/// `step` is an index into the planned steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum StepEvent {
    DirectoryRead {
        columns: BTreeMap<String, String>,
    },
    Planned {
        steps: Vec<PlannedStep>,
        is_rehearsal: bool,
    },
    /// With no holder, it is posted for its reviewers.
    Opened {
        step: usize,
        serial: u32,
        basis: String,
        holder: Option<Person>,
        fallback: Option<Fallback>,
        due: Option<Timestamp>,
        /// The admin who reassigned it.
        moved_by: Option<Person>,
    },
    Taken {
        step: usize,
        by: Person,
    },
    InterviewOpened {
        step: usize,
        interview: InterviewId,
    },
    /// In a step's own interview.
    Joined {
        request: InterviewId,
        step: usize,
    },
    /// The holder's own words stay in their interview.
    Filled {
        step: usize,
        revision: u32,
        answers: Vec<SubmittedAnswer>,
    },
    Decided {
        step: usize,
        by: Person,
        status: StepStatus,
        note: Option<String>,
    },
    /// A finished step is to change some answers.
    SentBack {
        step: usize,
        by: Person,
        slots: Vec<Slot>,
        note: String,
    },
    /// Earlier answers have changed, and this step's still hold.
    Confirmed {
        step: usize,
        basis: String,
    },
    Skipped {
        step: usize,
    },
    /// It is to be opened afresh: `by` has reopened it, or earlier answers have changed.
    Reset {
        step: usize,
        by: Option<Person>,
    },
    /// `private` names the private fields that were shown too.
    Shown {
        step: usize,
        to: Person,
        private: Vec<String>,
    },
    Reminded {
        step: usize,
    },
    ReportedOverdue {
        step: usize,
    },
    NameErased {
        person: Person,
    },
    Completed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlannedStep {
    pub name: String,
    pub decides: bool,
    pub stage: usize,
}

/// Why a step went to its reviewers, and not to one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Fallback {
    Unanswered,
    Requester,
    DecidesAnother,
    Left,
    Unreachable,
    GivenBack,
}

impl StepEvent {
    /// It is no sign that anybody is at work on the request.
    pub fn is_passive(&self) -> bool {
        matches!(
            self,
            Self::Shown { .. }
                | Self::Reminded { .. }
                | Self::ReportedOverdue { .. }
                | Self::NameErased { .. }
        )
    }

    pub(super) fn people(&mut self) -> Vec<&mut Person> {
        match self {
            Self::Opened {
                holder, moved_by, ..
            } => holder.iter_mut().chain(moved_by).collect(),
            Self::Reset { by, .. } => by.iter_mut().collect(),
            Self::Taken { by, .. } | Self::Decided { by, .. } | Self::SentBack { by, .. } => {
                vec![by]
            }
            Self::Shown { to: person, .. } | Self::NameErased { person } => vec![person],
            _ => Vec::new(),
        }
    }
}
