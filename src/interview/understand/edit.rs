//! An edited message: the answers that it gave are read again, by code alone.

use super::{Heard, answers};
use crate::{
    form::Slot,
    interview::{
        intent::Intent, reader::Reader, report::NextMove, view::is_given_in_words,
        words::occurrence,
    },
    state::Origin,
};

/// Only a message known to have been open can have an open edit.
pub fn is_private(heard: &Heard<'_>) -> bool {
    let view = heard.view;
    let was_open = match answered_by(heard).as_slice() {
        [] => view
            .conversation
            .recent
            .iter()
            .any(|(id, _)| id == heard.id),
        slots => !slots.iter().any(|slot| view.is_private(slot)),
    };
    view.form.has_private_fields() && (!was_open || heard.reader.concerns_private_field())
}

fn answered_by(Heard { view, id, .. }: &Heard<'_>) -> Vec<Slot> {
    let is_from_message = |slot: &Slot| {
        let evidence = view.state.evidence.get(slot);
        evidence.is_some_and(|it| it.message.as_ref() == Some(id))
    };
    let items = view
        .questions()
        .filter(|it| is_given_in_words(&it.field.kind));
    items
        .map(|it| it.slot.clone())
        .filter(is_from_message)
        .collect()
}

pub fn understand(heard: &Heard<'_>) -> Intent {
    let Heard { view, id, text, .. } = *heard;
    let mut slots = answered_by(heard);
    if slots.is_empty() {
        return retry(heard);
    }
    // Code must not second-guess words that a model or the person has already settled.
    let is_settled = |slot: &Slot| {
        view.state.evidence.get(slot).is_some_and(|it| {
            it.source != Origin::Typed && occurrence(text, &it.quote) == Some(&it.quote)
        })
    };
    let mut proposals = Reader::new(view, id, text)
        .for_slots(&slots)
        .answers()
        .proposals;
    proposals.retain(|it| !is_settled(&it.slot));
    slots.retain(|slot| !is_settled(slot) && !proposals.iter().any(|it| it.slot == *slot));
    Intent::Edit {
        proposals,
        unread: slots,
    }
}

/// People mend a refused answer by editing it, as often as by sending another.
fn retry(heard: &Heard<'_>) -> Intent {
    let Heard { view, id, .. } = *heard;
    let conversation = view.conversation;
    let offer = view.focus().and_then(|item| view.offer(item.slot));
    let was_offered = offer.is_some_and(|it| it.evidence.message.as_ref() == Some(id));
    let was_refused = conversation.misses > 0 && conversation.last_message.as_ref() == Some(id);
    match conversation.held.iter().position(|it| it.message == *id) {
        Some(0) => Intent::Then(NextMove::Same),
        None if was_offered || was_refused => answers::answer(heard, heard.reader.answers(), None),
        _ => Intent::Then(NextMove::Silence),
    }
}
