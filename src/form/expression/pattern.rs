//! Regular expressions that match a whole text.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};

use regex::{Regex, RegexBuilder};

use crate::form::limits;

/// Compiles each of a form's patterns once, within the form's limits.
#[derive(Default)]
pub struct Patterns {
    compiled: RefCell<HashMap<String, Regex>>,
    large: Cell<usize>,
}

impl Patterns {
    /// A refusal is a message for the author.
    pub fn compile(&self, pattern: &str) -> Result<Regex, String> {
        let mut compiled = self.compiled.borrow_mut();
        if let Some(known) = compiled.get(pattern) {
            return Ok(known.clone());
        }
        if compiled.len() >= limits::PATTERNS {
            return Err(format!(
                "a form is limited to {} patterns",
                limits::PATTERNS
            ));
        }
        let regex = self.anchored(pattern).map_err(|error| match error {
            regex::Error::Syntax(detail) => {
                let cause = detail.rsplit("error: ").next().unwrap_or_default();
                format!("this pattern is not valid: {cause}")
            }
            _ => r"this pattern is too large; write [a-z] or [0-9] in place of \w or \d".to_owned(),
        })?;
        compiled.insert(pattern.to_owned(), regex.clone());
        Ok(regex)
    }

    fn anchored(&self, pattern: &str) -> Result<Regex, regex::Error> {
        let limit = limits::SMALL_PATTERN_BYTES;
        let small = |pattern: &str| RegexBuilder::new(pattern).size_limit(limit).build();
        let anchored = format!("^(?:{pattern})$");
        // Alone first, or `a)|(b` would pass and escape its anchors.
        match small(pattern).and_then(|_| small(&anchored)) {
            Err(regex::Error::CompiledTooBig(_)) if self.large.get() < limits::LARGE_PATTERNS => {
                self.large.set(self.large.get() + 1);
                Regex::new(&anchored)
            }
            compiled => compiled,
        }
    }
}
