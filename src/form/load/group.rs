//! Groups, gathered from all of a form's files.

use std::collections::HashMap;

use super::{
    field,
    keys::{self, Type},
    kind::KindReader,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{
        Field, Form, Group, Repeat,
        expression::{Patterns, Template},
        limits,
        logic::{FieldLogic, GroupLogic, NoteLogic},
        mistake::{Location, quoted},
        phrasing,
    },
    value::Kind,
};

/// Words that already mean something in an expression.
pub const RESERVED: &[&str] = &["today", "true", "True", "false", "False", "none", "None"];

pub const DEFAULT_ENTRIES: usize = 10;

/// The YAML of what has been read, whose expressions can be compiled only once every name is known.
#[derive(Default)]
pub struct Written<'a> {
    pub groups: Vec<YamlMap<'a>>,
    /// Each with its field's number.
    pub fields: Vec<(usize, YamlMap<'a>)>,
    /// Each with its group's number and its index among that group's notes.
    pub notes: Vec<(usize, usize, YamlMap<'a>)>,
}

/// Adds groups, fields and notes to a form.
pub struct GroupReader<'a> {
    form: Form,
    written: Written<'a>,
    kinds: KindReader<'a>,
    slots: usize,
    group_names: HashMap<String, Location>,
    /// Fields and repeating groups, which share the keys of an export.
    answer_names: HashMap<String, Location>,
}

impl<'a> GroupReader<'a> {
    pub fn new(form: Form, patterns: &'a Patterns) -> Self {
        Self {
            kinds: KindReader::new(&form.locale, patterns),
            form,
            written: Written::default(),
            slots: 0,
            group_names: HashMap::new(),
            answer_names: HashMap::new(),
        }
    }

    pub fn is_oversized(&self) -> bool {
        self.form.logic.fields.len() + self.written.notes.len() > limits::FIELDS
            || self.slots > limits::SLOTS
    }

    pub fn finish(self, top: &YamlMap<'_>) -> Option<(Form, Written<'a>)> {
        let groups = &self.form.groups;
        if self.form.fields().next().is_none() && top.whole.diagnostics.is_clean() {
            top.lint("groups", "a form needs a question as well as notes");
        }
        let options: usize = self.form.fields().map(|it| it.kind.options().len()).sum();
        let (languages, limit) = (self.form.languages.len(), limits::TRANSLATED_OPTIONS);
        if languages > 1 && options * languages > limit {
            let message =
                format!("a form is limited to {limit} options, counted once for each language");
            top.error("languages", message);
            return None;
        }
        for (group, keys) in groups.iter().zip(&self.written.groups) {
            let is_heading =
                !group.fields.is_empty() && (groups.len() > 1 || group.repeat.is_some());
            if is_heading && keys.get("label").is_none() && self.form.languages.len() > 1 {
                field::warn_of_missing_label(keys);
            }
        }
        Some((self.form, self.written))
    }

    fn has_to_stop(&self, value: YamlValue<'_>) -> bool {
        self.is_oversized() || value.diagnostics.is_full()
    }

    pub fn add_groups(&mut self, top: &YamlMap<'a>) {
        for value in top.get("groups").iter().flat_map(|it| it.list("groups")) {
            if !self.has_to_stop(value)
                && let Some(keys) = value.map("a group", keys::GROUP)
            {
                self.add_group(keys);
            }
        }
    }

    fn add_group(&mut self, keys: YamlMap<'a>) {
        let written = keys.require("name").and_then(|it| Some((it.name()?, it)));
        let (name, repeat) = (
            written.map_or("", |it| it.0),
            keys.get("repeat").map(|it| repeat(it, &self.form)),
        );
        if let Some((_, at)) = written
            && claim(&mut self.group_names, name, at)
            && repeat.is_some()
        {
            self.claim_answer_name(name, at);
            (self.form.logic.list_numbers).insert(name.to_owned(), self.form.groups.len());
        }
        self.form.logic.groups.push(GroupLogic::default());
        let label = keys.label("label").unwrap_or_else(|| phrasing::label(name));
        let mut group = Group {
            name: name.to_owned(),
            entry_label: repeat.map_or(label.clone(), |_| {
                phrasing::singular(&label, self.form.language)
            }),
            label,
            step: None,
            repeat,
            fields: Vec::new(),
        };
        for value in keys
            .require("fields")
            .iter()
            .flat_map(|it| it.list("fields"))
        {
            if !self.has_to_stop(value) {
                self.read_field(&mut group, value);
            }
        }
        self.form.groups.push(group);
        self.written.groups.push(keys);
    }

    fn read_field(&mut self, group: &mut Group, value: YamlValue<'a>) -> Option<()> {
        let keys = value.map_of_any_keys("a field")?;
        let declared = field::checked_type(&keys);
        if declared == Some(Type::Note) {
            return self.add_note(group, keys);
        }
        let field = field::read(&keys, declared, &self.kinds)?;
        let other_text = field::other_text(&field);
        let number = self.add_field(group, field, keys.get("name")?);
        if let Some(field) = other_text {
            self.add_field(group, field, keys.get("other")?);
        }
        self.written.fields.push((number, keys));
        Some(())
    }

    fn add_note(&mut self, group: &Group, keys: YamlMap<'a>) -> Option<()> {
        keys.require("label");
        let at = keys.require("name")?;
        let (name, number) = (at.name()?, self.form.groups.len());
        let notes = &mut self.form.logic.groups[number].notes;
        self.written.notes.push((number, notes.len(), keys));
        notes.push(NoteLogic {
            name: name.to_owned(),
            index: group.fields.len(),
            when: None,
            text: Template::default(),
            private: false,
        });
        self.claim_slots(group, name, at);
        Some(())
    }

    /// Gives the field's number.
    fn add_field(&mut self, group: &mut Group, field: Field, at: YamlValue<'_>) -> usize {
        let logic = &mut self.form.logic;
        let number = logic.fields.len();
        (logic.field_numbers.entry(field.name.clone())).or_insert(number);
        let is_only_given = field.hidden || field.fixed && !field.required;
        logic.only_given.extend(is_only_given.then_some(number));
        logic.fields.push(FieldLogic {
            group: self.form.groups.len(),
            index: group.fields.len(),
            ..FieldLogic::default()
        });
        self.claim_slots(group, &field.name, at);
        group.fields.push(field);
        number
    }

    fn claim_slots(&mut self, group: &Group, name: &str, at: YamlValue<'_>) {
        self.claim_answer_name(name, at);
        self.slots += group.repeat.map_or(1, |repeat| repeat.max);
        if self.is_oversized() {
            let (fields, slots) = (limits::FIELDS, limits::SLOTS);
            at.error(format!(
                "a form is limited to {fields} fields, and to {slots} answers with every \
                 repeating group at its `max`"
            ));
        }
    }

    fn claim_answer_name(&mut self, name: &str, at: YamlValue<'_>) {
        if RESERVED.contains(&name) {
            at.error(format!(
                "`{name}` has its own meaning in expressions; choose another name"
            ));
        }
        claim(&mut self.answer_names, name, at);
    }
}

fn claim(taken: &mut HashMap<String, Location>, name: &str, at: YamlValue<'_>) -> bool {
    let Some(first) = taken.get(name) else {
        taken.insert(name.to_owned(), at.node.location);
        return true;
    };
    let (word, first) = (quoted(name), at.diagnostics.cite(*first));
    at.error(format!(
        "duplicate name {word}: it is already used at {first}"
    ));
    false
}

fn repeat(value: YamlValue<'_>, form: &Form) -> Repeat {
    let keys = value.map("`repeat`, such as {min: 1, max: 3}", keys::REPEAT);
    let get = |key| keys.as_ref()?.get(key);
    let [min, max] = ["min", "max"].map(|key| get(key)?.count());
    let (count, limit) = (get("count").and_then(YamlValue::text), limits::ENTRIES);
    if count.is_some() && min.is_some() {
        value.error("`count` sets the number of entries, so leave out `min`");
    }
    let min = min.unwrap_or(count.map_or(1, |_| 0));
    let max = max.unwrap_or(match count {
        Some(count) => highest(count, form).unwrap_or(limit).clamp(1, limit),
        None => DEFAULT_ENTRIES.max(min),
    });
    if !(1..=limit).contains(&max) {
        value.error(format!("`max` is limited to between 1 and {limit} entries"));
    } else if min > max {
        value.error(format!("`min` ({min}) is more than `max` ({max})"));
    } else if count.and_then(|it| it.parse().ok()) > Some(max) {
        value.error(format!(
            "`count` is more than the {max} entries that this group can have"
        ));
    }
    let (max, counted) = (max.min(limit), count.is_some());
    Repeat { min, max, counted }
}

/// The most that a `count` can be, if it is a number or names an earlier integer with a `max`.
fn highest(count: &str, form: &Form) -> Option<usize> {
    match form.field(count).map(|(_, field)| &field.kind) {
        Some(Kind::Integer(quantity)) => quantity.bounds.max?.try_into().ok(),
        _ => count.parse().ok(),
    }
}
