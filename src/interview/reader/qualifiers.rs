//! Words around a value which show that it may not be what the field asks for.

use super::shape;
use crate::{
    form::Item,
    interview::{
        scene::Scene,
        words::{Word, words},
    },
    value::{Kind, Reading},
};

/// Each length of time, and the words for "every" such length.
const PERIODS: &[(&str, &str)] = &[
    ("sec secs second seconds", ""),
    ("min mins minute minutes", ""),
    ("h hr hrs hour hours", "hourly"),
    ("day days night nights", "daily nightly"),
    ("wk wks week weeks", "weekly pw"),
    ("fortnight fortnights", "fortnightly"),
    ("mo month months", "monthly pcm"),
    ("quarter quarters", "quarterly"),
    ("yr yrs year years annum age old", "yearly annual annually"),
];
const EVERY: &str = "a an per each every";

#[derive(Clone, Copy)]
struct Period {
    length: usize,
    /// "A week" in "5 hours a week".
    is_rate: bool,
}

/// The reading of `quote`, to be confirmed if the rest of the message casts doubt on it.
pub fn qualified(
    scene: Scene<'_>,
    item: &Item<'_>,
    message: &str,
    quote: &str,
    reading: Reading,
) -> Reading {
    let puts_off = || shape::puts_off(&words(message));
    let unit = match &item.field.kind {
        Kind::Integer(quantity) | Kind::Number(quantity) => quantity.unit.as_deref(),
        Kind::Money { .. } => None,
        Kind::Date(_) | Kind::Time(_) if puts_off() => return reading.doubted(),
        _ => return reading,
    };
    let within: Vec<Period> = periods(quote).map(|(_, period)| period).collect();
    let around = periods_around(message, quote);
    if within.is_empty() && around.is_empty() {
        return reading;
    }
    let question = scene.standing.evaluation.question(item);
    let own_words = [&item.field.label, &question, unit.unwrap_or_default()].join(". ");
    let asked: Vec<Period> = periods(&own_words).map(|(_, period)| period).collect();
    let is_asked = |given: &Period| {
        let mut same = asked.iter().filter(|it| it.length == given.length);
        same.any(|it| given.is_rate || !it.is_rate)
    };
    // What was converted into the field's own unit fits it, and "years old" explains itself.
    let explained = unit.is_some() && item.field.kind.read(quote, scene.context).is_sure()
        || words(quote).iter().any(|it| it.is("old age"));
    let fits = (explained || within.iter().all(is_asked)) && around.iter().all(is_asked);
    match fits && !puts_off() {
        true => reading,
        false => reading.doubted(),
    }
}

/// The word after the quote if that is a period, and any rate in its clause.
fn periods_around(message: &str, quote: &str) -> Vec<Period> {
    const ENDS_CLAUSE: [char; 6] = [',', ';', '.', '!', '?', '\n'];
    let (before, after) = message.split_once(quote).unwrap_or_default();
    let before = before.rsplit(ENDS_CLAUSE).next().unwrap_or_default();
    let after = after.split(ENDS_CLAUSE).next().unwrap_or_default();
    let leading = periods(before).filter(|(_, it)| it.is_rate);
    let following = periods(after).filter(|(at, it)| *at == 0 || it.is_rate);
    leading.chain(following).map(|(_, it)| it).collect()
}

/// Each with the index of its word.
fn periods(text: &str) -> impl Iterator<Item = (usize, Period)> {
    let all = words(text);
    let period = |(at, word): (usize, &Word)| {
        // "5hrs" is one word.
        let name = word.text.trim_start_matches(char::is_numeric);
        let is = |list: &str| !name.is_empty() && list.split(' ').any(|it| it == name);
        let length = PERIODS.iter().position(|(it, every)| is(it) || is(every))?;
        let is_rate = is(PERIODS[length].1)
            || all[..at].last().is_some_and(|it| it.is(EVERY))
            || text[..word.span.start].trim_end().ends_with('/');
        Some((at, Period { length, is_rate }))
    };
    Vec::from_iter(all.iter().enumerate().filter_map(period)).into_iter()
}
