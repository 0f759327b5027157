//! A JSON Schema of a form's answers, as exports and webhooks give them.

use rust_decimal::Decimal;
use serde_json::{Map, Value as Json, json};

use crate::{
    form::{Field, Form},
    value::{Bounds, ChoiceOption, Kind, TextRules, Value},
};

pub(super) const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";

/// Describes a submitted form. What a `when` can hide is never `required`.
pub fn answers_schema(form: &Form) -> Json {
    let mut top = Vec::new();
    let mut logic = form.logic.fields.iter();
    for (group, group_logic) in form.groups.iter().zip(&form.logic.groups) {
        let always = group_logic.when.is_none() && group.step.is_none();
        let fields = group.fields.iter().zip(&mut logic).map(|(field, logic)| {
            let required = field.required && logic.conditions().next().is_none();
            (field.name.as_str(), of_field(field), required)
        });
        let Some(repeat) = group.repeat else {
            top.extend(fields.map(|(name, schema, required)| (name, schema, required && always)));
            continue;
        };
        let entry = object(fields);
        // An entry in which everything is skipped leaves no trace.
        let fewest = entry["required"].get(0).map_or(0, |_| repeat.min);
        let list = json!({
            "title": group.label,
            "type": "array",
            "minItems": fewest,
            "maxItems": repeat.max,
            "items": entry,
        });
        top.push((&group.name, list, fewest > 0 && always));
    }
    let heading = json!({"$schema": DIALECT, "title": form.title, "description": form.description});
    merged(heading, object(top))
}

/// From each property's name, its schema and whether it is required.
pub(super) fn object<'a>(parts: impl IntoIterator<Item = (&'a str, Json, bool)>) -> Json {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for (name, schema, is_required) in parts {
        let is_new = properties.insert(name.to_owned(), schema).is_none();
        required.extend((is_new && is_required).then_some(name));
    }
    json!({
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": false,
    })
}

fn of_field(field: &Field) -> Json {
    let string = |pattern: &str| json!({"type": "string", "pattern": pattern});
    let format = |format: &str| json!({"type": "string", "format": format});
    let shape = match &field.kind {
        Kind::Text(rules) | Kind::LongText(rules) => of_text(rules),
        Kind::Integer(quantity) => of_number("integer", quantity.bounds),
        Kind::Number(quantity) => of_number("number", quantity.bounds),
        Kind::Money { .. } => object([
            ("amount", string(r"^-?[0-9]+(\.[0-9]+)?$"), true),
            ("currency", string("^[A-Z]{3}$"), true),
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
        Kind::Person => {
            object(["platform", "id", "name"].map(|key| (key, json!({"type": "string"}), true)))
        }
        Kind::Consent => json!({"type": "boolean", "const": true}),
        Kind::File(rules) => {
            let size = json!({"type": "integer", "minimum": 0, "maximum": rules.max_size});
            let one = object([
                ("name", json!({"type": "string"}), true),
                ("size", size, true),
                ("sha256", string("^[0-9a-f]{64}$"), true),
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
    let heading = json!({"title": field.label, "description": field.help});
    merged(heading, shape)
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
    let only_ours = ["(?", "[:", "&&", "--", "~~"];
    pattern.split('\\').skip(1).all(plain_escape)
        && !only_ours.iter().any(|it| pattern.contains(it))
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
    let objects = [&first, &second].into_iter().filter_map(Json::as_object);
    let keys = objects.flatten().filter(|(_, value)| !value.is_null());
    keys.map(|(key, value)| (key, value.clone())).collect()
}
