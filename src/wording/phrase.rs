//! Pieces that several sentences share.

use jiff::{Timestamp, ZonedDateTime, civil::Date};

use crate::{
    chat::Text,
    form::Form,
    plain,
    state::{QualificationState, Status},
};

pub fn title(form: &Form) -> Text {
    Text::strong(&form.title)
}

/// With the request's subject, if the form gives it one.
pub fn subject_title(form: &Form, state: &QualificationState, now: Timestamp) -> Text {
    let subject = state.subject(form, now).filter(|_| form.part().is_none());
    Text::strong(with_subject(&form.title, subject.as_deref()))
}

pub fn with_subject(title: &str, subject: Option<&str>) -> String {
    subject.map_or_else(
        || title.to_owned(),
        |subject| format!("{title} · {subject}"),
    )
}

/// The day in the form's time zone.
pub fn day(form: &Form, time: Timestamp) -> String {
    date(form.today(time))
}

pub fn moment(time: &ZonedDateTime) -> String {
    plain!(
        "phrase-moment",
        day = date(time.date()),
        time = time.strftime("%H:%M").to_string(),
        zone = time.strftime("%Z").to_string(),
    )
}

fn date(date: Date) -> String {
    plain!(
        "phrase-day",
        weekday = date.weekday().to_monday_one_offset(),
        day = date.day(),
        month = date.month(),
        year = date.year().to_string(),
    )
}

/// Adds a sentence about the due date, if there is one.
pub fn with_due(text: Text, form: &Form, due: Option<Timestamp>) -> Text {
    match due {
        Some(due) => text + " " + plain!("phrase-due", day = day(form, due)),
        None => text,
    }
}

/// For a list of notes on one line.
pub fn due_note(form: &Form, due: Timestamp) -> String {
    plain!("phrase-due-note", day = day(form, due))
}

pub fn status(status: Status) -> String {
    plain!("phrase-status", status = status.as_str())
}

/// "A or B or C"; `None` for no choices.
pub fn either(choices: &[String]) -> Option<String> {
    let join = |first, second| plain!("phrase-either", first = first, second = second);
    choices.iter().cloned().reduce(join)
}

/// "1 form", "2 forms". Only for the operator: chat messages use the catalogue's plurals.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or_default() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// With one full stop.
pub fn sentence(words: &str) -> String {
    format!("{}.", words.trim_end_matches('.'))
}
