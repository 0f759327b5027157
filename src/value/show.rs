//! Values as people read them.

use jiff::civil::{Date, Time, time};
use rust_decimal::Decimal;

use super::role::Role;
use super::unit::Unit;
use super::{
    Bounds, Context, DateBound, Kind, Locale, Money, Value, calendar, country, iban, phone,
};
use crate::{plain, text::catalogue::fixed};

impl Kind {
    /// The value as people read it: "Mon 4 Jan 2027", an option's label. It reads back as itself,
    /// unless it is a measure with a conversion's long tail of digits, which is rounded.
    pub fn show(&self, value: &Value, locale: &Locale) -> String {
        match value {
            Value::Text(text) | Value::Email(text) | Value::Url(text) => text.clone(),
            Value::Integer(number) => self.with_unit(Decimal::from(*number), locale),
            Value::Number(number) if self.has_long_tail(number.normalize(), locale) => {
                plain!(
                    "value-rounded",
                    measure = self.with_unit(rounded(*number), locale)
                )
            }
            Value::Number(number) => self.with_unit(number.normalize(), locale),
            Value::Money(money) => {
                let amount = digits(money.amount, 4, locale);
                plain!(
                    "value-money",
                    amount = amount,
                    currency = money.currency.as_str()
                )
            }
            Value::Boolean(true) => fixed("value-yes").to_owned(),
            Value::Boolean(false) => fixed("value-no").to_owned(),
            Value::Choice(choice) => self.label(choice).to_owned(),
            Value::Choices(choices) => {
                let labels: Vec<_> = choices.iter().map(|choice| self.label(choice)).collect();
                labels.join(if labels.iter().any(|label| label.contains(',')) {
                    "; "
                } else {
                    ", "
                })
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
            Value::Time(time) => time.strftime("%H:%M").to_string(),
            Value::Phone(number) => phone::show(number),
            Value::Country(code) => country::name(code, locale).unwrap_or(code).to_owned(),
            Value::Iban(account) => iban::show(account),
            Value::Consent => fixed("value-consent").to_owned(),
            Value::File(_) | Value::Files(_) => {
                let names: Vec<_> = value
                    .files()
                    .iter()
                    .map(|file| file.name.as_str())
                    .collect();
                names.join(", ")
            }
        }
    }

    /// A converted measure, rounded for reading, beside what was typed: "9.98 kg (22 lb)".
    pub fn show_converted(&self, value: &Value, converted_from: &str, locale: &Locale) -> String {
        let shown = match value {
            Value::Number(number) => self.with_unit(rounded(*number), locale),
            other => self.show(other, locale),
        };
        plain!("value-converted", measure = shown, typed = converted_from)
    }

    /// A valid answer to show after a bad one, where the type has one.
    pub fn example(&self, context: Context<'_>) -> Option<String> {
        let soon = |bounds: &Bounds<DateBound>| {
            Some(
                bounds
                    .on(context.today)
                    .nearest(calendar::add_days(context.today, 14)?),
            )
        };
        let value = match self {
            Self::Integer(quantity) => {
                let nearest = quantity.bounds.nearest(12.into());
                let whole = if nearest > 12.into() {
                    nearest.ceil()
                } else {
                    nearest.floor()
                };
                Value::Integer(whole.try_into().ok()?)
            }
            Self::Number(quantity) => Value::Number(quantity.bounds.nearest(Decimal::new(125, 1))),
            Self::Money {
                currency, bounds, ..
            } => Value::Money(Money::new(bounds.nearest(250.into()), *currency)),
            Self::Boolean => Value::Boolean(true),
            Self::Choice(options) => Value::Choice(options.first()?.value.clone()),
            Self::MultiChoice(options) => {
                let roles = options.iter().zip(Role::of(options, context.lexicon()));
                let ordinary = roles.filter(|(_, role)| *role == Role::Ordinary);
                Value::Choices(ordinary.take(2).map(|(it, _)| it.value.clone()).collect())
            }
            Self::Ranking(options) => {
                Value::Ranking(options.iter().map(|it| it.value.clone()).collect())
            }
            Self::Date(bounds) => Value::Date(soon(bounds)?),
            Self::DateTime(bounds) => Value::DateTime(soon(bounds)?.at(14, 30, 0, 0)),
            Self::Time(bounds) => Value::Time(bounds.nearest(time(14, 30, 0, 0))),
            Self::Email => Value::Email("name@example.org".to_owned()),
            Self::Phone => return phone::example(context.locale),
            Self::Url => Value::Url("https://example.org/".to_owned()),
            Self::Country => Value::Country(context.locale.region().to_owned()),
            Self::Iban => Value::Iban("DE89370400440532013000".to_owned()),
            Self::Consent => Value::Consent,
            Self::Text(_) | Self::LongText(_) | Self::File(_) | Self::Computed => return None,
        };
        self.validate(&value, context).ok()?;
        Some(self.show(&value, context.locale))
    }

    fn label<'a>(&'a self, value: &'a str) -> &'a str {
        self.options()
            .iter()
            .find(|option| option.value == value)
            .map_or(value, |option| &option.label)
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
        number.scale() > 3
            && number.mantissa().abs() >= 1_000_000
            && self
                .unit()
                .is_some_and(|it| Unit::named(it, locale).is_some())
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

fn show_date(date: Date) -> String {
    let weekday = plain!(
        "value-weekday",
        weekday = date.weekday().to_monday_one_offset()
    );
    let month = plain!("value-month", month = date.month());
    let (day, year) = (date.day(), format!("{:04}", date.year()));
    plain!(
        "value-date",
        weekday = weekday,
        day = day,
        month = month,
        year = year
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
    let plain = number.abs().to_string();
    let (whole, decimals) = plain.split_once('.').unwrap_or((&plain, ""));
    let mut shown = String::from(if number < Decimal::ZERO { "-" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && whole.len() >= group_from && (whole.len() - index).is_multiple_of(3) {
            shown.push(if mark == '.' { ',' } else { '.' });
        }
        shown.push(digit);
    }
    if !decimals.is_empty() {
        shown.push(mark);
        shown += decimals;
    }
    shown
}
