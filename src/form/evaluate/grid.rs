//! One cell for each slot of a form, and running expressions over the cells.

use jiff::civil::Date;

use super::FailureReason;
use crate::{
    form::{
        Entries, Form, Group, Known, Slot,
        expression::{Evaluated, EvaluationError, Expression, Input, Interpreter, Mode, Operand},
    },
    value::Value,
};

#[derive(Clone, Debug)]
pub enum Cell {
    /// The field's `when` reads something that is not settled.
    Undecided,
    Hidden,
    /// The field applies, and waits for an answer or for the inputs of its `value`.
    Open,
    Skipped,
    /// A computed field that came to nothing.
    Empty,
    /// A computed field that could not be worked out.
    Failed(Box<EvaluationError>),
    Filled,
}

/// The cells of one group: a row for each entry. A group that does not repeat has one row.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    start: usize,
    width: usize,
    pub count: usize,
    pub may_grow: bool,
    /// Somebody else has answered the group, or will. What is not known of it counts as skipped.
    pub is_recorded: bool,
    /// `None` while the group's `when` reads something that is not settled.
    pub applies: Option<bool>,
}

#[derive(Debug)]
pub struct Grid<'f> {
    pub form: &'f Form,
    known: &'f Known,
    pub today: Date,
    pub groups: Vec<Rows>,
    /// In form order.
    pub cells: Vec<Cell>,
}

/// Gives the value of a filled cell. The grid holds no values, so that it can borrow answers while
/// it is solved and outlive them afterwards.
pub type Values<'r, 'v> = &'r dyn Fn(usize) -> Option<&'v Value>;

impl Rows {
    pub fn cell(self, entry: usize, index: usize) -> usize {
        self.start + entry * self.width + index
    }

    pub fn cells(self) -> std::ops::Range<usize> {
        self.start..self.cell(self.count, 0)
    }

    /// The entries that apply.
    pub fn entries(self) -> std::ops::Range<usize> {
        0..if self.applies == Some(true) {
            self.count
        } else {
            0
        }
    }
}

impl<'f> Grid<'f> {
    /// `asked` gives the entries of a group that is being asked, and `None` for any other.
    pub fn new(
        form: &'f Form,
        known: &'f Known,
        today: Date,
        asked: impl Fn(&Group) -> Option<Entries>,
    ) -> Self {
        let mut cells = Vec::with_capacity(form.logic.fields.len());
        let rows = |group: &Group| {
            let asked = asked(group);
            let (count, may_grow) = match group.repeat {
                None => (1, false),
                // Room for them all, until the count is worked out.
                Some(repeat) if repeat.counted => (repeat.max, false),
                Some(repeat) => {
                    let entries = asked.unwrap_or_else(|| recorded_entries(known, group));
                    let count = entries.count.max(repeat.min).min(repeat.max);
                    (count, !entries.closed && count < repeat.max)
                }
            };
            let (start, width) = (cells.len(), group.fields.len());
            cells.resize(
                start + count * width,
                asked.map_or(Cell::Skipped, |_| Cell::Open),
            );
            Rows {
                start,
                width,
                count,
                may_grow,
                is_recorded: asked.is_none(),
                applies: Some(true),
            }
        };
        let groups = form.groups.iter().map(rows).collect();
        Self {
            form,
            known,
            today,
            groups,
            cells,
        }
    }

    /// A field outside any repeating group has the same cell from every entry.
    pub fn cell(&self, number: usize, entry: usize) -> usize {
        let (logic, repeat) = (
            &self.form.logic.fields[number],
            self.form.group_of(number).repeat,
        );
        self.groups[logic.group].cell(repeat.map_or(0, |_| entry), logic.index)
    }

    pub fn rows_of(&self, number: usize) -> Rows {
        self.groups[self.form.logic.fields[number].group]
    }

    /// The slot's field number and entry, if the grid has a cell for it.
    pub fn find(&self, slot: &Slot) -> Option<(usize, usize)> {
        let number = *self.form.logic.field_numbers.get(&slot.field)?;
        let group = self.form.group_of(number);
        let entry = match (&slot.entry, group.repeat) {
            (None, None) => 0,
            (Some((name, entry)), Some(_)) if *name == group.name => *entry,
            _ => return None,
        };
        (entry < self.rows_of(number).count).then_some((number, entry))
    }

    /// The cell, unless the field's whole group is hidden or undecided.
    pub fn state(&self, number: usize, entry: usize) -> &Cell {
        match self.rows_of(number).applies {
            None => &Cell::Undecided,
            Some(false) => &Cell::Hidden,
            Some(true) => &self.cells[self.cell(number, entry)],
        }
    }

    /// `None` until all that the expression reads is settled.
    pub fn run(
        &self,
        expression: &Expression,
        entry: usize,
        values: Values<'_, '_>,
    ) -> Option<Evaluated> {
        let read = |input: &Input| self.read(input, entry, values);
        let is_settled = expression
            .inputs
            .iter()
            .all(|it| self.is_settled(it, entry));
        is_settled.then(|| Interpreter::new(expression, &read, self.form, Mode::Live).run())
    }

    pub fn is_blank_in_directory(&self, input: &Input) -> bool {
        matches!(input, Input::Requester(_))
            && matches!(self.read(input, 0, &|_| None), Ok(Operand::Absent))
    }

    fn is_settled(&self, input: &Input, entry: usize) -> bool {
        let settled =
            |number, entry| !matches!(self.state(number, entry), Cell::Undecided | Cell::Open);
        match input {
            Input::Today | Input::EntryNumber | Input::Requester(_) => true,
            Input::Field(number) => settled(*number, entry),
            Input::Group { index, columns } => {
                let rows = self.groups[*index];
                let is_full = |entry| columns.iter().all(|number| settled(*number, entry));
                (rows.applies)
                    .is_some_and(|it| !it || !rows.may_grow && rows.entries().all(is_full))
            }
        }
    }

    fn read(&self, input: &Input, entry: usize, values: Values<'_, '_>) -> Evaluated {
        let field = |number, entry| match self.state(number, entry) {
            // Read as absent, a failed result would slip past every limit and condition set on it.
            Cell::Failed(error) => Err(error.passed_on()),
            Cell::Filled => Ok(
                values(self.cell(number, entry)).map_or(Operand::Absent, |value| {
                    Operand::of(value, &self.form.field_at(number).kind)
                }),
            ),
            _ => Ok(Operand::Absent),
        };
        match input {
            Input::Today => Ok(Operand::Date(self.today)),
            Input::EntryNumber => Ok(Operand::Number((entry + 1).into())),
            Input::Requester(column) => match self.known.requester.get(column) {
                // Read as absent, a person who is not in the directory would slip past a step.
                None => Err(EvaluationError::NoResult(FailureReason::WrongType)),
                Some(text) if text.trim().is_empty() => Ok(Operand::Absent),
                Some(text) => Ok(Operand::Text(text.clone())),
            },
            Input::Field(number) => field(*number, entry),
            Input::Group { index, .. } if self.groups[*index].applies != Some(true) => {
                Ok(Operand::Absent)
            }
            Input::Group { index, columns } => {
                let entry = |entry| Operand::entry(self.form, columns, |it| field(it, entry));
                let entries = self.groups[*index].entries().map(entry);
                entries.collect::<Result<_, _>>().map(Operand::List)
            }
        }
    }
}

/// A record keeps only values, so its list ends with the last entry that has one.
fn recorded_entries(known: &Known, group: &Group) -> Entries {
    let entries = known.answers.keys().filter_map(|slot| slot.entry.as_ref());
    let last = entries.filter(|it| it.0 == group.name).map(|it| it.1).max();
    let (count, closed) = (last.map_or(0, |it| it.saturating_add(1)), true);
    Entries { count, closed }
}
