//! The form language: YAML in, a checked and immutable [`Form`] out. No I/O and no clock.

mod answers;
mod definition;
mod evaluation;
mod expression;
mod failure;
mod graph;
mod import;
mod limits;
mod load;
mod logic;
mod mistake;
mod phrasing;
mod privacy;
mod schema;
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
pub use evaluation::{Breach, Evaluation, Item, Position};
pub use failure::{Failure, Part, Reason};
pub use graph::graph;
pub use import::{ImportError, Imported, Omission, import};
pub use load::file_schema;
pub use mistake::{Mistake, Mistakes};
pub use schema::answers_schema;
pub use source::Source;
