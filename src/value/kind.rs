//! A field's type, with the limits that belong to it.

use jiff::civil::{Date, Time};
use rust_decimal::Decimal;

#[derive(Clone, Debug)]
pub enum Kind {
    Text(TextRules),
    LongText(TextRules),
    Integer(Quantity),
    Number(Quantity),
    Money {
        currency: iso_currency::Currency,
        bounds: Bounds<Decimal>,
    },
    Boolean,
    Choice(Vec<ChoiceOption>),
    MultiChoice(Vec<ChoiceOption>),
    Date(Bounds<DateBound>),
    Time(Bounds<Time>),
    Email,
    Phone,
    Url,
    Country,
    Iban,
    Consent,
    File(FileRules),
    Computed,
}

/// Inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds<T> {
    pub min: Option<T>,
    pub max: Option<T>,
}

impl<T> Default for Bounds<T> {
    fn default() -> Self {
        Self {
            min: None,
            max: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateBound {
    On(Date),
    Today,
}

#[derive(Clone, Debug, Default)]
pub struct TextRules {
    pub length: Bounds<usize>,
    /// Anchored when the form is loaded, so that it must match the whole answer.
    pub pattern: Option<regex::Regex>,
}

#[derive(Clone, Debug, Default)]
pub struct Quantity {
    pub bounds: Bounds<Decimal>,
    pub unit: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChoiceOption {
    pub value: String,
    pub label: String,
}

#[derive(Clone, Debug)]
pub struct FileRules {
    /// Lower-case extensions without the dot; empty accepts any file.
    pub accept: Vec<String>,
    pub max_size: u64,
}
