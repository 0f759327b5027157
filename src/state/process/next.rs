//! What a request does next, worked out from its form and its state alone.

use jiff::{Timestamp, civil::Date};

use super::{PlannedStep, StepState, StepStatus};
use crate::{
    form::{Form, Known, Step},
    state::{QualificationState, Status, SubmittedAnswer},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Plan(Vec<PlannedStep>),
    Open(usize),
    Skip(usize),
    Reset(usize),
    /// The step was filled in on answers that have since changed.
    Recheck(usize),
    Complete,
}

impl QualificationState {
    /// `None` while the request waits for somebody, and once it is over.
    pub fn next_move(&self, form: &Form, now: Timestamp) -> Option<Move> {
        let steps = &self.process.steps;
        if steps.is_empty() {
            let is_due = form.steps.iter().any(|it| self.has_reached(it.stage));
            let planned = form.steps.iter().map(|it| PlannedStep {
                name: it.name.clone(),
                decides: it.decide,
                stage: it.stage,
            });
            return (is_due && !self.erased).then(|| Move::Plan(planned.collect()));
        }
        // At once, though its turn may never come: no record or message may show it beside new values.
        let is_void =
            |it: &StepState| it.status == StepStatus::Approved && it.basis != self.basis(it.stage);
        if let Some(index) = steps.iter().position(is_void) {
            return Some(Move::Reset(index));
        }
        if matches!(self.status, Status::Rejected | Status::Cancelled) {
            use StepStatus::{Open, Pending, Returned};
            let unfinished = |it: &StepState| matches!(it.status, Pending | Open | Returned);
            return steps.iter().position(unfinished).map(Move::Skip);
        }
        if self.process.completed_at.is_some() {
            return None;
        }
        let reached = steps.iter().enumerate();
        let mut reached = reached.filter(|(_, step)| self.has_reached(step.stage));
        let next = reached.find_map(|(index, step)| {
            let applies = || {
                let known = self.known_to(form, step.stage, now);
                let record = form.evaluate_record(&known, self.day_submitted(form, now));
                let follows_review = form.steps.get(index).is_some_and(Step::is_forms_review);
                record.step_applies(index) && (!follows_review || record.needs_review())
            };
            let is_outdated = || step.basis != self.basis(step.stage);
            match step.status {
                StepStatus::Pending if applies() => Some(Move::Open(index)),
                StepStatus::Pending => Some(Move::Skip(index)),
                StepStatus::Skipped => applies().then_some(Move::Reset(index)),
                StepStatus::Returned => Some(Move::Reset(index)),
                StepStatus::Done if is_outdated() && applies() => Some(Move::Recheck(index)),
                _ => is_outdated().then_some(Move::Reset(index)),
            }
        });
        next.or_else(|| self.has_reached(usize::MAX).then_some(Move::Complete))
    }

    /// Whether it is submitted, and its steps are not over.
    pub fn awaits_steps(&self, form: &Form) -> bool {
        self.status == Status::Submitted
            && !self.erased
            && !form.steps.is_empty()
            && self.process.part_of.is_none()
            && self.process.completed_at.is_none()
    }

    /// The answers that this stage's people are shown. Before the first submission those are the
    /// given ones alone, since a draft is its author's.
    pub fn answers_for(&self, form: &Form, stage: usize, now: Timestamp) -> Vec<SubmittedAnswer> {
        if self.submission.is_some() {
            return self.answers_before(stage).cloned().collect();
        }
        let mut answers = self.current_answers(form, now);
        answers.retain(|it| self.given.contains_key(&it.slot));
        answers
    }

    pub fn known_to(&self, form: &Form, stage: usize, now: Timestamp) -> Known {
        let answers = self.answers_for(form, stage, now).into_iter();
        Known {
            answers: answers.map(|it| (it.slot, it.value)).collect(),
            requester: self.process.requester.clone().unwrap_or_default(),
        }
    }

    /// A step's `when` is held to this day, so that the passing of time opens and closes nothing.
    pub fn day_submitted(&self, form: &Form, now: Timestamp) -> Date {
        form.today(self.submitted_at.unwrap_or(self.opened_at).min(now))
    }

    /// What tells this request from others of its form.
    pub fn subject(&self, form: &Form, now: Timestamp) -> Option<String> {
        form.has_subject().then_some(())?;
        let known = self.known_to(form, usize::MAX, now);
        let record = form.evaluate_record(&known, self.day_submitted(form, now));
        record.subject().filter(|it| !it.is_empty())
    }
}
