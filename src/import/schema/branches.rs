//! `if`, `then` and `else`.

use std::{collections::HashMap, rc::Rc};

use serde_json::Value as Json;

use super::shape::{FlatSchema, HARMLESS, Resolver};
use crate::{
    form::limits,
    import::{
        code::Code,
        condition::{Predicate, Scale, TestedField},
        items, pattern, string,
    },
};

/// The field of each property, by its path.
pub type FieldsByPath = HashMap<String, Rc<TestedField>>;

/// A schema that applies under a condition.
#[derive(Clone)]
pub struct Branch<'a> {
    /// `None` if the `if` could not be carried over.
    pub when: Option<Predicate>,
    pub schema: &'a Json,
    pub shape: FlatSchema<'a>,
}

pub struct BranchReader<'r, 'a> {
    pub resolver: &'r Resolver<'a>,
    pub subjects: &'r FieldsByPath,
}

pub fn child_path(path: &str, key: &str) -> String {
    if path.is_empty() {
        key.to_owned()
    } else {
        format!("{path}.{key}")
    }
}

impl<'a> BranchReader<'_, 'a> {
    /// The branches of an object: those that it inherits, its own, and those within them.
    pub fn branches(
        &self,
        owner: &FlatSchema<'a>,
        inherited: &[Branch<'a>],
        path: &str,
    ) -> Vec<Branch<'a>> {
        let mut branches = inherited.to_vec();
        branches.extend(self.own_branches(owner, Some(&Predicate::ALWAYS), path));
        let mut next = 0;
        while let Some(branch) = branches.get(next).filter(|_| !self.resolver.is_exhausted()) {
            let inner = self.own_branches(&branch.shape, branch.when.as_ref(), path);
            branches.extend(inner);
            next += 1;
        }
        branches
    }

    fn own_branches(
        &self,
        owner: &FlatSchema<'a>,
        outer: Option<&Predicate>,
        path: &str,
    ) -> Vec<Branch<'a>> {
        let both = owner.conditionals.iter().flat_map(|keywords| {
            let test = self.passes(&keywords["if"], path, 0);
            let sides = [("then", test.clone()), ("else", test.map(|it| !it))];
            sides.into_iter().filter_map(|(keyword, test)| {
                let when = outer.zip(test).map(|(outer, test)| outer.and(&test));
                Some(self.branch(when, keywords.get(keyword)?, owner))
            })
        });
        both.collect()
    }

    pub fn branch(
        &self,
        when: Option<Predicate>,
        schema: &'a Json,
        owner: &FlatSchema<'a>,
    ) -> Branch<'a> {
        let shape = self.resolver.resolve(schema, &owner.trail);
        Branch {
            when,
            schema,
            shape,
        }
    }

    /// Whether the value at `path` is valid by the schema. As in JSON Schema, a missing one is.
    fn passes(&self, schema: &'a Json, path: &str, depth: usize) -> Option<Predicate> {
        let valid = self.is_valid(schema, path, depth)?;
        let blank = self.subjects.get(path).map(|it| !it.answered());
        Some(blank.map_or(valid.clone(), |blank| blank.or(&valid)))
    }

    pub fn is_valid(&self, schema: &'a Json, path: &str, depth: usize) -> Option<Predicate> {
        let Some(keywords) = schema.as_object() else {
            return schema.as_bool().map(Predicate::from);
        };
        self.resolver.spend(1 + keywords.len());
        if depth > limits::YAML_DEPTH || self.resolver.is_exhausted() {
            return None;
        }
        let inner = |schema: &'a Json| self.is_valid(schema, path, depth + 1);
        let each = |list: &'a Json| items(list).iter().map(inner).collect::<Option<Vec<_>>>();
        let tests = keywords
            .iter()
            .map(|(keyword, value)| match keyword.as_str() {
                "$ref" => inner(self.resolver.target(string(value))?),
                "not" => Some(!inner(value)?),
                "allOf" => each(value).map(Predicate::all),
                "anyOf" => each(value).map(Predicate::any),
                "properties" => {
                    let properties = value.as_object()?.iter();
                    let each = properties
                        .map(|(key, it)| self.passes(it, &child_path(path, key), depth + 1));
                    each.collect::<Option<Vec<_>>>().map(Predicate::all)
                }
                "required" => {
                    let each = items(value)
                        .iter()
                        .map(|key| self.is_present(&child_path(path, string(key))));
                    each.collect::<Option<Vec<_>>>().map(Predicate::all)
                }
                "format" | "default" => Some(Predicate::ALWAYS),
                keyword if HARMLESS.contains(&keyword) => Some(Predicate::ALWAYS),
                keyword => limit(self.subjects.get(path)?, keyword, value),
            });
        tests.collect::<Option<Vec<_>>>().map(Predicate::all)
    }

    /// An object is there if any of its properties is.
    fn is_present(&self, path: &str) -> Option<Predicate> {
        if let Some(subject) = self.subjects.get(path) {
            return Some(subject.answered());
        }
        self.resolver.spend(self.subjects.len());
        let start = format!("{path}.");
        let mut inside: Vec<_> = self
            .subjects
            .iter()
            .filter(|(it, _)| it.starts_with(&start) && !it.contains('['))
            .collect();
        inside.sort_by_key(|(path, _)| *path);
        (!inside.is_empty()).then(|| Predicate::any(inside.iter().map(|(_, it)| it.answered())))
    }
}

fn limit(subject: &Rc<TestedField>, keyword: &str, value: &Json) -> Option<Predicate> {
    let name = Code::atom(&subject.name);
    let number = || value.as_number()?.to_string().parse().ok();
    let bound = |sign| Some(subject.compared(sign, number()?)).filter(|_| subject.is_number());
    let length = |sign| {
        let test = name.filter("length").binary(sign, &Code::atom(number()?));
        Some(test.into())
    };
    let one_of = |values: &[Json]| {
        let each = values.iter().map(|it| equals(subject, it));
        each.collect::<Option<Vec<_>>>().map(Predicate::any)
    };
    let is_list = matches!(subject.scale, Scale::SeveralOf(_));
    match keyword {
        "const" if !is_list => equals(subject, value),
        "enum" if !is_list => one_of(items(value)),
        "contains" if is_list => value.get("const").map_or_else(
            || one_of(value["enum"].as_array()?),
            |it| equals(subject, it),
        ),
        "minimum" => bound(">="),
        "maximum" => bound("<="),
        "exclusiveMinimum" => bound(">"),
        "exclusiveMaximum" => bound("<"),
        "minLength" | "minItems" => length(">="),
        "maxLength" | "maxItems" => length("<="),
        "multipleOf" => Some(name.is(&format!("divisibleby({})", number()?)).into()),
        "pattern" => Some(name.matches(&pattern::whole_match(value.as_str()?)).into()),
        _ => None,
    }
}

fn equals(subject: &Rc<TestedField>, value: &Json) -> Option<Predicate> {
    let text = value
        .as_str()
        .map_or_else(|| value.to_string(), |it| it.trim().to_owned());
    Some(match &subject.scale {
        _ if value.is_null() || text.is_empty() => !subject.answered(),
        Scale::Boolean => subject.is(value.as_bool()?),
        Scale::Whole { .. } | Scale::Number => subject.compared("==", text.parse().ok()?),
        Scale::OneOf(options) | Scale::SeveralOf(options) => options
            .iter()
            .position(|it| *it == text)
            .map_or(Predicate::NEVER, |it| subject.picked(it)),
        Scale::Other => subject.compared_with("==", &text),
    })
}
