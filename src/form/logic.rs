//! A form's compiled expressions, and the order in which they can be worked out.

use std::collections::HashMap;

use iso_currency::Currency;

use super::{
    Field, Form, Group, Level,
    expression::{Expression, Template},
};

/// Fields are numbered through the whole form, in form order.
#[derive(Clone, Debug, Default)]
pub(super) struct Logic {
    pub numbers: HashMap<String, usize>,
    pub fields: Vec<FieldLogic>,
    /// Each group's `when`.
    pub groups: Vec<Option<Expression>>,
    /// Every step comes after the steps that it reads.
    pub order: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(super) struct FieldLogic {
    pub group: usize,
    /// The field's index in its group.
    pub index: usize,
    pub when: Option<Expression>,
    pub value: Option<Expression>,
    /// Set when `value` gives money, so that the sum of no entries is still money.
    pub currency: Option<Currency>,
    pub rules: Vec<Rule>,
    pub ask: Option<Template>,
}

#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub check: Expression,
    pub message: String,
    pub level: Level,
}

/// Deciding whether a group applies, or whether a field does and what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    Group(usize),
    Field(usize),
}

impl Form {
    pub(super) fn numbered(&self, number: usize) -> (&Group, &Field) {
        let logic = &self.logic.fields[number];
        let group = &self.groups[logic.group];
        (group, &group.fields[logic.index])
    }
}
