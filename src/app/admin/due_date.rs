//! A due date typed in plain words.

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, Weekday},
};

use crate::{
    app::refusal::RequestRefusal,
    form::Form,
    value::{Bounds, DateBound, Kind, Reading, Value},
    wording::label::Typed,
};

/// The end of the day that the words name, in the form's time zone. With nobody named, the words
/// may as well be a person's name, so all of them must be a date.
pub fn read(
    form: &Form,
    words: String,
    is_anybody_named: bool,
    now: Timestamp,
) -> Result<Timestamp, RequestRefusal> {
    let leads_in = |word: &&str| Typed::BeforeDue.has(&word.to_lowercase());
    let day: Vec<&str> = words.split_whitespace().skip_while(leads_in).collect();
    let day = day.join(" ");
    let end_of = |date: Date| form.timezone.to_timestamp(date.at(23, 59, 59, 0)).ok();
    if let Some(end) = last_day_of_period(&day, form.today(now)).and_then(end_of) {
        return Ok(end);
    }
    let context = form.context(now);
    let kind = Kind::Date(Bounds {
        min: Some(DateBound::Today),
        max: None,
    });
    let reading = match kind.read(&day, context) {
        Reading::Unreadable(_) if !is_anybody_named => {
            return Err(RequestRefusal::NeitherPersonNorDate(words));
        }
        unreadable @ Reading::Unreadable(_) => match &kind.find(&day, context)[..] {
            [only] => only.reading.clone(),
            _ => unreadable,
        },
        reading => reading,
    };
    let mut dates = match reading {
        Reading::Sure { value, .. } => vec![value],
        Reading::Unsure { candidates, .. } => candidates,
        Reading::Unreadable(_) => return Err(RequestRefusal::DueUnclear(words, vec![])),
    };
    dates.retain(|date| kind.validate(date, context).is_ok());
    let end = match dates[..] {
        [] => return Err(RequestRefusal::DueInThePast(words)),
        [Value::Date(date)] => end_of(date),
        _ => None,
    };
    let shown = dates.iter().map(|date| kind.show(date, &form.locale));
    end.ok_or_else(|| RequestRefusal::DueUnclear(words, shown.collect()))
}

/// "Next week" is no date as an answer, but as a deadline it means that week's Friday.
fn last_day_of_period(words: &str, today: Date) -> Option<Date> {
    let words = words.to_lowercase();
    let mut words: Vec<&str> = words.trim_end_matches('.').split(' ').collect();
    words.retain(|word| !Typed::DueFillers.has(word));
    let words = words.join(" ");
    let friday_after = |day: Date| day.nth_weekday(1, Weekday::Friday).ok();
    if Typed::ThisWeek.has(&words) {
        friday_after(today.yesterday().ok()?)
    } else if Typed::NextWeek.has(&words) {
        friday_after(today.nth_weekday(1, Weekday::Monday).ok()?)
    } else if Typed::NextMonth.has(&words) {
        Some(today.checked_add(1.month()).ok()?.last_of_month())
    } else {
        Typed::ThisMonth.has(&words).then(|| today.last_of_month())
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_week_ends_on_friday_and_a_month_on_its_last_day() {
        let [monday, friday, saturday] = [25, 29, 30].map(|day| date(2027, 1, day));
        for (words, today, last) in [
            ("end of the week", monday, Some(friday)),
            ("this week", friday, Some(friday)),
            ("end of week", saturday, Some(date(2027, 2, 5))),
            ("Next week", monday, Some(date(2027, 2, 5))),
            ("the end of next week", saturday, Some(date(2027, 2, 5))),
            ("end of month", monday, Some(date(2027, 1, 31))),
            ("next month", saturday, Some(date(2027, 2, 28))),
            ("Monday next week", monday, None),
        ] {
            assert_eq!(last_day_of_period(words, today), last, "{words}");
        }
    }
}
