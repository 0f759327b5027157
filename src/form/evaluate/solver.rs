//! Works out which fields apply, what each holds and which rules are broken.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    BrokenRule, FailedExpression, Item,
    grid::{Cell, Grid},
};
use crate::{
    form::{
        Answers, Field, Level, Slot,
        expression::{Evaluated, EvaluationError, Expression, Operand},
        logic::{Rule, Task},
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

impl<'f, 'a> Solver<'f, 'a> {
    pub fn new(grid: Grid<'f>) -> Self {
        Self {
            values: vec![None; grid.cells.len()],
            grid,
            offered: BTreeMap::new(),
            required: BTreeSet::new(),
            failures: Vec::new(),
        }
    }

    /// Enters the answers and skips of the fields that are `wanted`.
    pub fn enter_all(&mut self, answers: &'a Answers, wanted: impl Fn(&Field) -> bool) {
        let skipped = answers.skipped.iter().map(|slot| (slot, None));
        let given = answers.values.iter().map(|(slot, it)| (slot, Some(it)));
        for (slot, value) in skipped.chain(given) {
            self.enter(slot, value, &wanted);
        }
    }

    /// No value is a skip.
    pub fn enter(
        &mut self,
        slot: &Slot,
        value: Option<&'a Value>,
        wanted: impl Fn(&Field) -> bool,
    ) {
        if let Some((number, entry)) = self.grid.find(slot)
            && wanted(self.grid.form.field_at(number))
        {
            let cell = self.grid.cell(number, entry);
            self.grid.cells[cell] = value.map_or(Cell::Skipped, |_| Cell::Filled);
            self.values[cell] = value.map(Cow::Borrowed);
        }
    }

    /// Visits only the groups and the fields that have a condition or a formula.
    pub fn solve(&mut self) {
        let logic = &self.grid.form.logic;
        for &task in &logic.order {
            match task {
                Task::Group(index) => self.grid.groups[index].applies = self.decide_group(index),
                Task::Field(number) => {
                    for entry in self.grid.rows_of(number).entries() {
                        let cell = self.grid.cell(number, entry);
                        self.grid.cells[cell] =
                            self.decide_field(number, entry).unwrap_or(Cell::Undecided);
                    }
                }
            }
        }
    }

    /// Whether the group applies, or `None` while it waits for something that is not settled.
    fn decide_group(&mut self, index: usize) -> Option<bool> {
        let (logic, task) = (&self.grid.form.logic.groups[index], Task::Group(index));
        let applies = self.holds(logic.when.as_ref(), task, 0)?;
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

    fn run(&self, expression: &Expression, entry: usize) -> Option<Evaluated> {
        (self.grid).run(expression, entry, &|cell| self.values[cell].as_deref())
    }

    fn note_failure(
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

    /// The broken rules of the fields that are `wanted`, each with the cell to ask for again.
    pub fn broken_rules(&mut self, wanted: impl Fn(usize) -> bool) -> Vec<(usize, BrokenRule<'f>)> {
        let mut broken = Vec::new();
        let originals = &self.grid.form.in_first_language().logic.fields;
        let fields = self.grid.form.logic.fields.iter().enumerate();
        for (number, logic) in fields.filter(|(at, it)| !it.rules.is_empty() && wanted(*at)) {
            for entry in self.grid.rows_of(number).entries() {
                for (rule, original) in logic.rules.iter().zip(&originals[number].rules) {
                    let found = self.check(rule, &original.message, number, entry);
                    broken.extend(found.and_then(|it| Some((self.to_blame(number, entry)?, it))));
                }
            }
        }
        broken
    }

    fn check(
        &mut self,
        rule: &'f Rule,
        id: &'f str,
        number: usize,
        entry: usize,
    ) -> Option<BrokenRule<'f>> {
        let has_failed = match self.grid.state(number, entry) {
            Cell::Filled => false,
            Cell::Failed(_) => true,
            _ => return None,
        };
        let level = match self.run(&rule.check, entry)? {
            // Nobody can tell whether the rule holds, so the reviewer has to be told.
            _ if has_failed => Some(Level::Warning),
            Ok(Operand::Unknown) => None,
            Ok(result) => (!result.is_true()).then_some(rule.level),
            Err(error) => {
                self.note_failure(&rule.check, Task::Field(number), entry, &error);
                // Another currency must not slip past a limit, and cannot be held to it either.
                matches!(error, EvaluationError::Currencies(..)).then_some(Level::Warning)
            }
        }?;
        Some(BrokenRule {
            level,
            id,
            message: &rule.message,
            private: self.grid.form.reads_private(&rule.check),
        })
    }

    /// The field's own cell or, for a computed field, that of the last answer that it comes from.
    fn to_blame(&self, number: usize, entry: usize) -> Option<usize> {
        let fields = &self.grid.form.logic.fields;
        let mut behind = BTreeSet::from([number]);
        let mut pending = vec![number];
        while let Some(next) = pending.pop() {
            let inputs = fields[next].value.iter().flat_map(Expression::fields);
            pending.extend(inputs.filter(|input| behind.insert(*input)));
        }
        behind.retain(|input| fields[*input].value.is_none());
        behind.into_iter().rev().find_map(|input| {
            let entries = match fields[input].group == fields[number].group {
                true => entry..entry + 1,
                false => self.grid.rows_of(input).entries(),
            };
            let mut cells = entries.map(|entry| self.grid.cell(input, entry));
            cells.rfind(|cell| matches!(self.grid.cells[*cell], Cell::Filled))
        })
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
            slot: group.slot(&field.name, entry),
            group,
            field,
            value: value.map(Cow::into_owned),
            skipped,
            required: field.required || self.required.contains(&cell),
            offered: self.offered.remove(&cell),
            breaches: Vec::new(),
            number,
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
