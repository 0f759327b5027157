//! Text that is shown when it is reached, and never answered.

use super::Evaluation;
use crate::form::{
    Group, Slot,
    expression::{Expression, Operand, Privacy},
    logic::NoteLogic,
};

#[derive(Debug)]
pub struct Note<'f> {
    pub slot: Slot,
    pub group: &'f Group,
    /// The index in `positions` of what follows the note, or their number if nothing does.
    pub before: usize,
    /// The note's text, or that it is shown, says something about a private answer.
    pub private: bool,
    logic: &'f NoteLogic,
}

impl<'f> Note<'f> {
    pub(super) fn new(logic: &'f NoteLogic, group: &'f Group, entry: usize, before: usize) -> Self {
        Self {
            slot: group.slot(&logic.name, entry),
            group,
            before,
            private: logic.private,
            logic,
        }
    }
}

impl<'f> Evaluation<'f> {
    /// With `{{ }}` filled in.
    pub fn note_text(&self, note: &Note<'f>) -> String {
        self.fill_in(note).unwrap_or_default()
    }

    /// A note waits for all that it reads. As with a field, a `when` that fails counts as true.
    pub(super) fn is_shown(&self, note: &Note<'f>) -> bool {
        let holds = |when| {
            let result = self.run(when, note.slot.entry_index());
            result.is_some_and(|it| it.map_or(true, |it| it.is_true()))
        };
        note.logic.when.as_ref().is_none_or(holds) && self.fill_in(note).is_some()
    }

    /// A note has nothing to fall back on, so a part that fails prints as nothing.
    fn fill_in(&self, note: &Note<'f>) -> Option<String> {
        let run = |expression: &Expression| {
            let result = self.run(expression, note.slot.entry_index())?;
            Some(result.unwrap_or(Operand::Unknown))
        };
        note.logic.text.render(self.grid.form, Privacy::Shown, &run)
    }
}
