//! An interview as the fold of its events: a command is decided, and its events are applied.
//! No I/O and no clock.

mod answering;
mod command;
mod conversation;
mod dialogue;
mod duty;
mod event;
mod fold;
mod interview;
mod lifecycle;
mod process;
mod progress;
mod qualification;
mod record;
mod transcript;

pub use command::{Command, Refusal, Verdict, decide};
pub use conversation::Conversation;
pub use dialogue::{DialogueEvent, Doubt, HeldMessage, Offer, OfferReason, Previous, Question};
pub use event::{Event, Recorded, Undecided};
pub use interview::Interview;
pub use process::{
    Fallback, Move, PlannedStep, Process, StepCommand, StepEvent, StepRefusal, StepState,
    StepStatus, StepVerdict,
};
pub use progress::{AnswerRefusal, Outstanding, Progress};
pub use qualification::{Decision, QualificationState, Returned, Status};
pub use record::{
    Evidence, Giver, Opening, Origin, Purpose, RecordEvent, Submission, SubmittedAnswer,
};
pub use transcript::TranscriptEvent;
