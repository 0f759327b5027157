//! The text of an expression, with only the brackets that it needs.

use std::fmt;

use serde_json::json;

/// How tightly an expression's outermost operator binds, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    If,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Filter,
    Atom,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub text: String,
    pub level: Precedence,
}

impl Code {
    pub fn new(text: String, level: Precedence) -> Self {
        Self { text, level }
    }

    /// A name, a number or a call.
    pub fn atom(text: impl fmt::Display) -> Self {
        Self::new(text.to_string(), Precedence::Atom)
    }

    pub fn quoted(text: &str) -> Self {
        Self::atom(json!(text))
    }

    pub fn list(items: &[Self]) -> Self {
        let items: Vec<&str> = items.iter().map(|item| item.text.as_str()).collect();
        Self::atom(format!("[{}]", items.join(", ")))
    }

    /// Joins with `and`, `or` or `~`. Brackets set each `and` apart, for the reader's sake.
    pub fn chain(operator: &str, parts: &[Self]) -> Self {
        let (level, operand) = match operator {
            "or" => (Precedence::Or, Precedence::Not),
            "and" => (Precedence::And, Precedence::Not),
            _ => (Precedence::Comparison, Precedence::Filter),
        };
        if let [only] = parts {
            return only.clone();
        }
        let write = |part: &Self| match part.level {
            Precedence::And | Precedence::Or if part.level == level => part.text.clone(),
            _ => part.at(operand),
        };
        let parts: Vec<String> = parts.iter().map(write).collect();
        Self::new(parts.join(&format!(" {operator} ")), level)
    }

    /// Arithmetic or a comparison.
    pub fn binary(&self, operator: &str, right: &Self) -> Self {
        let (level, left_side, right_side) = match operator {
            "+" | "-" => (Precedence::Sum, Precedence::Sum, Precedence::Product),
            "*" | "/" | "%" => (Precedence::Product, Precedence::Product, Precedence::Filter),
            "**" => (Precedence::Product, Precedence::Atom, Precedence::Atom),
            _ => (Precedence::Comparison, Precedence::Sum, Precedence::Sum),
        };
        let (left, right) = (self.at(left_side), right.at(right_side));
        Self::new(format!("{left} {operator} {right}"), level)
    }

    pub fn filter(&self, filter: &str) -> Self {
        let text = format!("{} | {filter}", self.at(Precedence::Filter));
        Self::new(text, Precedence::Filter)
    }

    pub fn is(&self, test: &str) -> Self {
        let text = format!("{} is {test}", self.at(Precedence::Filter));
        Self::new(text, Precedence::Comparison)
    }

    pub fn matches(&self, pattern: &str) -> Self {
        self.is(&format!("matching({})", Self::quoted(pattern)))
    }

    /// With `.attribute` or `[index]` after it.
    pub fn part(&self, suffix: &str) -> Self {
        Self::atom(self.at(Precedence::Atom) + suffix)
    }

    pub fn negated(&self) -> Self {
        Self::new(
            format!("not {}", self.at(Precedence::Atom)),
            Precedence::Not,
        )
    }

    pub fn choose(&self, yes: &Self, no: &Self) -> Self {
        let (yes, test) = (yes.at(Precedence::Sum), self.at(Precedence::Or));
        Self::new(format!("{yes} if {test} else {no}"), Precedence::If)
    }

    fn at(&self, level: Precedence) -> String {
        match self.level < level {
            true => format!("({self})"),
            false => self.text.clone(),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
