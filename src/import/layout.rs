//! Lays nested objects and arrays out as groups of fields.

use std::collections::HashSet;

use serde_json::{Value as Json, json};

use super::{
    Omission,
    field::{self, Draft},
    shape::{Resolver, Shape},
    shortened,
    variants::Variants,
};
use crate::form::{DEFAULT_ENTRIES, RESERVED, limits, mistake::quoted, phrasing, schema::merged};

/// Leaves room for the suffix that makes a name unique.
const LONGEST_STEM: usize = limits::NAME_LENGTH - 8;

pub struct Layout<'r, 'a> {
    resolver: &'r Resolver<'a>,
    groups: Vec<Group>,
    /// The group that takes the next field, while there is one.
    open: Option<usize>,
    names: HashSet<String>,
    fields: usize,
    slots: usize,
    omissions: Vec<Omission>,
}

struct Group {
    keys: Json,
    fields: Vec<Json>,
}

/// Where in the schema a property is, and what it inherits from the objects around it.
#[derive(Clone, Default)]
struct Spot {
    path: String,
    name: String,
    label: String,
    depth: usize,
    optional: bool,
    when: Option<String>,
    /// The `max` of the repeating group that it is in.
    repeats: Option<usize>,
}

impl<'r, 'a> Layout<'r, 'a> {
    pub fn of(resolver: &'r Resolver<'a>, root: Shape<'a>) -> (Vec<Json>, Vec<Omission>) {
        let mut layout = Self {
            resolver,
            groups: Vec::new(),
            open: None,
            names: RESERVED.iter().map(|word| word.to_string()).collect(),
            fields: 0,
            slots: 0,
            omissions: Vec::new(),
        };
        match &root.broken {
            Some(why) => layout.omit(&Spot::default(), why.clone()),
            None => layout.object(root, &Spot::default()),
        }
        let filled = layout.groups.into_iter().filter(|g| !g.fields.is_empty());
        let groups = filled.map(|group| merged(group.keys, json!({"fields": group.fields})));
        (groups.collect(), layout.omissions)
    }

    fn property(&mut self, mut shape: Shape<'a>, spot: &Spot) {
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
                self.field(&mut shape, spot, Draft::scalar);
                return self.omit_leftovers(&shape, spot);
            }
        };
        self.omit(spot, format!("not asked, because {reason}"));
    }

    /// An object directly under the top one gets a group to itself.
    fn section(&mut self, shape: Shape<'a>, spot: &Spot) {
        let own_group = spot.depth == 1 && spot.repeats.is_none() && !shape.properties.is_empty();
        if own_group {
            let name = self.claim(&spot.name);
            self.start_group(name, spot, Json::Null);
        }
        if spot.optional && !shape.required.is_empty() {
            self.omit(
                spot,
                "it is optional, so its required properties are optional too".into(),
            );
        }
        self.object(shape, spot);
        if own_group {
            self.open = None;
        }
    }

    fn object(&mut self, mut shape: Shape<'a>, spot: &Spot) {
        let variants = Variants::of(self.resolver, &shape);
        if shape.properties.is_empty() && variants.is_empty() {
            return self.omit(spot, "not asked, because it lists no properties".into());
        }
        for &(key, schema) in &shape.properties {
            let child = self.resolver.resolve(schema, &shape.trail);
            let spot = spot.child(key, &child, shape.required.contains(key));
            self.property(child, &spot);
        }
        self.variants(variants, &mut shape, spot);
        self.omit_leftovers(&shape, spot);
    }

    /// The tag becomes a choice, and each variant's own properties are asked `when` it is picked.
    fn variants(&mut self, variants: Variants<'a>, owner: &mut Shape<'a>, spot: &Spot) {
        let tag = variants.tag.map(|tag| {
            let alone = owner.properties.is_empty() && variants.members.is_empty();
            let spot = match alone && spot.depth > 0 {
                true => spot.clone(),
                false => spot.child(tag.key, &Shape::default(), true),
            };
            self.field(owner, &spot, |draft, _| draft.choice(tag.options))
        });
        if tag.is_none() && !owner.alternatives.is_empty() {
            let reason = "which of its alternatives applies is not checked";
            self.omit(spot, reason.to_owned());
        }
        for member in variants.members {
            let mut spot = spot.child(member.key, &member.shape, member.required);
            if let Some((tag, values)) = tag.as_ref().zip(member.only_for) {
                spot.when = Some(format!("{tag} in {values}"));
            }
            self.property(member.shape, &spot);
        }
        self.omit_fixed(&variants.fixed, spot);
    }

    fn array(&mut self, mut list: Shape<'a>, spot: &Spot) {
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
            self.field(&mut list, spot, |draft, list| {
                draft.multi_choice(options, list)
            });
            self.omit_fixed(&variants.fixed, spot);
        } else if spot.repeats.is_some() {
            return self.omit(spot, "not asked, because a list cannot hold a list".into());
        } else {
            self.repeating_group(&mut list, item, spot);
        }
        self.omit_leftovers(&list, spot);
    }

    fn repeating_group(&mut self, list: &mut Shape<'a>, item: Shape<'a>, spot: &Spot) {
        let (fewest, most) = (
            list.take_count("minItems").unwrap_or(0),
            list.take_count("maxItems"),
        );
        let max = most
            .unwrap_or(DEFAULT_ENTRIES.max(fewest))
            .clamp(1, limits::ENTRIES);
        let min = if spot.optional { 0 } else { fewest.min(max) };
        let before = self.fields;
        let name = self.claim(&spot.name);
        self.start_group(name, spot, json!({"min": min, "max": max}));
        let inside = Spot {
            path: format!("{}[]", spot.path),
            name: if item.is_object() {
                spot.name.clone()
            } else {
                format!("{}_item", spot.name)
            },
            optional: false,
            when: None,
            repeats: Some(max),
            ..spot.clone()
        };
        self.property(item, &inside);
        self.open = None;
        if most != Some(max) && self.fields > before {
            self.omit(
                spot,
                format!("it takes at most {max} entries; see `repeat`"),
            );
        }
    }

    /// Gives the field's name.
    fn field(
        &mut self,
        shape: &mut Shape<'a>,
        spot: &Spot,
        fill: impl FnOnce(&mut Draft, &mut Shape<'a>),
    ) -> String {
        let name = self.claim(&spot.name);
        if name != spot.name {
            self.omit(spot, format!("its field is named `{name}`"));
        }
        let mut draft = Draft::new(&name);
        if spot.label != phrasing::label(&name) {
            draft.set("label", spot.label.as_str());
        }
        fill(&mut draft, shape);
        if spot.optional {
            draft.set("required", false);
        }
        if let Some(help) = shape.text("description") {
            draft.set("help", help);
        }
        for note in std::mem::take(&mut draft.notes) {
            self.omit(spot, note);
        }
        let group = self.open.unwrap_or_else(|| {
            let name = self.claim("section");
            self.start_group(name, &Spot::default(), Json::Null)
        });
        let keys = merged(draft.into_keys().into(), json!({"when": spot.when}));
        self.groups[group].fields.push(keys);
        self.fields += 1;
        self.slots += spot.repeats.unwrap_or(1);
        name
    }

    fn start_group(&mut self, name: String, spot: &Spot, repeat: Json) -> usize {
        let label = shortened(&spot.label, limits::LABEL_LENGTH).unwrap_or("Details");
        self.groups.push(Group {
            keys: json!({"name": name, "label": label, "when": spot.when, "repeat": repeat}),
            fields: Vec::new(),
        });
        *self.open.insert(self.groups.len() - 1)
    }

    /// The nearest name that is valid and free.
    fn claim(&mut self, wish: &str) -> String {
        let words = wish
            .split(|c: char| !c.is_alphanumeric())
            .filter(|w| !w.is_empty());
        let stem = words.collect::<Vec<_>>().join("_");
        let stem = match shortened(&stem, LONGEST_STEM) {
            Some(stem) if !stem.starts_with(char::is_numeric) => stem.to_owned(),
            stem => format!("f_{}", stem.unwrap_or_default()),
        };
        let mut name = stem.clone();
        let mut copy = 1;
        while !self.names.insert(name.clone()) {
            copy += 1;
            name = format!("{stem}_{copy}");
        }
        name
    }

    fn omit(&mut self, spot: &Spot, reason: String) {
        let path = spot.path.clone();
        self.omissions.push(Omission { path, reason });
    }

    fn omit_fixed(&mut self, keys: &[&str], spot: &Spot) {
        for key in keys {
            let spot = spot.child(key, &Shape::default(), true);
            self.omit(&spot, "not asked, because its value is fixed".into());
        }
    }

    fn omit_leftovers(&mut self, shape: &Shape<'a>, spot: &Spot) {
        for (keyword, _) in shape.leftovers() {
            self.omit(spot, format!("{} is not carried over", quoted(keyword)));
        }
    }
}

impl Spot {
    /// `address` and `city` give the name `address_city` and the label "Address city".
    fn child(&self, key: &str, shape: &Shape<'_>, required: bool) -> Self {
        let label = shape
            .text("title")
            .map_or_else(|| phrasing::label(key), str::to_owned);
        let joined = |own: &str, separator: &str, child: &str| match self.depth {
            0 => child.to_owned(),
            _ => format!("{own}{separator}{child}"),
        };
        let starts_entry = self.path.ends_with("[]");
        Self {
            path: joined(&self.path, ".", key),
            name: joined(&self.name, "_", key),
            label: if self.depth == 0 || starts_entry {
                label
            } else {
                joined(&self.label, " ", &phrasing::mid_sentence(&label))
            },
            depth: self.depth + 1,
            optional: self.optional || !required || shape.nullable,
            ..self.clone()
        }
    }
}
