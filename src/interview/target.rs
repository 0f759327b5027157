//! What the person can change.

use super::view::{InterviewView, is_settled};
use crate::{
    form::{Group, Item, Position, Slot},
    plain,
    wording::interview::label,
};

#[derive(Clone, Debug, PartialEq)]
pub enum ChangeTarget {
    Field(Slot),
    AddEntry(String),
    RemoveEntry(String, usize),
}

impl ChangeTarget {
    pub fn label(&self, view: InterviewView<'_>) -> String {
        match self {
            Self::Field(slot) => view.title(slot),
            Self::AddEntry(group) => plain!("button-add-entry", group = view.entry_label(group)),
            Self::RemoveEntry(group, index) => {
                let entry = label::entry(view.entry_label(group), *index);
                plain!("button-remove-entry", entry = entry)
            }
        }
    }
}

pub fn targets(view: InterviewView<'_>) -> Vec<ChangeTarget> {
    let fields = view.questions().filter(|item| is_settled(item));
    let fields = fields.map(|item| ChangeTarget::Field(item.slot.clone()));
    let entries = view
        .form
        .groups
        .iter()
        .flat_map(|it| entry_targets(view, it));
    fields.chain(entries).collect()
}

pub fn entry_targets(view: InterviewView<'_>, group: &Group) -> Vec<ChangeTarget> {
    let Some(repeat) = group.repeat.filter(|it| !it.counted) else {
        return Vec::new();
    };
    let (name, count) = (&group.name, view.entry_count(group));
    let is_shown = view.progress.evaluation.positions.iter().any(
        |(Position::Field(Item { group, .. }) | Position::AddAnother { group, .. })| {
            group.name == *name
        },
    );
    // A group closed with no entries has no position, and must still be open to a first one.
    if !is_shown && (count > 0 || !view.state.answers.entries.contains_key(name)) {
        return Vec::new();
    }
    let add = (count < repeat.max).then(|| ChangeTarget::AddEntry(name.clone()));
    let remove = (0..count).map(|index| ChangeTarget::RemoveEntry(name.clone(), index));
    add.into_iter().chain(remove).collect()
}
