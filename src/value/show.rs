//! Values as people read them.

use jiff::civil::{Date, Time};
use rust_decimal::Decimal;

use super::contact::{country, iban, phone};
use super::{Kind, Locale, Money, Value, number::unit::Unit};
use crate::{
    plain,
    text::{Lexicon, catalogue::fixed},
};

impl Kind {
    /// The value as people read it: "Mon 4 Jan 2027", an option's label. It reads back as itself,
    /// unless it is a measure with a conversion's long tail of digits, which is rounded.
    pub fn show(&self, value: &Value, locale: &Locale) -> String {
        locale.spoken().speak(|| self.in_words(value, locale))
    }

    fn in_words(&self, value: &Value, locale: &Locale) -> String {
        match value {
            Value::Text(text) | Value::Email(text) | Value::Url(text) => text.clone(),
            Value::Integer(number) => self.with_unit(Decimal::from(*number), locale),
            Value::Number(number) if self.has_long_tail(number.normalize(), locale) => {
                let measure = self.with_unit(rounded(*number), locale);
                plain!("value-rounded", measure = measure)
            }
            Value::Number(number) => self.with_unit(number.normalize(), locale),
            Value::Money(Money { amount, currency }) => {
                let amount = digits(*amount, 4, locale);
                plain!("value-money", amount = amount, currency = currency)
            }
            Value::Boolean(true) => fixed("value-yes").to_owned(),
            Value::Boolean(false) => fixed("value-no").to_owned(),
            Value::Choice(choice) => self.label(choice).to_owned(),
            Value::Choices(choices) => {
                let labels: Vec<_> = choices.iter().map(|choice| self.label(choice)).collect();
                list(&labels, locale)
            }
            Value::Ranking(ranked) => {
                let place =
                    |(at, value): (usize, &String)| format!("{}. {}", at + 1, self.label(value));
                let places: Vec<_> = ranked.iter().enumerate().map(place).collect();
                places.join(", ")
            }
            Value::DateTime(at) => plain!(
                "value-datetime",
                date = show_date(at.date()),
                time = self.show(&Value::Time(at.time()), locale)
            ),
            Value::Date(date) => show_date(*date),
            Value::Time(time) if locale.uses_am_pm() => show_twelve_hours(*time),
            Value::Time(time) => plain!(
                "value-time",
                hour = time.strftime("%H").to_string(),
                minute = time.strftime("%M").to_string()
            ),
            Value::Phone(number) => phone::show(number),
            Value::Country(code) => country::name(code, locale).unwrap_or(code).to_owned(),
            Value::Person(person) if person.name.is_empty() => person.id.clone(),
            Value::Person(person) => person.name.clone(),
            Value::Iban(account) => iban::show(account),
            Value::Consent => fixed("value-consent").to_owned(),
            Value::File(_) | Value::Files(_) => {
                let names = value.files().iter().map(|file| file.name.as_str());
                names.collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// A converted measure, rounded for reading, beside what was typed: "9.98 kg (22 lb)".
    pub fn show_converted(&self, value: &Value, converted_from: &str, locale: &Locale) -> String {
        let shown = match value {
            Value::Number(number) => self.show(&Value::Number(rounded(*number)), locale),
            other => self.show(other, locale),
        };
        locale
            .spoken()
            .speak(|| plain!("value-converted", measure = shown, typed = converted_from))
    }

    fn label<'a>(&'a self, value: &'a str) -> &'a str {
        let option = self.options().iter().find(|it| it.value == value);
        option.map_or(value, |it| &it.label)
    }

    fn unit(&self) -> Option<&str> {
        match self {
            Self::Integer(quantity) | Self::Number(quantity) => quantity.unit.as_deref(),
            _ => None,
        }
    }

    fn with_unit(&self, number: Decimal, locale: &Locale) -> String {
        // Four digits may be a year, which takes no separator.
        let shown = digits(number, 5, locale);
        match self.unit() {
            Some(unit) => plain!("value-measure", number = shown, unit = unit),
            None => shown,
        }
    }

    /// More digits than people type, in a unit that others are converted into.
    fn has_long_tail(&self, number: Decimal, locale: &Locale) -> bool {
        let converts = |unit| Unit::named(unit, locale).is_some();
        number.scale() > 3
            && number.mantissa().abs() >= 1_000_000
            && self.unit().is_some_and(converts)
    }
}

/// To three significant digits, or to one decimal place if that keeps more.
fn rounded(number: Decimal) -> Decimal {
    match number.abs() >= Decimal::TEN {
        true => number.round_dp(1),
        false => number.round_sf(3).unwrap_or(number),
    }
    .normalize()
}

fn list(labels: &[&str], locale: &Locale) -> String {
    match labels {
        _ if labels.iter().any(|label| label.contains(',')) => labels.join("; "),
        [] | [_] => labels.concat(),
        [first @ .., last] => {
            first.join(", ") + Lexicon::of(locale.spoken()).before_last_item(last) + last
        }
    }
}

fn show_date(date: Date) -> String {
    plain!(
        "value-date",
        weekday = date.weekday().to_monday_one_offset(),
        day = date.day(),
        month = date.month(),
        year = format!("{:04}", date.year())
    )
}

fn show_twelve_hours(time: Time) -> String {
    let clock = time.strftime("%-I:%M").to_string();
    match time.hour() < 12 {
        true => plain!("value-time-am", time = clock),
        false => plain!("value-time-pm", time = clock),
    }
}

/// Thousands are grouped once the whole part has `group_from` digits.
fn digits(number: Decimal, group_from: usize, locale: &Locale) -> String {
    let mark = locale.decimal_mark();
    let separator = match mark {
        _ if Lexicon::of(locale.spoken()).number.groups_with_spaces => '\u{202f}',
        '.' => ',',
        _ => '.',
    };
    let plain = number.abs().to_string();
    let (whole, decimals) = plain.split_once('.').unwrap_or((&plain, ""));
    let mut shown = String::from(if number < Decimal::ZERO { "-" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && whole.len() >= group_from && (whole.len() - index).is_multiple_of(3) {
            shown.push(separator);
        }
        shown.push(digit);
    }
    if !decimals.is_empty() {
        shown.push(mark);
        shown += decimals;
    }
    shown
}
