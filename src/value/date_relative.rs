//! Dates counted from another day: "in 3 days", "next Friday", "a week later".

use jiff::civil::Date;

use super::calendar::{self, Calendar, add_days, add_months, exactly};
use super::cursor::Cursor;
use super::date::anchor;
use super::date_parts::{period_named, weekday};
use super::number::small;
use super::{Ambiguity, Reading};
use crate::text::Period;

#[derive(Clone, Copy)]
struct Length {
    days: i64,
    months: i64,
}

impl Length {
    const DAY: Self = Self { days: 1, months: 0 };

    fn counted_from(self, date: Date, sign: i64) -> Option<Date> {
        add_days(add_months(date, sign * self.months)?, sign * self.days)
    }
}

/// "3 days", "a week and 2 days".
fn length(c: &mut Cursor<'_>) -> Option<Length> {
    let part = |c: &mut Cursor<'_>| {
        let count = small(c, 9_999)
            .or_else(|| c.eat(&c.words.number.pair).then_some(2))
            .or_else(|| c.eat(&c.words.common.a).then_some(1))?;
        Some(match c.pick(&c.words.date.periods)? {
            Period::Day => (count, 0),
            Period::Week => (count * 7, 0),
            Period::Fortnight => (count * 14, 0),
            Period::Month => (0, count),
            Period::Year => (0, count * 12),
        })
    };
    let (days, months) = part(c)?;
    let more = c.attempt(|c| {
        c.eat(",");
        c.eat(&c.words.common.and);
        part(c)
    });
    let (more_days, more_months) = more.unwrap_or_default();
    Some(Length {
        days: days + more_days,
        months: months + more_months,
    })
}

/// "In 3 days", "a month ago", "the day after tomorrow", "2 weeks before 13 May".
pub fn offset(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let (start, words) = (*c, &c.words.date);
    let ahead = c.eat(&words.ahead);
    let is_vague = c.sees(&c.words.number.pair);
    let length = c
        .attempt(length)
        .or_else(|| (!ahead && c.eat(&words.one_day)).then_some(Length::DAY))?;
    let today = exactly(Some(calendar.today));
    let (sign, from) = if let Some(sign) = c.pick(&words.from_today) {
        (sign, today)
    } else if let Some(relative) =
        c.attempt(|c| Some((c.pick(&words.from_a_date)?, anchor(c, calendar)?)))
    {
        relative
    } else if ahead && !c.sees(&words.from_a_date) {
        c.eat(&words.ahead_after);
        (1, today)
    } else {
        return None;
    };
    let reading =
        calendar.one_of(calendar::dates(&from).filter_map(|it| length.counted_from(it, sign)));
    // "Friday in 2 weeks" is some day of that week.
    Some(reading.doubted_if(is_vague || !from.is_sure() || start.follows(&words.weekdays)))
}

/// "A week later", "the next day", "the Monday after". These count from a date that the words do
/// not give, so the caller may read them again with that date as today.
pub fn from_another_date(c: &mut Cursor<'_>) -> Option<Reading> {
    let (today, words) = (c.context.today, &c.words.date);
    let counted = |c: &mut Cursor<'_>| length(c)?.counted_from(today, c.pick(&words.later)?);
    let by_weekday = |c: &mut Cursor<'_>| {
        let is_following = c.eat(&words.following);
        c.eat(&c.words.common.the);
        let weekday = weekday(c)?;
        let direction = c.pick(&words.later).or(is_following.then_some(1))?;
        today.nth_weekday(direction.try_into().ok()?, weekday).ok()
    };
    let date = c
        .attempt(counted)
        .or_else(|| c.attempt(by_weekday))
        .or_else(|| add_days(today, c.pick(&words.from_another_date)?))?;
    // "The day after Easter" names its own date, and "that Friday the 5th" is a whole one.
    let is_open = c
        .previous()
        .is_some_and(|it| words.from_a_date.get(&it.text).is_some());
    let is_complete = match is_open {
        true => c.at_clause_end() || c.sees(&c.words.time.at),
        false => c.at_phrase_end() && !c.sees(&c.words.common.the),
    };
    is_complete.then(|| exactly(Some(date)).offered(Ambiguity::FromAnotherDate))
}

/// "A week on Monday", "two weeks tomorrow", "Monday week".
pub fn weeks_on(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let (start, words) = (*c, &c.words.date);
    let (days, from) = match c.attempt(length) {
        Some(Length { days, months: 0 }) if days % 7 == 0 => {
            c.eat(&words.on);
            (days, near_day(c, calendar)?)
        }
        Some(_) => return None,
        None => {
            let from = near_day(c, calendar)?;
            let days = match c.pick(&words.periods).filter(|_| c.at_phrase_end())? {
                Period::Week => 7,
                Period::Fortnight => 14,
                _ => return None,
            };
            (days, from)
        }
    };
    let reading = calendar.one_of(calendar::dates(&from).filter_map(|it| add_days(it, days)));
    Some(reading.doubted_if(!from.is_sure() || start.follows(&words.durations)))
}

pub fn near_day(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    c.attempt(|c| relative_weekday(c, calendar)).or_else(|| {
        let days = c.pick(&c.words.date.named_days)?;
        Some(exactly(add_days(calendar.today, days)))
    })
}

/// "Friday", "next Friday", "Friday last week", "next week on Friday".
fn relative_weekday(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let (start, words) = (*c, &c.words.date);
    let week = |c: &mut Cursor<'_>| period_named(c, Period::Week);
    let week_first = c.attempt(week);
    let which = if week_first.is_some() {
        c.eat(",");
        c.eat(&words.on);
        None
    } else {
        c.pick(&words.which)
    };
    let named = *c;
    let weekday = weekday(c)?;
    let is_evident = !named.sees(&words.ordinary_words)
        || named.at > start.at
        || named.follows(&words.on)
        || c.at_clause_end()
        || c.sees(&words.parts_of_day);
    if c.in_sentence() && (!is_evident || start.follows(&words.holidays)) {
        return None;
    }
    if let Some(weeks) = week_first.or_else(|| {
        c.attempt(|c| {
            c.eat(",");
            c.eat(&words.of);
            week(c)
        })
    }) {
        return Some(exactly(calendar.in_week(weekday, weeks)));
    }
    match which {
        None => calendar.weekday(weekday),
        Some(0) => {
            let usual = calendar.weekday(weekday)?;
            let this_week = calendar.in_week(weekday, 0)?;
            Some(match this_week == calendar.today {
                true => exactly(Some(this_week)),
                false => calendar.one_of(calendar::dates(&usual).chain([this_week])),
            })
        }
        Some(1) if !start.sees(&words.next) => {
            Some(exactly(calendar.today.nth_weekday(1, weekday).ok()))
        }
        Some(direction) => calendar.adjacent_weekday(weekday, direction.try_into().ok()?),
    }
}
