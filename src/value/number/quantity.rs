//! Counts and measures: a number, perhaps with a unit to convert from.

use rust_decimal::{Decimal, RoundingStrategy, prelude::ToPrimitive};

use super::not_amounts::{is_no_amount, outside_other_values};
use super::{
    money,
    unit::{self, Dimension, Unit},
};
use crate::text::{Language, Lexicon};
use crate::value::grammar::number_words::in_locale_language;
use crate::value::grammar::search::{self, Hit, hedged};
use crate::value::grammar::{
    Cursor,
    numeral::{self, Number},
};
use crate::value::{Ambiguity, Quantity, Reading, Value, ValueRefusal};

const WRONG_UNIT: Reading = Reading::Unreadable(ValueRefusal::WrongUnit);

/// An integer or number field.
pub struct Measure<'a> {
    label: Option<&'a str>,
    /// The label, if it is a unit that others convert into.
    unit: Option<Unit>,
    max: Option<Decimal>,
    whole: bool,
}

impl<'a> Measure<'a> {
    pub fn new(quantity: &'a Quantity, whole: bool, cursor: Cursor<'_>) -> Self {
        let label = quantity.unit.as_deref();
        Self {
            label,
            unit: label.and_then(|label| Unit::named(label, cursor.context.locale)),
            max: quantity.bounds.max,
            whole,
        }
    }

    pub fn read(&self, cursor: Cursor<'_>) -> Option<Reading> {
        let words = &cursor.words.measure;
        let count = |table| {
            let count = cursor.whole(|c| c.pick(table))?;
            Some(self.reading(Decimal::from(count).into()))
        };
        cursor
            .whole(hedged(|c| self.measure(c)))
            .or_else(|| cursor.whole(|c| self.clock(c)))
            .or_else(|| count(&words.counts))
            .or_else(|| count(&words.likely_counts).map(Reading::doubted))
            .or_else(|| Some(self.reading(Decimal::from(in_locale_language(cursor)?).into())))
    }

    pub fn find(&self, cursor: Cursor<'_>) -> Vec<Hit> {
        outside_other_values(cursor, search::scan(cursor, hedged(|c| self.measure(c))))
    }

    fn measure(&self, c: &mut Cursor<'_>) -> Option<Reading> {
        c.attempt(|c| self.score(c))
            .or_else(|| c.attempt(|c| self.range(c)))
            .or_else(|| c.attempt(|c| self.idiom(c)))
            .or_else(|| self.amount(c))
    }

    /// "Zu viert" is a count even inside a sentence, where a lone "none" or "twice" may not be.
    fn idiom(&self, c: &mut Cursor<'_>) -> Option<Reading> {
        let start = c.at;
        let count = c.pick(&c.words.measure.counts)?;
        (count > 1 && c.at > start + 1 && self.unit.is_none())
            .then(|| self.reading(Decimal::from(count).into()))
    }

    /// "8/10" and "4 out of 5" are sure when the field's scale ends there too.
    fn score(&self, c: &mut Cursor<'_>) -> Option<Reading> {
        let score = numeral::plain(c)?;
        let in_words = c.eat(&c.words.measure.out_of);
        (in_words || c.eat("/")).then_some(())?;
        let top = numeral::small(c, 1_000)?;
        let fits = self.max == Some(top.into());
        (fits || in_words || matches!(top, 10 | 100)).then(|| self.reading(score).doubted_if(!fits))
    }

    /// Offers both ends.
    fn range(&self, c: &mut Cursor<'_>) -> Option<Reading> {
        let start = *c;
        let end = |c: &mut Cursor<'_>| {
            let number = self.number(c)?;
            match self.eat_label(c) {
                true => Some((number, self.unit)),
                false => Some((number, c.attempt(Unit::parse))),
            }
        };
        let ((low, low_unit), (high, unit)) = numeral::range(c, end)?;
        let in_own_unit = |number: Number, given: Option<Unit>| match (given, self.unit) {
            (Some(given), Some(own)) => given.convert(number.value, own).map(|it| self.round(it)),
            (Some(given), None) => self.counts(*c, given).then_some(number.value),
            (None, _) => Some(number.value),
        };
        let low = in_own_unit(low.scaled_like(high), low_unit.or(unit))?;
        let high = in_own_unit(high, unit)?;
        let is_range = low < high && !money::is_price(start, *c) && !is_no_amount(start, *c);
        is_range.then(|| self.offer([low, high]))
    }

    /// A length of time written as on a clock: "1:30", ":45".
    fn clock(&self, c: &mut Cursor<'_>) -> Option<Reading> {
        let own = self.unit.filter(|it| it.is("h") || it.is("min"))?;
        let (start, lead) = (c.at, numeral::small(c, 9_999));
        c.need(":")?;
        let sixtieths = c.digits().filter(|it| it.len() == 2)?;
        let sixtieths = sixtieths.parse::<i64>().ok().filter(|it| *it < 60)?;
        let minutes = Decimal::from(lead.unwrap_or(0) * 60 + sixtieths);
        let hours = minutes / Decimal::from(60);
        if own.is("h") {
            let reading = self.converted(hours, c.typed_since(start));
            return Some(reading.doubted_if(lead.is_none()));
        }
        // The same figures may be minutes and seconds.
        Some(self.offer([minutes, unit::round_converted(hours)]))
    }

    fn offer(&self, amounts: [Decimal; 2]) -> Reading {
        let values = amounts.into_iter().filter_map(|it| self.value(it));
        Reading::unsure(values, Ambiguity::SeveralReadings)
    }

    fn number(&self, c: &mut Cursor<'_>) -> Option<Number> {
        let number = numeral::number(c)?;
        if self.label.is_none()
            && c.peek().is_some_and(|next| next.is_upper_case())
            && let Some(scale) = c.pick(&c.words.number.short_scales)
        {
            return number.times(scale);
        }
        Some(number)
    }

    fn amount(&self, c: &mut Cursor<'_>) -> Option<Reading> {
        let (start, words) = (*c, &c.words.measure);
        let number = self.number(c)?;
        let mut labelled = *c;
        let given = c.attempt(|c| {
            numeral::skip_of(c).eat("-");
            if number.value < Decimal::ONE {
                c.eat(&c.words.number.of_a);
            }
            Unit::parse(c)
        });
        let (before_rest, mut after) = (*c, *c);
        let rest = given.and_then(|it| after.attempt(|c| remainder(c, it)));
        let mut total_in = |given: Unit, into| {
            c.at = after.at;
            let rest = rest.map_or(Some(Decimal::ZERO), |(it, unit)| unit.convert(it, into))?;
            let total = given.convert(number.value, into)?.checked_add(rest)?;
            Some(self.converted(total, c.typed_since(start.at)))
        };
        let reading = match (given, self.unit) {
            (Some(given), Some(own)) if given == own && rest.is_none() => self.reading(number),
            (Some(given), Some(own)) => total_in(given, own).unwrap_or(WRONG_UNIT),
            _ if self.eat_label(&mut labelled) => {
                c.at = labelled.at;
                self.reading(number)
            }
            (Some(given), None) if !self.counts(before_rest, given) => WRONG_UNIT,
            (Some(given), None) if rest.is_some() => total_in(given, given)?.doubted(),
            (None, _) if c.in_sentence() => self.bare_in_sentence(start, *c, number),
            _ => self.reading(number),
        };
        if given.is_some() && !c.eat(&words.age) && self.unit.is_some() {
            c.eat(&words.extents);
        }
        // "3 days before Christmas" names a date; "$5" and "5 dollars" name a price.
        let relative = given.is_some() && c.sees(&words.relative);
        if c.in_sentence() && (relative || money::is_price(start, *c)) {
            return Some(Reading::NOT_UNDERSTOOD);
        }
        // Accounts write a negative number as "(45)".
        let bracketed = start.at == 1 && start.follows("(") && c.sees(")");
        Some(reading.doubted_if(number.is_guess || bracketed))
    }

    /// Eats the field's own unit, such as "people".
    fn eat_label(&self, c: &mut Cursor<'_>) -> bool {
        let (lexicon, Some(label)) = (c.words, self.label) else {
            return false;
        };
        let label = lexicon.tokenize(label);
        let own = |c: &mut Cursor<'_>| {
            let typed = numeral::skip_of(c).rest().get(..label.len())?;
            c.at += label.len();
            let mut pairs = label.iter().zip(typed);
            let is_same =
                pairs.all(|(a, b)| lexicon.singular(&a.text) == lexicon.singular(&b.text));
            (is_same && !label.is_empty()).then_some(())
        };
        // A form has one unit for all its languages, and the commonest is people.
        let is_people =
            |it: &Lexicon| matches!(&label[..], [word] if it.measure.people.has(&word.text));
        let is_translated = !is_people(lexicon) && is_people(Lexicon::of(Language::ENGLISH));
        c.attempt(own).is_some() || (is_translated && c.eat(&lexicon.measure.people))
    }

    /// A field with no unit may be counting days or years, but is not asking for a weight.
    fn counts(&self, after: Cursor<'_>, given: Unit) -> bool {
        self.label.is_none()
            && match given.dimension {
                Dimension::Duration | Dimension::Months => {
                    given.is("yr") || !after.sees(&after.words.measure.age)
                }
                Dimension::Ratio => !after.in_sentence(),
                _ => false,
            }
    }

    fn round(&self, converted: Decimal) -> Decimal {
        match self.whole {
            true => converted.round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero),
            false => unit::round_converted(converted),
        }
    }

    /// Rounding 5 ft 11 to whole centimetres loses little, but 90 minutes are not 2 hours.
    fn converted(&self, total: Decimal, typed: &str) -> Reading {
        let rounded = self.round(total);
        let Some(value) = self.value(rounded) else {
            return Reading::NOT_UNDERSTOOD;
        };
        if (rounded - total).abs() > total.abs() / Decimal::from(50) {
            return Reading::unsure([value], Ambiguity::Partial);
        }
        Reading::Sure {
            value,
            converted_from: Some(typed.to_owned()),
        }
    }

    fn bare_in_sentence(&self, start: Cursor<'_>, after: Cursor<'_>, number: Number) -> Reading {
        let counts_something_else = self.unit.is_some() && !after.at_phrase_end();
        let figure_of_speech = number.value < Decimal::ONE
            && start.sees((&start.words.common.a, &start.words.number.denominators));
        // "Una mesa" is a table, and not one of anything.
        let is_article =
            start.sees(&start.words.common.a) && after.at == start.at + 1 && !after.at_clause_end();
        if counts_something_else || figure_of_speech || is_article || is_no_amount(start, after) {
            return Reading::NOT_UNDERSTOOD;
        }
        // "25 Broadway" is likelier a name than a count.
        let names = !after.at_phrase_end() && after.peek().is_some_and(|it| it.is_capitalised());
        self.reading(number).doubted_if(names)
    }

    fn reading(&self, number: Number) -> Reading {
        let value = self.value(number.value);
        match (number.if_grouped.and_then(|other| self.value(other)), value) {
            (Some(grouped), value) if self.whole || number.is_guess => {
                Reading::one_of([grouped].into_iter().chain(value)).doubted()
            }
            (_, Some(value)) => Reading::sure(value),
            (_, None) if number.value.is_integer() => Reading::NOT_UNDERSTOOD,
            (_, None) => Reading::Unreadable(ValueRefusal::NotWhole),
        }
    }

    fn value(&self, amount: Decimal) -> Option<Value> {
        match self.whole {
            true if amount.is_integer() => amount.to_i64().map(Value::Integer),
            true => None,
            false => Some(Value::Number(amount.normalize())),
        }
    }
}

/// The second part of "5 ft 2 in", "5'11" or "an hour and a half".
fn remainder(c: &mut Cursor<'_>, first: Unit) -> Option<(Decimal, Unit)> {
    if c.eat(&c.words.number.and_a_half) {
        return Some((Decimal::new(5, 1), first));
    }
    let linked = c.eat((&c.words.common.and, ","));
    let amount = Some(numeral::number(c)?.value).filter(|it| *it >= Decimal::ZERO)?;
    match Unit::parse(c) {
        Some(unit) => (first.convert(Decimal::ONE, unit)? > Decimal::ONE).then_some((amount, unit)),
        None => {
            let (unit, per_first) = first.subunit()?;
            let stands_alone = c.at_phrase_end() || c.sees(&c.words.measure.extents);
            (!linked && stands_alone && amount < per_first.into()).then_some((amount, unit))
        }
    }
}
