//! What a form's expressions could not work out.

use jiff::civil::Date;

use super::{
    grid::{Cell, Grid},
    solver::Solver,
};
use crate::{
    form::{
        Entries, Form, Slot,
        expression::{EvaluationError, Expression, Placement},
        logic::Task,
    },
    value::Value,
};

/// An expression that could not be worked out. It holds no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedExpression {
    /// The name of the field or the group that the expression belongs to.
    pub owner: String,
    pub label: String,
    /// Absent for a group's `when`.
    pub slot: Option<Slot>,
    pub part: FailedPart,
    pub reason: FailureReason,
    /// The failure says something about a private answer, so it is kept from channels.
    pub private: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailedPart {
    /// The field or the group applies anyway.
    When,
    /// The computed field has no result.
    Value,
    /// The rule was not checked.
    Rule,
}

/// Displays for the operator's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FailureReason {
    #[error("a value of the wrong type")]
    WrongType,
    #[error("different currencies")]
    Currencies,
    #[error("division by zero or a result out of range")]
    OutOfRange,
    #[error("too many steps or too long a result")]
    TooMuch,
}

impl FailedExpression {
    pub(super) fn new(
        form: &Form,
        expression: &Expression,
        task: Task,
        entry: usize,
        error: &EvaluationError,
    ) -> Self {
        let (group, field) = match task {
            Task::Group(index) => (&form.groups[index], None),
            Task::Field(number) => (form.group_of(number), Some(form.field_at(number))),
        };
        Self {
            owner: field.map_or(&group.name, |it| &it.name).clone(),
            label: field.map_or(&group.label, |it| &it.label).clone(),
            slot: field.map(|it| group.slot(&it.name, entry)),
            part: match expression.placement {
                Placement::Value => FailedPart::Value,
                Placement::Rule => FailedPart::Rule,
                _ => FailedPart::When,
            },
            reason: error.reason(),
            private: field.is_some_and(|it| it.is_private()) || form.reads_private(expression),
        }
    }
}

impl Form {
    /// What could not be worked out for a submission's answers, on the day that it was submitted.
    pub fn failures_in<'a>(
        &self,
        submitted: impl IntoIterator<Item = (&'a Slot, &'a Value)>,
        today: Date,
    ) -> Vec<FailedExpression> {
        let submitted: Vec<_> = submitted.into_iter().collect();
        // A submission keeps only values, so every list is closed and all else counts as skipped.
        let entries = |group: &str| {
            let entries = submitted.iter().filter_map(|(slot, _)| slot.entry.as_ref());
            let last = entries.filter(|it| it.0 == group).map(|it| it.1).max();
            let (count, closed) = (last.map_or(0, |it| it.saturating_add(1)), true);
            Entries { count, closed }
        };
        let mut solver = Solver::new(Grid::new(self, today, entries, Cell::Skipped));
        for (slot, value) in submitted {
            solver.enter(slot, Some(value), |_| true);
        }
        solver.solve();
        solver.broken_rules(|_| true);
        solver.failures
    }
}
