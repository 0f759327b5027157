//! Dates that lean on another date of the form: "a week later", "the 14th".

use jiff::{ToSpan, civil::Date};

use super::{
    Candidate, Reader, read_value,
    tag::{Tag::*, Tags},
};
use crate::{
    form::Item,
    value::{Ambiguity, Context, Kind, Reading, Value},
};

impl Reader<'_> {
    /// Counts from the field's own answer or the date before it. The person confirms the result.
    pub(super) fn relative_date(&self, it: &Candidate<'_>) -> Option<Reading> {
        let is_offset = it.reading.is_unsure(Ambiguity::FromAnotherDate);
        let is_one_word = it.span.without(Tags::HARMLESS | WordPart).count() == 1;
        (matches!(it.kind, Kind::Date(_) | Kind::DateTime(_)) && (is_offset || is_one_word))
            .then_some(())?;
        let date = |value: Option<&Value>| match value? {
            Value::Date(date) => Some(*date),
            Value::DateTime(moment) => Some(moment.date()),
            _ => None,
        };
        let earlier = self.view.nameable().take_while(|item| item.slot != it.slot);
        let public =
            |item: &Item<'_>| date(item.value.as_ref()).filter(|_| !item.field.is_private());
        let anchor = date(it.answer).or_else(|| earlier.filter_map(public).last())?;
        let context = self.view.context;
        let read_on = |today| read_value(it.kind, it.span.text(), Context { today, ..context });
        if is_offset {
            return Some(read_on(anchor));
        }
        let [Value::Date(read)] = it.reading.values() else {
            return None;
        };
        let next_day = |date: Date| date.saturating_add(1.day());
        let is_from_today =
            read_on(next_day(context.today)).values() == [Value::Date(next_day(*read))];
        // A new day for an answer is likely in that answer's month or week.
        let start = anchor.saturating_sub(
            i64::from(match it.answer {
                None => 0,
                Some(_) if it.span.has(Digits) => anchor.day(),
                Some(_) => anchor.weekday().to_monday_one_offset(),
            })
            .days(),
        );
        let near = read_on(start);
        (!is_from_today && start > context.today && near.values() != it.reading.values())
            .then(|| Reading::either([&near, &it.reading]))
    }
}
