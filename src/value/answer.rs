//! The value of an answer. Its serde shape is a storage format: add to it, never change it.

use jiff::civil::{Date, DateTime, Time};
use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Text(String),
    Integer(i64),
    Number(Decimal),
    Money(Money),
    Boolean(bool),
    /// The option's `value`, not its label.
    Choice(String),
    Choices(Vec<String>),
    /// Every option's `value`, the best first.
    Ranking(Vec<String>),
    Date(Date),
    Time(Time),
    /// On the person's own clock, to the minute.
    #[serde(rename = "datetime")]
    DateTime(DateTime),
    Email(String),
    /// E.164.
    Phone(String),
    Url(String),
    /// ISO 3166 alpha-2.
    Country(String),
    Iban(String),
    Person(PersonRef),
    Consent,
    File(FileRef),
    /// Two or more. A single file is always a `File`.
    Files(Vec<FileRef>),
}

impl Value {
    /// Empty for any other type.
    pub fn files(&self) -> &[FileRef] {
        match self {
            Self::File(file) => std::slice::from_ref(file),
            Self::Files(files) => files,
            _ => &[],
        }
    }

    pub fn from_files(mut files: Vec<FileRef>) -> Option<Self> {
        match files.len() {
            0 | 1 => files.pop().map(Self::File),
            _ => Some(Self::Files(files)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Money {
    pub amount: Decimal,
    /// ISO 4217.
    pub currency: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileRef {
    pub name: String,
    pub size: u64,
    pub sha256: String,
}

/// A member of a chat platform.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonRef {
    pub platform: String,
    pub id: String,
    pub name: String,
}

impl Money {
    /// Rounded to the currency's minor unit.
    pub fn new(amount: Decimal, currency: iso_currency::Currency) -> Self {
        let places = currency.exponent().map_or(2, u32::from);
        let mut amount = amount
            .round_dp_with_strategy(places, RoundingStrategy::MidpointAwayFromZero)
            .normalize();
        amount.rescale(places);
        Self {
            amount,
            currency: currency.code().to_owned(),
        }
    }
}
