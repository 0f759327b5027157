//! All that a model may know of an interview. Prompts and tool results are built from this alone.
//!
//! It is the form evaluated as if no private field had been answered, so that nothing which
//! follows from a private answer is in it: no computed value, broken rule or further question.

use serde_json::{Map, Value as Json, json};

use crate::{
    chat::MessageId,
    form::{Evaluation, Form, Item, Level, MASK, Position, Slot},
    interview::view::{InterviewView, is_settled},
    state::Question,
    value::{Context, Kind, Value},
    wording::interview::excerpt,
};

/// Of an earlier answer or message, in characters.
const EXCERPT: usize = 300;

pub struct ModelView<'a> {
    pub form: &'a Form,
    pub context: Context<'a>,
    view: InterviewView<'a>,
    evaluation: Evaluation<'a>,
}

/// Whether the open question is private, or is asked only because of a private answer.
pub fn question_is_hidden_from_model(view: InterviewView<'_>) -> bool {
    let Some(question) = &view.conversation.question else {
        return false;
    };
    if !view.form.has_private_fields() {
        return false;
    }
    // A field that follows from a private answer is itself private, unless that answer is a file.
    let has_files = || {
        view.form
            .fields()
            .any(|it| matches!(it.kind, Kind::File(_)))
    };
    match (question, question.slot()) {
        (_, Some(slot)) => {
            view.is_private(slot) || has_files() && !ModelView::new(view).shows(slot)
        }
        (Question::AddAnother { group }, _) => {
            !ModelView::new(view).open_groups().any(|open| open == group)
        }
        _ => false,
    }
}

impl<'a> ModelView<'a> {
    pub fn new(view: InterviewView<'a>) -> Self {
        Self {
            form: view.form,
            context: view.context,
            view,
            evaluation: view
                .form
                .evaluate_public(&view.state.answers, view.context.today),
        }
    }

    pub fn shows(&self, slot: &Slot) -> bool {
        self.evaluation.item(slot).is_some()
    }

    /// The answers that are not private.
    pub fn answers(&self) -> Map<String, Json> {
        let items = self.evaluation.items().filter(|it| !it.field.is_private());
        let answers = items.filter_map(|item| {
            let json = match item.value.as_ref()? {
                Value::Text(text) => excerpt(text, EXCERPT).into(),
                other => other.to_json(),
            };
            Some((item.slot.to_string(), json))
        });
        answers.collect()
    }

    pub fn filled_data(&self) -> Json {
        let mut answers = self.answers();
        let private = self.evaluation.items().filter(|it| it.field.is_private());
        let given = private.filter(|item| self.is_done(item));
        answers.extend(given.map(|item| (item.slot.to_string(), MASK.into())));
        json!({ "answers": answers })
    }

    pub fn completion(&self) -> Json {
        let missing = self.evaluation.items().filter(|item| {
            item.required && !matches!(item.field.kind, Kind::Computed) && !self.is_done(item)
        });
        let errors = self.evaluation.items().flat_map(|item| {
            let errors = item
                .broken_rules
                .iter()
                .filter(|it| it.level == Level::Error && !it.private);
            errors.map(|broken| json!({ "field": item.slot, "error": broken.message }))
        });
        json!({
            "missing": missing.map(|item| item.slot).collect::<Vec<_>>(),
            "errors": errors.collect::<Vec<_>>(),
        })
    }

    fn is_done(&self, item: &Item<'_>) -> bool {
        let answers = &self.view.state.answers;
        is_settled(item)
            || answers.values.contains_key(item.slot)
            || answers.skipped.contains(item.slot)
    }

    fn open_groups(&self) -> impl Iterator<Item = &String> {
        self.evaluation
            .positions
            .iter()
            .filter_map(|position| match position {
                Position::AddAnother { group, .. } => Some(&group.name),
                Position::Field(_) => None,
            })
    }

    /// The field or repeating group being asked about, and the question's words.
    pub fn asking(&self) -> Json {
        let conversation = self.view.conversation;
        let field = match &conversation.question {
            Some(Question::AddAnother { group }) => Some(group.clone()),
            Some(question) => question.slot().map(Slot::to_string),
            None => None,
        };
        // The logged words may show an answer that a newer version has made private.
        let item = self.view.focus().filter(|_| self.form.has_private_fields());
        let question = item.map(|it| self.view.progress.evaluation.masked_question(it));
        let question = question.filter(|it| !conversation.masked_question.starts_with(it));
        json!({ "field": field, "question": excerpt(question.as_ref().unwrap_or(&conversation.masked_question), EXCERPT) })
    }

    pub fn messages_before(&self, current: &MessageId) -> Vec<String> {
        // A newer version may have made a field private since the message that answered it.
        let evidence = self.view.state.evidence.iter();
        let private: Vec<_> = evidence
            .filter(|(slot, _)| self.view.is_private(slot))
            .map(|(_, it)| &it.message)
            .collect();
        let recent = self.view.conversation.recent.iter();
        let earlier = recent
            .filter(|(id, _)| id != current && !private.iter().any(|it| it.as_ref() == Some(id)));
        earlier.map(|(_, text)| excerpt(text, EXCERPT)).collect()
    }
}
