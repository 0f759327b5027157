//! Currencies by sign, code and name.

use std::sync::LazyLock;

use iso_currency::Currency;

use crate::text::{Class, fold};
use crate::value::grammar::Cursor;

/// ISO 4217's names in folded words: "swiss", "franc".
static ISO_NAMES: LazyLock<Vec<(Vec<String>, Currency)>> = LazyLock::new(|| {
    (0..1000)
        .filter_map(Currency::from_numeric)
        .filter(|c| !c.is_fund() && !c.is_special() && c.is_superseded().is_none())
        .map(|c| (fold(c.name()).split(' ').map(str::to_owned).collect(), c))
        .collect()
});

#[derive(Clone, Copy)]
pub enum Named {
    Exactly(Currency),
    /// "$" or "francs", and the currency taken to be meant, if any.
    Loosely(Option<Currency>),
}

impl Named {
    pub fn currency(self) -> Option<Currency> {
        match self {
            Self::Exactly(currency) => Some(currency),
            Self::Loosely(currency) => currency,
        }
    }
}

pub fn currency(c: &mut Cursor<'_>, usual: Currency) -> Option<Named> {
    let words = &c.words.money;
    // In a sentence, "a $5 fee" begins with an article.
    if c.in_sentence() && c.sees(&c.words.common.a) && !c.next().is_glued() {
        return None;
    }
    let listed = c.look_up(&words.currencies);
    let exact = listed.and_then(|it| Currency::from_code(it));
    if let Some(exact) = exact.or_else(|| c.attempt(|c| code(c, usual))) {
        return Some(Named::Exactly(exact));
    }
    let sign = c.peek()?.text.as_str();
    let family = c.look_up(&words.families)?.as_str();
    let is_own = fold(usual.name()).contains(family) || usual.symbol().symbol == sign;
    Some(Named::Loosely(match family {
        _ if is_own => Some(usual),
        "dollar" => Some(Currency::USD),
        "pound" => Some(Currency::GBP),
        "yen" => Some(Currency::JPY),
        "rupee" => Some(Currency::INR),
        _ => None,
    }))
}

fn code(c: &mut Cursor<'_>, usual: Currency) -> Option<Currency> {
    let word = c.take(Class::Word).filter(|word| word.text.len() == 3)?;
    let currency = Currency::from_code(&word.text.to_ascii_uppercase())?;
    if c.words.money.ordinary_words.has(&word.text) && !word.is_upper_case() && currency != usual {
        return None;
    }
    c.eat("$");
    Some(currency)
}

/// A full name ("swiss francs"), or a last word that only one currency has ("baht").
pub fn iso_name(c: &mut Cursor<'_>) -> Option<Currency> {
    let first = c.peek().filter(|token| token.class == Class::Word)?;
    let lexicon = c.words;
    let same = |name: &str, typed: &str| lexicon.singular(typed) == name || typed == name;
    let is_typed = |name: &[String]| {
        name.len() <= c.rest().len() && name.iter().zip(c.rest()).all(|(a, b)| same(a, &b.text))
    };
    let ends_so = |name: &[String]| name.last().is_some_and(|last| same(last, &first.text));
    let mut by_ending = ISO_NAMES.iter().filter(|(name, _)| ends_so(name));
    let is_ordinary = c.sees((&lexicon.money.ordinary_words, &lexicon.money.families));
    let (length, currency) = match ISO_NAMES.iter().find(|(name, _)| is_typed(name)) {
        Some((name, currency)) => (name.len(), *currency),
        None => (
            1,
            by_ending
                .next()
                .filter(|_| !is_ordinary && by_ending.next().is_none())?
                .1,
        ),
    };
    c.at += length;
    Some(currency)
}
