//! Days, months and years, and the orders in which they stand around a month's name.

use jiff::civil::Date;

use super::calendar::{Year, add_months};
use super::number::{cardinal, spelled};
use super::tokens::{Class, Cursor};

#[rustfmt::skip]
const MONTHS: &[(&str, i8)] = &[
    ("january|jan", 1), ("february|feb", 2), ("march|mar", 3), ("april|apr", 4), ("may", 5),
    ("june|jun", 6), ("july|jul", 7), ("august|aug", 8), ("september|sept|sep", 9),
    ("october|oct", 10), ("november|nov", 11), ("december|dec", 12),
];

pub const WHICH: &[(&str, i64)] = &[
    ("this|current", 0),
    ("next|coming|this coming|upcoming", 1),
    ("last|previous|past|this past", -1),
];

pub type Parts = (Option<Year>, i8, i8);

/// "2019-aug-1".
pub fn year_first(c: &mut Cursor<'_>) -> Option<Parts> {
    let year = full_year(c.take(Class::Digits)?.text.parse().ok()?)?;
    c.eat("/|-|.|,");
    let (_, month, day) = with_month_name(c).filter(|(year, ..)| year.is_none())?;
    Some((Some(year), month, day))
}

/// "The 4th of July, 1995", "July the fourth", "05-Aug-16".
pub fn with_month_name(c: &mut Cursor<'_>) -> Option<Parts> {
    let (month, day) = if let Some(month) = month(c) {
        c.eat("/|-|.|,");
        c.eat("the");
        (month, day(c)?)
    } else {
        c.eat("the");
        let day = day(c)?;
        if day.ordinal {
            c.eat("day of|in");
        }
        c.eat(if c.in_sentence() && !c.is_glued() {
            "of"
        } else {
            "of|/|-|.|,"
        });
        // In "for 2, March 4th" and "for 2 March 4th", the day is the second number.
        let month = month(c)?;
        let mut after = *c;
        if self::day(&mut after).is_some_and(|later| later.ordinal) {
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
            let suffixed = (c.is_glued() || !c.in_sentence()) && c.eat("st|nd|rd|th");
            (digits.text.parse().ok()?, suffixed)
        }
        None => spelled(c, 31)?,
    };
    Some(Day {
        number: number.try_into().ok()?,
        ordinal,
    })
}

pub fn month(c: &mut Cursor<'_>) -> Option<i8> {
    c.pick(MONTHS)
}

/// Some day in "this month", "next month" or "last month".
pub fn relative_month(c: &mut Cursor<'_>) -> Option<Date> {
    let article = c.eat("the");
    let which = c.pick(WHICH).or(article.then_some(0))?;
    c.need("month")?;
    add_months(c.context.today, which)
}

pub fn year(c: &mut Cursor<'_>) -> Option<Year> {
    let attached = c.is_glued()
        && c.sees("/|-")
        && !c.moved_to(c.at.saturating_sub(1)).sees("st|nd|rd|th")
        && c.moved_to(c.at.saturating_sub(1)).is_glued();
    let spaced_dash = c.sees("-") && !attached;
    c.eat("/|-|.|,|. ,");
    c.eat("of|in");
    if let Some(which) = c.attempt(|c| c.pick(WHICH).filter(|_| c.eat("year"))) {
        return Some(Year::Full(
            c.context.today.year() + i16::try_from(which).ok()?,
        ));
    }
    let shortened = c.eat("'");
    if let Some(digits) = c.take(Class::Digits) {
        let value = digits.text.parse().ok()?;
        return match digits.text.len() {
            4 if !c.in_sentence() => Some(Year::Full(value)),
            4 => full_year(value.into())
                .or((value < 1900 && c.at_phrase_end()).then_some(Year::Full(value))),
            2 if shortened || attached || !(c.in_sentence() || spaced_dash) => {
                Some(Year::TwoDigits(value))
            }
            _ => None,
        };
    }
    // "Two thousand and five", "nineteen eighty-six", "twenty oh five".
    c.attempt(|c| full_year(cardinal(c, 2_999)?)).or_else(|| {
        let century = cardinal(c, 20)?;
        let rest = if c.eat("oh|o") {
            cardinal(c, 9)?
        } else {
            cardinal(c, 99).filter(|&n| n >= 10)?
        };
        full_year(century * 100 + rest)
    })
}

/// A number that is believable as a year with little else to go on.
pub fn full_year(number: i64) -> Option<Year> {
    let year = i16::try_from(number).ok()?;
    (1900..2200).contains(&year).then_some(Year::Full(year))
}
