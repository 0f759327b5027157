//! An `anyOf` or `oneOf` of objects, seen as one object.

use std::collections::HashSet;

use serde_json::Value as Json;

use super::{
    field,
    shape::{FlatSchema, Resolver},
};
use crate::form::limits;

#[derive(Default)]
pub struct Variants<'a> {
    pub tag: Option<VariantTag<'a>>,
    pub members: Vec<VariantProperty<'a>>,
    /// The other properties whose value each variant sets.
    pub fixed: Vec<&'a str>,
}

/// The property whose constant value tells the variants apart.
pub struct VariantTag<'a> {
    pub key: &'a str,
    pub options: Vec<Json>,
}

/// A property of one or more variants.
pub struct VariantProperty<'a> {
    pub key: &'a str,
    pub shape: FlatSchema<'a>,
    pub required: bool,
    /// The numbers of the variants that have it, unless all do.
    pub only_for: Option<Vec<usize>>,
}

impl<'a> Variants<'a> {
    pub fn of(resolver: &Resolver<'a>, owner: &FlatSchema<'a>) -> Self {
        let all = &owner.alternatives;
        let mut seen: HashSet<&str> = owner.properties.iter().map(|(key, _)| *key).collect();
        let keys = all
            .iter()
            .flat_map(|it| &it.properties)
            .map(|(key, _)| *key);
        let keys: Vec<&str> = keys
            .filter(|key| seen.insert(key))
            .take(limits::FIELDS)
            .collect();
        let named = owner
            .get("discriminator")
            .and_then(|it| it["propertyName"].as_str());
        let mut candidates = named.iter().chain(&keys);
        let mut variants = Self {
            tag: candidates.find_map(|key| tag(resolver, all, key).filter(|_| keys.contains(key))),
            ..Self::default()
        };
        for key in keys {
            if variants.tag.as_ref().is_none_or(|tag| tag.key != key) {
                variants.add(resolver, all, key);
            }
        }
        variants
    }

    pub fn is_empty(&self) -> bool {
        self.tag.is_none() && self.members.is_empty()
    }

    fn add(&mut self, resolver: &Resolver<'a>, all: &[FlatSchema<'a>], key: &'a str) {
        let uses: Vec<(usize, &Json)> = (all.iter().enumerate())
            .filter_map(|(index, variant)| Some((index, variant.property(key)?)))
            .collect();
        let resolved = uses
            .iter()
            .map(|(i, schema)| resolver.resolve(schema, &all[*i].trail));
        let mut shapes: Vec<FlatSchema<'a>> = resolved.collect();
        // Pydantic writes a table of constants as variants that differ in their defaults.
        let presets = shapes.iter().map(|it| it.constant().or(it.get("default")));
        let presets: Vec<&Json> = presets.collect::<Option<_>>().unwrap_or_default();
        let follows_tag = self.tag.is_some() && presets.windows(2).any(|pair| pair[0] != pair[1]);
        if follows_tag || shapes.iter().all(|it| it.constant().is_some()) {
            return self.fixed.push(key);
        }
        if uses.windows(2).all(|pair| pair[0].1 == pair[1].1) {
            shapes.truncate(1);
        }
        let everywhere = uses.len() == all.len();
        let tags = self.tag.as_ref().filter(|_| !everywhere);
        self.members.push(VariantProperty {
            key,
            shape: FlatSchema::any_of(shapes),
            required: (everywhere || tags.is_some())
                && uses.iter().all(|(i, _)| all[*i].required.contains(key)),
            only_for: tags.map(|_| uses.iter().map(|(i, _)| *i).collect()),
        });
    }
}

/// With one option for each variant, in their order.
fn tag<'a>(
    resolver: &Resolver<'a>,
    all: &[FlatSchema<'a>],
    key: &'a str,
) -> Option<VariantTag<'a>> {
    let mut seen = HashSet::new();
    let options = all.iter().map(|variant| {
        let shape = resolver.resolve(variant.property(key)?, &variant.trail);
        field::option(shape.constant()?, None).filter(|option| seen.insert(option.to_string()))
    });
    let options = options.collect::<Option<_>>()?;
    Some(VariantTag { key, options })
}
