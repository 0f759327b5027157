//! A form that is being written, and the repairs that make it pass `intake check`.

use std::{collections::HashMap, io, mem};

use serde_json::{Map, Value as Json, json};

use super::{
    ImportError, Imported, Omission, Origin,
    code::Code,
    condition::Condition,
    string, within_limit, words,
    yaml::{self, Owner},
};
use crate::{
    form::{Form, Mistakes, RESERVED, Source, limits, phrasing},
    text::Language,
};

/// Names that an expression could not read.
const KEYWORDS: [&str; 9] = ["and", "or", "not", "in", "is", "if", "else", "loop", "self"];
/// Leaves room for the suffix that makes a name unique.
const LONGEST_STEM: usize = limits::NAME_LENGTH - 8;
/// A question too long to be its own label is cut to this.
const CUT_LABEL: usize = 80;
const RATING_STEPS: i64 = 11;
/// What [`Condition::excused`] does, for a condition that is already text.
const EXCUSE: &str = "true and (";
/// One repair can show the need for another, and `check` reports only so many mistakes at once.
const REPAIR_ROUNDS: usize = 30;

#[derive(Default)]
pub struct Draft {
    pub title: String,
    pub description: String,
    pub languages: Vec<Language>,
    pub groups: Vec<Group>,
    /// Each name in use, and the last suffix given to a copy of it.
    names: HashMap<String, usize>,
    omissions: Vec<Omission>,
}

pub struct Group {
    pub heading: Block,
    pub fields: Vec<Block>,
}

/// The keys of one field or group.
#[derive(Default)]
pub struct Block {
    pub origin: Origin,
    pub keys: Map<String, Json>,
    pub when: Condition,
    notes: Vec<String>,
    /// What `check` had against the condition, which is kept all the same.
    doubt: Option<String>,
}

pub fn check(yaml: &str) -> Result<(), Mistakes> {
    let no_includes = |_: &str| Err(io::ErrorKind::NotFound.into());
    Form::check("imported.yaml", yaml.as_bytes(), &no_includes).map(drop)
}

impl Draft {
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

    pub fn omit(&mut self, origin: &Origin, reason: impl Into<String>) {
        let (origin, reason) = (origin.clone(), reason.into());
        self.omissions.push(Omission { origin, reason });
    }

    /// A repeating group's name has to be claimed. Any other is only a wish, and yields to fields.
    pub fn start_group(&mut self, origin: &Origin, name: &str, label: &Json) -> &mut Block {
        let mut heading = Block {
            origin: origin.clone(),
            ..Block::default()
        };
        heading.set("name", name);
        heading.set("label", words::each(label, words::label));
        let (last, fields) = (self.groups.len(), Vec::new());
        self.groups.push(Group { heading, fields });
        &mut self.groups[last].heading
    }

    /// Adds a field to the last group.
    pub fn add(&mut self, field: Block) {
        match self.groups.last_mut() {
            Some(group) => group.fields.push(field),
            None => {
                self.start_group(&Origin::default(), "questions", &Json::Null);
                self.add(field);
            }
        }
    }

    /// Adds a computed field, and gives its name.
    pub fn compute(&mut self, origin: &Origin, wish: &str, value: &Code) -> Code {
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
        for Group { heading, .. } in groups.iter_mut().filter(|it| !it.fields.is_empty()) {
            let label = heading.keys.shift_remove("label");
            let label = label.unwrap_or_else(|| phrasing::label(heading.text("name")).into());
            if !heading.keys.contains_key("repeat") {
                heading.set("name", self.claim(heading.text("name")));
            }
            heading.set_label(label);
        }
        self.groups = groups;
    }

    fn repair(&mut self, owner: &Owner, why: &str) {
        let group = &mut self.groups[owner.group];
        let Some(index) = owner.field else {
            group.heading.repair(owner, why);
            return;
        };
        if group
            .fields
            .get_mut(index)
            .is_some_and(|field| !field.repair(owner, why))
        {
            let field = group.fields.remove(index);
            self.omit(&field.origin, format!("it is left out: {why}"));
        }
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

impl Block {
    pub fn field(origin: &Origin, name: &str, kind: &str) -> Self {
        let mut field = Self {
            origin: origin.clone(),
            ..Self::default()
        };
        field.set("name", name);
        field.set("type", kind);
        field
    }

    pub fn text(&self, key: &str) -> &str {
        self.keys
            .get(key)
            .and_then(Json::as_str)
            .unwrap_or_default()
    }

    /// Null and empty text leave the key as it is.
    pub fn set(&mut self, key: &str, value: impl Into<Json>) {
        let value = value.into();
        if !value.is_null() && value != "" {
            self.keys.insert(key.to_owned(), value);
        }
    }

    /// Sets a text that may be long, in one language or in several.
    pub fn set_text(&mut self, key: &str, text: &Json) {
        let cut = words::each(text, |text| words::shortened(text, limits::TEXT_LENGTH));
        if cut != *text {
            self.omit(format!(
                "`{key}` is cut to {} characters",
                limits::TEXT_LENGTH
            ));
        }
        self.set(key, cut);
    }

    pub fn set_label(&mut self, label: Json) {
        if label != phrasing::label(self.text("name")) {
            self.set("label", label);
        }
    }

    /// Puts the question, or the note, in its author's own words, which may hold `{{ }}`.
    pub fn ask(&mut self, question: &Json) {
        if self.text("type") == "note" {
            return self.set_text("label", question);
        }
        let label = words::each(question, |text| {
            let label = words::label(&words::without_expressions(text));
            match text.chars().count() > limits::LABEL_LENGTH {
                true => words::shortened(&label, CUT_LABEL),
                false => label.trim_end_matches([':', ' ']).to_owned(),
            }
        });
        let is_sentence = |text: &&str| text.contains('?') || text.ends_with(['.', '!']);
        let asks_itself = label == *question && words::versions(&label).iter().all(is_sentence);
        self.set_label(label);
        if !asks_itself && self.text("type") != "computed" {
            self.set_text("ask", question);
        }
    }

    /// Sets the help of a question. A note has none, so it says the words itself.
    pub fn explain(&mut self, question: &str, help: &str) {
        match self.text("type") {
            "note" | "consent" => self.ask(&json!(format!("{question}\n{help}").trim())),
            _ => {
                self.ask(&json!(question));
                self.set_text("help", &json!(words::without_expressions(help)));
            }
        }
    }

    /// Makes it a rating, or a whole number if there are too many steps for buttons.
    pub fn rate(&mut self, min: i64, max: i64, ends: [&Json; 2]) {
        let fits = (1..RATING_STEPS).contains(&max.saturating_sub(min));
        self.set("type", if fits { "rating" } else { "integer" });
        self.set("min", min);
        self.set("max", max);
        for (key, label) in ["min_label", "max_label"]
            .into_iter()
            .zip(ends)
            .filter(|_| fits)
        {
            self.set(key, words::each(label, words::label));
        }
    }

    pub fn require(&mut self, required: bool) {
        if !required && !["note", "computed"].contains(&self.text("type")) {
            self.set("required", false);
        }
    }

    /// Call it once `when` is set.
    pub fn require_when(&mut self, condition: &Condition) {
        match self.when.and(&!condition.clone()) == Condition::NEVER {
            true => {}
            false if *condition == Condition::NEVER => self.require(false),
            false => self.set("required_when", condition.code().text),
        }
    }

    pub fn add_rule(&mut self, check: impl ToString, message: impl Into<Json>) {
        let rule = json!({"check": check.to_string(), "message": message.into()});
        if let Json::Array(rules) = self.keys.entry("rules").or_insert(json!([])) {
            rules.push(rule);
        }
    }

    /// Limits how many options of a multiple choice may be picked.
    pub fn limit_ticks(&mut self, min: Option<u64>, max: Option<u64>) {
        let name = self.text("name").to_owned();
        if let Some(min @ 2..) = min {
            self.add_rule(
                format!("{name} | length >= {min}"),
                format!("Pick at least {min}."),
            );
        }
        if let Some(max) = max {
            self.add_rule(
                format!("{name} | length <= {max}"),
                format!("Pick at most {max}."),
            );
        }
    }

    pub fn omit(&mut self, reason: impl Into<String>) {
        self.notes.push(reason.into());
    }

    /// Gives up as little as will put the mistake right; false if that is the whole field.
    fn repair(&mut self, Owner { key, item, .. }: &Owner, why: &str) -> bool {
        let label = self
            .keys
            .get("label")
            .filter(|it| it.to_string().contains("{{ "));
        let plain_label = label.map(|it| words::each(it, words::without_expressions));
        let is_unexcused = |when: &Json| when.as_str().is_some_and(|it| !it.starts_with(EXCUSE));
        let list = self.keys.get_mut(key).and_then(Json::as_array_mut);
        let listed = list.zip(*item).filter(|(list, item)| *item < list.len());
        let note = match (key.as_str(), listed) {
            ("when", _) if self.doubt.is_none() => {
                self.when = mem::take(&mut self.when).excused();
                self.doubt = Some(format!("its condition is kept, but look at it: {why}"));
                return true;
            }
            ("when", _) => {
                (self.when, self.doubt) = (Condition::ALWAYS, None);
                "its condition is left out, so it always applies".to_owned()
            }
            ("rules", Some((rules, item))) => {
                let rule = rules.remove(item);
                if rules.is_empty() {
                    self.keys.shift_remove(key);
                }
                format!("the rule {} is left out", rule["check"])
            }
            ("options", Some((options, item))) if is_unexcused(&options[item]["when"]) => {
                let option = &mut options[item];
                option["when"] = format!("{EXCUSE}{})", string(&option["when"])).into();
                format!("look at the condition of the option {}", option["value"])
            }
            ("options", Some((options, item))) if options[item].get("when").is_some() => {
                options[item]
                    .as_object_mut()
                    .map(|keys| keys.shift_remove("when"));
                format!("the option {} is always offered", options[item]["value"])
            }
            ("options", _) => {
                self.keys
                    .retain(|key, _| key != "options" && key != "other");
                self.set("type", "text");
                "it is asked as text".to_owned()
            }
            ("value", _) => {
                self.set(key, "none");
                "its calculation is left out, so it has no value".to_owned()
            }
            ("required_when", _) => {
                self.keys.shift_remove(key);
                self.require(false);
                "it is always optional".to_owned()
            }
            ("repeat", _) => {
                self.set(key, json!({"min": 1}));
                "its number of entries is left to the person".to_owned()
            }
            ("label", _) if plain_label.is_some() => {
                self.set(key, plain_label);
                "it does not show the answers that it mentions".to_owned()
            }
            ("name" | "type", _) => return false,
            _ => {
                self.keys.shift_remove(key);
                format!("`{key}` is left out")
            }
        };
        self.omit(format!("{note}: {why}"));
        true
    }
}
