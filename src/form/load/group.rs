//! Groups, gathered from all of a form's files.

use std::collections::HashMap;

use super::{
    field, keys,
    kind::KindReader,
    yaml_value::{YamlMap, YamlValue},
};
use crate::form::{
    Field, Form, Group, Repeat, limits,
    logic::{FieldLogic, GroupLogic},
    mistake::{Location, quoted},
    phrasing,
};

/// Words that already mean something in an expression.
pub const RESERVED: &[&str] = &["today", "true", "True", "false", "False", "none", "None"];

pub const DEFAULT_ENTRIES: usize = 10;

/// Adds groups and fields to a form, and keeps their YAML, whose expressions can be compiled only
/// once every name is known.
pub struct GroupReader<'a> {
    pub form: Form,
    pub groups: Vec<YamlMap<'a>>,
    /// Each with its field's number.
    pub fields: Vec<(usize, YamlMap<'a>)>,
    kinds: KindReader,
    slots: usize,
    group_names: HashMap<String, Location>,
    /// Fields and repeating groups, which share the keys of an export.
    answer_names: HashMap<String, Location>,
}

impl<'a> GroupReader<'a> {
    pub fn new(form: Form) -> Self {
        Self {
            kinds: KindReader::new(&form.locale),
            form,
            groups: Vec::new(),
            fields: Vec::new(),
            slots: 0,
            group_names: HashMap::new(),
            answer_names: HashMap::new(),
        }
    }

    pub fn is_oversized(&self) -> bool {
        self.form.logic.fields.len() > limits::FIELDS || self.slots > limits::SLOTS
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
            keys.get("repeat").map(repeat),
        );
        if let Some((_, at)) = written
            && claim(&mut self.group_names, name, at)
            && repeat.is_some()
        {
            self.claim_answer_name(name, at);
            (self.form.logic.list_numbers).insert(name.to_owned(), self.groups.len());
        }
        let mut group = Group {
            name: name.to_owned(),
            label: keys.label("label").unwrap_or_else(|| phrasing::label(name)),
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
        self.form.logic.groups.push(GroupLogic::default());
        self.groups.push(keys);
    }

    fn read_field(&mut self, group: &mut Group, value: YamlValue<'a>) -> Option<()> {
        let keys = value.map_of_any_keys("a field")?;
        let field = field::read(&keys, &mut self.kinds)?;
        let number = self.add_field(group, field, keys.get("name")?);
        self.fields.push((number, keys));
        Some(())
    }

    /// Gives the field's number.
    fn add_field(&mut self, group: &mut Group, field: Field, at: YamlValue<'_>) -> usize {
        self.claim_answer_name(&field.name, at);
        let logic = &mut self.form.logic;
        let number = logic.fields.len();
        (logic.field_numbers.entry(field.name.clone())).or_insert(number);
        logic.fields.push(FieldLogic {
            group: self.groups.len(),
            index: group.fields.len(),
            default_question: phrasing::question(group, &field),
            ..FieldLogic::default()
        });
        group.fields.push(field);
        self.slots += group.repeat.map_or(1, |repeat| repeat.max);
        if self.is_oversized() {
            let (fields, slots) = (limits::FIELDS, limits::SLOTS);
            at.error(format!(
                "a form is limited to {fields} fields, and to {slots} answers with every \
                 repeating group at its `max`"
            ));
        }
        number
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

fn repeat(value: YamlValue<'_>) -> Repeat {
    let keys = value.map("`repeat`, such as {min: 1, max: 3}", keys::REPEAT);
    let count = |key| keys.as_ref()?.get(key)?.count();
    let min = count("min").unwrap_or(1);
    let (max, limit) = (
        count("max").unwrap_or(DEFAULT_ENTRIES.max(min)),
        limits::ENTRIES,
    );
    if !(1..=limit).contains(&max) {
        value.error(format!("`max` is limited to between 1 and {limit} entries"));
    } else if min > max {
        value.error(format!("`min` ({min}) is more than `max` ({max})"));
    }
    let max = max.min(limit);
    Repeat { min, max }
}
