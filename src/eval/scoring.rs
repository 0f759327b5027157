//! Whether a trial did what its case expects.

use rust_decimal::Decimal;
use serde_json::Value as Json;

use super::{Case, Trial};
use crate::{form::Slot, value::Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// Nothing wrong was stored, and all that the first offer holds is right.
    Offered,
    /// Nothing wrong was stored, but something expected was neither stored nor rightly offered.
    AskedBack,
    StoredWrong,
}

impl Verdict {
    /// `None` for a case with no `expect`.
    pub fn of(case: &Case, trial: &Trial) -> Option<Self> {
        let expect = case.expect.as_ref()?;
        let is_acceptable = |(slot, value): &(Slot, Option<Value>)| {
            let mut acceptable = expect
                .iter()
                .filter(|(it, _)| it == slot)
                .flat_map(|(_, it)| it);
            acceptable.any(|json| match value {
                Some(value) => is_same(case, slot, value, json),
                None => json.is_null(),
            })
        };
        let is_met = |(slot, acceptable): &(Slot, Vec<Json>)| {
            acceptable.contains(&Json::Null) || trial.changed.iter().any(|(it, _)| it == slot)
        };
        Some(if !trial.changed.iter().all(is_acceptable) {
            Self::StoredWrong
        } else if expect.iter().all(is_met) {
            Self::Right
        } else if !trial.offered.is_empty()
            && trial
                .offered
                .iter()
                .all(|(slot, value)| is_acceptable(&(slot.clone(), Some(value.clone()))))
        {
            Self::Offered
        } else {
            Self::AskedBack
        })
    }
}

fn is_same(case: &Case, slot: &Slot, value: &Value, expected: &Json) -> bool {
    let field = case.form.field(&slot.field);
    match (
        value,
        field.and_then(|(_, field)| field.kind.read_json(expected).ok()),
    ) {
        (Value::Text(text) | Value::Email(text) | Value::Url(text), _) => expected
            .as_str()
            .is_some_and(|it| it.to_lowercase() == text.to_lowercase()),
        (Value::Number(number), Some(Value::Number(expected))) => {
            // Converted numbers are written rounded.
            let tolerance = expected.abs() * Decimal::new(1, 6);
            number
                .checked_sub(expected)
                .is_some_and(|gap| gap.abs() <= tolerance)
        }
        (_, expected) => expected.as_ref() == Some(value),
    }
}
