//! Dates counted from another day: "in 3 days", "a week later", "two weeks on Monday".

use jiff::civil::Date;

use super::calendar::{self, Calendar, add_days, add_months, exactly};
use super::{date_in_calendar::anchor, date_nearby::near_day, date_parts::weekday};
use crate::text::Period;
use crate::value::grammar::{Cursor, numeral::small};
use crate::value::{Ambiguity, Reading};

/// In days and months.
#[derive(Clone, Copy, Default)]
struct Length(i64, i64);

impl Length {
    fn counted_from(self, date: Date, sign: i64) -> Option<Date> {
        add_days(add_months(date, sign * self.1)?, sign * self.0)
    }
}

/// "3 days", "a week and 2 days".
fn length(c: &mut Cursor<'_>) -> Option<Length> {
    let part = |c: &mut Cursor<'_>| {
        let count = small(c, 9_999)
            .or_else(|| c.eat(&c.words.number.pair).then_some(2))
            .or_else(|| c.eat(&c.words.common.a).then_some(1))?;
        Some(match c.pick(&c.words.date.periods)? {
            Period::Day => Length(count, 0),
            Period::Week => Length(count * 7, 0),
            Period::Fortnight => Length(count * 14, 0),
            Period::Month => Length(0, count),
            Period::Year => Length(0, count * 12),
        })
    };
    let Length(days, months) = part(c)?;
    let and = &c.words.common.and;
    let more = c.attempt(|c| part(c.skip(",").skip(and)));
    let more = more.unwrap_or_default();
    Some(Length(days + more.0, months + more.1))
}

/// "In 3 days", "a month ago", "the day after tomorrow", "2 weeks before 13 May".
pub fn offset(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let (start, words) = (*c, &c.words.date);
    let ahead = c.pick(&words.ahead);
    let is_vague = c.sees(&c.words.number.pair);
    let length = c
        .attempt(length)
        .or_else(|| (ahead.is_none() && c.eat(&words.one_day)).then_some(Length(1, 0)))?;
    let today = exactly(Some(calendar.today));
    let (sign, from) = if let Some(sign) = c.pick(&words.from_today) {
        (sign, today)
    } else if let Some(relative) =
        c.attempt(|c| Some((c.pick(&words.from_a_date)?, anchor(c, calendar)?)))
    {
        relative
    } else if let Some(sign) = ahead.filter(|_| !c.sees(&words.from_a_date)) {
        c.eat(&words.ahead_after);
        (sign, today)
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
        let weekday = weekday(c.skip(&c.words.common.the))?;
        let direction = c.pick(&words.later).or(is_following.then_some(1))?;
        today.nth_weekday(direction.try_into().ok()?, weekday).ok()
    };
    let date = c
        .attempt(counted)
        .or_else(|| c.attempt(by_weekday))
        .or_else(|| add_days(today, c.pick(&words.from_another_date)?))?;
    // "The day after Easter" names its own date, and "that Friday the 5th" is a whole one.
    let is_complete = match c.follows(&words.from_a_date) {
        true => c.at_clause_end() || c.sees(&c.words.time.at),
        false => c.at_phrase_end() && !c.sees(&c.words.common.the),
    };
    is_complete.then(|| exactly(Some(date)).offered(Ambiguity::FromAnotherDate))
}

/// "A week on Monday", "two weeks tomorrow", "Monday week".
pub fn weeks_on(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let (start, words) = (*c, &c.words.date);
    let (days, from) = match c.attempt(length) {
        Some(Length(days, 0)) if days % 7 == 0 => (days, near_day(c.skip(&words.on), calendar)?),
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
