//! Exact sums with numbers, money, dates and times.

use jiff::Span;
use rust_decimal::{Decimal, prelude::ToPrimitive};

use super::{Evaluated, EvaluationError, Operand};

/// Any whole number but 0 and 1 has overflowed by then.
const MAX_EXPONENT: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Operator {
    #[strum(to_string = "+")]
    Add,
    #[strum(to_string = "-")]
    Subtract,
    #[strum(to_string = "*")]
    Multiply,
    #[strum(to_string = "/")]
    Divide,
    #[strum(to_string = "//")]
    FloorDivide,
    #[strum(to_string = "%")]
    Remainder,
    #[strum(to_string = "**")]
    Power,
}

impl Operator {
    pub fn apply(self, left: &Operand, right: &Operand) -> Evaluated {
        use Operand::{Date, DateTime, List, Money, Number, Period, Text, Time};
        use Operator::{Add, Divide, FloorDivide, Multiply, Remainder, Subtract};

        Ok(match (left, self, right) {
            _ if !left.is_present() || !right.is_present() => Operand::Unknown,
            (Text(a), Add, Text(b)) if left.number().and(right.number()).is_none() => {
                Text(format!("{a}{b}"))
            }
            (List(a), Add, List(b)) => List([a.as_slice(), b].concat()),

            (Money(a), Add | Subtract | Remainder, _) => {
                a.with(self.on(a.figure, a.figure_of(right)?)?)
            }
            (_, Add | Subtract, Money(b)) => b.with(self.on(b.figure_of(left)?, b.figure)?),
            (Money(a), Divide | FloorDivide, Money(_)) => {
                Number(self.on(a.figure, a.figure_of(right)?)?)
            }
            (Money(a), Multiply | Divide | FloorDivide, _) => {
                let factor = right.number().ok_or_else(|| self.mismatch(left, right))?;
                a.with(self.on(a.figure, factor)?)
            }
            (_, Multiply, Money(_)) | (Period(_) | Number(_), Add, Date(_) | DateTime(_)) => {
                self.apply(right, left)?
            }

            (Date(date), Add | Subtract, Period(_) | Number(_)) => {
                let span = match right {
                    Period(span) => Ok(*span),
                    _ => Span::new().try_days(right.whole()?),
                };
                let moved = span.and_then(|s| date.checked_add(if self == Add { s } else { -s }));
                Date(moved.map_err(|_| EvaluationError::OutOfRange)?)
            }
            (DateTime(at), Add | Subtract, Period(_) | Number(_)) => {
                let date = self.apply(&Date(at.date()), right)?.date()?;
                DateTime(date.to_datetime(at.time()))
            }
            (DateTime(_), Subtract, _) | (_, Subtract, DateTime(_))
                if left.has_time_of_day() && right.has_time_of_day() =>
            {
                Number(
                    left.date_time()?
                        .duration_since(right.date_time()?)
                        .as_mins()
                        .into(),
                )
            }
            (Date(_) | DateTime(_), Subtract, Date(_) | DateTime(_) | Text(_))
            | (Text(_), Subtract, Date(_) | DateTime(_)) => {
                Number((left.date()?.duration_since(right.date()?).as_hours() / 24).into())
            }
            (Time(_), Subtract, Time(_) | Text(_)) | (Text(_), Subtract, Time(_)) => {
                Number(left.time()?.duration_since(right.time()?).as_mins().into())
            }

            _ => match (left.number(), right.number()) {
                (Some(a), Some(b)) => Number(self.on(a, b)?),
                _ => return Err(self.mismatch(left, right)),
            },
        })
    }

    fn on(self, a: Decimal, b: Decimal) -> Result<Decimal, EvaluationError> {
        let floored = || a.checked_div(b).map(|quotient| quotient.floor());
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div(b),
            Self::FloorDivide => floored(),
            Self::Remainder => floored().and_then(|times| a.checked_sub(times.checked_mul(b)?)),
            Self::Power => power(a, b),
        }
        .ok_or(EvaluationError::OutOfRange)
    }

    fn mismatch(self, left: &Operand, right: &Operand) -> EvaluationError {
        let (left, right) = (left.noun(), right.noun());
        EvaluationError::Mismatch(format!("`{self}` does not work between {left} and {right}"))
    }
}

fn power(base: Decimal, exponent: Decimal) -> Option<Decimal> {
    let times = exponent.abs().to_u64();
    let times = times.filter(|times| exponent.is_integer() && *times <= MAX_EXPONENT)?;
    let product = (0..times).try_fold(Decimal::ONE, |product, _| product.checked_mul(base))?;
    if exponent.is_sign_negative() {
        Decimal::ONE.checked_div(product)
    } else {
        Some(product)
    }
}
