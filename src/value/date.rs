//! How people write a date. [`super::calendar`] fills in what they leave out.

use jiff::civil::{Date, Weekday};

use super::calendar::{self, Calendar, NO_SUCH_DATE, Year, add_days, add_months, exactly};
use super::date_parts::{
    WHICH, day, full_year, month, relative_month, with_month_name, year, year_first,
};
use super::locale::DateOrder;
use super::number::small;
use super::tokens::{Class, Cursor};
use super::{Bounds, DateBound, Reading};

const WEEKDAYS: &[(&str, Weekday)] = &[
    ("monday|mon", Weekday::Monday),
    ("tuesday|tues|tue", Weekday::Tuesday),
    ("wednesday|weds|wed", Weekday::Wednesday),
    ("thursday|thurs|thur|thu", Weekday::Thursday),
    ("friday|fri", Weekday::Friday),
    ("saturday|sat", Weekday::Saturday),
    ("sunday|sun", Weekday::Sunday),
];

const NAMED_DAYS: &[(&str, i64)] = &[
    ("today|tonight|this morning|this afternoon|this evening", 0),
    ("tomorrow|tmrw|tmr|tmw|tomorow|tommorow|tommorrow", 1),
    ("yesterday|yday|last night", -1),
];

/// A length of time, in days and months.
const PERIODS: &[(&str, (i64, i64))] = &[
    ("day|days", (1, 0)),
    ("week|weeks|wk|wks", (7, 0)),
    ("fortnight|fortnights", (14, 0)),
    ("month|months", (0, 1)),
    ("year|years|yr|yrs", (0, 12)),
];

const PREPOSITIONS: &str = "on|by|from|until|till|for|to|since|is|starting";
const SEPARATORS: &str = "/|-|.|\\";

pub fn date(c: &mut Cursor<'_>, bounds: &Bounds<DateBound>) -> Option<Reading> {
    let today = c.context.today;
    let calendar = Calendar {
        today,
        bounds: bounds.on(today),
    };
    if !c.in_sentence() {
        c.eat("on");
    }
    let reading = c
        .attempt(|c| offset(c, &calendar))
        .or_else(|| c.attempt(|c| weeks_on(c, &calendar)))
        .or_else(|| anchor(c, &calendar))?;
    // "4 Jan of the year after" goes on in a way that this grammar does not follow.
    let goes_on = c.sees("week|next month|last month|of next|of last|of the|in two|in a");
    Some(if goes_on { reading.doubted() } else { reading })
}

/// "In 3 days", "a month ago", "the day after tomorrow", "2 weeks before 13 May".
fn offset(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    // "Friday in 2 weeks" is some day of that week.
    let after_weekday = WEEKDAYS.iter().any(|(names, _)| c.follows(names));
    let ahead = c.eat("in");
    let (mut days, mut months) = c.attempt(period).or_else(|| {
        c.eat("the");
        (!ahead && c.eat("day")).then_some((1, 0))
    })?;
    if let Some((more_days, more_months)) = c.attempt(|c| {
        c.eat("and|,");
        period(c)
    }) {
        (days, months) = (days + more_days, months + more_months);
    }
    let today = exactly(Some(calendar.today));
    let (sign, from) = if c.eat("ago") {
        (-1, today)
    } else if c.eat("from now|hence") || (!c.in_sentence() && c.eat("later")) {
        (1, today)
    } else if let Some(relative) = c.attempt(|c| {
        let sign = c.pick(&[("from|after", 1), ("before|prior to", -1)])?;
        Some((sign, anchor(c, calendar)?))
    }) {
        relative
    } else if ahead && !c.sees("from") {
        c.eat("time|' time");
        (1, today)
    } else {
        return None;
    };
    let shift = |date| add_days(add_months(date, sign * months)?, sign * days);
    let reading = calendar.one_of(calendar::dates(&from).filter_map(shift));
    Some(if from.is_sure() && !after_weekday {
        reading
    } else {
        reading.doubted()
    })
}

/// "A week on Monday", "two weeks tomorrow", "Monday week".
fn weeks_on(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    // "For a week on Monday" and "twice a week on Monday" may say how long, or how often.
    let loose = c.follows("for|in|once|twice|times|day|days|hour|hours");
    let (days, from) = match c.attempt(period) {
        Some((days, 0)) if days % 7 == 0 => {
            c.eat("on");
            (days, near_day(c, calendar)?)
        }
        Some(_) => return None,
        None => {
            let from = near_day(c, calendar)?;
            let days = c.pick(&[("week", 7), ("fortnight", 14)])?;
            c.at_phrase_end().then_some((days, from))?
        }
    };
    let reading = calendar.one_of(calendar::dates(&from).filter_map(|it| add_days(it, days)));
    Some(if from.is_sure() && !loose {
        reading
    } else {
        reading.doubted()
    })
}

fn period(c: &mut Cursor<'_>) -> Option<(i64, i64)> {
    let count = small(c, 9_999).or_else(|| c.eat("a").then_some(1))?;
    let (days, months) = c.pick(PERIODS)?;
    Some((count * days, count * months))
}

fn anchor(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    c.attempt(|c| nth_weekday(c, calendar))
        .or_else(|| c.attempt(|c| calendar_date(c, calendar)))
        .or_else(|| near_day(c, calendar))
}

fn near_day(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    c.attempt(|c| relative_weekday(c, calendar))
        .or_else(|| Some(exactly(add_days(calendar.today, c.pick(NAMED_DAYS)?))))
}

/// "The second Monday of next month", "last Friday in June".
fn nth_weekday(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    c.eat("the");
    let nth = if c.eat("last") {
        -1
    } else {
        day(c).filter(|day| day.ordinal)?.number
    };
    let weekday = c.pick(WEEKDAYS)?;
    c.need("of|in")?;
    let within = |month: Date| month.nth_weekday_of_month(nth, weekday).ok();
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

/// "Friday", "next Friday", "Friday last week", "next week on Friday".
fn relative_weekday(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let week = |c: &mut Cursor<'_>| {
        c.eat("of|in|,");
        let which = c.pick(WHICH)?;
        c.need("week|weeks").map(|()| which)
    };
    let start = *c;
    let week_first = if c.sees("of|in|,") {
        None
    } else {
        c.attempt(week)
    };
    let which = if week_first.is_some() {
        c.eat("on|,");
        None
    } else {
        c.pick(WHICH)
    };
    let also_a_word = c.sees("sat|sun|wed|mon") && !c.follows("on|next|last");
    let weekday = c.pick(WEEKDAYS)?;
    if c.in_sentence()
        && (also_a_word
            || start.follows("good|black|cyber|easter|palm|ash|first|second|third|fourth"))
    {
        return None;
    }
    if let Some(weeks) = week_first.or_else(|| c.attempt(week)) {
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
        Some(1) if !start.sees("next") => {
            Some(exactly(calendar.today.nth_weekday(1, weekday).ok()))
        }
        Some(direction) => calendar.adjacent_weekday(weekday, direction.try_into().ok()?),
    }
}

/// A day of the month, with whatever else is given: weekday, month and year.
fn calendar_date(c: &mut Cursor<'_>, calendar: &Calendar) -> Option<Reading> {
    let weekday = c.attempt(|c| {
        c.eat("this|next|last");
        let weekday = c.pick(WEEKDAYS)?;
        c.eat(",|.|. ,|-");
        Some(weekday)
    });
    if let Some(reading) = c.attempt(|c| numeric(c, calendar, weekday)) {
        return Some(reading);
    }
    let start = *c;
    if let Some((year, month, day)) = c.attempt(year_first).or_else(|| c.attempt(with_month_name)) {
        // "One may ask" and "they march 5 miles" hold no date.
        let verb = c
            .typed_since(start.at)
            .split(' ')
            .any(|word| matches!(word, "may" | "march"));
        if c.in_sentence() && verb && year.is_none() && !c.at_phrase_end() {
            return None;
        }
        let trailing = c.attempt(|c| {
            c.eat(",|(");
            c.pick(WEEKDAYS)
                .filter(|_| weekday.is_none() && !c.in_sentence())
        });
        return Some(calendar.day(year, month, day, weekday.or(trailing)));
    }
    let month_first = c.attempt(relative_month).inspect(|_| {
        c.eat("on|,|, on");
    });
    let article = c.eat("the");
    let in_digits = c.peek()?.class == Class::Digits;
    let day = day(c)?;
    if let Some(month) = month_first.or_else(|| {
        c.attempt(|c| {
            c.eat("of|day of");
            relative_month(c)
        })
    }) {
        let date = Date::new(month.year(), month.month(), day.number).ok();
        return day
            .ordinal
            .then(|| calendar::check_weekday(exactly(date), weekday));
    }
    let evident = if c.in_sentence() {
        let introduced = weekday.is_some()
            || (start.follows(PREPOSITIONS) && (in_digits || !start.follows("is|for|to")));
        day.ordinal && c.at_phrase_end() && (introduced || (article && in_digits))
    } else {
        day.ordinal || article || weekday.is_some()
    };
    evident.then(|| calendar.day_of_month(day.number, weekday))
}

/// "2027-01-04", "4/1/27", "4.1.", "20270104".
fn numeric(c: &mut Cursor<'_>, calendar: &Calendar, weekday: Option<Weekday>) -> Option<Reading> {
    let introduced = c.follows(PREPOSITIONS) || weekday.is_some();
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
    Some(match c.context.locale.date_order() {
        _ if day_first == NO_SUCH_DATE => month_first,
        _ if month_first == NO_SUCH_DATE => day_first,
        DateOrder::DayFirst => day_first,
        DateOrder::MonthFirst => month_first,
        DateOrder::Either if day_first == month_first => day_first,
        DateOrder::Either => {
            calendar.one_of(calendar::dates(&month_first).chain(calendar::dates(&day_first)))
        }
    })
}
