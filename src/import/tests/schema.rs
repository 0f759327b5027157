use super::*;

/// The form as JSON, and the omissions.
fn imported(schema: Json) -> (Json, Vec<String>) {
    let outcome = Outcome::of_json(schema);
    (outcome.json, outcome.omissions)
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
        "code: `default` is not carried over",
        "code: `pattern` is left out: this pattern is not valid: look-around",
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
    let outcome = Outcome::of_json(schema);
    assert_eq!(outcome.omissions, [""; 0]);
    assert_eq!(outcome.form.title, "Home move");
    let asked = ["home_city", "stops[0].stops_city", "pet_kind", "pet_barks"];
    assert_eq!(outcome.asked(json!({"pet_kind": "dog"})), asked);
    assert_eq!(
        outcome.json["groups"][1]["repeat"],
        json!({"min": 1, "max": 2})
    );
    assert_eq!(
        outcome.question("home_city", json!({})),
        "What is your home city?"
    );
}

#[test]
fn a_schema_that_multiplies_itself_is_refused() {
    let level = |n: usize| {
        let next = json!({"$ref": format!("#/$defs/{}", n + 1)});
        json!({"allOf": vec![next; 10]})
    };
    let schema = json!({"$ref": "#/$defs/0", "$defs": (0..12).map(level).collect::<Vec<_>>()});
    let outcome = convert("test.json", schema.to_string().as_bytes());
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
            convert("test.json", text.as_bytes())
                .unwrap_err()
                .to_string()
                .contains(words)
        );
    }
}

#[test]
fn then_and_else_add_questions_and_make_others_required() {
    let outcome = Outcome::of_json(json!({
        "properties": {"note": {"type": "string"}, "land": {"enum": ["US", "CA", "FR"]}},
        "required": ["land"],
        "allOf": [
            {"if": {"properties": {"land": {"const": "US"}}},
             "then": {"properties": {"zip": {"type": "string"}}, "required": ["zip"]},
             "else": {"properties": {"town": {"type": "string"}}}},
            {"if": {"properties": {"land": {"const": "FR"}}, "required": ["land"]},
             "then": {"required": ["note"]}},
        ],
    }));
    assert_eq!(outcome.omissions, [""; 0]);
    assert_eq!(
        outcome.asked(json!({"land": "US"})),
        ["note", "land", "zip"]
    );
    assert_eq!(
        outcome.asked(json!({"land": "CA"})),
        ["note", "land", "town"]
    );
    assert_eq!(outcome.field("note")["required_when"], r#"land == "FR""#);
    assert_eq!(outcome.field("zip")["required"], Json::Null);
    assert_eq!(outcome.field("town")["required"], false);
}

#[test]
fn a_branch_narrows_the_options_and_limits_of_a_property() {
    let outcome = Outcome::of_json(json!({
        "properties": {"child": {"type": "boolean"}, "age": {"type": "integer"}, "drink": {"enum": ["milk", "wine"]}},
        "required": ["child"],
        "if": {"properties": {"child": {"const": true}}, "required": ["child"]},
        "then": {"properties": {"age": {"maximum": 17}, "drink": {"const": "milk"}}},
    }));
    assert_eq!(
        outcome.field("drink")["options"],
        json!(["milk", {"value": "wine", "when": "not child"}])
    );
    assert_eq!(outcome.broken(json!({"child": true, "age": 18})), ["age"]);
    assert_eq!(outcome.broken(json!({"child": false, "age": 18})), [""; 0]);
}

#[test]
fn an_if_that_cannot_be_read_is_listed_and_hides_nothing() {
    let outcome = Outcome::of_json(json!({
        "properties": {"a": {"type": "string"}},
        "if": {"minProperties": 1},
        "then": {"properties": {"b": {"type": "string"}}, "required": ["b"]},
    }));
    assert_eq!(outcome.asked(json!({})), ["a", "b"]);
    outcome.lists("an `if` is not carried over");
}

#[test]
fn a_list_inside_a_list_is_asked_item_by_item() {
    let phones =
        json!({"type": "array", "items": {"type": "string"}, "minItems": 1, "maxItems": 3});
    let person = json!({"properties": {"phones": phones}, "required": ["phones"]});
    let people = json!({"type": "array", "items": person, "minItems": 1, "maxItems": 2});
    let outcome = Outcome::of_json(json!({"properties": {"team": people}, "required": ["team"]}));
    let asked = outcome.asked(json!({"has_team_phones_2": true, "has_team_phones_3": false}));
    let expected = [
        "team_phones_1",
        "has_team_phones_2",
        "team_phones_2",
        "has_team_phones_3",
    ];
    assert_eq!(asked, expected.map(|name| format!("team[0].{name}")));
    outcome.lists("team[].phones: a list cannot hold a list");
}
