//! A small driver, so that a test of the language reads as a form and its answers.

mod calculating;
mod cascades;
mod conditions;
mod default_questions;
mod examples;
mod includes;
mod languages;
mod loading;
mod mistakes;
mod notes;
mod outputs;
mod processes;
mod robustness;
mod scales_and_times;

use std::io;

use jiff::civil::Date;
use serde_json::{Value as Json, json};

use super::*;
use crate::value::Kind;

const TODAY: Date = Date::constant(2027, 1, 4);

fn check_with(text: &str, files: &[(&str, &str)]) -> Result<(Form, Source), Mistakes> {
    Form::check("forms/test.yaml", text.as_bytes(), &|path| {
        let found = files.iter().find(|(name, _)| *name == path);
        Ok(found.ok_or(io::ErrorKind::NotFound)?.1.into())
    })
}

#[track_caller]
fn load(text: &str) -> Form {
    match check_with(text, &[]) {
        Ok((form, _)) => form,
        Err(mistakes) => panic!("{mistakes}"),
    }
}

/// A form of one group. Each field is the inside of a `{ }`, and the first is on line 5.
fn with_fields(fields: &[&str]) -> String {
    let lines: String = fields.iter().map(|f| format!("  - {{{f}}}\n")).collect();
    format!("title: Test\ngroups:\n- name: main\n  fields:\n{lines}")
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let Err(mistakes) = check_with(text, &[]) else {
        panic!("accepted, though {words:?} was expected");
    };
    assert_eq!(mistakes.0.len(), 1, "{mistakes}");
    assert!(mistakes.0[0].message.contains(words), "{mistakes}");
}

struct Scenario {
    form: Form,
    answers: Answers,
}

impl Scenario {
    #[track_caller]
    fn of(text: &str) -> Self {
        Self::on(load(text))
    }

    fn on(form: Form) -> Self {
        let answers = Answers::default();
        Self { form, answers }
    }

    /// Takes the answer in the shape that exports give it.
    #[track_caller]
    fn answer(&mut self, slot: &str, answer: impl Into<Json>) -> &mut Self {
        let slot: Slot = slot.parse().unwrap();
        let kind = &self.form.field(&slot.field).unwrap().1.kind;
        let value = kind.read_json(&answer.into()).unwrap();
        self.answers.values.insert(slot, value);
        self
    }

    fn skip(&mut self, slot: &str) -> &mut Self {
        let slot = slot.parse().unwrap();
        self.answers.values.remove(&slot);
        self.answers.skipped.insert(slot);
        self
    }

    fn entries(&mut self, group: &str, count: usize, closed: bool) -> &mut Self {
        let entries = Entries { count, closed };
        self.answers.entries.insert(group.to_owned(), entries);
        self
    }

    fn evaluate(&self) -> Evaluation<'_> {
        self.form.evaluate(&self.answers, TODAY)
    }

    /// The slots that apply, with `+group` for "Add another?".
    fn positions(&self) -> Vec<String> {
        let name = |position: &Position<'_>| match position {
            Position::Field(item) => item.slot.to_string(),
            Position::AddAnother { group, .. } => format!("+{}", group.name),
        };
        self.evaluate().positions.iter().map(name).collect()
    }

    fn json(&self) -> Json {
        answers_json(&self.evaluate().snapshot())
    }

    fn broken_rules(&self) -> Vec<String> {
        let evaluation = self.evaluate();
        let of_item = |item: &Item<'_>| {
            let line = |b: &BrokenRule<'_>| format!("{} {:?}: {}", item.slot, b.level, b.message);
            item.broken_rules.iter().map(line).collect::<Vec<_>>()
        };
        evaluation.items().flat_map(of_item).collect()
    }

    fn question(&self, slot: &str) -> String {
        let evaluation = self.evaluate();
        evaluation.question(evaluation.item(&slot.parse().unwrap()).unwrap())
    }
}
