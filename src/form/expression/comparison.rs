//! Comparisons, `in`, and the tests that follow `is`.

use std::cmp::Ordering;

use super::{EvaluationError, Mode, Operand, Operator};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    NotIn,
    StartingWith,
    EndingWith,
    DivisibleBy,
    Defined,
    Undefined,
    True,
    False,
    Odd,
    Even,
}

impl Test {
    pub const NAMES: &[(&str, Self)] = &[
        ("defined", Self::Defined),
        ("undefined", Self::Undefined),
        ("none", Self::Undefined),
        ("true", Self::True),
        ("false", Self::False),
        ("odd", Self::Odd),
        ("even", Self::Even),
        ("divisibleby", Self::DivisibleBy),
        ("startingwith", Self::StartingWith),
        ("endingwith", Self::EndingWith),
        ("in", Self::In),
        ("eq", Self::Equal),
        ("equalto", Self::Equal),
        ("==", Self::Equal),
        ("ne", Self::NotEqual),
        ("!=", Self::NotEqual),
        ("lt", Self::Less),
        ("lessthan", Self::Less),
        ("<", Self::Less),
        ("le", Self::AtMost),
        ("<=", Self::AtMost),
        ("gt", Self::Greater),
        ("greaterthan", Self::Greater),
        (">", Self::Greater),
        ("ge", Self::AtLeast),
        (">=", Self::AtLeast),
    ];

    pub fn takes_argument(self) -> bool {
        use Test::{Defined, Even, False, Odd, True, Undefined};
        !matches!(self, Defined | Undefined | True | False | Odd | Even)
    }

    /// Whether it only makes sense for a value that the other side can really have.
    pub fn is_matching(self) -> bool {
        matches!(self, Self::Equal | Self::NotEqual | Self::In | Self::NotIn)
    }

    /// `None` when the answer hangs on something absent.
    pub fn apply(
        self,
        left: &Operand,
        right: &Operand,
        mode: Mode,
    ) -> Result<Option<bool>, EvaluationError> {
        let unknown = matches!(left, Operand::Unknown) || matches!(right, Operand::Unknown);
        let missing = !left.is_present() || (self.takes_argument() && !right.is_present());
        let divides = |by: &Operand| Ok(!Operator::Remainder.apply(left, by)?.is_true());
        let two = Operand::Number(2.into());
        Ok(Some(match self {
            Self::Defined => left.is_present(),
            Self::Undefined => !left.is_present(),
            _ if unknown => return Ok(None),
            Self::True => left.is_true(),
            Self::False => left.is_present() && !left.is_true(),
            Self::Equal => equal(left, right, mode)?,
            Self::NotEqual => !equal(left, right, mode)?,
            Self::In => contains(right, left, mode)?,
            Self::NotIn => !contains(right, left, mode)?,
            _ if missing => return Ok(None),
            Self::Less => order(left, right)?.is_lt(),
            Self::AtMost => order(left, right)?.is_le(),
            Self::Greater => order(left, right)?.is_gt(),
            Self::AtLeast => order(left, right)?.is_ge(),
            Self::StartingWith => text(left)?.starts_with(text(right)?),
            Self::EndingWith => text(left)?.ends_with(text(right)?),
            Self::DivisibleBy => divides(right)?,
            Self::Even => divides(&two)?,
            Self::Odd => !divides(&two)?,
        }))
    }
}

pub fn text(operand: &Operand) -> Result<&str, EvaluationError> {
    match operand {
        Operand::Text(text) => Ok(text),
        other => Err(other.type_error("text is needed")),
    }
}

pub fn order(left: &Operand, right: &Operand) -> Result<Ordering, EvaluationError> {
    use Operand::{Date, DateTime, Money, Text, Time};
    match (left, right, left.number().zip(right.number())) {
        (Money(a), _, _) => Ok(a.figure.cmp(&a.figure_of(right)?)),
        (_, Money(b), _) => Ok(b.figure_of(left)?.cmp(&b.figure)),
        (DateTime(_), _, _) | (_, DateTime(_), _)
            if left.has_time_of_day() && right.has_time_of_day() =>
        {
            Ok(left.date_time()?.cmp(&right.date_time()?))
        }
        // Beside a date, only the day counts, so that `arrives <= today` holds all day.
        (Date(_) | DateTime(_), _, _) | (_, Date(_) | DateTime(_), _) => {
            Ok(left.date()?.cmp(&right.date()?))
        }
        (Time(_), _, _) | (_, Time(_), _) => Ok(left.time()?.cmp(&right.time()?)),
        (_, _, Some((a, b))) => Ok(a.cmp(&b)),
        (Text(a), Text(b), _) => Ok(a.cmp(b)),
        _ => {
            let (left, right) = (left.noun(), right.noun());
            Err(EvaluationError::Mismatch(format!(
                "cannot compare {left} with {right}"
            )))
        }
    }
}

/// Values of different types are a mistake to an author, and merely unequal in an interview.
pub fn equal(left: &Operand, right: &Operand, mode: Mode) -> Result<bool, EvaluationError> {
    match (left, right) {
        _ if !left.is_present() || !right.is_present() => {
            Ok(left.is_present() == right.is_present())
        }
        (Operand::Text(a), Operand::Text(b)) => Ok(a == b),
        (Operand::List(a), Operand::List(b)) => {
            let same = |(a, b)| equal(a, b, Mode::Live) == Ok(true);
            Ok(a.len() == b.len() && a.iter().zip(b).all(same))
        }
        _ => match order(left, right) {
            Err(EvaluationError::Mismatch(_)) if mode == Mode::Live => Ok(false),
            ordering => Ok(ordering?.is_eq()),
        },
    }
}

fn contains(whole: &Operand, part: &Operand, mode: Mode) -> Result<bool, EvaluationError> {
    match whole {
        Operand::Absent => Ok(false),
        Operand::List(items) => {
            (items.iter()).try_fold(false, |found, item| Ok(equal(item, part, mode)? || found))
        }
        Operand::Text(_) | Operand::Record(_) if !part.is_present() => Ok(false),
        Operand::Text(whole) => Ok(whole.contains(text(part)?)),
        Operand::Record(_) => Ok(whole.index(part)?.is_present()),
        other => Err(other.type_error("`in` looks in a list or in text")),
    }
}
