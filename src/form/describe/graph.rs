//! A form as a Mermaid flowchart.

use std::collections::BTreeSet;

use crate::{
    form::{
        Field, Form, Group,
        expression::{Expression, Input, Placement},
    },
    value::Kind,
};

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
    for (index, logic) in form.logic.groups.iter().enumerate() {
        lines.extend(arrows(logic.expressions(), &format!("g{index}")));
    }
    for (number, logic) in form.logic.fields.iter().enumerate() {
        lines.extend(arrows(logic.expressions(), &format!("f{number}")));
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

fn arrows<'a>(readers: impl Iterator<Item = &'a Expression>, target: &str) -> BTreeSet<String> {
    let mut arrows = BTreeSet::new();
    for reader in readers {
        let groups = reader.inputs.iter().filter_map(|input| match input {
            Input::Group { index, columns } if columns.is_empty() => Some(format!("g{index}")),
            _ => None,
        });
        let origins = groups.chain(reader.fields().map(|number| format!("f{number}")));
        let arrow = |origin| format!("  {origin} -.->|\"{}\"| {target}", caption(reader));
        arrows.extend(origins.filter(|origin| origin != target).map(arrow));
    }
    arrows
}

fn caption(reader: &Expression) -> String {
    let is_short = reader.source.chars().count() <= LONGEST_CONDITION;
    let caption = match reader.placement {
        Placement::When if is_short => &format!("when {}", escaped(&reader.source)),
        Placement::When => "when",
        Placement::Value => "value",
        Placement::Rule => "rule",
        Placement::Branch | Placement::Insertion => "ask",
    };
    caption.to_owned()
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
