//! Finding a grammar's values inside a sentence, and weighing the words around each.

use std::ops::Range;

use super::tokens::{Class, Cursor, Token};
use super::{Found, Reading, number};

/// A match, by token positions.
pub struct Hit {
    pub tokens: Range<usize>,
    pub reading: Reading,
}

const NEGATIONS: &str = "not|never|dont|doesnt|didnt|cant|cannot|wont|isnt|arent|wasnt|without|\
    except|neither|nor|instead of|rather than|other than|anything but|no longer";
const HEDGES_BEFORE: &str = "before|after|between|than|over|under|above|below|least|at most|up to|\
    no|non|non -|or|either|past|out of|^ +|^|every|week of|weekend of|end of|eve of|following|<|>";
const HEDGES_AFTER: &str = "before|after|or|+|at least|at most|hundred|thousand|million|is not|\
    isnt|does not|doesnt|wont|will not|out of|^|thousandths|hundredths|point";

/// Every match of a rule that begins and ends on a boundary, unreadable ones included.
pub fn scan<'a>(start: Cursor<'a>, rule: impl Fn(&mut Cursor<'a>) -> Option<Reading>) -> Vec<Hit> {
    let mut hits = Vec::new();
    let mut at = 0;
    while at < start.tokens.len() {
        let mut cursor = start.moved_to(at);
        if is_boundary(start.tokens, at)
            && let Some(reading) = rule(&mut cursor)
            && cursor.at > at
            && is_boundary(start.tokens, cursor.at)
        {
            hits.push(Hit {
                tokens: at..cursor.at,
                reading,
            });
            at = cursor.at;
        } else {
            at += 1;
        }
    }
    hits
}

/// False inside a compound such as "A12", "3-5", "1.2.3" or "ada@example.org".
fn is_boundary(tokens: &[Token<'_>], at: usize) -> bool {
    let get = |offset| tokens.get(at.checked_add_signed(offset)?);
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
    !(after.glued && solid(before) && solid(after)
        || joins(get(-2), before, Some(after))
        || joins(Some(before), after, get(1)))
}

/// Drops what is unreadable or negated, and doubts what is hedged or one end of a range.
pub fn weigh(cursor: Cursor<'_>, hits: Vec<Hit>) -> Vec<Found> {
    let spans: Vec<_> = hits.iter().map(|hit| hit.tokens.clone()).collect();
    hits.into_iter()
        .filter(|hit| !hit.reading.values().is_empty())
        .filter(|hit| !is_negated(cursor.moved_to(hit.tokens.start)))
        .map(|Hit { tokens, reading }| {
            let loose = is_hedged(cursor, &tokens) || is_in_range(cursor, &tokens, &spans);
            Found {
                span: cursor.span(tokens),
                reading: if loose { reading.doubted() } else { reading },
            }
        })
        .collect()
}

/// A negation stands shortly before, in the same clause.
pub fn is_negated(cursor: Cursor<'_>) -> bool {
    const REACH: usize = 5;
    for back in 0..REACH.min(cursor.at) {
        let earlier = cursor.moved_to(cursor.at - back);
        if earlier.follows(NEGATIONS) {
            return true;
        }
        if earlier.follows(",|.|;|!|?|:|-|\n|but|so|just|only") {
            break;
        }
    }
    false
}

fn is_hedged(cursor: Cursor<'_>, hit: &Range<usize>) -> bool {
    let mut before = cursor.moved_to(hit.start);
    if before.follows("the|a|an") {
        before.at -= 1;
    }
    before.follows(HEDGES_BEFORE) || cursor.moved_to(hit.end).sees(HEDGES_AFTER)
}

/// "3 to 5" and "3 to 5 March" are ranges, but "3 March to 5 March" is two whole values.
fn is_in_range(cursor: Cursor<'_>, hit: &Range<usize>, all: &[Range<usize>]) -> bool {
    const LINKS: &str = "to|-|till|until|through|and|&";
    let bare = number::is_numeral(cursor.moved_to(hit.start)) && hit.len() == 1;
    let is_other_end = |at: usize| {
        let mut other = cursor.moved_to(at);
        if other.sees("st|nd|rd|th") && other.is_glued() {
            other.at -= 1;
        }
        let whole_value = all.iter().any(|span| span.len() > 1 && span.contains(&at));
        number::is_numeral(other) && (bare || !whole_value)
    };
    let (before, after) = (cursor.moved_to(hit.start), cursor.moved_to(hit.end));
    let between =
        (1..=hit.start.min(6)).any(|back| cursor.moved_to(hit.start - back).sees("between"));
    let left =
        before.follows(LINKS) && (between || hit.start.checked_sub(2).is_some_and(is_other_end));
    let right = after.sees(LINKS) && !after.sees("and") && is_other_end(hit.end + 1);
    let beside =
        |at| all.iter().any(|span| span.end == at) && all.iter().any(|span| span.start == at);
    left || right || (bare && (beside(hit.start) || beside(hit.end)))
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
    found.retain(|found| {
        let at = cursor
            .tokens
            .partition_point(|token| token.span.start < found.span.start);
        !cursor.moved_to(at).follows(NEGATIONS)
    });
    found
}
