//! Values that wait for the person's word, and what that word does with them.

use super::save::{self, SaveResult};
use crate::{
    form::Slot,
    interview::{
        draft::Draft, reader::without_full_stop, recording::Proposal, report::Next,
        scene::is_given_in_words, words::is_phrase,
    },
    state::{Command, DialogueEvent, Doubt, Evidence, OfferReason, Origin},
    value::{Kind, Reading},
    wording::catalogue::fixed,
};

/// Puts Use as typed beside the open question, if the words would be a valid answer to it.
pub fn offer_as_typed(draft: &mut Draft<'_>, typed: &Evidence) -> bool {
    let view = draft.view();
    let Some(item) = view.focus().filter(|it| is_given_in_words(&it.field.kind)) else {
        return false;
    };
    let words = match item.field.kind {
        Kind::Text(_) => without_full_stop(&typed.quote),
        _ => &typed.quote,
    };
    let (slot, reading) = (item.slot.clone(), item.field.kind.read(words, view.context));
    reading.is_sure()
        && !view.is_confirming()
        && !is_phrase(&typed.quote, fixed("button-use-as-typed"))
        && save::offer(draft, &slot, OfferReason::AsTyped, reading.values(), typed)
            == SaveResult::Offered
}

/// Takes the rest of the same reading too.
pub fn accept(draft: &mut Draft<'_>, slot: &Slot, index: usize) {
    for (slot, _) in draft.view().offered_with(slot) {
        let Some(offer) = draft.view().offer(&slot).cloned() else {
            continue;
        };
        let Some(value) = offer.candidates.into_iter().nth(index) else {
            continue;
        };
        let source = match offer.reason {
            OfferReason::AsTyped => Origin::Typed,
            _ => Origin::Tapped,
        };
        let evidence = Evidence {
            source,
            ..offer.evidence
        };
        let stored = save::save(
            draft,
            Proposal::deliberate(&slot, Reading::sure(value), evidence),
        );
        decline(draft, &slot);
        if stored && offer.reason == OfferReason::WrongWeekday && index == 0 {
            _ = draft.execute(Command::Keep {
                slot,
                despite: Some(Doubt::Weekday),
            });
        }
    }
}

pub fn refuse(draft: &mut Draft<'_>, slot: &Slot) -> Next {
    let was_pressing = draft.view().pressing_offer(slot).is_some();
    for (slot, _) in draft.view().offered_with(slot) {
        match draft.view().value(&slot).is_some() && draft.view().is_focus(&slot) {
            true => save::keep(draft, &slot),
            false => decline(draft, &slot),
        }
    }
    if was_pressing {
        Next::Onward
    } else {
        Next::Same
    }
}

pub fn decline(draft: &mut Draft<'_>, slot: &Slot) {
    if draft.view().offer(slot).is_some() {
        draft.note(DialogueEvent::Declined { slot: slot.clone() });
    }
}
