//! How people write a date. [`super::calendar`] fills in what they leave out.

use jiff::civil::{Date, Weekday};

use super::calendar::{self, Calendar, NO_SUCH_DATE, Year, exactly};
use super::cursor::Cursor;
use super::date_parts::{
    day, full_year, month, relative_month, weekday, with_month_name, year, year_first,
};
use super::date_relative::{from_another_date, near_day, offset, weeks_on};
use super::locale::DateOrder;
use super::search::{self, Hit, hedged};
use super::{Ambiguity, Bounds, DateBound, Reading, time};
use crate::text::Class;

const SEPARATORS: &str = "/|-|.|\\";

pub fn date(c: &mut Cursor<'_>, bounds: &Bounds<DateBound>) -> Option<Reading> {
    let (today, words) = (c.context.today, &c.words.date);
    let calendar = Calendar {
        today,
        bounds: bounds.on(today),
    };
    if !c.in_sentence() {
        c.eat(&words.on);
    }
    let looks_back =
        c.sees(&words.last) && c.next().sees(&words.weekdays) && !c.next().next().sees(&words.of);
    let reading = c
        .attempt(|c| offset(c, &calendar))
        .or_else(|| c.attempt(|c| weeks_on(c, &calendar)))
        .or_else(|| c.attempt(from_another_date))
        .or_else(|| c.attempt(|c| two_days(c, &calendar)))
        .or_else(|| anchor(c, &calendar))?;
    // In "Friday evening at 7", the evening belongs to the time.
    if c.sees(&words.parts_of_day) && c.ahead(|c| time::time(c, &Bounds::default())).is_none() {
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
            c.eat(&c.words.common.the);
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
    let common = &c.words.common;
    let link = |c: &mut Cursor<'_>| {
        let linked = c.eat(&common.range_links) || c.eat(&common.and) || c.eat(&common.or);
        (linked || c.eat("/")).then_some(())
    };
    // "The 3rd to the 5th of March" is two whole dates, perhaps for two fields.
    let is_two_values =
        |c: Cursor<'_>| c.in_sentence() && c.sees(&common.range_links) && !c.is_glued();
    let (year, month, first, second) = if c.sees(&c.words.date.months) {
        let (_, month, first) = with_month_name(c).filter(|(year, ..)| year.is_none())?;
        let apart = is_two_values(*c);
        link(c)?;
        c.eat(&common.the);
        let second = day(c).filter(|it| !(it.ordinal && apart))?;
        let year = c.attempt(year);
        (c.at_phrase_end() && !c.sees(":")).then_some((year, month, first, second.number))?
    } else {
        c.eat(&common.the);
        let first = day(c)?;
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

/// A date that others can be counted from.
pub fn anchor(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    c.attempt(|c| nth_weekday(c, calendar))
        .or_else(|| c.attempt(|c| edge_of_month(c, calendar)))
        .or_else(|| c.attempt(|c| calendar_date(c, calendar)))
        .or_else(|| near_day(c, calendar))
}

/// "The second Monday of next month", "last Friday in June".
fn nth_weekday(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    c.eat(&c.words.common.the);
    let nth = match c.eat(&c.words.date.last) {
        true => -1,
        false => day(c).filter(|day| day.ordinal)?.number,
    };
    let weekday = weekday(c)?;
    c.need(&c.words.date.of)?;
    within_month(c, calendar, |month| {
        month.nth_weekday_of_month(nth, weekday).ok()
    })
}

/// "The last day of March". "The end of the month" is only near its last day.
fn edge_of_month(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let words = &c.words.date;
    if c.eat(&words.start_of) {
        return within_month(c, calendar, |it| Some(it.first_of_month())).map(Reading::doubted);
    }
    let is_loose = c.eat(&words.end_of);
    (is_loose || c.eat(&words.last_day_of)).then_some(())?;
    Some(within_month(c, calendar, |it| Some(it.last_of_month()))?.doubted_if(is_loose))
}

/// Reads a month, and gives the day that `within` picks in it.
fn within_month(
    c: &mut Cursor<'_>,
    calendar: &Calendar,
    within: impl Fn(Date) -> Option<Date>,
) -> Option<Reading> {
    if let Some(month) = c.attempt(relative_month) {
        return Some(exactly(within(month)));
    }
    let month = month(c)?;
    let in_year = |year| within(Date::new(year, month, 1).ok()?);
    let now = calendar.today.year();
    Some(match c.attempt(year) {
        Some(Year::Full(year)) => exactly(in_year(year)),
        Some(Year::TwoDigits(_)) => return None,
        None => calendar.recurring((now - 1..=now + 1).filter_map(in_year), None),
    })
}

/// A day of the month, with whatever else is given: weekday, month and year.
fn calendar_date(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let words = &c.words.date;
    let named = c.attempt(|c| {
        c.eat(&words.which);
        let weekday = weekday(c)?;
        c.attempt(|c| {
            c.need(&words.parts_of_day)?;
            c.eat(",");
            c.ahead(with_month_name)
        });
        c.eat(".");
        c.eat(",|-");
        Some(weekday)
    });
    if let Some(reading) = c.attempt(|c| numeric(c, calendar, named)) {
        return Some(reading);
    }
    let start = *c;
    if let Some((year, month, day)) = c.attempt(year_first).or_else(|| c.attempt(with_month_name)) {
        // "One may ask" and "they march 5 miles" hold no date.
        let mut typed = c.typed_since(start.at).split(' ');
        let verb = typed.any(|word| words.ordinary_words.has(word));
        if c.in_sentence() && verb && year.is_none() && !c.at_phrase_end() {
            return None;
        }
        let on = |weekday| calendar.day(year, month, day, weekday);
        // In a sentence, a weekday that does not fit may be a second date.
        let trailing = c.attempt(|c| {
            c.eat(",|(");
            let reading = on(Some(weekday(c).filter(|_| named.is_none())?));
            (reading.is_sure() || !c.in_sentence()).then_some(reading)
        });
        return Some(trailing.unwrap_or_else(|| on(named)));
    }
    let month_first = c.attempt(relative_month).inspect(|_| {
        c.eat(",");
        c.eat(&words.on);
    });
    let article = c.eat(&c.words.common.the);
    let in_digits = c.is_at(Class::Digits);
    let day = day(c)?;
    if let Some(month) = month_first.or_else(|| {
        c.attempt(|c| {
            c.eat(&words.day_of);
            relative_month(c)
        })
    }) {
        let date = Date::new(month.year(), month.month(), day.number).ok();
        return day
            .ordinal
            .then(|| calendar::check_weekday(exactly(date), named));
    }
    let evident = if c.in_sentence() {
        let introduced = named.is_some()
            || (start.follows(&words.prepositions) && !start.follows(&words.weak_prepositions));
        day.ordinal && c.at_phrase_end() && (introduced || in_digits)
    } else {
        day.ordinal || article || named.is_some()
    };
    evident.then(|| calendar.day_of_month(day.number, named))
}

/// "2027-01-04", "4/1/27", "4.1.", "20270104".
fn numeric(c: &mut Cursor<'_>, calendar: &Calendar, weekday: Option<Weekday>) -> Option<Reading> {
    let introduced = c.follows(&c.words.date.prepositions) || weekday.is_some();
    let first = c.take(Class::Digits)?.text.as_str();
    let on = |year, month: &str, day: &str| match (month.parse(), day.parse()) {
        (Ok(month), Ok(day)) => calendar.day(year, month, day, weekday),
        _ => NO_SUCH_DATE,
    };
    if first.len() == 8 && !c.in_sentence() {
        let year = full_year(first[..4].parse().ok()?)?;
        return Some(on(Some(year), &first[4..6], &first[6..]));
    }
    let part = |c: &mut Cursor<'_>, separators: &str| -> Option<(String, String)> {
        if let Some((mark, digits)) = c.joined_digits(separators) {
            return Some((mark.to_owned(), digits.to_owned()));
        }
        c.attempt(|c| {
            let mark = c
                .take(Class::Mark)
                .filter(|mark| mark.is(separators))
                .map_or("", |m| &m.text);
            let digits = c.take(Class::Digits).filter(|_| !c.in_sentence())?;
            Some((mark.to_owned(), digits.text.clone()))
        })
    };
    let (separator, second) = part(c, SEPARATORS).filter(|(_, digits)| digits.len() <= 2)?;
    let third = part(c, &separator).map(|(_, digits)| digits);
    let year = match (first.len(), &third) {
        (4, Some(day)) => return Some(on(Some(Year::Full(first.parse().ok()?)), &second, day)),
        (3.., _) => return None,
        (_, Some(year)) if year.len() == 4 => Some(Year::Full(year.parse().ok()?)),
        (_, Some(year)) if year.len() == 2 => Some(Year::TwoDigits(year.parse().ok()?)),
        (_, Some(_)) => return None,
        (_, None) if !c.in_sentence() && !separator.is_empty() => c.attempt(year),
        (_, None) if separator == "/" && introduced && c.at_phrase_end() => None,
        (_, None) => return None,
    };
    let (day_first, month_first) = (on(year, &second, first), on(year, first, &second));
    // "12.30" is likelier a time or an amount.
    let is_decimal = year.is_none() && separator.starts_with(c.context.locale.decimal_mark());
    let reading = match c.context.locale.date_order() {
        _ if day_first == NO_SUCH_DATE => month_first,
        _ if month_first == NO_SUCH_DATE => day_first,
        DateOrder::DayFirst => day_first,
        DateOrder::MonthFirst => month_first,
        DateOrder::Either if day_first == month_first => day_first,
        DateOrder::Either => {
            calendar.one_of(calendar::dates(&month_first).chain(calendar::dates(&day_first)))
        }
    };
    Some(reading.doubted_if(is_decimal))
}
