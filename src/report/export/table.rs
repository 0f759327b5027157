//! Records as rows, under the columns of every version of a form.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use jiff::{
    Timestamp,
    civil::{Date, DateTime, Time},
};
use rust_decimal::Decimal;

use crate::{
    form::{Field, Form, Slot},
    report::{PrivateAnswers, Record, record::StepRecord},
    state::SubmittedAnswer,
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

/// These came later, so a field of the same name keeps its heading, and ours gains `record.`.
const LAST: [&str; 3] = ["language", "completed_at", "round"];
const OF_A_STEP: [&str; 5] = ["status", "by.id", "by.name", "at", "note"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Cell {
    #[default]
    Empty,
    Text(String),
    Number(Decimal),
    Boolean(bool),
    Date(Date),
    Time(Time),
    /// As the person gave it, in no time zone.
    DateTime(DateTime),
    Moment(Timestamp),
}

pub(super) struct Table {
    pub headings: Vec<String>,
    /// The repeating group that has a row for each entry. Other repeating groups are left out.
    pub group: Option<String>,
    places: HashMap<Slot, AnswerColumns>,
    /// How many columns come before [`AFTER`].
    width: usize,
    /// Their columns come last, in this order.
    steps: Vec<String>,
}

/// Where an answer goes. Money, files and people have more columns, beside the first.
#[derive(Clone, Copy, Default)]
struct AnswerColumns {
    value: usize,
    currency: Option<usize>,
    sha256: Option<usize>,
    /// A person's platform, which their id follows.
    platform: Option<usize>,
}

impl Table {
    /// The first version's columns come first, then those that only the others have.
    pub fn new(versions: &[Arc<Form>], private: PrivateAnswers, group: Option<String>) -> Self {
        let mut table = Self {
            headings: BEFORE.map(str::to_owned).into(),
            group,
            places: HashMap::new(),
            width: 0,
            steps: Vec::new(),
        };
        if let Some(group) = &table.group {
            table.headings.push(format!("{group}.entry"));
        }
        for form in versions {
            let form = form.with_privacy_of(&versions[0]);
            for group in &form.groups {
                let entries = match (group.repeat, &table.group) {
                    (Some(repeat), None) => repeat.max,
                    (Some(_), Some(wanted)) => usize::from(*wanted == group.name),
                    (None, _) => 1,
                };
                let is_given =
                    |it: &&Field| private == PrivateAnswers::Included || !it.is_private();
                for index in 0..entries {
                    for field in group.fields.iter().filter(is_given) {
                        let entry = group.repeat.filter(|_| table.group.is_none());
                        let slot = Slot {
                            field: field.name.clone(),
                            entry: entry.map(|_| (group.name.clone(), index)),
                        };
                        table.make_room(slot, form.holds_money(field), &field.kind);
                    }
                }
            }
        }
        table.width = table.headings.len();
        table.headings.extend(AFTER.map(str::to_owned));
        for name in LAST {
            let is_taken = table
                .headings
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name));
            table.headings.push(if is_taken {
                format!("record.{name}")
            } else {
                name.to_owned()
            });
        }
        for step in versions.iter().flat_map(|form| &form.steps) {
            if !table.steps.contains(&step.name) {
                table.steps.push(step.name.clone());
                table
                    .headings
                    .extend(OF_A_STEP.map(|part| format!("steps.{}.{part}", step.name)));
            }
        }
        table
    }

    fn make_room(&mut self, slot: Slot, is_money: bool, kind: &Kind) {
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
        let place = self.places.entry(slot).or_insert_with(|| AnswerColumns {
            value: column(""),
            ..AnswerColumns::default()
        });
        if is_money {
            place.currency.get_or_insert_with(|| column(".currency"));
        }
        if let (Kind::Person, None) = (kind, place.platform) {
            place.platform = Some(column(".platform"));
            column(".id");
        }
        if let Kind::File(_) = kind {
            place.sha256.get_or_insert_with(|| column(".sha256"));
        }
    }

    /// One row, or one for each entry of the group. A record with no entry still has a row.
    pub fn rows(&self, record: &Record<'_>) -> Vec<Vec<Cell>> {
        let (state, person) = (record.state, record.person());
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
        let decision = record.decision();
        let decision = decision.as_ref();
        let flags = record
            .flags()
            .map(|(slot, flags)| format!("{slot}: {}", flags.join(", ")));
        let after: [Cell; AFTER.len()] = [
            text(&Vec::from_iter(flags).join("; ")),
            decision.map_or(Cell::Empty, |it| text(&it.by.id.0)),
            decision.map_or(Cell::Empty, |it| text(&it.by.name)),
            decision.map_or(Cell::Empty, |it| Cell::Moment(it.at)),
            text(decision.and_then(|it| it.reason.as_deref()).unwrap_or("")),
        ];
        let last: [Cell; LAST.len()] = [
            record.language().map_or(Cell::Empty, |it| text(it.code())),
            record.completed_at().map_or(Cell::Empty, Cell::Moment),
            text(record.state.opening.round.as_deref().unwrap_or_default()),
        ];
        let mut row = Vec::with_capacity(self.headings.len());
        row.extend(before);
        row.resize(self.width, Cell::Empty);
        row.extend(after.into_iter().chain(last));
        let steps = record.steps();
        for name in &self.steps {
            let step = steps.iter().find(|it| it.name == name);
            row.extend(step.map(step_cells).unwrap_or_default());
        }
        let mut entries: BTreeMap<usize, Vec<&SubmittedAnswer>> = BTreeMap::new();
        for answer in record.answers.iter() {
            match &answer.slot.entry {
                Some((group, index)) if self.group.as_ref() == Some(group) => {
                    entries.entry(*index).or_default().push(answer)
                }
                _ => self.fill(&mut row, &answer.slot, &answer.value),
            }
        }
        if entries.is_empty() {
            return vec![row];
        }
        let entry_row = |(index, answers): (usize, Vec<&SubmittedAnswer>)| {
            let mut row = row.clone();
            row[BEFORE.len()] = Cell::Number((index + 1).into());
            for answer in answers {
                self.fill(&mut row, &Slot::single(&answer.slot.field), &answer.value);
            }
            row
        };
        entries.into_iter().map(entry_row).collect()
    }

    fn fill(&self, row: &mut [Cell], slot: &Slot, value: &Value) {
        if let Some(place) = self.places.get(slot) {
            place.fill(row, value);
        }
    }
}

impl AnswerColumns {
    fn fill(self, row: &mut [Cell], value: &Value) {
        row[self.value] = match value {
            Value::Text(words)
            | Value::Choice(words)
            | Value::Email(words)
            | Value::Phone(words)
            | Value::Url(words)
            | Value::Country(words)
            | Value::Iban(words) => text(words),
            Value::Person(person) => {
                if let Some(column) = self.platform {
                    (row[column], row[column + 1]) = (text(&person.platform), text(&person.id));
                }
                text(&person.name)
            }
            Value::Integer(number) => Cell::Number((*number).into()),
            Value::Number(number) => Cell::Number(number.normalize()),
            Value::Boolean(answer) => Cell::Boolean(*answer),
            Value::Consent => Cell::Boolean(true),
            Value::Choices(options) | Value::Ranking(options) => list(options),
            Value::DateTime(at) => Cell::DateTime(*at),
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

fn step_cells(step: &StepRecord<'_>) -> [Cell; OF_A_STEP.len()] {
    let by = step.by.as_ref();
    [
        text(step.status.as_str()),
        by.map_or(Cell::Empty, |it| text(&it.id.0)),
        by.map_or(Cell::Empty, |it| text(&it.name)),
        step.at.map_or(Cell::Empty, Cell::Moment),
        text(step.note.unwrap_or_default()),
    ]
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
