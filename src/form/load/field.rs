//! One field, and the keys that every type shares.

use super::{
    kind::{Kinds, Type},
    mapping::{Mapping, Text},
};
use crate::{
    form::{Field, Level, Sensitivity, limits, mistake::Report, phrasing, yaml::Node},
    value::Kind,
};

pub const KEYS: &[&str] = &[
    "name",
    "type",
    "label",
    "ask",
    "help",
    "required",
    "when",
    "rules",
    "private",
    "regulated",
];
pub const RULE_KEYS: &[&str] = &["check", "message", "level"];

const LEVELS: &[(&str, Level)] = &[("error", Level::Error), ("warning", Level::Warning)];

/// The parts of a field that name other fields, and so wait until all are known.
pub struct FieldText {
    pub name: Text,
    pub when: Option<Text>,
    pub value: Option<Text>,
    pub ask: Option<Text>,
    pub resembles: Option<Text>,
    pub rules: Vec<RuleText>,
    pub sets_other_currencies: bool,
}

pub struct RuleText {
    pub check: Text,
    pub message: String,
    pub level: Level,
}

pub fn read(node: &Node, kinds: &mut Kinds, report: &mut Report) -> Option<(Field, FieldText)> {
    let keys = node.mapping("a field", report)?;
    let declared = keys.get("type").and_then(|node| Type::read(node, report));
    check_keys(&keys, declared, report);
    keys.require("type", report);
    // A field with a bad type stands in as computed, which any expression accepts.
    let kind = declared.map_or(Kind::Computed, |it| kinds.read(it, &keys, report));
    let regulated = keys.flag("regulated", report) == Some(true) || matches!(kind, Kind::Iban);
    let sensitivity = match (keys.flag("private", report), regulated) {
        (_, true) => Sensitivity::Regulated,
        (Some(true), false) => Sensitivity::Private,
        _ => Sensitivity::Plain,
    };
    let label = keys.label("label", report);
    let required = keys.flag("required", report).unwrap_or(true);
    let help = keys.text("help", report).map(|help| help.text);
    let rules = keys.get("rules").map(|node| rules(node, report));
    let text = FieldText {
        when: keys.text("when", report),
        value: match declared {
            Some(Type::Computed) => keys.require("value", report).and_then(|n| n.text(report)),
            _ => None,
        },
        ask: keys.text("ask", report),
        resembles: keys.text("resembles", report),
        rules: rules.unwrap_or_default(),
        sets_other_currencies: keys.get("other_currencies").is_some(),
        name: keys.require("name", report)?.name(report)?,
    };
    let field = Field {
        name: text.name.text.clone(),
        label: label.unwrap_or_else(|| phrasing::label(&text.name.text)),
        // Nobody can supply a computed field's result, so its absence must hold nothing up.
        required: required && !matches!(kind, Kind::Computed),
        kind,
        ask: text.ask.as_ref().map(|ask| ask.text.clone()),
        help,
        sensitivity,
        presence_is_private: false,
        resembles: None,
    };
    Some((field, text))
}

fn check_keys(keys: &Mapping, declared: Option<Type>, report: &mut Report) {
    let possible = Type::NAMES.iter().map(|(_, it)| *it);
    let possible = possible.filter(|it| declared.is_none_or(|declared| declared == *it));
    let own = possible.flat_map(Type::keys);
    let allowed: Vec<&str> = KEYS.iter().chain(own).copied().collect();
    for (key, place) in keys.keys().filter(|(key, _)| !allowed.contains(key)) {
        let owners = Type::NAMES
            .iter()
            .filter(|(_, it)| it.keys().contains(&key));
        let owners: Vec<&str> = owners.map(|(name, _)| *name).collect();
        if owners.is_empty() {
            keys.refuse(key, place, &allowed, report);
        } else {
            let own = declared.map_or(&[][..], Type::keys).join(", ");
            let own = if own.is_empty() {
                own
            } else {
                format!("; this type takes {own}")
            };
            let owners = owners.join(", ");
            report.error(
                place,
                format!("`{key}` belongs to other types ({owners}){own}"),
            );
        }
    }
}

fn rules(node: &Node, report: &mut Report) -> Vec<RuleText> {
    let nodes = node.one_or_many();
    if nodes.len() > limits::RULES {
        let message = format!("a field is limited to {} rules", limits::RULES);
        report.error(node.place, message);
        return Vec::new();
    }
    nodes.iter().filter_map(|node| rule(node, report)).collect()
}

fn rule(node: &Node, report: &mut Report) -> Option<RuleText> {
    let keys = node.mapping("a rule", report)?;
    keys.allow_only(RULE_KEYS, report);
    let message = keys.require("message", report).and_then(|n| n.text(report));
    let level = keys.get("level");
    let level = level.and_then(|node| node.keyword("level", LEVELS, report));
    Some(RuleText {
        check: keys.require("check", report)?.text(report)?,
        message: message.map(|message| message.text).unwrap_or_default(),
        level: level.unwrap_or(Level::Error),
    })
}
