//! A cases file: JSON Lines, one message each, checked against its form before anything runs.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::{Timestamp, civil::Date};
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use crate::{
    form::{Field, Form, Slot},
    text::{self, Language},
    value::Value,
};

#[derive(Debug, thiserror::Error)]
pub enum CasesError {
    #[error("Cannot read {0} ({1}); check the path, and that the file is UTF-8.")]
    Unreadable(PathBuf, io::Error),
    #[error("{0} has no cases; write one JSON object a line.")]
    Empty(PathBuf),
    #[error("{path}:{line}: {reason}")]
    Line {
        path: PathBuf,
        line: usize,
        reason: String,
    },
}

#[derive(Deserialize)]
struct Line {
    id: String,
    form: PathBuf,
    today: Option<Date>,
    language: Option<Language>,
    #[serde(default)]
    answers: Map<String, Json>,
    asking: Option<String>,
    asked: Option<String>,
    says: String,
    expect: Option<Map<String, Json>>,
    kind: Option<String>,
}

pub struct Case {
    pub id: String,
    /// In the language that the person is spoken to in.
    pub form: Arc<Form>,
    pub now: Timestamp,
    pub answers: Vec<(Slot, Value)>,
    pub asking: Option<Slot>,
    /// The bot's previous message.
    pub asked: Option<String>,
    pub says: String,
    /// Each field's acceptable values, `null` standing for none.
    pub expect: Option<Vec<(Slot, Vec<Json>)>>,
    pub kind: Option<String>,
}

/// The first `limit` cases. `now` is for those that give no date.
pub fn read(
    path: &Path,
    limit: usize,
    now: Timestamp,
    load_form: impl Fn(&Path) -> Result<Form, String>,
) -> Result<Vec<Case>, CasesError> {
    let unreadable = |why| CasesError::Unreadable(path.into(), why);
    let bytes = fs::read(path).map_err(unreadable)?;
    let text = text::decode(&bytes).map_err(|why| unreadable(io::Error::other(why)))?;
    let mut forms: HashMap<PathBuf, Arc<Form>> = HashMap::new();
    let mut parse = |text: &str| {
        let line: Line = serde_json::from_str(text).map_err(|why| json_mistake(&why))?;
        let form = match forms.get(&line.form) {
            Some(form) => Arc::clone(form),
            None => Arc::new(load_form(&path.with_file_name("").join(&line.form))?),
        };
        forms.insert(line.form.clone(), Arc::clone(&form));
        line.against(form, now)
    };
    let lines = (1..).zip(text.lines());
    let mut lines = lines.filter(|(_, text)| !text.trim().is_empty()).peekable();
    if lines.peek().is_none() {
        return Err(CasesError::Empty(path.into()));
    }
    let cases = lines.take(limit).map(|(line, text)| {
        parse(text).map_err(|reason| CasesError::Line {
            path: path.into(),
            line,
            reason,
        })
    });
    cases.collect()
}

/// serde_json counts lines within the one that it was given.
fn json_mistake(error: &serde_json::Error) -> String {
    let reason = error.to_string().replace(" at line 1 column", " at column");
    format!("this is not a case: {reason}")
}

impl Line {
    fn against(self, form: Arc<Form>, now: Timestamp) -> Result<Case, String> {
        let form = form.in_language(self.language.unwrap_or(form.language));
        let noon = |today: Date| form.timezone.to_timestamp(today.at(12, 0, 0, 0));
        let now = self.today.map_or(Ok(now), noon);
        let answers = flattened(&form, self.answers)
            .into_iter()
            .map(|(address, json)| {
                let (slot, field) = locate(&form, "answers", &address)?;
                let value = field.kind.read_json(&json);
                let kind = field.kind.name();
                let value =
                    value.map_err(|_| format!("`answers` gives {address} no valid {kind}"))?;
                Ok((slot, value))
            });
        let expected = |(address, json): (String, Json)| match json {
            Json::Array(values) => Ok((locate(&form, "expect", &address)?.0, values)),
            _ => Err(format!(
                "`expect` must give {address} a list of acceptable values"
            )),
        };
        let expect = self.expect.map(|it| it.into_iter().map(expected).collect());
        let asking = self.asking.map(|address| locate(&form, "asking", &address));
        Ok(Case {
            id: self.id,
            now: now.map_err(|_| "`today` is out of range")?,
            answers: answers.collect::<Result<_, String>>()?,
            asking: asking.transpose()?.map(|(slot, _)| slot),
            asked: self.asked,
            says: self.says,
            expect: expect.transpose()?,
            kind: self.kind,
            form,
        })
    }
}

/// Takes a repeating group's list, as exports have it, apart into addresses.
fn flattened(form: &Form, answers: Map<String, Json>) -> Vec<(String, Json)> {
    let mut flat = Vec::new();
    for (name, json) in answers {
        match json {
            Json::Null => {}
            Json::Array(entries) if form.field(&name).is_none() => {
                for (index, entry) in entries.iter().enumerate() {
                    let fields = entry.as_object().into_iter().flatten();
                    flat.extend(
                        fields.map(|(field, it)| (format!("{name}[{index}].{field}"), it.clone())),
                    );
                }
            }
            json => flat.push((name, json)),
        }
    }
    flat
}

fn locate<'f>(form: &'f Form, key: &str, address: &str) -> Result<(Slot, &'f Field), String> {
    let found = address.parse().ok().and_then(|slot: Slot| {
        let (group, field) = form.field(&slot.field)?;
        let addressed = match (&slot.entry, group.repeat) {
            (Some((name, index)), Some(repeat)) => *name == group.name && *index < repeat.max,
            (entry, repeat) => entry.is_none() && repeat.is_none(),
        };
        addressed.then_some((slot, field))
    });
    found.ok_or_else(|| format!("`{key}` names {address}, which {} does not have", form.id))
}
