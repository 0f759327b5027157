//! Works out, like a spreadsheet, which fields apply and what each holds.

use std::{cell::RefCell, collections::BTreeSet};

use jiff::civil::Date;

use super::{
    Answers, Failure, Form, Part, Slot,
    expression::{Expression, Fault, Input, Mode, Operand, Run},
    logic::Step,
};
use crate::value::Value;

#[derive(Clone, Debug)]
pub(super) enum Cell {
    /// Its `when` reads something that is not settled.
    Undecided,
    Hidden,
    /// It applies, and waits for an answer or for the inputs of its `value`.
    Open,
    Skipped,
    /// A computed field that came to nothing.
    Empty,
    /// A computed field that could not be worked out.
    Failed(Fault),
    Holds(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    Undecided,
    Hidden,
    /// A group that does not repeat has one entry.
    Entries {
        count: usize,
        may_grow: bool,
    },
}

#[derive(Debug)]
pub(super) struct Sheet<'f> {
    pub form: &'f Form,
    today: Date,
    /// By group.
    pub extents: Vec<Extent>,
    /// By field number, then by entry.
    pub cells: Vec<Vec<Cell>>,
}

/// Where failures are noted while the sheet is only being read.
pub(super) type Failures = RefCell<Vec<Failure>>;

impl<'f> Sheet<'f> {
    pub fn fill(form: &'f Form, answers: &Answers, today: Date, failures: &Failures) -> Self {
        let mut sheet = Self {
            form,
            today,
            extents: vec![Extent::Undecided; form.groups.len()],
            cells: vec![Vec::new(); form.logic.fields.len()],
        };
        for step in &form.logic.order {
            match *step {
                Step::Group(group) => sheet.extents[group] = sheet.extent(group, answers, failures),
                Step::Field(field) => sheet.cells[field] = sheet.column(field, answers, failures),
            }
        }
        sheet
    }

    fn extent(&self, index: usize, answers: &Answers, failures: &Failures) -> Extent {
        let group = &self.form.groups[index];
        let when = self.form.logic.groups[index].as_ref();
        let (count, may_grow) = group.repeat.map_or((1, false), |repeat| {
            let entries = answers.entries.get(&group.name).copied();
            let entries = entries.unwrap_or_default();
            let count = entries.count.max(repeat.min).min(repeat.max);
            (count, !entries.closed && count < repeat.max)
        });
        let note = |when: &Expression, fault: &Fault| {
            failures.borrow_mut().push(Failure {
                owner: group.name.clone(),
                label: group.label.clone(),
                slot: None,
                part: Part::When,
                reason: fault.reason(),
                private: self.form.reads_private(when),
            });
        };
        match self.applies(when, 0, note) {
            None => Extent::Undecided,
            Some(false) => Extent::Hidden,
            Some(true) => Extent::Entries { count, may_grow },
        }
    }

    fn column(&self, number: usize, answers: &Answers, failures: &Failures) -> Vec<Cell> {
        match self.extents[self.form.logic.fields[number].group] {
            Extent::Undecided => vec![Cell::Undecided],
            Extent::Hidden => vec![Cell::Hidden],
            Extent::Entries { count, .. } => (0..count)
                .map(|entry| self.cell(number, entry, answers, failures))
                .collect(),
        }
    }

    fn cell(&self, number: usize, entry: usize, answers: &Answers, failures: &Failures) -> Cell {
        let logic = &self.form.logic.fields[number];
        let note = |part, expression: &Expression, fault: &Fault| {
            let failure = self.failure(number, entry, part, expression, fault);
            failures.borrow_mut().push(failure);
        };
        let note_when = |when: &Expression, fault: &Fault| note(Part::When, when, fault);
        match self.applies(logic.when.as_ref(), entry, note_when) {
            None => return Cell::Undecided,
            Some(false) => return Cell::Hidden,
            Some(true) => {}
        }
        let Some(formula) = &logic.value else {
            let slot = self.slot(number, entry);
            return match answers.values.get(&slot) {
                Some(value) => Cell::Holds(value.clone()),
                None if answers.skipped.contains(&slot) => Cell::Skipped,
                None => Cell::Open,
            };
        };
        let Some(result) = self.run(formula, entry) else {
            return Cell::Open;
        };
        match result.and_then(|result| result.into_value(logic.currency)) {
            Ok(value) => value.map_or(Cell::Empty, Cell::Holds),
            Err(fault) => {
                note(Part::Value, formula, &fault);
                Cell::Failed(fault)
            }
        }
    }

    /// A `when` that fails counts as true: a needless question is better than a missing answer.
    fn applies(
        &self,
        when: Option<&Expression>,
        entry: usize,
        note: impl FnOnce(&Expression, &Fault),
    ) -> Option<bool> {
        let Some(when) = when else { return Some(true) };
        let result = self.run(when, entry)?;
        let result = result.inspect_err(|fault| note(when, fault));
        Some(result.map_or(true, |result| result.is_true()))
    }

    pub fn failure(
        &self,
        number: usize,
        entry: usize,
        part: Part,
        expression: &Expression,
        fault: &Fault,
    ) -> Failure {
        let (_, field) = self.form.numbered(number);
        Failure {
            owner: field.name.clone(),
            label: field.label.clone(),
            slot: Some(self.slot(number, entry)),
            part,
            reason: fault.reason(),
            private: field.is_private() || self.form.reads_private(expression),
        }
    }

    pub fn slot(&self, number: usize, entry: usize) -> Slot {
        let (group, field) = self.form.numbered(number);
        Slot {
            field: field.name.clone(),
            entry: group.repeat.map(|_| (group.name.clone(), entry)),
        }
    }

    /// `None` until all that the expression reads is settled.
    pub fn run(&self, expression: &Expression, entry: usize) -> Option<Result<Operand, Fault>> {
        let inputs = expression.inputs.iter().map(|input| {
            let operand = self.input(input, entry)?;
            Some(self.fault_in(input, entry).map_or(Ok(operand), Err))
        });
        let inputs: Vec<_> = inputs.collect::<Option<_>>()?;
        Some(Run::new(&inputs, &self.form.locale, Mode::Live).of(expression))
    }

    /// Read as absent, a result that failed would slip past every limit and condition set on it.
    fn fault_in(&self, input: &Input, entry: usize) -> Option<Fault> {
        let inherited = |cell: &Cell| match cell {
            Cell::Failed(fault @ Fault::Currencies(..)) => Some(fault.clone()),
            Cell::Failed(fault) => Some(Fault::NoResult(fault.reason())),
            _ => None,
        };
        match input {
            Input::Field(number) => inherited(self.cell_at(*number, entry)?),
            Input::Group { columns, .. } => {
                let mut cells = columns.iter().flat_map(|number| &self.cells[*number]);
                cells.find_map(inherited)
            }
            Input::Today | Input::EntryNumber => None,
        }
    }

    fn cell_at(&self, number: usize, entry: usize) -> Option<&Cell> {
        let (group, _) = self.form.numbered(number);
        self.cells[number].get(group.repeat.map_or(0, |_| entry))
    }

    fn input(&self, input: &Input, entry: usize) -> Option<Operand> {
        match input {
            Input::Today => Some(Operand::Date(self.today)),
            Input::EntryNumber => Some(Operand::Number((entry + 1).into())),
            Input::Field(number) => self.operand(*number, entry),
            Input::Group { index, columns } => match self.extents[*index] {
                Extent::Undecided | Extent::Entries { may_grow: true, .. } => None,
                Extent::Hidden => Some(Operand::Absent),
                Extent::Entries { count, .. } => {
                    let records = (0..count).map(|entry| self.record(columns, entry));
                    records.collect::<Option<_>>().map(Operand::List)
                }
            },
        }
    }

    fn record(&self, columns: &[usize], entry: usize) -> Option<Operand> {
        let named = columns.iter().map(|&number| {
            let name = self.form.numbered(number).1.name.clone();
            Some((name, self.operand(number, entry)?))
        });
        named.collect::<Option<_>>().map(Operand::Record)
    }

    fn operand(&self, number: usize, entry: usize) -> Option<Operand> {
        let (_, field) = self.form.numbered(number);
        match self.cell_at(number, entry)? {
            Cell::Undecided | Cell::Open => None,
            Cell::Hidden | Cell::Skipped | Cell::Empty | Cell::Failed(_) => Some(Operand::Absent),
            Cell::Holds(value) => Some(Operand::of(value, &field.kind)),
        }
    }

    /// The last answer that a computed field's result comes from: the one to ask for again when
    /// the result breaks a rule.
    pub fn last_answer_behind(&self, number: usize, entry: usize) -> Option<Slot> {
        let fields = &self.form.logic.fields;
        let mut behind = BTreeSet::new();
        let mut pending = vec![number];
        while let Some(next) = pending.pop() {
            let inputs = fields[next].value.iter().flat_map(Expression::fields);
            pending.extend(inputs.filter(|input| behind.insert(*input)));
        }
        let mut asked = behind.iter().rev().filter(|n| fields[**n].value.is_none());
        asked.find_map(|&input| {
            let same_group = fields[input].group == fields[number].group;
            let (entry, _) = (self.cells[input].iter().enumerate()).rfind(|(index, cell)| {
                matches!(cell, Cell::Holds(_)) && (!same_group || *index == entry)
            })?;
            Some(self.slot(input, entry))
        })
    }
}
