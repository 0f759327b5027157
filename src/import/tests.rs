use serde_json::{Value as Json, json};

use super::*;
use crate::form::{Answers, Position};

fn load(text: &str) -> Form {
    let no_includes = |_: &str| Err(std::io::ErrorKind::NotFound.into());
    Form::check("test.yaml", text.as_bytes(), &no_includes)
        .unwrap()
        .0
}

/// The form as JSON, and the omissions.
fn imported(schema: Json) -> (Json, Vec<String>) {
    let Imported { yaml, omissions } = import("test", schema.to_string().as_bytes()).unwrap();
    load(&yaml);
    let omissions = omissions.iter().map(Omission::to_string).collect();
    (serde_saphyr::from_str(&yaml).unwrap(), omissions)
}

/// One required property's field, less its name.
fn field(property: Json) -> (Json, Vec<String>) {
    let (mut form, omissions) = imported(json!({"properties": {"a": property}, "required": ["a"]}));
    let mut field = form["groups"][0]["fields"][0].take();
    field.as_object_mut().unwrap().remove("name");
    (field, omissions)
}

#[test]
fn what_a_form_can_say_is_carried_over_without_remark() {
    let cases = json!([
        [{"type": "string", "format": "email", "title": "Work"}, {"type": "email", "label": "Work"}],
        [{"type": "integer", "exclusiveMinimum": 0, "maximum": 9}, {"type": "integer", "min": 1, "max": 9}],
        [{"type": "integer", "maximum": 9, "exclusiveMaximum": true}, {"type": "integer", "max": 8}],
        [{"type": "number", "exclusiveMinimum": 0},
         {"type": "number", "rules": [{"check": "a > 0", "message": "It has to be more than 0."}]}],
        [{"anyOf": [{"type": "boolean"}, {"type": "null"}], "default": null}, {"type": "boolean", "required": false}],
        [{"type": ["string", "null"], "maxLength": 900}, {"type": "long_text", "max_length": 900, "required": false}],
        [{"type": "string", "pattern": "x"}, {"type": "text", "pattern": "(?s:.*)(?:x)(?s:.*)"}],
        [{"type": "string", "pattern": "^(a|[|])$"}, {"type": "text", "pattern": "^(a|[|])$"}],
        [{"type": "string", "pattern": "^a|b$"}, {"type": "text", "pattern": "(?s:.*)(?:^a|b$)(?s:.*)"}],
        [{"anyOf": [{"enum": ["a", "b"]}, {"enum": ["b", "c"]}]}, {"type": "choice", "options": ["a", "b", "c"]}],
        [{"type": "string", "minLength": 1.0, "maxLength": "5"}, {"type": "text", "min_length": 1, "max_length": 5}],
        [{"enum": ["No", 7, "007"]}, {"type": "choice", "options": ["No", "7", "007"]}],
        [{"oneOf": [{"const": "s", "title": "Small"}, {"const": "l"}]},
         {"type": "choice", "options": [{"value": "s", "label": "Small"}, "l"]}],
        [{"type": "array", "items": {"enum": ["a", "b"]}}, {"type": "multi_choice", "options": ["a", "b"]}],
        [{"const": true, "description": "Terms"}, {"type": "consent", "help": "Terms"}],
        [{"type": "string", "format": "password"}, {"type": "text", "private": true}],
    ]);
    for case in cases.as_array().unwrap() {
        assert_eq!(field(case[0].clone()), (case[1].clone(), Vec::new()));
    }
}

#[test]
fn each_thing_that_is_lost_is_listed() {
    let (form, omissions) = imported(json!({
        "properties": {
            "code": {"type": "string", "pattern": "^(?=a).*$", "default": "a"},
            "first-name": {"type": "string"},
            "kind": {"const": "x"},
            "far": {"$ref": "https://example.org/far.json"},
            "parent": {"$ref": "#/$defs/Loop"},
        },
        "if": {},
        "$defs": {"Loop": {"$ref": "#/$defs/Loop"}},
    }));
    assert_eq!(form["groups"][0]["fields"].as_array().unwrap().len(), 2);
    let expected = [
        "code: `pattern` is left out: this pattern is not valid: look-around",
        "code: `default` is not carried over",
        "first-name: its field is named `first_name`",
        "kind: not asked, because its value is fixed",
        "far: not asked, because its $ref `https://example.org/far.json` is in another file",
        "parent: not asked, because its $ref `#/$defs/Loop` refers to itself",
        "(top level): `if` is not carried over",
    ];
    assert_eq!(omissions.len(), expected.len(), "{omissions:#?}");
    for (omission, start) in omissions.iter().zip(expected) {
        assert!(omission.starts_with(start), "{omission}");
    }
}

#[test]
fn objects_become_groups_arrays_repeat_and_a_tag_picks_its_variant() {
    let place = json!({"$ref": "#/$defs/Place"});
    let schema = json!({
        "title": "HomeMove",
        "properties": {
            "home": place,
            "stops": {"type": "array", "items": place, "minItems": 1, "maxItems": 2},
            "pet": {"oneOf": [
                {"properties": {"kind": {"const": "cat"}, "lives": {"type": "integer"}}},
                {"properties": {"kind": {"const": "dog"}, "barks": {"type": "boolean"}}},
            ]},
        },
        "required": ["home", "stops", "pet"],
        "$defs": {"Place": {"title": "Place", "properties": {"city": {"type": "string"}}}},
    });
    let Imported { yaml, omissions } = import("test", schema.to_string().as_bytes()).unwrap();
    assert_eq!(omissions, []);
    let form = load(&yaml);
    assert_eq!(form.title, "Home move");
    let expected = [
        "home_city",
        "stops[0].stops_city",
        "+stops",
        "pet_kind",
        "pet_barks",
    ];
    let mut answers = Answers::default();
    let dog = form
        .field("pet_kind")
        .unwrap()
        .1
        .kind
        .read_json(&json!("dog"));
    answers
        .values
        .insert("pet_kind".parse().unwrap(), dog.unwrap());
    let evaluation = form.evaluate(&answers, jiff::civil::date(2027, 1, 4));
    let positions = evaluation.positions.iter().map(|position| match position {
        Position::Field(item) => item.slot.to_string(),
        Position::AddAnother { group, .. } => format!("+{}", group.name),
    });
    assert_eq!(positions.collect::<Vec<_>>(), expected);
    let city = evaluation.item(&"home_city".parse().unwrap()).unwrap();
    assert_eq!(evaluation.question(city), "What is your home city?");
}

#[test]
fn a_schema_that_multiplies_itself_is_refused() {
    let level = |n: usize| {
        let next = json!({"$ref": format!("#/$defs/{}", n + 1)});
        json!({"allOf": vec![next; 10]})
    };
    let schema = json!({"$ref": "#/$defs/0", "$defs": (0..12).map(level).collect::<Vec<_>>()});
    let outcome = import("test", schema.to_string().as_bytes());
    assert!(
        matches!(outcome, Err(ImportError::TooTangled)),
        "{outcome:?}"
    );
}

#[test]
fn what_is_not_a_schema_of_an_object_says_so() {
    for (text, words) in [
        ("{", "not valid JSON"),
        ("[1]", "nothing here"),
        (r#"{"a": 1}"#, "nothing here"),
    ] {
        assert!(
            import("test", text.as_bytes())
                .unwrap_err()
                .to_string()
                .contains(words)
        );
    }
}
