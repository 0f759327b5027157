//! The Fluent catalogues agree with the code that uses them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_bundle::FluentResource;
use intake::text::Language;
use regex::Regex;

use crate::layers::sources;

type Arguments = BTreeSet<String>;

fn messages(folder: &Path, is_wanted: fn(&str) -> bool) -> BTreeMap<String, Arguments> {
    let start = Regex::new(r"^([a-z][\w-]*) =").unwrap();
    let argument = Regex::new(r"\$([a-z_]+)").unwrap();
    let mut messages = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        let file = path.file_name().unwrap().to_str().unwrap();
        if !file.ends_with(".ftl") || !is_wanted(file) {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        if let Err((_, errors)) = FluentResource::try_new(source.clone()) {
            panic!("{path:?}: {errors:?}");
        }
        let mut id = String::new();
        for line in source.lines().filter(|it| !it.starts_with('#')) {
            if let Some(found) = start.captures(line) {
                id = found[1].to_owned();
                let earlier = messages.insert(id.clone(), Arguments::new());
                assert_eq!(earlier, None, "{id} is defined twice");
            }
            for found in argument.captures_iter(line) {
                messages.get_mut(&id).unwrap().insert(found[1].to_owned());
            }
        }
    }
    messages
}

/// The names before `=` at the top level of a call, which `rest` is the inside and the sequel of.
fn argument_names(rest: &str) -> Arguments {
    let (mut depth, mut in_string, mut top) = (0, false, String::new());
    for c in rest.chars() {
        match c {
            '"' => in_string = !in_string,
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => top.push(c),
            _ => {}
        }
    }
    let names = top.split(',').filter_map(|it| it.split_once(" ="));
    names.map(|(name, _)| name.trim().to_owned()).collect()
}

#[test]
fn every_message_is_used_and_is_given_exactly_its_arguments() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let messages = messages(&root.join("locales/en"), |_| true);
    let call = Regex::new(r#"\b(?:say!|plain!|fixed)\(\s*"([\w-]+)""#).unwrap();
    let files = sources(&root.join("src"), "");
    for (file, source) in &files {
        for found in call.captures_iter(source) {
            let given = argument_names(&source[found.get(0).unwrap().end()..]);
            assert_eq!(
                messages.get(&found[1]),
                Some(&given),
                "{} in {file}",
                &found[1]
            );
        }
    }
    let is_used = |id: &&String| {
        files
            .iter()
            .any(|(_, it)| it.contains(&format!("\"{id}\"")))
    };
    let unused: Vec<_> = messages.keys().filter(|id| !is_used(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_language_has_the_ids_and_arguments_of_english() {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let english = messages(&locales.join("en"), |file| !is_for_admins(file));
    assert_eq!(
        Language::built_in().count(),
        fs::read_dir(&locales).unwrap().count()
    );
    for language in Language::built_in().filter(|it| *it != Language::ENGLISH) {
        let translated = messages(&locales.join(language.code()), |_| true);
        let ids = english.keys().chain(translated.keys());
        let differing: BTreeSet<_> = ids
            .filter(|id| english.get(*id) != translated.get(*id))
            .collect();
        assert!(differing.is_empty(), "{language}: {differing:?}");
    }
}

/// Admins are answered in English.
fn is_for_admins(file: &str) -> bool {
    file.starts_with("admin") || file == "report.ftl"
}
