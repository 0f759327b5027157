//! Typed answers: read from words, validated and shown. No I/O and no clock.
//!
//! Each type has a small grammar, built from [`grammar`], with its words in the lexicon. The same
//! grammar reads a whole answer and finds a value inside a sentence.

mod answer;
mod choice;
mod contact;
mod example;
mod grammar;
mod json;
mod kind;
mod languages;
mod locale;
mod number;
mod pattern;
mod read;
mod reading;
mod region;
mod show;
#[cfg(test)]
mod tests;
mod time;
mod validate;

pub use answer::{FileRef, Money, PersonRef, Value};
pub use contact::email_typo::EmailTypo;
pub use grammar::search::overlaps;
pub use kind::{Bounds, ChoiceOption, DateBound, FileRules, Kind, Quantity, TextRules};
pub use kind::{LONG_TEXT_LIMIT, TEXT_LIMIT};
pub use locale::{Locale, LocaleError};
pub use reading::{Ambiguity, Context, Found, Reading, ValueRefusal};
