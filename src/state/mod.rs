//! An interview as the fold of its events: a command is decided, and its events are applied.
//! No I/O and no clock.

mod answering;
mod command;
mod conversation;
mod event;
mod interview;
mod lifecycle;
mod qualification;

pub use command::{Command, Refusal, Verdict, decide};
pub use event::{Event, Evidence, Opening, Origin, Purpose, Recorded, Submission, SubmittedAnswer};
pub use interview::Interview;
pub use qualification::{Decision, QualificationState, Returned, Status};
