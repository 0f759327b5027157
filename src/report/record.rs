//! An interview as exports and webhooks give it. The shape is a promise.

use jiff::Timestamp;
use serde_json::{Map, Value, json};

use crate::{
    form::{Form, answers_json},
    state::{QualificationState, SubmittedAnswer},
};

pub fn record(state: &QualificationState, form: &Form) -> Value {
    let answers = match &state.submission {
        Some(submission) => submission.answers.clone(),
        None if state.erased => Vec::new(),
        None => state.current_answers(form, state.active_at),
    };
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

pub fn to_the_second(time: Timestamp) -> String {
    format!("{time:.0}")
}

fn flags(answer: &SubmittedAnswer) -> Option<(String, Value)> {
    let marks = [
        (answer.is_interpreted(), "interpreted"),
        (answer.doubted, "doubted"),
    ];
    let set: Vec<&str> = marks.iter().filter(|it| it.0).map(|it| it.1).collect();
    (!set.is_empty()).then(|| (answer.slot.to_string(), json!(set)))
}
