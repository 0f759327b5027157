//! Email addresses.

use email_address::{EmailAddress, Options};

use super::url;
use crate::text::{Class, Token, is_blank};
use crate::value::grammar::{Cursor, search};
use crate::value::{Found, Reading, Value};

pub fn is_valid(address: &str) -> bool {
    let options = Options::default()
        .with_required_tld()
        .without_display_text()
        .without_domain_literal();
    !address.contains(divides)
        && EmailAddress::parse_with_options(address, options)
            .is_ok_and(|parsed| url::is_domain(parsed.domain()))
}

fn divides(c: char) -> bool {
    is_blank(c) || ",;:<>()[]\"“”|/`".contains(c)
}

/// The part before the @ keeps its case, since a server may tell cases apart.
fn normalised(address: &str) -> Option<String> {
    let (local, domain) = address.split_once('@')?;
    Some(format!("{local}@{}", domain.to_lowercase())).filter(|address| is_valid(address))
}

fn unwrapped(chunk: &str) -> &str {
    chunk
        .trim_start_matches(['\'', '‘', '*'])
        .trim_end_matches(|c: char| !c.is_alphanumeric())
}

pub fn read(cursor: Cursor<'_>) -> Option<Reading> {
    let address = cursor.source.trim_start_matches(divides);
    let address = unwrapped(address.strip_prefix("mailto:").unwrap_or(address));
    if let Some(address) = normalised(address) {
        return Some(Reading::sure(Value::Email(address)));
    }
    match &find(cursor)[..] {
        [] => mended(cursor),
        [only] => Some(only.reading.clone()).filter(|it| !it.is_sure()),
        _ => None,
    }
}

/// "ada @ example.org", "ada@example,org", "ada at example dot org".
fn mended(cursor: Cursor<'_>) -> Option<Reading> {
    let (words, mut address) = (&cursor.words.address, String::new());
    for token in cursor.tokens {
        let part = match token.typed {
            "," => ".",
            _ if !token.glued && words.at.has(&token.text) => "@",
            _ if !token.glued && words.dot.has(&token.text) => ".",
            typed => typed,
        };
        let runs_on =
            address.ends_with(char::is_alphanumeric) && part.starts_with(char::is_alphanumeric);
        if runs_on && !token.glued {
            return None;
        }
        address += part;
    }
    Some(Reading::sure(Value::Email(normalised(unwrapped(&address))?)).doubted())
}

pub fn find(cursor: Cursor<'_>) -> Vec<Found> {
    let chunks = search::chunks(cursor.source, divides).into_iter();
    let found = chunks.filter_map(|(offset, chunk)| {
        let typed = unwrapped(chunk);
        let address = normalised(typed)?;
        let start = offset + chunk.find(typed)?;
        let span = start..start + typed.len();
        let at = cursor.moved_to_byte(span.start);
        let mark = at.previous().filter(|it| it.is("-|_"));
        let links = [mark.map_or(".", |it| it.typed), ""];
        let before = first_half(at, &address);
        let before = before.map(|it| links.map(|link| format!("{}{link}{address}", it.typed)));
        let after = ending(cursor.moved_to_byte(span.end), &address);
        let after = after.map(|it| format!("{address}.{}", it.text));
        let all = before.into_iter().flatten().chain(after).chain([address]);
        let reading = Reading::one_of(all.filter(|it| is_valid(it)).map(Value::Email));
        Some(Found { span, reading })
    });
    found.collect()
}

/// A lone word just before an address may belong to it: "ada lovelace@example.org".
fn first_half<'a>(c: Cursor<'a>, address: &str) -> Option<&'a Token<'a>> {
    let mut word = c.back()?;
    if word.is_glued() && (word.sees(".|-|_") || (word.sees(",|;") && c.is_glued())) {
        word.at -= 1;
    }
    let is_known = |at: Cursor<'_>| at.at_phrase_end() || at.sees(&c.words.address.introductions);
    let stands_alone = word
        .back()
        .is_none_or(|it| is_known(it) && !word.is_glued());
    let token = word.peek().filter(|it| it.class == Class::Word)?;
    let is_initial = token.text.len() == 1;
    let is_apart = is_known(word) || address.to_lowercase().starts_with(&token.text);
    (stands_alone && (is_initial || !is_apart)).then_some(token)
}

/// The last word of "ada@example.co uk".
fn ending<'a>(mut c: Cursor<'a>, address: &str) -> Option<&'a Token<'a>> {
    c.eat(".|,");
    let is_word = c.at_phrase_end() || c.sees(&c.words.address.introductions);
    let token = c.take(Class::Word)?;
    let is_complete = address.ends_with(".com") && token.text.len() > 2;
    (url::is_common_ending(&token.text)
        && !is_word
        && !is_complete
        && c.at_clause_end()
        && !c.sees("@|:"))
    .then_some(token)
}
