//! The authoring commands, through the real binary.

mod logic;
mod meaning;

use std::{fs, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

const PET: &str = "title: Pet\ngroups:\n- name: g\n  fields:\n  - {name: age, type: integer}\n";

struct Author(TempDir);

struct Outcome {
    code: Option<i32>,
    out: String,
    log: String,
}

impl Author {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn run(&self, arguments: &str) -> Outcome {
        let output = Command::new(crate::support::home::binary())
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env_clear()
            .output()
            .unwrap();
        Outcome {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            log: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

#[test]
fn the_bundled_examples_pass_check_and_nothing_is_written() {
    let author = Author::with(&[]);
    let checked = author.run("check hello onboarding gift_declaration sales_lead moderator");
    assert_eq!(checked.code, Some(0), "{}{}", checked.out, checked.log);
    assert!(
        checked
            .out
            .starts_with("hello: ok, 3 fields\nonboarding: ok, 9 fields\n")
    );
    assert_eq!(fs::read_dir(author.0.path()).unwrap().count(), 0);
}

#[test]
fn check_goes_on_past_a_broken_or_missing_form_and_then_fails() {
    let broken = PET.replace("integer", "intger");
    let author = Author::with(&[("bad.yaml", &broken), ("forms/pet.yml", PET)]);
    let checked = author.run("check bad.yaml gone pet");
    assert_eq!(checked.code, Some(1));
    assert!(
        checked
            .out
            .starts_with("bad.yaml:5:23: unknown type `intger`; did you mean `integer`?")
    );
    assert!(checked.out.ends_with("pet: ok, 1 field\n"));
    assert!(checked.log.contains("gone") && checked.log.contains("2 of 3"));
}

#[test]
fn check_takes_a_folder_and_passes_over_the_parts() {
    let files = [
        ("forms/pet.yaml", PET),
        ("forms/parts/tail.yaml", "groups: []"),
        ("drafts/untitled.yaml", "groups: []"),
        ("empty/notes.txt", ""),
    ];
    let author = Author::with(&files);
    let checked = author.run("check forms forms/parts");
    assert_eq!(
        (checked.code, &*checked.out),
        (Some(0), "pet: ok, 1 field\n")
    );
    assert!(checked.log.contains("holds parts"), "{}", checked.log);
    let checked = author.run("check forms drafts empty");
    assert!(checked.out.contains("needs `title`"), "{}", checked.out);
    assert!(checked.log.contains("2 of 3 failed"), "{}", checked.log);
}

#[test]
fn a_json_form_is_served_and_every_file_that_is_not_is_named() {
    let json = json!({"title": "J", "include": "parts/used"}).to_string();
    let part = json!({"groups": [{"name": "g", "fields": [{"name": "a", "type": "url"}]}]});
    let author = Author::with(&[
        ("forms/j.json", &json),
        ("forms/parts/used.json", &part.to_string()),
        ("forms/pet.yaml", PET),
        ("forms/pet.json", r#"{"properties": {}}"#),
        ("forms/cat.yaml.txt", PET),
        ("forms/hr/leave.yaml", PET),
        ("forms/form.schema.json", "{}"),
        ("forms/README.md", ""),
    ]);
    let checked = author.run("check forms");
    assert_eq!(checked.out, "j: ok, 1 field\npet: ok, 1 field\n");
    let named = checked
        .log
        .lines()
        .filter_map(|line| line.split_once(" is ignored"));
    assert_eq!(
        named.map(|(path, _)| path).collect::<Vec<_>>(),
        [
            "forms/cat.yaml.txt",
            "forms/hr/leave.yaml",
            "forms/pet.json"
        ]
    );
}

#[test]
fn a_missing_argument_is_bad_usage() {
    for command in ["check", "graph", "import"] {
        assert_eq!(Author::with(&[]).run(command).code, Some(2));
    }
}

#[test]
fn graph_and_schema_print_their_result_or_nothing() {
    let author = Author::with(&[("pet.yaml", PET), ("bad.yaml", "title: Bad")]);
    assert!(
        author
            .run("graph pet.yaml")
            .out
            .starts_with("flowchart TD\n")
    );
    let schema = |command| serde_json::from_str::<Value>(&author.run(command).out).unwrap();
    assert!(jsonschema::is_valid(
        &schema("schema pet.yaml"),
        &json!({"age": 3})
    ));
    assert!(!jsonschema::is_valid(
        &schema("schema pet.yaml"),
        &json!({"age": "3"})
    ));
    assert!(jsonschema::is_valid(
        &schema("schema"),
        &json!({"title": "Pet"})
    ));
    for command in ["graph bad.yaml", "schema bad.yaml"] {
        let failed = author.run(command);
        assert_eq!((failed.code, failed.out.as_str()), (Some(1), ""));
        assert!(failed.log.contains("bad.yaml:1:1"));
    }
}

#[test]
fn an_import_passes_check_and_lists_its_losses_apart() {
    let schema = json!({"properties": {"age": {"type": "integer", "default": 1}}});
    let author = Author::with(&[("pet_owner.schema.json", &format!("\u{feff}{schema}"))]);
    let imported = author.run("import pet_owner.schema.json");
    assert_eq!(imported.code, Some(0));
    assert!(imported.out.starts_with("title: Pet owner\n"));
    assert_eq!(imported.log, "age: `default` is not carried over\n");
    fs::write(author.0.path().join("pet.yaml"), imported.out).unwrap();
    assert_eq!(author.run("check pet.yaml").out, "pet.yaml: ok, 1 field\n");
}

#[test]
fn an_import_of_something_else_names_the_file_and_the_cause() {
    let failed = Author::with(&[("pet.yaml", PET)]).run("import pet.yaml");
    assert_eq!((failed.code, failed.out.as_str()), (Some(1), ""));
    assert!(failed.log.contains("pet.yaml is an Intake form already"));
}
