//! Typed answers: read from words, validated and shown. No I/O and no clock.
//!
//! Each type has a small grammar over a [`cursor`], with its words in the lexicon. The same
//! grammar reads a whole answer and, through [`search`], finds a value inside a sentence.

mod answer;
mod band;
mod boolean;
mod calendar;
mod choice;
mod country;
mod currency;
mod cursor;
mod date;
mod date_parts;
mod date_relative;
mod datetime;
mod email;
mod iban;
mod json;
mod kind;
mod link;
mod list;
mod locale;
mod money;
mod number;
mod pattern;
mod phone;
mod quantity;
mod ranking;
mod reader;
mod reading;
mod role;
mod search;
mod show;
mod slip;
mod term;
#[cfg(test)]
mod tests;
mod time;
mod unit;
mod validate;

pub use answer::{FileRef, Money, Value};
pub use kind::{Bounds, ChoiceOption, DateBound, FileRules, Kind, Quantity, TextRules};
pub use locale::{Locale, UnknownLocale};
pub use reading::{Ambiguity, Context, Found, Problem, Reading};
pub use search::overlaps;
pub use slip::EmailSlip;
pub use validate::{LONG_TEXT_LIMIT, TEXT_LIMIT};
