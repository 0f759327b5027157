//! Values that wait for the person's word, and what a press does with them.

use super::{
    scene::InterviewView,
    turn::{Next, Turn},
};
use crate::{
    chat::Reply,
    form::Slot,
    state::{Command, Doubt, Evidence, Interview, Offer, OfferReason, Origin, Question},
    value::{Kind, Reading, Value},
};

/// The first choice of this field's offer, with the rest of the same reading: one Yes takes them all.
pub fn shown_with<'a>(scene: InterviewView<'a>, slot: &Slot) -> Vec<(&'a Slot, &'a Value)> {
    let is_reading = |it: &Offer| it.reason == OfferReason::Reading && it.candidates.len() == 1;
    let Some(first) = scene.offer(slot) else {
        return Vec::new();
    };
    let offers = scene
        .questions()
        .filter_map(|item| Some((&item.slot, scene.offer(&item.slot)?)));
    let together = offers.filter(|(other, offer)| {
        *other == slot
            || is_reading(first)
                && is_reading(offer)
                && offer.evidence.message == first.evidence.message
    });
    together
        .filter_map(|(slot, offer)| Some((slot, offer.candidates.first()?)))
        .collect()
}

/// What one tap on the open question's first choice would store.
pub fn offered(interview: &Interview) -> Vec<(Slot, Value)> {
    let standing = interview
        .state()
        .standing(interview.form(), interview.now());
    let scene = InterviewView::new(interview, interview.form(), &standing);
    let shown = match &scene.conversation.question {
        Some(Question::Field { slot }) => shown_with(scene, slot),
        _ => Vec::new(),
    };
    shown
        .into_iter()
        .map(|(slot, value)| (slot.clone(), value.clone()))
        .collect()
}

impl Turn<'_> {
    /// False if the reply is not about the field's offer.
    pub fn settle_offer(&mut self, slot: &Slot, reply: Reply) -> bool {
        let scene = self.scene();
        let Some(offer) = scene.offer(slot).cloned() else {
            return false;
        };
        let is_boolean = scene
            .field(slot)
            .is_some_and(|it| matches!(it.kind, Kind::Boolean));
        let slots: Vec<Slot> = shown_with(scene, slot)
            .into_iter()
            .map(|(slot, _)| slot.clone())
            .collect();
        let index = match reply {
            Reply::Yes | Reply::No if is_boolean && !offer.reason.interrupts() => return false,
            Reply::Offered(index) => usize::from(index),
            Reply::Yes | Reply::UseAsTyped => 0,
            Reply::No => {
                slots.iter().for_each(|slot| self.refuse_offer(slot));
                if offer.reason.interrupts() {
                    self.next = Next::Onward;
                }
                return true;
            }
            _ => return false,
        };
        if index >= offer.candidates.len() {
            return false;
        }
        slots.iter().for_each(|slot| self.accept_offer(slot, index));
        true
    }

    fn refuse_offer(&mut self, slot: &Slot) {
        match self.scene().value(slot).is_some() && self.scene().is_focus(slot) {
            true => self.keep(slot),
            false => self.decline_offer(slot),
        }
    }

    fn accept_offer(&mut self, slot: &Slot, index: usize) {
        let Some(Offer {
            reason,
            candidates,
            evidence,
        }) = self.scene().offer(slot).cloned()
        else {
            return;
        };
        let Some(value) = candidates.into_iter().nth(index) else {
            return;
        };
        let source = match reason {
            OfferReason::AsTyped => Origin::Typed,
            _ => Origin::Tapped,
        };
        let stored = self.record(slot, Reading::sure(value), Evidence { source, ..evidence });
        self.decline_offer(slot);
        if stored && reason == OfferReason::WrongWeekday && index == 0 {
            _ = self.execute(Command::Keep {
                slot: slot.clone(),
                despite: Some(Doubt::Weekday),
            });
        }
    }
}
