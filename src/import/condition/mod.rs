//! Conditions in a shape that can be joined, negated and shortened before they are written.

mod shorten;
mod values;

use std::{ops::Not, rc::Rc};

use self::values::ValueSet;
pub use self::{
    shorten::Prover,
    values::{Scale, TestedField},
};
use super::code::Code;

/// More tests than this of one multiple choice are written as one.
const LONGEST_CHAIN: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Predicate {
    All(Vec<Predicate>),
    Any(Vec<Predicate>),
    /// The answer is one of these values.
    Answer(Rc<TestedField>, ValueSet),
    /// Any other test, and the outcome that is wanted of it.
    Test(Rc<OpaqueTest>, bool),
}

#[derive(Debug, PartialEq)]
pub struct OpaqueTest {
    yes: Code,
    no: Code,
    /// The question that has to be answered for the test to pass.
    needs: Option<Rc<TestedField>>,
    /// The option whose tick it looks for.
    option: Option<Code>,
}

impl Default for Predicate {
    fn default() -> Self {
        Self::ALWAYS
    }
}

impl From<bool> for Predicate {
    fn from(holds: bool) -> Self {
        if holds { Self::ALWAYS } else { Self::NEVER }
    }
}

impl From<Code> for Predicate {
    fn from(code: Code) -> Self {
        Self::test(code.clone(), code.negated(), None)
    }
}

impl Not for Predicate {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::All(parts) => Self::Any(parts.into_iter().map(Not::not).collect()),
            Self::Any(parts) => Self::All(parts.into_iter().map(Not::not).collect()),
            Self::Answer(subject, values) => Self::Answer(subject, !values),
            Self::Test(test, wanted) => Self::Test(test, !wanted),
        }
    }
}

impl Predicate {
    pub const ALWAYS: Self = Self::All(Vec::new());
    pub const NEVER: Self = Self::Any(Vec::new());

    pub fn test(yes: Code, no: Code, needs: Option<Rc<TestedField>>) -> Self {
        let test = OpaqueTest {
            yes,
            no,
            needs,
            option: None,
        };
        Self::Test(Rc::new(test), true)
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut kept = Vec::new();
        for part in parts.into_iter().flat_map(Self::conjuncts) {
            let merged = kept.iter_mut().find_map(|earlier: &mut Self| {
                *earlier = earlier.merged_with(&part)?;
                Some(*earlier == Self::NEVER)
            });
            match merged {
                Some(false) => {}
                None if part != Self::NEVER => kept.push(part),
                _ => return Self::NEVER,
            }
        }
        <[Self; 1]>::try_from(kept).map_or_else(Self::All, |[only]| only)
    }

    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        !Self::all(parts.into_iter().map(Not::not))
    }

    pub fn and(&self, other: &Self) -> Self {
        Self::all([self.clone(), other.clone()])
    }

    pub fn or(&self, other: &Self) -> Self {
        Self::any([self.clone(), other.clone()])
    }

    pub fn is_constant(&self) -> bool {
        matches!(self, Self::All(parts) | Self::Any(parts) if parts.is_empty())
    }

    fn conjuncts(self) -> Vec<Self> {
        match self {
            Self::All(parts) => parts,
            other => vec![other],
        }
    }

    /// Both as one test, if they are about the same thing.
    fn merged_with(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Answer(subject, own), Self::Answer(same, other))
                if subject.name == same.name =>
            {
                Some(subject.among(own.and(other)))
            }
            (Self::Test(test, own), Self::Test(same, other)) if own != other && test == same => {
                Some(Self::NEVER)
            }
            _ => (self == other).then(|| self.clone()),
        }
    }

    /// The same condition with a `true and` or a `false or`, which tells `intake check` that a
    /// test which no answer can change is meant.
    pub fn excused(self) -> Self {
        let after = |constant: bool, parts: Vec<Self>| {
            let parts = parts.into_iter().map(|part| match part {
                Self::All(_) | Self::Any(_) => part.excused(),
                test => test,
            });
            let constant = Code::atom(constant).into();
            [constant].into_iter().chain(parts).collect()
        };
        match self {
            Self::Any(parts) => Self::Any(after(false, parts)),
            other => Self::All(after(true, other.conjuncts())),
        }
    }

    pub fn code(&self) -> Code {
        match self {
            Self::All(parts) => chain(parts, false),
            Self::Any(parts) => chain(parts, true),
            Self::Answer(subject, values) => subject.code(values),
            Self::Test(test, true) => test.yes.clone(),
            Self::Test(test, false) => test.no.clone(),
        }
    }

    fn tick(&self, wanted: bool) -> Option<(&TestedField, &Code)> {
        match self {
            Self::Test(test, own) if *own == wanted => {
                test.needs.as_deref().zip(test.option.as_ref())
            }
            _ => None,
        }
    }
}

fn chain(parts: &[Predicate], any: bool) -> Code {
    let mut codes = Vec::new();
    for part in parts {
        let Some((subject, option)) = part.tick(any) else {
            codes.push(part.code());
            continue;
        };
        let ticks = parts.iter().filter_map(|other| other.tick(any));
        let ticks = ticks.filter(|(other, _)| other.name == subject.name);
        let options: Vec<Code> = ticks.map(|(_, option)| option.clone()).collect();
        if options.len() <= LONGEST_CHAIN {
            codes.push(part.code());
        } else if options[0] == *option {
            codes.push(subject.ticks_code(&options, any));
        }
    }
    match codes.is_empty() {
        true => Code::atom(!any),
        false => Code::chain(if any { "or" } else { "and" }, &codes),
    }
}
