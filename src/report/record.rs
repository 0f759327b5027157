//! An interview as exports, webhooks and the API give it. The shape is a promise.

use std::{borrow::Cow, sync::Arc};

use jiff::Timestamp;
use serde::{Serialize, Serializer, ser::SerializeStruct};
use serde_json::{Map, Value, json};

use crate::{
    chat::Person,
    form::{Form, answers_json},
    state::{QualificationState, SubmittedAnswer},
    text::Language,
};

/// Whether the reader is given private answers.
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

/// What one reader may have of an interview. Every format takes the person and the answers from
/// here, and never from the state.
pub struct Record<'s> {
    pub(super) state: &'s QualificationState,
    pub(super) form: &'s Arc<Form>,
    pub(super) person: Cow<'s, Person>,
    /// The latest revision or, before there is one, the draft.
    pub answers: Cow<'s, [SubmittedAnswer]>,
}

impl<'s> Record<'s> {
    /// An answer is private if the interview's own version of the form or the latest says so.
    pub fn new(
        state: &'s QualificationState,
        form: &'s Arc<Form>,
        latest: &Form,
        private: PrivateAnswers,
    ) -> Self {
        let mut answers = match &state.submission {
            Some(submission) => Cow::Borrowed(&submission.answers[..]),
            None if state.erased => Cow::default(),
            None => Cow::Owned(state.current_answers(form, state.active_at)),
        };
        if private == PrivateAnswers::LeftOut {
            let strictest = form.with_privacy_of(latest);
            answers.to_mut().retain_mut(|answer| {
                let name = &answer.slot.field;
                answer.doubted = answer.doubted && !strictest.doubt_is_private(name);
                (strictest.field(name)).is_some_and(|(_, field)| !field.is_private())
            });
        }
        Self {
            state,
            form,
            person: Cow::Borrowed(state.person()),
            answers,
        }
    }

    /// The language that the person was spoken to in. An erased record no longer tells.
    pub(super) fn language(&self) -> Option<Language> {
        (!self.state.erased).then(|| self.state.language.unwrap_or(self.form.languages[0]))
    }

    /// Each flagged answer's slot, and its flags.
    pub(super) fn flags(&self) -> impl Iterator<Item = (String, Vec<&'static str>)> {
        self.answers.iter().filter_map(|answer| {
            let interpreted = answer.is_interpreted().then_some("interpreted");
            let doubted = answer.doubted.then_some("doubted");
            let flags = Vec::from_iter(interpreted.into_iter().chain(doubted));
            (!flags.is_empty()).then(|| (answer.slot.to_string(), flags))
        })
    }

    pub fn webhook_body(&self, event: &str, now: Timestamp) -> String {
        let event = format!("form.{event}");
        json!({"type": event, "timestamp": to_the_second(now), "data": self}).to_string()
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let state = self.state;
        let values = self.answers.iter();
        let values = Vec::from_iter(values.map(|it| (it.slot.clone(), it.value.clone())));
        let flags: Map<String, Value> = self.flags().map(|(at, it)| (at, it.into())).collect();
        let decision = (state.decision.as_ref())
            .map(|it| json!({"by": it.by, "at": to_the_second(it.at), "reason": it.reason}));
        let mut record = serializer.serialize_struct("Record", 10)?;
        record.serialize_field("id", &state.id)?;
        record.serialize_field("form", &state.opening.form)?;
        record.serialize_field("version", &state.opening.version)?;
        record.serialize_field("person", &self.person)?;
        record.serialize_field("status", &state.status)?;
        record.serialize_field("submitted_at", &state.submitted_at.map(to_the_second))?;
        record.serialize_field("answers", &answers_json(&values))?;
        record.serialize_field("flags", &flags)?;
        record.serialize_field("decision", &decision)?;
        record.serialize_field("language", &self.language())?;
        record.end()
    }
}

pub(super) fn to_the_second(time: Timestamp) -> String {
    format!("{time:.0}")
}
