//! What has been given so far. The serde shapes are a storage format.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::limits;
use crate::value::Value;

/// Where one answer goes: `start_date`, or `contacts[0].contact_name` in a repeating group.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Slot {
    pub field: String,
    /// The repeating group's name, and the entry's index from 0.
    pub entry: Option<(String, usize)>,
}

#[derive(Debug, thiserror::Error)]
#[error("a field is addressed as `name` or `group[0].name`")]
pub struct SlotError;

impl Slot {
    pub fn single(field: &str) -> Self {
        Self {
            field: field.to_owned(),
            entry: None,
        }
    }

    /// 0 outside a repeating group.
    pub(super) fn entry_index(&self) -> usize {
        self.entry.as_ref().map_or(0, |(_, index)| *index)
    }

    /// Where this slot is once an entry of `group` has been removed; `None` if it went with it.
    pub fn after_removing(mut self, group: &str, removed: usize) -> Option<Self> {
        match &mut self.entry {
            Some((name, index)) if name == group && *index == removed => return None,
            Some((name, index)) if name == group && *index > removed => *index -= 1,
            _ => {}
        }
        Some(self)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.entry {
            Some((group, index)) => write!(f, "{group}[{index}].{}", self.field),
            None => f.write_str(&self.field),
        }
    }
}

impl FromStr for Slot {
    type Err = SlotError;

    fn from_str(address: &str) -> Result<Self, SlotError> {
        let Some((group, rest)) = address.split_once('[') else {
            return Ok(Self::single(address));
        };
        let (index, field) = rest.split_once("].").ok_or(SlotError)?;
        Ok(Self {
            field: field.to_owned(),
            entry: Some((group.to_owned(), index.parse().map_err(|_| SlotError)?)),
        })
    }
}

impl From<Slot> for String {
    fn from(slot: Slot) -> Self {
        slot.to_string()
    }
}

impl TryFrom<String> for Slot {
    type Error = SlotError;

    fn try_from(address: String) -> Result<Self, SlotError> {
        address.parse()
    }
}

/// Includes answers that a `when` now hides; [`super::Evaluation`] leaves those out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    pub values: BTreeMap<Slot, Value>,
    pub skipped: BTreeSet<Slot>,
    pub entries: BTreeMap<String, Entries>,
}

impl Answers {
    pub fn set(&mut self, slot: &Slot, value: &Value) {
        self.skipped.remove(slot);
        self.values.insert(slot.clone(), value.clone());
    }

    pub fn skip(&mut self, slot: &Slot) {
        self.values.remove(slot);
        self.skipped.insert(slot.clone());
    }

    pub(super) fn entries_of(&self, group: &str) -> Entries {
        self.entries.get(group).copied().unwrap_or_default()
    }
}

/// A repeating group has `count` entries, or its `min` if that is more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entries {
    pub count: usize,
    /// The person said No to "Add another?".
    pub closed: bool,
}

/// One flat object in the order given, with each repeating group as a list of objects.
pub fn answers_json(answers: &[(Slot, Value)]) -> serde_json::Value {
    let mut object = json!({});
    for (slot, value) in answers {
        let holder = match &slot.entry {
            None => Some(&mut object),
            Some((group, index)) => entry_at(&mut object[group], *index),
        };
        if let Some(holder) = holder.filter(|it| it.is_object()) {
            holder[&slot.field] = value.to_json();
        }
    }
    object
}

/// Earlier entries that hold no answer stay as empty objects, so that indices match slots.
fn entry_at(list: &mut serde_json::Value, index: usize) -> Option<&mut serde_json::Value> {
    if list.is_null() {
        *list = json!([]);
    }
    let list = list.as_array_mut()?;
    if (list.len()..limits::ENTRIES).contains(&index) {
        list.resize(index + 1, json!({}));
    }
    list.get_mut(index)
}
