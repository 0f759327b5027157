//! The lines that show what a turn has stored.

use super::{
    summary,
    turn::{Next, Turn},
    upload::adds_files,
};
use crate::{
    chat::Text,
    form::Slot,
    state::{Doubt, Question},
    value::Value,
    wording::interview::course,
};

/// Something to tick.
pub struct Change {
    slot: Slot,
    old: Option<Value>,
    converted_from: Option<String>,
}

impl Turn<'_> {
    pub fn changed(&mut self, slot: &Slot, old: Option<Value>, converted_from: Option<String>) {
        if self.scene().is_focus(slot) && self.next == Next::Same {
            self.next = Next::Onward;
        }
        if !self.changes.iter().any(|change| change.slot == *slot) {
            self.changes.push(Change {
                slot: slot.clone(),
                old,
                converted_from,
            });
        }
    }

    /// In form order. An address that `question` offers to fix is shown there, and ticked after.
    pub fn ticks(&self, question: &Question) -> Text {
        let scene = self.scene();
        let unsettled = match question {
            Question::Doubt {
                slot,
                doubt: Doubt::NameInAddress { .. } | Doubt::MailDomain { .. },
            } => Some(slot),
            _ => None,
        };
        let mut text = Text::default();
        for item in scene.standing.evaluation.items() {
            let slot = &item.slot;
            let Some(change) = self.changes.iter().find(|change| change.slot == *slot) else {
                continue;
            };
            if unsettled == Some(slot) && change.old.is_none() {
                continue;
            }
            let new = match (&item.value, &change.converted_from) {
                (Some(value), Some(given)) => {
                    item.field
                        .kind
                        .show_converted(value, given, scene.context.locale)
                }
                (Some(value), None) => scene.show(slot, value),
                (None, _) => course::skipped().to_owned(),
            };
            // A file that is added replaces nothing.
            let grew = |old: &Value| item.value.as_ref().is_some_and(|new| adds_files(old, new));
            let old = change.old.as_ref().filter(|old| !grew(old));
            let old = old.map(|old| scene.show(slot, old));
            let tick = course::tick(&scene.title(slot), old.as_deref(), &new);
            text.line(summary::marked(scene, slot, tick));
        }
        text
    }

    /// For a change whose old value the person never saw ticked.
    pub fn tick_as_new(&mut self) {
        self.changes.iter_mut().for_each(|change| change.old = None);
    }
}
