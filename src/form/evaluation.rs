//! A form's logic applied to the answers so far.

use std::collections::HashMap;

use jiff::civil::Date;

use super::{
    Answers, Failure, Field, Form, Group, Level, Part, Slot,
    expression::{Fault, Operand, Privacy},
    phrasing,
    sheet::{Cell, Extent, Failures, Sheet},
};
use crate::value::Value;

#[derive(Debug)]
pub struct Evaluation<'f> {
    /// What applies now, in form order. Whatever a `when` hides or cannot yet decide is absent.
    pub positions: Vec<Position<'f>>,
    pub failures: Vec<Failure>,
    sheet: Sheet<'f>,
    /// Where each slot is in `positions`.
    index: HashMap<Slot, usize>,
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
    /// Rules that the value breaks, among those whose inputs are settled. A computed field
    /// cannot be asked again, so its breaches are on the last answer that it comes from.
    pub breaches: Vec<BrokenRule<'f>>,
}

#[derive(Clone, Copy, Debug)]
pub struct BrokenRule<'f> {
    pub level: Level,
    pub message: &'f str,
    /// The rule reads a private field, so even the breach is kept from the model.
    pub private: bool,
}

impl Form {
    /// Linear in the size of the form.
    pub fn evaluate(&self, answers: &Answers, today: Date) -> Evaluation<'_> {
        let failures = Failures::default();
        let sheet = Sheet::fill(self, answers, today, &failures);
        let mut evaluation = Evaluation {
            positions: Vec::with_capacity(sheet.cells.len()),
            failures: Vec::new(),
            index: HashMap::with_capacity(sheet.cells.len()),
            sheet,
        };
        evaluation.lay_out();
        evaluation.check_rules(&failures);
        evaluation.failures = failures.into_inner();
        // Several rules of one field may fail in the same way.
        evaluation.failures.dedup();
        evaluation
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
    pub fn item(&self, slot: &Slot) -> Option<&Item<'f>> {
        match self.positions.get(*self.index.get(slot)?)? {
            Position::Field(item) => Some(item),
            Position::AddAnother { .. } => None,
        }
    }

    /// The answers that apply and the computed results, in form order.
    pub fn snapshot(&self) -> Vec<(Slot, Value)> {
        let filled = |item: &Item<'_>| Some((item.slot.clone(), item.value.clone()?));
        self.items().filter_map(filled).collect()
    }

    /// The question for the person, with `{{ }}` filled in.
    pub fn question(&self, item: &Item<'f>) -> String {
        self.ask(item, Privacy::Shown)
    }

    /// The same, with private values masked.
    pub fn masked_question(&self, item: &Item<'f>) -> String {
        self.ask(item, Privacy::Masked)
    }

    /// An `ask` that cannot be filled in gives way to the question made from the label.
    fn ask(&self, item: &Item<'f>, privacy: Privacy) -> String {
        let form = self.sheet.form;
        let entry = item.slot.entry.as_ref().map_or(0, |(_, index)| *index);
        let number = form.logic.numbers.get(&item.field.name);
        number
            .and_then(|number| form.logic.fields[*number].ask.as_ref())
            .and_then(|ask| ask.render(form, privacy, &|e| self.sheet.run(e, entry)?.ok()))
            .unwrap_or_else(|| phrasing::question(item.group, item.field))
    }

    fn lay_out(&mut self) {
        let mut numbers = 0..0;
        for (index, group) in self.sheet.form.groups.iter().enumerate() {
            numbers = numbers.end..numbers.end + group.fields.len();
            let Extent::Entries { count, may_grow } = self.sheet.extents[index] else {
                continue;
            };
            for entry in 0..count {
                numbers.clone().for_each(|number| self.place(number, entry));
            }
            if may_grow {
                self.positions.push(Position::AddAnother { group, count });
            }
        }
    }

    fn place(&mut self, number: usize, entry: usize) {
        let (value, skipped) = match &self.sheet.cells[number][entry] {
            Cell::Undecided | Cell::Hidden => return,
            Cell::Open | Cell::Empty | Cell::Failed(_) => (None, false),
            Cell::Skipped => (None, true),
            Cell::Holds(value) => (Some(value.clone()), false),
        };
        let (group, field) = self.sheet.form.numbered(number);
        let slot = self.sheet.slot(number, entry);
        self.index.insert(slot.clone(), self.positions.len());
        self.positions.push(Position::Field(Item {
            slot,
            group,
            field,
            value,
            skipped,
            breaches: Vec::new(),
        }));
    }

    fn check_rules(&mut self, failures: &Failures) {
        let sheet = &self.sheet;
        for (number, logic) in sheet.form.logic.fields.iter().enumerate() {
            for (entry, cell) in sheet.cells[number].iter().enumerate() {
                if logic.rules.is_empty() || !matches!(cell, Cell::Holds(_) | Cell::Failed(_)) {
                    continue;
                }
                let slot = match logic.value {
                    Some(_) => sheet.last_answer_behind(number, entry),
                    None => Some(sheet.slot(number, entry)),
                };
                let at = slot.and_then(|slot| self.index.get(&slot));
                let breaches = breaches(sheet, number, entry, failures);
                if let Some(Position::Field(item)) = at.map(|at| &mut self.positions[*at]) {
                    item.breaches.extend(breaches);
                }
            }
        }
    }
}

fn breaches<'f>(
    sheet: &Sheet<'f>,
    number: usize,
    entry: usize,
    failures: &Failures,
) -> Vec<BrokenRule<'f>> {
    let form = sheet.form;
    let failed = matches!(sheet.cells[number][entry], Cell::Failed(_));
    let broken = form.logic.fields[number].rules.iter().filter_map(|rule| {
        let level = match sheet.run(&rule.check, entry)? {
            // Nobody can tell whether the rule holds, so the reviewer has to be told.
            _ if failed => Some(Level::Warning),
            Ok(Operand::Unknown) => None,
            Ok(result) => (!result.is_true()).then_some(rule.level),
            Err(fault) => {
                let failure = sheet.failure(number, entry, Part::Rule, &rule.check, &fault);
                failures.borrow_mut().push(failure);
                // Another currency must not slip past a limit, and cannot be held to it either.
                matches!(fault, Fault::Currencies(..)).then_some(Level::Warning)
            }
        }?;
        Some(BrokenRule {
            level,
            message: &rule.message,
            private: form.reads_private(&rule.check),
        })
    });
    broken.collect()
}
