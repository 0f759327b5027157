//! The options of a choice.

use std::collections::{HashMap, HashSet};

use super::mapping::Mapping;
use crate::{
    form::{
        limits,
        mistake::{Report, quoted},
        yaml::Node,
    },
    text::fold,
    value::ChoiceOption,
};

pub const KEYS: &[&str] = &["value", "label", "also"];

pub fn read(keys: &Mapping, report: &mut Report) -> Vec<ChoiceOption> {
    let Some(list) = keys.require("options", report) else {
        return Vec::new();
    };
    let nodes = list.list("options", report);
    if nodes.len() > limits::OPTIONS {
        report.error(
            list.place,
            format!("a field is limited to {} options", limits::OPTIONS),
        );
        return Vec::new();
    }
    let read = nodes.iter();
    let read: Vec<_> = read.filter_map(|n| Some((n, option(n, report)?))).collect();
    let (mut values, mut labels) = (HashSet::new(), HashSet::new());
    for (node, option) in &read {
        if !values.insert(&option.value) || !labels.insert(option.label.to_lowercase()) {
            let message = format!("duplicate option {}", quoted(&option.label));
            report.advise(node.place, message);
        }
    }
    check_other_words(&read, report);
    read.into_iter().map(|(_, option)| option).collect()
}

fn option(node: &Node, report: &mut Report) -> Option<ChoiceOption> {
    let (value, label, also) = if node.scalar().is_some() {
        (node.label(report)?, None, Vec::new())
    } else {
        let keys = node.mapping("an option", report)?;
        keys.allow_only(KEYS, report);
        let value = keys
            .written("value")
            .or_else(|| keys.require("value", report))?;
        let also = keys.get("also").map(|words| other_words(words, report));
        let label = keys.label("label", report);
        (value.label(report)?, label, also.unwrap_or_default())
    };
    let label = label.unwrap_or_else(|| value.clone());
    Some(ChoiceOption { value, label, also })
}

fn other_words(node: &Node, report: &mut Report) -> Vec<String> {
    let words = node.one_or_many();
    if words.len() > limits::OTHER_WORDS {
        let message = format!("`also` is limited to {} words", limits::OTHER_WORDS);
        report.error(node.place, message);
        return Vec::new();
    }
    if node.scalar().is_some_and(|word| word.contains(',')) {
        let message = "put several words in brackets, as in `also: [medium, med]`";
        report.advise(node.place, message);
    }
    words.iter().filter_map(|word| word.label(report)).collect()
}

/// Compares words as the reader does, without their case or accents.
fn check_other_words(options: &[(&Node, ChoiceOption)], report: &mut Report) {
    let mut owners: HashMap<String, Vec<&ChoiceOption>> = HashMap::new();
    for (_, option) in options {
        for word in [&option.value, &option.label] {
            owners.entry(fold(word)).or_default().push(option);
        }
    }
    for (node, option) in options {
        for word in &option.also {
            let sharing = owners.entry(fold(word)).or_default();
            if let Some(other) = sharing.iter().find(|other| other.value != option.value) {
                let (word, other) = (quoted(word), quoted(&other.label));
                let message = format!("{word} in `also` already means the option {other}");
                report.advise(node.place, message);
            }
            sharing.push(option);
        }
    }
}
