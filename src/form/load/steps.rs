//! `steps`: who does what after the requester.

use std::collections::HashSet;

use jiff::{Span, civil::Date};

use super::{
    compile::KeyCompiler,
    keys, period, settings,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{
        Assignee, Field, Form, Review, Step,
        expression::{Patterns, Placement},
        limits,
        mistake::{quoted, suggestion},
        phrasing,
        process::Due,
    },
    value::Kind,
};

const MANAGER: &str = "requester.manager";

/// Also marks each group and field with the step that fills it.
pub fn read(form: &mut Form, top: &YamlMap<'_>, patterns: &Patterns) {
    let list = top
        .get("steps")
        .filter(|it| it.has_at_most(limits::STEPS, "a form", "steps"));
    let written = list.iter().flat_map(|it| it.list("steps"));
    let written: Vec<_> = written
        .filter_map(|it| it.map("a step", keys::STEP))
        .collect();
    let mut names = HashSet::new();
    for keys in &written {
        let step = step(form, keys, patterns);
        if !step.name.is_empty() && !names.insert(step.name.clone()) {
            keys.error("name", format!("duplicate step {}", quoted(&step.name)));
        }
        form.steps.push(step);
    }
    for (index, keys) in written.iter().enumerate() {
        form.steps[index].by = keys.get("by").and_then(|it| assignee(form, index, it));
    }
}

fn step(form: &mut Form, keys: &YamlMap<'_>, patterns: &Patterns) -> Step {
    let name = keys
        .require("name")
        .and_then(YamlValue::name)
        .unwrap_or_default();
    let (decide, groups) = (keys.flag("decide") == Some(true), keys.one_or_many("fill"));
    if decide != groups.is_empty() {
        keys.whole
            .error("a step has either `fill: [groups]` or `decide: true`; make two steps for both");
    }
    let alongside = keys.flag("alongside") == Some(true);
    let stage = form.steps.last().map_or(0, |it| it.stage) + usize::from(!alongside);
    if stage == 0 && decide {
        keys.error("alongside", "this would be decided before the person has answered; only a `fill` step can open at the start");
    }
    let fill = groups
        .into_iter()
        .filter_map(|it| claim_group(form, it))
        .collect();
    let review = keys
        .get("review")
        .and_then(|it| it.map("a step's `review`", keys::STEP_REVIEW));
    let reveal = keys.one_or_many("reveal").into_iter();
    let compiler = KeyCompiler::new(form, None, patterns);
    Step {
        name: name.to_owned(),
        label: keys.label("label").unwrap_or_else(|| phrasing::label(name)),
        by: None,
        review: review.map(|it| Review {
            platform: form.review.platform,
            ..settings::review(Some(&it), keys::STEP_DISCORD, decide)
        }),
        decide,
        fill,
        alongside,
        stage,
        reveal: reveal
            .filter_map(|it| Some(field_named(form, it)?.name.clone()))
            .collect(),
        when: compiler.expression(keys.filled("when"), Placement::When),
        due: keys.filled("due").and_then(|it| due(it, &compiler)),
    }
}

/// Gives the group to the step that is being read.
fn claim_group(form: &mut Form, at: YamlValue<'_>) -> Option<String> {
    let (name, step) = (at.text()?, Some(form.steps.len()));
    let Some(group) = form.groups.iter_mut().find(|it| it.name == name) else {
        let hint = suggestion(name, form.groups.iter().map(|it| &*it.name));
        at.error(format!("unknown group {}{hint}", quoted(name)));
        return None;
    };
    if std::mem::replace(&mut group.step, step).is_some() {
        at.error(format!("the group `{name}` is filled twice"));
    }
    for field in &mut group.fields {
        field.step = step;
        if field.fixed || field.hidden && !matches!(field.kind, Kind::Computed) {
            let name = &field.name;
            at.error(format!(
                "`{name}` is `fixed` or `hidden`, so it belongs in a group that no step fills"
            ));
        }
    }
    Some(name.to_owned())
}

fn field_named<'f>(form: &'f Form, at: YamlValue<'_>) -> Option<&'f Field> {
    let name = at.text()?;
    if form.field(name).is_none() {
        let hint = suggestion(name, form.fields().map(|it| &*it.name));
        at.error(format!("unknown field {}{hint}", quoted(name)));
    }
    form.field(name).map(|(_, field)| field)
}

fn assignee(form: &Form, step: usize, at: YamlValue<'_>) -> Option<Assignee> {
    let expected = format!("`by` takes a `person` field, or {MANAGER}");
    match at.text()? {
        MANAGER => return Some(Assignee::RequesterManager),
        name if name.starts_with("requester.") => at.error(expected),
        _ => match form.field(&field_named(form, at)?.name)? {
            (_, field) if !matches!(field.kind, Kind::Person) => at.error(expected),
            (group, _) if group.repeat.is_some() => {
                at.error("`by` takes one person, and this field repeats")
            }
            (_, field) if !form.comes_before(field.step, Some(step)) => {
                at.error(format!(
                    "`{}` is not answered before this step opens",
                    field.name
                ));
            }
            (_, field) if field.from_link => {
                at.error("anybody could choose this person in a link; leave out `from_link`")
            }
            (_, field) => return Some(Assignee::Field(field.name.clone())),
        },
    }
    None
}

fn due(at: YamlValue<'_>, compiler: &KeyCompiler<'_>) -> Option<Due> {
    let text = at.text()?;
    if text.to_lowercase().parse::<Span>().is_ok() {
        return period::length(at).map(Due::After);
    }
    // As an expression, a date without quotes would be a subtraction.
    let source = text
        .parse::<Date>()
        .map_or(text.to_owned(), |_| format!("\"{text}\""));
    compiler.source(&source, at, Placement::Due).map(Due::On)
}
