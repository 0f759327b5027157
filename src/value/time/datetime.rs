//! A date with a time, in either order: "4 Jan at 2pm", "14:30 tomorrow".

use jiff::civil::{Date, DateTime};

use super::{date, time_of_day};
use crate::value::grammar::{
    Cursor,
    search::{self, hedged},
};
use crate::value::{Bounds, DateBound, Found, Reading, Value, ValueRefusal};

pub fn read(cursor: Cursor<'_>, bounds: &Bounds<DateBound>) -> Option<Reading> {
    let whole_date = |c: Cursor<'_>| c.whole(hedged(|c| date::date(c, bounds)));
    let lacks = |half: Reading, problem| match half {
        Reading::Unreadable(_) => half,
        _ => Reading::Unreadable(problem),
    };
    // The 2027 of "4 Jan 2027" is no time.
    if let Some(date) = whole_date(cursor) {
        return Some(lacks(date, ValueRefusal::MissingTime));
    }
    let whole_time = cursor.whole(any_time);
    // The earliest cut gives the time its "evening" in "Friday evening at 7".
    let mut cuts = Vec::from_iter(1..cursor.tokens.len());
    // Four digits are a time only if they cannot be the year.
    cuts.sort_by_key(|&cut| {
        cursor
            .moved_to(cut)
            .skip(",")
            .digits()
            .is_some_and(|it| it.len() == 4)
    });
    let date_first = cuts.into_iter().find_map(|cut| {
        let mut rest = cursor.moved_to(cut);
        (rest.eat(",|-|t|@") || !rest.is_glued()).then_some(())?;
        let time = rest.whole(any_time)?;
        let tokens = &cursor.tokens[..cut];
        let date = whole_date(Cursor { tokens, ..cursor })?;
        // "Tonight" also says which half of the day is meant.
        Some(join(date, whole_time.clone().unwrap_or(time)))
    });
    let time_first = || {
        let mut rest = cursor;
        let time = any_time(&mut rest)?;
        rest.eat((",|-", &rest.words.date.of));
        Some(join(whole_date(rest)?, time))
    };
    date_first
        .or_else(time_first)
        .or_else(|| Some(lacks(whole_time?, ValueRefusal::MissingDate)))
}

/// Each date that stands next to a time.
pub fn find(cursor: Cursor<'_>, bounds: &Bounds<DateBound>) -> Vec<Found> {
    let mut times = search::in_context(cursor, search::scan(cursor, any_time));
    let dates = search::in_context(cursor, date::find(cursor, bounds));
    let mut taken = 0;
    let pairs = dates.into_iter().filter_map(|date| {
        let is_beside = |time: &Found| {
            let mut gap = cursor.moved_to_byte(date.span.end.min(time.span.end));
            gap.skip(",")
                .eat((&cursor.words.time.at, &cursor.words.date.on));
            let next = cursor.moved_to_byte(date.span.start.max(time.span.start));
            gap.at >= next.at && date.span.start.min(time.span.start) >= taken
        };
        let time = times.remove(times.iter().position(is_beside)?);
        taken = date.span.end.max(time.span.end);
        Some(Found {
            span: date.span.start.min(time.span.start)..taken,
            reading: join(date.reading, time.reading),
        })
    });
    pairs.collect()
}

/// "2027-01-04T14:30". Seconds and offsets are refused, since they could not be kept.
pub fn from_iso(text: &str) -> Result<Value, ValueRefusal> {
    let text = text.replacen(' ', "T", 1);
    let minute = text.strip_suffix(":00").filter(|it| it.contains(':'));
    match DateTime::strptime("%Y-%m-%dT%H:%M", minute.unwrap_or(&text)) {
        Ok(at) => Ok(Value::DateTime(at)),
        Err(_) if Date::strptime("%Y-%m-%d", &text).is_ok() => Err(ValueRefusal::MissingTime),
        Err(_) => Err(ValueRefusal::NotUnderstood),
    }
}

fn any_time(c: &mut Cursor<'_>) -> Option<Reading> {
    hedged(|c| time_of_day::time(c, &Bounds::default()))(c)
}

/// Sure only if both halves are.
fn join(date: Reading, time: Reading) -> Reading {
    let pairs = date.values().iter().flat_map(|date| {
        time.values()
            .iter()
            .filter_map(move |time| match (date, time) {
                (Value::Date(date), Value::Time(time)) => {
                    Some(Value::DateTime(date.to_datetime(*time)))
                }
                _ => None,
            })
    });
    match (&date, &time) {
        (unreadable @ Reading::Unreadable(_), _) | (_, unreadable @ Reading::Unreadable(_)) => {
            unreadable.clone()
        }
        (Reading::Unsure { why, .. }, _) | (_, Reading::Unsure { why, .. }) => {
            Reading::unsure(pairs, *why)
        }
        _ => Reading::one_of(pairs),
    }
}
