//! An object's properties: its own, its branches' and its variants'.

use std::collections::HashSet;

use serde_json::Value as Json;

use super::{Layout, SchemaPath};
use crate::import::{
    condition::Predicate,
    items,
    schema::{branches::Branch, field, shape::FlatSchema, variants::Variants},
    string,
};

impl<'a> Layout<'_, 'a> {
    /// An object directly under the top one gets a group to itself.
    pub(super) fn section(&mut self, shape: FlatSchema<'a>, spot: &SchemaPath<'a>) {
        let own_group = spot.depth == 1 && spot.repeats.is_none() && !shape.properties.is_empty();
        if spot.required == Predicate::NEVER && !shape.required.is_empty() {
            self.omit(
                spot,
                "it is optional, so its required properties are optional too",
            );
        }
        if !own_group {
            return self.object(shape, spot);
        }
        self.start_group(&spot.name, spot);
        let mut inside = spot.clone();
        if spot.is_required() {
            inside.required = Predicate::ALWAYS;
        }
        inside.when = Predicate::ALWAYS;
        self.object(shape, &inside);
        self.is_open = false;
    }

    pub(super) fn object(&mut self, mut shape: FlatSchema<'a>, spot: &SchemaPath<'a>) {
        let variants = Variants::of(self.resolver, &shape);
        let branches = self.tests.branches(&shape, &spot.branches, &spot.path);
        let added = branches.iter().flat_map(|it| &it.shape.properties);
        let mut seen = HashSet::new();
        let keys = shape.properties.iter().chain(added).map(|(key, _)| *key);
        let keys: Vec<&str> = keys.filter(|key| seen.insert(*key)).collect();
        if keys.is_empty() && variants.is_empty() {
            return self.omit(spot, "not asked, because it lists no properties");
        }
        for key in keys {
            self.resolver
                .spend(branches.len() + shape.properties.len() / 64);
            if !self.resolver.is_exhausted() {
                self.member(key, &shape, &branches, spot);
            }
        }
        self.variants(variants, &mut shape, spot);
        self.omit_leftovers(&shape, spot);
        for branch in branches {
            let mut shape = branch.shape;
            if branch.when.is_none() {
                let reason = "an `if` is not carried over, so what it adds is always asked and never required";
                self.omit(spot, reason);
            }
            if forbidden(&shape).is_some() {
                shape.take("not");
            }
            if !shape.alternatives.is_empty() || shape.broken.is_some() {
                self.omit(spot, "a `then` or an `else` is not carried over whole");
            }
            self.omit_leftovers(&shape, spot);
        }
    }

    /// A property of the object itself, or one that only its branches have.
    fn member(
        &mut self,
        key: &'a str,
        owner: &FlatSchema<'a>,
        branches: &[Branch<'a>],
        spot: &SchemaPath<'a>,
    ) {
        let (mut uses, mut allowed) = (Vec::new(), Predicate::ALWAYS);
        let mut required = Predicate::from(owner.required.contains(key));
        for Branch { when, shape, .. } in branches {
            let schema = shape.property(key);
            let known = when.clone().unwrap_or(Predicate::NEVER);
            if shape.required.contains(key) {
                required = required.or(&known);
            }
            if schema == Some(&Json::Bool(false)) || forbidden(shape) == Some(key) {
                allowed = allowed.and(&!known);
            } else if let Some(schema) = schema {
                uses.push(self.tests.branch(when.clone(), schema, shape));
            }
        }
        let shape = match owner.property(key) {
            Some(schema) => self.resolver.resolve(schema, &owner.trail),
            None => {
                let cases = uses.iter().map(|it| it.when.clone().unwrap_or_default());
                allowed = allowed.and(&Predicate::any(cases));
                match uses.windows(2).all(|pair| pair[0].schema == pair[1].schema) {
                    true => uses
                        .drain(..)
                        .next()
                        .map(|only| only.shape)
                        .unwrap_or_default(),
                    false => FlatSchema::any_of(uses.iter().map(|it| it.shape.clone()).collect()),
                }
            }
        };
        let mut spot = spot.child(key, &shape, required);
        (spot.when, spot.branches) = (spot.when.and(&allowed), uses);
        self.property(shape, &spot);
    }

    /// The tag becomes a choice, and each variant's own properties are asked `when` it is picked.
    fn variants(
        &mut self,
        variants: Variants<'a>,
        owner: &mut FlatSchema<'a>,
        spot: &SchemaPath<'a>,
    ) {
        let tag = variants.tag.map(|tag| {
            let alone = owner.properties.is_empty() && variants.members.is_empty();
            let spot = match alone && spot.depth > 0 {
                true => spot.clone(),
                false => spot.child(tag.key, &FlatSchema::default(), Predicate::ALWAYS),
            };
            self.field(owner, &spot, |it, _| field::choice(it, tag.options))
        });
        if tag.is_none() && !owner.alternatives.is_empty() {
            let reason = "which of its alternatives applies is not checked";
            self.omit(spot, reason);
        }
        for member in variants.members {
            let mut spot = spot.child(member.key, &member.shape, member.required.into());
            if let Some((tag, values)) = tag.as_ref().zip(member.only_for) {
                let picked = values.into_iter().map(|it| tag.picked(it));
                spot.when = spot.when.and(&Predicate::any(picked));
            }
            self.property(member.shape, &spot);
        }
        self.omit_fixed(&variants.fixed, spot);
    }
}

/// The property that `not: {required: [it]}` rules out.
fn forbidden<'a>(shape: &FlatSchema<'a>) -> Option<&'a str> {
    let not = shape
        .get("not")
        .filter(|not| not.as_object().is_some_and(|it| it.len() == 1))?;
    match items(&not["required"]) {
        [only] => Some(string(only)),
        _ => None,
    }
}
