//! The options of a choice.

use std::collections::{HashMap, HashSet};

use super::{
    keys,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{limits, mistake::quoted},
    text::{catalogue::fixed, fold},
    value::ChoiceOption,
};

/// The value of the option that `other: true` adds.
const OTHER: &str = "other";

pub fn read(keys: &YamlMap<'_>) -> Vec<ChoiceOption> {
    let list = keys.require("options");
    let list = list.filter(|it| it.has_at_most(limits::OPTIONS, "a field", "options"));
    let values = list.iter().flat_map(|it| it.list("options"));
    let read: Vec<_> = values.filter_map(|it| Some((it, option(it)?))).collect();
    let (mut values, mut labels) = (HashSet::new(), HashMap::new());
    for (at, option) in &read {
        // Options with different conditions may share a label, as towns in two regions do.
        let when = condition(*at).and_then(|it| it.node.scalar());
        let others: &mut Vec<_> = labels.entry(option.label.to_lowercase()).or_default();
        let clashes = others
            .iter()
            .any(|it| *it == when || when.and(*it).is_none());
        others.push(when);
        if !values.insert(&option.value) || clashes {
            at.lint(format!("duplicate option {}", quoted(&option.label)));
        }
    }
    check_other_words(&read);
    let mut options: Vec<_> = read.into_iter().map(|(_, option)| option).collect();
    if keys.flag("other") == Some(true) && other(&options).is_none() {
        let label = fixed("form-other-option");
        if keys.whole.languages.is_first() && labels.contains_key(&label.to_lowercase()) {
            keys.lint(
                "other",
                format!("this adds a second “{label}”; give yours the value `{OTHER}`"),
            );
        }
        options.push(ChoiceOption {
            value: OTHER.to_owned(),
            label: label.to_owned(),
            also: Vec::new(),
        });
    }
    options
}

/// The option that `other: true` follows with a text field: the author's own, if there is one.
pub fn other(options: &[ChoiceOption]) -> Option<&ChoiceOption> {
    options
        .iter()
        .find(|it| it.value.eq_ignore_ascii_case(OTHER))
}

/// An option's `when`.
pub fn condition(option: YamlValue<'_>) -> Option<YamlValue<'_>> {
    option
        .node
        .is_map()
        .then(|| option.map_of_any_keys("an option")?.filled("when"))?
}

fn option(written: YamlValue<'_>) -> Option<ChoiceOption> {
    let (value, label, also) = if written.node.scalar().is_some() {
        written.warn_if_untranslated("; give it a `label`, or write {value: …} if it needs none");
        (written.label()?, None, Vec::new())
    } else {
        let keys = written.map("an option", keys::OPTION)?;
        let value = keys.written("value").or_else(|| keys.require("value"))?;
        let also = keys.get("also").and_then(|it| match it.is_by_language() {
            true => it.only_in_current_language(),
            false => Some(it),
        });
        let also = also.map_or(Vec::new(), other_words);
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
