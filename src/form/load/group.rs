//! Groups, gathered from all of a form's files.

use std::collections::HashMap;

use super::{
    field::{self, FieldText},
    kind::Kinds,
    mapping::{Mapping, Text},
};
use crate::{
    form::{
        Group, Repeat, limits,
        mistake::{Place, Report, quoted},
        phrasing,
        yaml::Node,
    },
    value::Locale,
};

pub const KEYS: &[&str] = &["name", "label", "when", "repeat", "fields"];
pub const REPEAT_KEYS: &[&str] = &["min", "max"];

/// Words that already mean something in an expression.
pub const RESERVED: &[&str] = &["today", "true", "True", "false", "False", "none", "None"];

pub const DEFAULT_ENTRIES: usize = 10;

/// The groups, with their expressions still as text.
pub struct Draft {
    pub groups: Vec<Group>,
    /// Each group's `when`.
    pub conditions: Vec<Option<Text>>,
    /// By field number.
    pub fields: Vec<FieldText>,
    kinds: Kinds,
    slots: usize,
    group_names: HashMap<String, Place>,
    /// Fields and repeating groups, which share the keys of an export.
    answer_names: HashMap<String, Place>,
}

impl Draft {
    pub fn new(locale: &Locale) -> Self {
        Self {
            groups: Vec::new(),
            conditions: Vec::new(),
            fields: Vec::new(),
            kinds: Kinds::new(locale),
            slots: 0,
            group_names: HashMap::new(),
            answer_names: HashMap::new(),
        }
    }

    pub fn is_oversized(&self) -> bool {
        self.fields.len() > limits::FIELDS || self.slots > limits::SLOTS
    }

    pub fn add_groups(&mut self, top: &Mapping, report: &mut Report) {
        let Some(groups) = top.get("groups") else {
            return;
        };
        for node in groups.list("groups", report) {
            if self.is_oversized() || report.is_full() {
                return;
            }
            if let Some(keys) = node.mapping("a group", report) {
                self.add_group(&keys, report);
            }
        }
    }

    fn add_group(&mut self, keys: &Mapping, report: &mut Report) {
        keys.allow_only(KEYS, report);
        let name = keys.require("name", report).and_then(|n| n.name(report));
        let repeat = keys.get("repeat").map(|node| repeat(node, report));
        if let Some(name) = &name
            && claim(&mut self.group_names, name, report)
            && repeat.is_some()
        {
            self.claim_answer_name(name, report);
        }
        let name = name.map(|name| name.text).unwrap_or_default();
        let label = keys.label("label", report);
        let mut group = Group {
            label: label.unwrap_or_else(|| phrasing::label(&name)),
            name,
            repeat,
            fields: Vec::new(),
        };
        if let Some(fields) = keys.require("fields", report) {
            for node in fields.list("fields", report) {
                if !self.is_oversized() && !report.is_full() {
                    self.add_field(&mut group, node, report);
                }
            }
        }
        self.conditions.push(keys.text("when", report));
        self.groups.push(group);
    }

    fn add_field(&mut self, group: &mut Group, node: &Node, report: &mut Report) {
        let Some((field, text)) = field::read(node, &mut self.kinds, report) else {
            return;
        };
        self.claim_answer_name(&text.name, report);
        group.fields.push(field);
        self.fields.push(text);
        self.slots += group.repeat.map_or(1, |repeat| repeat.max);
        if self.is_oversized() {
            let (fields, slots) = (limits::FIELDS, limits::SLOTS);
            let message = format!(
                "a form is limited to {fields} fields, and to {slots} answers with every \
                 repeating group at its `max`"
            );
            report.error(node.place, message);
        }
    }

    fn claim_answer_name(&mut self, name: &Text, report: &mut Report) {
        if RESERVED.contains(&name.text.as_str()) {
            let word = quoted(&name.text);
            let message = format!("{word} has its own meaning in expressions; choose another name");
            report.error(name.place, message);
        }
        claim(&mut self.answer_names, name, report);
    }
}

fn claim(taken: &mut HashMap<String, Place>, name: &Text, report: &mut Report) -> bool {
    let Some(first) = taken.get(&name.text) else {
        taken.insert(name.text.clone(), name.place);
        return true;
    };
    let (word, first) = (quoted(&name.text), report.cite(*first));
    let message = format!("duplicate name {word}: it is already used at {first}");
    report.error(name.place, message);
    false
}

fn repeat(node: &Node, report: &mut Report) -> Repeat {
    let keys = node.mapping("`repeat`, such as {min: 1, max: 3}", report);
    let mut count = |key| keys.as_ref()?.get(key)?.count(report);
    let min = count("min").unwrap_or(1);
    let max = count("max").unwrap_or(DEFAULT_ENTRIES.max(min));
    if let Some(keys) = &keys {
        keys.allow_only(REPEAT_KEYS, report);
    }
    if !(1..=limits::ENTRIES).contains(&max) {
        let message = format!(
            "`max` is limited to between 1 and {} entries",
            limits::ENTRIES
        );
        report.error(node.place, message);
    } else if min > max {
        report.error(
            node.place,
            format!("`min` ({min}) is more than `max` ({max})"),
        );
    }
    Repeat {
        min,
        max: max.min(limits::ENTRIES),
    }
}
