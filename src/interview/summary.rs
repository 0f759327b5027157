//! The answers as a list to read, and as a list to pick a change from.

use std::collections::BTreeSet;

use super::scene::{InterviewView, is_settled};
use crate::{
    chat::Text,
    form::{Item, Position, Slot},
    state::Origin,
    wording::interview::{answers::under_headings, course, label},
};

pub fn answers(scene: InterviewView<'_>) -> Text {
    let settled = scene
        .standing
        .evaluation
        .items()
        .filter(|it| is_settled(it));
    let lines = settled.map(|item| {
        let value = scene.shown(&item.slot);
        let value = value.as_deref().unwrap_or(course::skipped());
        let line = course::answer_line(&item.field.label, value);
        (&item.slot, marked(scene, &item.slot, line))
    });
    under_headings(scene.form, lines)
}

/// Says so after an answer that a model interpreted.
pub fn marked(scene: InterviewView<'_>, slot: &Slot, line: String) -> String {
    match scene.state.evidence.get(slot) {
        Some(it) if it.source == Origin::Interpreted => course::interpreted(&line, &it.quote),
        _ => line,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Field(Slot),
    AddEntry(String),
    RemoveEntry(String, usize),
}

/// What the person can change, each with its label.
pub fn targets(scene: InterviewView<'_>) -> Vec<(String, Target)> {
    let fields = scene.questions().filter(|item| is_settled(item));
    let mut targets: Vec<_> = fields
        .map(|item| (scene.title(&item.slot), Target::Field(item.slot.clone())))
        .collect();
    let positions = scene.standing.evaluation.positions.iter();
    let shown: BTreeSet<&str> = positions
        .map(
            |(Position::Field(Item { group, .. }) | Position::AddAnother { group, .. })| {
                group.name.as_str()
            },
        )
        .collect();
    for group in &scene.form.groups {
        let Some(repeat) = group.repeat else { continue };
        let count = scene.entry_count(group);
        // A group closed with no entries has no position, and must still be open to a first one.
        let closed_empty = count == 0 && scene.state.answers.entries.contains_key(&group.name);
        if !shown.contains(group.name.as_str()) && !closed_empty {
            continue;
        }
        if count < repeat.max {
            targets.push((
                label::add_entry(&group.label),
                Target::AddEntry(group.name.clone()),
            ));
        }
        targets.extend((0..count).map(|index| {
            let label = label::remove_entry(&label::entry(&group.label, index));
            (label, Target::RemoveEntry(group.name.clone(), index))
        }));
    }
    targets
}
