//! A field's type, and the keys that belong to it.

use std::cmp::Ordering;

use iso_currency::{Country, Currency};
use jiff::civil::Time;
use regex::{Regex, RegexBuilder};
use rust_decimal::{Decimal, prelude::ToPrimitive};

use super::{mapping::Mapping, options, pattern::why_unmatchable};
use crate::{
    form::{limits, mistake::Report, yaml::Node},
    value::{Bounds, DateBound, FileRules, Kind, Locale, Quantity, TextRules},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Text,
    LongText,
    Integer,
    Number,
    Money,
    Boolean,
    Choice,
    MultiChoice,
    Date,
    Time,
    Email,
    Phone,
    Url,
    Country,
    Iban,
    Consent,
    File,
    Computed,
}

impl Type {
    pub const NAMES: &[(&str, Self)] = &[
        ("text", Self::Text),
        ("long_text", Self::LongText),
        ("integer", Self::Integer),
        ("number", Self::Number),
        ("money", Self::Money),
        ("boolean", Self::Boolean),
        ("choice", Self::Choice),
        ("multi_choice", Self::MultiChoice),
        ("date", Self::Date),
        ("time", Self::Time),
        ("email", Self::Email),
        ("phone", Self::Phone),
        ("url", Self::Url),
        ("country", Self::Country),
        ("iban", Self::Iban),
        ("consent", Self::Consent),
        ("file", Self::File),
        ("computed", Self::Computed),
    ];

    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Text | Self::LongText => &["min_length", "max_length", "pattern"],
            Self::Integer | Self::Number => &["min", "max", "unit"],
            Self::Money => &["currency", "other_currencies", "min", "max"],
            Self::Choice | Self::MultiChoice => &["options"],
            Self::Date | Self::Time => &["min", "max"],
            Self::Email => &["resembles"],
            Self::File => &["accept", "max_size", "max_files"],
            Self::Computed => &["value"],
            Self::Boolean
            | Self::Phone
            | Self::Url
            | Self::Country
            | Self::Iban
            | Self::Consent => &[],
        }
    }

    pub(super) fn read(node: &Node, report: &mut Report) -> Option<Self> {
        let (word, meant) = match node.scalar() {
            Some(word @ ("string" | "str")) => (word, "text"),
            Some(word @ ("textarea" | "paragraph")) => (word, "long_text"),
            Some(word @ ("float" | "decimal")) => (word, "number"),
            Some(word @ ("select" | "enum" | "radio" | "dropdown")) => (word, "choice"),
            _ => return node.keyword("type", Self::NAMES, report),
        };
        report.error(
            node.place,
            format!("unknown type `{word}`; did you mean `{meant}`?"),
        );
        None
    }
}

/// Reads the types of one form's fields.
pub struct Kinds {
    local_currency: Option<Currency>,
    large_patterns: usize,
}

impl Kinds {
    pub fn new(locale: &Locale) -> Self {
        let tag = locale.to_string();
        let country = tag
            .rsplit('-')
            .next()
            .and_then(|c| c.parse::<Country>().ok());
        let currencies = country.map(Currency::from_country).unwrap_or_default();
        let ordinary: Vec<Currency> = currencies
            .into_iter()
            .filter(|c| c.flags().is_empty())
            .collect();
        Self {
            local_currency: <[Currency; 1]>::try_from(ordinary).ok().map(|[only]| only),
            large_patterns: 0,
        }
    }

    pub fn read(&mut self, declared: Type, keys: &Mapping, report: &mut Report) -> Kind {
        match declared {
            Type::Text => Kind::Text(self.text_rules(keys, report)),
            Type::LongText => Kind::LongText(self.text_rules(keys, report)),
            Type::Integer => Kind::Integer(whole_quantity(keys, report)),
            Type::Number => Kind::Number(quantity(keys, report)),
            Type::Money => self.money(keys, report),
            Type::Boolean => Kind::Boolean,
            Type::Choice => Kind::Choice(options::read(keys, report)),
            Type::MultiChoice => Kind::MultiChoice(options::read(keys, report)),
            Type::Date => Kind::Date(date_bounds(keys, report)),
            Type::Time => Kind::Time(bounds(keys, ["min", "max"], time, report)),
            Type::Email => Kind::Email,
            Type::Phone => Kind::Phone,
            Type::Url => Kind::Url,
            Type::Country => Kind::Country,
            Type::Iban => Kind::Iban,
            Type::Consent => Kind::Consent,
            Type::File => Kind::File(file_rules(keys, report)),
            Type::Computed => Kind::Computed,
        }
    }

    fn money(&self, keys: &Mapping, report: &mut Report) -> Kind {
        let bounds = bounds(keys, ["min", "max"], Node::number, report);
        let other_currencies = keys.flag("other_currencies", report);
        let other_currencies = other_currencies.unwrap_or(bounds == Bounds::default());
        let mut limits = bounds.min.iter().chain(&bounds.max);
        if let Some(node) = keys.get("other_currencies")
            && other_currencies
            && limits.any(|limit| !limit.is_zero())
        {
            let message = "sums are never converted, so with `other_currencies` a `min` or `max` \
                           can only be 0; use a rule for any other limit";
            report.advise(node.place, message);
        }
        Kind::Money {
            currency: self.currency(keys, report).unwrap_or(Currency::USD),
            bounds,
            other_currencies,
        }
    }

    fn currency(&self, keys: &Mapping, report: &mut Report) -> Option<Currency> {
        if keys.get("currency").is_none() && self.local_currency.is_some() {
            return self.local_currency;
        }
        let parse = |code: &str| Currency::from_code(&code.to_uppercase());
        let node = keys.require("currency", report)?;
        node.parsed("a currency code such as USD or EUR", parse, report)
    }

    fn text_rules(&mut self, keys: &Mapping, report: &mut Report) -> TextRules {
        let length = bounds(keys, ["min_length", "max_length"], Node::count, report);
        if let (Some(0), Some(node)) = (length.max, keys.get("max_length")) {
            report.advise(node.place, "no answer fits in a `max_length` of 0");
        }
        if let Some(node) = keys.get("min_length")
            && length.min > Some(limits::MIN_LENGTH)
        {
            let message = format!(
                "no answer can reach this `min_length`, since a message holds {} characters",
                limits::MIN_LENGTH
            );
            report.advise(node.place, message);
        }
        let pattern = keys.text("pattern", report).and_then(|pattern| {
            let compiled = self.pattern(&pattern.text);
            let compiled = compiled
                .map_err(|why| report.error(pattern.place, why))
                .ok()?;
            if let Some(why) = why_unmatchable(&pattern.text, &compiled, length) {
                report.advise(pattern.place, why);
            }
            Some(compiled)
        });
        TextRules { length, pattern }
    }

    fn pattern(&mut self, pattern: &str) -> Result<Regex, String> {
        let small = |p: &str| {
            RegexBuilder::new(p)
                .size_limit(limits::SMALL_PATTERN_BYTES)
                .build()
        };
        let anchored = format!("^(?:{pattern})$");
        // Alone first, or `a)|(b` would pass and escape its anchors.
        let compiled = match small(pattern).and_then(|_| small(&anchored)) {
            Err(regex::Error::CompiledTooBig(_))
                if self.large_patterns < limits::LARGE_PATTERNS =>
            {
                self.large_patterns += 1;
                Regex::new(&anchored)
            }
            compiled => compiled,
        };
        compiled.map_err(|error| match error {
            regex::Error::Syntax(detail) => {
                let cause = detail.lines().last().unwrap_or_default();
                format!(
                    "this pattern is not valid: {}",
                    cause.trim_start_matches("error: ")
                )
            }
            _ => {
                "this pattern is too large; write [a-z] or [0-9] in place of \\w or \\d".to_owned()
            }
        })
    }
}

fn bounds<T: Ord>(
    keys: &Mapping,
    names: [&str; 2],
    read: fn(&Node, &mut Report) -> Option<T>,
    report: &mut Report,
) -> Bounds<T> {
    let [min, max] = names.map(|key| read(keys.get(key)?, report));
    if let (Some(min), Some(max)) = (&min, &max) {
        check_order(keys, names, min.cmp(max), report);
    }
    Bounds { min, max }
}

fn check_order(keys: &Mapping, [min, max]: [&str; 2], order: Ordering, report: &mut Report) {
    if let (Ordering::Greater, Some(node)) = (order, keys.get(min)) {
        report.advise(
            node.place,
            format!("`{min}` is more than `{max}`, so no answer fits"),
        );
    }
}

fn quantity(keys: &Mapping, report: &mut Report) -> Quantity {
    Quantity {
        bounds: bounds(keys, ["min", "max"], Node::number, report),
        unit: keys.label("unit", report),
    }
}

fn whole_quantity(keys: &Mapping, report: &mut Report) -> Quantity {
    let quantity = quantity(keys, report);
    if let (Some(min), Some(max)) = (quantity.bounds.min, quantity.bounds.max)
        && min <= max
        && min.ceil() > max
    {
        report.advise(keys.place, "no whole number lies between `min` and `max`");
    }
    quantity
}

fn date_bounds(keys: &Mapping, report: &mut Report) -> Bounds<DateBound> {
    let parse = |words: &str| match words.to_lowercase().as_str() {
        "today" => Some(DateBound::Today),
        date => date.parse().ok().map(DateBound::On),
    };
    let expected = "a date such as 2027-01-31, or today";
    let [min, max] = ["min", "max"].map(|key| keys.get(key)?.parsed(expected, parse, report));
    if let (Some(DateBound::On(min)), Some(DateBound::On(max))) = (min, max) {
        check_order(keys, ["min", "max"], min.cmp(&max), report);
    }
    if let (Some(DateBound::On(max)), Some(node)) = (max, keys.get("max"))
        && max.year() < 1000
    {
        report.advise(node.place, "no answer fits, since a year starts at 1000");
    }
    Bounds { min, max }
}

fn time(node: &Node, report: &mut Report) -> Option<Time> {
    let parse = |time: &str| {
        format!("{time:0>5}")
            .parse()
            .ok()
            .filter(|_| time.contains(':'))
    };
    node.parsed("a time on the 24-hour clock, such as 14:30", parse, report)
}

fn file_rules(keys: &Mapping, report: &mut Report) -> FileRules {
    let extension = |word: &str| {
        let word = word.trim_start_matches(['*', '.']).to_lowercase();
        (!word.is_empty() && word.chars().all(char::is_alphanumeric)).then_some(word)
    };
    let nodes = keys.get("accept").map_or(&[][..], Node::one_or_many).iter();
    let accept = nodes.filter_map(|n| n.parsed("a file extension such as pdf", extension, report));
    let accept = accept.collect();
    let expected = format!(
        "a size such as 500 KB or 5 MB, up to {} MB",
        limits::FILE_BYTES >> 20
    );
    let max_size = keys
        .get("max_size")
        .and_then(|n| n.parsed(&expected, size, report));
    if let (Some(..limits::SMALLEST_FILE_BYTES), Some(node)) = (max_size, keys.get("max_size")) {
        let message = "hardly any file is under 1 KB; give the size its unit, as in 5 MB";
        report.advise(node.place, message);
    }
    let max_files = keys.get("max_files").and_then(|node| {
        let allowed = |count: &usize| (1..=limits::FILES).contains(count);
        let expected = format!("a number of files from 1 to {}", limits::FILES);
        node.parsed(
            &expected,
            |count| count.parse().ok().filter(allowed),
            report,
        )
    });
    FileRules {
        accept,
        max_size: max_size.unwrap_or(limits::DEFAULT_FILE_BYTES),
        max_files: max_files.unwrap_or(limits::DEFAULT_FILES),
    }
}

/// In multiples of 1,024, as Discord counts them.
fn size(words: &str) -> Option<u64> {
    let figure = words.trim_end_matches(char::is_alphabetic);
    let unit: u64 = match words[figure.len()..].to_lowercase().as_str() {
        "" | "b" | "bytes" => 1,
        "k" | "kb" | "kib" => 1 << 10,
        "m" | "mb" | "mib" => 1 << 20,
        _ => return None,
    };
    let bytes = figure
        .trim()
        .parse::<Decimal>()
        .ok()?
        .checked_mul(unit.into())?;
    bytes
        .to_u64()
        .filter(|bytes| (1..=limits::FILE_BYTES).contains(bytes))
}
