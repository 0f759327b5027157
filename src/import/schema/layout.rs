//! Lays nested objects and arrays out as groups of fields.

use std::{collections::HashSet, rc::Rc};

use serde_json::{Value as Json, json};

use super::{
    branches::{Branch, Subjects, Tests, child_path},
    field,
    shape::{Resolver, Shape},
    variants::Variants,
};
use crate::{
    form::{DEFAULT_ENTRIES, limits, mistake::quoted, phrasing},
    import::{
        Origin,
        condition::{Condition, Scale, Subject},
        draft::{Block, Draft},
        items, string,
    },
};

/// How often a list inside a list is written out, unless it has a `maxItems`, and at most.
const USUAL_COPIES: usize = 3;
const MOST_COPIES: usize = 10;

pub struct Layout<'r, 'a> {
    resolver: &'r Resolver<'a>,
    tests: Tests<'r, 'a>,
    draft: Draft,
    /// Whether the last group takes the next field.
    is_open: bool,
    subjects: Subjects,
    fields: usize,
    slots: usize,
    /// How many properties have been met.
    position: usize,
}

/// Where in the schema a property is, and what it inherits from the objects around it.
#[derive(Clone, Default)]
struct Spot<'a> {
    path: String,
    name: String,
    label: String,
    depth: usize,
    required: Condition,
    when: Condition,
    /// What `then` and `else` say of it.
    branches: Vec<Branch<'a>>,
    /// The `max` of the repeating group that it is in.
    repeats: Option<usize>,
}

impl<'r, 'a> Layout<'r, 'a> {
    /// Conditions read the fields in `known`. Gives the fields that it made.
    pub fn of(
        resolver: &'r Resolver<'a>,
        root: Shape<'a>,
        known: &'r Subjects,
    ) -> (Draft, Subjects) {
        let mut layout = Self {
            resolver,
            tests: Tests {
                resolver,
                subjects: known,
            },
            draft: Draft::default(),
            is_open: false,
            subjects: Subjects::new(),
            fields: 0,
            slots: 0,
            position: 0,
        };
        match &root.broken {
            Some(why) => layout.omit(&Spot::default(), why.clone()),
            None => layout.object(root, &Spot::default()),
        }
        (layout.draft, layout.subjects)
    }

    fn property(&mut self, mut shape: Shape<'a>, spot: &Spot<'a>) {
        self.position += 1;
        let full =
            self.fields >= limits::FIELDS || self.slots + spot.repeats.unwrap_or(1) > limits::SLOTS;
        let reason = match &shape.broken {
            Some(why) => why,
            None if full => "the form is as large as a form can be",
            None if spot.depth > limits::YAML_DEPTH => "it is nested too deeply",
            None if shape.constant().is_some_and(|only| only != true) => "its value is fixed",
            None if shape.get("readOnly").is_some_and(|it| it == true) => "it is read-only",
            None if shape.types() == ["array"] => return self.array(shape, spot),
            None if shape.is_object() => return self.section(shape, spot),
            None => {
                self.field(&mut shape, spot, field::scalar);
                return self.omit_leftovers(&shape, spot);
            }
        };
        self.omit(spot, format!("not asked, because {reason}"));
    }

    /// An object directly under the top one gets a group to itself.
    fn section(&mut self, shape: Shape<'a>, spot: &Spot<'a>) {
        let own_group = spot.depth == 1 && spot.repeats.is_none() && !shape.properties.is_empty();
        if spot.required == Condition::NEVER && !shape.required.is_empty() {
            self.omit(
                spot,
                "it is optional, so its required properties are optional too".into(),
            );
        }
        if !own_group {
            return self.object(shape, spot);
        }
        self.start_group(&spot.name, spot);
        self.object(
            shape,
            &Spot {
                required: if spot.is_required() {
                    Condition::ALWAYS
                } else {
                    spot.required.clone()
                },
                when: Condition::ALWAYS,
                ..spot.clone()
            },
        );
        self.is_open = false;
    }

    fn object(&mut self, mut shape: Shape<'a>, spot: &Spot<'a>) {
        let variants = Variants::of(self.resolver, &shape);
        let branches = self.tests.branches(&shape, &spot.branches, &spot.path);
        let added = branches.iter().flat_map(|it| &it.shape.properties);
        let mut seen = HashSet::new();
        let keys = shape.properties.iter().chain(added).map(|(key, _)| *key);
        let keys: Vec<&str> = keys.filter(|key| seen.insert(*key)).collect();
        if keys.is_empty() && variants.is_empty() {
            return self.omit(spot, "not asked, because it lists no properties".into());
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
        for Branch {
            when, mut shape, ..
        } in branches
        {
            if when.is_none() {
                let reason = "an `if` is not carried over, so what it adds is always asked and never required";
                self.omit(spot, reason.into());
            }
            if forbidden(&shape).is_some() {
                shape.take("not");
            }
            if !shape.alternatives.is_empty() || shape.broken.is_some() {
                self.omit(
                    spot,
                    "a `then` or an `else` is not carried over whole".into(),
                );
            }
            self.omit_leftovers(&shape, spot);
        }
    }

    /// A property of the object itself, or one that only its branches have.
    fn member(
        &mut self,
        key: &'a str,
        owner: &Shape<'a>,
        branches: &[Branch<'a>],
        spot: &Spot<'a>,
    ) {
        let (mut uses, mut allowed) = (Vec::new(), Condition::ALWAYS);
        let mut required = Condition::from(owner.required.contains(key));
        for Branch { when, shape, .. } in branches {
            let (schema, known) = (
                shape.property(key),
                when.clone().unwrap_or(Condition::NEVER),
            );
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
                allowed = allowed.and(&Condition::any(
                    uses.iter().map(|it| it.when.clone().unwrap_or_default()),
                ));
                match uses.windows(2).all(|pair| pair[0].schema == pair[1].schema) {
                    true => uses
                        .drain(..)
                        .next()
                        .map(|only| only.shape)
                        .unwrap_or_default(),
                    false => Shape::any_of(uses.iter().map(|it| it.shape.clone()).collect()),
                }
            }
        };
        let mut spot = spot.child(key, &shape, required);
        (spot.when, spot.branches) = (spot.when.and(&allowed), uses);
        self.property(shape, &spot);
    }

    /// The tag becomes a choice, and each variant's own properties are asked `when` it is picked.
    fn variants(&mut self, variants: Variants<'a>, owner: &mut Shape<'a>, spot: &Spot<'a>) {
        let tag = variants.tag.map(|tag| {
            let alone = owner.properties.is_empty() && variants.members.is_empty();
            let spot = match alone && spot.depth > 0 {
                true => spot.clone(),
                false => spot.child(tag.key, &Shape::default(), Condition::ALWAYS),
            };
            self.field(owner, &spot, |it, _| field::choice(it, tag.options))
        });
        if tag.is_none() && !owner.alternatives.is_empty() {
            let reason = "which of its alternatives applies is not checked";
            self.omit(spot, reason.to_owned());
        }
        for member in variants.members {
            let mut spot = spot.child(member.key, &member.shape, member.required.into());
            if let Some((tag, values)) = tag.as_ref().zip(member.only_for) {
                spot.when = spot
                    .when
                    .and(&Condition::any(values.into_iter().map(|it| tag.picked(it))));
            }
            self.property(member.shape, &spot);
        }
        self.omit_fixed(&variants.fixed, spot);
    }

    fn array(&mut self, mut list: Shape<'a>, spot: &Spot<'a>) {
        let Some(items) = list.take("items").filter(|items| items.is_object()) else {
            return self.omit(
                spot,
                "not asked, because its items have no single schema".into(),
            );
        };
        let mut item = self.resolver.resolve(items, &list.trail);
        let variants = Variants::of(self.resolver, &item);
        let only_a_tag = item.properties.is_empty() && variants.members.is_empty();
        let tags = variants.tag.filter(|_| only_a_tag).map(|tag| tag.options);
        if let Some(options) = field::options(&mut item).or(tags) {
            self.field(&mut list, spot, |it, list| {
                field::multi_choice(it, options, list)
            });
            self.omit_fixed(&variants.fixed, spot);
        } else {
            if !spot.branches.is_empty() {
                self.omit(
                    spot,
                    "what a `then` or an `else` says of this list is not carried over".into(),
                );
            }
            let spot = &Spot {
                branches: Vec::new(),
                ..spot.clone()
            };
            match spot.repeats {
                Some(_) => self.inner_list(&mut list, &item, spot),
                None => self.repeating_group(&mut list, item, spot),
            }
        }
        self.omit_leftovers(&list, spot);
    }

    fn repeating_group(&mut self, list: &mut Shape<'a>, item: Shape<'a>, spot: &Spot<'a>) {
        let (fewest, most) = (
            list.take_count("minItems").unwrap_or(0),
            list.take_count("maxItems"),
        );
        let max = most
            .unwrap_or(DEFAULT_ENTRIES.max(fewest))
            .clamp(1, limits::ENTRIES);
        let min = if spot.is_required() {
            fewest.min(max)
        } else {
            0
        };
        let before = self.fields;
        let name = self.draft.claim(&spot.name);
        self.start_group(&name, spot)
            .set("repeat", json!({"min": min, "max": max}));
        let inside = Spot {
            path: format!("{}[]", spot.path),
            name: if item.is_object() {
                spot.name.clone()
            } else {
                format!("{}_item", spot.name)
            },
            required: Condition::ALWAYS,
            when: Condition::ALWAYS,
            repeats: Some(max),
            ..spot.clone()
        };
        self.property(item, &inside);
        self.is_open = false;
        if most != Some(max) && self.fields > before {
            self.omit(
                spot,
                format!("it takes at most {max} entries; see `repeat`"),
            );
        }
    }

    /// A group cannot repeat inside another, so each item is written out, behind a yes or no.
    fn inner_list(&mut self, list: &mut Shape<'a>, item: &Shape<'a>, spot: &Spot<'a>) {
        let fewest = list
            .take_count("minItems")
            .filter(|_| spot.is_required())
            .unwrap_or(0);
        let most = list.take_count("maxItems");
        let copies = most.unwrap_or(USUAL_COPIES.max(fewest)).min(MOST_COPIES);
        let mut when = spot.when.clone();
        for number in 1..=copies {
            if self.fields >= limits::FIELDS
                || self.slots + spot.repeats.unwrap_or(1) > limits::SLOTS
            {
                break;
            }
            let copy = Spot {
                path: format!("{}[{number}]", spot.path),
                name: format!("{}_{number}", spot.name),
                label: format!("{} {number}", spot.label),
                depth: spot.depth + 1,
                required: Condition::ALWAYS,
                when,
                ..spot.clone()
            };
            let gate = Spot {
                path: format!("{}?", copy.path),
                name: format!("has_{}", copy.name),
                label: format!("Add {}?", phrasing::mid_sentence(&copy.label)),
                ..copy.clone()
            };
            when = match number > fewest {
                true => self
                    .field(&mut Shape::default(), &gate, |it, _| {
                        it.set("type", "boolean")
                    })
                    .is(true),
                false => copy.when.clone(),
            };
            self.property(
                item.clone(),
                &Spot {
                    when: when.clone(),
                    ..copy
                },
            );
        }
        self.omit(
            spot,
            format!("a list cannot hold a list, so this one is up to {copies} numbered answers"),
        );
    }

    fn field(
        &mut self,
        shape: &mut Shape<'a>,
        spot: &Spot<'a>,
        fill: impl FnOnce(&mut Block, &mut Shape<'a>),
    ) -> Rc<Subject> {
        let name = self.draft.claim(&spot.name);
        if name != spot.name {
            self.omit(spot, format!("its field is named `{name}`"));
        }
        let mut field = Block::field(&self.origin(spot), &name, "text");
        field.set_label(spot.label.as_str().into());
        fill(&mut field, shape);
        field.when = spot.when.clone();
        field.require_when(&spot.required);
        field.set("help", shape.text("description"));
        let subject = Subject::new(&name, field::scale(&field));
        self.restrict(&mut field, &subject, spot);
        if !self.is_open {
            self.start_group("section", &Spot::default());
        }
        self.draft.add(field);
        self.subjects.insert(spot.path.clone(), subject.clone());
        self.fields += 1;
        self.slots += spot.repeats.unwrap_or(1);
        subject
    }

    /// What the branches demand of a field: conditions on a choice's options, and otherwise rules.
    fn restrict(&self, field: &mut Block, subject: &Rc<Subject>, spot: &Spot<'a>) {
        let mut offered = vec![Condition::ALWAYS; subject.options().len()];
        for Branch { when, schema, .. } in &spot.branches {
            let Some(when) = when else { continue };
            let Some(valid) = self.tests.is_valid(schema, &spot.path, 0) else {
                field.omit("what a `then` or an `else` says of it is not carried over");
                continue;
            };
            let is_about_itself = when.reads(&subject.name);
            if matches!(subject.scale, Scale::OneOf(_))
                && !is_about_itself
                && !matches!(valid, Condition::Test(..) | Condition::All(_))
            {
                for (index, offered) in offered.iter_mut().enumerate() {
                    if subject.picked(index).and(&valid) == Condition::NEVER {
                        *offered = offered.and(&!when.clone());
                    }
                }
            } else if valid != Condition::ALWAYS {
                field.add_rule(
                    (!when.clone()).or(&valid).code(),
                    "That does not go with the other answers.",
                );
            }
        }
        let options = field.keys.get_mut("options").and_then(Json::as_array_mut);
        for (option, when) in options
            .into_iter()
            .flatten()
            .zip(offered)
            .filter(|(_, it)| *it != Condition::ALWAYS)
        {
            if !option.is_object() {
                *option = json!({"value": option});
            }
            option["when"] = when.code().text.into();
        }
    }

    fn start_group(&mut self, name: &str, spot: &Spot<'a>) -> &mut Block {
        let label = Some(spot.label.as_str())
            .filter(|it| !it.is_empty())
            .unwrap_or("Details");
        self.is_open = true;
        let heading = self
            .draft
            .start_group(&self.origin(spot), name, &json!(label));
        heading.when = spot.when.clone();
        heading
    }

    fn origin(&self, spot: &Spot<'a>) -> Origin {
        let (position, name) = (self.position, spot.path.clone());
        Origin { position, name }
    }

    fn omit(&mut self, spot: &Spot<'a>, reason: String) {
        self.draft.omit(&self.origin(spot), reason);
    }

    fn omit_fixed(&mut self, keys: &[&str], spot: &Spot<'a>) {
        for key in keys {
            let spot = spot.child(key, &Shape::default(), Condition::ALWAYS);
            self.omit(&spot, "not asked, because its value is fixed".into());
        }
    }

    fn omit_leftovers(&mut self, shape: &Shape<'a>, spot: &Spot<'a>) {
        for (keyword, _) in shape.leftovers() {
            self.omit(spot, format!("{} is not carried over", quoted(keyword)));
        }
    }
}

/// The property that `not: {required: [it]}` rules out.
fn forbidden<'a>(shape: &Shape<'a>) -> Option<&'a str> {
    let not = shape
        .get("not")
        .filter(|not| not.as_object().is_some_and(|it| it.len() == 1))?;
    match items(&not["required"]) {
        [only] => Some(string(only)),
        _ => None,
    }
}

impl Spot<'_> {
    /// Whether it has to be answered whenever it is asked.
    fn is_required(&self) -> bool {
        self.when.and(&!self.required.clone()) == Condition::NEVER
    }

    /// `address` and `city` give the name `address_city` and the label "Address city".
    fn child(&self, key: &str, shape: &Shape<'_>, required: Condition) -> Self {
        let label = shape
            .text("title")
            .map_or_else(|| phrasing::label(key), str::to_owned);
        let joined = |own: &str, separator: &str, child: &str| match self.depth {
            0 => child.to_owned(),
            _ => format!("{own}{separator}{child}"),
        };
        let starts_entry = self.path.ends_with("[]");
        Self {
            path: child_path(&self.path, key),
            name: joined(&self.name, "_", key),
            label: if self.depth == 0 || starts_entry {
                label
            } else {
                joined(&self.label, " ", &phrasing::mid_sentence(&label))
            },
            depth: self.depth + 1,
            required: Condition::all([self.required.clone(), required, (!shape.nullable).into()]),
            when: self.when.clone(),
            branches: Vec::new(),
            repeats: self.repeats,
        }
    }
}
