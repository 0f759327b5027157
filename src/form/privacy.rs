//! Which fields are private because they would give a private answer away.

use std::sync::Arc;

use super::{Field, Form, Sensitivity, expression::Expression};

/// What stands in for a private answer.
pub const MASK: &str = "••••";

impl Form {
    /// In constant time.
    pub fn has_private_fields(&self) -> bool {
        self.logic.has_private_fields
    }

    /// This version, with each field at least as private as `newer`'s field of the same name.
    pub fn with_privacy_of(self: &Arc<Self>, newer: &Form) -> Arc<Self> {
        if !self.is_more_open_than(newer) {
            return self.clone();
        }
        let mut forms = self.in_each_language().to_vec();
        forms[0].adopt_privacy(newer);
        Arc::new(Self::join(forms, self.language).in_part_of(self))
    }

    /// A question may quote a private answer in one language only, and is then private in all.
    pub(super) fn share_privacy(forms: &mut [Self]) {
        let [first, others @ ..] = forms else { return };
        let differs = |a: &Self, b: &Self| a.is_more_open_than(b) || b.is_more_open_than(a);
        while others.iter().any(|other| differs(first, other)) {
            for other in others.iter_mut() {
                other.adopt_privacy(first);
                first.adopt_privacy(other);
            }
        }
    }

    fn is_more_open_than(&self, other: &Form) -> bool {
        other.has_private_fields() && self.fields().any(|it| it.stricter_in(other).is_some())
    }

    fn adopt_privacy(&mut self, other: &Form) {
        for field in self.groups.iter_mut().flat_map(|group| &mut group.fields) {
            if let Some(stricter) = field.stricter_in(other) {
                (field.sensitivity, field.presence_is_private) = stricter;
            }
        }
        self.spread_privacy();
    }

    /// Repeats until nothing changes, because a question's text may read any field at all.
    pub(super) fn spread_privacy(&mut self) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for number in 0..self.logic.fields.len() {
                let (sensitivity, presence_is_private) = self.inherited_privacy(number);
                let field = self.field_at_mut(number);
                changed |= sensitivity > field.sensitivity;
                field.sensitivity = field.sensitivity.max(sensitivity);
                field.presence_is_private |= presence_is_private;
            }
        }
        for number in 0..self.groups.len() {
            for index in 0..self.logic.groups[number].notes.len() {
                let group = &self.logic.groups[number];
                let reads = group.conditions().chain(group.notes[index].expressions());
                let private = { reads }.any(|it| self.reads_private(it));
                self.logic.groups[number].notes[index].private = private;
            }
        }
        let has_private_fields = self.fields().any(Field::is_private);
        self.logic.has_private_fields = has_private_fields;
    }

    /// Only a computed result inherits `Regulated`: an answer that merely follows regulated data
    /// is not such data itself.
    fn inherited_privacy(&self, number: usize) -> (Sensitivity, bool) {
        let logic = &self.logic.fields[number];
        let inputs = logic.value.iter().flat_map(|it| self.fields_read_by(it));
        let computed = inputs.map(Field::effective_sensitivity).max();
        let presence_is_private = computed > Some(Sensitivity::Plain)
            || (self.logic.conditions_of(number)).any(|it| self.gives_away(it));
        let mut in_question = logic.in_question();
        let inherited = match presence_is_private || in_question.any(|it| self.gives_away(it)) {
            true => Sensitivity::Private,
            false => Sensitivity::Plain,
        };
        (
            inherited.max(computed.unwrap_or(inherited)),
            presence_is_private,
        )
    }

    /// A channel is told that an ordinary file was attached, so only the file's details are secret.
    fn gives_away(&self, expression: &Expression) -> bool {
        self.fields_read_by(expression).any(|field| {
            field.sensitivity > Sensitivity::Plain
                || field.is_private() && expression.reads_attribute(&["name", "size"])
        })
    }

    /// Whether a doubt about this answer may come from a rule that reads a private one. A computed
    /// field's rules are put to the answers that it comes from, so any of those counts too.
    pub fn doubt_is_private(&self, name: &str) -> bool {
        self.fields().zip(&self.logic.fields).any(|(field, logic)| {
            (field.name == name || logic.value.is_some())
                && logic.rules.iter().any(|it| self.reads_private(&it.check))
        })
    }

    pub(super) fn reads_private(&self, expression: &Expression) -> bool {
        self.fields_read_by(expression).any(Field::is_private)
    }
}

impl Field {
    /// Counts a file as private, whatever the form says of it.
    fn effective_sensitivity(&self) -> Sensitivity {
        match self.is_private() {
            true => self.sensitivity.max(Sensitivity::Private),
            false => Sensitivity::Plain,
        }
    }

    /// The field's `sensitivity` and `presence_is_private`, if the other form raises either.
    fn stricter_in(&self, other: &Form) -> Option<(Sensitivity, bool)> {
        let (_, other) = other.field(&self.name)?;
        let sensitivity = match self.is_private() {
            true => other.sensitivity,
            false => other.effective_sensitivity(),
        };
        let wanted = (
            self.sensitivity.max(sensitivity),
            self.presence_is_private || other.presence_is_private,
        );
        (wanted != (self.sensitivity, self.presence_is_private)).then_some(wanted)
    }
}
