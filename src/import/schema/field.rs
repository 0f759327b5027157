//! One property as one field.

use std::collections::HashSet;

use serde_json::{Value as Json, json};

use super::shape::FlatSchema;
use crate::{
    form::mistake::quoted,
    import::{block::Block, pattern::whole_match},
};

/// Above this `maxLength`, an answer is a paragraph.
const LONGEST_SHORT_TEXT: usize = 500;

pub fn choice(field: &mut Block, options: Vec<Json>) {
    field.set("type", "choice");
    field.set("options", options);
}

pub fn multi_choice(field: &mut Block, options: Vec<Json>, list: &mut FlatSchema<'_>) {
    field.set("type", "multi_choice");
    field.set("options", options);
    list.take("uniqueItems");
    let [min, max] = ["minItems", "maxItems"].map(|it| list.take_count(it).map(|it| it as u64));
    field.limit_ticks(min, max);
}

/// Takes from the shape each keyword that it carries over.
pub fn scalar(field: &mut Block, shape: &mut FlatSchema<'_>) {
    if shape.constant().is_some_and(|only| only == true) {
        shape.take("const").or(shape.take("enum"));
        return field.set("type", "consent");
    }
    if shape.types() == ["boolean"] {
        return field.set("type", "boolean");
    }
    if let Some(options) = options(shape) {
        return choice(field, options);
    }
    let types = settle_type(field, shape);
    let has = |name| types.contains(&name);
    if has("number") {
        number(field, "number", shape);
    } else if has("integer") && !has("string") {
        number(field, "integer", shape);
    } else {
        if types.is_empty() {
            field.omit("it has no type, so it is asked as text");
        }
        text(field, shape);
    }
}

/// Of several types, keeps the widest that people can type. Pydantic's `Decimal` is a number
/// or a string.
fn settle_type<'a>(field: &mut Block, shape: &mut FlatSchema<'a>) -> Vec<&'a str> {
    let mut alternatives = std::mem::take(&mut shape.alternatives);
    let mut types = shape.types();
    types.extend(alternatives.iter().flat_map(FlatSchema::types));
    let mut widest_first = ["number", "string", "integer"].into_iter();
    let kept = widest_first.find(|name| types.contains(name));
    if types.len() > 1 || !alternatives.is_empty() {
        let kept = kept.unwrap_or("text");
        field.omit(format!("of its alternatives, only {kept} is asked for"));
    }
    alternatives.retain(|it| it.types() == kept.as_slice());
    if let Ok([only]) = <[FlatSchema<'a>; 1]>::try_from(alternatives) {
        shape.absorb(only);
    }
    types
}

fn number(field: &mut Block, name: &str, shape: &mut FlatSchema<'_>) {
    field.set("type", name);
    let sides = [
        ("min", "minimum", "exclusiveMinimum", 1, ">", "more"),
        ("max", "maximum", "exclusiveMaximum", -1, "<", "less"),
    ];
    for (key, inclusive, exclusive, inward, sign, word) in sides {
        let (inclusive, exclusive) = match (shape.take(inclusive), shape.take(exclusive)) {
            // Draft 4 marks the bound with a flag.
            (bound, Some(Json::Bool(true))) => (None, bound),
            (bound, exclusive) => (
                bound,
                exclusive.filter(|it| !it.is_boolean() && !it.is_null()),
            ),
        };
        if let Some(bound) = inclusive {
            field.set(key, bound.clone());
        }
        let Some(bound) = exclusive else { continue };
        match bound.as_i64().and_then(|bound| bound.checked_add(inward)) {
            Some(next) if name == "integer" && inclusive.is_none() => field.set(key, next),
            _ => field.add_rule(
                format!("{} {sign} {bound}", field.text("name")),
                format!("It has to be {word} than {bound}."),
            ),
        }
    }
    if let Some(step) = shape.take("multipleOf") {
        let message = format!("It has to be a multiple of {step}.");
        field.add_rule(
            format!("{} is divisibleby({step})", field.text("name")),
            message,
        );
    }
}

fn text(field: &mut Block, shape: &mut FlatSchema<'_>) {
    let format = shape.take("format").and_then(Json::as_str);
    if shape.take("writeOnly").is_some_and(|it| it == true) || format == Some("password") {
        field.set("private", true);
    }
    match format {
        Some(same @ ("date" | "time" | "email" | "phone" | "url")) => field.set("type", same),
        Some("idn-email") => field.set("type", "email"),
        Some("uri" | "iri") => field.set("type", "url"),
        Some("tel") => field.set("type", "phone"),
        Some("binary" | "data-url") => field.set("type", "file"),
        Some("date-time") => field.set("type", "datetime"),
        None | Some("password") => free_text(field, shape),
        Some(other) => {
            field.omit(format!("the format {} is not checked", quoted(other)));
            free_text(field, shape);
        }
    }
}

fn free_text(field: &mut Block, shape: &mut FlatSchema<'_>) {
    let lengths = ["minLength", "maxLength"].map(|keyword| shape.take_count(keyword));
    if lengths[1] > Some(LONGEST_SHORT_TEXT) {
        field.set("type", "long_text");
    }
    for (key, length) in ["min_length", "max_length"].into_iter().zip(lengths) {
        if let Some(length) = length {
            field.set(key, length);
        }
    }
    if let Some(pattern) = shape.take("pattern").and_then(Json::as_str) {
        field.set("pattern", whole_match(pattern));
    }
}

/// From `enum`, or from alternatives that are all constants, which it takes from the shape.
pub fn options(shape: &mut FlatSchema<'_>) -> Option<Vec<Json>> {
    let labels = shape.take("enumNames").and_then(Json::as_array);
    if let Some(values) = shape.take("enum").and_then(Json::as_array) {
        let label = |index: usize| labels?.get(index)?.as_str();
        let options = values
            .iter()
            .enumerate()
            .filter_map(|(i, value)| option(value, label(i)));
        return Some(options.collect());
    }
    let of_alternative = |it: &FlatSchema<'_>| match it.constant() {
        Some(value) => Some(Vec::from_iter(option(value, it.text("title")))),
        None => options(&mut it.clone()),
    };
    let lists: Vec<Vec<Json>> = shape
        .alternatives
        .iter()
        .map(of_alternative)
        .collect::<Option<_>>()?;
    shape.alternatives.clear();
    let (mut options, mut seen) = (lists.concat(), HashSet::new());
    options.retain(|option| seen.insert(option.to_string()));
    Some(options).filter(|options| !options.is_empty())
}

/// `None` for null and for empty text, which stand for no answer.
pub fn option(value: &Json, label: Option<&str>) -> Option<Json> {
    let value = match value {
        Json::Null => return None,
        Json::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    };
    match label.filter(|label| *label != value) {
        _ if value.is_empty() => None,
        Some(label) => Some(json!({"value": value, "label": label})),
        None => Some(value.into()),
    }
}
