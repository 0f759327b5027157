//! Times of day: "14:30", "8.10 pm", "a quarter to four in the afternoon".

use jiff::{SignedDuration, civil::Time};

use super::zone::zone;
use crate::text::{
    Class,
    DayPart::{self, Am, Evening, Night, Pm},
};
use crate::value::grammar::{
    number_words::cardinal,
    numeral::{is_numeral, range_link, small},
};
use crate::value::{Ambiguity, Bounds, Reading, Value, grammar::Cursor};

#[derive(Clone, Copy, Default)]
struct Clock {
    hour: i64,
    /// Negative for "ten to".
    minutes: i64,
    /// Written so that it cannot be the other half of the day: "08:30", "noon".
    settled: bool,
    /// Written as only a time is, so that it can be told from a count.
    evident: bool,
    /// Written in figures alone, as a timetable has it: "8:30", "8 Uhr".
    in_figures: bool,
}

pub fn time(c: &mut Cursor<'_>, bounds: &Bounds<Time>) -> Option<Reading> {
    let reading = c
        .attempt(|c| range(c, bounds))
        .or_else(|| single(c, bounds))?;
    // A time is stored without a zone, and the form's own may be another.
    Some(match c.attempt(zone) {
        Some(()) => reading.offered(Ambiguity::Partial),
        None => reading,
    })
}

/// "2-4pm", "9am-5pm", "7 or 8pm". "10 to 4pm" may also be ten minutes to four.
fn range(c: &mut Cursor<'_>, bounds: &Bounds<Time>) -> Option<Reading> {
    let start = *c;
    let between = c.eat(&c.words.common.between);
    if between {
        c.eat(&c.words.time.at);
    }
    let mut first = c.attempt(digital).or_else(|| hour(c))?;
    first.evident |= c.eat(&c.words.time.hour_words);
    let half = meridiem(c);
    // In a sentence, "9am to 5pm" is two whole times, perhaps for two fields.
    let is_whole = half.is_some() || first.settled || (first.evident && first.hour > 12);
    let is_two_times = is_whole && c.in_sentence() && !between && !c.is_glued();
    if !range_link(c, between) || is_two_times || start.follows(&c.words.date.months) {
        return None;
    }
    let end = single(c, bounds)?;
    let as_minutes = start.ahead(|it| single(it, bounds).filter(|_| it.at == c.at));
    if as_minutes.is_some() && first.hour > 12 {
        return None;
    }
    let Some(Value::Time(last)) = end.values().first() else {
        return None;
    };
    let starts = times(first, half);
    let latest = starts.iter().filter(|it| *it < last).max();
    let beginning = Reading::sure(Value::Time(*latest.or(starts.first())?));
    let mut readings = [Some(beginning), as_minutes];
    if start.is_at(Class::Word) {
        readings.reverse();
    }
    Some(Reading::either(readings.iter().flatten().chain([&end])))
}

fn single(c: &mut Cursor<'_>, bounds: &Bounds<Time>) -> Option<Reading> {
    let words = &c.words.time;
    let before = c.attempt(part_of_day_before);
    let introduced = c.follows(&words.at) && !c.follows(&words.weak_prepositions);
    if !c.in_sentence() {
        c.eat(&words.at);
    }
    let is_half = c.ahead(before_the_hour).is_some_and(|it| it.minutes == 30);
    let mut clock = c
        .attempt(relative)
        .or_else(|| c.attempt(before_the_hour))
        .or_else(|| c.attempt(digital))
        .or_else(|| hour_and_minutes(c))?;
    clock.evident |= c.eat(&words.hour_words);
    clock.evident |= c.eat(&words.oclock);
    let meridiem = meridiem(c);
    let after = c.attempt(|c| part_of_day(c.skip(",")));
    let after = after.or_else(|| c.ahead(part_of_named_day));
    c.eat(&words.oclock);
    let stands_alone = (introduced || before.is_some()) && c.at_phrase_end() && !c.sees("%");
    if c.in_sentence() && !(clock.evident || meridiem.or(after).is_some() || stands_alone) {
        return None;
    }
    let part = after.or(before);
    let mut readings = times(clock, meridiem.or(part));
    // Where the 24-hour clock is usual, "8:30" is in the morning, unless the field rules that out.
    let is_timetable = clock.evident && clock.in_figures && !c.context.locale.uses_am_pm();
    if is_timetable && clock.hour >= 7 && meridiem.or(part).is_none() {
        readings = bounds.narrow(readings);
        readings.truncate(1);
    }
    let is_late_afternoon =
        matches!((clock.hour, part), (9..=11, Some(Pm))) && !words.has_long_afternoons;
    // "3 pm in the morning" contradicts itself, and in German "half 7" is 6:30.
    if part.is_some() && meridiem.is_some() && (part == Some(Am) || meridiem == Some(Am)) {
        readings.extend(times(clock, part));
    } else if meridiem.is_none() && ((clock.hour, part) == (12, Some(Am)) || is_late_afternoon) {
        // Nobody's afternoon lasts until 11, and "12 in the morning" may be noon.
        clock.settled = true;
        readings.extend(times(clock, None));
    } else if is_half && !c.context.locale.uses_am_pm() {
        clock.minutes = -30;
        readings.extend(times(clock, meridiem.or(part)));
    }
    let allowed = bounds.narrow(readings);
    Some(Reading::one_of(allowed.into_iter().map(Value::Time)))
}

/// What a clock's reading may mean, the likeliest first.
fn times(clock: Clock, part: Option<DayPart>) -> Vec<Time> {
    let hours = match (clock.hour, part) {
        (13.., Some(Am)) | (0, Some(Pm)) => vec![],
        (hour @ (0 | 13..), _) => vec![hour],
        (12, Some(Am | Pm)) if clock.minutes < 0 && !clock.settled => vec![12, 0],
        (12, Some(Night)) => vec![0],
        (12, Some(Evening)) => vec![0, 12],
        (hour @ ..=4, Some(Night)) => vec![hour],
        (5, Some(Night)) => vec![17, 5],
        (hour, Some(Am)) => vec![hour % 12],
        (hour, Some(Pm | Evening | Night)) => vec![hour % 12 + 12],
        (hour, None) if clock.settled || hour == 12 => vec![hour],
        (hour @ ..=6, None) => vec![hour + 12, hour],
        (hour, None) => vec![hour, hour + 12],
    };
    let time = |hour| Time::MIN.wrapping_add(SignedDuration::from_mins(hour * 60 + clock.minutes));
    hours.into_iter().map(time).collect()
}

fn meridiem(c: &mut Cursor<'_>) -> Option<DayPart> {
    let words = &c.words.time;
    let letter = c.is_glued() && !c.in_sentence();
    c.pick(&words.meridiems)
        .or_else(|| letter.then(|| c.pick(&words.meridiem_letters))?)
}

fn part_of_day(c: &mut Cursor<'_>) -> Option<DayPart> {
    let words = &c.words.time;
    c.skip(&words.before_part_of_day).eat(&words.early_or_late);
    c.pick(&words.parts_of_day)
}

/// The end of "9 tomorrow morning" or "7 on Friday evening", whose words belong to the date.
fn part_of_named_day(c: &mut Cursor<'_>) -> Option<DayPart> {
    let words = &c.words.date;
    c.skip(&words.on).eat(&words.which);
    c.need((&words.weekdays, &words.named_days))?;
    c.sees(&words.parts_of_day).then(|| part_of_day(c))?
}

/// The start of "in the morning at 7" or "evening 6:30".
fn part_of_day_before(c: &mut Cursor<'_>) -> Option<DayPart> {
    let (start, words) = (*c, &c.words.time);
    let part = part_of_day(c).filter(|_| !start.follows(&words.greeting))?;
    c.eat_after(",", &words.at);
    c.eat(&words.around);
    (is_numeral(*c) || c.sees((&words.named_minutes, &words.before_the_hour))).then_some(part)
}

/// "Half past seven", "20 min to 8".
fn relative(c: &mut Cursor<'_>) -> Option<Clock> {
    let words = &c.words.time;
    let named = c.pick(&words.named_minutes);
    let in_words = c.is_at(Class::Word);
    let minutes = named.or_else(|| small(c, 59))?;
    let plainly_minutes = c.eat(&words.minutes) || named.is_some() || c.sees(&words.past);
    let sign = c.pick(&words.directions)?;
    let clock = c.attempt(before_the_hour).or_else(|| hour(c))?;
    // "9 to 5" and "15 to 17" are ranges.
    let round = minutes % 5 == 0 && clock.hour <= 12 && !c.sees(":");
    let is_evident = in_words || !c.in_sentence() || c.ahead(meridiem).is_some();
    (plainly_minutes || (round && is_evident)).then_some(Clock {
        minutes: clock.minutes + sign * minutes,
        evident: plainly_minutes,
        in_figures: false,
        ..clock
    })
}

/// "Half 7", "dreiviertel 8".
fn before_the_hour(c: &mut Cursor<'_>) -> Option<Clock> {
    let minutes = c.pick(&c.words.time.before_the_hour)?;
    Some(Clock {
        hour: small(c, 12)?,
        minutes,
        evident: c.at_phrase_end(),
        ..Clock::default()
    })
}

/// "14:30", "8.10", "14h30", "340pm", "0930".
fn digital(c: &mut Cursor<'_>) -> Option<Clock> {
    let digits = c.digits()?;
    let (hour, minutes, evident) = match c.joined_digits(":|.|h") {
        Some((mark, minutes)) => (digits, minutes, mark != "." || !c.in_sentence()),
        None if matches!(digits.len(), 3 | 4) => {
            let marked = c.ahead(meridiem).is_some() || (digits.len() == 4 && !c.in_sentence());
            let (hour, minutes) = digits.split_at(digits.len() - 2);
            marked.then_some((hour, minutes, true))?
        }
        None if c.in_sentence() => return None,
        None if c.sees(&c.words.time.hours) && digits.len() == 2 => (digits, "00", true),
        None => (digits, c.skip(":").digits()?, true),
    };
    let seconds = c.joined_digits(":").map_or("00", |(_, it)| it);
    if hour.len() > 2 || minutes.len() != 2 || seconds != "00" {
        return None;
    }
    if c.is_glued() {
        c.eat(&c.words.time.minutes);
    }
    let settled = (evident && c.eat(&c.words.time.hours)) || hour.starts_with('0');
    let (hour, minutes) = (hour.parse().ok()?, minutes.parse().ok()?);
    let exists = (hour < 24 && minutes < 60) || (hour, minutes) == (24, 0);
    exists.then_some(Clock {
        hour,
        minutes,
        settled,
        evident,
        in_figures: true,
    })
}

/// "7 Uhr 30", "siete y media", "midi moins le quart", or just the hour.
fn hour_and_minutes(c: &mut Cursor<'_>) -> Option<Clock> {
    let words = &c.words.time;
    let is_padded = c.peek()?.text.starts_with('0');
    let mut clock = hour(c)?;
    let has_hour_word = c.eat(&words.hour_words);
    clock.evident |= has_hour_word;
    clock.settled |= has_hour_word && is_padded;
    let with_minutes = c.attempt(|c| {
        let sign = c.pick(&words.after_the_hour);
        let named = c.pick(&words.named_minutes);
        let minutes = named.or_else(|| small(c, 59))?;
        let is_plain = c.eat(&words.minutes) || named.is_some() || sign == Some(-1);
        // In "um 7 Uhr 2 Personen", the 2 counts something else.
        let stands_alone = !c.in_sentence() || c.at_phrase_end() || c.ahead(part_of_day).is_some();
        let is_linked = sign.is_some() || has_hour_word || (clock.settled && minutes >= 10);
        (is_linked && (is_plain || stands_alone) && clock.minutes == 0).then_some(Clock {
            minutes: sign.unwrap_or(1) * minutes,
            evident: clock.evident || is_plain,
            in_figures: clock.in_figures && sign.is_none(),
            ..clock
        })
    });
    with_minutes.or(Some(clock))
}

/// "7", "noon", "seven thirty-five", "eight oh five".
fn hour(c: &mut Cursor<'_>) -> Option<Clock> {
    if let Some(hour) = c.pick(&c.words.time.named_hours) {
        return Some(Clock {
            hour,
            settled: true,
            evident: true,
            ..Clock::default()
        });
    }
    let in_words = c.is_at(Class::Word);
    let hour = small(c, 23)?;
    let minutes = c.attempt(|c| {
        c.eat("-");
        let padded = c.eat(&c.words.number.zero);
        cardinal(c, 59).filter(|&minutes| in_words && (padded || minutes >= 10 || !c.in_sentence()))
    });
    Some(Clock {
        hour,
        minutes: minutes.unwrap_or(0),
        in_figures: !in_words,
        ..Clock::default()
    })
}
