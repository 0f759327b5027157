//! Where the conversation stands.

use serde::{Deserialize, Serialize};

use super::Recorded;

/// Bounded in size however long the conversation runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conversation {
    serial: u32,
}

impl Conversation {
    /// Numbers the question now open. It stays the same while that same question is repeated.
    pub fn serial(&self) -> u32 {
        self.serial
    }

    /// The name of the field that the open question is about, if it is about one.
    pub fn asking(&self) -> Option<&str> {
        None
    }

    pub(super) fn apply(&mut self, _recorded: &Recorded) {}
}
