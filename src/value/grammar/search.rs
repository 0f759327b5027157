//! Finding a grammar's values inside a sentence, and checking the words around each.

use std::ops::Range;

use super::{Cursor, number_words::cardinal, numeral};
use crate::text::{Class, Token};
use crate::value::{Found, Reading};

/// A match, by token positions.
pub struct Hit {
    pub tokens: Range<usize>,
    pub reading: Reading,
}

/// An amount, a date or a time with the words that loosen it: "about 20", "over 20", "20 or more".
pub fn hedged<'a>(
    rule: impl Fn(&mut Cursor<'a>) -> Option<Reading>,
) -> impl Fn(&mut Cursor<'a>) -> Option<Reading> {
    move |c| {
        let words = &c.words.hedges;
        // "Avant-hier" and "vor 3 Tagen" only begin as hedges do.
        let (reading, limited) = c.attempt(&rule).map(|it| (it, false)).or_else(|| {
            let start = c.at;
            let limited = c.eat((&words.limits_before, &words.vague));
            if !c.follows(&words.suggesting) {
                c.eat(&words.approximately);
            }
            (c.at > start).then(|| Some((rule(c)?, limited)))?
        })?;
        c.eat(&words.approximately_after);
        let open_ended = c.eat(&words.limits_after);
        Some(reading.doubted_if(limited || open_ended))
    }
}

/// Every match of a rule that begins and ends on a boundary, unreadable ones included.
pub fn scan<'a>(start: Cursor<'a>, rule: impl Fn(&mut Cursor<'a>) -> Option<Reading>) -> Vec<Hit> {
    let mut hits = Vec::new();
    let mut at = 0;
    while at < start.tokens.len() {
        let mut cursor = start.moved_to(at);
        if is_boundary(cursor)
            && let Some(reading) = rule(&mut cursor)
            && cursor.at > at
            && is_boundary(cursor)
        {
            let tokens = at..cursor.at;
            hits.push(Hit { tokens, reading });
            at = cursor.at;
        } else {
            at += 1;
        }
    }
    hits
}

/// False inside a compound such as "A12", "3-5", "1.2.3", ":30" or "ada@example.org".
fn is_boundary(c: Cursor<'_>) -> bool {
    // The sum in "$20/month" is whole.
    if c.sees("/") && c.next().sees(&c.words.measure.units) && c.next().next().at_phrase_end() {
        return true;
    }
    let get = |offset| c.tokens.get(c.at.checked_add_signed(offset)?);
    let (Some(before), Some(after)) = (get(-1), get(0)) else {
        return true;
    };
    let solid = |token: &Token<'_>| token.class != Class::Mark;
    let joins = |left: Option<&Token<'_>>, mark: &Token<'_>, right: Option<&Token<'_>>| {
        let (Some(left), Some(right)) = (left, right) else {
            return false;
        };
        let digits = left.class == Class::Digits && right.class == Class::Digits;
        (mark.glued && right.glued && solid(left) && solid(right))
            && (mark.is("-|/|.|_|@|=|*|^") || (digits && mark.is(",|:|+|'")))
    };
    let is_minutes = before.is(":") && !before.glued && after.class == Class::Digits;
    !(after.glued && (is_minutes || (solid(before) && solid(after)))
        || joins(get(-2), before, Some(after))
        || joins(Some(before), after, get(1)))
}

/// Drops what is unreadable or negated, and doubts what is hedged or one end of a range.
pub fn in_context(cursor: Cursor<'_>, hits: Vec<Hit>) -> Vec<Found> {
    let spans: Vec<_> = hits.iter().map(|hit| hit.tokens.clone()).collect();
    hits.into_iter()
        .filter(|hit| !hit.reading.values().is_empty())
        .filter(|hit| !is_negated(cursor.moved_to(hit.tokens.start)))
        .map(|Hit { tokens, reading }| {
            let loose = is_hedged(cursor, &tokens) || is_in_range(cursor, &tokens, &spans);
            let (span, reading) = (cursor.span(tokens), reading.doubted_if(loose));
            Found { span, reading }
        })
        .collect()
}

/// A negation stands shortly before, in the same clause.
pub fn is_negated(cursor: Cursor<'_>) -> bool {
    const REACH: usize = 5;
    let common = &cursor.words.common;
    for back in 0..REACH.min(cursor.at) {
        let earlier = cursor.moved_to(cursor.at - back);
        if earlier.follows(&common.negations) {
            return true;
        }
        if earlier.follows(",|.|;|!|?|:|-|\n") || earlier.follows(&common.clause_breaks) {
            break;
        }
    }
    false
}

fn is_hedged(cursor: Cursor<'_>, hit: &Range<usize>) -> bool {
    let mut before = cursor.moved_to(hit.start);
    let (common, hedges) = (&cursor.words.common, &cursor.words.hedges);
    if before.follows((&common.the, &common.a)) {
        before.at -= 1;
    }
    before.follows(&hedges.doubts_before) || cursor.moved_to(hit.end).sees(&hedges.doubts_after)
}

/// "3 to 5" and "3 to 5 March" are ranges, but "3 March to 5 March" is two whole values.
fn is_in_range(cursor: Cursor<'_>, hit: &Range<usize>, all: &[Range<usize>]) -> bool {
    let common = &cursor.words.common;
    let bare = hit.len() == 1 && numeral::is_numeral(cursor.moved_to(hit.start));
    let is_other_end = |at: usize| {
        let mut other = cursor.moved_to(at);
        if other.sees(&cursor.words.date.ordinal_endings) && other.is_glued() {
            other.at -= 1;
        }
        let whole_value = all.iter().any(|span| span.len() > 1 && span.contains(&at));
        numeral::is_numeral(other) && (bare || !whole_value)
    };
    let (before, after) = (cursor.moved_to(hit.start), cursor.moved_to(hit.end));
    let between =
        (1..=hit.start.min(6)).any(|back| cursor.moved_to(hit.start - back).sees(&common.between));
    let is_time = before.back().is_some_and(numeral::introduces_a_time);
    let left = !is_time
        && (before.follows(&common.range_links) || before.follows(&common.and))
        && (between || hit.start.checked_sub(2).is_some_and(is_other_end));
    let right = after.sees(&common.range_links)
        && !numeral::introduces_a_time(after)
        && is_other_end(hit.end + 1);
    let beside =
        |at| all.iter().any(|span| span.end == at) && all.iter().any(|span| span.start == at);
    // "Two fifty" is not 50.
    let is_number_word =
        |it: Cursor<'_>| it.is_at(Class::Word) && it.ahead(|c| cardinal(c, 99)).is_some();
    left || right
        || (bare
            && (beside(hit.start) || beside(hit.end) || before.back().is_some_and(is_number_word)))
}

pub fn overlaps(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// The stretches between dividers, with their offsets, for values that tokens would take apart.
pub fn chunks(message: &str, divides: impl Fn(char) -> bool) -> Vec<(usize, &str)> {
    let mut offset = 0;
    let mut chunks = Vec::new();
    for piece in message.split_inclusive(&divides) {
        chunks.push((offset, piece.trim_end_matches(&divides)));
        offset += piece.len();
    }
    chunks
}

/// Finds made by byte offset, without those that the sentence negates.
pub fn unless_negated(cursor: Cursor<'_>, mut found: Vec<Found>) -> Vec<Found> {
    let negations = &cursor.words.common.negations;
    found.retain(|found| !cursor.moved_to_byte(found.span.start).follows(negations));
    found
}
