//! What a form's expressions could not work out.

use crate::form::{
    Form, Slot,
    expression::{EvaluationError, Expression, Placement},
    logic::Task,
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
