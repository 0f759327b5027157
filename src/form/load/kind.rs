//! The keys that belong to a field's type.

use iso_currency::{Country, Currency};
use jiff::civil::Time;
use rust_decimal::{Decimal, prelude::ToPrimitive};

use super::{
    keys::Type,
    lint::pattern::why_unmatchable,
    options,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{Rating, expression::Patterns, limits},
    value::{Bounds, DateBound, FileRules, Kind, Locale, Quantity, TextRules},
};

const MIN_MAX: [&str; 2] = ["min", "max"];

/// Reads the types of one form's fields.
pub struct KindReader<'a> {
    local_currency: Option<Currency>,
    patterns: &'a Patterns,
}

impl<'a> KindReader<'a> {
    pub fn new(locale: &Locale, patterns: &'a Patterns) -> Self {
        let tag = locale.to_string();
        let country = tag
            .rsplit('-')
            .next()
            .and_then(|it| it.parse::<Country>().ok());
        let mut currencies = country.map(Currency::from_country).unwrap_or_default();
        currencies.retain(|it| it.flags().is_empty());
        Self {
            local_currency: currencies.pop().filter(|_| currencies.is_empty()),
            patterns,
        }
    }

    pub fn read(&self, declared: Type, keys: &YamlMap<'_>) -> Kind {
        match declared {
            Type::Text => Kind::Text(self.text_rules(keys)),
            Type::LongText => Kind::LongText(self.text_rules(keys)),
            Type::Integer => Kind::Integer(whole_quantity(keys)),
            Type::Number => Kind::Number(quantity(keys)),
            Type::Money => self.money(keys),
            Type::Boolean => Kind::Boolean,
            Type::Choice => Kind::Choice(options::read(keys)),
            Type::MultiChoice => Kind::MultiChoice(options::read(keys)),
            Type::Ranking => Kind::Ranking(options::read(keys)),
            Type::Rating => {
                let Rating { min, max, .. } = rating(keys);
                let (min, max) = (Some(min.into()), Some(max.into()));
                let bounds = Bounds { min, max };
                Kind::Integer(Quantity { bounds, unit: None })
            }
            Type::Datetime => Kind::DateTime(date_bounds(keys)),
            Type::Date => Kind::Date(date_bounds(keys)),
            Type::Time => Kind::Time(bounds(keys, MIN_MAX, time)),
            Type::Email => Kind::Email,
            Type::Phone => Kind::Phone,
            Type::Url => Kind::Url,
            Type::Country => Kind::Country,
            Type::Person => Kind::Person,
            Type::Iban => Kind::Iban,
            Type::Consent => Kind::Consent,
            Type::File => Kind::File(file_rules(keys)),
            Type::Computed | Type::Note => Kind::Computed,
        }
    }

    fn money(&self, keys: &YamlMap<'_>) -> Kind {
        let bounds = bounds(keys, MIN_MAX, YamlValue::number);
        let other_currencies = keys.flag("other_currencies");
        let mut limits = bounds.min.iter().chain(&bounds.max);
        if other_currencies == Some(true) && limits.any(|limit| !limit.is_zero()) {
            let message = "sums are never converted, so with `other_currencies` a `min` or `max` \
                           can only be 0; use a rule for any other limit";
            keys.lint("other_currencies", message);
        }
        if self.local_currency.is_none() {
            keys.require("currency");
        }
        let parse = |code: &str| Currency::from_code(&code.to_uppercase());
        let currency = keys.parse("currency", "a currency code such as USD or EUR", parse);
        Kind::Money {
            currency: currency.or(self.local_currency).unwrap_or(Currency::USD),
            bounds,
            other_currencies: other_currencies.unwrap_or(bounds == Bounds::default()),
        }
    }

    fn text_rules(&self, keys: &YamlMap<'_>) -> TextRules {
        let length = bounds(keys, ["min_length", "max_length"], YamlValue::count);
        if length.max == Some(0) {
            keys.lint("max_length", "no answer fits in a `max_length` of 0");
        }
        if length.min > Some(limits::MIN_LENGTH) {
            let why = format!("a message holds {} characters", limits::MIN_LENGTH);
            let message = format!("no answer can reach this `min_length`, since {why}");
            keys.lint("min_length", message);
        }
        let pattern = keys.filled("pattern").and_then(|at| {
            let compiled = self
                .patterns
                .compile(at.text()?)
                .map_err(|why| at.error(why))
                .ok()?;
            if let Some(why) = why_unmatchable(at.text()?, &compiled, length) {
                at.lint(why);
            }
            Some(compiled)
        });
        TextRules { length, pattern }
    }
}

fn bounds<'a, T: Ord>(
    keys: &YamlMap<'a>,
    names: [&str; 2],
    read: fn(YamlValue<'a>) -> Option<T>,
) -> Bounds<T> {
    let [min, max] = names.map(|key| read(keys.get(key)?));
    if max.is_some() && min > max {
        refuse_order(keys, names);
    }
    Bounds { min, max }
}

fn refuse_order(keys: &YamlMap<'_>, [min, max]: [&str; 2]) {
    let message = format!("`{min}` is more than `{max}`, so no answer fits");
    keys.lint(min, message);
}

fn quantity(keys: &YamlMap<'_>) -> Quantity {
    Quantity {
        bounds: bounds(keys, MIN_MAX, YamlValue::number),
        unit: keys
            .get("unit")
            .and_then(|it| it.translated_if_a_map().label()),
    }
}

fn whole_quantity(keys: &YamlMap<'_>) -> Quantity {
    let quantity = quantity(keys);
    let bounds = quantity.bounds.min.zip(quantity.bounds.max);
    if bounds.is_some_and(|(min, max)| min <= max && min.ceil() > max) {
        (keys.whole).lint("no whole number lies between `min` and `max`");
    }
    quantity
}

pub fn rating(keys: &YamlMap<'_>) -> Rating {
    let whole = |key| keys.parse(key, "a whole number", |it| it.parse::<i16>().ok());
    let (min, max) = (
        whole("min").map_or(1, i64::from),
        whole("max").map_or(5, i64::from),
    );
    if !(1..limits::RATING_VALUES).contains(&(max - min)) {
        keys.whole.error(format!(
            "a rating has 2 to {} values from `min` ({min}) up to `max` ({max}); use the type \
             `integer` for more",
            limits::RATING_VALUES
        ));
    }
    Rating {
        min,
        max,
        min_label: keys.label("min_label"),
        max_label: keys.label("max_label"),
    }
}

fn date_bounds(keys: &YamlMap<'_>) -> Bounds<DateBound> {
    let parse = |words: &str| match words.to_lowercase().as_str() {
        "today" => Some(DateBound::Today),
        date => date.parse().ok().map(DateBound::On),
    };
    let [min, max] =
        MIN_MAX.map(|key| keys.parse(key, "a date such as 2027-01-31, or today", parse));
    if matches!((min, max), (Some(DateBound::On(min)), Some(DateBound::On(max))) if min > max) {
        refuse_order(keys, MIN_MAX);
    }
    if matches!(max, Some(DateBound::On(max)) if max.year() < 1000) {
        keys.lint("max", "no answer fits, since a year starts at 1000");
    }
    Bounds { min, max }
}

fn time(value: YamlValue<'_>) -> Option<Time> {
    value.parse("a time on the 24-hour clock, such as 14:30", |time| {
        (time.contains(':')).then(|| format!("{time:0>5}").parse().ok())?
    })
}

fn file_rules(keys: &YamlMap<'_>) -> FileRules {
    let extension = |word: &str| {
        let word = word.trim_start_matches(['*', '.']).to_lowercase();
        (!word.is_empty() && word.chars().all(char::is_alphanumeric)).then_some(word)
    };
    let accept = keys.one_or_many("accept").into_iter();
    let accept = accept.filter_map(|it| it.parse("a file extension such as pdf", extension));
    let megabytes = limits::FILE_BYTES >> 20;
    let expected = format!("a size such as 500 KB or 5 MB, up to {megabytes} MB");
    let max_size = keys.parse("max_size", &expected, size);
    if let Some(..limits::SMALLEST_FILE_BYTES) = max_size {
        let message = "hardly any file is under 1 KB; give the size its unit, as in 5 MB";
        keys.lint("max_size", message);
    }
    let expected = format!("a number of files from 1 to {}", limits::FILES);
    let count = |it: &str| it.parse().ok().filter(|n| (1..=limits::FILES).contains(n));
    let max_files = keys.parse("max_files", &expected, count);
    FileRules {
        accept: accept.collect(),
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
    let figure: Decimal = figure.trim().parse().ok()?;
    let bytes = figure.checked_mul(unit.into())?.to_u64();
    bytes.filter(|bytes| (1..=limits::FILE_BYTES).contains(bytes))
}
