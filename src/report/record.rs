//! An interview as exports and webhooks give it. The shape is a promise.

use std::{borrow::Cow, sync::Arc};

use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{
    chat::{InterviewId, Person},
    form::{Form, FormId, answers_json},
    state::{QualificationState, Status, SubmittedAnswer},
};

/// Whether a webhook's receiver is given private answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PrivateAnswers {
    #[default]
    LeftOut,
    Included,
}

impl From<bool> for PrivateAnswers {
    fn from(included: bool) -> Self {
        match included {
            true => Self::Included,
            false => Self::LeftOut,
        }
    }
}

#[derive(Serialize)]
pub(super) struct Record<'s> {
    id: &'s InterviewId,
    form: &'s FormId,
    version: u32,
    person: &'s Person,
    status: Status,
    submitted_at: Option<String>,
    answers: Value,
    flags: Map<String, Value>,
    decision: Option<Value>,
}

impl<'s> Record<'s> {
    pub fn new(state: &'s QualificationState, answers: &[SubmittedAnswer]) -> Self {
        let values = answers.iter().map(|it| (it.slot.clone(), it.value.clone()));
        Self {
            id: &state.id,
            form: &state.opening.form,
            version: state.opening.version,
            person: state.person(),
            status: state.status,
            submitted_at: state.submitted_at.map(to_the_second),
            answers: answers_json(&Vec::from_iter(values)),
            flags: answers.iter().filter_map(flags).collect(),
            decision: (state.decision.as_ref())
                .map(|it| json!({"by": it.by, "at": to_the_second(it.at), "reason": it.reason})),
        }
    }
}

/// An answer is private if the interview's own version of the form or the latest says so.
pub fn webhook_body(
    state: &QualificationState,
    form: &Arc<Form>,
    latest: &Form,
    private: PrivateAnswers,
    now: Timestamp,
) -> String {
    let mut answers = answers(state, form).into_owned();
    if private == PrivateAnswers::LeftOut {
        let strictest = form.with_privacy_of(latest);
        answers.retain(|answer| {
            let field = strictest.field(&answer.slot.field);
            field.is_some_and(|(_, field)| !field.is_private())
        });
        for answer in answers.iter_mut().filter(|it| it.doubted) {
            answer.doubted = !strictest.doubt_is_private(&answer.slot.field);
        }
    }
    let body = json!({
        "type": format!("form.{}", state.status.as_str()),
        "timestamp": to_the_second(now),
        "data": Record::new(state, &answers),
    });
    body.to_string()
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

pub(super) fn to_the_second(time: Timestamp) -> String {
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
