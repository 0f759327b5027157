//! What comes of reading a person's words as a value.

use std::ops::Range;

use jiff::civil::Date;

use super::{Locale, Value};
use crate::text::Lexicon;

#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub locale: &'a Locale,
    pub today: Date,
}

impl Context<'_> {
    /// That of the person's language.
    pub fn lexicon(&self) -> &'static Lexicon {
        Lexicon::of(self.locale.spoken())
    }
}

/// Bounds may settle which date or time is meant, but a reading is never refused for its bounds,
/// length or pattern; see [`super::Kind::validate`].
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
    Unreadable(ValueRefusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    SeveralReadings,
    /// The words are near an option or a name, or hedged ("after 5 pm"): too loose to store.
    NearMiss,
    /// The weekday contradicts the date. The first candidate is the date as typed.
    WrongWeekday,
    /// The value leaves out something that was typed, such as a phone's extension.
    Partial,
    /// "A week later": counted from today, though another date may be meant.
    FromAnotherDate,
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
pub enum ValueRefusal {
    Empty,
    /// Nothing like a value of this type.
    NotUnderstood,
    NotWhole,
    NoSuchDate,
    /// Only the time was given, where a date and a time are needed.
    MissingDate,
    MissingTime,
    WrongUnit,
    /// The bound, as people read it.
    Below(String),
    Above(String),
    TooShort(usize),
    TooLong(usize),
    PatternMismatch,
    NotAnOption,
    /// An option is left out of a ranking, or is in it twice.
    IncompleteRanking,
    FileType,
    FileTooLarge(u64),
    TooManyFiles(usize),
    /// The label of an option such as "None of these", chosen beside another.
    Exclusive(String),
    /// The code of the currency that the field takes.
    OtherCurrency(String),
}

const MAX_CANDIDATES: usize = 3;

impl Reading {
    pub(super) const NOT_UNDERSTOOD: Self = Self::Unreadable(ValueRefusal::NotUnderstood);

    pub fn sure(value: Value) -> Self {
        Self::Sure {
            value,
            converted_from: None,
        }
    }

    /// Offers the first few distinct values.
    pub(super) fn unsure(values: impl IntoIterator<Item = Value>, why: Ambiguity) -> Self {
        let mut candidates = Vec::new();
        for value in values {
            if candidates.len() < MAX_CANDIDATES && !candidates.contains(&value) {
                candidates.push(value);
            }
        }
        match candidates.is_empty() {
            true => Self::NOT_UNDERSTOOD,
            false => Self::Unsure { candidates, why },
        }
    }

    /// Sure if the values are all the same, and otherwise a choice between them.
    pub(super) fn one_of(values: impl IntoIterator<Item = Value>) -> Self {
        match Self::unsure(values, Ambiguity::SeveralReadings) {
            Self::Unsure { mut candidates, .. } if candidates.len() == 1 => {
                Self::sure(candidates.remove(0))
            }
            other => other,
        }
    }

    /// A choice between all the values of these readings.
    pub fn either<'r>(readings: impl IntoIterator<Item = &'r Self>) -> Self {
        let values = readings.into_iter().flat_map(Self::values).cloned();
        Self::unsure(values, Ambiguity::SeveralReadings)
    }

    pub fn is_sure(&self) -> bool {
        matches!(self, Self::Sure { .. })
    }

    pub fn is_unsure(&self, reason: Ambiguity) -> bool {
        matches!(self, Self::Unsure { why, .. } if *why == reason)
    }

    /// The same reading, to be confirmed rather than stored.
    pub fn doubted(self) -> Self {
        self.offered(Ambiguity::NearMiss)
    }

    pub(super) fn doubted_if(self, doubt: bool) -> Self {
        if doubt { self.doubted() } else { self }
    }

    /// A reading that is already unsure keeps its own reason.
    pub(super) fn offered(self, why: Ambiguity) -> Self {
        match self {
            Self::Sure { value, .. } => Self::unsure([value], why),
            other => other,
        }
    }

    pub fn values(&self) -> &[Value] {
        match self {
            Self::Sure { value, .. } => std::slice::from_ref(value),
            Self::Unsure { candidates, .. } => candidates,
            Self::Unreadable(_) => &[],
        }
    }
}
