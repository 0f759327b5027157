//! A due date typed in plain words.

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, Weekday},
};

use super::{
    Current,
    work::{Result, Work, refuse},
};
use crate::{
    form::Form,
    value::{Bounds, DateBound, Kind, Reading, Value},
    wording::admin,
};

const LEADING_WORDS: [&str; 6] = ["due", "due:", "by", "on", "before", "until"];

/// The words of a due date.
pub(super) enum DueWords {
    /// Given as a due date, so a date anywhere among them will do.
    Given(String),
    /// Left over after the form's name. They may as well be a person's, so all must be a date.
    LeftOver(String),
}

impl Work<'_> {
    /// A command typed on one line does not show where the form's name ends, so it is the most
    /// words that name a form.
    pub(super) fn form_and_due(
        &self,
        form: &str,
        due: Option<&str>,
    ) -> Result<(Current, Option<DueWords>)> {
        let whole = self.form_named(form);
        if whole.is_err() {
            for (at, _) in form.rmatch_indices(' ') {
                let (name, rest) = form.split_at(at);
                if let Ok(current) = self.form_named(name) {
                    let words = format!("{rest} {}", due.unwrap_or_default());
                    return Ok((current, Some(DueWords::LeftOver(words.trim().to_owned()))));
                }
            }
        }
        Ok((whole?, due.map(|words| DueWords::Given(words.to_owned()))))
    }
}

/// The end of the day that the words name, in the form's time zone.
pub(super) fn read_due(form: &Form, due: &DueWords, now: Timestamp) -> Result<Timestamp> {
    let (DueWords::Given(words) | DueWords::LeftOver(words)) = due;
    let is_left_over = matches!(due, DueWords::LeftOver(_));
    let leads_in = |word: &&str| LEADING_WORDS.contains(&word.to_lowercase().as_str());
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
        Reading::Unreadable(_) if is_left_over => {
            return refuse(admin::neither_person_nor_date(words));
        }
        unreadable @ Reading::Unreadable(_) => match &kind.find(&day, context)[..] {
            [only] => only.reading.clone(),
            _ => unreadable,
        },
        reading => reading,
    };
    let candidates = match reading {
        Reading::Sure { value, .. } => vec![value],
        Reading::Unsure { candidates, .. } => candidates,
        Reading::Unreadable(_) => Vec::new(),
    };
    let coming: Vec<&Value> = candidates
        .iter()
        .filter(|date| kind.validate(date, context).is_ok())
        .collect();
    if let [Value::Date(date)] = coming[..]
        && let Some(end) = end_of(*date)
    {
        return Ok(end);
    }
    if coming.is_empty() && !candidates.is_empty() {
        return refuse(admin::due_in_the_past(words));
    }
    let shown = coming.iter().map(|date| kind.show(date, &form.locale));
    refuse(admin::due_unclear(words, &shown.collect::<Vec<_>>()))
}

/// "Next week" is no date as an answer, but as a deadline it means that week's Friday.
fn last_day_of_period(words: &str, today: Date) -> Option<Date> {
    let words = words.to_lowercase();
    let mut words: Vec<&str> = words.trim_end_matches('.').split(' ').collect();
    words.retain(|word| !["the", "of"].contains(word));
    let friday_after = |day: Date| day.nth_weekday(1, Weekday::Friday).ok();
    match words[..] {
        ["end" | "this", "week"] | ["end", "this", "week"] => friday_after(today.yesterday().ok()?),
        ["next", "week"] | ["end", "next", "week"] => {
            friday_after(today.nth_weekday(1, Weekday::Monday).ok()?)
        }
        ["end" | "this", "month"] | ["end", "this", "month"] => Some(today.last_of_month()),
        ["next", "month"] | ["end", "next", "month"] => {
            Some(today.checked_add(1.month()).ok()?.last_of_month())
        }
        _ => None,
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
