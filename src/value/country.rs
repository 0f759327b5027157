//! Countries, by name or ISO code.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use keshvar::{Alpha2, Alpha3, CountryIterator};

use super::tokens::{Class, Cursor, FUNCTION_WORDS, Token, listed, tokenize};
use super::{Ambiguity, Reading, Value, choice};

/// Everyday names for the countries whose ISO names are not, the one to show first.
#[rustfmt::skip]
const EVERYDAY_NAMES: &[(&str, &str)] = &[
    ("AE", "United Arab Emirates|UAE"), ("BN", "Brunei"), ("BO", "Bolivia"),
    ("CD", "DR Congo|DRC|Congo|Democratic Republic of the Congo"), ("CG", "Republic of the Congo|Congo"),
    ("CI", "Côte d'Ivoire|Ivory Coast"), ("CZ", "Czechia|Czech Republic"), ("FK", "Falkland Islands"),
    ("FM", "Micronesia"), ("IR", "Iran"), ("KP", "North Korea"), ("KR", "South Korea|Korea"),
    ("GB", "United Kingdom|UK|U.K.|Britain|Great Britain|England|Scotland|Wales|Northern Ireland"),
    ("LA", "Laos"), ("MD", "Moldova"), ("NL", "Netherlands|Holland"), ("PS", "Palestine"),
    ("RU", "Russia"), ("SY", "Syria"), ("TR", "Türkiye|Turkey"), ("TW", "Taiwan"), ("TZ", "Tanzania"),
    ("US", "United States|US|U.S.|USA|U.S.A.|America"), ("VA", "Vatican City"), ("VE", "Venezuela"),
    ("VG", "British Virgin Islands"), ("VI", "US Virgin Islands"), ("VN", "Vietnam"),
];

/// Also people, foods or US states.
const HOMONYMS: &str =
    "chad|jordan|georgia|turkey|china|jersey|guinea|chile|india|israel|kenya|holland|america";
const LONGEST_NAME: usize = 8;

struct Names {
    english: BTreeMap<String, Vec<String>>,
    /// Too many of these are English words ("Island") to look for in a sentence.
    other: BTreeMap<String, Vec<String>>,
}

static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let add = |names: &mut BTreeMap<String, Vec<String>>, name: &str, code: &str| {
        names
            .entry(key(&tokenize(name)))
            .or_default()
            .push(code.to_owned());
    };
    let (mut english, mut other) = (BTreeMap::new(), BTreeMap::new());
    for (code, names) in EVERYDAY_NAMES {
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

fn key(tokens: &[Token<'_>]) -> String {
    let words = tokens
        .iter()
        .filter(|token| token.class != Class::Mark && !token.is("the|and"));
    words
        .map(|token| if token.is("st") { "saint" } else { &token.text })
        .collect::<Vec<_>>()
        .join(" ")
}

fn reading(codes: &[String]) -> Reading {
    Reading::one_of(codes.iter().cloned().map(Value::Country))
}

pub fn is_code(code: &str) -> bool {
    Alpha2::try_from(code).is_ok_and(|known| known.to_string() == code)
}

pub fn name(code: &str) -> Option<&'static str> {
    match EVERYDAY_NAMES.iter().find(|(known, _)| *known == code) {
        Some((_, names)) => names.split('|').next(),
        None => Some(Alpha2::try_from(code).ok()?.to_country().iso_short_name()),
    }
}

pub fn read(cursor: Cursor<'_>) -> Option<Reading> {
    let typed = key(cursor.tokens);
    if let Some(codes) = NAMES
        .english
        .get(&typed)
        .or_else(|| NAMES.other.get(&typed))
    {
        return Some(reading(codes));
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
            && !listed(FUNCTION_WORDS, &typed)
            && !listed("no|na", &typed);
        return Some(if deliberate {
            reading
        } else {
            reading.doubted()
        });
    }
    // Iceland is one letter from Ireland, so a slip is only ever offered.
    let mut near: Vec<_> = NAMES
        .english
        .iter()
        .filter(|(name, _)| typed.len() > 3 && choice::is_near(&typed, name))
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
        .filter(|code| is_code(code))
}

pub fn mention(c: &mut Cursor<'_>) -> Option<Reading> {
    let start = *c;
    let first = c
        .peek()
        .filter(|token| token.class == Class::Word && !token.is("the|and"))?;
    let (length, codes) = (1..=LONGEST_NAME).rev().find_map(|length| {
        let tokens = c.rest().get(..length)?;
        tokens
            .last()
            .filter(|last| last.class == Class::Word && !last.is("the|and"))?;
        Some((length, NAMES.english.get(&key(tokens))?))
    })?;
    c.at += length;
    let pronoun = length == 1 && first.is("us") && !first.is_upper_case() && !start.follows("the");
    if pronoun || start.follows("new|north|south|latin|central") {
        return None;
    }
    let placed = start.follows("in|from|to|country is") && !first.is("georgia");
    Some(if length == 1 && first.is(HOMONYMS) && !placed {
        reading(codes).doubted()
    } else {
        reading(codes)
    })
}
