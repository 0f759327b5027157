//! Options that stand for a range of numbers: "1-10", "200+", "Under 5 years".

use std::ops::{Bound, RangeBounds};

use rust_decimal::Decimal;

use super::number::{is_numeral, number};
use super::tokens::{Class, Cursor, Scope, tokenize};
use super::{ChoiceOption, Context, Kind, Reading, Value};

type Limits = (Bound<Decimal>, Bound<Decimal>);
type Side = fn(Decimal) -> Limits;

const BELOW: Side = |n| (Bound::Unbounded, Bound::Excluded(n));
const UP_TO: Side = |n| (Bound::Unbounded, Bound::Included(n));
const ABOVE: Side = |n| (Bound::Excluded(n), Bound::Unbounded);
const FROM: Side = |n| (Bound::Included(n), Bound::Unbounded);

const BEFORE_NUMBER: &[(&str, Side)] = &[
    ("under|below|less than|fewer than|<", BELOW),
    ("up to|at most|≤", UP_TO),
    ("over|above|more than|>", ABOVE),
    ("at least|≥", FROM),
];
const AFTER_NUMBER: &[(&str, Side)] = &[
    ("+|or more|or over|or older|and over|and above|and up", FROM),
    ("or less|or fewer|or under|and under|and below", UP_TO),
];

struct Band {
    limits: Limits,
    /// The label's remaining words, such as "year".
    counts: String,
}

impl Kind {
    /// Whether an option has a number in it, so that a typed number cannot mean a place in the list.
    pub fn has_numbers_in_options(&self, context: Context<'_>) -> bool {
        let (Self::Choice(options) | Self::MultiChoice(options)) = self else {
            return false;
        };
        options.iter().any(|option| {
            option.label.contains(char::is_numeric) || over(&option.label, context, is_numeral)
        })
    }
}

/// The options whose range holds the number that is the whole answer.
pub fn holding(cursor: Cursor<'_>, options: &[ChoiceOption]) -> Option<Reading> {
    let typed = cursor.whole(amount)?;
    let banded = options.iter().filter_map(|option| {
        let band = over(&option.label, cursor.context, band)?;
        Some((option, band))
    });
    let banded: Vec<_> = banded.collect();
    let holders = banded.iter().filter(|(_, it)| it.limits.contains(&typed));
    let reading = Reading::one_of(holders.map(|(option, _)| Value::Choice(option.value.clone())));
    // Among "Under 6 months" and "1-2 years", a bare number could count either.
    let mut counted = banded.iter().map(|(_, it)| &it.counts);
    let first = counted.find(|it| !it.is_empty());
    let count_alike = counted.all(|it| it.is_empty() || Some(it) == first);
    let reading = if count_alike {
        reading
    } else {
        reading.doubted()
    };
    (!reading.values().is_empty()).then_some(reading)
}

fn over<T>(label: &str, context: Context<'_>, rule: impl FnOnce(Cursor<'_>) -> T) -> T {
    rule(Cursor {
        source: label,
        tokens: &tokenize(label),
        at: 0,
        scope: Scope::Sentence,
        context,
    })
}

fn band(mut c: Cursor<'_>) -> Option<Band> {
    let side = c.pick(BEFORE_NUMBER);
    let first = amount(&mut c)?;
    let limits = match side.or_else(|| c.pick(AFTER_NUMBER)) {
        Some(side) => side(first),
        None if c.eat("-|to") => (Bound::Included(first), Bound::Included(amount(&mut c)?)),
        None => (Bound::Included(first), Bound::Included(first)),
    };
    let rest = c.rest().iter();
    let is_plain = rest.clone().all(|token| token.class != Class::Digits);
    is_plain.then(|| Band {
        limits,
        counts: rest.map(|it| it.text.trim_end_matches('s')).collect(),
    })
}

fn amount(c: &mut Cursor<'_>) -> Option<Decimal> {
    c.eat("$|£|€");
    let number = number(c).filter(|it| it.if_grouped.is_none())?;
    Some(number.value)
}
