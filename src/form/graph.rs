//! A form as a Mermaid flowchart.

use std::collections::BTreeSet;

use super::{
    Field, Form, Group,
    expression::{Expression, Input},
    logic::FieldLogic,
};
use crate::value::Kind;

const LONGEST_CONDITION: usize = 60;

/// Solid arrows give the order of the questions. Dotted ones lead from an answer to what reads it.
pub fn graph(form: &Form) -> String {
    let mut lines = vec!["flowchart TD".to_owned()];
    let mut numbers = 0..;
    for (index, group) in form.groups.iter().enumerate() {
        lines.push(format!("  subgraph g{index}[\"{}\"]", heading(group)));
        for (field, number) in group.fields.iter().zip(&mut numbers) {
            lines.push(format!("    f{number}{}", node(field)));
        }
        lines.push("  end".to_owned());
    }
    lines.extend((1..form.logic.fields.len()).map(|next| format!("  f{} --> f{next}", next - 1)));
    for (index, when) in form.logic.groups.iter().enumerate() {
        if let Some(when) = when {
            lines.extend(arrows([when], &condition(when), &format!("g{index}")));
        }
    }
    for (number, logic) in form.logic.fields.iter().enumerate() {
        lines.extend(dependencies(logic, &format!("f{number}")));
    }
    lines.join("\n") + "\n"
}

fn heading(group: &Group) -> String {
    let times = group.repeat.map(|it| format!(" ×{}–{}", it.min, it.max));
    escaped(&group.label) + &times.unwrap_or_default()
}

fn node(field: &Field) -> String {
    let computed = matches!(field.kind, Kind::Computed);
    let mut notes = vec![field.kind.name()];
    notes.extend((!field.required && !computed).then_some("optional"));
    notes.extend(field.is_private().then_some("private"));
    let (label, name) = (escaped(&field.label), escaped(&field.name));
    let text = format!("\"{label}<br>{name}: {}\"", notes.join(", "));
    if computed {
        format!("[[{text}]]")
    } else {
        format!("({text})")
    }
}

fn dependencies(logic: &FieldLogic, target: &str) -> Vec<String> {
    let when = logic.when.as_ref().map(condition).unwrap_or_default();
    [
        arrows(&logic.when, &when, target),
        arrows(&logic.value, "value", target),
        arrows(logic.rules.iter().map(|rule| &rule.check), "rule", target),
        arrows(
            logic.ask.iter().flat_map(|ask| ask.expressions()),
            "ask",
            target,
        ),
    ]
    .concat()
}

fn arrows<'a>(
    readers: impl IntoIterator<Item = &'a Expression>,
    label: &str,
    target: &str,
) -> Vec<String> {
    let mut origins = BTreeSet::new();
    for reader in readers {
        origins.extend(reader.fields().map(|number| format!("f{number}")));
        origins.extend(reader.inputs.iter().filter_map(|input| match input {
            Input::Group { index, columns } if columns.is_empty() => Some(format!("g{index}")),
            _ => None,
        }));
    }
    origins.remove(target);
    let arrow = |origin| format!("  {origin} -.->|\"{label}\"| {target}");
    origins.iter().map(arrow).collect()
}

fn condition(when: &Expression) -> String {
    if when.source.chars().count() > LONGEST_CONDITION {
        return "when".to_owned();
    }
    format!("when {}", escaped(&when.source))
}

/// As entity codes, since Mermaid reads quotes, HTML and Markdown inside a label.
fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        _ if c.is_control() => " ".to_owned(),
        _ if "\"#%&*<>\\`|$".contains(c) => format!("#{};", u32::from(c)),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
