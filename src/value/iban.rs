//! Bank account numbers.

use iban::Iban;

use super::cursor::Cursor;
use super::{Reading, Value};
use crate::text::Class;

const LONGEST: usize = 34;

pub fn is_valid(compact: &str) -> bool {
    compact
        .chars()
        .all(|c| c.is_ascii_digit() || c.is_ascii_uppercase())
        && compact.parse::<Iban>().is_ok()
}

/// Each country's IBANs have one length, so the first run of groups that is valid is all of it.
pub fn iban(c: &mut Cursor<'_>) -> Option<Reading> {
    let mut compact = c
        .take(Class::Word)
        .filter(|country| country.text.len() == 2)?
        .text
        .to_ascii_uppercase();
    compact += &c.take(Class::Digits)?.text;
    while !is_valid(&compact) {
        c.eat("-");
        let group = c
            .take(Class::Digits)
            .or_else(|| c.take(Class::Word))
            .filter(|_| compact.len() < LONGEST)?;
        compact += &group.text.to_ascii_uppercase();
    }
    Some(Reading::sure(Value::Iban(compact)))
}

pub fn show(compact: &str) -> String {
    compact
        .parse::<Iban>()
        .map_or_else(|_| compact.to_owned(), |iban| iban.to_string())
}
