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
    let (mut order, mut dependencies) = (Vec::new(), Vec::new());
    let mut fields = form.logic.fields.iter().enumerate();
    for (index, (group, logic)) in form.groups.iter().zip(&form.logic.groups).enumerate() {
        dependencies.extend(arrows(logic.conditions(), &format!("g{index}")));
        let mut nodes = Vec::new();
        for (at, note) in logic.notes.iter().enumerate() {
            let id = format!("n{index}_{at}");
            dependencies.extend(arrows(note.expressions(), &id));
            nodes.push((
                note.index,
                id,
                format!(">\"{}: note\"]", escaped(&note.name)),
            ));
        }
        for (field, (number, logic)) in group.fields.iter().zip(&mut fields) {
            let id = format!("f{number}");
            dependencies.extend(arrows(logic.expressions(), &id));
            nodes.push((logic.index, id, node(field)));
        }
        // The sort is stable, so a note stays before the field that has its index.
        nodes.sort_by_key(|(index, ..)| *index);
        lines.push(format!("  subgraph g{index}[\"{}\"]", heading(group)));
        lines.extend(
            nodes
                .iter()
                .map(|(_, id, shape)| format!("    {id}{shape}")),
        );
        lines.push("  end".to_owned());
        order.extend(nodes.into_iter().map(|(_, id, _)| id));
    }
    lines.extend(
        order
            .windows(2)
            .map(|it| format!("  {} --> {}", it[0], it[1])),
    );
    for (index, step) in form.steps.iter().enumerate() {
        let (id, action) = (
            format!("s{index}"),
            if step.decide { "decide" } else { "fill" },
        );
        lines.push(format!(
            "  {id}{{{{\"{}<br>{action}\"}}}}",
            escaped(&step.label)
        ));
        let earlier = (0..index).filter(|it| form.steps[*it].stage + 1 == step.stage);
        lines.extend(earlier.map(|it| format!("  s{it} ==> {id}")));
        let groups = (0..form.groups.len()).filter(|it| form.groups[*it].step == Some(index));
        lines.extend(groups.map(|it| format!("  {id} --- g{it}")));
        dependencies.extend(arrows(step.expressions(), &id));
    }
    lines.extend(dependencies);
    lines.join("\n") + "\n"
}

fn heading(group: &Group) -> String {
    let times = group.repeat.map(|it| format!(" ×{}–{}", it.min, it.max));
    escaped(&group.label) + &times.unwrap_or_default()
}

fn node(field: &Field) -> String {
    let computed = matches!(field.kind, Kind::Computed);
    let mut notes = vec![
        field
            .rating
            .as_ref()
            .map_or(field.kind.name(), |_| "rating"),
    ];
    notes.extend((!field.required && !computed).then_some("optional"));
    notes.extend(field.fixed.then_some("fixed"));
    notes.extend(field.hidden.then_some("hidden"));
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
        Placement::Option => "options",
        Placement::Required => "required",
        Placement::Count => "count",
        Placement::Due => "due",
        Placement::Default => "default",
        Placement::Body => "webhook",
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
