//! Where the conversation stands.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    mem::take,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Doubt, Event, HeldMessage, Offer, Question, Recorded};
use crate::{
    chat::MessageId,
    form::{Answers, Slot},
};

/// Bounded in size however long the conversation runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conversation {
    serial: u32,
    /// What the open question's buttons stood for has changed since it was asked.
    outdated: bool,
    pub question: Option<Question>,
    /// The open question in words that a model may read.
    pub masked_question: String,
    pub page: u16,
    /// Options picked so far, where they fill more than one menu.
    pub picks: BTreeSet<u16>,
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
    pub submitted: Option<Answers>,
    pub looked_over: bool,
}

impl Conversation {
    /// This turn's message and the three before it.
    const RECENT: usize = 4;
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

    pub fn has_kept(&self, slot: &Slot, doubt: &Doubt) -> bool {
        let mut kept = self.kept.get(slot).into_iter().flatten();
        kept.any(|kept| kept.repeats(doubt))
    }

    fn slot(&self) -> Option<&Slot> {
        self.question.as_ref()?.slot()
    }

    pub(super) fn apply(&mut self, Recorded { at, event }: &Recorded) {
        if matches!(
            event,
            Event::Heard { .. } | Event::Pressed { .. } | Event::Asked { .. }
        ) {
            self.last_turn_at = Some(*at);
        }
        self.follow_questions(event);
        self.follow_messages(event);
        self.follow_answers(event);
    }

    fn follow_questions(&mut self, event: &Event) {
        match event {
            Event::Asked {
                question,
                masked,
                page,
            } => {
                if self.slot() != question.slot() {
                    self.misses = 0;
                }
                if !self.is_asking(question) {
                    self.serial = self.serial.wrapping_add(1);
                    self.picks.clear();
                }
                self.outdated = false;
                self.question = Some(question.clone());
                self.masked_question.clone_from(masked);
                self.page = *page;
            }
            Event::Missed { .. } => self.misses = self.misses.saturating_add(1),
            Event::Picked { options } => self.picks = options.iter().copied().collect(),
            Event::Postponed { slot } => {
                self.postponed.retain(|other| other != slot);
                self.postponed.push(slot.clone());
            }
            Event::Offered { slot, offer } => {
                self.outdate(slot);
                self.offers.insert(slot.clone(), offer.clone());
            }
            Event::Declined { slot } => {
                self.outdate(slot);
                self.offers.remove(slot);
            }
            Event::Restored { last_serial } => {
                self.serial = self.serial.max(*last_serial);
                self.outdated = true;
            }
            Event::LookedOver => self.looked_over = true,
            Event::Submitted(_) | Event::Withdrawn | Event::Cancelled { .. } => {
                self.question = None;
                self.offers.clear();
                self.held.clear();
            }
            Event::Returned { slots, .. } => {
                self.to_revisit = slots.iter().cloned().collect();
                self.recent.clear();
                self.last_answered = None;
                self.last_turn_at = None;
            }
            _ => {}
        }
    }

    fn follow_messages(&mut self, event: &Event) {
        match event {
            Event::Heard {
                message,
                text,
                private,
            } => {
                self.last_message = Some(message.clone());
                if !private {
                    self.recent.push_back((message.clone(), text.clone()));
                }
                if self.recent.len() > Self::RECENT {
                    self.recent.pop_front();
                }
            }
            Event::Edited {
                message,
                text,
                private,
            } => {
                // Neither wording is quoted again: one is withdrawn, and no model has read the other.
                self.recent.retain(|(id, _)| id != message);
                if let Some(held) = self.held.iter_mut().find(|it| it.message == *message) {
                    held.text.clone_from(text);
                    held.private |= private;
                }
            }
            Event::Withheld { message } => self.recent.retain(|(id, _)| id != message),
            Event::Held(held) => {
                self.recent.retain(|(id, _)| *id != held.message);
                self.held.push_back(held.clone());
            }
            Event::Released { message } => {
                self.held.retain(|held| held.message != *message);
                self.outdated = true;
            }
            _ => {}
        }
    }

    fn follow_answers(&mut self, event: &Event) {
        match event {
            Event::Answered { slot, evidence, .. } => {
                self.settle(slot);
                self.kept.remove(slot);
                self.last_answered = Some(slot.clone());
                let oldest_held = self.held.front().map(|held| &held.message);
                if oldest_held == evidence.message.as_ref() {
                    for held in &mut self.held {
                        held.follows = Some(slot.clone());
                    }
                }
            }
            Event::Skipped { slot } => {
                self.settle(slot);
                self.kept.remove(slot);
                self.last_answered = None;
            }
            Event::Confirmed { slot } => {
                self.outdate(slot);
                self.offers.remove(slot);
                self.to_revisit.remove(slot);
            }
            Event::Doubted { slot, doubt } => {
                self.doubts.insert(slot.clone(), doubt.clone());
            }
            Event::Kept { slot, doubt } => {
                if self.doubts.get(slot) == Some(doubt) {
                    self.doubts.remove(slot);
                }
                let kept = self.kept.entry(slot.clone()).or_default();
                kept.retain(|other| !other.repeats(doubt));
                kept.push(doubt.clone());
            }
            Event::EntryAdded { .. } | Event::EntriesClosed { .. } => self.outdated = true,
            Event::EntryRemoved { group, index, .. } => self.renumber(group, *index),
            _ => {}
        }
    }

    fn settle(&mut self, slot: &Slot) {
        self.outdate(slot);
        self.offers.remove(slot);
        self.doubts.remove(slot);
        self.to_revisit.remove(slot);
        self.postponed.retain(|other| other != slot);
    }

    /// A question about no one field, such as the summary, is about them all.
    fn outdate(&mut self, changed: &Slot) {
        self.outdated |= self.slot().is_none_or(|slot| slot == changed);
    }

    fn renumber(&mut self, group: &str, removed: usize) {
        let moved = |slot: Slot| slot.after_removing(group, removed);
        self.outdated = true;
        renumber_keys(&mut self.offers, group, removed);
        renumber_keys(&mut self.doubts, group, removed);
        renumber_keys(&mut self.kept, group, removed);
        self.postponed = take(&mut self.postponed)
            .into_iter()
            .filter_map(moved)
            .collect();
        self.to_revisit = take(&mut self.to_revisit)
            .into_iter()
            .filter_map(moved)
            .collect();
        self.last_answered = self.last_answered.take().and_then(moved);
        for held in &mut self.held {
            held.follows = held.follows.take().and_then(moved);
        }
    }
}

pub(super) fn renumber_keys<T>(map: &mut BTreeMap<Slot, T>, group: &str, removed: usize) {
    *map = take(map)
        .into_iter()
        .filter_map(|(slot, it)| Some((slot.after_removing(group, removed)?, it)))
        .collect();
}
