//! Days, months and years, and the orders in which they stand around a month's name.

use jiff::civil::{Date, Weekday};

use super::calendar::{Year, add_months};
use crate::text::{Class, Period};
use crate::value::grammar::{
    Cursor,
    number_words::{cardinal, spelled},
};

pub type Parts = (Option<Year>, i8, i8);

/// "2019-aug-1".
pub fn year_first(c: &mut Cursor<'_>) -> Option<Parts> {
    let year = full_year(c.digits()?.parse().ok()?)?;
    let (_, month, day) = with_month_name(c.skip("/|-|.|,")).filter(|(year, ..)| year.is_none())?;
    Some((Some(year), month, day))
}

/// "The 4th of July, 1995", "July the fourth", "05-Aug-16".
pub fn with_month_name(c: &mut Cursor<'_>) -> Option<Parts> {
    let words = &c.words.date;
    // "Sept" and "dez" are numbers as well as months.
    let month_first =
        c.attempt(|c| Some((month(c)?, day(c.skip("/|-|.|,").skip(&words.article))?)));
    let (month, day) = if let Some(both) = month_first {
        both
    } else {
        let day = day(c.skip(&words.article))?;
        let linked = c.eat(&words.day_of) || (day.ordinal && c.eat(&words.of));
        if !linked && (!c.in_sentence() || c.is_glued()) {
            c.eat("/|-|.|,");
        }
        // In "for 2, March 4th" and "for 2 March 4th", the day is the second number.
        let in_figures = |c: &mut Cursor<'_>| {
            let month = c.digits()?.parse().ok()?;
            (linked && words.has_cardinal_days && c.sees(&words.of) && c.ahead(year).is_some())
                .then_some(month)
        };
        let month = month(c).or_else(|| in_figures(c))?;
        if c.ahead(self::day).is_some_and(|later| later.ordinal) {
            return None;
        }
        (month, day)
    };
    Some((c.attempt(year), month, day.number))
}

pub struct Day {
    pub number: i8,
    pub ordinal: bool,
}

pub fn day(c: &mut Cursor<'_>) -> Option<Day> {
    let (number, ordinal) = match c.take(Class::Digits) {
        Some(digits) if digits.text.len() > 2 => return None,
        Some(digits) => {
            let suffixed =
                (c.is_glued() || !c.in_sentence()) && c.eat(&c.words.date.ordinal_endings);
            (digits.text.parse().ok()?, suffixed)
        }
        None => spelled(c, 31)?,
    };
    let number = number.try_into().ok()?;
    Some(Day { number, ordinal })
}

pub fn month(c: &mut Cursor<'_>) -> Option<i8> {
    c.pick(&c.words.date.months)
}

pub fn weekday(c: &mut Cursor<'_>) -> Option<Weekday> {
    Weekday::from_monday_one_offset(c.pick(&c.words.date.weekdays)?).ok()
}

/// How many such periods away "this", "next" or "last" one is.
pub fn period_named(c: &mut Cursor<'_>, period: Period) -> Option<i64> {
    let words = &c.words.date;
    c.eat(&c.words.common.the);
    let before = c.pick(&words.which);
    (c.pick(&words.periods)? == period).then_some(())?;
    before.or_else(|| c.pick(&words.which_after))
}

/// Some day in "this month", "next month" or "the month".
pub fn relative_month(c: &mut Cursor<'_>) -> Option<Date> {
    let (the, words) = (&c.words.common.the, &c.words.date);
    let which = c.attempt(|c| period_named(c, Period::Month)).or_else(|| {
        (c.eat(the) || c.follows(&words.of)).then_some(())?;
        (c.pick(&words.periods)? == Period::Month).then_some(0)
    })?;
    add_months(c.context.today, which)
}

pub fn year(c: &mut Cursor<'_>) -> Option<Year> {
    let last = c.moved_to(c.at.saturating_sub(1));
    let attached = c.is_glued()
        && c.sees("/|-")
        && !last.sees(&c.words.date.ordinal_endings)
        && last.is_glued();
    // "March 3-15" and "March 3/10" are two days.
    let divides_days = c.sees("/|-") && !attached;
    let separators = if c.eat(".") { "," } else { "/|-|," };
    c.eat(separators);
    c.eat(&c.words.date.of);
    if let Some(which) = c.attempt(|c| period_named(c, Period::Year)) {
        return full_year(i64::from(c.context.today.year()) + which);
    }
    let shortened = c.eat("'");
    if let Some(digits) = c.take(Class::Digits) {
        let value = digits.text.parse().ok()?;
        return match digits.text.len() {
            4 if !c.in_sentence() => Some(Year::Full(value)),
            4 => full_year(value.into())
                .or((value < 1900 && c.at_phrase_end()).then_some(Year::Full(value))),
            2 if shortened || attached || !(c.in_sentence() || divides_days) => {
                Some(Year::TwoDigits(value))
            }
            _ => None,
        };
    }
    // "Two thousand and five", "nineteen eighty-six", "twenty oh five".
    c.attempt(|c| full_year(cardinal(c, 2_999)?)).or_else(|| {
        let century = cardinal(c, 20)?;
        let padded = c.eat(&c.words.number.zero);
        let rest = cardinal(c, if padded { 9 } else { 99 }).filter(|&n| padded || n >= 10)?;
        full_year(century * 100 + rest)
    })
}

/// A number that is believable as a year with little else to go on.
pub fn full_year(number: i64) -> Option<Year> {
    let year = i16::try_from(number).ok()?;
    (1900..2200).contains(&year).then_some(Year::Full(year))
}
