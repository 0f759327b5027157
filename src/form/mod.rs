//! The form language: YAML in, a checked and immutable [`Form`] out. No I/O and no clock.

mod answers;
mod definition;
mod evaluation;
mod expression;
mod failure;
mod graph;
pub(crate) mod limits;
mod load;
mod logic;
pub(crate) mod mistake;
pub(crate) mod phrasing;
mod privacy;
pub(crate) mod schema;
mod sheet;
mod source;
#[cfg(test)]
mod tests;
mod yaml;

pub use answers::{Answers, Entries, Slot, answers_json};
pub use definition::{
    Access, BadFormId, Field, Form, FormId, Group, Level, Repeat, Review, ReviewSettings,
    Sensitivity,
};
pub use evaluation::{BrokenRule, Evaluation, Item, Position};
pub use failure::{Failure, Part, Reason};
pub use graph::graph;
pub use load::{DEFAULT_ENTRIES, RESERVED, file_schema};
pub use mistake::{Mistake, Mistakes};
pub use schema::answers_schema;
pub use source::Source;
