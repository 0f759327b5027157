//! Countries, by name or ISO code.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use keshvar::{Alpha2, Alpha3, CountryIterator};

use crate::text::{Class, Lexicon, Token, spelling::is_near, tokenize};
use crate::value::{Ambiguity, Locale, Reading, Value, grammar::Cursor, locale::is_country_code};

/// Any other mark may change the meaning, as in "UK 👎".
const PUNCTUATION: &str = ".|,|!|?|'|\"|`|*|_|(|)|-|&";
const LONGEST_NAME: usize = 8;

/// ISO 3166's names are English, so the everyday ones beside them are too.
struct Names {
    english: BTreeMap<String, Vec<String>>,
    /// Too many of these are English words ("Island") to look for in a sentence.
    other: BTreeMap<String, Vec<String>>,
}

static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let lexicon = Lexicon::of(crate::text::Language::ENGLISH);
    let add = |names: &mut BTreeMap<String, Vec<String>>, name: &str, code: &str| {
        names
            .entry(key(&tokenize(name), lexicon))
            .or_default()
            .push(code.to_owned());
    };
    let (mut english, mut other) = (BTreeMap::new(), BTreeMap::new());
    for (code, names) in &lexicon.country.names {
        names
            .split('|')
            .for_each(|name| add(&mut english, name, code));
    }
    for country in CountryIterator::new() {
        let code = country.alpha2().to_string();
        add(&mut english, country.iso_short_name(), &code);
        add(&mut other, country.iso_long_name(), &code);
        country
            .unofficial_name_list()
            .iter()
            .for_each(|name| add(&mut other, name, &code));
    }
    Names { english, other }
});

fn key(tokens: &[Token<'_>], lexicon: &Lexicon) -> String {
    let words = tokens.iter().filter(|token| is_telling(token, lexicon));
    let words = words.map(|token| match lexicon.country.saint.has(&token.text) {
        true => "saint",
        false => &token.text,
    });
    words.collect::<Vec<_>>().join(" ")
}

fn is_telling(token: &Token<'_>, lexicon: &Lexicon) -> bool {
    let common = &lexicon.common;
    token.class != Class::Mark && !common.the.has(&token.text) && !common.and.has(&token.text)
}

fn reading(codes: &[String]) -> Reading {
    Reading::one_of(codes.iter().cloned().map(Value::Country))
}

pub fn name(code: &str, locale: &Locale) -> Option<&'static str> {
    match locale.lexicon().country.names.get(code) {
        Some(names) => names.split('|').next(),
        None => Some(Alpha2::try_from(code).ok()?.to_country().iso_short_name()),
    }
}

pub fn read(cursor: Cursor<'_>) -> Option<Reading> {
    let (typed, words) = (key(cursor.tokens, cursor.words), &cursor.words.country);
    let mut marks = cursor.tokens.iter().filter(|it| it.class == Class::Mark);
    let has_sign = marks.any(|it| !it.is(PUNCTUATION));
    let Names { english, other } = &*NAMES;
    if let Some(codes) = english.get(&typed).or_else(|| other.get(&typed)) {
        return Some(reading(codes).doubted_if(has_sign));
    }
    if let Some(code) = flag(cursor.source) {
        return Some(reading(&[code]));
    }
    let upper = typed.to_ascii_uppercase();
    let by_code = Alpha2::try_from(upper.as_str())
        .or_else(|_| Alpha3::try_from(upper.as_str()).map(Alpha2::from));
    if let Ok(code) = by_code {
        let reading = reading(&[code.to_string()]);
        let deliberate = cursor.source.contains(&upper)
            && !cursor.words.common.function_words.has(&typed)
            && !words.ordinary_words.has(&typed);
        return Some(reading.doubted_if(has_sign || !deliberate));
    }
    // Iceland is one letter from Ireland, so a slip is only ever offered.
    let mut near: Vec<_> = NAMES
        .english
        .iter()
        .filter(|(name, _)| typed.len() > 3 && is_near(&typed, name))
        .collect();
    near.sort_by_key(|(name, _)| strsim::osa_distance(&typed, name));
    let codes = near.into_iter().flat_map(|(_, codes)| codes).cloned();
    Some(Reading::unsure(
        codes.map(Value::Country),
        Ambiguity::NearMiss,
    ))
}

/// A flag emoji is its country's code, in regional indicator letters.
fn flag(emoji: &str) -> Option<String> {
    let letter = |c| char::from_u32(u32::from(c).checked_sub(u32::from('🇦'))? + u32::from('A'));
    emoji
        .chars()
        .map(letter)
        .collect::<Option<String>>()
        .filter(|code| is_country_code(code))
}

pub fn mention(c: &mut Cursor<'_>) -> Option<Reading> {
    let (start, words) = (*c, &c.words.country);
    let first = c.peek().filter(|token| is_telling(token, c.words))?;
    let (length, codes) = (1..=LONGEST_NAME).rev().find_map(|length| {
        let tokens = c.rest().get(..length)?;
        tokens.last().filter(|last| is_telling(last, c.words))?;
        Some((length, NAMES.english.get(&key(tokens, c.words))?))
    })?;
    c.at += length;
    let is = |class| length == 1 && start.sees(class);
    let pronoun =
        is(&words.pronouns) && !first.is_upper_case() && !start.follows(&c.words.common.the);
    if pronoun || start.follows(&words.regions) {
        return None;
    }
    let is_doubtful =
        is(&words.namesakes) || (is(&words.homonyms) && !start.follows(&words.placing));
    Some(reading(codes).doubted_if(is_doubtful))
}
