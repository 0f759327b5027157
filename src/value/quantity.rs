//! Counts and measures: a number, perhaps with a unit to convert from.

use std::ops::Range;

use rust_decimal::{Decimal, RoundingStrategy, prelude::ToPrimitive};

use super::number::{self, Number, SHORT_SCALES};
use super::search::{self, Hit};
use super::tokens::{Class, Cursor, FUNCTION_WORDS, tokenize};
use super::unit::{self, Dimension, Unit};
use super::{Bounds, Problem, Quantity, Reading, Value, date, money, phone, time};

const STREETS: &str = "street|st|road|rd|avenue|ave|drive|dr|boulevard|blvd|lane|ln|court|place|\
    square|highway|terrace|parkway|crescent";
const LABELS: &str = "#|flat|apt|apartment|suite|room|unit|floor|gate|box|version|ext|extension|\
    question|page|january|february|march|april|june|july|august|september|october|november|december";
const DETERMINERS: &str = "a|an|the|this|that|which|no|any|each|every|another|some|my|your";

/// An integer or number field.
pub struct Measure<'a> {
    label: Option<&'a str>,
    whole: bool,
}

impl<'a> Measure<'a> {
    pub fn whole(quantity: &'a Quantity) -> Self {
        Self {
            label: quantity.unit.as_deref(),
            whole: true,
        }
    }

    pub fn decimal(quantity: &'a Quantity) -> Self {
        Self {
            label: quantity.unit.as_deref(),
            whole: false,
        }
    }

    pub fn read(&self, cursor: Cursor<'_>) -> Option<Reading> {
        let unit = self.unit(cursor);
        cursor.whole(|c| self.amount(c, unit)).or_else(|| {
            let value = number::in_local_words(cursor.source, cursor.context.locale)?;
            Some(self.reading(value.into()))
        })
    }

    pub fn find(&self, cursor: Cursor<'_>) -> Vec<Hit> {
        let unit = self.unit(cursor);
        let mut hits = search::scan(cursor, |c| self.amount(c, unit));
        drop_parts_of_other_values(cursor, &mut hits);
        hits
    }

    fn unit(&self, cursor: Cursor<'_>) -> Option<Unit> {
        Unit::named(self.label?, cursor.context)
    }

    fn amount(&self, c: &mut Cursor<'_>, target: Option<Unit>) -> Option<Reading> {
        let start = *c;
        let mut number = number::number(c)?;
        let after_number = *c;
        if self.label.is_none()
            && c.peek().is_some_and(|next| next.is_upper_case())
            && let Some(scale) = c.pick(SHORT_SCALES)
        {
            number = number.times(scale)?;
        }
        let given = c.attempt(|c| {
            c.eat("-|of a|of an");
            if number.value < Decimal::ONE {
                c.eat("a|an");
            }
            Unit::parse(c)
        });
        let reading = match (given, target) {
            (Some(given), Some(target)) => self.converted(c, start.at, number, given, target),
            _ if self.eat_label(c, after_number) => self.reading(number),
            (Some(given), None) if self.counts(*c, given) => self.reading(number),
            (Some(_), None) => Reading::Unreadable(Problem::WrongUnit),
            (None, _) if c.in_sentence() => self.bare_in_sentence(start, *c, number),
            (None, _) => self.reading(number),
        };
        if given.is_some() {
            c.eat("old|- old|of age");
        }
        // "3 days before Christmas" names a date; "$5" and "5 dollars" name a price.
        let relative = given.is_some() && c.sees("before|after|ago|later|earlier|from now");
        let priced = money::is_price(start, *c);
        Some(if c.in_sentence() && (relative || priced) {
            Reading::NOT_UNDERSTOOD
        } else {
            reading
        })
    }

    /// Eats the field's own unit, such as "people", if that is what follows the number.
    fn eat_label<'c>(&self, c: &mut Cursor<'c>, after_number: Cursor<'c>) -> bool {
        let label = tokenize(self.label.unwrap_or_default());
        let typed = after_number.rest().get(..label.len()).unwrap_or_default();
        let matches = !typed.is_empty()
            && label
                .iter()
                .zip(typed)
                .all(|(a, b)| a.text.trim_end_matches('s') == b.text.trim_end_matches('s'));
        if matches {
            *c = after_number.moved_to(after_number.at + label.len());
        }
        matches
    }

    /// A field with no unit may be counting days or years, but is not asking for a weight.
    fn counts(&self, after: Cursor<'_>, given: Unit) -> bool {
        self.label.is_none()
            && match given.dimension {
                Dimension::Duration | Dimension::Months => {
                    given == unit::YEAR || !after.sees("old|- old|of age")
                }
                Dimension::Ratio => !after.in_sentence(),
                _ => false,
            }
    }

    fn converted(
        &self,
        c: &mut Cursor<'_>,
        start: usize,
        number: Number,
        given: Unit,
        target: Unit,
    ) -> Reading {
        let remainder = c.attempt(|c| remainder(c, given));
        if given == target && remainder.is_none() {
            return self.reading(number);
        }
        let total = given
            .convert(number.value, target)
            .and_then(|main| match remainder {
                Some((amount, unit)) => main.checked_add(unit.convert(amount, target)?),
                None => Some(main),
            });
        let Some(total) = total else {
            return Reading::Unreadable(Problem::WrongUnit);
        };
        let rounded = match self.whole {
            true => total.round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero),
            false => unit::round_converted(total),
        };
        match self.value(rounded) {
            Some(value) => Reading::Sure {
                value,
                converted_from: Some(c.typed_since(start).to_owned()),
            },
            None => Reading::NOT_UNDERSTOOD,
        }
    }

    fn bare_in_sentence(&self, start: Cursor<'_>, after: Cursor<'_>, number: Number) -> Reading {
        let counts_something_else = self.label.is_some() && !after.at_phrase_end();
        let figure_of_speech = start.sees("half|a|an|quarter") && number.value < Decimal::ONE;
        if counts_something_else || figure_of_speech || is_no_amount(start, after) {
            return Reading::NOT_UNDERSTOOD;
        }
        // "25 Broadway" is likelier a name than a count.
        let names = after
            .peek()
            .is_some_and(|next| next.is_capitalised() && !next.is(FUNCTION_WORDS));
        let reading = self.reading(number);
        if names { reading.doubted() } else { reading }
    }

    fn reading(&self, number: Number) -> Reading {
        let value = self.value(number.value);
        match (number.if_grouped.and_then(|other| self.value(other)), value) {
            (Some(grouped), value) if self.whole => {
                Reading::one_of([grouped].into_iter().chain(value)).doubted()
            }
            (_, Some(value)) => Reading::sure(value),
            (_, None) if number.value.is_integer() => Reading::NOT_UNDERSTOOD,
            (_, None) => Reading::Unreadable(Problem::NotWhole),
        }
    }

    fn value(&self, amount: Decimal) -> Option<Value> {
        match self.whole {
            true => amount
                .to_i64()
                .filter(|_| amount.is_integer())
                .map(Value::Integer),
            false => Some(Value::Number(amount.normalize())),
        }
    }
}

/// The second part of "5 ft 2 in", "5'11" or "an hour and a half".
fn remainder(c: &mut Cursor<'_>, first: Unit) -> Option<(Decimal, Unit)> {
    if c.eat("and a half") {
        return Some((Decimal::new(5, 1), first));
    }
    let linked = c.eat("and|,");
    let amount = number::number(c)?.value;
    match Unit::parse(c) {
        Some(unit) => (first.convert(Decimal::ONE, unit)? > Decimal::ONE).then_some((amount, unit)),
        None => {
            let (unit, per_first) = first.subunit()?;
            let stands_alone = c.at_phrase_end() || c.sees("tall|long");
            (!linked && stands_alone && amount < per_first.into()).then_some((amount, unit))
        }
    }
}

/// A number with no unit that is a pronoun, a label or part of an address.
pub fn is_no_amount(start: Cursor<'_>, after: Cursor<'_>) -> bool {
    let pronoun = start.sees("one") && after.at == start.at + 1 && {
        let described = start.at > 0
            && start.moved_to(start.at - 1).follows(DETERMINERS)
            && !start.follows("for|of|is|to|be|just|only");
        start.follows(DETERMINERS)
            || described
            || after
                .sees("of|another|may|might|can|could|should|must|moment|sec|more|thing|question")
    };
    let street = after
        .rest()
        .iter()
        .take(4)
        .take_while(|token| token.class == Class::Word && !token.is(FUNCTION_WORDS))
        .skip(1)
        .any(|token| token.is(STREETS));
    pronoun || street || start.follows(LABELS) || after.sees("°|degree|degrees|square|cubic")
}

/// Drops the numbers that belong to a date, a time or a phone number.
pub fn drop_parts_of_other_values(cursor: Cursor<'_>, hits: &mut Vec<Hit>) {
    if hits.is_empty() {
        return;
    }
    let dates = search::scan(cursor, |c| date::date(c, &Bounds::default()));
    let times = search::scan(cursor, |c| time::time(c, &Bounds::default()));
    let taken: Vec<Range<usize>> = dates
        .into_iter()
        .chain(times)
        .map(|hit| cursor.span(hit.tokens))
        .chain(phone::lookalikes(cursor.source))
        .collect();
    hits.retain(|hit| {
        let span = cursor.span(hit.tokens.clone());
        !taken.iter().any(|other| search::overlaps(other, &span))
    });
}
