//! Which fields are private because they would give a private answer away.

use std::sync::Arc;

use super::{Field, Form, Sensitivity, expression::Expression, logic::FieldLogic};

impl Form {
    /// This version, with each field at least as private as `newer`'s field of the same name.
    pub fn with_privacy_of(self: &Arc<Self>, newer: &Form) -> Arc<Self> {
        let stricter = |field: &Field| {
            let (_, other) = newer.field(&field.name)?;
            let sensitivity = match field.is_private() {
                true => other.sensitivity,
                false => other.effective_sensitivity(),
            };
            let wanted = (
                field.sensitivity.max(sensitivity),
                field.presence_is_private || other.presence_is_private,
            );
            (wanted != (field.sensitivity, field.presence_is_private)).then_some(wanted)
        };
        if self.fields().all(|field| stricter(field).is_none()) {
            return self.clone();
        }
        let mut form = Form::clone(self);
        for field in form.groups.iter_mut().flat_map(|group| &mut group.fields) {
            if let Some(wanted) = stricter(field) {
                (field.sensitivity, field.presence_is_private) = wanted;
            }
        }
        form.spread_privacy();
        Arc::new(form)
    }

    /// Repeats until nothing changes, because a question's text may read any field at all.
    pub(super) fn spread_privacy(&mut self) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for logic in &self.logic.fields {
                let (sensitivity, presence_is_private) = self.inherited_privacy(logic);
                let field = &mut self.groups[logic.group].fields[logic.index];
                changed |= sensitivity > field.sensitivity;
                field.sensitivity = field.sensitivity.max(sensitivity);
                field.presence_is_private |= presence_is_private;
            }
        }
    }

    /// Only a computed result inherits `Regulated`: an answer that merely follows regulated data
    /// is not such data itself.
    fn inherited_privacy(&self, logic: &FieldLogic) -> (Sensitivity, bool) {
        let inputs = logic.value.iter().flat_map(Expression::fields);
        let inputs = inputs.map(|number| self.numbered(number).1.effective_sensitivity());
        let computed = inputs.max().unwrap_or(Sensitivity::Plain);
        let mut conditions = logic.when.iter().chain(&self.logic.groups[logic.group]);
        let presence_is_private =
            computed > Sensitivity::Plain || conditions.any(|when| self.gives_away(when));
        let mut in_question = logic.ask.iter().flat_map(|ask| ask.expressions());
        match presence_is_private || in_question.any(|part| self.gives_away(part)) {
            true => (computed.max(Sensitivity::Private), presence_is_private),
            false => (Sensitivity::Plain, false),
        }
    }

    /// A channel is told that an ordinary file was attached, so only the file's details are secret.
    fn gives_away(&self, expression: &Expression) -> bool {
        let mut fields = expression.fields().map(|number| self.numbered(number).1);
        fields.any(|field| {
            field.sensitivity > Sensitivity::Plain
                || field.is_private() && expression.reads_attribute(&["name", "size"])
        })
    }

    /// Whether a doubt about this answer may come from a rule that reads a private one. A computed
    /// field's rules are put to the answers that it comes from, so any of those counts too.
    pub fn doubt_is_private(&self, name: &str) -> bool {
        let mut fields = self.fields().zip(&self.logic.fields);
        fields.any(|(field, logic)| {
            let mut rules = logic.rules.iter();
            (field.name == name || logic.value.is_some())
                && rules.any(|it| self.reads_private(&it.check))
        })
    }

    pub(super) fn reads_private(&self, expression: &Expression) -> bool {
        let mut fields = expression.fields();
        fields.any(|number| self.numbered(number).1.is_private())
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
}
