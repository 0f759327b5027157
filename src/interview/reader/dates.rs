//! Dates that lean on another date of the form: "a week later", "the 14th".

use jiff::{ToSpan, civil::Date};

use super::{Reader, message::Message, read_value};
use crate::{
    form::Item,
    value::{Ambiguity, Context, Reading, Value},
};

impl Reader<'_> {
    /// Counts from the field's own answer or the date before it. The person confirms the result.
    pub(super) fn anchored(&self, item: &Item<'_>, words: &str, reading: Reading) -> Reading {
        let date = |it: &Item<'_>| match it.value {
            Some(Value::Date(date)) if !it.field.is_private() || it.slot == item.slot => Some(date),
            _ => None,
        };
        let earlier = self.scene.questions().take_while(|it| it.slot != item.slot);
        let Some(anchor) = date(item).or_else(|| earlier.filter_map(date).last()) else {
            return reading;
        };
        let read_on = |today: Date| {
            read_value(
                &item.field.kind,
                words,
                Context {
                    today,
                    ..self.scene.context
                },
            )
        };
        if reading.is_unsure(Ambiguity::FromAnotherDate) {
            return read_on(anchor);
        }
        let (today, message) = (self.scene.context.today, Message::new(words));
        let mut telling = message.unknown(message.all(), &[]);
        telling.retain(|at| !message.continues_word(*at));
        let ([Value::Date(read)], [only]) = (reading.values(), telling.as_slice()) else {
            return reading;
        };
        let next_day = |date: Date| date.saturating_add(1.day());
        let is_from_today = read_on(next_day(today)).values() == [Value::Date(next_day(*read))];
        // A new day for an answer is likely in that answer's week or month.
        let start = match (date(item), message.has_digit(*only..only + 1)) {
            (None, _) => anchor,
            (Some(_), true) => anchor.first_of_month().saturating_sub(1.day()),
            (Some(_), false) => {
                anchor.saturating_sub(i64::from(anchor.weekday().to_monday_one_offset()).days())
            }
        };
        let near = read_on(start);
        match is_from_today || start <= today || near.values() == reading.values() {
            true => reading,
            false => Reading::either([&near, &reading]),
        }
    }
}
