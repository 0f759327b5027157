//! Events that move the conversation and leave the record alone, and what the person can be asked.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::Evidence;
use crate::{chat::MessageId, form::Slot, value::Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum DialogueEvent {
    Asked {
        question: Question,
        /// In words that a model may read.
        masked: String,
        /// Of a long list of options, from 0.
        page: u16,
    },
    /// An answer to the open question was refused.
    Missed {
        slot: Slot,
    },
    Postponed {
        slot: Slot,
    },
    Offered {
        slot: Slot,
        offer: Offer,
    },
    Declined {
        slot: Slot,
    },
    /// By a model. Code's own doubts follow from the answers, and show in `Asked`.
    Doubted {
        slot: Slot,
        doubt: Doubt,
    },
    /// All that is picked so far, by index, where the options fill more than one menu.
    Picked {
        options: Vec<u16>,
    },
    /// The options of a ranking that are placed so far, by index, the best first.
    Ranked {
        options: Vec<u16>,
    },
    PreviousOffered(Previous),
    PreviousTaken,
    NoteShown {
        slot: Slot,
    },
    Held(HeldMessage),
    /// A held message has been placed or discarded.
    Released {
        message: MessageId,
    },
    /// The message turned out to hold a private value, so no model is shown it again.
    Withheld {
        message: MessageId,
    },
    /// The model has had its one look for answers that contradict each other.
    #[serde(rename = "looked_over")]
    #[strum(serialize = "looked_over")]
    ContradictionsChecked,
    Reminded,
    RemindersStopped,
    /// The person's manager was told that they are overdue.
    ManagerTold,
    /// The database was put back to a backup. Buttons sent after it have serials up to this one.
    Restored {
        last_serial: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "about", rename_all = "snake_case")]
pub enum Question {
    /// The field's own question or, while it has an [`Offer`], the one about that.
    Field {
        slot: Slot,
    },
    Doubt {
        slot: Slot,
        doubt: Doubt,
    },
    AddAnother {
        group: String,
    },
    /// Where the oldest [`HeldMessage`] belongs.
    #[serde(rename = "place")]
    AssignEarlyMessage {
        interrupted: Option<Slot>,
    },
    Cancel {
        interrupted: Option<Slot>,
    },
    Language {
        interrupted: Option<Slot>,
    },
    /// Whether the last submission still holds.
    Previous,
    WhatToChange,
    Summary,
}

impl Question {
    /// The field that a typed answer would be for.
    pub fn slot(&self) -> Option<&Slot> {
        match self {
            Self::Field { slot } | Self::Doubt { slot, .. } => Some(slot),
            Self::AssignEarlyMessage { interrupted }
            | Self::Cancel { interrupted }
            | Self::Language { interrupted } => interrupted.as_ref(),
            Self::AddAnother { .. } | Self::Previous | Self::WhatToChange | Self::Summary => None,
        }
    }
}

/// What can be carried over from the person's last submission of the same form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Previous {
    /// In form order.
    pub answers: Vec<(Slot, Value)>,
    pub skipped: Vec<Slot>,
    /// The repeating groups that had no more entries.
    pub closed: Vec<String>,
}

/// Values that are stored only if the person picks one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub reason: OfferReason,
    pub candidates: Vec<Value>,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferReason {
    Unsure,
    /// The first candidate is the date as typed.
    WrongWeekday,
    Replacement,
    /// Made of words that were written before the field was asked.
    Suggestion,
    /// A message that may not have been meant as the answer.
    AsTyped,
    /// The best reading of a message that was not fully understood. Those of one message are put
    /// to the person together.
    Reading,
    /// The value leaves out something that was typed.
    Partial,
    /// The field's `default`.
    Default,
}

impl OfferReason {
    /// Whether it is asked about at once, in place of waiting beside the field's own question.
    pub fn interrupts(self) -> bool {
        !matches!(self, Self::Suggestion | Self::AsTyped | Self::Default)
    }
}

/// Why a valid answer may still be a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Doubt {
    /// `message` is in the form's first language, and so names the rule in any.
    Warning {
        message: String,
    },
    /// `typed`, in an email address, nearly matches `name`.
    NameInAddress {
        name: String,
        typed: String,
        fixed: String,
    },
    MailDomain {
        fixed: String,
    },
    Weekday,
    Model {
        remark: String,
        fix: Option<Value>,
    },
}

impl Doubt {
    pub fn fix(&self) -> Option<Value> {
        match self {
            Self::NameInAddress { fixed, .. } | Self::MailDomain { fixed } => {
                Some(Value::Email(fixed.clone()))
            }
            Self::Model { fix, .. } => fix.clone(),
            Self::Warning { .. } | Self::Weekday => None,
        }
    }

    /// Whether asking about both would be asking twice.
    pub fn repeats(&self, other: &Self) -> bool {
        match self {
            Self::Warning { .. } => self == other,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

/// Sent before the open question was shown, and waiting for the person to say where it belongs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldMessage {
    pub message: MessageId,
    pub text: String,
    pub private: bool,
    /// The answer that came just before it.
    pub follows: Option<Slot>,
    /// It came in time, but as a reply to an earlier message.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_reply: bool,
}
