//! A message that stands for one of the open question's buttons.

use super::{Heard, answers::is_plain_answer};
use crate::{
    chat::Reply,
    form::Slot,
    interview::{
        controls, reader,
        view::{is_number, is_text},
        words::{bare, is_phrase},
    },
    plain,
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
        Question::Cancel { .. } | Question::Language { .. } => false,
        _ => question
            .slot()
            .and_then(|it| view.progress.outstanding_for(it))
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
            let labelled = options.iter().find(|it| is_phrase(text, &it.label));
            let meant = labelled.or_else(|| options.get(usize::from(index?)));
            meant.map(|it| Reply::Pick(it.pick))
        }
        Question::Language { .. } => {
            let named = reader.language_mentioned();
            let mut languages = (0..).zip(&view.form.languages);
            languages.find_map(|(pick, it)| {
                (named == Some(*it) || index == Some(pick)).then_some(Reply::Pick(pick))
            })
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
                .or_else(|| on_scale(heard, index).map(Reply::Pick))
        }
        _ if number.is_some() => None,
        Question::Summary | Question::Previous if reader.keeps_answer() => Some(Reply::Yes),
        Question::AddAnother { .. } => reader.wants_another().map(button_for),
        _ => yes_or_no(heard),
    }
}

/// One place in a ranking, by its label or its number; or a rating, as "4/5" or by an end's label.
fn on_scale(Heard { view, text, .. }: &Heard<'_>, index: Option<u16>) -> Option<u16> {
    let item = view.focus().filter(|_| !view.is_confirming())?;
    if let Kind::Ranking(listed) = item.kind() {
        let numbered = index.and_then(|it| listed.get(usize::from(it)));
        let label = numbered.map_or(*text, |it| &it.label);
        let mut unplaced = controls::options(*view).into_iter();
        return unplaced
            .find(|it| is_phrase(label, &it.label))
            .map(|it| it.pick);
    }
    let rating = item.field.rating.as_ref()?;
    let is_meant = |value: i64| {
        let ends = [
            (rating.min, &rating.min_label),
            (rating.max, &rating.max_label),
        ];
        let label = ends
            .into_iter()
            .find(|(end, _)| *end == value)
            .and_then(|(_, it)| it.clone());
        let out_of = plain!("interview-rating-out-of", value = value, max = rating.max);
        let mut phrases = label
            .into_iter()
            .chain([out_of, format!("{value}/{}", rating.max)]);
        phrases.any(|it| is_phrase(text, &it))
    };
    (0..)
        .zip(rating.min..=rating.max)
        .find_map(|(pick, value)| is_meant(value).then_some(pick))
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
        (OfferReason::AsTyped | OfferReason::Default, _) => None,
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
