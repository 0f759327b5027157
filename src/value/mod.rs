//! Typed answers: read from words, validated and shown. No I/O and no clock.

mod answer;
mod kind;
mod locale;
mod reading;

pub use answer::{FileRef, Money, Value};
pub use kind::{Bounds, ChoiceOption, DateBound, FileRules, Kind, Quantity, TextRules};
pub use locale::Locale;
pub use reading::{Ambiguity, Context, EmailSlip, Found, Problem, Reading};
