//! Currencies by sign, code and name.

use std::sync::LazyLock;

use iso_currency::Currency::{self, *};

use super::tokens::{Class, Cursor, fold};

#[rustfmt::skip]
const NAMES: &[(&str, Currency)] = &[
    ("us $|u . s $|u . s . $|us dollar|us dollars|u . s . dollar|u . s . dollars|american dollars", USD),
    ("c $|ca $|can $", CAD), ("au $", AUD), ("nz $", NZD), ("hk $", HKD), ("s $|sg $", SGD),
    ("nt $", TWD), ("mex $|mx $", MXN), ("r $|reais", BRL), ("€|euro|euros", EUR),
    ("quid|sterling|pound sterling|pounds sterling|british pound|british pounds", GBP),
    ("rmb|yuan|renminbi|chinese yuan", CNY), ("₹", INR), ("₩", KRW), ("₺", TRY), ("₽|roubles", RUB),
    ("₪|shekel|shekels", ILS), ("₦", NGN), ("₱", PHP), ("฿", THB), ("₴", UAH), ("zl", PLN),
    ("swedish krona|swedish kronor", SEK), ("danish kroner", DKK), ("norwegian kroner", NOK),
];

/// Names that several currencies share: the word in their full names, and the best known of them.
#[rustfmt::skip]
const FAMILIES: &[(&str, (&str, Option<Currency>))] = &[
    ("$|dollar|dollars|buck|bucks", ("dollar", Some(USD))),
    ("£|pound|pounds", ("pound", Some(GBP))),
    ("¥|yen", ("yen", Some(JPY))),
    ("rs|rs .|rupee|rupees", ("rupee", Some(INR))),
    ("franc|francs", ("franc", None)),
    ("peso|pesos", ("peso", None)),
    ("kr|krona|kronor|krone|kroner", ("kron", None)),
    ("dinar|dinars", ("dinar", None)),
    ("dirham|dirhams", ("dirham", None)),
    ("shilling|shillings", ("shilling", None)),
];

/// Codes and names that are also English words.
const ORDINARY_WORDS: &str = "all|try|top|cup|pen|mad|bob|gel|sos|mop|rub|bam|cop|ron|amd|php|\
    real|mark|sol|won|som|colon|gold";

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

pub fn currency(c: &mut Cursor<'_>, usual: Currency) -> Option<Named> {
    // In a sentence, "a $5 fee" begins with an article.
    if c.sees("a $") && (!c.in_sentence() || c.moved_to(c.at + 1).is_glued()) {
        c.eat("a $");
        return Some(Named::Exactly(AUD));
    }
    if let Some(exact) = c.pick(NAMES).or_else(|| c.attempt(|c| code(c, usual))) {
        return Some(Named::Exactly(exact));
    }
    let sign = c.peek()?.text.as_str();
    if let Some((family, best_known)) = c.pick(FAMILIES) {
        let own = fold(usual.name()).contains(family) || usual.symbol().symbol == sign;
        return Some(Named::Loosely(if own { Some(usual) } else { best_known }));
    }
    None
}

fn code(c: &mut Cursor<'_>, usual: Currency) -> Option<Currency> {
    let word = c.take(Class::Word).filter(|word| word.text.len() == 3)?;
    let currency = Currency::from_code(&word.text.to_ascii_uppercase())?;
    if word.is(ORDINARY_WORDS) && !word.is_upper_case() && currency != usual {
        return None;
    }
    c.eat("$");
    Some(currency)
}

/// A full name ("swiss francs"), or a last word that only one currency has ("baht").
pub fn iso_name(c: &mut Cursor<'_>) -> Option<Currency> {
    let first = c.peek().filter(|token| token.class == Class::Word)?;
    let same =
        |name: &str, typed: &str| typed.strip_suffix('s').unwrap_or(typed) == name || typed == name;
    let full = ISO_NAMES.iter().find(|(name, _)| {
        name.len() <= c.rest().len()
            && name
                .iter()
                .zip(c.rest())
                .all(|(word, typed)| same(word, &typed.text))
    });
    if let Some((name, currency)) = full {
        c.at += name.len();
        return Some(*currency);
    }
    let mut ending = ISO_NAMES
        .iter()
        .filter(|(name, _)| name.last().is_some_and(|last| same(last, &first.text)));
    let ordinary = first.is(ORDINARY_WORDS) || FAMILIES.iter().any(|(list, _)| first.is(list));
    match (ending.next(), ending.next()) {
        (Some((_, currency)), None) if !ordinary && !first.is("marks") => {
            c.at += 1;
            Some(*currency)
        }
        _ => None,
    }
}
