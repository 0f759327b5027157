//! A due date typed in plain words.

use jiff::Timestamp;

use super::work::{Result, refuse};
use crate::{
    form::Form,
    value::{Bounds, DateBound, Kind, Reading, Value},
    wording::admin,
};

/// The end of the day that the words name, in the form's time zone.
pub(super) fn read_due(form: &Form, words: &str, now: Timestamp) -> Result<Timestamp> {
    let context = form.context(now);
    let kind = Kind::Date(Bounds {
        min: Some(DateBound::Today),
        max: None,
    });
    let reading = match kind.read(words, context) {
        unreadable @ Reading::Unreadable(_) => match &kind.find(words, context)[..] {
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
        && let Ok(end) = form.timezone.to_timestamp(date.at(23, 59, 59, 0))
    {
        return Ok(end);
    }
    if coming.is_empty() && !candidates.is_empty() {
        return refuse(admin::due_in_the_past(words));
    }
    let shown = coming.iter().map(|date| kind.show(date, &form.locale));
    refuse(admin::due_unclear(words, &shown.collect::<Vec<_>>()))
}
