//! A request's way through its steps. It is part of the requester's interview, and of that log.
//!
//! Whoever takes a step is in the log by id alone. Their names are sealed apart, so that erasing
//! one of them leaves the requester's record whole.

mod event;
mod fold;
mod next;
mod rules;

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strum::IntoStaticStr;

pub use event::{Fallback, PlannedStep, StepEvent};
pub use next::Move;
pub use rules::{StepCommand, StepRefusal, StepVerdict};

use super::{QualificationState, Returned, Status, SubmittedAnswer};
use crate::chat::{InterviewId, Person};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Process {
    /// In the form's order. Empty until the first is due to open.
    pub steps: Vec<StepState>,
    /// The requester's columns in the directory, as far as the form reads them.
    pub requester: Option<BTreeMap<String, String>>,
    pub completed_at: Option<Timestamp>,
    /// One person plays every part, as in a preview.
    pub is_rehearsal: bool,
    /// In a step's own interview: the request, and the step's index there.
    pub part_of: Option<(InterviewId, usize)>,
    pub last_serial: u32,
    /// The decided steps, in the order of their decisions. Only the last can be reopened.
    pub decided: Vec<usize>,
    /// By platform and id.
    #[serde(skip)]
    pub names: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepState {
    pub name: String,
    pub decides: bool,
    /// Steps of one stage are open together. Stage 0 does not wait for the submission.
    pub stage: usize,
    pub status: StepStatus,
    /// New at each opening. A button carries it, so that an old one decides nothing.
    pub serial: u32,
    /// A digest of the earlier answers that the step was opened on.
    pub basis: String,
    /// Who has the step, or has finished it. [`Process::named`] gives their name.
    pub holder: Option<Person>,
    /// It was posted for its reviewers, and not sent to one person.
    pub is_posted: bool,
    pub fallback: Option<Fallback>,
    /// The interview in which its holder fills it in, and the last revision taken from there.
    pub interview: Option<InterviewId>,
    pub revision: u32,
    pub answers: Vec<SubmittedAnswer>,
    /// What a later step has asked its holder to change, and who asked.
    pub changes: Option<(Person, Returned)>,
    pub note: Option<String>,
    /// When it was opened, or else finished.
    pub at: Option<Timestamp>,
    pub due: Option<Timestamp>,
    pub reminded_at: Option<Timestamp>,
    pub reminders_sent: u32,
    pub is_reported_overdue: bool,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    IntoStaticStr,
    utoipa::ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum StepStatus {
    #[default]
    Pending,
    Open,
    Done,
    Approved,
    Rejected,
    Returned,
    Skipped,
}

impl StepStatus {
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    /// Later steps need not wait for it.
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Done | Self::Approved | Self::Skipped)
    }
}

impl StepState {
    pub fn is_held_by(&self, person: &Person) -> bool {
        self.holder.as_ref().is_some_and(|it| is_same(it, person))
    }

    /// Whether its post or DM is still as it was sent, with Take this or Approve.
    pub fn awaits_a_press(&self) -> bool {
        self.status == StepStatus::Open && (self.decides || self.holder.is_none())
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.status == StepStatus::Open && self.due.is_some_and(|due| due < now)
    }
}

impl Process {
    pub fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    /// False where there are steps, or where no review was needed.
    pub fn has_one_review(&self) -> bool {
        self.steps.is_empty() && self.completed_at.is_none()
    }

    /// The person with their name, unless that has been erased.
    pub fn named(&self, person: &Person) -> Person {
        let name = self.names.get(&name_key(person)).unwrap_or(&person.name);
        Person {
            name: name.clone(),
            ..person.clone()
        }
    }

    /// With their indexes.
    pub fn open_steps(&self) -> impl Iterator<Item = (usize, &StepState)> {
        let steps = self.steps.iter().enumerate();
        steps.filter(|(_, step)| step.status == StepStatus::Open)
    }
}

impl QualificationState {
    /// The submission's answers, and then every step's.
    pub fn recorded_answers(&self) -> impl Iterator<Item = &SubmittedAnswer> {
        self.answers_before(usize::MAX)
    }

    /// What the steps of this stage are opened on.
    pub fn answers_before(&self, stage: usize) -> impl Iterator<Item = &SubmittedAnswer> {
        let own = self.submission.iter().flat_map(|it| &it.answers);
        let earlier = (self.process.steps.iter()).filter(move |it| it.stage < stage);
        own.chain(earlier.flat_map(|it| &it.answers))
    }

    /// Stage 0 opens before there is a submission, so no change to that unsettles it.
    pub fn basis(&self, stage: usize) -> String {
        let mut digest = Sha256::new();
        for answer in self.answers_before(stage).filter(|_| stage > 0) {
            digest.update(serde_json::json!([answer.slot, answer.value]).to_string());
        }
        hex::encode(digest.finalize())
    }

    /// Whether all that comes before this stage is settled.
    pub fn has_reached(&self, stage: usize) -> bool {
        let mut earlier = self.process.steps.iter().filter(|it| it.stage < stage);
        match stage {
            0 => self.status.is_open() || self.status == Status::Submitted,
            _ => self.status == Status::Submitted && earlier.all(|it| it.status.is_settled()),
        }
    }
}

fn is_same(one: &Person, other: &Person) -> bool {
    one.platform == other.platform && one.id == other.id
}

fn name_key(person: &Person) -> String {
    format!("{}:{}", person.platform.as_str(), person.id)
}
