//! How people write a date. [`super::calendar`] fills in what they leave out.

use super::calendar::{self, Calendar, exactly};
use super::date_offset::{from_another_date, offset, weeks_on};
use super::date_parts::{day, weekday, with_month_name, year};
use super::{date_in_calendar::anchor, time_of_day};
use crate::value::grammar::search::{self, Hit, hedged};
use crate::value::grammar::{Cursor, numeral::range_link};
use crate::value::{Ambiguity, Bounds, DateBound, Reading};

pub fn date(c: &mut Cursor<'_>, bounds: &Bounds<DateBound>) -> Option<Reading> {
    let (today, words) = (c.context.today, &c.words.date);
    let bounds = bounds.on(today);
    let calendar = Calendar { today, bounds };
    let looks_back = |c: Cursor<'_>| {
        c.sees(&words.last) && c.next().sees(&words.weekdays) && !c.next().next().sees(&words.of)
    };
    let any = |c: &mut Cursor<'_>| {
        let looks_back = looks_back(*c);
        let reading = c
            .attempt(|c| offset(c, &calendar))
            .or_else(|| c.attempt(|c| weeks_on(c, &calendar)))
            .or_else(|| c.attempt(from_another_date))
            .or_else(|| c.attempt(|c| two_days(c, &calendar)))
            .or_else(|| anchor(c, &calendar))?;
        Some((reading, looks_back))
    };
    let (reading, looks_back) = c
        .attempt(any)
        .or_else(|| (!c.in_sentence() && c.eat(&words.on)).then(|| any(c))?)?;
    // In "Friday evening at 7", the evening belongs to the time.
    if c.sees(&words.parts_of_day)
        && c.ahead(|c| time_of_day::time(c, &Bounds::default()))
            .is_none()
    {
        c.eat(&words.parts_of_day);
    }
    // "Last Friday the 8th" is not the coming 8th.
    let contradicts = looks_back && calendar::dates(&reading).any(|date| date > today);
    Some(reading.doubted_if(contradicts || c.sees(&words.continuations)))
}

/// After "2 March", "the 14th" and "Friday" may be counted from that date rather than from today.
pub fn find(cursor: Cursor<'_>, bounds: &Bounds<DateBound>) -> Vec<Hit> {
    let mut hits = search::scan(cursor, hedged(|c| date(c, bounds)));
    let (bounds, mut earlier) = (bounds.on(cursor.context.today), None);
    for hit in &mut hits {
        let start = cursor.moved_to(hit.tokens.start);
        let mut c = start;
        let onward = earlier.and_then(|today| {
            let calendar = Calendar { today, bounds };
            if let Some(weekday) = weekday(&mut c) {
                return Some((exactly(today.nth_weekday(1, weekday).ok()), false));
            }
            c.eat(&c.words.date.article);
            let is_range = start.follows(&c.words.common.range_links);
            Some((calendar.day_of_month(day(&mut c)?.number, None), is_range))
        });
        match onward.filter(|(it, _)| c.at == hit.tokens.end && *it != hit.reading) {
            Some((onward, true)) => hit.reading = onward,
            Some((onward, false)) => hit.reading = Reading::either([&onward, &hit.reading]),
            None => {}
        }
        earlier = calendar::dates(&hit.reading)
            .next()
            .filter(|_| !search::is_negated(start));
    }
    hits
}

/// Two days that share a month: "3-5 March", "3rd or 4th of March", "March 3 to 5".
fn two_days(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let (common, article) = (&c.words.common, &c.words.date.article);
    let link = |c: &mut Cursor<'_>| (range_link(c, true) || c.eat("/")).then_some(());
    // "The 3rd to the 5th of March" is two whole dates, perhaps for two fields.
    let is_two_values =
        |c: Cursor<'_>| c.in_sentence() && c.sees(&common.range_links) && !c.is_glued();
    let (year, month, first, second) = if c.sees(&c.words.date.months) {
        let (_, month, first) = with_month_name(c).filter(|(year, ..)| year.is_none())?;
        let apart = is_two_values(*c);
        link(c)?;
        let second = day(c.skip(article)).filter(|it| !(it.ordinal && apart))?;
        let year = c.attempt(year);
        (c.at_phrase_end() && !c.sees(":")).then_some((year, month, first, second.number))?
    } else {
        let first = day(c.skip(article))?;
        let after_first = *c;
        link(c).filter(|()| !c.sees(&c.words.date.months))?;
        let (year, month, second) = with_month_name(c)?;
        if first.ordinal && first.number < second && is_two_values(after_first) {
            *c = after_first;
            return Some(calendar.day(year, month, first.number, None));
        }
        (year, month, first.number, second)
    };
    let [a, b] = [first, second].map(|day| calendar.day(year, month, day, None));
    let both = a.values().iter().take(1).chain(b.values()).cloned();
    (first < second).then(|| Reading::unsure(both, Ambiguity::SeveralReadings))
}
