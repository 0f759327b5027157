//! Typed answers: read from words, validated and shown. No I/O and no clock.
//!
//! Each type has a small grammar over [`tokens`]. The same grammar reads a whole answer and,
//! through [`search`], finds a value inside a sentence.

mod answer;
mod band;
mod boolean;
mod calendar;
mod choice;
mod country;
mod currency;
mod date;
mod date_parts;
mod email;
mod iban;
mod json;
mod kind;
mod link;
mod locale;
mod money;
mod number;
mod phone;
mod quantity;
mod reader;
mod reading;
mod search;
mod show;
mod slip;
#[cfg(test)]
mod tests;
mod time;
mod tokens;
mod unit;
mod validate;

pub use answer::{FileRef, Money, Value};
pub use kind::{Bounds, ChoiceOption, DateBound, FileRules, Kind, Quantity, TextRules};
pub use locale::{Locale, UnknownLocale};
pub use reading::{Ambiguity, Context, Found, Problem, Reading};
pub use search::overlaps;
pub use slip::EmailSlip;
pub use validate::{LONG_TEXT_LIMIT, TEXT_LIMIT};
