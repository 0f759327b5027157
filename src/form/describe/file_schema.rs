//! A JSON Schema of form files, for editors.

use serde_json::{Value as Json, json};
use strum::IntoEnumIterator;

use super::schema::{DIALECT, merged, object};
use crate::form::load::keys::{self, Key, Shape, Type};

/// `title` is not required, since a part has none.
pub fn file_schema() -> Json {
    let heading = json!({"$schema": DIALECT, "title": "Intake form"});
    merged(heading, of_keys(keys::FORM, &[]))
}

fn of_keys<'k>(keys: impl IntoIterator<Item = &'k Key>, required: &[&str]) -> Json {
    let properties = keys.into_iter().map(|(name, shape, description)| {
        let schema = merged(of_shape(shape), json!({"description": description}));
        (*name, schema, required.contains(name))
    });
    object(properties)
}

fn of_shape(shape: &Shape) -> Json {
    match *shape {
        // An editor's YAML reader turns unquoted `2027` or `true` into another type; ours does not.
        Shape::Text => json!({"type": ["string", "number", "boolean"]}),
        Shape::Translated(text) => json!({"anyOf": [of_shape(text), {
            "type": "object",
            "propertyNames": {"pattern": "^[A-Za-z]{2,3}([-_].*)?$"},
            "additionalProperties": of_shape(text),
        }]}),
        Shape::Any => json!({}),
        Shape::Flag => json!({"type": "boolean"}),
        Shape::Count => json!({"type": "integer", "minimum": 0}),
        Shape::Limit => json!({"type": ["number", "string"]}),
        Shape::Id => json!({"type": ["string", "integer"]}),
        Shape::Keyword(words) => json!({"enum": words}),
        Shape::Map(keys, required) => of_keys(keys, required),
        Shape::Field => of_field(),
        Shape::List(item) => json!({"type": "array", "minItems": 1, "items": of_shape(item)}),
        Shape::OneOrMany(item) => {
            json!({"anyOf": [{"type": "array", "items": of_shape(item)}, of_shape(item)]})
        }
        Shape::Either(first, second) => json!({"anyOf": [of_shape(first), of_shape(second)]}),
    }
}

/// Every key of every type, narrowed to the type's own once `type` is set.
fn of_field() -> Json {
    let by_type = Type::iter().map(|it| {
        let mut required = keys::names(it.own_keys());
        required.retain(|key| ["options", "value"].contains(key));
        required.extend((it == Type::Note).then_some("label"));
        json!({
            "if": {"properties": {"type": {"const": it.to_string()}}, "required": ["type"]},
            "then": {"propertyNames": {"enum": keys::names(it.keys())}, "required": required},
        })
    });
    let every_key = of_keys(Type::iter().flat_map(Type::keys), &["name", "type"]);
    merged(every_key, json!({"allOf": by_type.collect::<Json>()}))
}
