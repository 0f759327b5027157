//! The form language: YAML in, a checked and immutable [`Form`] out. No I/O and no clock.

mod answers;
mod definition;
mod evaluation;
mod expression;
mod limits;
mod load;
mod logic;
mod mistake;
mod phrasing;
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
pub use mistake::{Mistake, Mistakes};
pub use sheet::Failure;
pub use source::Source;
