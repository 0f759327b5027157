//! Phone numbers. The library loads its numbering plans on first use, so only text that looks
//! like a number reaches it.

use std::ops::Range;

use phonenumber::{Mode, PhoneNumber, country};

use super::tokens::is_blank;
use super::{Found, Locale, Reading, Value, search};

const DIGITS: std::ops::RangeInclusive<usize> = 6..=17;

fn is_part(c: char) -> bool {
    c.is_ascii_digit() || (is_blank(c) && c != '\n') || "+()-./‐‑–".contains(c)
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

/// Dates and decimals are valid numbers in some countries' plans, but nobody means them so.
fn looks_like_one(text: &str) -> bool {
    let groups: Vec<_> = text.split(['-', '.', '/']).map(str::len).collect();
    let other = matches!(groups[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
        || (text.contains('.') && groups.len() == 2);
    text.chars().all(is_part)
        && DIGITS.contains(&digits(text).len())
        && (!other || text.contains([' ', '+']))
}

fn parse(text: &str, region: Option<country::Id>) -> Option<PhoneNumber> {
    phonenumber::parse(region, text)
        .ok()
        .filter(PhoneNumber::is_valid)
}

pub fn read(words: &str, locale: &Locale) -> Option<String> {
    let text = words
        .trim_start_matches("tel:")
        .trim_matches(|c| is_blank(c) || "\"'`*.,!".contains(c));
    if !looks_like_one(text) {
        return None;
    }
    let digits = digits(&text.replace("(0)", ""));
    // Given a region, the library would strip that region's trunk prefix from a foreign number.
    let international = |digits: &str| parse(&format!("+{digits}"), None);
    let number = if text.trim_start_matches('(').starts_with('+') {
        international(&digits)
    } else {
        digits
            .strip_prefix("00")
            .and_then(international)
            .or_else(|| parse(&self::digits(text), locale.region().parse().ok()))
    }?;
    Some(number.format().mode(Mode::E164).to_string())
}

/// The runs of digits and dividers that stand apart from any word.
fn runs(message: &str) -> impl Iterator<Item = Range<usize>> {
    search::chunks(message, |c| !is_part(c))
        .into_iter()
        .flat_map(|(offset, chunk)| {
            // A full stop and a space end a sentence, and the next may begin with a number.
            let mut next = offset;
            chunk.split(". ").map(move |piece| {
                let start = next;
                next += piece.len() + 2;
                (start, piece)
            })
        })
        .filter_map(|(offset, piece)| {
            let run = piece
                .trim_start_matches(|c: char| !c.is_ascii_digit() && !"+(".contains(c))
                .trim_end_matches(|c: char| !c.is_ascii_digit());
            let start = offset + piece.find(run)?;
            let end = start + run.len();
            let joined = |c: char| c.is_alphanumeric() || "@_$£€".contains(c);
            let apart = !message[..start].ends_with(joined) && !message[end..].starts_with(joined);
            (apart && looks_like_one(run)).then_some(start..end)
        })
}

/// What would pass for a phone number at a glance, and so is no count or sum.
pub fn lookalikes(message: &str) -> impl Iterator<Item = Range<usize>> {
    runs(message).filter(|run| {
        let text = &message[run.clone()];
        text.starts_with(['+', '0'])
            || digits(text).len() >= 10
            || (digits(text).len() >= 7 && text.contains([' ', '-']))
    })
}

pub fn find(message: &str, locale: &Locale) -> Vec<Found> {
    runs(message)
        .filter_map(|span| {
            let number = read(&message[span.clone()], locale)?;
            Some(Found {
                span,
                reading: Reading::sure(Value::Phone(number)),
            })
        })
        .collect()
}

pub fn is_valid(e164: &str) -> bool {
    e164.starts_with('+') && read(e164, &Locale::default()).is_some_and(|number| number == e164)
}

pub fn show(e164: &str) -> String {
    let spaced =
        parse(e164, None).map(|number| number.format().mode(Mode::International).to_string());
    spaced
        .filter(|spaced| digits(spaced) == digits(e164))
        .unwrap_or_else(|| e164.to_owned())
}

pub fn example(locale: &Locale) -> Option<String> {
    let plan = phonenumber::metadata::DATABASE.by_id(locale.region())?;
    let national = plan.descriptors().mobile()?.example()?;
    Some(show(&format!("+{}{national}", plan.country_code())))
}
