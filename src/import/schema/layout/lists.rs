//! An array as a multiple choice, a repeating group or numbered answers.

use serde_json::json;

use super::{Layout, SchemaPath};
use crate::{
    form::{DEFAULT_ENTRIES, limits, phrasing},
    import::{
        block::Block,
        condition::Predicate,
        schema::{field, shape::FlatSchema, variants::Variants},
    },
};

/// How often a list inside a list is written out, unless it has a `maxItems`, and at most.
const USUAL_COPIES: usize = 3;
const MOST_COPIES: usize = 10;

impl<'a> Layout<'_, 'a> {
    pub(super) fn array(&mut self, mut list: FlatSchema<'a>, spot: &SchemaPath<'a>) {
        let Some(items) = list.take("items").filter(|items| items.is_object()) else {
            return self.omit(spot, "not asked, because its items have no single schema");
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
                    "what a `then` or an `else` says of this list is not carried over",
                );
            }
            let spot = &SchemaPath {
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

    fn repeating_group(
        &mut self,
        list: &mut FlatSchema<'a>,
        item: FlatSchema<'a>,
        spot: &SchemaPath<'a>,
    ) {
        let fewest = list.take_count("minItems").unwrap_or(0);
        let most = list.take_count("maxItems");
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
        let inside = SchemaPath {
            path: format!("{}[]", spot.path),
            name: if item.is_object() {
                spot.name.clone()
            } else {
                format!("{}_item", spot.name)
            },
            required: Predicate::ALWAYS,
            when: Predicate::ALWAYS,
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
    fn inner_list(
        &mut self,
        list: &mut FlatSchema<'a>,
        item: &FlatSchema<'a>,
        spot: &SchemaPath<'a>,
    ) {
        let fewest = list
            .take_count("minItems")
            .filter(|_| spot.is_required())
            .unwrap_or(0);
        let most = list.take_count("maxItems");
        let copies = most.unwrap_or(USUAL_COPIES.max(fewest)).min(MOST_COPIES);
        let mut when = spot.when.clone();
        for number in 1..=copies {
            if self.is_full(spot) {
                break;
            }
            let mut copy = SchemaPath {
                path: format!("{}[{number}]", spot.path),
                name: format!("{}_{number}", spot.name),
                label: format!("{} {number}", spot.label),
                depth: spot.depth + 1,
                required: Predicate::ALWAYS,
                when,
                ..spot.clone()
            };
            let gate = SchemaPath {
                path: format!("{}?", copy.path),
                name: format!("has_{}", copy.name),
                label: format!("Add {}?", phrasing::mid_sentence(&copy.label)),
                ..copy.clone()
            };
            if number > fewest {
                let yes_or_no =
                    |field: &mut Block, _: &mut FlatSchema<'a>| field.set("type", "boolean");
                copy.when = self
                    .field(&mut FlatSchema::default(), &gate, yes_or_no)
                    .is(true);
            }
            self.property(item.clone(), &copy);
            when = copy.when;
        }
        self.omit(
            spot,
            format!("a list cannot hold a list, so this one is up to {copies} numbered answers"),
        );
    }
}
