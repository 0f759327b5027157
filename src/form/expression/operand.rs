//! The values that expressions work with.

use iso_currency::Currency;
use jiff::{
    Span,
    civil::{Date, DateTime, Time},
};
use rust_decimal::{Decimal, prelude::ToPrimitive};

use super::{Evaluated, EvaluationError};
use crate::{
    form::{Form, mistake::quoted},
    value::{ChoiceOption, Kind, Locale, Money, Value},
};

/// Enough for any real figure, and few enough that a third times three is one again.
const RESULT_PLACES: u32 = 10;

#[derive(Clone, Debug)]
pub enum Operand {
    /// A hidden or skipped answer, or `none`.
    Absent,
    /// What comes of calculating with an absent answer. It is not true, and breaks no rule.
    Unknown,
    Bool(bool),
    Number(Decimal),
    Money(MoneyOperand),
    Text(String),
    Date(Date),
    Time(Time),
    DateTime(DateTime),
    Period(Span),
    List(Vec<Operand>),
    Record(Vec<(String, Operand)>),
}

#[derive(Clone, Copy, Debug)]
pub struct MoneyOperand {
    pub figure: Decimal,
    pub currency: Currency,
    /// The field's own currency, which is what a bare number beside it means.
    pub expected: Currency,
}

impl Operand {
    pub fn of(value: &Value, kind: &Kind) -> Self {
        match value {
            Value::Text(text)
            | Value::Choice(text)
            | Value::Email(text)
            | Value::Phone(text)
            | Value::Url(text)
            | Value::Country(text)
            | Value::Iban(text) => Self::Text(text.clone()),
            Value::Person(person) => Self::Text(person.name.clone()),
            Value::Integer(whole) => Self::Number((*whole).into()),
            Value::Number(number) => Self::Number(*number),
            Value::Money(money) => match Currency::from_code(&money.currency) {
                Some(currency) => Self::Money(MoneyOperand {
                    figure: money.amount,
                    currency,
                    expected: match kind {
                        Kind::Money { currency, .. } => *currency,
                        _ => currency,
                    },
                }),
                None => Self::Unknown,
            },
            Value::Boolean(truth) => Self::Bool(*truth),
            Value::Consent => Self::Bool(true),
            Value::DateTime(at) => Self::DateTime(*at),
            Value::Choices(options) | Value::Ranking(options) => {
                Self::List(options.iter().cloned().map(Self::Text).collect())
            }
            Value::Date(date) => Self::Date(*date),
            Value::Time(time) => Self::Time(*time),
            Value::File(file) => Self::files(&file.name, file.size, 1),
            Value::Files(files) => {
                let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
                let size = files.iter().map(|file| file.size).sum();
                Self::files(&names.join(", "), size, files.len())
            }
        }
    }

    /// Something of the field's type, to try an expression on before anyone has answered.
    pub fn sample(kind: &Kind) -> Self {
        let text = |text: &str| Self::Text(text.to_owned());
        let option = |options: &[ChoiceOption]| {
            let mut values = options.iter().map(|option| option.value.as_str());
            text(values.find(|v| v.parse::<Decimal>().is_ok()).unwrap_or(""))
        };
        match kind {
            Kind::Integer(_) | Kind::Number(_) => Self::Number(Decimal::ONE),
            Kind::Money { currency, .. } => Self::Money(MoneyOperand {
                figure: Decimal::ONE,
                currency: *currency,
                expected: *currency,
            }),
            Kind::Boolean | Kind::Consent => Self::Bool(true),
            Kind::Choice(options) => option(options),
            Kind::MultiChoice(options) | Kind::Ranking(options) => {
                Self::List(vec![option(options)])
            }
            Kind::Date(_) => Self::Date(Date::constant(2000, 1, 1)),
            Kind::Time(_) => Self::Time(Time::MIN),
            Kind::DateTime(_) => Self::DateTime(Date::constant(2000, 1, 1).into()),
            Kind::File(_) => Self::files("", 1, 1),
            Kind::Computed => Self::Unknown,
            _ => text(""),
        }
    }

    /// An entry of a repeating group, with the fields that are its `columns`.
    pub fn entry(form: &Form, columns: &[usize], read: impl Fn(usize) -> Evaluated) -> Evaluated {
        let named = |&it: &usize| Ok((form.field_at(it).name.clone(), read(it)?));
        columns
            .iter()
            .map(named)
            .collect::<Result<_, _>>()
            .map(Self::Record)
    }

    /// One file or several have the same parts, so that an expression works for both.
    fn files(name: &str, size: u64, count: usize) -> Self {
        Self::Record(vec![
            ("name".to_owned(), Self::Text(name.to_owned())),
            ("size".to_owned(), Self::Number(size.into())),
            ("count".to_owned(), Self::Number(count.into())),
        ])
    }

    /// As a computed field's result. With a `currency`, a bare number is an amount of it.
    pub fn into_value(self, currency: Option<Currency>) -> Result<Option<Value>, EvaluationError> {
        Ok(Some(match self {
            Self::Absent | Self::Unknown => return Ok(None),
            Self::Bool(truth) => Value::Boolean(truth),
            Self::Number(number) => {
                let rounded = number.round_dp(RESULT_PLACES).normalize();
                match (currency, rounded.to_i64()) {
                    (Some(currency), _) => Value::Money(Money::new(number, currency)),
                    (None, Some(whole)) if rounded.is_integer() => Value::Integer(whole),
                    (None, _) => Value::Number(rounded),
                }
            }
            Self::Money(amount) => Value::Money(Money::new(amount.figure, amount.currency)),
            Self::Text(text) if text.trim().is_empty() => return Ok(None),
            Self::Text(text) => Value::Text(text),
            Self::Date(date) => Value::Date(date),
            Self::Time(time) => Value::Time(time),
            Self::DateTime(at) => Value::DateTime(at),
            Self::List(items) => {
                let present = items.into_iter().filter(Self::is_present);
                let texts = present.map(|item| match item {
                    Self::Text(text) => Ok(text),
                    other => Err(other.type_error("a list that is a result holds text")),
                });
                Value::Choices(texts.collect::<Result<_, _>>()?)
            }
            other => {
                return Err(other.type_error("a result is text, a number, money, a date or a time"));
            }
        }))
    }

    /// As exports give it. `None` for nothing.
    pub fn into_json(self) -> Option<serde_json::Value> {
        match self {
            Self::List(items) => Some(items.into_iter().filter_map(Self::into_json).collect()),
            Self::Record(named) => {
                let filled = named
                    .into_iter()
                    .filter_map(|(key, it)| Some((key, it.into_json()?)));
                Some(filled.collect())
            }
            other => Some(other.into_value(None).ok()??.to_json()),
        }
    }

    /// As people read it.
    pub fn show(&self, locale: &Locale) -> String {
        match self {
            Self::Text(text) => text.clone(),
            // Without separators, since it may be a year or a code.
            Self::Number(number) if number.is_integer() => number.normalize().to_string(),
            Self::Period(span) => format!("{span:#}"),
            Self::List(items) => {
                let present = items.iter().filter(|item| item.is_present());
                let shown: Vec<String> = present.map(|item| item.show(locale)).collect();
                shown.join(", ")
            }
            Self::Record(named) => named.first().map_or(String::new(), |(_, v)| v.show(locale)),
            other => match other.clone().into_value(None) {
                Ok(Some(value)) => Kind::Computed.show(&value, locale),
                _ => String::new(),
            },
        }
    }

    pub fn is_present(&self) -> bool {
        !matches!(self, Self::Absent | Self::Unknown)
    }

    pub fn is_true(&self) -> bool {
        match self {
            Self::Absent | Self::Unknown => false,
            Self::Bool(truth) => *truth,
            Self::Number(figure) | Self::Money(MoneyOperand { figure, .. }) => !figure.is_zero(),
            Self::Text(text) => !text.is_empty(),
            Self::List(items) => !items.is_empty(),
            Self::Date(_)
            | Self::Time(_)
            | Self::DateTime(_)
            | Self::Period(_)
            | Self::Record(_) => true,
        }
    }

    /// What it costs, in fuel, to have made this.
    pub fn weight(&self) -> usize {
        1 + match self {
            Self::Text(text) => text.len() / 64,
            Self::List(items) => items.iter().map(Self::weight).sum(),
            Self::Record(named) => named.iter().map(|(_, value)| value.weight()).sum(),
            _ => 0,
        }
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Self::Absent | Self::Unknown => "nothing",
            Self::Bool(_) => "true or false",
            Self::Number(_) => "a number",
            Self::Money(_) => "money",
            Self::Text(_) => "text",
            Self::Date(_) => "a date",
            Self::Time(_) => "a time",
            Self::DateTime(_) => "a date with a time",
            Self::Period(_) => "a period",
            Self::List(_) => "a list",
            Self::Record(_) => "an entry",
        }
    }

    pub fn type_error(&self, wanted: &str) -> EvaluationError {
        EvaluationError::Mismatch(format!("{wanted}, not {}", self.noun()))
    }

    /// Yes counts as 1, and an option such as `3` as its number, so that both can be scored.
    pub fn number(&self) -> Option<Decimal> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Bool(truth) => Some(u8::from(*truth).into()),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub fn whole(&self) -> Result<i64, EvaluationError> {
        let number = self.number();
        let number = number.ok_or_else(|| self.type_error("a whole number is needed"))?;
        let whole = number.to_i64().filter(|_| number.is_integer());
        whole.ok_or(EvaluationError::OutOfRange)
    }

    pub fn date(&self) -> Result<Date, EvaluationError> {
        match self {
            Self::Date(date) => Ok(*date),
            Self::DateTime(at) => Ok(at.date()),
            Self::Text(text) if !text.is_empty() => text.parse().map_err(|_| {
                let text = quoted(text);
                EvaluationError::Mismatch(format!("{text} is not a date such as \"2027-01-31\""))
            }),
            other => Err(other.type_error("a date such as \"2027-01-31\", in quotes, is needed")),
        }
    }

    /// A date alone is its midnight.
    pub fn date_time(&self) -> Result<DateTime, EvaluationError> {
        match self {
            Self::DateTime(at) => Ok(*at),
            Self::Text(text) => text.parse().or_else(|_| self.date().map(DateTime::from)),
            _ => self.date().map(DateTime::from),
        }
    }

    /// Whether this is a date with a time, or text that may spell one.
    pub fn has_time_of_day(&self) -> bool {
        matches!(self, Self::DateTime(_)) || matches!(self, Self::Text(text) if text.contains(':'))
    }

    /// As a number of entries. No answer, or a number below one, is none.
    pub fn count(&self) -> Result<usize, EvaluationError> {
        match self.number() {
            Some(number) => Ok(number.max(Decimal::ZERO).to_usize().unwrap_or(usize::MAX)),
            None if self.is_present() => Err(self.type_error("`count` has to be a number")),
            None => Ok(0),
        }
    }

    /// With each option's value replaced by its label.
    pub fn labelled(self, options: &[ChoiceOption]) -> Self {
        match self {
            Self::List(items) => {
                Self::List(items.into_iter().map(|it| it.labelled(options)).collect())
            }
            Self::Text(value) => {
                let option = options.iter().find(|it| it.value == value);
                Self::Text(option.map_or(value, |it| it.label.clone()))
            }
            other => other,
        }
    }

    pub fn time(&self) -> Result<Time, EvaluationError> {
        match self {
            Self::Time(time) => Ok(*time),
            Self::Text(text) if !text.is_empty() => format!("{text:0>5}").parse().map_err(|_| {
                EvaluationError::Mismatch(format!(
                    "{} is not a time such as \"14:30\"",
                    quoted(text)
                ))
            }),
            other => Err(other.type_error("a time such as \"14:30\", in quotes, is needed")),
        }
    }

    pub fn attribute(&self, name: &str) -> Evaluated {
        let number = |n: i16| Some(Self::Number(n.into()));
        let found = match (self, name) {
            (Self::Absent | Self::Unknown, _) => Some(self.clone()),
            (Self::List(items), _) => {
                let each = items.iter().map(|item| item.attribute(name));
                Some(Self::List(each.collect::<Result<_, _>>()?))
            }
            (Self::Record(named), _) => named.iter().find(|n| n.0 == name).map(|n| n.1.clone()),
            (Self::Money(amount), "amount") => Some(Self::Number(amount.figure)),
            (Self::Money(amount), "currency") => Some(Self::Text(amount.currency.code().into())),
            (Self::Date(date), "year") => number(date.year()),
            (Self::Date(date), "month") => number(date.month().into()),
            (Self::Date(date), "day") => number(date.day().into()),
            (Self::Date(date), "weekday") => number(date.weekday().to_monday_one_offset().into()),
            (Self::DateTime(at), "date") => Some(Self::Date(at.date())),
            (Self::DateTime(at), "time") => Some(Self::Time(at.time())),
            (Self::DateTime(at), "hour" | "minute") => Self::Time(at.time()).attribute(name).ok(),
            (Self::DateTime(at), _) => Self::Date(at.date()).attribute(name).ok(),
            (Self::Time(time), "hour") => number(time.hour().into()),
            (Self::Time(time), "minute") => number(time.minute().into()),
            _ => None,
        };
        found.ok_or_else(|| {
            EvaluationError::Mismatch(format!("{} has no {}", self.noun(), quoted(name)))
        })
    }

    /// Negative indices count from the end, and one that is not there gives nothing.
    pub fn index(&self, key: &Self) -> Evaluated {
        let found = match (self, key) {
            _ if !self.is_present() || !key.is_present() => None,
            (Self::Record(_), Self::Text(name)) => self.attribute(name).ok(),
            (Self::Record(_), Self::Number(n)) => self.attribute(&n.to_string()).ok(),
            (Self::List(items), _) => {
                let index = key.whole()?;
                let start = if index < 0 { items.len() as i64 } else { 0 };
                let index = usize::try_from(start + index).ok();
                index.and_then(|index| items.get(index)).cloned()
            }
            _ => return Err(self.type_error("[ ] picks from a list")),
        };
        Ok(found.unwrap_or(Self::Absent))
    }
}

impl MoneyOperand {
    /// The other side's figure, if it is a sum in the same currency.
    pub fn figure_of(&self, other: &Operand) -> Result<Decimal, EvaluationError> {
        let (figure, currency) = match other {
            Operand::Money(amount) => (amount.figure, amount.currency),
            Operand::Number(zero) if zero.is_zero() => (*zero, self.currency),
            Operand::Number(number) => (*number, self.expected),
            other => return Err(other.type_error("money goes with money or a number")),
        };
        if currency == self.currency {
            Ok(figure)
        } else {
            Err(EvaluationError::Currencies(self.currency, currency))
        }
    }

    pub fn with(self, figure: Decimal) -> Operand {
        Operand::Money(Self { figure, ..self })
    }
}
