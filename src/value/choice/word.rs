//! The words of a label or a message, each with the signs that are part of it: "C++", "A-", "1.5".

use std::ops::Range;

use crate::text::{Class, Lexicon, Token};

/// Marks that may be left out or added without changing which option is meant.
const PUNCTUATION: &str = ".|,|!|?|;|:|\"|'|`|*|_|(|)|[|]|-|/|\n|…|•";
const BREAKS: &str = ",|;|:|!|?|(|)|\n";

pub struct Word {
    pub text: String,
    pub class: Class,
    pub tokens: Range<usize>,
    /// A comma or the like divides it from the word before.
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

impl Word {
    pub fn is(&self, other: &Self) -> bool {
        self.text == other.text || (self.meaning.is_some() && self.meaning == other.meaning)
    }
}

pub fn split(tokens: &[Token<'_>], lexicon: &Lexicon) -> Vec<Word> {
    let (mut words, mut after_break) = (Vec::<Word>::new(), false);
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1).filter(|it| it.glued).map(|it| it.class);
        let touching = words
            .last_mut()
            .filter(|it| token.glued && it.tokens.end == at);
        if let Some(word) = touching.filter(|word| continues(word, tokens, at, next)) {
            // A thousands separator is no part of the number.
            if !token.is(",") {
                word.text += &token.text;
            }
            word.tokens.end += 1;
        } else if !token.is(PUNCTUATION)
            || (token.is("-") && !token.glued && next == Some(Class::Digits))
        {
            words.push(Word {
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
    for word in &mut words {
        word.meaning = meaning(&word.text, lexicon);
    }
    words
}

fn continues(word: &Word, tokens: &[Token<'_>], at: usize, next: Option<Class>) -> bool {
    let in_number = word.class == Class::Digits && next == Some(Class::Digits);
    let closes = word.class != Class::Mark && next.is_none_or(|it| it == Class::Mark);
    match tokens[at].text.as_str() {
        "." | ":" => in_number,
        "," => in_number && tokens[at + 1].text.len() == 3,
        "+" | "#" => closes,
        // A grade, not a dash or the end of some emphasis.
        "-" | "*" => closes && word.text.len() <= 2 && !tokens[0].is("*"),
        _ => tokens[at].class == Class::Digits && word.class == Class::Digits,
    }
}

fn meaning(word: &str, lexicon: &Lexicon) -> Option<Meaning> {
    let weekdays = &lexicon.date.weekdays;
    let weekday = weekdays
        .get(word)
        .or_else(|| weekdays.get(word.strip_suffix('s')?));
    (weekday.copied().map(Meaning::Weekday))
        .or_else(|| lexicon.date.months.get(word).copied().map(Meaning::Month))
        .or_else(|| lexicon.yes_no.plain.get(word).copied().map(Meaning::Answer))
        .or_else(|| lexicon.common.and.has(word).then_some(Meaning::And))
}
