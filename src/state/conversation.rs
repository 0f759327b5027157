//! Where the conversation stands.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Doubt, HeldMessage, Offer, Previous, Question};
use crate::{
    chat::MessageId,
    form::{Answers, Slot},
};

/// Bounded in size however long the conversation runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conversation {
    pub(super) serial: u32,
    /// What the open question's buttons stood for has changed since it was asked.
    pub(super) outdated: bool,
    pub question: Option<Question>,
    /// The open question in words that a model may read.
    pub masked_question: String,
    pub page: u16,
    /// Options picked so far, where they fill more than one menu.
    pub picks: BTreeSet<u16>,
    /// The options of a ranking that are placed so far.
    #[serde(default)]
    pub ranked: Vec<u16>,
    #[serde(default)]
    pub notes_shown: BTreeSet<Slot>,
    /// Set until the person has taken it.
    #[serde(default)]
    pub previous: Option<Previous>,
    /// Refused answers in a row to the open question.
    pub misses: u32,
    /// The last few messages that a model may read and quote, oldest first.
    pub recent: VecDeque<(MessageId, String)>,
    pub last_message: Option<MessageId>,
    pub last_answered: Option<Slot>,
    pub last_turn_at: Option<Timestamp>,
    pub held: VecDeque<HeldMessage>,
    pub offers: BTreeMap<Slot, Offer>,
    /// A model's doubts that are still to be put. Code's own are worked out from the answers.
    pub doubts: BTreeMap<Slot, Doubt>,
    pub kept: BTreeMap<Slot, Vec<Doubt>>,
    /// To be asked after everything else, in this order.
    pub postponed: Vec<Slot>,
    /// Sent back by a reviewer, and not yet changed or confirmed.
    pub to_revisit: BTreeSet<Slot>,
    /// The answers as they were last submitted.
    pub submitted: Option<Arc<Answers>>,
    #[serde(rename = "looked_over")]
    pub contradictions_checked: bool,
}

impl Conversation {
    /// This turn's message and the three before it.
    pub(super) const RECENT: usize = 4;
    pub const MAX_HELD: usize = 20;

    /// Numbers the question now open. It stays the same while that same question is repeated.
    pub fn serial(&self) -> u32 {
        self.serial
    }

    /// The name of the field that the open question is about, if it is about one.
    pub fn asking(&self) -> Option<&str> {
        self.slot().map(|slot| slot.field.as_str())
    }

    /// Whether asking this would only repeat the open question, so that its buttons stay good.
    pub fn is_asking(&self, question: &Question) -> bool {
        !self.outdated && self.question.as_ref() == Some(question)
    }

    /// Enough answers in a row have been refused for a way out to be offered.
    pub fn is_stuck(&self) -> bool {
        self.misses >= 3
    }

    pub fn has_kept(&self, slot: &Slot, doubt: &Doubt) -> bool {
        let mut kept = self.kept.get(slot).into_iter().flatten();
        kept.any(|kept| kept.repeats(doubt))
    }

    pub(super) fn slot(&self) -> Option<&Slot> {
        self.question.as_ref()?.slot()
    }
}
