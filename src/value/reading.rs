//! What comes of reading a person's words as a value.

use std::ops::Range;

use jiff::civil::Date;
use rust_decimal::Decimal;

use super::{Kind, Locale, Money, Value};

#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub locale: &'a Locale,
    pub today: Date,
}

/// Bounds, lengths and patterns play no part in a reading; see [`Kind::validate`].
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Sure {
        value: Value,
        /// What was given before a unit conversion, such as "22 lb".
        converted_from: Option<String>,
    },
    /// One to three candidates, the likeliest first, for the person to confirm.
    Unsure {
        candidates: Vec<Value>,
        why: Ambiguity,
    },
    Unreadable(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    SeveralReadings,
    /// The words are near an option or a name, but not near enough to store.
    NearMiss,
    /// The weekday contradicts the date. The first candidate is the date as typed.
    WrongWeekday,
}

/// A value inside a longer message.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// Byte offsets into the message, on character boundaries.
    pub span: Range<usize>,
    pub reading: Reading,
}

/// Why words or a value were refused. It never holds the person's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    /// Nothing like a value of this type.
    NotUnderstood,
    NotWhole,
    NoSuchDate,
    WrongUnit,
    /// The bound, as people read it.
    Below(String),
    Above(String),
    TooShort(usize),
    TooLong(usize),
    PatternMismatch,
    NotAnOption,
    FileType,
    FileTooLarge(u64),
}

impl Kind {
    /// The name that form files use.
    pub fn name(&self) -> &'static str {
        todo!()
    }

    /// Reads words that are the value and nothing else, bar punctuation. Text is only trimmed.
    pub fn read(&self, _words: &str, _context: Context<'_>) -> Reading {
        todo!()
    }

    /// Every value of this type inside a sentence, in order, longest match, never overlapping
    /// and never `Unreadable`. Text, consent, files and computed values are never found.
    pub fn find(&self, _message: &str, _context: Context<'_>) -> Vec<Found> {
        todo!()
    }

    /// Checks the value's type, shape and limits.
    pub fn validate(&self, _value: &Value, _context: Context<'_>) -> Result<(), Problem> {
        todo!()
    }

    /// Reads the shape of [`Value::to_json`], or a string that spells it ("1200.50 USD", "true"),
    /// whatever the locale.
    pub fn read_json(&self, _json: &serde_json::Value) -> Result<Value, Problem> {
        todo!()
    }

    /// The value as people read it: "Mon 4 Jan 2027", an option's label. It reads back as itself.
    pub fn show(&self, _value: &Value, _locale: &Locale) -> String {
        todo!()
    }

    /// A valid answer to show after a bad one, where the type has one.
    pub fn example(&self, _context: Context<'_>) -> Option<String> {
        todo!()
    }
}

impl Money {
    /// Rounded to the currency's minor unit.
    pub fn new(_amount: Decimal, _currency: iso_currency::Currency) -> Self {
        todo!()
    }
}

/// A likely slip in an email address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EmailSlip {
    /// `typed`, in the address, nearly matches `name`, a word of the person's name.
    Name {
        name: String,
        typed: String,
        fixed: String,
    },
    Domain {
        fixed: String,
    },
}

impl EmailSlip {
    pub fn spot(_address: &str, _full_name: Option<&str>) -> Option<Self> {
        todo!()
    }
}
