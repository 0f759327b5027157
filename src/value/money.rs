//! Sums of money: "$1.2k", "200 €", "15 dollars and 50 cents".

use iso_currency::Currency;
use rust_decimal::Decimal;

use super::currency::{Named, currency, iso_name};
use super::number::{self, SHORT_SCALES};
use super::search::{self, Hit};
use super::tokens::{Class, Cursor};
use super::{Money, Problem, Reading, Value, quantity};

const CENTS: &str = "cent|cents|¢";
const PENCE: &str = "p|penny|pence|pennies";

pub fn find(cursor: Cursor<'_>, usual: Currency) -> Vec<Hit> {
    let mut hits = search::scan(cursor, |c| sum(c, usual));
    quantity::drop_parts_of_other_values(cursor, &mut hits);
    hits
}

pub fn sum(c: &mut Cursor<'_>, usual: Currency) -> Option<Reading> {
    let start = *c;
    let negative = number::minus(c);
    let before = currency(c, usual);
    let mut number = number::number(c)?;
    if (before.is_some()
        || !c.in_sentence()
        || named_after(&mut c.moved_to(c.at + 1), usual).is_some())
        && let Some(scale) = c.pick(SHORT_SCALES)
    {
        number = number.times(scale)?;
    }
    if number.value < Decimal::ONE && !c.in_sentence() {
        c.eat("a|of a");
    }
    let mut named = before;
    // "$10 dollars" says it twice, and "$10 CAD" says it better the second time.
    while let Some(after) = c.attempt(|c| named_after(c, usual)) {
        named = match (named, after) {
            (Some(Named::Exactly(a)), Named::Exactly(b)) if a != b => return None,
            (Some(exact @ Named::Exactly(_)), _) => Some(exact),
            _ => Some(after),
        };
    }
    let currency = match named {
        Some(Named::Exactly(currency) | Named::Loosely(Some(currency))) => {
            if c.eat(CENTS) {
                number = (number.value / Decimal::ONE_HUNDRED).into();
            } else if let Some(cents) = c.attempt(|c| cents(c, before.is_none())) {
                number = number.value.checked_add(Decimal::new(cents, 2))?.into();
            }
            currency
        }
        Some(Named::Loosely(None)) => return Some(Reading::Unreadable(Problem::WrongUnit)),
        None if c.sees(CENTS) || c.sees(PENCE) => {
            number = (number.value / Decimal::ONE_HUNDRED).into();
            let has_cents = usual.exponent() == Some(2) && usual != Currency::GBP;
            c.pick(&[
                (PENCE, Currency::GBP),
                (CENTS, if has_cents { usual } else { Currency::USD }),
            ])?
        }
        None if c.in_sentence() && !could_be_a_sum(start, *c) => return None,
        None => usual,
    };
    let number = if negative { number.negated() } else { number };
    let money = |amount| Value::Money(Money::new(amount, currency));
    // Few currencies have thousandths, so "1.200" is likelier twelve hundred than 1.20.
    let grouped = number.if_grouped.filter(|_| currency.exponent() < Some(3));
    Some(Reading::one_of(
        grouped.into_iter().chain([number.value]).map(money),
    ))
}

fn named_after(c: &mut Cursor<'_>, usual: Currency) -> Option<Named> {
    c.eat("-");
    let named = iso_name(c)
        .map(Named::Exactly)
        .or_else(|| currency(c, usual))?;
    // In "2 $50 tickets", the sign belongs to the number after it.
    let leads = c.is_glued() && c.peek().is_some_and(|next| next.class == Class::Digits);
    (!leads).then_some(named)
}

/// The word "cents" may go unsaid in "15 dollars 50".
fn cents(c: &mut Cursor<'_>, may_be_bare: bool) -> Option<i64> {
    let linked = c.eat("and|,");
    let cents = number::small(c, 99)?;
    (c.eat(CENTS) || c.eat(PENCE) || (may_be_bare && !linked && c.at_phrase_end())).then_some(cents)
}

fn could_be_a_sum(start: Cursor<'_>, after: Cursor<'_>) -> bool {
    start
        .peek()
        .is_some_and(|first| first.class == Class::Digits)
        && after.at_phrase_end()
        && !after.sees("%|'|\"")
        && !start
            .previous()
            .is_some_and(|sign| start.is_glued() && !sign.text.is_ascii())
        && !quantity::is_no_amount(start, after)
}

/// Whether a currency stands on either side of a number.
pub fn is_price(start: Cursor<'_>, mut after: Cursor<'_>) -> bool {
    let usual = Currency::USD;
    let before = start.at > 0 && {
        let mut before = start.moved_to(start.at - 1);
        currency(&mut before, usual).is_some()
    };
    before || after.sees(CENTS) || after.sees(PENCE) || named_after(&mut after, usual).is_some()
}
