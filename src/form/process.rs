//! What makes a form a process: its steps, who gets its records, and each person's part of it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use jiff::Span;

use super::{
    Field, Form, Group, Review, Slot,
    expression::{Expression, Input},
};
use crate::value::{Kind, Value};

#[derive(Clone, Debug)]
pub struct Step {
    pub name: String,
    pub label: String,
    pub by: Option<Assignee>,
    /// In place of the form's. With `by`, this is where the step goes if that person cannot take it.
    pub review: Option<Review>,
    /// A step either decides or fills.
    pub decide: bool,
    /// The names of the groups that the step fills.
    pub fill: Vec<String>,
    pub alongside: bool,
    /// Steps of one stage open together. Stage 0 opens when the form is started.
    pub stage: usize,
    /// The names of the private fields that the step's people may see.
    pub reveal: Vec<String>,
    pub(super) when: Option<Expression>,
    pub(super) due: Option<Due>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assignee {
    /// The name of a `person` field.
    Field(String),
    /// From the directory.
    RequesterManager,
}

#[derive(Clone, Debug)]
pub(super) enum Due {
    After(Span),
    On(Expression),
}

/// Ids of users, roles or user groups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Members {
    pub discord: Vec<String>,
    pub slack: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Webhook {
    pub target: WebhookTarget,
    /// Private answers are sent too.
    pub private: bool,
    /// Empty for all of them.
    pub(super) events: Vec<&'static str>,
    pub(super) when: Option<Expression>,
    pub(super) body: Option<Body>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum WebhookTarget {
    #[default]
    General,
    None,
    /// In lower case.
    Named(String),
}

/// JSON whose values are expressions.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Body {
    Value(Expression),
    List(Vec<Body>),
    Object(Vec<(String, Body)>),
}

/// What is known of a request from outside one interview.
#[derive(Clone, Debug, Default)]
pub struct Known {
    /// What the other parts have submitted or were given.
    pub answers: BTreeMap<Slot, Value>,
    /// The requester's columns in the directory.
    pub requester: BTreeMap<String, String>,
}

impl Step {
    /// Whether the step is the form's own `review`, and so runs only if `review.when` holds.
    pub fn is_forms_review(&self) -> bool {
        self.by.is_none() && self.review.is_none()
    }

    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let due = match &self.due {
            Some(Due::On(date)) => Some(date),
            _ => None,
        };
        self.when.iter().chain(due)
    }
}

impl Webhook {
    pub(super) const EVENTS: &[&str] = &[
        "submitted",
        "approved",
        "rejected",
        "returned",
        "step",
        "completed",
    ];

    /// Takes the event's name with or without `form.`.
    pub fn sends(&self, event: &str) -> bool {
        self.target != WebhookTarget::None
            && (self.events.is_empty() || self.events.contains(&event.trim_start_matches("form.")))
    }

    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        (self.when.iter()).chain(self.body.iter().flat_map(Body::expressions))
    }
}

impl Body {
    fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::Value(expression) => vec![expression],
            Self::List(items) => items.iter().flat_map(Self::expressions).collect(),
            Self::Object(named) => named.iter().flat_map(|(_, it)| it.expressions()).collect(),
        }
    }
}

impl Field {
    /// Whether whoever starts the form may supply the answer.
    pub fn can_be_given(&self) -> bool {
        !matches!(self.kind, Kind::Consent | Kind::File(_) | Kind::Computed)
    }

    /// Whether a start without this answer is refused.
    pub fn must_be_given(&self) -> bool {
        self.fixed && self.required
    }
}

impl Form {
    /// The form as a step's person is asked it or, with no step, as the requester is.
    pub fn for_part(&self, step: Option<usize>, known: Known) -> Arc<Self> {
        let mut form = self.clone();
        (form.part, form.known) = (step, Arc::new(known));
        form.translations.forget_those_in_use();
        Arc::new(form)
    }

    /// A form that is no process sends `form.completed` only if it asks to.
    pub fn sends_completion(&self) -> bool {
        !self.steps.is_empty()
            || self.logic.review_when.is_some()
            || self.webhook.events.contains(&"completed")
    }

    pub fn has_subject(&self) -> bool {
        self.logic.subject.is_some()
    }

    /// The step whose groups are asked; `None` for the requester's.
    pub fn part(&self) -> Option<usize> {
        self.part
    }

    /// Whether the person whose part this is, or the model, may be told of the field.
    pub fn shows(&self, field: &Field) -> bool {
        field.step == self.part && !field.hidden
    }

    pub fn shows_group(&self, group: &Group) -> bool {
        group.fields.iter().any(|field| self.shows(field))
    }

    /// The columns of the directory that expressions read.
    pub fn requester_columns(&self) -> BTreeSet<&str> {
        let expressions = self.in_each_language().iter().flat_map(Self::expressions);
        let columns = expressions
            .flat_map(|it| &it.inputs)
            .filter_map(|input| match input {
                Input::Requester(column) => Some(column.as_str()),
                _ => None,
            });
        columns.collect()
    }

    /// Whether one part's answers are there when the other opens. `None` is the requester's part.
    pub(super) fn comes_before(&self, earlier: Option<usize>, later: Option<usize>) -> bool {
        let stage = |part: Option<usize>| part.map(|it| self.steps[it].stage);
        stage(earlier) < stage(later)
    }

    /// A private answer from another part that the expression reads, and the step does not reveal.
    pub(super) fn unrevealed(
        &self,
        expression: &Expression,
        part: Option<usize>,
    ) -> Option<&Field> {
        let revealed = &self.steps.get(part?)?.reveal;
        (self.fields_read_by(expression))
            .find(|it| it.is_private() && it.step != part && !revealed.contains(&it.name))
    }
}
