//! A translated expression, and XPath's conversions between its kinds of value.

use std::cmp::Ordering;

use rust_decimal::Decimal;

use super::survey::SurveyRow;
use crate::import::{
    code::{Code, Precedence},
    condition::{Predicate, Scale},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OdkType {
    Text,
    Whole,
    Number,
    Date,
    DateTime,
    Time,
    Truth,
    /// The ticks of a multiple choice.
    Options,
    /// One answer from each entry of a repeat.
    Entries,
    Unknown,
}

#[derive(Clone)]
pub struct OdkTerm<'s> {
    pub code: Code,
    pub kind: OdkType,
    pub source: TermSource<'s>,
}

#[derive(Clone)]
pub enum TermSource<'s> {
    Literal(String),
    Answer(&'s SurveyRow<'s>),
    Test(Predicate),
    Other,
}

impl OdkType {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Whole | Self::Number)
    }

    pub fn is_date(self) -> bool {
        matches!(self, Self::Date | Self::DateTime)
    }

    pub fn scale(self) -> Scale {
        match self.is_number() {
            true => Scale::Number,
            false => Scale::Other,
        }
    }
}

impl<'s> OdkTerm<'s> {
    pub fn of(code: Code, kind: OdkType) -> Self {
        Self {
            code,
            kind,
            source: TermSource::Other,
        }
    }

    pub fn literal(text: &str) -> Self {
        let code = if text.is_empty() {
            Code::atom("none")
        } else {
            Code::quoted(text)
        };
        Self {
            code,
            kind: OdkType::Text,
            source: TermSource::Literal(text.to_owned()),
        }
    }

    pub fn figure(number: Decimal) -> Self {
        let number = number.normalize();
        let kind = if number.is_integer() {
            OdkType::Whole
        } else {
            OdkType::Number
        };
        Self {
            code: Code::atom(number),
            kind,
            source: TermSource::Literal(number.to_string()),
        }
    }

    pub fn test(condition: Predicate) -> Self {
        Self {
            code: condition.code(),
            kind: OdkType::Truth,
            source: TermSource::Test(condition),
        }
    }

    pub fn as_literal(&self) -> Option<&str> {
        match &self.source {
            TermSource::Literal(text) => Some(text),
            _ => None,
        }
    }

    /// Where one value is needed, XPath takes a list's first.
    pub fn single(self) -> Self {
        match (&self.source, self.kind) {
            (TermSource::Answer(question), OdkType::Entries) => {
                Self::of(self.code.filter("first"), question.kind)
            }
            _ => self,
        }
    }

    pub fn truth(&self) -> Predicate {
        match &self.source {
            TermSource::Test(condition) => condition.clone(),
            TermSource::Literal(text) => (!text.is_empty() && self.code.text != "0").into(),
            TermSource::Answer(_) if self.kind == OdkType::Text => self.presence(),
            _ => self.code.clone().into(),
        }
    }

    pub fn presence(&self) -> Predicate {
        match &self.source {
            TermSource::Answer(question) => question.subject.answered(),
            _ if self.kind == OdkType::Text => self.code.clone().into(),
            _ => Predicate::test(self.code.is("defined"), self.code.is("none"), None),
        }
    }

    pub fn number(&self) -> Result<Code, String> {
        let is_figure = |text: &String| text.parse::<Decimal>().is_ok();
        Ok(match (&self.source, self.kind) {
            (TermSource::Literal(text), _) => text
                .parse::<Decimal>()
                .map_or(Code::atom("none"), Code::atom),
            (TermSource::Answer(_), OdkType::Entries) => self.clone().single().number()?,
            (TermSource::Answer(it), OdkType::Text)
                if !it.choices.is_empty() && it.subject.options().iter().all(is_figure) =>
            {
                self.code.clone()
            }
            (_, OdkType::Text) => self.code.filter("float | default(none)"),
            (_, OdkType::Date | OdkType::DateTime) => self.date()?.code.binary("-", &epoch()),
            (_, OdkType::Time | OdkType::Options | OdkType::Entries) => {
                return Err(format!("`{}` is not a number", self.code));
            }
            _ => self.code.clone(),
        })
    }

    pub fn text(&self) -> Code {
        match (&self.source, self.kind) {
            (TermSource::Literal(text), _) => Code::quoted(text),
            (TermSource::Answer(_), OdkType::Entries) => self.clone().single().text(),
            (_, OdkType::Text) => self.code.clone(),
            (_, OdkType::Options) => self.code.filter("join(\" \")"),
            (_, OdkType::Date) => self.code.filter("format_date(\"%Y-%m-%d\")"),
            _ => self.code.filter("string"),
        }
    }

    pub fn date(&self) -> Result<Self, String> {
        let code = match self.kind {
            OdkType::Date => return Ok(self.clone()),
            OdkType::Whole | OdkType::Number => {
                return Self::of(epoch(), OdkType::Date).calculate("+", self);
            }
            _ => Code::atom(format!("date({})", self.code)),
        };
        Ok(Self::of(code, OdkType::Date))
    }

    pub fn calculate(&self, operator: &str, other: &Self) -> Result<Self, String> {
        let (left, right) = (self.clone().single(), other.clone().single());

        let sign = match operator {
            "div" => "/",
            "mod" => "%",
            same => same,
        };
        Ok(match (left.kind, sign, right.kind) {
            (OdkType::DateTime, "-", OdkType::DateTime) | (OdkType::Time, "-", OdkType::Time) => {
                Self::of(
                    left.code
                        .binary("-", &right.code)
                        .binary("/", &Code::atom(24 * 60)),
                    OdkType::Number,
                )
            }
            (a, "-", b) if a.is_date() && b.is_date() => Self::of(
                left.date()?.code.binary("-", &right.date()?.code),
                OdkType::Whole,
            ),
            (a, "+" | "-", b) if a.is_date() && !b.is_date() => {
                // A date is the whole part of its count of days.
                let days = match (b, sign) {
                    (OdkType::Whole, _) => right.number()?,
                    (_, "+") => right.number()?.filter("floor"),
                    _ => right.number()?.filter("ceil"),
                };
                Self::of(left.date()?.code.binary(sign, &days), OdkType::Date)
            }
            (a, "+", b) if b.is_date() && !a.is_date() => right.calculate("+", &left)?,
            (a, _, b) => {
                let is_whole = (a, b) == (OdkType::Whole, OdkType::Whole) && sign != "/";
                let code = left.number()?.binary(sign, &right.number()?);
                Self::of(
                    code,
                    if is_whole {
                        OdkType::Whole
                    } else {
                        OdkType::Number
                    },
                )
            }
        })
    }

    pub fn compared(&self, sign: &str, other: &Self) -> Result<Predicate, String> {
        let is_moment = |kind| matches!(kind, OdkType::Date | OdkType::DateTime | OdkType::Time);
        let has_number = self.kind.is_number() || other.kind.is_number();
        let (left, right) = match (self.kind, other.kind) {
            (OdkType::Date, OdkType::DateTime) | (OdkType::DateTime, OdkType::Date) => {
                (self.date()?.code, other.date()?.code)
            }
            (a, b) if !has_number && (sign == "==" || is_moment(a) || is_moment(b)) => {
                (self.code.clone(), other.code.clone())
            }
            _ => (self.number()?, other.number()?),
        };
        Ok(match sign {
            "==" => Self::of(left, self.kind).equals(&right),
            _ => left.binary(sign, &right).into(),
        })
    }

    pub fn equals(&self, other: &Code) -> Predicate {
        let same = self.code.binary("==", other);
        match self.code.level.min(other.level) {
            Precedence::Atom => Predicate::test(same, self.code.binary("!=", other), None),
            _ => same.into(),
        }
    }
}

/// Compares two literals: as text, unless one is a number or they are put in order.
pub fn holds(left: &OdkTerm<'_>, sign: &str, right: &OdkTerm<'_>) -> bool {
    let (TermSource::Literal(a), TermSource::Literal(b)) = (&left.source, &right.source) else {
        return false;
    };
    if sign == "==" && !left.kind.is_number() && !right.kind.is_number() {
        return a == b;
    }
    let numbers = a.parse::<Decimal>().ok().zip(b.parse::<Decimal>().ok());
    numbers.is_some_and(|(a, b)| match a.cmp(&b) {
        Ordering::Less => sign.contains('<'),
        Ordering::Equal => sign.contains('='),
        Ordering::Greater => sign.contains('>'),
    })
}

/// The day from which XPath counts.
fn epoch() -> Code {
    Code::atom("date(\"1970-01-01\")")
}
