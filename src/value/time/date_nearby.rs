//! Days near today: "tomorrow", "next Friday".

use super::calendar::{self, Calendar, add_days, exactly};
use super::date_parts::{period_named, weekday};
use crate::text::Period;
use crate::value::{Reading, grammar::Cursor};

pub fn near_day(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    c.attempt(|c| relative_weekday(c, calendar)).or_else(|| {
        (!c.follows(&c.words.date.not_a_day_after)).then_some(())?;
        let days = c.pick(&c.words.date.named_days)?;
        Some(exactly(add_days(calendar.today, days)))
    })
}

/// "Friday", "next Friday", "Friday last week", "next week on Friday".
fn relative_weekday(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let (start, words) = (*c, &c.words.date);
    let week = |c: &mut Cursor<'_>| period_named(c, Period::Week);
    let week_first = c.attempt(week);
    if week_first.is_some() {
        c.skip(",").eat(&words.on);
    }
    let may_skip_one = c.skip(&words.before_a_weekday).sees(&words.next);
    let before = c.pick(&words.which);
    let named = *c;
    let weekday = weekday(c)?;
    let week_after = c.attempt(|c| week(c.skip(",").skip(&words.of)));
    let which = before.or_else(|| c.pick(&words.which_after));
    let is_evident = !named.sees(&words.ordinary_words)
        || c.at > start.at + 1
        || named.follows(&words.on)
        || c.at_clause_end()
        || c.sees(&words.parts_of_day);
    if c.in_sentence() && (!is_evident || start.follows(&words.holidays)) {
        return None;
    }
    if let Some(weeks) = week_first.or(week_after) {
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
        Some(1) if before.is_some() && !may_skip_one => {
            Some(exactly(calendar.today.nth_weekday(1, weekday).ok()))
        }
        Some(direction) => calendar.adjacent_weekday(weekday, direction.try_into().ok()?),
    }
}
