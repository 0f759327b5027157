//! Works out which fields apply, what each holds and which rules are broken.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use jiff::civil::Date;

use super::{
    FailedExpression, Item,
    grid::{Cell, Grid, Rows},
};
use crate::{
    form::{
        Answers, Entries, Form, Group, Known, Slot,
        expression::{Evaluated, EvaluationError, Expression},
        logic::Task,
    },
    value::{Kind, Value},
};

pub struct Solver<'f, 'a> {
    pub grid: Grid<'f>,
    /// By cell. Answers are borrowed, and computed results are owned.
    values: Vec<Option<Cow<'a, Value>>>,
    /// By cell: the field's type with only the options on offer, where options have conditions.
    offered: BTreeMap<usize, Box<Kind>>,
    /// The cells whose `required_when` holds.
    required: BTreeSet<usize>,
    pub failures: Vec<FailedExpression>,
}

impl<'f: 'a, 'a> Solver<'f, 'a> {
    /// Starts with what is `known` of the groups that are not `asked`.
    pub fn new(
        form: &'f Form,
        known: &'f Known,
        today: Date,
        asked: impl Fn(&Group) -> Option<Entries>,
    ) -> Self {
        let grid = Grid::new(form, known, today, asked);
        let mut solver = Self {
            values: vec![None; grid.cells.len()],
            grid,
            offered: BTreeMap::new(),
            required: BTreeSet::new(),
            failures: Vec::new(),
        };
        for (slot, value) in &known.answers {
            solver.put(slot, Some(value), |rows| rows.is_recorded);
        }
        solver
    }

    /// Enters the answers and skips of the fields that are asked.
    pub fn enter_all(&mut self, answers: &'a Answers) {
        let skipped = answers.skipped.iter().map(|slot| (slot, None));
        let given = answers.values.iter().map(|(slot, it)| (slot, Some(it)));
        skipped
            .chain(given)
            .for_each(|(slot, value)| self.enter(slot, value));
    }

    /// No value is a skip.
    pub fn enter(&mut self, slot: &Slot, value: Option<&'a Value>) {
        self.put(slot, value, |rows| !rows.is_recorded);
    }

    fn put(&mut self, slot: &Slot, value: Option<&'a Value>, wanted: fn(Rows) -> bool) {
        if let Some((number, entry)) = self.grid.find(slot)
            && wanted(self.grid.rows_of(number))
        {
            let cell = self.grid.cell(number, entry);
            self.grid.cells[cell] = value.map_or(Cell::Skipped, |_| Cell::Filled);
            self.values[cell] = value.map(Cow::Borrowed);
        }
    }

    /// Forgets that any private field was answered or skipped.
    pub fn forget_private(&mut self) {
        let private = self
            .grid
            .form
            .fields()
            .enumerate()
            .filter(|(_, it)| it.is_private());
        for (number, _) in private {
            for entry in self.grid.rows_of(number).entries() {
                let cell = self.grid.cell(number, entry);
                (self.grid.cells[cell], self.values[cell]) = (Cell::Open, None);
            }
        }
    }

    /// Visits only the groups and the fields that have a condition or a formula.
    pub fn solve(&mut self) {
        let logic = &self.grid.form.logic;
        for &number in &logic.only_given {
            for entry in self.grid.rows_of(number).entries() {
                let cell = self.grid.cell(number, entry);
                if self.values[cell].is_none() {
                    self.grid.cells[cell] = Cell::Skipped;
                }
            }
        }
        for &task in &logic.order {
            match task {
                Task::Group(index) => self.grid.groups[index].applies = self.decide_group(index),
                Task::Field(number) => {
                    (self.grid.rows_of(number).entries())
                        .for_each(|it| self.solve_field(number, it));
                }
            }
        }
    }

    /// A recorded value stands as it was submitted. Its logic is still run, to find what failed.
    fn solve_field(&mut self, number: usize, entry: usize) {
        let (cell, is_recorded) = (
            self.grid.cell(number, entry),
            self.grid.rows_of(number).is_recorded,
        );
        let recorded = is_recorded.then(|| self.values[cell].clone()).flatten();
        self.grid.cells[cell] = match (self.decide_field(number, entry), recorded) {
            (_, Some(value)) => {
                self.values[cell] = Some(value);
                Cell::Filled
            }
            (Some(Cell::Open), None) if is_recorded => self.grid.cells[cell].clone(),
            (decided, None) => decided.unwrap_or(Cell::Undecided),
        };
    }

    /// The values that no item has taken, by cell.
    pub fn take_remaining(&mut self) -> impl Iterator<Item = (usize, Value)> {
        let values = self.values.drain(..).enumerate();
        values.filter_map(|(cell, value)| Some((cell, value?.into_owned())))
    }

    /// Whether the group applies, or `None` while it waits for something that is not settled.
    fn decide_group(&mut self, index: usize) -> Option<bool> {
        let (logic, task) = (&self.grid.form.logic.groups[index], Task::Group(index));
        let rows = self.grid.groups[index];
        let has_record = rows.is_recorded && self.values[rows.cells()].iter().any(Option::is_some);
        let applies = self.holds(logic.when.as_ref(), task, 0)? || has_record;
        if let Some(formula) = logic.count.as_ref().filter(|_| applies) {
            let count = self.run(formula, 0)?.and_then(|it| it.count());
            // As with a `when`, a needless entry is better than a missing one.
            let count = count.inspect_err(|error| self.note_failure(formula, task, 0, error));
            let rows = &mut self.grid.groups[index];
            rows.count = rows.count.min(count.unwrap_or(1));
        }
        Some(applies)
    }

    /// `None` while the field waits for something that is not settled.
    fn decide_field(&mut self, number: usize, entry: usize) -> Option<Cell> {
        let (logic, task) = (&self.grid.form.logic.fields[number], Task::Field(number));
        let cell = self.grid.cell(number, entry);
        if !self.holds(logic.when.as_ref(), task, entry)? {
            return Some(Cell::Hidden);
        }
        let Some(formula) = &logic.value else {
            return self.decide_question(number, entry);
        };
        let Some(result) = self.run(formula, entry) else {
            return Some(Cell::Open);
        };
        Some(match result.and_then(|it| it.into_value(logic.currency)) {
            Ok(None) => Cell::Empty,
            Ok(value) => {
                self.values[cell] = value.map(Cow::Owned);
                Cell::Filled
            }
            Err(error) => {
                self.note_failure(formula, task, entry, &error);
                Cell::Failed(Box::new(error))
            }
        })
    }

    /// An answer whose option has gone, or a skip that is no longer allowed, is open again. Both are
    /// kept in the draft, and count again if the conditions turn back.
    fn decide_question(&mut self, number: usize, entry: usize) -> Option<Cell> {
        let (form, task) = (self.grid.form, Task::Field(number));
        let (logic, cell) = (&form.logic.fields[number], self.grid.cell(number, entry));
        let mut stands = true;
        if !logic.option_conditions.is_empty() {
            let kind = &form.field_at(number).kind;
            let mut is_offered = vec![true; kind.options().len()];
            for (when, options) in &logic.option_conditions {
                let holds = self.holds(Some(when), task, entry)?;
                options.iter().for_each(|at| is_offered[*at] = holds);
            }
            let mut is_offered = is_offered.into_iter();
            let kind = kind.offering(|_| is_offered.next() == Some(true));
            if kind.options().is_empty() {
                return Some(Cell::Hidden);
            }
            stands = self.values[cell]
                .as_deref()
                .is_none_or(|it| is_on_offer(it, &kind));
            self.offered.insert(cell, Box::new(kind));
        }
        if logic.required_when.is_some() && self.holds(logic.required_when.as_ref(), task, entry)? {
            stands &= !matches!(self.grid.cells[cell], Cell::Skipped);
            self.required.insert(cell);
        }
        Some(if stands {
            self.grid.cells[cell].clone()
        } else {
            Cell::Open
        })
    }

    /// A `when` that fails counts as true: a needless question is better than a missing answer.
    fn holds(&mut self, when: Option<&Expression>, task: Task, entry: usize) -> Option<bool> {
        let Some(when) = when else { return Some(true) };
        let result = self.run(when, entry)?;
        let result = result.inspect_err(|error| self.note_failure(when, task, entry, error));
        Some(result.map_or(true, |result| result.is_true()))
    }

    pub fn run(&self, expression: &Expression, entry: usize) -> Option<Evaluated> {
        (self.grid).run(expression, entry, &|cell| self.values[cell].as_deref())
    }

    pub fn note_failure(
        &mut self,
        expression: &Expression,
        task: Task,
        entry: usize,
        error: &EvaluationError,
    ) {
        let failure = FailedExpression::new(self.grid.form, expression, task, entry, error);
        // Several rules of one field may fail in the same way.
        if self.failures.last() != Some(&failure) {
            self.failures.push(failure);
        }
    }

    /// The field as it stands, if it applies. This takes the cell's value, so it comes last.
    pub fn take_item(&mut self, number: usize, entry: usize) -> Option<Item<'f>> {
        let cell = self.grid.cell(number, entry);
        let (value, skipped) = match self.grid.state(number, entry) {
            Cell::Undecided | Cell::Hidden => return None,
            Cell::Open | Cell::Empty | Cell::Failed(_) => (None, false),
            Cell::Skipped => (None, true),
            Cell::Filled => (self.values[cell].take(), false),
        };
        let (group, field) = (
            self.grid.form.group_of(number),
            self.grid.form.field_at(number),
        );
        Some(Item {
            slot: self.grid.form.slot_at(number, entry),
            group,
            field,
            value: value.map(Cow::into_owned),
            skipped,
            required: field.required || self.required.contains(&cell),
            offered: self.offered.remove(&cell),
            broken_rules: Vec::new(),
            number,
            cell,
        })
    }
}

fn is_on_offer(value: &Value, kind: &Kind) -> bool {
    let is_offered = |value: &String| kind.options().iter().any(|it| it.value == *value);
    match value {
        Value::Choice(picked) => is_offered(picked),
        Value::Choices(picked) => picked.iter().all(is_offered),
        Value::Ranking(all) => all.len() == kind.options().len() && all.iter().all(is_offered),
        _ => true,
    }
}
