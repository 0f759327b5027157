//! Whole numbers and fractions in words, by way of the text2num crate.

use super::Cursor;
use crate::text::{Class, Lexicon};

/// The value of folded number words, and whether they are an ordinal.
pub fn value(words: &str, lexicon: &Lexicon) -> Option<(i64, bool)> {
    let figures = lexicon.figures(words)?;
    let digits = figures.trim_end_matches(|c: char| !c.is_ascii_digit());
    // "Zero eight" is a string of digits, not a number.
    if digits.len() > 1 && digits.starts_with('0') {
        return None;
    }
    Some((digits.parse().ok()?, digits.len() < figures.len()))
}

/// The longest run of number words worth at most `max`, and whether it is an ordinal.
pub fn spelled(c: &mut Cursor<'_>, max: i64) -> Option<(i64, bool)> {
    let (start, lexicon, and) = (*c, c.words, &c.words.common.and);
    let (mut ahead, mut words, mut best) = (*c, String::new(), None);
    // The library also takes plurals ("hundreds") and the letter O, which are not amounts.
    let is_amount = |word: &str| {
        let is_plural = !lexicon.number.has_plural_amounts && lexicon.singular(word) != word;
        word.len() > 1 && !is_plural && !and.has(word) && !start.sees(&lexicon.number.not_amounts)
    };
    while let Some(word) = ahead.take(Class::Word).filter(|it| is_amount(&it.text)) {
        words += &word.text;
        let Some(read) = value(&words, lexicon).filter(|&(value, _)| value <= max) else {
            break;
        };
        (*c, best) = (ahead, Some(read));
        let may_link = match lexicon.number.long_scales.has(&word.text) {
            true => !start.follows(&lexicon.common.between),
            false => lexicon.number.joins_tens_with_and,
        };
        words.push(' ');
        if ahead.skip("-").sees(and) && may_link {
            words.extend(ahead.take(Class::Word).map(|it| format!("{} ", it.text)));
            ahead.skip("&").eat("-");
        }
    }
    best
}

pub fn cardinal(c: &mut Cursor<'_>, max: i64) -> Option<i64> {
    c.attempt(|c| spelled(c, max).and_then(|(value, ordinal)| (!ordinal).then_some(value)))
}

/// A fraction in one word: "dreiviertel", "zweieinhalb".
pub fn joined_fraction(c: &mut Cursor<'_>) -> Option<(i64, i64)> {
    let (lexicon, words) = (c.words, &c.words.number);
    if c.eat(&words.one_and_a_half) {
        return Some((3, 2));
    }
    let half = words.half_ending.as_ref()?;
    let word = &c.take(Class::Word)?.text;
    let before =
        |ending: &str| Some(value(word.strip_suffix(ending)?, lexicon)?.0).filter(|it| *it < 100);
    let mut denominators = words.denominators.words();
    (before(half).map(|whole| (2 * whole + 1, 2)))
        .or_else(|| denominators.find_map(|(ending, below)| Some((before(ending)?, *below))))
}

/// A whole answer in the words of a locale that has no lexicon: "eenentwintig".
pub fn in_locale_language(c: Cursor<'_>) -> Option<i64> {
    let language = Some(c.context.locale.language()).filter(|it| !it.is_built_in())?;
    let reader = text2num::get_interpreter_for(language.code()).filter(|_| c.is_at(Class::Word))?;
    let figures = text2num::text2digits(c.source.trim_end_matches(['.', '!']), &reader);
    figures.ok()?.parse().ok()
}
