//! Which rules are broken, and which answer to ask for again.

use std::collections::BTreeSet;

use super::{BrokenRule, grid::Cell, solver::Solver};
use crate::form::{
    Level,
    expression::{EvaluationError, Expression, Operand},
    logic::{Rule, Task},
};

impl<'f: 'a, 'a> Solver<'f, 'a> {
    /// The broken rules of the fields that are `wanted`, each with the cell to ask for again.
    pub fn broken_rules(&mut self, wanted: impl Fn(usize) -> bool) -> Vec<(usize, BrokenRule<'f>)> {
        let mut broken = Vec::new();
        let originals = &self.grid.form.in_first_language().logic.fields;
        let fields = self.grid.form.logic.fields.iter().enumerate();
        for (number, logic) in fields.filter(|(at, it)| !it.rules.is_empty() && wanted(*at)) {
            for entry in self.grid.rows_of(number).entries() {
                for (rule, original) in logic.rules.iter().zip(&originals[number].rules) {
                    let found = self.check(rule, &original.message, number, entry);
                    broken.extend(
                        found.and_then(|it| Some((self.to_blame(rule, number, entry)?, it))),
                    );
                }
            }
        }
        broken
    }

    fn check(
        &mut self,
        rule: &'f Rule,
        id: &'f str,
        number: usize,
        entry: usize,
    ) -> Option<BrokenRule<'f>> {
        let has_failed = match self.grid.state(number, entry) {
            Cell::Filled => false,
            Cell::Failed(_) => true,
            _ => return None,
        };
        let level = match self.run(&rule.check, entry)? {
            // Nobody can tell whether the rule holds, so the reviewer has to be told.
            _ if has_failed => Some(Level::Warning),
            Ok(Operand::Unknown) => None,
            Ok(result) => (!result.is_true()).then_some(rule.level),
            Err(error) => {
                self.note_failure(&rule.check, Task::Field(number), entry, &error);
                // Another currency must not slip past a limit, and cannot be held to it either.
                matches!(error, EvaluationError::Currencies(..)).then_some(Level::Warning)
            }
        }?;
        Some(BrokenRule {
            level,
            id,
            message: &rule.message,
            private: self.grid.form.reads_private(&rule.check),
        })
    }

    /// The field's own cell if the person can change it, or else that of the last answer behind the
    /// field or the rule which they can.
    fn to_blame(&self, rule: &Rule, number: usize, entry: usize) -> Option<usize> {
        let (form, fields) = (self.grid.form, &self.grid.form.logic.fields);
        let is_asked = |number: usize| {
            let field = form.field_at(number);
            fields[number].value.is_none() && !field.fixed && form.shows(field)
        };
        if is_asked(number) {
            return Some(self.grid.cell(number, entry));
        }
        let is_given = fields[number].value.is_none();
        let mut pending: Vec<_> = rule
            .check
            .fields()
            .filter(|_| is_given)
            .chain([number])
            .collect();
        let mut behind = BTreeSet::from_iter(pending.iter().copied());
        while let Some(next) = pending.pop() {
            let inputs = fields[next].value.iter().flat_map(Expression::fields);
            pending.extend(inputs.filter(|input| behind.insert(*input)));
        }
        behind.retain(|input| is_asked(*input));
        let asked = behind.into_iter().rev().find_map(|input| {
            let entries = match fields[input].group == fields[number].group {
                true => entry..entry + 1,
                false => self.grid.rows_of(input).entries(),
            };
            let mut cells = entries.map(|entry| self.grid.cell(input, entry));
            cells.rfind(|cell| matches!(self.grid.cells[*cell], Cell::Filled))
        });
        asked.or(is_given.then(|| self.grid.cell(number, entry)))
    }
}
