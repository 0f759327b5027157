//! Adding or removing an entry of a repeating group, in ordinary words.

use super::{
    Reader,
    names::{has, words},
};
use crate::{form::Group, interview::summary::Target, text::Words, value::Value};

impl Reader<'_> {
    /// "Add another expense" and "remove the stove", if only one group or entry fits.
    pub fn entry_request(&self) -> Option<Target> {
        let (message, lexicon) = (&self.message, self.message.lexicon);
        let groups = self
            .scene
            .form
            .groups
            .iter()
            .filter(|it| it.repeat.is_some());
        let others = |verbs: &Words, group: &Group| {
            let label = words(&group.label);
            let mut others = message.unknown(message.all(), &[verbs]);
            others.retain(|at| !has(&label, &message.tokens[*at].text));
            message.has(verbs, message.all()).then_some(others)
        };
        let mut targets = Vec::new();
        for group in groups.filter(|_| !message.asks() && !message.is_long()) {
            if message.has(&lexicon.add, message.all())
                && others(&lexicon.another, group).is_some_and(|it| it.is_empty())
            {
                targets.push(Target::AddEntry(group.name.clone()));
            }
            let Some(others) = others(&lexicon.removing, group).filter(|it| !it.is_empty()) else {
                continue;
            };
            let entries = 0..self.scene.entry_count(group);
            let named = entries
                .filter(|index| others.iter().all(|at| self.names_entry(*at, group, *index)));
            targets.extend(named.map(|index| Target::RemoveEntry(group.name.clone(), index)));
        }
        targets.pop().filter(|_| targets.is_empty())
    }

    /// By its number, its place, or a word of one of its answers.
    fn names_entry(&self, at: usize, group: &Group, index: usize) -> bool {
        let (message, lexicon) = (&self.message, self.message.lexicon);
        let word = &message.tokens[at].text;
        let entry = Some((group.name.clone(), index));
        let mut answers = self.scene.questions().filter(|it| it.slot.entry == entry);
        word.parse() == Ok(index + 1)
            || lexicon.ordinals.get(index).is_some_and(|it| it.has(word))
            || lexicon.last.has(word) && index + 1 == self.scene.entry_count(group)
            || answers.any(|it| matches!(&it.value, Some(Value::Text(text) | Value::Choice(text)) if has(&words(text), word)))
    }
}
