//! A form's logic applied to a whole request: which steps run, and what is sent where.

use jiff::{Timestamp, civil::Date};
use serde_json::Value as Json;

use super::{FailedExpression, grid::Cell, solver::Solver};
use crate::{
    form::{
        Form, Known, Slot,
        expression::{Expression, Operand, Privacy},
        process::{Body, Due},
    },
    value::Value,
};

pub struct RecordEvaluation<'a> {
    form: &'a Form,
    solver: Solver<'a, 'a>,
}

/// What counts as left out.
#[derive(Clone, Copy, PartialEq)]
enum Blanks {
    Directory,
    /// Skipped answers too.
    All,
}

impl Form {
    /// Whatever `known` lacks counts as skipped.
    pub fn evaluate_record<'a>(&'a self, known: &'a Known, today: Date) -> RecordEvaluation<'a> {
        let mut solver = Solver::new(self, known, today, |_| None);
        solver.solve();
        RecordEvaluation { form: self, solver }
    }

    /// What could not be worked out for a submission's answers, on the day that it was submitted.
    pub fn failures_in<'a>(
        &self,
        submitted: impl IntoIterator<Item = (&'a Slot, &'a Value)>,
        today: Date,
    ) -> Vec<FailedExpression> {
        let owned = |(slot, value): (&Slot, &Value)| (slot.clone(), value.clone());
        let known = Known {
            answers: submitted.into_iter().map(owned).collect(),
            requester: self.known.requester.clone(),
        };
        self.evaluate_record(&known, today).failures()
    }
}

impl RecordEvaluation<'_> {
    /// A step that opens at the start runs unless the answers that were given rule it out.
    pub fn step_applies(&self, index: usize) -> bool {
        let grid = &self.solver.grid;
        let is_missing =
            |it| grid.rows_of(it).count == 0 || !matches!(grid.state(it, 0), Cell::Filled);
        self.form.steps.get(index).is_some_and(|step| {
            let when = step.when.as_ref();
            self.holds(when)
                || when.is_some_and(|it| self.hangs_on_a_blank(it, Blanks::All))
                || step.stage == 0 && when.is_some_and(|it| it.fields().any(is_missing))
        })
    }

    /// A date lasts until its end, in the form's time zone.
    pub fn step_due(&self, index: usize, opened: Timestamp) -> Option<Timestamp> {
        let zone = &self.form.timezone;
        let due = match self.form.steps.get(index)?.due.as_ref()? {
            Due::After(span) => Operand::Period(*span),
            Due::On(expression) => self.value(expression)?,
        };
        let moment = match due {
            Operand::Period(span) => opened.to_zoned_datetime(zone.clone()).checked_add(span),
            Operand::DateTime(at) => zone.to_zoned_datetime(at),
            day => zone.to_zoned_datetime(day.date().ok()?.at(23, 59, 59, 0)),
        };
        moment.ok().map(|it| it.timestamp())
    }

    /// `review.when`. A skipped answer gets nobody past a decision, but is no reason for a mere post.
    pub fn needs_review(&self) -> bool {
        let when = self.form.logic.review_when.as_ref();
        let blanks = match self.form.review.decide || !self.form.steps.is_empty() {
            true => Blanks::All,
            false => Blanks::Directory,
        };
        self.holds(when) || when.is_some_and(|it| self.hangs_on_a_blank(it, blanks))
    }

    /// On one line, with whatever a newer version has made private masked.
    pub fn subject(&self) -> Option<String> {
        let run = |expression: &Expression| Some(self.value(expression).unwrap_or(Operand::Absent));
        let subject = self.form.logic.subject.as_ref()?;
        let subject = subject.render(self.form, Privacy::Masked, &run)?;
        let words = subject.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(
            words
                .chars()
                .take(crate::form::limits::LABEL_LENGTH)
                .collect(),
        )
    }

    pub fn webhook_applies(&self) -> bool {
        self.holds(self.form.webhook.when.as_ref())
    }

    /// `None` where the form leaves the body as it usually is.
    pub fn webhook_body(&self) -> Option<Json> {
        self.json(self.form.webhook.body.as_ref()?)
    }

    pub fn failures(mut self) -> Vec<FailedExpression> {
        self.solver.broken_rules(|_| true);
        self.solver.failures
    }

    /// A key with no value is left out, since a null would empty the receiver's own field.
    fn json(&self, body: &Body) -> Option<Json> {
        match body {
            // A newer version may have made an answer private.
            Body::Value(it) if !self.form.webhook.private && self.form.reads_private(it) => None,
            Body::Value(expression) => self.value(expression)?.into_json(),
            Body::List(items) => Some(items.iter().filter_map(|it| self.json(it)).collect()),
            Body::Object(named) => {
                let filled = named
                    .iter()
                    .filter_map(|(key, it)| Some((key, self.json(it)?)));
                Some(filled.collect())
            }
        }
    }

    fn value(&self, expression: &Expression) -> Option<Operand> {
        self.solver.run(expression, 0)?.ok()
    }

    /// Whether a value that was left out could have made it true. A question that did not apply
    /// was not left out.
    fn hangs_on_a_blank(&self, when: &Expression, blanks: Blanks) -> bool {
        let grid = &self.solver.grid;
        let is_blank = |field| {
            let mut cells = (0..grid.rows_of(field).count).map(|entry| grid.state(field, entry));
            cells.any(|it| matches!(it, Cell::Skipped | Cell::Empty))
        };
        matches!(self.value(when), Some(Operand::Unknown))
            && (when.inputs.iter().any(|it| grid.is_blank_in_directory(it))
                || blanks == Blanks::All && when.fields().any(is_blank))
    }

    /// A condition that cannot be worked out holds: a needless step is better than a missed one.
    fn holds(&self, when: Option<&Expression>) -> bool {
        (when.and_then(|it| self.value(it))).is_none_or(|it| it.is_true())
    }
}
