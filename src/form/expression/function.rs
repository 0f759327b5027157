//! Filters and functions. Each can be written either way: `x | abs` is `abs(x)`.

use std::{collections::HashSet, ops::RangeInclusive};

use jiff::{Span, Unit, civil::Date, fmt::strtime};
use rust_decimal::{
    Decimal, RoundingStrategy,
    prelude::{FromPrimitive, ToPrimitive},
};

use super::{
    Evaluated, EvaluationError, Operand, Operator,
    comparison::{order, text},
};
use crate::{
    form::{evaluate::FailureReason, limits, mistake::quoted},
    value::Locale,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Default,
    Length,
    /// `~`, and `string`.
    Concatenate,
    OfList(OfList),
    OfNumber(OfNumber),
    OfText(OfText),
    /// `x[1:3]`.
    Slice,
    Date,
    FormatDate,
    Period(Unit),
    Between(Unit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfList {
    Same,
    Sum,
    Min,
    Max,
    First,
    Last,
    Unique,
    Join,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfNumber {
    Abs,
    Round,
    Floor,
    Ceil,
    Sqrt,
    Int,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfText {
    Lower,
    Upper,
    Capitalize,
    Title,
    Trim,
    Replace,
    Split,
}

impl Function {
    pub const NAMES: &[(&str, Self)] = &[
        ("default", Self::Default),
        ("length", Self::Length),
        ("count", Self::Length),
        ("string", Self::Concatenate),
        ("list", Self::OfList(OfList::Same)),
        ("map", Self::OfList(OfList::Same)),
        ("sum", Self::OfList(OfList::Sum)),
        ("min", Self::OfList(OfList::Min)),
        ("max", Self::OfList(OfList::Max)),
        ("first", Self::OfList(OfList::First)),
        ("last", Self::OfList(OfList::Last)),
        ("unique", Self::OfList(OfList::Unique)),
        ("join", Self::OfList(OfList::Join)),
        ("abs", Self::OfNumber(OfNumber::Abs)),
        ("round", Self::OfNumber(OfNumber::Round)),
        ("floor", Self::OfNumber(OfNumber::Floor)),
        ("ceil", Self::OfNumber(OfNumber::Ceil)),
        ("sqrt", Self::OfNumber(OfNumber::Sqrt)),
        ("int", Self::OfNumber(OfNumber::Int)),
        ("float", Self::OfNumber(OfNumber::Float)),
        ("lower", Self::OfText(OfText::Lower)),
        ("upper", Self::OfText(OfText::Upper)),
        ("capitalize", Self::OfText(OfText::Capitalize)),
        ("title", Self::OfText(OfText::Title)),
        ("trim", Self::OfText(OfText::Trim)),
        ("replace", Self::OfText(OfText::Replace)),
        ("split", Self::OfText(OfText::Split)),
        ("date", Self::Date),
        ("format_date", Self::FormatDate),
        ("days", Self::Period(Unit::Day)),
        ("weeks", Self::Period(Unit::Week)),
        ("months", Self::Period(Unit::Month)),
        ("years", Self::Period(Unit::Year)),
        ("days_between", Self::Between(Unit::Day)),
        ("months_between", Self::Between(Unit::Month)),
        ("years_between", Self::Between(Unit::Year)),
    ];

    /// Counting the value before the `|`.
    pub fn arguments(self) -> RangeInclusive<usize> {
        match self {
            Self::Default => 1..=3,
            Self::OfList(OfList::Join)
            | Self::OfNumber(OfNumber::Round)
            | Self::OfText(OfText::Split) => 1..=2,
            Self::Between(_) | Self::FormatDate => 2..=2,
            Self::OfText(OfText::Replace) => 3..=3,
            _ => 1..=1,
        }
    }

    pub fn apply(self, arguments: &[Operand], locale: &Locale) -> Evaluated {
        let [subject, rest @ ..] = arguments else {
            return Ok(Operand::Absent);
        };
        let second = rest.first().unwrap_or(&Operand::Absent);
        Ok(match (self, subject) {
            (Self::Default, _) => {
                let also_if_false = rest.get(1).is_some_and(Operand::is_true);
                let lacking = !subject.is_present() || (also_if_false && !subject.is_true());
                if lacking { second } else { subject }.clone()
            }
            (Self::Concatenate, _) => {
                Operand::Text(arguments.iter().map(|a| a.show(locale)).collect())
            }
            (Self::Length | Self::OfList(OfList::Sum), Operand::Absent) => {
                Operand::Number(Decimal::ZERO)
            }
            (Self::OfList(_), Operand::Absent) => Operand::Absent,
            _ if !arguments.iter().all(Operand::is_present) => Operand::Unknown,
            (Self::Length, Operand::List(items)) => Operand::Number(items.len().into()),
            (Self::Length, _) => Operand::Number(text(subject)?.chars().count().into()),
            (Self::OfList(function), Operand::List(items)) => {
                function.apply(items, &second.show(locale), locale)?
            }
            (Self::OfList(_), _) => return Err(subject.type_error("a list is needed")),
            (Self::OfNumber(function), _) => function.apply(subject, second)?,
            (Self::OfText(function), _) => function.apply(text(subject)?, rest)?,
            (Self::Slice, Operand::List(items)) => Operand::List(slice(items, rest)?.to_vec()),
            (Self::Slice, _) => {
                let letters: Vec<char> = text(subject)?.chars().collect();
                Operand::Text(slice(&letters, rest)?.iter().collect())
            }
            (Self::FormatDate, _) => Operand::Text(format_date(subject, text(second)?)?),
            (Self::Date, _) => Operand::Date(subject.date()?),
            (Self::Period(unit), _) => Operand::Period(period(unit, subject.whole()?)?),
            (Self::Between(unit), _) => {
                Operand::Number(whole_periods(unit, subject.date()?, second.date()?)?.into())
            }
        })
    }
}

/// As in Python: a negative end counts from the back, and one that is too far stops at the edge.
fn slice<'a, T>(items: &'a [T], ends: &[Operand]) -> Result<&'a [T], EvaluationError> {
    let length = items.len() as i64;
    let end = |at: usize| {
        let place = |it: i64| if it < 0 { length + it } else { it };
        ends[at]
            .whole()
            .map(|it| place(it).clamp(0, length) as usize)
    };
    Ok(items.get(end(0)?..end(1)?).unwrap_or_default())
}

fn format_date(subject: &Operand, format: &str) -> Result<String, EvaluationError> {
    match subject {
        Operand::Time(time) => strtime::format(format, *time),
        _ => strtime::format(format, subject.date_time()?),
    }
    .map_err(|_| {
        let format = quoted(format);
        EvaluationError::Mismatch(format!("{format} is not a format such as \"%Y-%m-%d\""))
    })
}

/// The most periods that can be added to `start` without passing `end`, so that this agrees with
/// `+`: 28 February is a whole year after 29 February.
fn whole_periods(unit: Unit, start: Date, end: Date) -> Result<i64, EvaluationError> {
    let span = start
        .until((unit, end))
        .map_err(|_| EvaluationError::OutOfRange)?;
    let count: i64 = match unit {
        Unit::Year => span.get_years().into(),
        Unit::Month => span.get_months().into(),
        _ => span.get_days().into(),
    };
    let one_more = count + if start <= end { 1 } else { -1 };
    let reached = period(unit, one_more).map(|span| start.checked_add(span).ok());
    Ok(if reached == Ok(Some(end)) {
        one_more
    } else {
        count
    })
}

fn period(unit: Unit, count: i64) -> Result<Span, EvaluationError> {
    match unit {
        Unit::Year => Span::new().try_years(count),
        Unit::Month => Span::new().try_months(count),
        Unit::Week => Span::new().try_weeks(count),
        _ => Span::new().try_days(count),
    }
    .map_err(|_| EvaluationError::OutOfRange)
}

impl OfList {
    /// Skipped answers among the items are left out.
    fn apply(self, items: &[Operand], separator: &str, locale: &Locale) -> Evaluated {
        let mut present = items.iter().filter(|item| item.is_present());
        let picked = match self {
            Self::Same => return Ok(Operand::List(items.to_vec())),
            Self::Sum => {
                let zero = Operand::Number(Decimal::ZERO);
                return present.try_fold(zero, |sum, item| Operator::Add.apply(&sum, item));
            }
            Self::Unique => {
                let mut seen = HashSet::new();
                let firsts = present.filter(|item| seen.insert(item.show(locale).to_lowercase()));
                return Ok(Operand::List(firsts.cloned().collect()));
            }
            Self::Join => {
                fits(items.len(), separator)?;
                let shown: Vec<String> = present.map(|item| item.show(locale)).collect();
                return Ok(Operand::Text(shown.join(separator)));
            }
            Self::First => present.next(),
            Self::Last => present.next_back(),
            Self::Min | Self::Max => present.try_fold(None, |best, item| {
                let Some(best) = best else {
                    return Ok(Some(item));
                };
                let better = order(item, best)?.is_lt() == (self == Self::Min);
                Ok(Some(if better { item } else { best }))
            })?,
        };
        Ok(picked.cloned().unwrap_or(Operand::Absent))
    }
}

impl OfNumber {
    fn apply(self, subject: &Operand, places: &Operand) -> Evaluated {
        let figure = match (subject, subject.number()) {
            (Operand::Money(amount), _) => amount.figure,
            (_, Some(number)) => number,
            (Operand::Text(_), None) if matches!(self, Self::Int | Self::Float) => {
                return Err(EvaluationError::NoResult(FailureReason::WrongType));
            }
            _ => return Err(subject.type_error("a number is needed")),
        };
        let figure = match self {
            Self::Int => return Ok(Operand::Number(figure.trunc())),
            Self::Float => return Ok(Operand::Number(figure)),
            Self::Abs => figure.abs(),
            Self::Floor => figure.floor(),
            Self::Ceil => figure.ceil(),
            Self::Sqrt => {
                let root = figure.to_f64().map(f64::sqrt).and_then(Decimal::from_f64);
                return root.map(Operand::Number).ok_or(EvaluationError::OutOfRange);
            }
            Self::Round => {
                let places = if places.is_present() {
                    places.whole()?
                } else {
                    0
                };
                let places = u32::try_from(places).map_err(|_| EvaluationError::OutOfRange)?;
                figure.round_dp_with_strategy(places, RoundingStrategy::MidpointAwayFromZero)
            }
        };
        Ok(match subject {
            Operand::Money(amount) => amount.with(figure),
            _ => Operand::Number(figure),
        })
    }
}

impl OfText {
    fn apply(self, subject: &str, arguments: &[Operand]) -> Evaluated {
        let argument = |index: usize| arguments.get(index).map_or(Ok(" "), text);
        Ok(Operand::Text(match self {
            Self::Lower => subject.to_lowercase(),
            Self::Upper => subject.to_uppercase(),
            Self::Capitalize => capitalized(subject),
            Self::Title => subject
                .split_inclusive([' ', '-'])
                .map(capitalized)
                .collect(),
            Self::Trim => subject.trim().to_owned(),
            Self::Replace => {
                let (from, to) = (argument(0)?, argument(1)?);
                fits(subject.matches(from).count(), to)?;
                subject.replace(from, to)
            }
            Self::Split => {
                let pieces = subject.split(argument(0)?).map(str::to_owned);
                return Ok(Operand::List(pieces.map(Operand::Text).collect()));
            }
        }))
    }
}

fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters.flat_map(char::to_lowercase)).collect()
}

/// Refuses an oversized result before it is built.
fn fits(copies: usize, text: &str) -> Result<(), EvaluationError> {
    let fits = copies.saturating_mul(text.len()) <= limits::RESULT_BYTES;
    fits.then_some(()).ok_or(EvaluationError::TooMuch)
}
