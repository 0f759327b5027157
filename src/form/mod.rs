//! The form language: YAML in, a checked and immutable [`Form`] out. No I/O and no clock.

mod answers;
mod definition;
mod evaluation;
mod source;

pub use answers::{Answers, Entries, Slot};
pub use definition::{
    Access, Field, Form, FormId, Group, Level, Repeat, Review, ReviewSettings, Sensitivity,
};
pub use evaluation::{Breach, Evaluation, Item, Position};
pub use source::{Mistake, Mistakes, Source};
