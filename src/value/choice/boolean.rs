//! Yes and no.

use std::iter::from_fn;

use crate::value::grammar::{Cursor, search};
use crate::value::{Found, Reading, Value};

pub fn read(cursor: Cursor<'_>) -> Option<Reading> {
    cursor.whole(|c| {
        let mut said = vec![phrase(c)?];
        said.extend(from_fn(|| c.attempt(|c| phrase(c.skip(",|.|!|-")))));
        c.eat_after(",", &c.words.common.politeness);
        Some(verdict(said.iter()))
    })
}

/// A message gives one answer, however often it says it, or both if it contradicts itself.
pub fn find(cursor: Cursor<'_>) -> Vec<Found> {
    let words = &cursor.words.yes_no;
    if (0..cursor.tokens.len()).any(|at| cursor.moved_to(at).sees(&words.undecided)) {
        return Vec::new();
    }
    let hits = search::scan(cursor, phrase);
    let is_reserved = hits.iter().any(|hit| {
        let mut after = cursor.moved_to(hit.tokens.end);
        after.eat_after(",|-|.|(", &words.reservations)
    });
    let reading = verdict(hits.iter().map(|hit| &hit.reading)).doubted_if(is_reserved);
    let found = hits.into_iter().map(|hit| Found {
        span: cursor.span(hit.tokens),
        reading: reading.clone(),
    });
    found.collect()
}

/// One plain yes settles "sure, why not".
fn verdict<'r>(mut said: impl Iterator<Item = &'r Reading> + Clone) -> Reading {
    let reading = Reading::one_of(said.clone().flat_map(Reading::values).cloned());
    reading.doubted_if(!said.any(Reading::is_sure))
}

fn phrase(c: &mut Cursor<'_>) -> Option<Reading> {
    let (start, words) = (*c, &c.words.yes_no);
    let ended = |table, fits: &dyn Fn(Cursor<'_>) -> bool| {
        let mut end = start;
        let answer = end.pick(table).filter(|_| fits(end))?;
        Some((end.at, Reading::sure(Value::Boolean(answer))))
    };
    let goes_on = |end: Cursor<'_>| end.sees((&words.plain, &words.phrases));
    let is_asked = |end: Cursor<'_>| end.in_sentence() && end.sees("?");
    let closes = |end: Cursor<'_>| end.at_clause_end() && !is_asked(end);
    let opens = start.at_clause_start() || start.follows(&words.plain);
    let (end, reading) = [
        ended(&words.plain, &|_| true),
        ended(&words.phrases, &|end| {
            (end.at_phrase_end() || goes_on(end) || end.at > start.at + 2) && !is_asked(end)
        }),
        ended(&words.echoes, &closes),
        ended(&words.alone, &|end| opens && closes(end)),
        ended(&words.leaning, &|_| true).map(|(end, reading)| (end, reading.doubted())),
    ]
    .into_iter()
    .flatten()
    .max_by_key(|(end, _)| *end)?;
    c.at = end;
    let is_denied = reading.values() == [Value::Boolean(true)] && search::is_negated(start);
    (!is_denied).then_some(reading)
}
