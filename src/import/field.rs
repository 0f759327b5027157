//! One property as one field.

use std::collections::HashSet;

use serde_json::{Map, Value as Json, json};

use super::{check, shape::Shape};
use crate::form::mistake::quoted;

/// Above this `maxLength`, an answer is a paragraph.
const LONGEST_SHORT_TEXT: usize = 500;

/// A field that passes `check` at every step: a key that would spoil it becomes a note.
pub struct Draft {
    name: String,
    keys: Map<String, Json>,
    pub notes: Vec<String>,
}

impl Draft {
    pub fn new(name: &str) -> Self {
        let keys = [("name", name), ("type", "text")];
        Self {
            name: name.to_owned(),
            keys: keys
                .into_iter()
                .map(|(k, v)| (k.into(), v.into()))
                .collect(),
            notes: Vec::new(),
        }
    }

    pub fn into_keys(self) -> Map<String, Json> {
        self.keys
    }

    pub fn set(&mut self, key: &str, value: impl Into<Json>) {
        self.set_all([(key, value.into())]);
    }

    fn set_all<const N: usize>(&mut self, additions: [(&str, Json); N]) {
        let mut keys = self.keys.clone();
        let last = additions.last().map_or("", |(key, _)| *key);
        keys.extend(additions.map(|(key, value)| (key.to_owned(), value)));
        // JSON is YAML.
        let alone = json!({"title": "t", "groups": [{"name": "g", "fields": [keys]}]});
        match check(&alone.to_string()).map_err(|mistakes| mistakes.0.into_iter().next()) {
            Err(Some(why)) => self
                .notes
                .push(format!("`{last}` is left out: {}", why.message)),
            _ => self.keys = keys,
        }
    }

    fn add_rule(&mut self, condition: &str, message: &str) {
        let rules = self.keys.get("rules").and_then(Json::as_array);
        let mut rules = rules.cloned().unwrap_or_default();
        rules.push(json!({"check": format!("{} {condition}", self.name), "message": message}));
        self.set("rules", rules);
    }

    pub fn choice(&mut self, options: Vec<Json>) {
        self.set_all([("type", "choice".into()), ("options", options.into())]);
    }

    pub fn multi_choice(&mut self, options: Vec<Json>, list: &mut Shape<'_>) {
        self.set_all([("type", "multi_choice".into()), ("options", options.into())]);
        list.take("uniqueItems");
        if let Some(min @ 2..) = list.take_count("minItems") {
            self.add_rule(
                &format!("| length >= {min}"),
                &format!("Pick at least {min}."),
            );
        }
        if let Some(max) = list.take_count("maxItems") {
            self.add_rule(
                &format!("| length <= {max}"),
                &format!("Pick at most {max}."),
            );
        }
    }

    /// Takes from the shape each keyword that it carries over.
    pub fn scalar(&mut self, shape: &mut Shape<'_>) {
        if shape.constant().is_some_and(|only| only == true) {
            shape.take("const").or(shape.take("enum"));
            return self.set("type", "consent");
        }
        if shape.types() == ["boolean"] {
            return self.set("type", "boolean");
        }
        if let Some(options) = options(shape) {
            return self.choice(options);
        }
        let types = self.settle_type(shape);
        let has = |name| types.contains(&name);
        if has("number") {
            self.number("number", shape);
        } else if has("integer") && !has("string") {
            self.number("integer", shape);
        } else {
            if types.is_empty() {
                self.notes
                    .push("it has no type, so it is asked as text".to_owned());
            }
            self.text(shape);
        }
    }

    /// Of several types, keeps the widest that people can type. Pydantic's `Decimal` is a number
    /// or a string.
    fn settle_type<'a>(&mut self, shape: &mut Shape<'a>) -> Vec<&'a str> {
        let mut alternatives = std::mem::take(&mut shape.alternatives);
        let mut types = shape.types();
        types.extend(alternatives.iter().flat_map(Shape::types));
        let mut widest_first = ["number", "string", "integer"].into_iter();
        let kept = widest_first.find(|name| types.contains(name));
        if types.len() > 1 || !alternatives.is_empty() {
            let kept = kept.unwrap_or("text");
            self.notes
                .push(format!("of its alternatives, only {kept} is asked for"));
        }
        alternatives.retain(|it| it.types() == kept.as_slice());
        if let Ok([only]) = <[Shape<'a>; 1]>::try_from(alternatives) {
            shape.absorb(only);
        }
        types
    }

    fn number(&mut self, name: &str, shape: &mut Shape<'_>) {
        self.set("type", name);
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
                self.set(key, bound.clone());
            }
            let Some(bound) = exclusive else { continue };
            match bound.as_i64().and_then(|bound| bound.checked_add(inward)) {
                Some(next) if name == "integer" && inclusive.is_none() => self.set(key, next),
                _ => self.add_rule(
                    &format!("{sign} {bound}"),
                    &format!("It has to be {word} than {bound}."),
                ),
            }
        }
        if let Some(step) = shape.take("multipleOf") {
            let message = format!("It has to be a multiple of {step}.");
            self.add_rule(&format!("is divisibleby({step})"), &message);
        }
    }

    fn text(&mut self, shape: &mut Shape<'_>) {
        let format = shape.take("format").and_then(Json::as_str);
        if shape.take("writeOnly").is_some_and(|it| it == true) || format == Some("password") {
            self.set("private", true);
        }
        match format {
            Some(same @ ("date" | "time" | "email" | "phone" | "url")) => self.set("type", same),
            Some("idn-email") => self.set("type", "email"),
            Some("uri" | "iri") => self.set("type", "url"),
            Some("tel") => self.set("type", "phone"),
            Some("binary" | "data-url") => self.set("type", "file"),
            Some("date-time") => {
                self.set("type", "date");
                self.notes
                    .push("only the date of this date-time is asked for".to_owned());
            }
            None | Some("password") => self.free_text(shape),
            Some(other) => {
                self.notes
                    .push(format!("the format {} is not checked", quoted(other)));
                self.free_text(shape);
            }
        }
    }

    fn free_text(&mut self, shape: &mut Shape<'_>) {
        let lengths = ["minLength", "maxLength"].map(|keyword| shape.take_count(keyword));
        if lengths[1] > Some(LONGEST_SHORT_TEXT) {
            self.set("type", "long_text");
        }
        for (key, length) in ["min_length", "max_length"].into_iter().zip(lengths) {
            if let Some(length) = length {
                self.set(key, length);
            }
        }
        if let Some(pattern) = shape.take("pattern").and_then(Json::as_str) {
            self.set("pattern", whole_match(pattern));
        }
    }
}

/// A schema's pattern may match anywhere; a form's has to match the whole answer.
fn whole_match(pattern: &str) -> String {
    if pattern.starts_with('^') && pattern.ends_with('$') && !has_outer_bar(pattern) {
        pattern.to_owned()
    } else {
        format!("(?s:.*)(?:{pattern})(?s:.*)")
    }
}

/// Whether it is like `^a|b$`, in which each anchor holds only one side.
fn has_outer_bar(pattern: &str) -> bool {
    let (mut depth, mut in_class) = (0, false);
    let mut characters = pattern.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '[' | ']' => in_class = character == '[',
            _ if in_class => {}
            '(' => depth += 1,
            ')' => depth -= 1,
            '|' if depth == 0 => return true,
            _ => {}
        }
    }
    false
}

/// From `enum`, or from alternatives that are all constants, which it takes from the shape.
pub fn options(shape: &mut Shape<'_>) -> Option<Vec<Json>> {
    let labels = shape.take("enumNames").and_then(Json::as_array);
    if let Some(values) = shape.take("enum").and_then(Json::as_array) {
        let label = |index: usize| labels?.get(index)?.as_str();
        let options = values
            .iter()
            .enumerate()
            .filter_map(|(i, value)| option(value, label(i)));
        return Some(options.collect());
    }
    let of_alternative = |it: &Shape<'_>| match it.constant() {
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
