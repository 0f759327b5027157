//! Records as rows, under the columns of every version of a form.

use std::{collections::HashMap, sync::Arc};

use jiff::{
    Timestamp,
    civil::{Date, Time},
};
use rust_decimal::Decimal;

use crate::{
    form::{Form, Slot},
    report::record::{answers, marks},
    state::{QualificationState, SubmittedAnswer},
    value::{Kind, Value},
};

const BEFORE: [&str; 8] = [
    "id",
    "form",
    "version",
    "person.platform",
    "person.id",
    "person.name",
    "status",
    "submitted_at",
];
const AFTER: [&str; 5] = [
    "flags",
    "decision.by.id",
    "decision.by.name",
    "decision.at",
    "decision.reason",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Cell {
    #[default]
    Empty,
    Text(String),
    Number(Decimal),
    Boolean(bool),
    Date(Date),
    Time(Time),
    Moment(Timestamp),
}

pub(super) struct Table {
    pub headings: Vec<String>,
    places: HashMap<Slot, Place>,
}

/// Where an answer goes. Money and files have a second column, beside the first.
#[derive(Clone, Copy, Default)]
struct Place {
    value: usize,
    currency: Option<usize>,
    sha256: Option<usize>,
}

impl Table {
    /// The first version's columns come first, then those that only the others have.
    pub fn new(versions: &[Arc<Form>]) -> Self {
        let mut table = Self {
            headings: BEFORE.map(str::to_owned).into(),
            places: HashMap::new(),
        };
        for form in versions {
            for group in &form.groups {
                for index in 0..group.repeat.map_or(1, |repeat| repeat.max) {
                    for field in &group.fields {
                        let slot = Slot {
                            field: field.name.clone(),
                            entry: group.repeat.map(|_| (group.name.clone(), index)),
                        };
                        let is_file = matches!(field.kind, Kind::File(_));
                        table.make_room(slot, form.holds_money(field), is_file);
                    }
                }
            }
        }
        table.headings.extend(AFTER.map(str::to_owned));
        table
    }

    fn make_room(&mut self, slot: Slot, is_money: bool, is_file: bool) {
        let mut name = slot.to_string();
        if BEFORE
            .iter()
            .chain(&AFTER)
            .any(|ours| ours.eq_ignore_ascii_case(&name))
        {
            name.insert_str(0, "answers.");
        }
        let mut column = |part: &str| {
            self.headings.push(format!("{name}{part}"));
            self.headings.len() - 1
        };
        let place = self.places.entry(slot).or_insert_with(|| Place {
            value: column(""),
            ..Place::default()
        });
        if is_money {
            place.currency.get_or_insert_with(|| column(".currency"));
        }
        if is_file {
            place.sha256.get_or_insert_with(|| column(".sha256"));
        }
    }

    pub fn row(&self, state: &QualificationState, form: &Form) -> Vec<Cell> {
        let (person, decision) = (state.person(), state.decision.as_ref());
        let before: [Cell; BEFORE.len()] = [
            text(&state.id.0),
            text(state.opening.form.as_str()),
            Cell::Number(state.opening.version.into()),
            text(person.platform.as_str()),
            text(&person.id.0),
            text(&person.name),
            text(state.status.as_str()),
            state.submitted_at.map_or(Cell::Empty, Cell::Moment),
        ];
        let mut row = Vec::with_capacity(self.headings.len());
        row.extend(before);
        row.resize(self.headings.len() - AFTER.len(), Cell::Empty);
        let answers = answers(state, form);
        for answer in answers.iter() {
            if let Some(place) = self.places.get(&answer.slot) {
                place.fill(&mut row, &answer.value);
            }
        }
        let after: [Cell; AFTER.len()] = [
            text(&flags(&answers)),
            decision.map_or(Cell::Empty, |it| text(&it.by.id.0)),
            decision.map_or(Cell::Empty, |it| text(&it.by.name)),
            decision.map_or(Cell::Empty, |it| Cell::Moment(it.at)),
            text(decision.and_then(|it| it.reason.as_deref()).unwrap_or("")),
        ];
        row.extend(after);
        row
    }
}

impl Place {
    fn fill(self, row: &mut [Cell], value: &Value) {
        row[self.value] = match value {
            Value::Text(words)
            | Value::Choice(words)
            | Value::Email(words)
            | Value::Phone(words)
            | Value::Url(words)
            | Value::Country(words)
            | Value::Iban(words) => text(words),
            Value::Person(person) => text(&format!(
                "{} ({}:{})",
                person.name, person.platform, person.id
            )),
            Value::Integer(number) => Cell::Number((*number).into()),
            Value::Number(number) => Cell::Number(number.normalize()),
            Value::Boolean(answer) => Cell::Boolean(*answer),
            Value::Consent => Cell::Boolean(true),
            Value::Choices(options) | Value::Ranking(options) => list(options),
            Value::DateTime(at) => Cell::Text(at.strftime("%Y-%m-%dT%H:%M").to_string()),
            Value::Date(date) => Cell::Date(*date),
            Value::Time(time) => Cell::Time(*time),
            Value::Money(money) => match self.currency {
                Some(column) => {
                    row[column] = text(&money.currency);
                    Cell::Number(money.amount)
                }
                None => Cell::Text(format!("{} {}", money.amount, money.currency)),
            },
            Value::Files(files) => {
                if let Some(column) = self.sha256 {
                    row[column] = list(files.iter().map(|file| &file.sha256));
                }
                list(files.iter().map(|file| &file.name))
            }
            Value::File(file) => {
                if let Some(column) = self.sha256 {
                    row[column] = text(&file.sha256);
                }
                text(&file.name)
            }
        };
    }
}

fn text(words: &str) -> Cell {
    match words.is_empty() {
        true => Cell::Empty,
        false => Cell::Text(words.to_owned()),
    }
}

/// An item that could pass for two is quoted, as in CSV.
fn list<'i>(items: impl IntoIterator<Item = &'i String>) -> Cell {
    let spelt = |item: &String| match item.contains(';') || item.starts_with('"') {
        true => format!("\"{}\"", item.replace('"', "\"\"")),
        false => item.clone(),
    };
    text(&items.into_iter().map(spelt).collect::<Vec<_>>().join("; "))
}

fn flags(answers: &[SubmittedAnswer]) -> String {
    let flagged = answers.iter().filter_map(|answer| {
        let marks = marks(answer);
        (!marks.is_empty()).then(|| format!("{}: {}", answer.slot, marks.join(", ")))
    });
    flagged.collect::<Vec<_>>().join("; ")
}
