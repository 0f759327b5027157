//! Pieces that several sentences share.

use jiff::Timestamp;

use crate::{chat::Text, form::Form};

pub fn title(form: &Form) -> Text {
    Text::strong(&form.title)
}

/// The day in the form's time zone.
pub fn day(form: &Form, time: Timestamp) -> String {
    form.today(time).strftime("%a %-d %b %Y").to_string()
}

/// A sentence to follow another, or nothing.
pub fn due(form: &Form, due: Option<Timestamp>) -> String {
    let sentence = due.map(|due| format!(" It is due by {}.", day(form, due)));
    sentence.unwrap_or_default()
}

/// "1 form", "2 forms".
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
