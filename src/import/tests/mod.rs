//! A driver that imports a file, and then fills in the form that it gave.

mod files;
mod google;
mod jumps;
mod schema;
mod sheet;
mod typeform;
mod xlsform;

use serde_json::json;

use super::*;
use crate::{
    form::{Answers, Entries, Evaluation, Form, Position},
    value::Kind,
};

struct Outcome {
    yaml: String,
    /// The YAML, as another reader takes it.
    json: Json,
    form: Form,
    omissions: Vec<String>,
}

/// Each sheet is its name, and rows with ` | ` between their cells.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, cells) in (0..).zip(rows.lines()) {
            for (column, cell) in (0..).zip(cells.split('|').map(str::trim)) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}

impl Outcome {
    #[track_caller]
    fn of(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let Imported { yaml, omissions } = convert(name, bytes.as_ref()).unwrap().unwrap();
        let no_includes = |_: &str| Err(std::io::ErrorKind::NotFound.into());
        Self {
            json: serde_saphyr::from_str(&yaml).unwrap(),
            form: Form::check("test.yaml", yaml.as_bytes(), &no_includes)
                .unwrap()
                .0,
            omissions: omissions.iter().map(Omission::to_string).collect(),
            yaml,
        }
    }

    #[track_caller]
    fn of_json(json: Json) -> Self {
        Self::of("test.json", json.to_string())
    }

    #[track_caller]
    fn field(&self, name: &str) -> &Json {
        let mut fields = items(&self.json["groups"])
            .iter()
            .flat_map(|it| items(&it["fields"]));
        let found = fields.find(|field| field["name"] == name);
        found.unwrap_or_else(|| panic!("no {name} in\n{}", self.yaml))
    }

    #[track_caller]
    fn lists(&self, words: &str) {
        assert!(
            self.omissions.iter().any(|it| it.contains(words)),
            "{:#?}",
            self.omissions
        );
    }

    /// Answers what is asked from `given`, by slot or by name, and skips the rest.
    fn filled(&self, given: &Json) -> Evaluation<'_> {
        let mut answers = Answers::default();
        loop {
            let evaluation = self.form.evaluate(&answers, jiff::civil::date(2027, 1, 4));
            let before = answers.clone();
            for position in &evaluation.positions {
                if let Position::AddAnother { group, count } = position {
                    answers.entries.insert(
                        group.name.clone(),
                        Entries {
                            count: *count,
                            closed: true,
                        },
                    );
                }
            }
            for item in evaluation
                .items()
                .filter(|it| !matches!(it.field.kind, Kind::Computed))
            {
                let slot = item.slot.clone();
                match given.get(slot.to_string()).unwrap_or(&given[&slot.field]) {
                    Json::Null => drop(answers.skipped.insert(slot)),
                    value => drop(
                        answers
                            .values
                            .insert(slot, item.field.kind.read_json(value).unwrap()),
                    ),
                }
            }
            if answers == before {
                assert!(
                    evaluation.failures.is_empty(),
                    "{:?}\n{}",
                    evaluation.failures,
                    self.yaml
                );
                return evaluation;
            }
        }
    }

    fn asked(&self, given: Json) -> Vec<String> {
        let evaluation = self.filled(&given);
        let asked = evaluation
            .items()
            .filter(|it| !matches!(it.field.kind, Kind::Computed));
        asked.map(|item| item.slot.to_string()).collect()
    }

    fn broken(&self, given: Json) -> Vec<String> {
        let evaluation = self.filled(&given);
        let broken = evaluation
            .items()
            .filter(|item| !item.broken_rules.is_empty());
        broken.map(|item| item.slot.to_string()).collect()
    }

    fn exported(&self, given: Json) -> Json {
        crate::form::answers_json(&self.filled(&given).snapshot())
    }

    fn question(&self, slot: &str, given: Json) -> String {
        let evaluation = self.filled(&given);
        evaluation.question(evaluation.item(&slot.parse().unwrap()).unwrap())
    }
}
