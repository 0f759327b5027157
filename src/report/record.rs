//! An interview as exports, webhooks and the API give it. The shape is a promise.

use std::{borrow::Cow, sync::Arc};

use jiff::Timestamp;
use serde::{Serialize, Serializer, ser::SerializeStruct};
use serde_json::{Map, Value, json};

use crate::{
    chat::{InterviewId, Person, UserId},
    form::{Form, Known, answers_json},
    state::{Decision, QualificationState, Status, StepStatus, SubmittedAnswer},
    store::Address,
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
    is_anonymous: bool,
    /// The reader is the record's own person.
    pub(super) is_own: bool,
    /// The latest revision or, before there is one, the draft. Each step's answers follow.
    pub answers: Cow<'s, [SubmittedAnswer]>,
}

pub(super) struct StepRecord<'s> {
    pub name: &'s str,
    pub status: StepStatus,
    pub by: Option<Person>,
    pub at: Option<Timestamp>,
    pub note: Option<&'s str>,
}

impl<'s> Record<'s> {
    /// An answer is private, and the person anonymous, if the interview's own version of the form
    /// or the latest says so.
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
        for step in state
            .process
            .steps
            .iter()
            .filter(|it| !it.answers.is_empty())
        {
            answers.to_mut().extend_from_slice(&step.answers);
        }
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
            is_anonymous: form.anonymous || latest.anonymous,
            is_own: false,
            answers,
        }
    }

    /// Whatever their rights, somebody gets no more of their own record than the form shows them:
    /// no hidden answer, and nothing that a step's people wrote. `reader` is each id that they have.
    pub fn read_by(mut self, reader: &[Address]) -> Self {
        let (form, person) = (self.form, self.state.person());
        self.is_own =
            (reader.iter()).any(|it| (it.network, &it.user) == (person.platform, &person.id));
        if self.is_own {
            let is_shown = |name| form.field(name).is_some_and(|(_, field)| form.shows(field));
            let shown = self.answers.iter().filter(|it| is_shown(&it.slot.field));
            self.answers = shown.cloned().collect();
        }
        self
    }

    /// A step may end before the person has submitted, and what they have typed is still their own.
    pub fn without_draft(mut self) -> Self {
        if self.state.submission.is_none() {
            let of_steps = Vec::from_iter(self.state.recorded_answers().map(|it| &it.slot));
            (self.answers.to_mut())
                .retain(|it| it.given_by.is_some() || of_steps.contains(&&it.slot));
        }
        self
    }

    /// What the form's expressions may read.
    pub fn known(&self) -> Known {
        let answers = self.answers.iter();
        Known {
            answers: answers
                .map(|it| (it.slot.clone(), it.value.clone()))
                .collect(),
            requester: self.state.process.requester.clone().unwrap_or_default(),
        }
    }

    pub(super) fn person(&self) -> Person {
        self.shown(self.state.person())
    }

    /// Anybody whom the state names, as they may be shown.
    pub(super) fn shown(&self, person: &Person) -> Person {
        let own = self.state.person();
        match self.is_anonymous && (own.platform, &own.id) == (person.platform, &person.id) {
            true => stand_in(own, &self.state.id),
            false => self.state.process.named(person),
        }
    }

    /// When the request came to wait for nobody.
    pub fn completed_at(&self) -> Option<Timestamp> {
        let (state, form) = (self.state, self.form);
        state.process.completed_at.or(match state.status {
            Status::Approved | Status::Rejected => state.decision.as_ref().map(|it| it.at),
            Status::Submitted if form.steps.is_empty() && !form.review.decide => state.submitted_at,
            _ => None,
        })
    }

    /// The latest. Where there are steps, it is a step's, which days of other steps may follow.
    pub(super) fn decision(&self) -> Option<Decision> {
        let (own, process) = (self.state.decision.clone(), &self.state.process);
        let last = process.decided.last().and_then(|it| process.steps.get(*it));
        let of_step = last.and_then(|step| {
            // An approval's note is for reviewers, and is no reason.
            let has_reason = step.status != StepStatus::Approved && !self.is_own;
            Some(Decision {
                by: step.holder.clone()?,
                at: step.at?,
                reason: step.note.clone().filter(|_| has_reason),
                grants: Vec::new(),
            })
        });
        let decision = match self.state.status {
            Status::Approved => of_step.or(own),
            _ => own.or(of_step),
        }?;
        Some(Decision {
            by: self.shown(&decision.by),
            ..decision
        })
    }

    pub(super) fn steps(&self) -> Vec<StepRecord<'s>> {
        let steps = &self.state.process.steps;
        let mut records = Vec::from_iter(steps.iter().map(|step| StepRecord {
            name: &step.name,
            status: step.status,
            by: step.holder.as_ref().map(|it| self.shown(it)),
            at: step.at,
            note: step.note.as_deref().filter(|_| !self.is_own),
        }));
        if steps.is_empty() && !self.state.erased {
            records.extend(self.form.steps.iter().map(|step| StepRecord {
                name: &step.name,
                status: StepStatus::Pending,
                by: None,
                at: None,
                note: None,
            }));
        }
        records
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

    /// `step` is the name of the step that the event is about.
    pub fn webhook_body(&self, event: &str, step: Option<&str>, now: Timestamp) -> Value {
        let event = format!("form.{event}");
        let mut body = json!({"type": event, "timestamp": to_the_second(now), "data": self});
        if let Some(step) = step {
            body["step"] = step.into();
        }
        body
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let state = self.state;
        let values = self.answers.iter();
        let values = Vec::from_iter(values.map(|it| (it.slot.clone(), it.value.clone())));
        let flags: Map<String, Value> = self.flags().map(|(at, it)| (at, it.into())).collect();
        let decision = self
            .decision()
            .map(|it| json!({"by": it.by, "at": to_the_second(it.at), "reason": it.reason}));
        let steps = self.steps().into_iter().map(|it| {
            let at = it.at.map(to_the_second);
            json!({"name": it.name, "status": it.status, "by": it.by, "at": at, "note": it.note})
        });
        let mut record = serializer.serialize_struct("Record", 12)?;
        record.serialize_field("id", &state.id)?;
        record.serialize_field("form", &state.opening.form)?;
        record.serialize_field("version", &state.opening.version)?;
        record.serialize_field("person", &self.person())?;
        record.serialize_field("status", &state.status)?;
        record.serialize_field("submitted_at", &state.submitted_at.map(to_the_second))?;
        record.serialize_field("answers", &answers_json(&values))?;
        record.serialize_field("flags", &flags)?;
        record.serialize_field("decision", &decision)?;
        record.serialize_field("language", &self.language())?;
        record.serialize_field("completed_at", &self.completed_at().map(to_the_second))?;
        record.serialize_field("steps", &Vec::from_iter(steps))?;
        record.serialize_field("round", &state.opening.round)?;
        record.end()
    }
}

/// On an anonymous form, the reference stands for the person.
pub(super) fn stand_in(person: &Person, reference: &InterviewId) -> Person {
    Person {
        platform: person.platform,
        id: UserId(reference.0.clone()),
        name: reference.0.clone(),
    }
}

pub(super) fn to_the_second(time: Timestamp) -> String {
    format!("{time:.0}")
}
