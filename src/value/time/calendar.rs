//! Which day is meant when a date leaves out its century, year, month or week.

use jiff::Span;
use jiff::civil::{Date, Weekday};

use crate::value::{Ambiguity, Bounds, Reading, Value, ValueRefusal};

/// A date with no year is taken to be the coming one if that is at most this many days off.
const NEAR_FUTURE: i32 = 183;
/// It is taken to be the last one only if that is this recent, and the coming one is ruled out.
const NEAR_PAST: i32 = 62;

pub const NO_SUCH_DATE: Reading = Reading::Unreadable(ValueRefusal::NoSuchDate);

#[derive(Clone, Copy)]
pub enum Year {
    Full(i16),
    TwoDigits(i16),
}

pub struct Calendar {
    pub today: Date,
    pub bounds: Bounds<Date>,
}

pub fn exactly(date: Option<Date>) -> Reading {
    date.map_or(NO_SUCH_DATE, |date| Reading::sure(Value::Date(date)))
}

pub fn add_days(date: Date, days: i64) -> Option<Date> {
    date.checked_add(Span::new().try_days(days).ok()?).ok()
}

pub fn add_months(date: Date, months: i64) -> Option<Date> {
    date.checked_add(Span::new().try_months(months).ok()?).ok()
}

pub fn dates(reading: &Reading) -> impl Iterator<Item = Date> {
    reading.values().iter().filter_map(|value| match value {
        Value::Date(date) => Some(*date),
        _ => None,
    })
}

impl Calendar {
    /// Whichever of these the field's bounds leave.
    pub fn one_of(&self, dates: impl IntoIterator<Item = Date>) -> Reading {
        let dates = self.bounds.narrow(dates.into_iter().collect());
        if dates.is_empty() {
            return NO_SUCH_DATE;
        }
        Reading::one_of(dates.into_iter().map(Value::Date))
    }

    pub fn day(&self, year: Option<Year>, month: i8, day: i8, weekday: Option<Weekday>) -> Reading {
        let on = |year| Date::new(year, month, day).ok();
        let now = self.today.year();
        let reading = match year {
            // Eight years reach a leap day from anywhere.
            None => return self.recurring((now - 8..=now + 8).filter_map(on), weekday),
            Some(Year::Full(year)) => exactly(on(year)),
            Some(Year::TwoDigits(short)) => {
                let late = now - now % 100 + short;
                let both = [late, late - 100].into_iter().filter_map(on).collect();
                let allowed = self.bounds.narrow(both);
                match late - now {
                    ..=10 => exactly(allowed.first().copied()),
                    11..=30 => self.one_of(allowed),
                    // Only the field's bounds speak for a date so far ahead.
                    _ if allowed.last().is_some_and(|date| date.year() == late) => {
                        let far = allowed.into_iter().map(Value::Date);
                        Reading::unsure(far, Ambiguity::SeveralReadings)
                    }
                    _ => exactly(allowed.last().copied()),
                }
            }
        };
        check_weekday(reading, weekday)
    }

    pub fn day_of_month(&self, day: i8, weekday: Option<Weekday>) -> Reading {
        let months = (-2..=2).filter_map(|offset| add_months(self.today, offset));
        let days = months.filter_map(|it| it.with().day(day).build().ok());
        self.recurring(days, weekday)
    }

    /// Chooses between the coming and the last of some occurrences, given in order.
    pub fn recurring(
        &self,
        occurrences: impl Iterator<Item = Date>,
        weekday: Option<Weekday>,
    ) -> Reading {
        let occurrences = self.bounds.narrow(occurrences.collect());
        let coming = occurrences.iter().copied().find(|&date| date >= self.today);
        let last = occurrences.iter().copied().rfind(|&date| date < self.today);
        let within = |days| move |date: &Date| (*date - self.today).get_days().abs() <= days;
        let fits = |date: &Date| Some(date.weekday()) == weekday;
        let soon = coming.filter(within(NEAR_FUTURE));
        let reading = match (soon, last.filter(within(NEAR_PAST))) {
            (Some(soon), Some(recent)) if fits(&recent) && !fits(&soon) => {
                self.one_of([recent, soon])
            }
            (Some(soon), _) => exactly(Some(soon)),
            (None, Some(recent)) if coming.is_none() || fits(&recent) => exactly(Some(recent)),
            _ if occurrences.len() == 1 || coming.as_ref().is_some_and(fits) => {
                exactly(coming.or(last))
            }
            _ => self.one_of(last.into_iter().chain(coming)).doubted(),
        };
        check_weekday(reading, weekday)
    }

    /// That day of this week, or of one some weeks away. Weeks begin on Monday.
    pub fn in_week(&self, weekday: Weekday, weeks: i64) -> Option<Date> {
        let days = weekday.to_monday_zero_offset() - self.today.weekday().to_monday_zero_offset();
        add_days(self.today, i64::from(days) + 7 * weeks)
    }

    /// "Friday" is the coming one, unless today is a Friday or the field wants a past date.
    pub fn weekday(&self, weekday: Weekday) -> Option<Reading> {
        let coming = self.today.nth_weekday(1, weekday).ok()?;
        let last = self.today.nth_weekday(-1, weekday).ok()?;
        let other = self.bounds.narrow(vec![coming, last]).into_iter().take(1);
        let today = (self.today.weekday() == weekday).then_some(self.today);
        Some(self.one_of(today.into_iter().chain(other)))
    }

    /// To some, "next Friday" is the first to come, and to others that of next week. It is sure
    /// when they agree, unless that day is so near that they would have called it something else.
    pub fn adjacent_weekday(&self, weekday: Weekday, direction: i32) -> Option<Reading> {
        let nearest = self.today.nth_weekday(direction, weekday).ok()?;
        let by_week = match (nearest - self.today).get_days().abs() {
            1 => add_days(nearest, 7 * i64::from(direction))?,
            _ => self.in_week(weekday, direction.into())?,
        };
        Some(self.one_of([nearest, by_week]))
    }
}

/// Offers the date as typed, and the nearest one that falls on the weekday that was named.
pub fn check_weekday(reading: Reading, weekday: Option<Weekday>) -> Reading {
    let (Some(weekday), Some(typed)) = (weekday, dates(&reading).next()) else {
        return reading;
    };
    if dates(&reading).any(|date| date.weekday() == weekday) {
        return reading;
    }
    let nearest = add_days(typed, -4).and_then(|it| it.nth_weekday(1, weekday).ok());
    let both = [typed].into_iter().chain(nearest).map(Value::Date);
    Reading::unsure(both, Ambiguity::WrongWeekday)
}
