//! A field's type, with the limits that belong to it.

use jiff::civil::{Date, Time};
use rust_decimal::Decimal;

/// The most characters in a `text` answer whose field sets no `max_length`.
pub const TEXT_LIMIT: usize = 1_000;
/// The same for `long_text`.
pub const LONG_TEXT_LIMIT: usize = 8_000;

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Text(TextRules),
    LongText(TextRules),
    Integer(Quantity),
    Number(Quantity),
    Money {
        currency: iso_currency::Currency,
        bounds: Bounds<Decimal>,
        /// Whether a sum in another currency is taken as it is.
        other_currencies: bool,
    },
    Boolean,
    Choice(Vec<ChoiceOption>),
    MultiChoice(Vec<ChoiceOption>),
    Ranking(Vec<ChoiceOption>),
    Date(Bounds<DateBound>),
    Time(Bounds<Time>),
    #[strum(serialize = "datetime")]
    DateTime(Bounds<DateBound>),
    Email,
    Phone,
    Url,
    Country,
    Iban,
    /// Never read from words, since only the platform knows its members.
    Person,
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

impl PartialEq for TextRules {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.pattern.as_ref().map(regex::Regex::as_str));
        self.length == other.length && own == others
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quantity {
    pub bounds: Bounds<Decimal>,
    pub unit: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChoiceOption {
    pub value: String,
    pub label: String,
    /// Other words that people use for the option.
    pub also: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileRules {
    /// Lower-case extensions without the dot; empty accepts any file.
    pub accept: Vec<String>,
    pub max_size: u64,
    pub max_files: usize,
}

impl Kind {
    /// The name that form files use.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// Empty for a type that has none.
    pub fn options(&self) -> &[ChoiceOption] {
        match self {
            Self::Choice(options) | Self::MultiChoice(options) | Self::Ranking(options) => options,
            _ => &[],
        }
    }

    /// The same type, with only the options that are on offer.
    pub fn offering(&self, is_offered: impl FnMut(&ChoiceOption) -> bool) -> Self {
        let mut kind = self.clone();
        if let Self::Choice(all) | Self::MultiChoice(all) | Self::Ranking(all) = &mut kind {
            all.retain(is_offered);
        }
        kind
    }
}

impl<T: PartialOrd + Copy> Bounds<T> {
    pub(super) fn allows(&self, value: T) -> bool {
        self.min.is_none_or(|min| value >= min) && self.max.is_none_or(|max| value <= max)
    }

    /// The allowed value nearest to this one.
    pub(super) fn nearest(&self, value: T) -> T {
        match (self.min, self.max) {
            (Some(min), _) if value < min => min,
            (_, Some(max)) if value > max => max,
            _ => value,
        }
    }

    /// The candidates that are allowed. If none is, all stay, so that validation can say why.
    pub(super) fn narrow(&self, mut candidates: Vec<T>) -> Vec<T> {
        if candidates.iter().any(|&value| self.allows(value)) {
            candidates.retain(|&value| self.allows(value));
        }
        candidates
    }
}

impl Bounds<DateBound> {
    pub(super) fn on(&self, today: Date) -> Bounds<Date> {
        let fix = |bound| match bound {
            DateBound::On(date) => date,
            DateBound::Today => today,
        };
        Bounds {
            min: self.min.map(fix),
            max: self.max.map(fix),
        }
    }
}
