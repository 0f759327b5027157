//! Options that stand for a range of numbers: "1-10", "200+", "Under 5 years", "Small (1-10)".

use std::cmp::Ordering;

use iso_currency::Currency;

use crate::text::{Class, Limit};
use crate::value::grammar::numeral::{self, Number, is_numeral};
use crate::value::grammar::{Cursor, Scope};
use crate::value::number::currency::{Named, currency};
use crate::value::number::{money, unit::Unit};
use crate::value::{Context, Kind};

#[derive(Clone, Copy)]
struct Amount {
    number: Number,
    unit: Option<Unit>,
    currency: Option<Currency>,
}

/// An amount, and whether the range includes it.
type End = (Amount, bool);

pub struct NumberRange {
    low: Option<End>,
    high: Option<End>,
    /// The label's remaining words, such as "employee".
    counts: Vec<String>,
}

impl Kind {
    /// Whether an option has a number in it, so that a typed number cannot mean a place in the list.
    pub fn has_numbers_in_options(&self, context: Context<'_>) -> bool {
        self.options().iter().any(|option| {
            let (label, lexicon) = (&option.label, context.lexicon());
            let tokens = lexicon.tokenize(label);
            let start = Cursor::new(label, &tokens, Scope::Sentence, context, lexicon);
            label.contains(char::is_numeric)
                || (is_numeral(start) && !start.sees(&lexicon.common.a))
        })
    }
}

impl NumberRange {
    pub fn of(label: &str, message: Cursor<'_>) -> Option<Self> {
        let tokens = message.words.tokenize(label);
        let start = Cursor::new(
            label,
            &tokens,
            Scope::Sentence,
            message.context,
            message.words,
        );
        let is_digits = |at: &usize| tokens[*at].class == Class::Digits;
        let first_digits = (0..tokens.len()).find(is_digits);
        (0..=first_digits.unwrap_or(0)).find_map(|at| {
            let mut c = start.moved_to(at);
            let range = parse(&mut c)?;
            // "Pixel 8" and "One way" are names.
            let is_name = at > 0 || (first_digits.is_none() && !c.rest().is_empty());
            let words = c.rest().iter().filter(|it| it.class == Class::Word);
            let counts = words
                .map(|it| c.words.singular(&it.text).to_owned())
                .collect();
            ((range.is_wide() || !is_name) && !(c.at..tokens.len()).any(|at| is_digits(&at)))
                .then_some(Self { counts, ..range })
        })
    }

    /// It holds more than one number.
    pub fn is_wide(&self) -> bool {
        let value = |end: Option<End>| end.map(|(it, _)| it.number.value);
        value(self.low) != value(self.high)
    }

    fn amount(&self) -> Option<Amount> {
        self.high.or(self.low).map(|(amount, _)| amount)
    }

    fn holds(&self, typed: &Self) -> bool {
        let is_inside = |own: Option<End>, typed: Option<End>, inward| {
            let (Some((limit, is_included)), Some((given, is_given))) = (own, typed) else {
                return own.is_none();
            };
            let value = match (given.unit, limit.unit) {
                (Some(from), Some(into)) => from.convert(given.number.value, into),
                _ => Some(given.number.value),
            };
            match value.map(|it| it.cmp(&limit.number.value)) {
                Some(Ordering::Equal) => is_included || !is_given,
                side => side == Some(inward),
            }
        };
        is_inside(self.low, typed.low, Ordering::Greater)
            && is_inside(self.high, typed.high, Ordering::Less)
    }
}

/// The options whose range holds the number, or the whole range, that begins here, and whether
/// the match is too loose to be stored.
pub fn holding<'b>(
    c: &mut Cursor<'_>,
    ranges: impl FnOnce() -> &'b [Option<NumberRange>],
) -> Option<(Vec<usize>, bool)> {
    c.scope = Scope::Sentence;
    let typed = parse(c.skip(&c.words.hedges.approximately))?;
    c.eat(&c.words.hedges.approximately_after);
    let (given, ranges) = (typed.amount()?, ranges());
    let holds = |at: &usize| ranges[*at].as_ref().is_some_and(|it| it.holds(&typed));
    let options: Vec<_> = (0..ranges.len()).filter(holds).collect();
    let own = ranges[*options.first()?].as_ref()?;
    let (unit, currency) = own.amount().map(|it| (it.unit, it.currency))?;
    let counted = c.at;
    let all = || ranges.iter().flatten();
    let is_counted = |word: &str| all().any(|range| range.counts.iter().any(|it| it == word));
    while !c.at_phrase_end() && is_counted(c.words.singular(&c.peek()?.text)) {
        c.at += 1;
    }
    let people = &c.words.measure.people;
    let is_people = |word: &String| people.has(word) || people.has(&c.words.plural(word));
    if unit.is_none() && currency.is_none() && own.counts.iter().all(is_people) {
        c.eat(people);
    }
    // Among "Under 6 months" and "1-2 years", a bare number could count either.
    let counts_another = |other: &NumberRange| {
        let other_unit = other.amount().and_then(|it| it.unit);
        other_unit.zip(unit).is_some_and(|(a, b)| a != b)
    };
    let counts_unlike = |other: &NumberRange| {
        !other.counts.is_empty() && !own.counts.is_empty() && other.counts != own.counts
    };
    let is_loose = match given.unit {
        None => all().any(counts_another) || (c.at == counted && all().any(counts_unlike)),
        Some(given) => unit.is_none() && !given.is("yr"),
    };
    let is_foreign = given.currency.is_some() && given.currency != currency;
    Some((options, is_loose || given.number.is_guess || is_foreign))
}

fn parse(c: &mut Cursor<'_>) -> Option<NumberRange> {
    let words = &c.words.hedges;
    let before = c.pick(&words.limits_before);
    let range = c.attempt(|c| numeral::range(c, amount).filter(|_| before.is_none()));
    let (low, high) = if let Some((mut low, mut high)) = range {
        low.number = low.number.scaled_like(high.number);
        low.unit = low.unit.or(high.unit);
        high.currency = high.currency.or(low.currency);
        (Some((low, true)), Some((high, true)))
    } else {
        let mut only = amount(c)?;
        let limit = before.or_else(|| c.pick(&words.limits_after));
        only.unit = only.unit.or_else(|| c.attempt(Unit::parse));
        match limit {
            Some(Limit::Below) => (None, Some((only, false))),
            Some(Limit::UpTo) => (None, Some((only, true))),
            Some(Limit::Above) => (Some((only, false)), None),
            Some(Limit::From) => (Some((only, true)), None),
            None => (Some((only, true)), Some((only, true))),
        }
    };
    let counts = Vec::new();
    Some(NumberRange { low, high, counts })
}

fn amount(c: &mut Cursor<'_>) -> Option<Amount> {
    let sum = c.attempt(|c| {
        let leads = c.ahead(|c| currency(c, Currency::USD)).is_some();
        let (number, named) = money::amount(c, Currency::USD)?;
        // "20 pounds" may be a weight.
        let is_sum = leads || !c.follows(&c.words.measure.units);
        Some((number, named.filter(|_| is_sum).and_then(Named::currency)?))
    });
    let (number, currency) = match sum {
        Some((number, currency)) => (number, Some(currency)),
        None => (numeral::number(c)?, None),
    };
    let unit = c.attempt(|c| Unit::parse(c).filter(|_| currency.is_none()));
    if unit.is_some() {
        c.eat(&c.words.measure.age);
    }
    number.if_grouped.is_none().then_some(Amount {
        number,
        unit,
        currency,
    })
}
