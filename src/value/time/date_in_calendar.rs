//! Dates that name their place in the calendar: "4 July", "4/7/27", "the last Friday in June".

use jiff::civil::{Date, Weekday};

use super::calendar::{self, Calendar, NO_SUCH_DATE, Year, exactly};
use super::date_nearby::near_day;
use super::date_parts::{
    day, full_year, month, relative_month, weekday, with_month_name, year, year_first,
};
use crate::text::Class;
use crate::value::{Reading, grammar::Cursor, locale::DateOrder};

const SEPARATORS: &str = "/|-|.|\\";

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
    within_month(c, calendar, |it| it.nth_weekday_of_month(nth, weekday).ok())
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
        let weekday = weekday(c.skip(&words.before_a_weekday).skip(&words.which))?;
        c.eat(&words.which_after);
        c.attempt(|c| {
            c.need(&words.parts_of_day)?;
            c.skip(",").ahead(with_month_name)
        });
        c.skip(".").eat(",|-");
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
            let reading = on(Some(weekday(c.skip(",|(")).filter(|_| named.is_none())?));
            (reading.is_sure() || !c.in_sentence()).then_some(reading)
        });
        return Some(trailing.unwrap_or_else(|| on(named)));
    }
    let month_first = c.attempt(relative_month);
    if month_first.is_some() {
        c.skip(",").eat(&words.on);
    }
    let article = c.eat(&words.article);
    let in_digits = c.is_at(Class::Digits);
    let mut day = day(c)?;
    day.ordinal |= words.has_cardinal_days && (article || named.is_some());
    // The dot of a German "5." may only end the sentence.
    let in_digits = in_digits && (article || !c.follows("."));
    if let Some(month) =
        month_first.or_else(|| c.attempt(|c| relative_month(c.skip(&words.day_of))))
    {
        let date = exactly(month.with().day(day.number).build().ok());
        return (day.ordinal || words.has_cardinal_days)
            .then(|| calendar::check_weekday(date, named));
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
    let has_ordinal_dots = c.words.date.ordinal_endings.has(".");
    let first = c.digits()?;
    let on = |year, month: &str, day: &str| match (month.parse(), day.parse()) {
        (Ok(month), Ok(day)) => calendar.day(year, month, day, weekday),
        _ => NO_SUCH_DATE,
    };
    if first.len() == 8 && !c.in_sentence() {
        let year = full_year(first[..4].parse().ok()?)?;
        return Some(on(Some(year), &first[4..6], &first[6..]));
    }
    let (separator, second) = next_part(c, SEPARATORS).filter(|(_, it)| it.len() <= 2)?;
    let third = next_part(c, separator).map(|(_, digits)| digits);
    let year = match (first.len(), third) {
        (4, Some(day)) => return Some(on(Some(Year::Full(first.parse().ok()?)), second, day)),
        (3.., _) => return None,
        (_, Some(year)) if year.len() == 4 => Some(Year::Full(year.parse().ok()?)),
        (_, Some(year)) if year.len() == 2 => Some(Year::TwoDigits(year.parse().ok()?)),
        (_, Some(_)) => return None,
        (_, None) if !c.in_sentence() && !separator.is_empty() => c.attempt(year),
        (_, None) if separator == "/" && introduced && c.at_phrase_end() => None,
        (_, None) if separator == "." && has_ordinal_dots && c.is_glued() && c.eat(".") => None,
        (_, None) => return None,
    };
    let (day_first, month_first) = (on(year, second, first), on(year, first, second));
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

/// A separator and the digits after it. In a whole answer, spaces may surround or replace it.
fn next_part<'a>(c: &mut Cursor<'a>, separators: &str) -> Option<(&'a str, &'a str)> {
    let spaced = |c: &mut Cursor<'a>| {
        let mark = c.take(Class::Mark).filter(|it| it.is(separators));
        let digits = c.digits().filter(|_| !c.in_sentence())?;
        Some((mark.map_or("", |it| it.text.as_str()), digits))
    };
    c.joined_digits(separators).or_else(|| c.attempt(spaced))
}
