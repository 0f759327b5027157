//! The names that an expression may use, from where it stands in the form.

use super::ExpressionError;
use crate::form::{
    Form,
    expression::{Input, Patterns},
    mistake::{Diagnostics, Location, nearest, quoted},
};

pub(in crate::form) struct Scope<'a> {
    pub form: &'a Form,
    /// The group whose field the expression is on.
    pub group: Option<usize>,
    pub patterns: &'a Patterns,
    pub location: Location,
    pub diagnostics: &'a Diagnostics,
}

impl Scope<'_> {
    pub(in crate::form::expression) fn report(&self, error: ExpressionError) {
        if !self.diagnostics.is_full() {
            let location = self.diagnostics.narrow(self.location, &error.word);
            self.diagnostics.error(location, error.message);
        }
    }

    /// A group comes back with no columns. A refusal is a message for the author.
    pub(super) fn resolve(&self, name: &str) -> Result<Input, String> {
        let logic = &self.form.logic;
        if let Some(&number) = logic.field_numbers.get(name) {
            let group = self.form.group_of(number);
            if group.repeat.is_some() && self.group != Some(logic.fields[number].group) {
                let list = &group.name;
                return Err(format!(
                    "`{name}` repeats; write {list}[0].{name} for one entry's, or \
                     {list} | map(attribute=\"{name}\") for all"
                ));
            }
            return Ok(Input::Field(number));
        }
        let repeats = |group: usize| self.form.groups[group].repeat.is_some();
        match (name, logic.list_numbers.get(name), Vec::new()) {
            (_, Some(&index), columns) => Ok(Input::Group { index, columns }),
            ("requester", ..) => Err("name a column of the directory, as in requester.team".into()),
            ("today", ..) => Ok(Input::Today),
            ("loop.index", ..) if self.group.is_some_and(repeats) => Ok(Input::EntryNumber),
            ("loop.index", ..) => Err("`loop.index` works only inside a repeating group".into()),
            _ => Err(self.unknown(name)),
        }
    }

    /// Whether no field or list has the name.
    pub(super) fn is_free(&self, name: &str) -> bool {
        self.form.field(name).is_none() && self.form.repeating_group(name).is_none()
    }

    /// The number of the group's field with this name.
    pub(super) fn column(&self, group: usize, name: &str) -> Option<usize> {
        let number = *self.form.logic.field_numbers.get(name)?;
        (self.form.logic.fields[number].group == group).then_some(number)
    }

    fn unknown(&self, name: &str) -> String {
        let mut notes = self.form.logic.groups.iter().flat_map(|it| &it.notes);
        if notes.any(|note| note.name == name) {
            return format!("`{name}` is a note, so it has no answer to read");
        }
        let lists = self.form.groups.iter().filter(|it| it.repeat.is_some());
        let fields = self.form.fields().map(|field| field.name.as_str());
        let known = fields.chain(lists.map(|it| &*it.name)).chain(["today"]);
        let hint = match nearest(name, known) {
            Some(near) => format!("; did you mean `{near}`?"),
            None => format!("; if it is text or an option, write it in quotes: \"{name}\""),
        };
        format!("unknown variable {}{hint}", quoted(name))
    }
}
