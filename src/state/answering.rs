//! Storing answers, and deciding that a form is complete.

use jiff::Timestamp;

use super::{Event, Evidence, QualificationState, Refusal, SubmittedAnswer};
use crate::{
    form::{Form, Slot},
    value::Value,
};

pub(super) fn answer(
    _form: &Form,
    _slot: Slot,
    _value: Value,
    _evidence: Evidence,
    _now: Timestamp,
) -> Result<Vec<Event>, Refusal> {
    todo!()
}

pub(super) fn submit(
    _form: &Form,
    _state: &QualificationState,
    _now: Timestamp,
) -> Result<Vec<Event>, Refusal> {
    todo!()
}

impl QualificationState {
    /// The answers that apply now, as Submit would record them.
    pub fn current_answers(&self, _form: &Form, _now: Timestamp) -> Vec<SubmittedAnswer> {
        todo!()
    }

    pub(super) fn apply_answer(&mut self, _event: &Event) {}
}
