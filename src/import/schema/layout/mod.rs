//! Lays a schema's properties out as groups of fields.

mod lists;
mod objects;

use std::rc::Rc;

use serde_json::{Value as Json, json};

use super::{
    branches::{Branch, BranchReader, FieldsByPath, child_path},
    field,
    shape::{FlatSchema, Resolver},
};
use crate::{
    form::{limits, mistake::quoted, phrasing},
    import::{
        Locator,
        block::Block,
        condition::{Predicate, Scale, TestedField},
        draft::FormDraft,
    },
};

pub struct Layout<'r, 'a> {
    resolver: &'r Resolver<'a>,
    tests: BranchReader<'r, 'a>,
    draft: FormDraft,
    /// Whether the last group takes the next field.
    is_open: bool,
    subjects: FieldsByPath,
    fields: usize,
    slots: usize,
    /// How many properties have been met.
    position: usize,
}

/// Where in the schema a property is, and what it inherits from the objects around it.
#[derive(Clone, Default)]
struct SchemaPath<'a> {
    path: String,
    name: String,
    label: String,
    depth: usize,
    required: Predicate,
    when: Predicate,
    /// What `then` and `else` say of it.
    branches: Vec<Branch<'a>>,
    /// The `max` of the repeating group that it is in.
    repeats: Option<usize>,
}

impl<'r, 'a> Layout<'r, 'a> {
    /// Conditions read the fields in `known`. Gives the fields that it made.
    pub fn of(
        resolver: &'r Resolver<'a>,
        root: FlatSchema<'a>,
        known: &'r FieldsByPath,
    ) -> (FormDraft, FieldsByPath) {
        let mut layout = Self {
            resolver,
            tests: BranchReader {
                resolver,
                subjects: known,
            },
            draft: FormDraft::default(),
            is_open: false,
            subjects: FieldsByPath::new(),
            fields: 0,
            slots: 0,
            position: 0,
        };
        match &root.broken {
            Some(why) => layout.omit(&SchemaPath::default(), why.clone()),
            None => layout.object(root, &SchemaPath::default()),
        }
        (layout.draft, layout.subjects)
    }

    fn property(&mut self, mut shape: FlatSchema<'a>, spot: &SchemaPath<'a>) {
        self.position += 1;

        let reason = match &shape.broken {
            Some(why) => why,
            None if self.is_full(spot) => "the form is as large as a form can be",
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

    fn field(
        &mut self,
        shape: &mut FlatSchema<'a>,
        spot: &SchemaPath<'a>,
        fill: impl FnOnce(&mut Block, &mut FlatSchema<'a>),
    ) -> Rc<TestedField> {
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
        let subject = TestedField::new(&name, field.scale());
        self.restrict(&mut field, &subject, spot);
        if !self.is_open {
            self.start_group("section", &SchemaPath::default());
        }
        self.draft.add(field);
        self.subjects.insert(spot.path.clone(), subject.clone());
        self.fields += 1;
        self.slots += spot.repeats.unwrap_or(1);
        subject
    }

    /// What the branches demand of a field: conditions on a choice's options, and otherwise rules.
    fn restrict(&self, field: &mut Block, subject: &Rc<TestedField>, spot: &SchemaPath<'a>) {
        let mut offered = vec![Predicate::ALWAYS; subject.options().len()];
        for Branch { when, schema, .. } in &spot.branches {
            let Some(when) = when else { continue };
            let Some(valid) = self.tests.is_valid(schema, &spot.path, 0) else {
                field.omit("what a `then` or an `else` says of it is not carried over");
                continue;
            };
            let is_about_itself = when.reads(&subject.name);
            if matches!(subject.scale, Scale::OneOf(_))
                && !is_about_itself
                && !matches!(valid, Predicate::Test(..) | Predicate::All(_))
            {
                for (index, offered) in offered.iter_mut().enumerate() {
                    if subject.picked(index).and(&valid) == Predicate::NEVER {
                        *offered = offered.and(&!when.clone());
                    }
                }
            } else if valid != Predicate::ALWAYS {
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
            .filter(|(_, it)| *it != Predicate::ALWAYS)
        {
            if !option.is_object() {
                *option = json!({"value": option});
            }
            option["when"] = when.code().text.into();
        }
    }

    fn start_group(&mut self, name: &str, spot: &SchemaPath<'a>) -> &mut Block {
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

    fn is_full(&self, spot: &SchemaPath<'a>) -> bool {
        self.fields >= limits::FIELDS || self.slots + spot.repeats.unwrap_or(1) > limits::SLOTS
    }

    fn origin(&self, spot: &SchemaPath<'a>) -> Locator {
        let (position, name) = (self.position, spot.path.clone());
        Locator { position, name }
    }

    fn omit(&mut self, spot: &SchemaPath<'a>, reason: impl Into<String>) {
        self.draft.omit(&self.origin(spot), reason);
    }

    fn omit_fixed(&mut self, keys: &[&str], spot: &SchemaPath<'a>) {
        for key in keys {
            let spot = spot.child(key, &FlatSchema::default(), Predicate::ALWAYS);
            self.omit(&spot, "not asked, because its value is fixed");
        }
    }

    fn omit_leftovers(&mut self, shape: &FlatSchema<'a>, spot: &SchemaPath<'a>) {
        for (keyword, _) in shape.leftovers() {
            self.omit(spot, format!("{} is not carried over", quoted(keyword)));
        }
    }
}

impl SchemaPath<'_> {
    /// Whether it has to be answered whenever it is asked.
    fn is_required(&self) -> bool {
        self.when.and(&!self.required.clone()) == Predicate::NEVER
    }

    /// `address` and `city` give the name `address_city` and the label "Address city".
    fn child(&self, key: &str, shape: &FlatSchema<'_>, required: Predicate) -> Self {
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
            required: Predicate::all([self.required.clone(), required, (!shape.nullable).into()]),
            when: self.when.clone(),
            branches: Vec::new(),
            repeats: self.repeats,
        }
    }
}
