//! The form language: YAML in, a checked and immutable [`Form`] out. No I/O and no clock.

mod answers;
mod definition;
mod describe;
mod evaluate;
mod expression;
pub(crate) mod limits;
mod load;
mod logic;
pub(crate) mod mistake;
pub(crate) mod phrasing;
mod privacy;
mod process;
mod restrictions;
#[cfg(test)]
mod tests;
mod translation;

pub use answers::{Answers, Entries, Slot, answers_json};
pub use definition::{
    Access, Field, Form, FormId, FormIdError, Group, Level, Other, Rating, Repeat, Review,
    ReviewPlatform, ReviewSettings, Sensitivity,
};
pub use describe::{answers_schema, file_schema, graph};
pub use evaluate::{BrokenRule, Evaluation, Item, Note, Position, RecordEvaluation};
pub use evaluate::{FailedExpression, FailedPart, FailureReason};
pub use load::Source;
pub(crate) use load::{DEFAULT_ENTRIES, RESERVED};
pub use mistake::{Mistake, Mistakes};
pub use privacy::MASK;
pub use process::{Assignee, Known, Members, Step, Webhook, WebhookTarget};
