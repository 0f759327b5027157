//! A JSON Schema of a form's answers, as exports and webhooks give them.

use rust_decimal::Decimal;
use serde_json::{Map, Value as Json, json};

use super::{Field, Form, Group};
use crate::value::{Bounds, ChoiceOption, Kind, TextRules, Value};

pub(super) const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";

/// Describes a submitted form. What a `when` can hide is never `required`.
pub fn answers_schema(form: &Form) -> Json {
    let mut top = Object::default();
    let mut logic = form.logic.fields.iter();
    for (group, when) in form.groups.iter().zip(&form.logic.groups) {
        let mut entry = Object::default();
        for (field, logic) in group.fields.iter().zip(&mut logic) {
            let required = field.required && logic.when.is_none();
            match group.repeat {
                Some(_) => entry.add(&field.name, of_field(field), required),
                None => top.add(&field.name, of_field(field), required && when.is_none()),
            }
        }
        if let Some(repeat) = group.repeat {
            // An entry in which everything is skipped leaves no trace.
            let fewest = if entry.required.is_empty() {
                0
            } else {
                repeat.min
            };
            let list = of_list(group, entry, fewest, repeat.max);
            top.add(&group.name, list, fewest > 0 && when.is_none());
        }
    }
    let heading = json!({"$schema": DIALECT, "title": form.title, "description": form.description});
    merged(heading, top.into_schema())
}

#[derive(Default)]
struct Object {
    properties: Map<String, Json>,
    required: Vec<String>,
}

impl Object {
    fn add(&mut self, name: &str, schema: Json, required: bool) {
        self.properties.insert(name.to_owned(), schema);
        self.required.extend(required.then(|| name.to_owned()));
    }

    fn into_schema(self) -> Json {
        json!({
            "type": "object",
            "properties": self.properties,
            "required": self.required,
            "additionalProperties": false,
        })
    }
}

fn of_list(group: &Group, entry: Object, fewest: usize, most: usize) -> Json {
    json!({
        "title": group.label,
        "type": "array",
        "minItems": fewest,
        "maxItems": most,
        "items": entry.into_schema(),
    })
}

fn of_field(field: &Field) -> Json {
    let string = |pattern: &str| json!({"type": "string", "pattern": pattern});
    let format = |format: &str| json!({"type": "string", "format": format});
    let record = |parts: Vec<(&str, Json)>| {
        let mut object = Object::default();
        for (name, schema) in parts {
            object.add(name, schema, true);
        }
        object.into_schema()
    };
    let shape = match &field.kind {
        Kind::Text(rules) | Kind::LongText(rules) => of_text(rules),
        Kind::Integer(quantity) => of_number("integer", quantity.bounds),
        Kind::Number(quantity) => of_number("number", quantity.bounds),
        Kind::Money { .. } => record(vec![
            ("amount", string(r"^-?[0-9]+(\.[0-9]+)?$")),
            ("currency", string("^[A-Z]{3}$")),
        ]),
        Kind::Boolean => json!({"type": "boolean"}),
        Kind::Choice(options) => of_choice(options),
        Kind::DateTime(_) => string("^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}$"),
        Kind::MultiChoice(options) | Kind::Ranking(options) => {
            json!({"type": "array", "items": of_choice(options), "uniqueItems": true})
        }
        Kind::Date(_) => format("date"),
        // The format `time` would demand seconds and an offset.
        Kind::Time(_) => string("^[0-9]{2}:[0-9]{2}(:[0-9]{2})?$"),
        Kind::Email => format("email"),
        Kind::Phone => string(r"^\+[0-9]+$"),
        Kind::Url => format("uri"),
        Kind::Country => string("^[A-Z]{2}$"),
        Kind::Iban => string("^[A-Z]{2}[0-9]{2}[A-Z0-9]+$"),
        Kind::Consent => json!({"type": "boolean", "const": true}),
        Kind::File(rules) => {
            let size = json!({"type": "integer", "minimum": 0, "maximum": rules.max_size});
            let one = record(vec![
                ("name", json!({"type": "string"})),
                ("size", size),
                ("sha256", string("^[0-9a-f]{64}$")),
            ]);
            match rules.max_files {
                1 => one,
                most => json!({"anyOf": [
                    one,
                    {"type": "array", "items": one, "minItems": 2, "maxItems": most},
                ]}),
            }
        }
        Kind::Computed => json!({"readOnly": true}),
    };
    merged(
        json!({"title": field.label, "description": field.help}),
        shape,
    )
}

fn of_text(rules: &TextRules) -> Json {
    let pattern = rules.pattern.as_ref().map(regex::Regex::as_str);
    json!({
        "type": "string",
        "minLength": rules.length.min,
        "maxLength": rules.length.max,
        "pattern": pattern.filter(|pattern| is_portable(pattern)),
    })
}

/// Whether JavaScript's engine, which validators follow, reads the pattern as ours does.
fn is_portable(pattern: &str) -> bool {
    let pattern = pattern.replace("\\\\", "").replace("(?:", "");
    let plain_escape = |rest: &str| rest.starts_with(|c| "dsS^$.*+?()[]{}|/".contains(c));
    pattern.split('\\').skip(1).all(plain_escape)
        && !["(?", "[:", "&&", "--", "~~"]
            .iter()
            .any(|ours| pattern.contains(ours))
}

fn of_number(name: &str, bounds: Bounds<Decimal>) -> Json {
    let [min, max] = [bounds.min, bounds.max].map(|bound| Some(Value::Number(bound?).to_json()));
    json!({"type": name, "minimum": min, "maximum": max})
}

fn of_choice(options: &[ChoiceOption]) -> Json {
    let values: Vec<&str> = options.iter().map(|option| option.value.as_str()).collect();
    json!({"type": "string", "enum": values})
}

/// The keys of both objects, less those that are null.
pub fn merged(first: Json, second: Json) -> Json {
    let objects = [first, second].into_iter().filter_map(|json| match json {
        Json::Object(keys) => Some(keys),
        _ => None,
    });
    objects
        .flatten()
        .filter(|(_, value)| !value.is_null())
        .collect()
}
