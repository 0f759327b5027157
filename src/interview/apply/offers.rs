//! Values that wait for the person's word, and what that word does with them.

use super::save::{self, SaveResult};
use crate::{
    form::Slot,
    interview::{
        draft::Draft,
        proposal::Proposal,
        reader::without_full_stop,
        report::NextMove,
        view::{InterviewView, is_given_in_words},
        words::is_phrase,
    },
    state::{Command, DialogueEvent, Doubt, Evidence, OfferReason, Origin},
    value::{Kind, Reading, Value},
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
    let (slot, reading) = (item.slot.clone(), item.kind().read(words, view.context));
    reading.is_sure()
        && !view.is_confirming()
        && !is_phrase(&typed.quote, fixed("button-use-as-typed"))
        && save::offer(draft, &slot, OfferReason::AsTyped, reading.values(), typed)
            == SaveResult::Offered
}

/// Keeps an unanswered question's `default` on offer, unless something of the person's own is.
pub fn offer_default(draft: &mut Draft<'_>, slot: &Slot) {
    let view = draft.view();
    let offer = view.offer(slot);
    let item = view.item(slot).filter(|it| it.value.is_none());
    let value = item.and_then(|it| view.progress.evaluation.default_value(it));
    if offer
        .is_some_and(|it| it.reason != OfferReason::Default || it.candidates == value.as_slice())
    {
        return;
    }
    let Some(value) = value else {
        return decline(draft, slot);
    };
    let evidence = Evidence {
        source: Origin::Tapped,
        quote: view.show(slot, &value),
        message: None,
    };
    save::offer(draft, slot, OfferReason::Default, &[value], &evidence);
}

/// The same as [`offer_as_typed`] for words that are none of the options, where the question has an "Other".
pub fn offer_as_other(draft: &mut Draft<'_>, typed: &Evidence) -> bool {
    let view = draft.view();
    let Some(item) = view.focus().filter(|_| !view.is_confirming()) else {
        return false;
    };
    let other = match (&item.field.other, item.kind()) {
        (Some(other), Kind::MultiChoice(_)) => Value::Choices(vec![other.option.clone()]),
        (Some(other), _) => Value::Choice(other.option.clone()),
        (None, _) => return false,
    };
    let slot = item.slot.clone();
    typed.quote.contains(char::is_alphabetic)
        && save::offer(draft, &slot, OfferReason::AsTyped, &[other], typed) == SaveResult::Offered
}

/// The text that goes with a value which was offered as "Other".
fn other_text(
    view: InterviewView<'_>,
    slot: &Slot,
    value: &Value,
    typed: &Evidence,
) -> Option<Proposal> {
    let field = view.field(slot)?;
    let other = field.other.as_ref()?;
    // Words that name an option, "Other" included, are no text.
    let is_named = field
        .kind
        .read(&typed.quote, view.context)
        .values()
        .contains(value);
    let slot = Slot {
        field: other.field.clone(),
        entry: slot.entry.clone(),
    };
    let reading = view
        .kind(&slot)?
        .read(without_full_stop(&typed.quote), view.context);
    (!is_named).then(|| Proposal::deliberate(&slot, reading, typed.clone()))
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
        let text = other_text(draft.view(), &slot, &value, &evidence);
        let stored = save::save(
            draft,
            Proposal::deliberate(&slot, Reading::sure(value), evidence),
        );
        decline(draft, &slot);
        if let Some(text) = text.filter(|_| stored && offer.reason == OfferReason::AsTyped) {
            save::save(draft, text);
        }
        if stored && offer.reason == OfferReason::WrongWeekday && index == 0 {
            _ = draft.execute(Command::Keep {
                slot,
                despite: Some(Doubt::Weekday),
            });
        }
    }
}

pub fn refuse(draft: &mut Draft<'_>, slot: &Slot) -> NextMove {
    let was_pressing = draft.view().pressing_offer(slot).is_some();
    for (slot, _) in draft.view().offered_with(slot) {
        match draft.view().value(&slot).is_some() && draft.view().is_focus(&slot) {
            true => save::keep(draft, &slot),
            false => decline(draft, &slot),
        }
    }
    if was_pressing {
        NextMove::Onward
    } else {
        NextMove::Same
    }
}

pub fn decline(draft: &mut Draft<'_>, slot: &Slot) {
    if draft.view().offer(slot).is_some() {
        draft.note(DialogueEvent::Declined { slot: slot.clone() });
    }
}
