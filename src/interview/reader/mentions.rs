//! Which field or entry a message is about, whatever values it gives.

use super::{
    Control, Reader,
    span::Span,
    tag::{Tag::*, Tags},
};
use crate::{
    form::{Field, Item, Sensitivity, Slot},
    interview::{
        target::ChangeTarget,
        words::{Searchable, occurrence},
    },
    value::Value,
};

impl<'a> Reader<'a> {
    /// The questions that the message spells out, or has a word for that no other field shares.
    pub(super) fn mentioned(&self) -> Vec<&'a Item<'a>> {
        let owners = self.owners(self.all());
        let mut found = owners.clone();
        found.retain(|it| self.words_of(it.slot).is_spelt_out(self.all()));
        for word in self.all().without(Unspecific | Generic) {
            let mut sharing = owners.clone();
            sharing.retain(|it| self.words_of(it.slot).owns(word));
            if word.folded().len() > 2 && one_field(&sharing).is_some() {
                found.extend(sharing);
            }
        }
        found
    }

    /// The one field that the message is about.
    pub fn field_mentioned(&self) -> Option<&'a Item<'a>> {
        one_field(&self.mentioned())
    }

    /// The field of "change the laptop", or of "Laptop ändern". While the person is choosing one,
    /// its name is enough.
    pub fn field_to_change(&self, is_choosing: bool) -> Option<Slot> {
        let all = self.all().trimmed();
        let name = match self.verb(all, Removing | Control::Change) {
            _ if all.last().is(Control::Change) => all.before(all.last()),
            Some(verb) => all.after(verb).skip(Removing | Control::Change),
            None => is_choosing.then_some(all)?,
        };
        one_field(&self.called(name)).map(|it| it.slot.clone())
    }

    /// Whether the message names the field or its present answer.
    pub fn refers_to(&self, slot: &Slot) -> bool {
        let evidence = self.view.state.evidence.get(slot);
        let mut old = evidence
            .map(|it| it.quote.clone())
            .into_iter()
            .chain(self.view.shown(slot));
        let is_yes_or_no = matches!(self.view.value(slot), Some(Value::Boolean(_)));
        !is_yes_or_no && old.any(|old| occurrence(self.text, &old).is_some())
            || self.mentioned().iter().any(|it| it.slot == slot)
            || self.leads_in(slot)
    }

    /// Whether the message may give a value to a private field, even one that does not apply yet.
    pub fn concerns_private_field(&self) -> bool {
        let gives_value = self.is_correction() || self.message.has(Setting | Linking);
        let is_named = |field: &Field| {
            let own = self.words_of(&Slot::single(&field.name));
            // "My number" may be any field's, but "phone number" is the phone's.
            let is_alone =
                |it: Span<'_>| !it.is(Generic) || it.previous().is(Known) || it.start == 0;
            let mut words = self.all().without(Unspecific);
            own.is_spelt_out(self.all())
                || gives_value && words.any(|it| own.owns(it) && is_alone(it))
        };
        let text = Searchable::new(self.text);
        let is_repeated = |item: &Item<'_>| {
            // Short answers, such as "No" and "3", turn up in any sentence.
            let shown = item.value.as_ref().map(|it| self.view.show(item.slot, it));
            let shown = shown.filter(|it| it.len() > 3);
            shown.is_some_and(|shown| text.locate(&shown).is_some())
        };
        let fields = (self.view.fields()).filter(|it| it.sensitivity > Sensitivity::Plain);
        let mut questions = self.view.progress.evaluation.items();
        fields.filter(|it| self.all().may_name(it)).any(is_named)
            || questions.any(|it| it.field.is_private() && is_repeated(it))
    }

    /// "Add another expense" and "remove the stove", if only one group or entry fits.
    pub fn entry_request(&self) -> Option<ChangeTarget> {
        let (all, groups) = (self.all(), self.view.form.groups.iter());
        if !self.message.has(Add | Removing) || all.asks() || all.is_long() {
            return None;
        }
        let mut targets = Vec::new();
        for group in groups.filter(|it| it.repeat.is_some_and(|it| !it.counted)) {
            let label = self.tagged(&group.label);
            let others = all.without(Tags::HARMLESS | Another | Removing);
            let others = Vec::from_iter(others.filter(|it| !label.all().has_word(*it)));
            if others.is_empty() && !all.has(Removing) {
                targets.push(ChangeTarget::AddEntry(group.name.clone()));
            } else if !others.is_empty() && all.has(Removing) {
                let is_named = |at: &usize| {
                    others
                        .iter()
                        .all(|it| self.names_entry(group, *at, "", *it))
                };
                let named = (0..self.view.entry_count(group)).filter(is_named);
                targets.extend(named.map(|at| ChangeTarget::RemoveEntry(group.name.clone(), at)));
            }
        }
        targets.pop().filter(|_| targets.is_empty())
    }
}

/// The first of the questions, if they are all one field's.
fn one_field<'a>(items: &[&'a Item<'a>]) -> Option<&'a Item<'a>> {
    let first = items.first()?;
    let is_same = |it: &&Item<'_>| it.field.name == first.field.name;
    items.iter().all(is_same).then_some(first)
}
