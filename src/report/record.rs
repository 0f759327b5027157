//! An interview as exports and webhooks give it. The shape is a promise.

use std::borrow::Cow;

use jiff::Timestamp;
use serde_json::{Map, Value, json};

use crate::{
    form::{Form, answers_json},
    state::{QualificationState, SubmittedAnswer},
};

pub fn record(state: &QualificationState, form: &Form) -> Value {
    let answers = answers(state, form).into_owned();
    let flags: Map<String, Value> = answers.iter().filter_map(flags).collect();
    let values: Vec<_> = answers.into_iter().map(|it| (it.slot, it.value)).collect();
    json!({
        "id": state.id,
        "form": state.opening.form,
        "version": state.opening.version,
        "person": state.person(),
        "status": state.status,
        "submitted_at": state.submitted_at.map(to_the_second),
        "answers": answers_json(&values),
        "flags": flags,
        "decision": state.decision.as_ref().map(|decision| json!({
            "by": decision.by,
            "at": to_the_second(decision.at),
            "reason": decision.reason,
        })),
    })
}

/// The latest revision or, before there is one, the draft.
pub(super) fn answers<'s>(
    state: &'s QualificationState,
    form: &Form,
) -> Cow<'s, [SubmittedAnswer]> {
    match &state.submission {
        Some(submission) => Cow::Borrowed(&submission.answers),
        None if state.erased => Cow::default(),
        None => Cow::Owned(state.current_answers(form, state.active_at)),
    }
}

pub fn to_the_second(time: Timestamp) -> String {
    format!("{time:.0}")
}

fn flags(answer: &SubmittedAnswer) -> Option<(String, Value)> {
    let set = marks(answer);
    (!set.is_empty()).then(|| (answer.slot.to_string(), json!(set)))
}

pub(super) fn marks(answer: &SubmittedAnswer) -> Vec<&'static str> {
    let marks = [
        (answer.is_interpreted(), "interpreted"),
        (answer.doubted, "doubted"),
    ];
    marks.iter().filter(|it| it.0).map(|it| it.1).collect()
}
