//! Times of day: "14:30", "8.10 pm", "a quarter to four in the afternoon".

use jiff::civil::Time;

use super::number::{cardinal, small};
use super::tokens::{Class, Cursor};
use super::{Bounds, Reading, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Half {
    Am,
    Pm,
    Evening,
    Night,
}

const MERIDIEMS: &[(&str, Half)] = &[("am|a . m|a m", Half::Am), ("pm|p . m|p m", Half::Pm)];
const PARTS_OF_DAY: &[(&str, Half)] = &[
    ("morning", Half::Am),
    ("afternoon|noon|lunchtime", Half::Pm),
    ("evening", Half::Evening),
    ("night|tonight|midnight", Half::Night),
];
const NAMED_HOURS: &[(&str, i64)] = &[
    ("noon|midday|mid day|mid - day", 12),
    ("midnight|mid night|mid - night", 0),
];
const ZONES: &str =
    "utc|gmt|bst|cet|cest|ist|et|est|edt|ct|cst|cdt|mst|mdt|pt|pst|pdt|eastern|pacific|central";

#[derive(Default)]
struct Clock {
    hour: i64,
    /// Negative for "ten to".
    minutes: i64,
    /// Written so that it cannot be the other half of the day: "08:30", "noon".
    settled: bool,
    /// Written as only a time is, so that it can be told from a count.
    evident: bool,
}

pub fn time(c: &mut Cursor<'_>, bounds: &Bounds<Time>) -> Option<Reading> {
    let greeting = c.follows("good");
    let before = c.attempt(part_of_day_before).filter(|_| !greeting);
    let introduced = c.follows("at|@") || (!c.in_sentence() && c.eat("at|@"));
    let mut clock = c
        .attempt(relative)
        .or_else(|| c.attempt(digital))
        .or_else(|| hour(c))?;
    clock.evident |= c.eat("oclock|o clock|o ' clock|o \" clock|uhr|ish");
    let meridiem = meridiem(c);
    let after = c.attempt(|c| {
        c.eat(",");
        part_of_day(c)
    });
    let half = meridiem.or(after).or(before);
    let stands_alone = (introduced || before.is_some()) && c.at_phrase_end() && !c.sees("%");
    if c.in_sentence() && !(clock.evident || meridiem.or(after).is_some() || stands_alone) {
        return None;
    }
    let on_24_hours = clock.evident && clock.hour >= 7 && !c.context.locale.uses_am_pm();
    let hours = match (clock.hour, half) {
        (13.., Some(Half::Am)) | (0, Some(Half::Pm)) => return Some(Reading::NOT_UNDERSTOOD),
        (hour @ (0 | 13..), _) => vec![hour],
        (12, Some(Half::Am | Half::Pm)) if clock.minutes < 0 && !clock.settled => vec![12, 0],
        (12, Some(Half::Night)) => vec![0],
        (12, Some(Half::Evening)) => vec![0, 12],
        (hour @ ..=4, Some(Half::Night)) => vec![hour],
        (5, Some(Half::Night)) => vec![17, 5],
        (hour, Some(Half::Am)) => vec![hour % 12],
        (hour, Some(Half::Pm | Half::Evening | Half::Night)) => vec![hour % 12 + 12],
        (hour, None) if clock.settled || on_24_hours || hour == 12 => vec![hour],
        (hour @ ..=6, None) => vec![hour + 12, hour],
        (hour, None) => vec![hour, hour + 12],
    };
    let times = hours.into_iter().filter_map(|hour| {
        let minute_of_day = (hour * 60 + clock.minutes).rem_euclid(24 * 60);
        Time::new(
            (minute_of_day / 60).try_into().ok()?,
            (minute_of_day % 60).try_into().ok()?,
            0,
            0,
        )
        .ok()
    });
    let reading = Reading::one_of(bounds.narrow(times.collect()).into_iter().map(Value::Time));
    Some(if c.sees(ZONES) {
        reading.doubted()
    } else {
        reading
    })
}

fn meridiem(c: &mut Cursor<'_>) -> Option<Half> {
    let letter = c.is_glued() && !c.in_sentence();
    c.pick(MERIDIEMS)
        .or_else(|| letter.then(|| c.pick(&[("a", Half::Am), ("p", Half::Pm)]))?)
}

fn part_of_day(c: &mut Cursor<'_>) -> Option<Half> {
    c.eat("in the|in|at|this|tomorrow");
    c.eat("early|late");
    c.pick(PARTS_OF_DAY)
}

/// The start of "in the morning at 7" or "evening 6:30".
fn part_of_day_before(c: &mut Cursor<'_>) -> Option<Half> {
    let half = part_of_day(c)?;
    c.eat("at|around|, at");
    (super::number::is_numeral(*c) || c.sees("half|quarter|a quarter")).then_some(half)
}

/// "Half past seven", "20 min to 8".
fn relative(c: &mut Cursor<'_>) -> Option<Clock> {
    let named = c.pick(&[("half", 30), ("quarter|a quarter", 15)]);
    let in_words = c.peek()?.class == Class::Word;
    let minutes = named.or_else(|| small(c, 59))?;
    let plainly_minutes = c.eat("minutes|minute|mins|min") || named.is_some();
    let past = c.sees("past");
    let sign = c.pick(&[("past|after", 1), ("to|till|til|before", -1)])?;
    // "9 to 5" is a range, and so may "ten to six" be in a sentence.
    let round = minutes % 5 == 0 && (in_words || !c.in_sentence());
    let clock = hour(c).filter(|_| plainly_minutes || past || round)?;
    Some(Clock {
        minutes: sign * minutes,
        evident: plainly_minutes || past,
        ..clock
    })
}

/// "14:30", "8.10", "14h30", "340pm", "0930".
fn digital(c: &mut Cursor<'_>) -> Option<Clock> {
    let digits = c.take(Class::Digits)?.text.as_str();
    let (hour, minutes, evident) = match c.joined_digits(":|.|h") {
        Some((mark, minutes)) => (digits, minutes, mark != "." || !c.in_sentence()),
        None if matches!(digits.len(), 3 | 4) => {
            let marked =
                meridiem(&mut c.clone()).is_some() || (digits.len() == 4 && !c.in_sentence());
            let (hour, minutes) = digits.split_at(digits.len() - 2);
            marked.then_some((hour, minutes, true))?
        }
        None if !c.in_sentence() => {
            c.eat(":");
            (digits, c.take(Class::Digits)?.text.as_str(), true)
        }
        None => return None,
    };
    if hour.len() > 2
        || minutes.len() != 2
        || c.joined_digits(":")
            .is_some_and(|(_, seconds)| seconds != "00")
    {
        return None;
    }
    let settled = hour.starts_with('0') || (evident && c.eat("h|hrs"));
    let (hour, minutes) = (hour.parse().ok()?, minutes.parse().ok()?);
    let exists = (hour < 24 && minutes < 60) || (hour, minutes) == (24, 0);
    exists.then_some(Clock {
        hour,
        minutes,
        settled,
        evident,
    })
}

/// "7", "noon", "seven thirty-five", "eight oh five".
fn hour(c: &mut Cursor<'_>) -> Option<Clock> {
    if let Some(hour) = c.pick(NAMED_HOURS) {
        return Some(Clock {
            hour,
            minutes: 0,
            settled: true,
            evident: true,
        });
    }
    let in_words = c.peek()?.class == Class::Word;
    let hour = small(c, 23)?;
    let minutes = c.attempt(|c| {
        c.eat("-");
        let padded = c.eat("oh|o|zero");
        cardinal(c, 59).filter(|&minutes| in_words && (padded || minutes >= 10 || !c.in_sentence()))
    });
    Some(Clock {
        hour,
        minutes: minutes.unwrap_or(0),
        ..Clock::default()
    })
}
