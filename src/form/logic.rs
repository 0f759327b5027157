//! A form's compiled expressions, and the order in which they can be worked out.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use iso_currency::Currency;

use super::{
    Field, Form, Group, Level, Slot, Step,
    expression::{Expression, Template},
};
use crate::value::Value;

/// Fields are numbered through the whole form, in form order.
#[derive(Clone, Debug, Default)]
pub(super) struct Logic {
    pub field_numbers: HashMap<String, usize>,
    /// Of the repeating groups only, since expressions can name no others.
    pub list_numbers: HashMap<String, usize>,
    pub fields: Vec<FieldLogic>,
    pub groups: Vec<GroupLogic>,
    /// Every task comes after the tasks that it reads.
    pub order: Vec<Task>,
    pub has_private_fields: bool,
    /// The fields that are never asked, and count as skipped unless they are given.
    pub only_given: Vec<usize>,
    pub subject: Option<Template>,
    pub review_when: Option<Expression>,
    /// By field and entry. Each evaluation lends these out, so that it allocates none.
    slots: Arc<OnceLock<Vec<Vec<Slot>>>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct GroupLogic {
    pub when: Option<Expression>,
    pub count: Option<Expression>,
    pub notes: Vec<NoteLogic>,
}

#[derive(Clone, Debug)]
pub(super) struct NoteLogic {
    pub name: String,
    /// How many of the group's fields come before the note.
    pub index: usize,
    pub when: Option<Expression>,
    pub text: Template,
    /// The note or its group reads a private answer.
    pub private: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct FieldLogic {
    pub group: usize,
    /// The field's index in its group.
    pub index: usize,
    pub when: Option<Expression>,
    pub required_when: Option<Expression>,
    /// Each distinct `when` among the options, with the indices of the options that have it.
    pub option_conditions: Vec<(Expression, Vec<usize>)>,
    pub value: Option<Expression>,
    /// Set when `value` gives money, so that the sum of no entries is still money.
    pub currency: Option<Currency>,
    pub rules: Vec<Rule>,
    pub ask: Option<Template>,
    pub default: Option<DefaultAnswer>,
    /// Made from the label, for when `ask` is left out or cannot be filled in.
    pub default_question: String,
}

#[derive(Clone, Debug)]
pub(super) enum DefaultAnswer {
    Value(Value),
    Result(Expression),
    Text(Template),
}

#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub check: Expression,
    pub message: String,
    pub level: Level,
}

/// Deciding whether a group applies, or whether a field does and what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Task {
    Group(usize),
    Field(usize),
}

impl Logic {
    /// What decides whether the field has an answer, its group's conditions included.
    pub fn conditions_of(&self, number: usize) -> impl Iterator<Item = &Expression> {
        let field = &self.fields[number];
        (field.conditions()).chain(self.groups[field.group].conditions())
    }
}

impl GroupLogic {
    pub fn conditions(&self) -> impl Iterator<Item = &Expression> {
        self.when.iter().chain(&self.count)
    }
}

impl NoteLogic {
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.when.iter().chain(self.text.expressions())
    }
}

impl FieldLogic {
    pub fn conditions(&self) -> impl Iterator<Item = &Expression> {
        let of_options = self.option_conditions.iter().map(|(when, _)| when);
        (self.when.iter().chain(&self.required_when)).chain(of_options)
    }

    /// The expressions that have to be worked out before anything can read the field.
    pub fn prerequisites(&self) -> impl Iterator<Item = &Expression> {
        self.value.iter().chain(self.conditions())
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let checks = self.rules.iter().map(|rule| &rule.check);
        self.prerequisites().chain(checks).chain(self.in_question())
    }

    /// The expressions whose results the person sees when asked.
    pub fn in_question(&self) -> impl Iterator<Item = &Expression> {
        let in_default = match &self.default {
            Some(DefaultAnswer::Result(expression)) => vec![expression],
            Some(DefaultAnswer::Text(template)) => template.expressions(),
            _ => Vec::new(),
        };
        (self.ask.iter().flat_map(Template::expressions)).chain(in_default)
    }
}

impl Form {
    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let logic = &self.logic;
        let of_groups = logic.groups.iter().flat_map(|group| {
            let of_notes = group.notes.iter().flat_map(NoteLogic::expressions);
            group.conditions().chain(of_notes)
        });
        of_groups
            .chain(logic.fields.iter().flat_map(FieldLogic::expressions))
            .chain(self.steps.iter().flat_map(Step::expressions))
            .chain(logic.subject.iter().flat_map(Template::expressions))
            .chain(&logic.review_when)
            .chain(self.webhook.expressions())
    }

    pub(super) fn field_at(&self, number: usize) -> &Field {
        &self.group_of(number).fields[self.logic.fields[number].index]
    }

    pub(super) fn field_at_mut(&mut self, number: usize) -> &mut Field {
        let logic = &self.logic.fields[number];
        &mut self.groups[logic.group].fields[logic.index]
    }

    pub(super) fn group_of(&self, number: usize) -> &Group {
        &self.groups[self.logic.fields[number].group]
    }

    /// `entry` is below the most that the field's group may have.
    pub(super) fn slot_at(&self, number: usize, entry: usize) -> &Slot {
        let slots_of = |number| {
            let (group, field) = (self.group_of(number), self.field_at(number));
            let entries = 0..group.repeat.map_or(1, |it| it.max);
            Vec::from_iter(entries.map(|entry| group.slot(&field.name, entry)))
        };
        let all = || Vec::from_iter((0..self.logic.fields.len()).map(slots_of));
        &self.logic.slots.get_or_init(all)[number][entry]
    }

    pub(super) fn fields_read_by(&self, expression: &Expression) -> impl Iterator<Item = &Field> {
        expression.fields().map(|number| self.field_at(number))
    }
}
