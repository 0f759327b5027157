//! Each grammar reads one language at a time. This settles between the person's and the form's.

use super::grammar::search::overlaps;
use super::{Ambiguity, Found, Locale, Reading};
use crate::text::Lexicon;

/// The lexicons in which to read a message.
pub fn lexicons(message: &str, locale: &Locale) -> Vec<&'static Lexicon> {
    let mut lexicons = locale.lexicons();
    if let [default, own] = lexicons[..]
        && !locale.knows_the_persons_language()
    {
        let gives_way =
            |word: &str| default.number.giving_way.has(word) && own.figures(word).is_some();
        if own.tokenize(message).iter().any(|it| gives_way(&it.text)) {
            lexicons.remove(0);
        }
    }
    lexicons
}

/// A whole answer is asked about if the languages read it differently, as they do "1 billion".
pub fn reconcile(a: Reading, b: Reading) -> Reading {
    // The right word in one language is often a near miss in the other.
    let outdoes = |a: &Reading, b: &Reading| {
        a.is_sure()
            && (b.is_unsure(Ambiguity::NearMiss) || (b.is_sure() && a.values() == b.values()))
    };
    match (a.values(), b.values()) {
        _ if a == b || outdoes(&a, &b) || b == Reading::NOT_UNDERSTOOD => a,
        ([_, ..], []) => a,
        ([], _) => b,
        _ if outdoes(&b, &a) => b,
        _ => Reading::either([&a, &b]),
    }
}

/// The languages that know the most of a sentence's small words. Another would miss its
/// negations, and see numbers in words such as "um" and "elf".
pub fn likeliest(message: &str, locale: &Locale) -> Vec<&'static Lexicon> {
    let mut lexicons = lexicons(message, locale);
    let known = |lexicon: &&Lexicon| {
        let (common, tokens) = (&lexicon.common, lexicon.tokenize(message));
        let classes = [
            &common.function_words,
            &common.negations,
            &common.politeness,
            &lexicon.choice.common_words,
        ];
        let is_known = |at: &usize| classes.iter().any(|it| it.longest(&tokens[*at..]) > 0);
        (0..tokens.len()).filter(is_known).count()
    };
    if lexicons.len() > 1 {
        let most = lexicons.iter().map(known).max();
        lexicons.retain(|it| Some(known(it)) == most);
    }
    lexicons
}

/// Where finds overlap, the language that understood more words wins.
pub fn merge(mut all: Vec<Found>, more: Vec<Found>) -> Vec<Found> {
    for found in more {
        let is_longer = |it: &Found| it.span.len() >= found.span.len();
        match all
            .iter_mut()
            .find(|it| overlaps(&it.span, &found.span) && is_longer(it))
        {
            Some(same) if same.span == found.span && same.reading != found.reading => {
                same.reading = Reading::either([&same.reading, &found.reading]);
            }
            Some(_) => {}
            None => {
                all.retain(|it| !overlaps(&it.span, &found.span));
                all.push(found);
            }
        }
    }
    all.sort_by_key(|it| it.span.start);
    all
}
