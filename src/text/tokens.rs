//! Text as words, digits and marks.

use std::ops::Range;

use icu_normalizer::DecomposingNormalizerBorrowed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Word,
    Digits,
    Mark,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub typed: &'a str,
    /// See [`fold`].
    pub text: String,
    pub class: Class,
    pub span: Range<usize>,
    /// No space divides it from the token before.
    pub glued: bool,
}

impl Token<'_> {
    pub fn is(&self, list: &str) -> bool {
        listed(list, &self.text)
    }

    pub fn is_capitalised(&self) -> bool {
        self.typed.starts_with(char::is_uppercase)
    }

    pub fn is_upper_case(&self) -> bool {
        self.typed.chars().all(char::is_uppercase)
    }
}

pub fn listed(list: &str, word: &str) -> bool {
    let mut entries = list.as_bytes().split(|&byte| byte == b'|');
    entries.any(|entry| entry == word.as_bytes())
}

/// Lower case, without accents or the apostrophes inside a word, and with plain digits, dashes and
/// quotes.
pub fn fold(text: &str) -> String {
    let lower = text.to_lowercase();
    let inside_word = |c| matches!(c, '\'' | '’') && text.chars().nth(1).is_some();
    if lower.is_ascii() && !lower.contains('\'') {
        return lower;
    }
    DecomposingNormalizerBorrowed::new_nfd()
        .normalize(&lower.replace('ß', "ss"))
        .chars()
        .filter(|&c| !is_accent(c) && !inside_word(c))
        .map(|c| match c {
            '‐'..='—' | '−' => '-',
            '‘' | '’' | '′' => '\'',
            '“' | '”' | '″' => '"',
            'ø' => 'o',
            'ł' => 'l',
            'ı' => 'i',
            other => digit(other).unwrap_or(other),
        })
        .collect()
}

/// The ASCII form of an Arabic, Persian, Devanagari, Bengali, Thai or full-width digit.
fn digit(c: char) -> Option<char> {
    const ZEROS: [u32; 7] = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];
    let from = |zero| char::from_digit(u32::from(c).checked_sub(zero)?, 10);
    ZEROS.into_iter().find_map(from)
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Spaces, zero-width characters, and the modifiers that give an emoji its look.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}')
}

pub fn tokenize(text: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token<'_>> = Vec::new();
    let mut chars = text.char_indices().peekable();
    while let Some((start, first)) = chars.next() {
        // A line break ends a clause or a list item, so it counts as a mark.
        if is_blank(first) && first != '\n' {
            continue;
        }
        let class = match first {
            _ if digit(first).is_some() => Class::Digits,
            letter if letter.is_alphabetic() => Class::Word,
            _ => Class::Mark,
        };
        let continues = |&(at, c): &(usize, char)| match (class, c) {
            (Class::Word, '\'' | '’') => {
                text[at + c.len_utf8()..].starts_with(char::is_alphabetic)
            }
            (Class::Word, _) => c.is_alphabetic() || is_accent(c),
            (Class::Digits, _) => digit(c).is_some(),
            (Class::Mark, _) => false,
        };
        while chars.next_if(continues).is_some() {}
        let end = chars.peek().map_or(text.len(), |&(at, _)| at);
        tokens.push(Token {
            typed: &text[start..end],
            text: fold(&text[start..end]),
            class,
            span: start..end,
            glued: tokens.last().is_some_and(|last| last.span.end == start),
        });
    }
    tokens
}

/// Each word and number once. "L'équipe" gives "equipe" as well as "lequipe".
pub fn folded_words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for token in tokenize(text)
        .into_iter()
        .filter(|it| it.class != Class::Mark)
    {
        words.extend(
            token
                .typed
                .split_once(['\'', '’'])
                .map(|(_, word)| fold(word)),
        );
        words.push(token.text);
    }
    words.sort_unstable();
    words.dedup();
    words
}

/// Parts "l'Inde" into "le" and "Inde". Both keep the whole word's span, so that a match never
/// begins or ends inside a token of [`tokenize`].
pub(super) fn split_elisions(tokens: Vec<Token<'_>>) -> Vec<Token<'_>> {
    const ELIDED: &str = "c|d|j|l|m|n|s|t|qu|jusqu";
    let mut split = Vec::new();
    for mut token in tokens {
        if let Some((short, word)) = token.typed.split_once(['\'', '’'])
            && listed(ELIDED, &fold(short))
        {
            let (typed, text) = (short, fold(short) + "e");
            split.push(Token {
                typed,
                text,
                ..token.clone()
            });
            (token.typed, token.text, token.glued) = (word, fold(word), false);
        }
        split.push(token);
    }
    split
}
