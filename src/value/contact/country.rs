//! Countries, by name or ISO code.

use std::{collections::BTreeMap, sync::OnceLock};

use serde::Deserialize;

use crate::text::spelling::{is_near, variants};
use crate::text::{Class, Language, Lexicon, PerLanguage, Token};
use crate::value::{Ambiguity, Locale, Reading, Value, grammar::Cursor, region};

/// Any other mark may change the meaning, as in "UK 👎".
const PUNCTUATION: &str = ".|,|!|?|'|\"|`|*|_|(|)|-|&";
const LONGEST_NAME: usize = 8;

static COUNTRIES: PerLanguage<Countries> = PerLanguage::new("countries.yaml");

/// Names divided by `|`, for each code.
type Names = BTreeMap<String, String>;
/// The codes that each [`key`] may mean.
type Index = BTreeMap<String, Vec<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Countries {
    names: Names,
    /// Read only as a whole answer.
    #[serde(default)]
    at_home: Names,
    #[serde(skip)]
    index: OnceLock<Index>,
}

fn index(names: &Names, lexicon: &Lexicon) -> Index {
    let mut index = Index::new();
    for (code, names) in names {
        for name in names.split('|').flat_map(variants) {
            let codes = index.entry(key(&lexicon.tokenize(&name), lexicon));
            codes.or_default().push(code.clone());
        }
    }
    index
}

fn own_names(lexicon: &Lexicon) -> &'static Index {
    let countries = COUNTRIES.of(lexicon.language.parse().unwrap_or(Language::ENGLISH));
    countries
        .index
        .get_or_init(|| index(&countries.names, lexicon))
}

/// People often give their country in a language of their own. Too many such names are ordinary
/// words ("Island") to look for in a sentence.
fn in_any_language(typed: &str) -> Option<&'static Vec<String>> {
    static ALL: OnceLock<Vec<Index>> = OnceLock::new();
    let english = Lexicon::of(Language::ENGLISH);
    let all = ALL.get_or_init(|| {
        let files = Language::built_in().map(|it| COUNTRIES.of(it));
        let lists = files.flat_map(|it| [&it.names, &it.at_home]);
        lists.map(|names| index(names, english)).collect()
    });
    let typed = key(&english.tokenize(typed), english);
    all.iter().find_map(|names| names.get(&typed))
}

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
    let names = |language| COUNTRIES.of(language).names.get(code);
    let names = names(locale.spoken()).or_else(|| names(Language::ENGLISH))?;
    names.split('|').next()
}

pub fn read(cursor: Cursor<'_>) -> Option<Reading> {
    let (typed, words) = (key(cursor.tokens, cursor.words), &cursor.words.country);
    let mut marks = cursor.tokens.iter().filter(|it| it.class == Class::Mark);
    let has_sign = marks.any(|it| !it.is(PUNCTUATION));
    let (names, mut untitled) = (own_names(cursor.words), cursor);
    untitled.eat_after(&cursor.words.common.the, &words.titles);
    let short = key(untitled.rest(), cursor.words);
    if let Some(codes) = names.get(&typed).or_else(|| names.get(&short)) {
        return Some(reading(codes).doubted_if(has_sign));
    }
    if let Some(code) = flag(cursor.source) {
        return Some(reading(&[code]));
    }
    let upper = typed.to_ascii_uppercase();
    if let Some((code, _)) = region::codes().find(|&(two, three)| upper == two || upper == three) {
        let reading = reading(&[code.to_owned()]);
        let deliberate = cursor.source.contains(&upper)
            && !cursor.words.common.function_words.has(&typed)
            && !words.ordinary_words.has(&typed);
        return Some(reading.doubted_if(has_sign || !deliberate));
    }
    if let Some(codes) = in_any_language(cursor.source) {
        return Some(reading(codes).doubted_if(has_sign));
    }
    // Iceland is one letter from Ireland, so a typo is only ever offered.
    let is_close = |(name, _): &(&String, _)| typed.len() > 3 && is_near(&typed, name);
    let mut near: Vec<_> = names.iter().filter(is_close).collect();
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
        .filter(|code| region::is_country_code(code))
}

pub fn mention(c: &mut Cursor<'_>) -> Option<Reading> {
    let (start, words) = (*c, &c.words.country);
    let first = c.peek().filter(|token| is_telling(token, c.words))?;
    let names = own_names(c.words);
    let (length, codes) = (1..=LONGEST_NAME).rev().find_map(|length| {
        let tokens = c.rest().get(..length)?;
        tokens.last().filter(|last| is_telling(last, c.words))?;
        Some((length, names.get(&key(tokens, c.words))?))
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
