//! The text of an expression, with only the brackets that it needs.

use std::fmt;

use serde_json::json;

/// How tightly an expression's outermost operator binds, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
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
    pub level: Level,
}

impl Code {
    pub fn new(text: String, level: Level) -> Self {
        Self { text, level }
    }

    /// A name, a number or a call.
    pub fn atom(text: impl fmt::Display) -> Self {
        Self::new(text.to_string(), Level::Atom)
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
            "or" => (Level::Or, Level::Not),
            "and" => (Level::And, Level::Not),
            _ => (Level::Comparison, Level::Filter),
        };
        if let [only] = parts {
            return only.clone();
        }
        let write = |part: &Self| match part.level {
            Level::And | Level::Or if part.level == level => part.text.clone(),
            _ => part.at(operand),
        };
        let parts: Vec<String> = parts.iter().map(write).collect();
        Self::new(parts.join(&format!(" {operator} ")), level)
    }

    /// Arithmetic or a comparison.
    pub fn binary(&self, operator: &str, right: &Self) -> Self {
        let (level, left_side, right_side) = match operator {
            "+" | "-" => (Level::Sum, Level::Sum, Level::Product),
            "*" | "/" | "%" => (Level::Product, Level::Product, Level::Filter),
            "**" => (Level::Product, Level::Atom, Level::Atom),
            _ => (Level::Comparison, Level::Sum, Level::Sum),
        };
        let (left, right) = (self.at(left_side), right.at(right_side));
        Self::new(format!("{left} {operator} {right}"), level)
    }

    pub fn filter(&self, filter: &str) -> Self {
        let text = format!("{} | {filter}", self.at(Level::Filter));
        Self::new(text, Level::Filter)
    }

    pub fn is(&self, test: &str) -> Self {
        let text = format!("{} is {test}", self.at(Level::Filter));
        Self::new(text, Level::Comparison)
    }

    /// With `.attribute` or `[index]` after it.
    pub fn part(&self, suffix: &str) -> Self {
        Self::atom(self.at(Level::Atom) + suffix)
    }

    pub fn negated(&self) -> Self {
        Self::new(format!("not {}", self.at(Level::Atom)), Level::Not)
    }

    pub fn choose(&self, yes: &Self, no: &Self) -> Self {
        let (yes, test) = (yes.at(Level::Sum), self.at(Level::Or));
        Self::new(format!("{yes} if {test} else {no}"), Level::If)
    }

    fn at(&self, level: Level) -> String {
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
