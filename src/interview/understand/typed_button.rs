//! A message that stands for one of the open question's buttons.

use super::{Heard, answers::is_plain_answer};
use crate::{
    chat::Reply,
    form::Slot,
    interview::{
        controls, reader,
        scene::{is_number, is_text},
        words::{bare, is_phrase},
    },
    state::{OfferReason, Question},
    value::{Kind, Value},
};

pub fn reply(heard: &Heard<'_>) -> Option<Reply> {
    let Heard {
        view, text, reader, ..
    } = heard;
    let buttons = controls::buttons(*view, true);
    if let Some(reply) = buttons.iter().find(|it| is_label_of(heard, **it)) {
        return Some(*reply);
    }
    let question = view.conversation.question.as_ref()?;
    let can_wait = || match question {
        Question::Field { .. } => view.is_confirming() || !is_plain_answer(heard),
        Question::Cancel { .. } => false,
        _ => question
            .slot()
            .and_then(|it| view.standing.outstanding_for(it))
            .is_some(),
    };
    if reader.says_later() && can_wait() {
        return Some(Reply::Later);
    }
    let number = bare(text).parse::<u16>().ok();
    let index = number.and_then(|number| number.checked_sub(1));
    match question {
        Question::WhatToChange => {
            let options = controls::options(*view);
            let labelled = (0..=u16::MAX)
                .zip(&options)
                .find(|(_, it)| is_phrase(text, it));
            let index = labelled.map(|(index, _)| index).or(index);
            index
                .filter(|it| usize::from(*it) < options.len())
                .map(Reply::Pick)
        }
        Question::AssignEarlyMessage { .. } => reader.says_add().then_some(Reply::AddToPrevious),
        Question::Field { slot } => {
            let keeps = buttons.contains(&Reply::KeepMine)
                && reader.keeps_answer()
                && !(view.is_confirming() && yes_or_no(heard) == Some(Reply::Yes))
                && !is_plain_answer(heard);
            keeps
                .then_some(Reply::KeepMine)
                .or_else(|| on_offer(heard, slot, index))
        }
        _ if number.is_some() => None,
        Question::Summary if reader.keeps_answer() => Some(Reply::Yes),
        Question::AddAnother { .. } => reader.wants_another().map(button_for),
        _ => yes_or_no(heard),
    }
}

fn is_label_of(heard: &Heard<'_>, reply: Reply) -> bool {
    controls::label(heard.view, reply).is_some_and(|label| is_phrase(heard.text, &label))
}

fn button_for(yes: bool) -> Reply {
    if yes { Reply::Yes } else { Reply::No }
}

fn yes_or_no(heard: &Heard<'_>) -> Option<Reply> {
    reader::yes_or_no(heard.text, heard.view.context).map(button_for)
}

/// `index` is the message read as a place in a list, from 0.
fn on_offer(heard: &Heard<'_>, slot: &Slot, index: Option<u16>) -> Option<Reply> {
    let Heard {
        view, text, reader, ..
    } = heard;
    let (offer, kind) = (view.offer(slot)?, &view.field(slot)?.kind);
    let count = offer.candidates.len();
    let is_listed = |index: &u16| usize::from(*index) < count;
    if let Some(place) = reader
        .place()
        .filter(|it| is_listed(it) && offer.reason.interrupts())
    {
        return Some(Reply::Offered(place));
    }
    let candidates = || (0..).zip(&offer.candidates);
    let mut meant = candidates().filter(|(_, it)| reader.is_short_for(&view.show(slot, it)));
    if let (Some((index, _)), None, true) =
        (meant.next(), meant.next(), count > 1 && !is_text(kind))
    {
        return Some(Reply::Offered(index));
    }
    let is_numeric = is_number(kind) || kind.has_numbers_in_options(view.context);
    match (offer.reason, index) {
        (OfferReason::AsTyped, _) => None,
        _ if matches!(kind, Kind::Boolean) => {
            let answer = Value::Boolean(reader::yes_or_no(text, view.context)?);
            candidates().find_map(|(index, it)| (*it == answer).then_some(Reply::Offered(index)))
        }
        (OfferReason::WrongWeekday, None) if is_label_of(heard, Reply::KeepMine) => {
            Some(Reply::Offered(0))
        }
        (_, Some(index)) => {
            (!is_numeric && count > 1 && is_listed(&index)).then_some(Reply::Offered(index))
        }
        (_, None) => yes_or_no(heard).filter(|reply| count == 1 || *reply == Reply::No),
    }
}
