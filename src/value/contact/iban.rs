//! Bank account numbers.

use iban::Iban;

use crate::text::Class;
use crate::value::{Reading, Value, grammar::Cursor};

const LONGEST: usize = 34;

pub fn is_valid(compact: &str) -> bool {
    let is_compact = |c: char| c.is_ascii_digit() || c.is_ascii_uppercase();
    compact.chars().all(is_compact) && compact.parse::<Iban>().is_ok()
}

/// Each country's IBANs have one length, so the first run of groups that is valid is all of it.
pub fn iban(c: &mut Cursor<'_>) -> Option<Reading> {
    let country = c.take(Class::Word).filter(|it| it.text.len() == 2)?;
    let mut compact = country.text.to_ascii_uppercase() + c.digits()?;
    while !is_valid(&compact) {
        (compact.len() < LONGEST).then_some(())?;
        let group = c
            .skip("-")
            .take(Class::Digits)
            .or_else(|| c.take(Class::Word))?;
        compact += &group.text.to_ascii_uppercase();
    }
    Some(Reading::sure(Value::Iban(compact)))
}

pub fn show(compact: &str) -> String {
    compact
        .parse::<Iban>()
        .map_or_else(|_| compact.to_owned(), |iban| iban.to_string())
}
