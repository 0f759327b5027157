//! The architecture's import rules, checked against the source.

use std::{fs, path::Path};

use regex::Regex;

const CONFINED: [(&str, &[&str]); 5] = [
    ("tokio_tungstenite", &["discord", "slack"]),
    ("serenity", &["discord"]),
    ("serenity_reqwest", &["discord"]),
    ("sqlx", &["store"]),
    ("async_openai", &["model"]),
];

const EDGES: [&str; 7] = [
    "discord", "mail", "monitor", "slack", "terminal", "web", "webhook",
];

struct Rules {
    /// The paragraphs of `lib.rs`. A module may import from earlier ones only.
    layers: Vec<Vec<String>>,
    prose: Regex,
    token: Regex,
}

impl Rules {
    fn new() -> Self {
        let module = Regex::new(r"(?m)^(?:pub )?mod (\w+);").unwrap();
        let names = |lines| module.captures_iter(lines).map(|it| it[1].into()).collect();
        let lib = include_str!("../../src/lib.rs").replace('\r', "");
        Self {
            layers: lib.split("\n\n").map(names).collect(),
            prose: Regex::new(r##"(?s)//[^\n]*|r#".*?"#|'\\?"'|"(?:\\.|[^"\\])*""##).unwrap(),
            token: Regex::new(r"\w+|::|\S").unwrap(),
        }
    }

    fn layer_of(&self, module: &str) -> Option<usize> {
        let holds = |layer: &Vec<String>| layer.iter().any(|it| it == module);
        self.layers.iter().position(holds)
    }

    /// `file` is a path within `src`, such as `store/open.rs`.
    fn breaches(&self, file: &str, source: &str) -> Vec<String> {
        let mut path = file.split(['/', '.']);
        let module = path.next().unwrap();
        let edge = path.next().filter(|_| module == "edge");
        let Some(own_layer) = self.layer_of(module) else {
            return Vec::new();
        };
        let code = self.prose.replace_all(source, " ");
        let tokens: Vec<&str> = self.token.find_iter(&code).map(|it| it.as_str()).collect();
        let depth = file.trim_end_matches("/mod.rs").split('/').count();
        let by_climbing = ["super", "::"].repeat(depth);
        let roots = (0..tokens.len()).filter_map(|at| {
            let rest = &tokens[at..];
            (rest.strip_prefix(&["crate", "::"])).or_else(|| rest.strip_prefix(&by_climbing[..]))
        });
        let too_low = |name: &&str| *name != module && self.layer_of(name) >= Some(own_layer);
        let modules = roots.flat_map(first_names).filter(too_low);
        let strayed = |(name, homes): &(&str, &[&str])| {
            !homes.contains(&edge.unwrap_or(module)) && tokens.contains(name)
        };
        let crates = CONFINED.into_iter().filter(strayed).map(|(name, _)| name);
        let breach = |name| format!("{file} uses {name}");
        let is_other_edge = |name: &&str| {
            edge.is_some_and(|own| own != *name && own != "mod") && EDGES.contains(name)
        };
        let siblings = tokens
            .windows(2)
            .filter(|it| it[1] == "::")
            .map(|it| it[0])
            .filter(is_other_edge);
        let siblings = siblings.filter(|_| tokens.windows(2).any(|it| it == ["edge", "::"]));
        modules.chain(crates).chain(siblings).map(breach).collect()
    }
}

/// `a` for `a::b`, and `a` and `d` for `{a::{b, c}, d}`.
fn first_names<'a>(path: &[&'a str]) -> Vec<&'a str> {
    if path[0] != "{" {
        return vec![path[0]];
    }
    let (mut names, mut depth) = (Vec::new(), 0);
    for pair in path.windows(2) {
        depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
        match depth {
            0 => break,
            1 if matches!(pair[0], "{" | ",") => names.push(pair[1]),
            _ => {}
        }
    }
    names
}

/// Each file's path, starting with `prefix`, and its text.
pub fn sources(folder: &Path, prefix: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            found.extend(sources(&entry.path(), &format!("{name}/")));
        } else if name.ends_with(".rs") || name.ends_with(".html") {
            found.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found
}

#[test]
fn each_module_imports_only_those_above_it_and_its_own_client_library() {
    let rules = Rules::new();
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
    assert!(files.iter().any(|(name, _)| name == "store/open.rs"));
    let breaches = files.iter().map(|(name, text)| rules.breaches(name, text));
    assert_eq!(breaches.flatten().collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_breach_is_found_however_it_is_written() {
    let rules = Rules::new();
    for (file, source, used) in [
        ("value/a.rs", "use crate::form::Form;", "form"),
        ("store/a.rs", "use crate::{chat::{A, B}, app};", "app"),
        (
            "edge/slack/a.rs",
            "fn f() { crate::edge::discord::f() }",
            "discord",
        ),
        ("form/mod.rs", "use super::store;", "store"),
        ("form/a.rs", "use super::super::{value, cli::A};", "cli"),
        ("app/a.rs", "#[derive(sqlx::FromRow)] struct A;", "sqlx"),
        ("cli/a.rs", "use serenity as s;", "serenity"),
    ] {
        let expected = [format!("{file} uses {used}")];
        assert_eq!(rules.breaches(file, source), expected);
    }
    let innocent =
        "// crate::cli\nuse crate::{wording::{slack, terminal}}; const A: &str = \"sqlx\";";
    assert_eq!(rules.breaches("app/a.rs", innocent), [""; 0]);
}
