//! Why an expression has no result.

use iso_currency::Currency;

use super::Operand;
use crate::form::evaluate::FailureReason;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EvaluationError {
    /// The text is for the form's author. It may quote an answer, so it is never logged.
    #[error("{0}")]
    Mismatch(String),
    #[error("this mixes {} with {}, and currencies are never converted", .0.code(), .1.code())]
    Currencies(Currency, Currency),
    #[error("this divides by zero or gives a result that is out of range")]
    OutOfRange,
    #[error("this takes too many steps or gives too long a result")]
    TooMuch,
    /// A computed field that failed, or text that is no number. `default` can stand in for either.
    #[error("this has no result, because of {0}")]
    NoResult(FailureReason),
}

/// What an expression or a part of one comes to.
pub type Evaluated = Result<Operand, EvaluationError>;

impl EvaluationError {
    /// The error of whatever reads a computed field that failed with this one.
    pub fn passed_on(&self) -> Self {
        match self {
            Self::Currencies(..) => self.clone(),
            _ => Self::NoResult(self.reason()),
        }
    }

    pub fn reason(&self) -> FailureReason {
        match self {
            Self::Mismatch(_) => FailureReason::WrongType,
            Self::Currencies(..) => FailureReason::Currencies,
            Self::OutOfRange => FailureReason::OutOfRange,
            Self::TooMuch => FailureReason::TooMuch,
            Self::NoResult(reason) => *reason,
        }
    }
}
