//! Phone numbers. The library loads its numbering plans on first use, so only text that looks
//! like a number reaches it.

use std::ops::Range;

use phonenumber::metadata::DATABASE;
use phonenumber::{Mode, PhoneNumber, country};

use crate::text::{fold, is_blank};
use crate::value::grammar::{Cursor, search};
use crate::value::{Ambiguity, Found, Locale, Reading, Value};

const DIGITS: std::ops::RangeInclusive<usize> = 5..=17;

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

/// Digits that begin with a calling code. No region is given, or the library would strip that
/// region's trunk prefix from a foreign number.
fn international(digits: &str) -> Option<PhoneNumber> {
    parse(&format!("+{digits}"), None).or_else(|| {
        // It also strips the number's own trunk prefix twice over, even the 8 that begins
        // St Petersburg's 812, so give it two to strip.
        (1..=3).find_map(|length| {
            let (code, national) = digits.split_at_checked(length)?;
            let plans = DATABASE.by_code(&code.parse::<u16>().ok()?)?;
            let trunk = plans.first()?.national_prefix()?;
            parse(&format!("+{code}{trunk}{trunk}{national}"), None)
                .filter(|number| number.national().to_string() == national)
        })
    })
}

fn national(digits: &str, locale: &Locale) -> Option<PhoneNumber> {
    parse(digits, locale.region().parse().ok()).or_else(|| {
        let plan = DATABASE.by_id(locale.region())?;
        let trunk = plan.national_prefix().unwrap_or_default();
        let bare = digits.strip_prefix(trunk).unwrap_or(digits);
        international(&format!("{}{bare}", plan.country_code()))
    })
}

pub fn read(cursor: Cursor<'_>) -> Option<Reading> {
    let mut places = (1..cursor.tokens.len()).map(|at| cursor.moved_to(at));
    let extended = places.find(|c| c.whole(extension).is_some());
    let end = extended.and_then(|c| c.peek()).map(|it| it.span.start);
    let typed = fold(&cursor.source[..end.unwrap_or(cursor.source.len())]);
    Some(reading(e164(&typed, cursor.context.locale)?, end.is_some()))
}

/// A stored number has no room for an extension.
fn reading(number: String, has_extension: bool) -> Reading {
    match has_extension {
        true => Reading::unsure([Value::Phone(number)], Ambiguity::Partial),
        false => Reading::sure(Value::Phone(number)),
    }
}

/// "x318", "(ext. 318)".
fn extension(c: &mut Cursor<'_>) -> Option<()> {
    let bracketed = c.skip(",|;").eat("(");
    c.need(&c.words.address.extensions)?;
    c.skip(".|:|=").digits()?;
    if bracketed {
        c.eat(")");
    }
    Some(())
}

fn e164(words: &str, locale: &Locale) -> Option<String> {
    let text = words
        .trim_start_matches("tel:")
        .trim_matches(|c| is_blank(c) || "\"'`*.,!".contains(c));
    if !looks_like_one(text) {
        return None;
    }
    let dialled = digits(&text.replace("(0)", ""));
    let number = if text.trim_start_matches('(').starts_with('+') {
        international(&dialled)
    } else {
        let abroad = dialled.strip_prefix("00").and_then(international);
        abroad.or_else(|| national(&digits(text), locale))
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
            let after = &message[end..];
            let after = after
                .strip_prefix(['x', 'X'])
                .map_or(after, |rest| rest.trim_start_matches(char::is_numeric));
            let apart = !message[..start].ends_with(joined) && !after.starts_with(joined);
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

pub fn find(cursor: Cursor<'_>) -> Vec<Found> {
    let mut taken = 0;
    let found = runs(cursor.source).filter_map(|run| {
        (run.start >= taken).then_some(())?;
        let number = e164(cursor.source.get(run.clone())?, cursor.context.locale)?;
        let mut after = cursor.moved_to_byte(run.end);
        let has_extension = after.attempt(extension).is_some();
        taken = after.previous()?.span.end;
        let (span, reading) = (run.start..taken, reading(number, has_extension));
        Some(Found { span, reading })
    });
    found.collect()
}

pub fn is_valid(stored: &str) -> bool {
    stored.starts_with('+') && e164(stored, &Locale::default()).is_some_and(|it| it == stored)
}

pub fn show(e164: &str) -> String {
    let spaced = international(&digits(e164))
        .map(|number| number.format().mode(Mode::International).to_string());
    spaced
        .filter(|spaced| digits(spaced) == digits(e164))
        .unwrap_or_else(|| e164.to_owned())
}

pub fn example(locale: &Locale) -> Option<String> {
    let plan = DATABASE.by_id(locale.region())?;
    let national = plan.descriptors().mobile()?.example()?;
    Some(show(&format!("+{}{national}", plan.country_code())))
}
