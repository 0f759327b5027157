//! Numbers that are no count or sum: pronouns, labels, and parts of other values.

use crate::text::Class;
use crate::value::grammar::{
    Cursor,
    search::{self, Hit},
};
use crate::value::time::{date, time_of_day};
use crate::value::{Bounds, contact::phone};

/// A number with no unit that is a pronoun, a label or part of an address.
pub fn is_no_amount(start: Cursor<'_>, after: Cursor<'_>) -> bool {
    let (words, function_words) = (&start.words.measure, &start.words.common.function_words);
    let pronoun = start.sees(&words.one) && after.at == start.at + 1 && {
        let described = start
            .back()
            .is_some_and(|it| it.follows(&words.determiners))
            && !start.follows(&words.before_a_count);
        start.follows(&words.determiners) || described || after.sees(&words.after_a_pronoun)
    };
    let street = after
        .rest()
        .iter()
        .take(4)
        .take_while(|token| token.class == Class::Word && !function_words.has(&token.text))
        .skip(1)
        .any(|token| words.streets.has(&token.text));
    pronoun || street || start.follows(&words.labels) || after.sees(&words.unknown_units)
}

/// Drops the numbers that belong to a date, a time or a phone number.
pub fn outside_other_values(cursor: Cursor<'_>, mut hits: Vec<Hit>) -> Vec<Hit> {
    if hits.is_empty() {
        return hits;
    }
    let dates = search::scan(cursor, |c| date::date(c, &Bounds::default()));
    let mut times = search::scan(cursor, |c| time_of_day::time(c, &Bounds::default()));
    // "À 8 heures" is a time, but "8 heures" may be a length of time.
    let (words, units) = (&cursor.words.time, &cursor.words.measure.units);
    times.retain(|time| {
        let start = cursor.moved_to(time.tokens.start);
        start.follows(&words.at)
            || !(start.next().sees(&words.hour_words) && start.next().sees(units))
    });
    let others = dates
        .into_iter()
        .chain(times)
        .map(|it| cursor.span(it.tokens));
    for other in others.chain(phone::lookalikes(cursor.source)) {
        hits.retain(|hit| !search::overlaps(&other, &cursor.span(hit.tokens.clone())));
    }
    hits
}
