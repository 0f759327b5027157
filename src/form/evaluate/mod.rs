//! A form's logic applied to the answers so far. Every turn does this, so it is one flat pass.

mod failure;
mod grid;
mod note;
mod record;
mod rules;
mod solver;

use std::collections::BTreeMap;

use jiff::civil::Date;

pub use self::failure::{FailedExpression, FailedPart, FailureReason};
use self::{grid::Grid, solver::Solver};
pub use self::{note::Note, record::RecordEvaluation};
use super::{
    Answers, Entries, Field, Form, Group, Level, Slot,
    expression::{Evaluated, Expression, Privacy},
    logic::DefaultAnswer,
};
use crate::value::{Context, Kind, Value};

#[derive(Debug)]
pub struct Evaluation<'f> {
    /// What applies now and the person may see, in form order. Whatever a `when` hides or cannot
    /// yet decide is absent.
    pub positions: Vec<Position<'f>>,
    /// The notes that apply and can be filled in, in form order.
    pub notes: Vec<Note<'f>>,
    pub failures: Vec<FailedExpression>,
    grid: Grid<'f>,
    /// Where each cell is in `positions`.
    cell_positions: Vec<Option<usize>>,
    /// The `hidden` fields of this part that apply.
    hidden: Vec<Item<'f>>,
    /// By cell, what expressions may read beside `positions`: hidden answers and other parts'.
    unseen_values: BTreeMap<usize, Value>,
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
    pub slot: &'f Slot,
    pub group: &'f Group,
    pub field: &'f Field,
    /// The answer, or a computed field's result once its inputs are settled.
    pub value: Option<Value>,
    pub skipped: bool,
    /// The field cannot be skipped, given the other answers.
    pub required: bool,
    /// Rules that the value breaks, among those whose inputs are settled. A computed field
    /// cannot be asked again, so its broken rules are on the last answer that it comes from.
    pub broken_rules: Vec<BrokenRule<'f>>,
    number: usize,
    cell: usize,
    offered: Option<Box<Kind>>,
}

#[derive(Clone, Copy, Debug)]
pub struct BrokenRule<'f> {
    pub level: Level,
    /// The message in the form's first language, which names the rule in any language.
    pub id: &'f str,
    pub message: &'f str,
    /// The rule reads a private field, so even that it is broken is kept from the model.
    pub private: bool,
}

impl Form {
    /// Linear in the size of the form.
    pub fn evaluate(&self, answers: &Answers, today: Date) -> Evaluation<'_> {
        Evaluation::new(self.solver(answers, today, |it| answers.entries_of(it)))
    }

    /// The form as it would stand if no private field had been answered or skipped.
    pub fn evaluate_public(&self, answers: &Answers, today: Date) -> Evaluation<'_> {
        let mut solver = self.solver(answers, today, |it| answers.entries_of(it));
        if self.has_private_fields() {
            solver.forget_private();
        }
        Evaluation::new(solver)
    }

    fn solver<'f: 'a, 'a>(
        &'f self,
        answers: &'a Answers,
        today: Date,
        entries: impl Fn(&str) -> Entries,
    ) -> Solver<'f, 'a> {
        let asked = |group: &Group| (group.step == self.part).then(|| entries(&group.name));
        let mut solver = Solver::new(self, &self.known, today, asked);
        solver.enter_all(answers);
        solver
    }

    /// The slot as it would stand with this answer, if it would apply. An answer to the entry after
    /// a repeating group's last adds that entry.
    pub fn try_answer(
        &self,
        answers: &Answers,
        today: Date,
        slot: &Slot,
        value: &Value,
    ) -> Option<Item<'_>> {
        let entries = |group: &str| {
            let mut entries = answers.entries_of(group);
            if let Some((_, index)) = slot.entry.as_ref().filter(|(name, _)| name == group) {
                let fewest = self.repeating_group(group).and_then(|it| it.repeat);
                entries.count = entries.count.max(fewest.map_or(0, |it| it.min));
                entries.count += usize::from(*index == entries.count);
            }
            entries
        };
        let mut solver = self.solver(answers, today, entries);
        solver.enter(slot, Some(value));
        solver.solve();
        let found = solver.grid.find(slot);
        let (number, entry) = found.filter(|(it, _)| self.field_at(*it).step == self.part)?;
        // The rules of a field that the person cannot change may land on this answer.
        let broken = solver.broken_rules(|it| {
            let field = self.field_at(it);
            let is_asked = !(field.fixed || field.hidden || matches!(field.kind, Kind::Computed));
            it == number || !is_asked && field.step == self.part
        });
        let cell = solver.grid.cell(number, entry);
        let own = broken.into_iter().filter(|(at, _)| *at == cell);
        Some(Item {
            broken_rules: own.map(|(_, rule)| rule).collect(),
            ..solver.take_item(number, entry)?
        })
    }
}

impl<'f> Evaluation<'f> {
    fn new<'a>(mut solver: Solver<'f, 'a>) -> Self
    where
        'f: 'a,
    {
        let form = solver.grid.form;
        solver.solve();
        let broken = solver.broken_rules(|it| form.field_at(it).step == form.part);
        let mut hidden = Vec::new();
        let mut cell_positions = vec![None; solver.grid.cells.len()];
        let mut positions =
            Vec::with_capacity(cell_positions.len() + form.logic.list_numbers.len());
        let (mut numbers, mut notes) = (0..0, Vec::new());
        for (index, group) in form.groups.iter().enumerate() {
            numbers = numbers.end..numbers.end + group.fields.len();
            let rows = solver.grid.groups[index];
            if rows.is_recorded {
                continue;
            }
            for entry in rows.entries() {
                let mut own_notes = form.logic.groups[index].notes.iter().peekable();
                for (column, number) in numbers.clone().enumerate() {
                    while let Some(note) = own_notes.next_if(|it| it.index == column) {
                        notes.push(Note::new(note, group, entry, positions.len()));
                    }
                    match solver.take_item(number, entry) {
                        Some(item) if item.field.hidden => hidden.push(item),
                        Some(item) if !(item.field.fixed && item.skipped) => {
                            cell_positions[item.cell] = Some(positions.len());
                            positions.push(Position::Field(item));
                        }
                        _ => {}
                    }
                }
                notes.extend(own_notes.map(|it| Note::new(it, group, entry, positions.len())));
            }
            if rows.may_grow && rows.applies == Some(true) && form.shows_group(group) {
                let count = rows.count;
                positions.push(Position::AddAnother { group, count });
            }
        }
        for (cell, rule) in broken {
            if let Some(Position::Field(item)) = cell_positions[cell].map(|at| &mut positions[at]) {
                item.broken_rules.push(rule);
            }
        }
        let of_hidden = hidden
            .iter()
            .filter_map(|it| Some((it.cell, it.value.clone()?)));
        let mut unseen_values: BTreeMap<_, _> = of_hidden.collect();
        if !form.steps.is_empty() {
            unseen_values.extend(solver.take_remaining());
        }
        let mut evaluation = Self {
            hidden,
            unseen_values,
            positions,
            notes: Vec::new(),
            failures: solver.failures,
            grid: solver.grid,
            cell_positions,
        };
        notes.retain(|note| evaluation.is_shown(note));
        evaluation.notes = notes;
        evaluation
    }

    /// How many entries a repeating group has; none while it is hidden or undecided.
    pub fn entry_count(&self, group: &str) -> usize {
        let index = self.grid.form.logic.list_numbers.get(group);
        index.map_or(0, |it| self.grid.groups[*it].entries().len())
    }

    pub fn items(&self) -> impl Iterator<Item = &Item<'f>> {
        self.positions.iter().filter_map(Position::item)
    }

    /// What a submission records: the items, and among them those that are `hidden`.
    pub fn recorded_items(&self) -> impl Iterator<Item = &Item<'f>> {
        let mut items: Vec<_> = self.items().chain(&self.hidden).collect();
        items.sort_by_key(|item| item.cell);
        items.into_iter()
    }

    /// The field's `default`, if it can be worked out and is an answer that the field now takes.
    pub fn default_value(&self, item: &Item<'f>) -> Option<Value> {
        let (form, kind) = (self.grid.form, item.kind());
        let run = |expression: &Expression| {
            let may_be_shown = form.unrevealed(expression, form.part).is_none();
            may_be_shown.then(|| self.run(expression, item.slot.entry_index())?.ok())?
        };
        let value = match form.logic.fields[item.number].default.as_ref()? {
            DefaultAnswer::Value(value) => value.clone(),
            DefaultAnswer::Result(expression) => {
                kind.read_json(&run(expression)?.into_json()?).ok()?
            }
            DefaultAnswer::Text(text) => kind
                .read_json(&text.render(form, Privacy::Shown, &run)?.into())
                .ok()?,
        };
        let (locale, today) = (&form.locale, self.grid.today);
        kind.validate(&value, Context { locale, today })
            .is_ok()
            .then_some(value)
    }

    /// In constant time.
    pub fn item(&self, slot: &Slot) -> Option<&Item<'f>> {
        self.positions.get(self.position_of(slot)?)?.item()
    }

    /// The slot's index in `positions`, in constant time.
    pub fn position_of(&self, slot: &Slot) -> Option<usize> {
        let (number, entry) = self.grid.find(slot)?;
        self.cell_positions[self.grid.cell(number, entry)]
    }

    /// The answers that apply and the computed results, in form order.
    pub fn snapshot(&self) -> Vec<(Slot, Value)> {
        let filled = |item: &Item<'_>| Some((item.slot.clone(), item.value.clone()?));
        self.recorded_items().filter_map(filled).collect()
    }

    /// The question for the person, with `{{ }}` filled in.
    pub fn question(&self, item: &Item<'f>) -> String {
        self.ask(item, Privacy::Shown)
    }

    /// The same, with private values masked.
    pub fn masked_question(&self, item: &Item<'f>) -> String {
        self.ask(item, Privacy::Masked)
    }

    fn ask(&self, item: &Item<'f>, privacy: Privacy) -> String {
        let (form, entry) = (self.grid.form, item.slot.entry_index());
        let logic = &form.logic.fields[item.number];
        let run = |expression: &Expression| self.run(expression, entry)?.ok();
        let written = logic
            .ask
            .as_ref()
            .and_then(|it| it.render(form, privacy, &run));
        written.unwrap_or_else(|| logic.default_question.clone())
    }

    fn run(&self, expression: &Expression, entry: usize) -> Option<Evaluated> {
        let item = |cell: usize| self.positions[self.cell_positions[cell]?].item();
        let value =
            |cell| item(cell).map_or_else(|| self.unseen_values.get(&cell), |it| it.value.as_ref());
        self.grid.run(expression, entry, &value)
    }
}

impl Item<'_> {
    /// The field's type, with only the options that are now on offer.
    pub fn kind(&self) -> &Kind {
        self.offered.as_deref().unwrap_or(&self.field.kind)
    }
}

impl<'f> Position<'f> {
    fn item(&self) -> Option<&Item<'f>> {
        match self {
            Self::Field(item) => Some(item),
            Self::AddAnother { .. } => None,
        }
    }
}
