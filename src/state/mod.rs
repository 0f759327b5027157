//! An interview as the fold of its events: a command is decided, and its events are applied.
//! No I/O and no clock.

mod answering;
mod command;
mod conversation;
mod event;
mod interview;
mod lifecycle;
mod qualification;
mod question;
mod standing;

pub use command::{Command, Refusal, Verdict, decide};
pub use conversation::Conversation;
pub use event::{Event, Evidence, Opening, Origin, Purpose, Recorded, Submission, SubmittedAnswer};
pub use interview::Interview;
pub use qualification::{Decision, QualificationState, Returned, Status};
pub use question::{Doubt, HeldMessage, Offer, OfferReason, Question};
pub use standing::{Fault, Outstanding, Progress};
