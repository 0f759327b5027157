//! Sums of money: "$1.2k", "200 €", "15 dollars and 50 cents".

use iso_currency::Currency;
use rust_decimal::Decimal;

use super::currency::{Named, currency, iso_name};
use super::not_amounts::{is_no_amount, outside_other_values};
use crate::text::Class;
use crate::value::grammar::search::{self, Hit, hedged};
use crate::value::grammar::{
    Cursor,
    numeral::{self, Number},
};
use crate::value::{Ambiguity, Money, Reading, Value, ValueRefusal};

pub fn find(cursor: Cursor<'_>, usual: Currency) -> Vec<Hit> {
    outside_other_values(cursor, search::scan(cursor, hedged(|c| sum(c, usual))))
}

pub fn sum(c: &mut Cursor<'_>, usual: Currency) -> Option<Reading> {
    let start = *c;
    let range = c.attempt(|c| {
        let ((low, first), (high, second)) = numeral::range(c, |c| amount(c, usual))?;
        let low = low.scaled_like(high);
        let is_mixed =
            matches!((first, second), (Some(a), Some(b)) if a.currency() != b.currency());
        (low.value < high.value && !is_mixed).then_some((low, Some(high), second.or(first)))
    });
    let single = |c: &mut Cursor<'_>| amount(c, usual).map(|(number, named)| (number, None, named));
    let (number, high, named) = range.or_else(|| single(c))?;
    let currency = match named.map(Named::currency) {
        Some(Some(currency)) => currency,
        Some(None) => return Some(Reading::Unreadable(ValueRefusal::WrongUnit)),
        None if c.in_sentence() && !could_be_a_sum(start, *c) => return None,
        None => usual,
    };
    let value = number.value;
    // Accounts write a negative sum as "(45.00)" or "45.00-".
    let bracketed = start.follows("(") && c.sees(")");
    let signed = c.is_glued() && c.next().peek().is_none() && c.eat("-");
    let amounts = match (high, number.if_grouped) {
        (Some(high), _) => vec![value, high.value],
        _ if signed || (bracketed && start.at == 1) => vec![-value.abs(), value],
        _ if bracketed => vec![value, -value.abs()],
        // Few currencies have thousandths, so "1.200" is likelier twelve hundred than 1.20.
        (_, Some(grouped)) if currency.exponent() < Some(3) => vec![grouped, value],
        _ => vec![value],
    };
    let money = |amount| Value::Money(Money::new(amount, currency));
    let reading = Reading::one_of(amounts.into_iter().map(money)).doubted_if(number.is_guess);
    Some(match Money::new(value, currency).amount == value {
        true => reading,
        false => reading.offered(Ambiguity::Partial),
    })
}

/// A number, and the currency named on either side of it.
pub fn amount(c: &mut Cursor<'_>, usual: Currency) -> Option<(Number, Option<Named>)> {
    let words = &c.words.money;
    let negative = numeral::minus(c);
    let before = currency(c, usual);
    let start = c.at;
    let mut number = numeral::number(c)?;
    // "$30/40" is two sums, not a fraction.
    if c.typed_since(start).contains('/') {
        return None;
    }
    // "49,-" has no cents.
    if c.is_glued() && c.next().is_glued() {
        c.attempt(|c| c.need(",|.").and_then(|()| c.need("-")));
    }
    let in_rupees = before.and_then(Named::currency).unwrap_or(usual) == Currency::INR;
    number.is_guess |= c.follows(&words.credit) && !in_rupees;
    let short_scales = &c.words.number.short_scales;
    if c.sees(short_scales) {
        let is_evident =
            before.is_some() || !c.in_sentence() || named_after(&mut c.next(), usual).is_some();
        if is_evident || c.is_glued() {
            number = number.times(c.pick(short_scales)?)?;
            number.is_guess |= !is_evident;
        }
    }
    if number.value < Decimal::ONE && !c.in_sentence() {
        c.eat(&c.words.number.of_a);
    }
    let mut named = before;
    // "$10 dollars" says it twice, and "$10 CAD" says it better the second time.
    while let Some(after) = c.attempt(|c| named_after(c, usual)) {
        named = match (named, after) {
            (Some(Named::Exactly(a)), Named::Exactly(b)) if a != b => return None,
            (Some(Named::Loosely(a)), Named::Loosely(b)) if a != b => return None,
            (Some(exact @ Named::Exactly(_)), _) => Some(exact),
            _ => Some(after),
        };
    }
    if let Some(Named::Loosely(_)) = named
        && let Some(code) = c.look_up(&words.nationalities)
    {
        named = Some(Named::Exactly(Currency::from_code(code)?));
    }
    let hundredths = number.with_value(number.value / Decimal::ONE_HUNDRED);
    if c.eat(&words.cents) {
        let of = &c.words.number.of;
        named = named.or_else(|| c.attempt(|c| c.need(of).and_then(|()| currency(c, usual))));
        let has_cents = usual.exponent() == Some(2) && usual != Currency::GBP;
        let likeliest = if has_cents { usual } else { Currency::USD };
        (number, named) = (hundredths, named.or(Some(Named::Exactly(likeliest))));
    } else if named.is_none() && c.eat(&words.pence) {
        (number, named) = (hundredths, Some(Named::Exactly(Currency::GBP)));
    } else if named.is_some()
        && let Some(cents) = c.attempt(|c| cents(c, before.is_none()))
    {
        number = number.with_value(number.value.checked_add(Decimal::new(cents, 2))?);
    }
    Some((if negative { number.negated() } else { number }, named))
}

fn named_after(c: &mut Cursor<'_>, usual: Currency) -> Option<Named> {
    let is_attached = c.is_glued();
    let by_name = iso_name(numeral::skip_of(c).skip("-")).map(Named::Exactly);
    let named = by_name.or_else(|| currency(c, usual))?;
    // In "2 $50 tickets", the sign belongs to the number after it. In "3€50" it is the point.
    let leads = !is_attached && c.is_glued() && c.is_at(Class::Digits);
    (!leads).then_some(named)
}

/// The word "cents" may go unsaid in "15 dollars 50".
fn cents(c: &mut Cursor<'_>, may_be_bare: bool) -> Option<i64> {
    let words = &c.words.money;
    let linked = !c.eat(&words.before_cents) && c.eat((&c.words.common.and, ","));
    let cents = numeral::small(c, 99)?;
    let is_named = c.eat((&words.cents, &words.pence));
    (is_named || (may_be_bare && !linked && c.at_phrase_end())).then_some(cents)
}

fn could_be_a_sum(start: Cursor<'_>, after: Cursor<'_>) -> bool {
    let is_figure_of_speech = !start.is_at(Class::Digits) && after.at <= start.at + 2 && {
        let number = start.ahead(numeral::number);
        number.is_none_or(|it| it.value <= Decimal::TWO)
    };
    let ends_well = after.at_phrase_end() || after.sees(&after.words.money.after_a_sum);
    let follows_a_sign = start.is_glued() && start.previous().is_some_and(|it| !it.text.is_ascii());
    let is_something_else = is_figure_of_speech || follows_a_sign || after.sees("%|'|\"");
    ends_well && !is_something_else && !is_no_amount(start, after)
}

/// Whether a currency stands on either side of a number.
pub fn is_price(start: Cursor<'_>, mut after: Cursor<'_>) -> bool {
    let (usual, words) = (Currency::USD, &start.words.money);
    let before = start.back().and_then(|mut it| currency(&mut it, usual));
    before.is_some()
        || after.sees((&words.cents, &words.pence))
        || named_after(&mut after, usual).is_some()
}
