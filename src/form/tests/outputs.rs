use super::{examples::EXAMPLES, *};
use crate::value::{FileRef, Value};

fn validator(schema: &Json) -> jsonschema::Validator {
    assert!(jsonschema::meta::is_valid(schema));
    jsonschema::options()
        .should_validate_formats(true)
        .build(schema)
        .unwrap()
}

#[test]
fn the_answers_schema_accepts_an_export_of_every_type_and_refuses_damage() {
    let typed = [
        ("text, pattern: '\\w+', max_length: 3", json!("Zoë")),
        ("long_text, pattern: '[a-z ]+'", json!("a b")),
        ("integer, min: 1", json!(3)),
        ("number, max: 2.5", json!(2.5)),
        ("money", json!("-1200.5 USD")),
        ("boolean", json!(false)),
        ("choice, options: [007]", json!("007")),
        ("multi_choice, options: [a, b]", json!(["a", "b"])),
        ("date", json!("2027-01-04")),
        ("time", json!("09:30")),
        ("email", json!("ada@example.org")),
        ("phone", json!("+442079460958")),
        ("url", json!("https://example.org/")),
        ("country", json!("GB")),
        ("iban", json!("GB82WEST12345698765432")),
    ];
    let fields = typed
        .iter()
        .enumerate()
        .map(|(n, (keys, _))| format!("name: f{n}, type: {keys}"));
    let fields: Vec<String> = fields.collect();
    let mut fields: Vec<&str> = fields.iter().map(String::as_str).collect();
    fields.extend([
        "name: agreed, type: consent",
        "name: upload, type: file",
        "name: twice, type: computed, value: f4 * 2",
        "name: hidden, type: text, when: f5",
    ]);
    let pets = "- {name: pets, repeat: {min: 1}, fields: [{name: pet, type: text}]}";
    let mut form = Scenario::of(&(with_fields(&fields) + pets));
    for (n, (_, answer)) in typed.into_iter().enumerate() {
        form.answer(&format!("f{n}"), answer);
    }
    let file = FileRef {
        name: "a.pdf".into(),
        size: 9,
        sha256: "0f".repeat(32),
    };
    form.answer("pets[0].pet", "Rex").answers.values.extend([
        (Slot::single("agreed"), Value::Consent),
        (Slot::single("upload"), Value::File(file)),
    ]);

    let (validator, export) = (validator(&answers_schema(&form.form)), form.json());
    validator.validate(&export).unwrap();
    let damage =
        json!({"f1": "A", "f2": 0, "f6": 7, "f8": "soon", "agreed": false, "pets": [], "extra": 1});
    for (key, value) in damage.as_object().unwrap() {
        let mut damaged = export.clone();
        damaged[key] = value.clone();
        assert!(!validator.is_valid(&damaged), "{key}");
    }
    assert!(!validator.is_valid(&json!({})));
}

#[test]
fn the_file_schema_accepts_the_examples_and_refuses_what_check_does() {
    let validator = validator(&file_schema());
    let as_json = |yaml: &str| serde_saphyr::from_str::<Json>(yaml).unwrap();
    for example in EXAMPLES {
        validator.validate(&as_json(example)).unwrap();
    }
    for field in [
        "type: txt",
        "type: text, options: [a]",
        "type: choice",
        "type: url, lable: A",
    ] {
        assert!(
            !validator.is_valid(&as_json(&with_fields(&[&format!("name: a, {field}")]))),
            "{field}"
        );
    }
}

#[test]
fn the_graph_shows_order_and_dependencies_and_keeps_labels_as_text() {
    let form = load(&with_fields(&[
        r#"name: end, type: integer, label: 'Say "<b>"'"#,
        "name: why, type: text, when: end > 1, required: false",
    ]));
    let expected = r#"flowchart TD
  subgraph g0["Main"]
    f0("Say #34;#60;b#62;#34;<br>end: integer")
    f1("Why<br>why: text, optional")
  end
  f0 --> f1
  f0 -.->|"when end #62; 1"| f1
"#;
    assert_eq!(graph(&form), expected);
}
