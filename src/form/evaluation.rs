//! A form's logic applied to the answers so far.

use jiff::civil::Date;

use super::{Answers, Field, Form, Group, Level, Slot};
use crate::value::Value;

#[derive(Debug)]
pub struct Evaluation<'f> {
    /// What applies now, in form order. Whatever a `when` hides or cannot yet decide is absent.
    pub positions: Vec<Position<'f>>,
}

#[derive(Debug)]
pub enum Position<'f> {
    Field(Item<'f>),
    /// After the entries of a repeating group that is not closed and may still grow.
    AddAnother {
        group: &'f Group,
        count: usize,
    },
}

#[derive(Debug)]
pub struct Item<'f> {
    pub slot: Slot,
    pub group: &'f Group,
    pub field: &'f Field,
    /// The answer, or a computed field's result once its inputs are settled.
    pub value: Option<Value>,
    pub skipped: bool,
    /// Rules that the value breaks, among those whose inputs are settled.
    pub breaches: Vec<Breach<'f>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Breach<'f> {
    pub level: Level,
    pub message: &'f str,
    /// The rule reads a private field, so even the breach is kept from the model.
    pub private: bool,
}

impl Form {
    /// Linear in the size of the form.
    pub fn evaluate(&self, _answers: &Answers, _today: Date) -> Evaluation<'_> {
        todo!()
    }
}

impl<'f> Evaluation<'f> {
    pub fn items(&self) -> impl Iterator<Item = &Item<'f>> {
        self.positions.iter().filter_map(|position| match position {
            Position::Field(item) => Some(item),
            Position::AddAnother { .. } => None,
        })
    }

    /// In constant time.
    pub fn item(&self, _slot: &Slot) -> Option<&Item<'f>> {
        todo!()
    }

    /// The question for the person, with `{{ }}` filled in.
    pub fn question(&self, _item: &Item<'f>) -> String {
        todo!()
    }

    /// The same, with private values masked.
    pub fn masked_question(&self, _item: &Item<'f>) -> String {
        todo!()
    }
}
