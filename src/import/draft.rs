//! A form that is being written, until it passes `intake check`.

use std::{collections::HashMap, io, mem};

use serde_json::{Value as Json, json};

use super::{
    ImportError, Imported, Locator, Omission, block::Block, code::Code, within_limit, words, yaml,
};
use crate::{
    form::{Form, Mistakes, RESERVED, Source, limits, phrasing},
    text::Language,
};

/// Names that an expression could not read.
const KEYWORDS: [&str; 9] = ["and", "or", "not", "in", "is", "if", "else", "loop", "self"];
/// Leaves room for the suffix that makes a name unique.
const LONGEST_STEM: usize = limits::NAME_LENGTH - 8;
/// One repair can show the need for another, and `check` reports only so many mistakes at once.
const REPAIR_ROUNDS: usize = 30;

#[derive(Default)]
pub struct FormDraft {
    pub title: String,
    pub description: String,
    pub languages: Vec<Language>,
    pub groups: Vec<GroupDraft>,
    /// Each name in use, and the last suffix given to a copy of it.
    names: HashMap<String, usize>,
    omissions: Vec<Omission>,
}

pub struct GroupDraft {
    pub heading: Block,
    pub fields: Vec<Block>,
}

pub fn check(yaml: &str) -> Result<(), Mistakes> {
    let no_includes = |_: &str| Err(io::ErrorKind::NotFound.into());
    Form::check("imported.yaml", yaml.as_bytes(), &no_includes).map(drop)
}

impl FormDraft {
    /// The nearest name to `wish` that is valid and free.
    pub fn claim(&mut self, wish: &str) -> String {
        let is_gap = |c: char| !c.is_alphabetic() && !c.is_ascii_digit() && c != '_';
        let stem = Vec::from_iter(wish.split(is_gap).filter(|word| !word.is_empty())).join("_");
        let mut stem = match stem.chars().next() {
            None => "field".to_owned(),
            Some('0'..='9') => format!("f_{stem}"),
            Some(_) => stem,
        };
        let is_taken = |names: &HashMap<String, usize>, name: &str| {
            names.contains_key(name) || RESERVED.contains(&name) || KEYWORDS.contains(&name)
        };
        if stem.chars().count() > limits::NAME_LENGTH || is_taken(&self.names, &stem) {
            stem = stem.chars().take(LONGEST_STEM).collect();
        }
        let mut name = stem.clone();
        while is_taken(&self.names, &name) {
            let copy = self.names.entry(stem.clone()).or_insert(1);
            *copy += 1;
            name = format!("{stem}_{copy}");
        }
        self.names.insert(name.clone(), 1);
        name
    }

    /// Gives a choice its "Other" option, and keeps the name of the text that goes with it.
    pub fn allow_other(&mut self, field: &mut Block, values: &mut Vec<String>) {
        field.set("other", true);
        self.claim(&format!("{}_other", field.text("name")));
        if !values
            .iter()
            .any(|value| value == "other" || value == "Other")
        {
            values.push("other".to_owned());
        }
    }

    pub fn omit(&mut self, origin: &Locator, reason: impl Into<String>) {
        let (origin, reason) = (origin.clone(), reason.into());
        self.omissions.push(Omission { origin, reason });
    }

    /// A repeating group's name has to be claimed. Any other is only a wish, and yields to fields.
    pub fn start_group(&mut self, origin: &Locator, name: &str, label: &Json) -> &mut Block {
        let mut heading = Block::named(origin, name);
        heading.set("label", words::each(label, words::label));
        let (last, fields) = (self.groups.len(), Vec::new());
        self.groups.push(GroupDraft { heading, fields });
        &mut self.groups[last].heading
    }

    /// Adds a field to the last group.
    pub fn add(&mut self, field: Block) {
        match self.groups.last_mut() {
            Some(group) => group.fields.push(field),
            None => {
                self.start_group(&Locator::default(), "questions", &Json::Null);
                self.add(field);
            }
        }
    }

    /// Adds a computed field, and gives its name.
    pub fn compute(&mut self, origin: &Locator, wish: &str, value: &Code) -> Code {
        let name = self.claim(wish);
        let mut field = Block::field(origin, &name, "computed");
        field.set("value", value.text.as_str());
        self.add(field);
        Code::atom(name)
    }

    /// `stem`, the file's name, gives the title if there is none.
    pub fn finish(mut self, stem: &str) -> Result<Imported, ImportError> {
        within_limit(self.groups.iter().map(|group| group.fields.len()).sum())?;
        let heading = self.heading(stem);
        self.name_groups();
        let mut rounds = 0..REPAIR_ROUNDS;
        loop {
            self.groups.retain(|group| !group.fields.is_empty());
            let mut fields = self.groups.iter().flat_map(|group| &group.fields);
            if fields.all(|field| field.text("type") == "note") {
                return Err(ImportError::NothingToAsk(self.into_omissions()));
            }
            let (yaml, owners) = yaml::write(&heading, &self.groups);
            if yaml.len() as u64 > Source::MAX_BYTES {
                return Err(ImportError::FormTooLarge);
            }
            let Err(mistakes) = check(&yaml) else {
                let omissions = self.into_omissions();
                return Ok(Imported { yaml, omissions });
            };
            let owner = |line: usize| owners.get(line.checked_sub(1)?)?.as_ref();
            let found = mistakes
                .0
                .iter()
                .filter_map(|it| Some((owner(it.line)?, &it.message)));
            let mut found: Vec<_> = found.collect();
            found.dedup_by_key(|(owner, _)| *owner);
            if found.is_empty() || rounds.next().is_none() {
                return Err(mistakes.into());
            }
            // Last first, so that a removal moves nothing that is still to be repaired.
            for (owner, why) in found.into_iter().rev() {
                self.repair(owner, why);
            }
        }
    }

    fn heading(&self, stem: &str) -> Block {
        let titles = [
            words::label(&self.title),
            words::label(&phrasing::label(stem)),
        ];
        let title = titles.into_iter().find(|title| !title.is_empty());
        let mut heading = Block::default();
        heading.set("title", title.unwrap_or_else(|| "Imported form".to_owned()));
        heading.set_text("description", &json!(self.description));
        if self.languages.iter().any(|it| *it != Language::ENGLISH) {
            heading.set("languages", json!(self.languages));
        }
        heading
    }

    fn name_groups(&mut self) {
        let mut groups = mem::take(&mut self.groups);
        for GroupDraft { heading, .. } in groups.iter_mut().filter(|it| !it.fields.is_empty()) {
            let label = heading.keys.shift_remove("label");
            let label = label.unwrap_or_else(|| phrasing::label(heading.text("name")).into());
            if !heading.keys.contains_key("repeat") {
                heading.set("name", self.claim(heading.text("name")));
            }
            heading.set_label(label);
        }
        self.groups = groups;
    }

    fn into_omissions(mut self) -> Vec<Omission> {
        let groups = mem::take(&mut self.groups).into_iter();
        for block in groups.flat_map(|group| [group.heading].into_iter().chain(group.fields)) {
            for note in block.notes.into_iter().chain(block.doubt) {
                self.omit(&block.origin, note);
            }
        }
        self.omissions
            .sort_by_key(|omission| omission.origin.position);
        self.omissions.dedup();
        self.omissions
    }
}
