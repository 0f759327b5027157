//! One schema with its `$ref`, `allOf` and nullable wrappers folded in.

use std::{
    cell::Cell,
    collections::{BTreeMap, BTreeSet},
};

use serde_json::Value as Json;

use crate::form::{limits, mistake::quoted};

/// Keywords and properties that may be visited in all, however often a `$ref` repeats them.
const STEPS: usize = 1_000_000;

/// They do not limit what the data may be, or are dealt with wherever they apply.
pub const HARMLESS: &[&str] = &[
    "$anchor",
    "$comment",
    "$defs",
    "$id",
    "$schema",
    "definitions",
    "deprecated",
    "description",
    "discriminator",
    "example",
    "examples",
    "id",
    "title",
    "type",
];

#[derive(Clone, Default)]
pub struct FlatSchema<'a> {
    keywords: BTreeMap<&'a str, &'a Json>,
    /// The title of the definition that it refers to, which names a type and not a property.
    pub type_title: Option<&'a str>,
    pub properties: Vec<(&'a str, &'a Json)>,
    pub required: BTreeSet<&'a str>,
    pub nullable: bool,
    /// Two or more, from `anyOf` or `oneOf`.
    pub alternatives: Vec<FlatSchema<'a>>,
    /// Each schema within it that has an `if`, with a `then` or an `else`.
    pub conditionals: Vec<&'a Json>,
    /// Every `$ref` followed on the way here.
    pub trail: Vec<&'a str>,
    /// Why it could not be read.
    pub broken: Option<String>,
}

pub struct Resolver<'a> {
    root: &'a Json,
    steps: Cell<usize>,
}

impl<'a> Resolver<'a> {
    pub fn new(root: &'a Json) -> Self {
        let steps = Cell::new(0);
        Self { root, steps }
    }

    pub fn is_exhausted(&self) -> bool {
        self.steps.get() > STEPS
    }

    pub fn spend(&self, steps: usize) {
        self.steps.set(self.steps.get() + steps);
    }

    /// What a `$ref` within the file points at.
    pub fn target(&self, reference: &str) -> Option<&'a Json> {
        self.root
            .pointer(&reference.strip_prefix('#')?.replace("%20", " "))
    }

    pub fn resolve(&self, schema: &'a Json, trail: &[&'a str]) -> FlatSchema<'a> {
        self.nested(schema, trail, 0)
    }

    fn nested(&self, schema: &'a Json, trail: &[&'a str], depth: usize) -> FlatSchema<'a> {
        let mut shape = FlatSchema {
            trail: trail.to_vec(),
            ..FlatSchema::default()
        };
        let Some(keywords) = schema.as_object() else {
            shape.broken = (*schema != true).then(|| "it allows no value".to_owned());
            return shape;
        };
        if depth > limits::YAML_DEPTH || self.is_exhausted() {
            shape.broken = Some("it is nested too deeply".to_owned());
            return shape;
        }
        let has = |keyword| keywords.contains_key(keyword);
        let is_conditional = has("if") && (has("then") || has("else"));
        shape.conditionals.extend(is_conditional.then_some(schema));
        let mut parts = Vec::new();
        for (keyword, value) in keywords {
            let members = value.as_array().map_or(&[][..], Vec::as_slice);
            self.spend(1 + members.len());
            let resolved = members.iter().map(|it| self.nested(it, trail, depth + 1));
            match (keyword.as_str(), value) {
                ("$ref", Json::String(target)) => parts.push(self.follow(target, trail, depth)),
                ("allOf", _) => parts.extend(resolved),
                ("anyOf" | "oneOf", _) => parts.push(FlatSchema::any_of(resolved.collect())),
                ("properties", Json::Object(properties)) => {
                    self.spend(properties.len());
                    shape.properties = properties.iter().map(|(k, v)| (k.as_str(), v)).collect();
                }
                ("required", Json::Array(_)) => {
                    shape.required = members.iter().filter_map(Json::as_str).collect();
                }
                ("if" | "then" | "else", _) if is_conditional => {}
                ("nullable", _) => shape.nullable |= *value == true,
                (keyword, _) => {
                    let lists_null = members.iter().any(|it| it.is_null() || it == "null");
                    shape.nullable |= ["type", "enum"].contains(&keyword) && lists_null;
                    shape.keywords.insert(keyword, value);
                }
            }
        }
        parts.into_iter().for_each(|part| shape.absorb(part));
        shape
    }

    fn follow(&self, target: &'a str, trail: &[&'a str], depth: usize) -> FlatSchema<'a> {
        let problem = match self.target(target) {
            _ if trail.contains(&target) => "refers to itself",
            Some(schema) => return self.nested(schema, &[trail, &[target]].concat(), depth + 1),
            None if target.starts_with('#') => "is not defined",
            None => "is in another file",
        };
        FlatSchema {
            broken: Some(format!("its $ref {} {problem}", quoted(target))),
            ..FlatSchema::default()
        }
    }
}

impl<'a> FlatSchema<'a> {
    pub fn any_of(mut alternatives: Vec<Self>) -> Self {
        let listed = alternatives.len();
        alternatives.retain(|it| it.get("type").is_none_or(|name| name != "null"));
        let nullable = alternatives.len() < listed;
        match <[Self; 1]>::try_from(alternatives) {
            Ok([only]) => Self {
                nullable: nullable || only.nullable,
                ..only
            },
            Err(alternatives) => Self {
                nullable,
                alternatives,
                ..Self::default()
            },
        }
    }

    /// What is already here wins.
    pub fn absorb(&mut self, mut other: Self) {
        let title = other.keywords.remove("title").and_then(Json::as_str);
        self.type_title = self.type_title.or(title).or(other.type_title);
        for (keyword, value) in other.keywords {
            self.keywords.entry(keyword).or_insert(value);
        }
        let own: BTreeSet<&str> = self.properties.iter().map(|(name, _)| *name).collect();
        other.properties.retain(|(name, _)| !own.contains(name));
        self.properties.extend(other.properties);
        other.trail.retain(|target| !self.trail.contains(target));
        self.trail.extend(other.trail);
        self.required.extend(other.required);
        self.conditionals.extend(other.conditionals);
        self.nullable |= other.nullable;
        self.alternatives.extend(other.alternatives);
        self.broken = self.broken.take().or(other.broken);
    }

    pub fn get(&self, keyword: &str) -> Option<&'a Json> {
        self.keywords.get(keyword).copied()
    }

    pub fn text(&self, keyword: &str) -> Option<&'a str> {
        self.get(keyword)?
            .as_str()
            .filter(|it| !it.trim().is_empty())
    }

    /// Marks the keyword as carried over.
    pub fn take(&mut self, keyword: &str) -> Option<&'a Json> {
        self.keywords.remove(keyword)
    }

    /// Reads `3`, `3.0` and `"3"` alike. Anything else stays, to be listed as a leftover.
    pub fn take_count(&mut self, keyword: &str) -> Option<usize> {
        let written = self.get(keyword)?.to_string();
        let digits = written.trim_matches('"');
        let count = digits.strip_suffix(".0").unwrap_or(digits).parse().ok()?;
        self.take(keyword);
        Some(count)
    }

    /// Without `null`.
    pub fn types(&self) -> Vec<&'a str> {
        let names = match self.get("type") {
            Some(Json::Array(names)) => names.iter().filter_map(Json::as_str).collect(),
            name => Vec::from_iter(name.and_then(Json::as_str)),
        };
        names.into_iter().filter(|name| *name != "null").collect()
    }

    pub fn is_object(&self) -> bool {
        self.types() == ["object"]
            || !self.properties.is_empty()
            || (!self.alternatives.is_empty() && self.alternatives.iter().all(Self::is_object))
    }

    pub fn property(&self, name: &str) -> Option<&'a Json> {
        let found = self.properties.iter().find(|(known, _)| *known == name);
        found.map(|(_, schema)| *schema)
    }

    /// The one value that it allows.
    pub fn constant(&self) -> Option<&'a Json> {
        let only = || match self.get("enum")?.as_array()?.as_slice() {
            [only] => Some(only),
            _ => None,
        };
        self.get("const").or_else(only)
    }

    /// The keywords that say something and were never taken.
    pub fn leftovers(&self) -> impl Iterator<Item = (&'a str, &'a Json)> {
        let keywords = self
            .keywords
            .iter()
            .map(|(keyword, value)| (*keyword, *value));
        keywords.filter(|(keyword, value)| {
            let idle = value.is_null() || (**value == false && *keyword != "default");
            !idle && !HARMLESS.contains(keyword)
        })
    }
}
