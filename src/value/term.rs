//! The words of a label or a message, each with the signs that are part of it: "C++", "A-", "1.5".

use std::ops::Range;

use crate::text::{Class, Lexicon, Token};

/// Marks that may be left out or added without changing which option is meant.
const PUNCTUATION: &str = ".|,|!|?|;|:|\"|'|`|*|_|(|)|[|]|-|/|\n|…|•";
const BREAKS: &str = ",|;|:|!|?|(|)|\n";

pub struct Term {
    pub text: String,
    pub class: Class,
    pub tokens: Range<usize>,
    /// A comma or the like divides it from the term before.
    pub after_break: bool,
    pub meaning: Option<Meaning>,
}

/// What several spellings share: "Mon" and "Monday", "yep" and "Yes".
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// Monday is 1.
    Weekday(i8),
    Month(i8),
    Answer(bool),
    And,
}

impl Term {
    pub fn is(&self, other: &Self) -> bool {
        self.text == other.text || (self.meaning.is_some() && self.meaning == other.meaning)
    }
}

pub fn terms(tokens: &[Token<'_>], lexicon: &Lexicon) -> Vec<Term> {
    let (mut terms, mut after_break) = (Vec::<Term>::new(), false);
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1).filter(|it| it.glued).map(|it| it.class);
        let touching = terms
            .last_mut()
            .filter(|it| token.glued && it.tokens.end == at);
        if let Some(term) = touching.filter(|term| continues(term, tokens, at, next)) {
            // A thousands separator is no part of the number.
            if !token.is(",") {
                term.text += &token.text;
            }
            term.tokens.end += 1;
        } else if !token.is(PUNCTUATION)
            || (token.is("-") && !token.glued && next == Some(Class::Digits))
        {
            terms.push(Term {
                text: token.text.clone(),
                class: token.class,
                tokens: at..at + 1,
                after_break: std::mem::take(&mut after_break),
                meaning: None,
            });
        } else {
            after_break |= token.is(BREAKS) || (token.is(".|-") && next.is_none());
        }
    }
    for term in &mut terms {
        term.meaning = meaning(&term.text, lexicon);
    }
    terms
}

fn continues(term: &Term, tokens: &[Token<'_>], at: usize, next: Option<Class>) -> bool {
    let in_number = term.class == Class::Digits && next == Some(Class::Digits);
    let closes = term.class != Class::Mark && next.is_none_or(|it| it == Class::Mark);
    match tokens[at].text.as_str() {
        "." | ":" => in_number,
        "," => in_number && tokens[at + 1].text.len() == 3,
        "+" | "#" => closes,
        // A grade, not a dash or the end of some emphasis.
        "-" | "*" => closes && term.text.len() <= 2 && !tokens[0].is("*"),
        _ => tokens[at].class == Class::Digits && term.class == Class::Digits,
    }
}

fn meaning(word: &str, lexicon: &Lexicon) -> Option<Meaning> {
    let weekdays = &lexicon.date.weekdays;
    let weekday = weekdays
        .get(word)
        .or_else(|| weekdays.get(lexicon.singular(word)));
    (weekday.copied().map(Meaning::Weekday))
        .or_else(|| lexicon.date.months.get(word).copied().map(Meaning::Month))
        .or_else(|| lexicon.yes_no.plain.get(word).copied().map(Meaning::Answer))
        .or_else(|| lexicon.common.and.has(word).then_some(Meaning::And))
}
