//! The options of a choice.

use std::collections::{HashMap, HashSet};

use super::{
    keys,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{limits, mistake::quoted},
    text::fold,
    value::ChoiceOption,
};

pub fn read(keys: &YamlMap<'_>) -> Vec<ChoiceOption> {
    let list = keys.require("options");
    let list = list.filter(|it| it.has_at_most(limits::OPTIONS, "a field", "options"));
    let values = list.iter().flat_map(|it| it.list("options"));
    let read: Vec<_> = values.filter_map(|it| Some((it, option(it)?))).collect();
    let (mut values, mut labels) = (HashSet::new(), HashSet::new());
    for (at, option) in &read {
        if !values.insert(&option.value) || !labels.insert(option.label.to_lowercase()) {
            at.lint(format!("duplicate option {}", quoted(&option.label)));
        }
    }
    check_other_words(&read);
    read.into_iter().map(|(_, option)| option).collect()
}

fn option(written: YamlValue<'_>) -> Option<ChoiceOption> {
    let (value, label, also) = if written.node.scalar().is_some() {
        (written.label()?, None, Vec::new())
    } else {
        let keys = written.map("an option", keys::OPTION)?;
        let value = keys.written("value").or_else(|| keys.require("value"))?;
        let also = keys.get("also").map_or(Vec::new(), other_words);
        (value.label()?, keys.label("label"), also)
    };
    let label = label.unwrap_or_else(|| value.clone());
    Some(ChoiceOption { value, label, also })
}

fn other_words(value: YamlValue<'_>) -> Vec<String> {
    if !value.has_at_most(limits::OTHER_WORDS, "`also`", "words") {
        return Vec::new();
    }
    if value.node.scalar().is_some_and(|word| word.contains(',')) {
        value.lint("put several words in brackets, as in `also: [medium, med]`");
    }
    let words = value.one_or_many().into_iter();
    words.filter_map(YamlValue::label).collect()
}

/// Compares words as the reader does, without their case or accents.
fn check_other_words(options: &[(YamlValue<'_>, ChoiceOption)]) {
    let mut owners: HashMap<String, Vec<&ChoiceOption>> = HashMap::new();
    for (_, option) in options {
        for word in [&option.value, &option.label] {
            owners.entry(fold(word)).or_default().push(option);
        }
    }
    for (at, option) in options {
        for word in &option.also {
            let sharing = owners.entry(fold(word)).or_default();
            if let Some(other) = sharing.iter().find(|other| other.value != option.value) {
                let (word, other) = (quoted(word), quoted(&other.label));
                at.lint(format!("{word} in `also` already means the option {other}"));
            }
            sharing.push(option);
        }
    }
}
