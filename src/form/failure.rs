//! What a form's expressions could not work out.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Answers, Entries, Form, Slot};
use crate::value::Value;

/// An expression that could not be worked out. It holds no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The name of the field or the group that the expression belongs to.
    pub owner: String,
    pub label: String,
    /// Absent for a group's `when`.
    pub slot: Option<Slot>,
    pub part: Part,
    pub reason: Reason,
    /// The failure says something about a private answer, so it is kept from channels.
    pub private: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The field or the group applies anyway.
    When,
    /// The computed field has no result.
    Value,
    /// The rule was not checked.
    Rule,
}

/// Displays for the operator's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("a value of the wrong type")]
    WrongType,
    #[error("different currencies")]
    Currencies,
    #[error("division by zero or a result out of range")]
    OutOfRange,
    #[error("too many steps or too long a result")]
    TooMuch,
}

impl Form {
    /// What could not be worked out for a submission's answers, on the day that it was submitted.
    pub fn failures_in<'a>(
        &self,
        submitted: impl IntoIterator<Item = (&'a Slot, &'a Value)>,
        today: Date,
    ) -> Vec<Failure> {
        let values = submitted.into_iter();
        let values = values.map(|(slot, value)| (slot.clone(), value.clone()));
        self.evaluate(&self.finished(values.collect()), today)
            .failures
    }

    /// A submission keeps only values, so every list is closed and all else counts as skipped.
    fn finished(&self, values: BTreeMap<Slot, Value>) -> Answers {
        let mut answers = Answers::default();
        for (group, index) in values.keys().filter_map(|slot| slot.entry.as_ref()) {
            let entries = answers.entries.entry(group.clone()).or_default();
            entries.count = entries.count.max(index.saturating_add(1));
        }
        for group in &self.groups {
            let mut count = 1;
            if let Some(repeat) = group.repeat {
                let entries = answers.entries.entry(group.name.clone()).or_default();
                count = entries.count.max(repeat.min).min(repeat.max);
                *entries = Entries {
                    count,
                    closed: true,
                };
            }
            for index in 0..count {
                let slots = group.fields.iter().map(|field| Slot {
                    field: field.name.clone(),
                    entry: group.repeat.map(|_| (group.name.clone(), index)),
                });
                let unanswered = slots.filter(|slot| !values.contains_key(slot));
                answers.skipped.extend(unanswered);
            }
        }
        Answers { values, ..answers }
    }
}
