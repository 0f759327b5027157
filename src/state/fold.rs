//! How each event changes the state. Every match is exhaustive, so a new event must say.

use std::{collections::BTreeMap, mem::take, sync::Arc};

use jiff::Timestamp;

use super::{
    Conversation, Decision, DialogueEvent, Event, QualificationState, RecordEvent, Recorded,
    Returned, Status, TranscriptEvent,
};
use crate::{
    chat::Person,
    form::{Entries, Slot},
};

impl QualificationState {
    pub fn apply(&mut self, Recorded { at, event }: &Recorded) {
        match event {
            Event::Record(event) => self.apply_record(event, *at),
            Event::Dialogue(event) => self.apply_dialogue(event, *at),
            Event::Transcript(event) => self.conversation.apply_transcript(event, *at),
        }
        let is_passive = matches!(
            event,
            Event::Dialogue(
                DialogueEvent::Reminded
                    | DialogueEvent::ManagerTold
                    | DialogueEvent::Restored { .. }
            ) | Event::Transcript(TranscriptEvent::Revealed { .. } | TranscriptEvent::Said { .. })
        );
        let is_passive =
            is_passive || matches!(event, Event::Record(RecordEvent::Step(it)) if it.is_passive());
        if !is_passive {
            self.active_at = *at;
        }
    }

    fn apply_record(&mut self, event: &RecordEvent, at: Timestamp) {
        let decision = |by: &Person, reason: Option<&String>, grants: &[_]| Decision {
            by: by.clone(),
            at,
            reason: reason.cloned(),
            grants: grants.to_vec(),
        };
        let conversation = &mut self.conversation;
        match event {
            RecordEvent::Opened(_) | RecordEvent::Consented { .. } => {}
            RecordEvent::Named { name } => self.opening.person.name.clone_from(name),
            RecordEvent::LanguageSet { language } => {
                self.language = Some(*language);
                // A consent is logged in the new language, so a button beside the old words must not give it.
                conversation.outdated = true;
            }
            RecordEvent::Rescheduled { due } => self.opening.due = Some(*due),
            RecordEvent::Started => {
                self.status = Status::Draft;
                self.started_at = Some(at);
            }
            RecordEvent::Submitted(submission) => {
                self.status = Status::Submitted;
                self.submission = Some(submission.clone());
                self.submitted_at = Some(at);
                self.returned = None;
                self.decision = None;
                conversation.submitted = Some(self.answers.clone());
                conversation.close();
            }
            RecordEvent::Moved { version } => self.opening.version = *version,
            RecordEvent::PointedToButton => self.duty.by_button = true,
            RecordEvent::Excused { reason, .. } => {
                self.status = Status::Cancelled;
                self.duty.excused = Some(reason.clone());
                conversation.close();
            }
            RecordEvent::Withdrawn | RecordEvent::Cancelled { .. } => {
                self.duty.called_off = matches!(event, RecordEvent::Cancelled { by: Some(_) });
                self.status = Status::Cancelled;
                conversation.close();
            }
            RecordEvent::Approved { by, grants } => {
                self.status = Status::Approved;
                self.decision = Some(decision(by, None, grants));
            }
            RecordEvent::Rejected { by, reason } => {
                self.status = Status::Rejected;
                self.rejected_at = Some(at);
                self.decision = Some(decision(by, Some(reason), &[]));
            }
            RecordEvent::Returned { by, slots, note } => {
                self.status = Status::Returned;
                self.decision = Some(decision(by, Some(note), &[]));
                self.returned = Some(Returned {
                    slots: slots.clone(),
                    note: note.clone(),
                });
                self.reminders_sent = 0;
                conversation.to_revisit = slots.iter().cloned().collect();
                conversation.recent.clear();
                conversation.last_answered = None;
                conversation.last_turn_at = None;
            }
            RecordEvent::Reopened { .. } => {
                self.status = Status::Submitted;
                self.rejected_at = None;
                self.decision = None;
            }
            RecordEvent::Step(event) => self.process.apply(event, at),
            RecordEvent::Erased {
                status,
                rejected_at,
                ..
            } => {
                self.erased = true;
                self.status = *status;
                self.rejected_at = *rejected_at;
            }
            RecordEvent::Answered {
                slot,
                value,
                evidence,
            } => {
                Arc::make_mut(&mut self.answers).set(slot, value);
                self.given.remove(slot);
                Arc::make_mut(&mut self.evidence).insert(slot.clone(), evidence.clone().into());
                conversation.settle(slot);
                conversation.last_answered = Some(slot.clone());
                let oldest_held = conversation.held.front().map(|held| &held.message);
                if oldest_held == evidence.message.as_ref() {
                    for held in &mut conversation.held {
                        held.follows = Some(slot.clone());
                    }
                }
            }
            RecordEvent::Given { slot, value, by } => {
                Arc::make_mut(&mut self.answers).set(slot, value);
                Arc::make_mut(&mut self.evidence).remove(slot);
                self.given.insert(slot.clone(), by.clone());
                conversation.settle(slot);
            }
            RecordEvent::Skipped { slot } => {
                self.given.remove(slot);
                Arc::make_mut(&mut self.answers).skip(slot);
                Arc::make_mut(&mut self.evidence).remove(slot);
                conversation.settle(slot);
                conversation.last_answered = None;
            }
            RecordEvent::Confirmed { slot } => {
                conversation.withdraw_offer(slot);
                conversation.to_revisit.remove(slot);
            }
            RecordEvent::Kept { slot, doubt } => {
                if conversation.doubts.get(slot) == Some(doubt) {
                    conversation.doubts.remove(slot);
                }
                let kept = conversation.kept.entry(slot.clone()).or_default();
                kept.retain(|other| !other.repeats(doubt));
                kept.push(doubt.clone());
            }
            RecordEvent::EntryAdded { group, count } => self.change_entries(group).count = *count,
            RecordEvent::EntriesClosed { group } => self.change_entries(group).closed = true,
            RecordEvent::EntryRemoved {
                group,
                index,
                count,
            } => {
                self.change_entries(group).count = *count;
                self.renumber(|slot| slot.after_removing(group, *index));
            }
        }
    }

    fn apply_dialogue(&mut self, event: &DialogueEvent, at: Timestamp) {
        let conversation = &mut self.conversation;
        match event {
            DialogueEvent::Asked {
                question,
                masked,
                page,
            } => {
                if conversation.slot() != question.slot() {
                    conversation.misses = 0;
                }
                if !conversation.is_asking(question) {
                    conversation.serial = conversation.serial.wrapping_add(1);
                    conversation.picks.clear();
                    conversation.ranked.clear();
                }
                conversation.outdated = false;
                conversation.question = Some(question.clone());
                conversation.masked_question.clone_from(masked);
                conversation.page = *page;
                conversation.last_turn_at = Some(at);
            }
            DialogueEvent::Missed { .. } => {
                conversation.misses = conversation.misses.saturating_add(1)
            }
            DialogueEvent::Postponed { slot } => {
                conversation.postponed.retain(|other| other != slot);
                conversation.postponed.push(slot.clone());
            }
            DialogueEvent::Offered { slot, offer } => {
                conversation.withdraw_offer(slot);
                conversation.offers.insert(slot.clone(), offer.clone());
            }
            DialogueEvent::Declined { slot } => conversation.withdraw_offer(slot),
            DialogueEvent::Doubted { slot, doubt } => {
                conversation.doubts.insert(slot.clone(), doubt.clone());
            }
            DialogueEvent::Picked { options } => {
                conversation.picks = options.iter().copied().collect()
            }
            DialogueEvent::Ranked { options } => conversation.ranked.clone_from(options),
            DialogueEvent::NoteShown { slot } => _ = conversation.notes_shown.insert(slot.clone()),
            DialogueEvent::PreviousOffered(previous) => {
                conversation.previous = Some(previous.clone())
            }
            DialogueEvent::PreviousTaken => conversation.previous = None,
            DialogueEvent::Held(held) => {
                conversation.recent.retain(|(id, _)| *id != held.message);
                conversation.held.push_back(held.clone());
            }
            DialogueEvent::Released { message } => {
                conversation.held.retain(|held| held.message != *message);
                conversation.outdated = true;
            }
            DialogueEvent::Withheld { message } => {
                conversation.recent.retain(|(id, _)| id != message)
            }
            DialogueEvent::ContradictionsChecked => conversation.contradictions_checked = true,
            DialogueEvent::Reminded => {
                self.reminders_sent += 1;
                self.reminded_at = Some(at);
            }
            DialogueEvent::ManagerTold => self.duty.manager_told_at = Some(at),
            DialogueEvent::RemindersStopped => self.reminders_stopped = true,
            DialogueEvent::Restored { last_serial } => {
                conversation.serial = conversation.serial.max(*last_serial);
                conversation.outdated = true;
            }
        }
    }

    fn change_entries(&mut self, group: &str) -> &mut Entries {
        self.conversation.outdated = true;
        let entries = &mut Arc::make_mut(&mut self.answers).entries;
        entries.entry(group.to_owned()).or_default()
    }

    /// Moves everything that is kept by slot. `moved` gives `None` for a slot that has gone.
    fn renumber(&mut self, moved: impl Fn(Slot) -> Option<Slot> + Copy) {
        fn keys<T>(map: &mut BTreeMap<Slot, T>, moved: impl Fn(Slot) -> Option<Slot>) {
            let entries = take(map).into_iter();
            map.extend(entries.filter_map(|(slot, it)| Some((moved(slot)?, it))));
        }
        fn members<C>(slots: &mut C, moved: impl Fn(Slot) -> Option<Slot>)
        where
            C: Default + IntoIterator<Item = Slot> + FromIterator<Slot>,
        {
            *slots = take(slots).into_iter().filter_map(moved).collect();
        }
        let (answers, conversation) = (Arc::make_mut(&mut self.answers), &mut self.conversation);
        keys(&mut answers.values, moved);
        keys(Arc::make_mut(&mut self.evidence), moved);
        keys(&mut self.given, moved);
        keys(&mut conversation.offers, moved);
        keys(&mut conversation.doubts, moved);
        keys(&mut conversation.kept, moved);
        members(&mut answers.skipped, moved);
        members(&mut conversation.notes_shown, moved);
        members(&mut conversation.postponed, moved);
        members(&mut conversation.to_revisit, moved);
        conversation.last_answered = conversation.last_answered.take().and_then(moved);
        for held in &mut conversation.held {
            held.follows = held.follows.take().and_then(moved);
        }
    }
}

impl Conversation {
    fn apply_transcript(&mut self, event: &TranscriptEvent, at: Timestamp) {
        match event {
            TranscriptEvent::Heard {
                message,
                text,
                private,
            } => {
                self.last_turn_at = Some(at);
                self.last_message = Some(message.clone());
                if !private {
                    self.recent.push_back((message.clone(), text.clone()));
                }
                if self.recent.len() > Self::RECENT {
                    self.recent.pop_front();
                }
            }
            TranscriptEvent::Edited {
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
            TranscriptEvent::Pressed { .. } => self.last_turn_at = Some(at),
            TranscriptEvent::PrivateTextEntered { .. }
            | TranscriptEvent::HelpAsked { .. }
            | TranscriptEvent::Said { .. }
            | TranscriptEvent::Revealed { .. }
            | TranscriptEvent::ReviewerAsked { .. }
            | TranscriptEvent::Replied { .. }
            | TranscriptEvent::Noted { .. }
            | TranscriptEvent::ModelCalled { .. }
            | TranscriptEvent::ModelFailed { .. }
            | TranscriptEvent::ToolCalled { .. }
            | TranscriptEvent::ToolAnswered { .. } => {}
        }
    }

    fn close(&mut self) {
        self.question = None;
        self.offers.clear();
        self.held.clear();
    }

    /// A new answer, or a skip, ends all that was pending about the old one.
    fn settle(&mut self, slot: &Slot) {
        self.withdraw_offer(slot);
        self.doubts.remove(slot);
        self.kept.remove(slot);
        self.to_revisit.remove(slot);
        self.postponed.retain(|other| other != slot);
    }

    fn withdraw_offer(&mut self, slot: &Slot) {
        // A question about no one field, such as the summary, is about them all.
        self.outdated |= self.slot().is_none_or(|open| open == slot);
        self.offers.remove(slot);
    }
}
