//! Text as words, digits and marks, and the cursor that the grammars move over them.
//!
//! A *list* is alternatives divided by `|`. Within one, a space divides tokens: `"p . m|pm"`.

use std::ops::Range;

use icu_normalizer::DecomposingNormalizerBorrowed;

use super::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Word,
    Digits,
    Mark,
}

#[derive(Debug)]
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
    alternatives(list).any(|entry| entry == word.as_bytes())
}

fn alternatives(list: &str) -> impl Iterator<Item = &[u8]> {
    list.as_bytes().split(|&byte| byte == b'|')
}

/// Lower case, without accents or the apostrophes inside a word, and with plain dashes and quotes.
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
            other => other,
        })
        .collect()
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
            '0'..='9' => Class::Digits,
            letter if letter.is_alphabetic() => Class::Word,
            _ => Class::Mark,
        };
        let continues = |&(at, c): &(usize, char)| match (class, c) {
            (Class::Word, '\'' | '’') => {
                text[at + c.len_utf8()..].starts_with(char::is_alphabetic)
            }
            (Class::Word, _) => c.is_alphabetic() || is_accent(c),
            (Class::Digits, _) => c.is_ascii_digit(),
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

/// Words that carry grammar, not meaning, so a number before one is not counting it.
pub const FUNCTION_WORDS: &str = "a|an|the|and|or|but|so|if|as|at|on|in|to|for|from|with|by|until|\
    till|i|im|ill|id|we|it|its|is|was|will|would|that|then|please|pls|thanks|thank|instead|too|\
    works|now|not|because|though|actually";

/// What may wrap or close an answer without changing it.
const WRAPPING: &str = ".|,|!|?|;|\"|'|`|*|_|(|)|\n|…";

/// Whether the words are known to be an answer. A sentence must give more evidence of a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Answer,
    Sentence,
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub source: &'a str,
    pub tokens: &'a [Token<'a>],
    pub at: usize,
    pub scope: Scope,
    pub context: Context<'a>,
}

impl<'a> Cursor<'a> {
    pub fn moved_to(self, at: usize) -> Self {
        Self { at, ..self }
    }

    pub fn in_sentence(&self) -> bool {
        self.scope == Scope::Sentence
    }

    pub fn rest(&self) -> &'a [Token<'a>] {
        self.tokens.get(self.at..).unwrap_or_default()
    }

    pub fn peek(&self) -> Option<&'a Token<'a>> {
        self.tokens.get(self.at)
    }

    pub fn previous(&self) -> Option<&'a Token<'a>> {
        self.tokens.get(self.at.checked_sub(1)?)
    }

    pub fn is_glued(&self) -> bool {
        self.peek().is_some_and(|token| token.glued)
    }

    pub fn follows(&self, list: &str) -> bool {
        (1..=self.at.min(3)).any(|back| self.moved_to(self.at - back).longest(list) == back)
    }

    pub fn sees(&self, list: &str) -> bool {
        self.longest(list) > 0
    }

    /// How many tokens the longest matching alternative covers.
    pub fn longest(&self, list: &str) -> usize {
        let Some(first) = self.peek() else { return 0 };
        let covered = |phrase: &[u8]| {
            let mut rest = self.rest().iter();
            phrase
                .split(|&byte| byte == b' ')
                .try_fold(0, |count, word| {
                    (rest.next()?.text.as_bytes() == word).then_some(count + 1)
                })
        };
        alternatives(list)
            .filter(|phrase| phrase.starts_with(first.text.as_bytes()))
            .filter_map(covered)
            .max()
            .unwrap_or(0)
    }

    pub fn eat(&mut self, list: &str) -> bool {
        let length = self.longest(list);
        self.at += length;
        length > 0
    }

    pub fn need(&mut self, list: &str) -> Option<()> {
        self.eat(list).then_some(())
    }

    /// Eats the longest match in a table of lists, and gives its meaning.
    pub fn pick<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        let (list, meaning) = table.iter().max_by_key(|(list, _)| self.longest(list))?;
        self.eat(list).then_some(*meaning)
    }

    pub fn take(&mut self, class: Class) -> Option<&'a Token<'a>> {
        let token = self.peek().filter(|token| token.class == class)?;
        self.at += 1;
        Some(token)
    }

    /// A mark and the digits after it, with no space on either side: the ":30" of "14:30".
    pub fn joined_digits(&mut self, marks: &str) -> Option<(&'a str, &'a str)> {
        let [mark, digits, ..] = self.rest() else {
            return None;
        };
        if !(mark.glued && digits.glued && digits.class == Class::Digits && mark.is(marks)) {
            return None;
        }
        self.at += 2;
        Some((&mark.text, &digits.text))
    }

    /// Runs a rule, and moves only if it matches.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let result = rule(&mut ahead)?;
        *self = ahead;
        Some(result)
    }

    /// Runs a rule that must account for all the tokens, bar wrapping punctuation.
    pub fn whole<T>(mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        while self.eat("\"|'|`|*|_|(") {}
        let result = rule(&mut self)?;
        self.rest()
            .iter()
            .all(|token| token.is(WRAPPING))
            .then_some(result)
    }

    /// No noun comes next, so what came before stands alone: "the 5th, please", not "the 5th floor".
    pub fn at_phrase_end(&self) -> bool {
        self.peek()
            .is_none_or(|next| next.class == Class::Mark || next.is(FUNCTION_WORDS))
    }

    /// The bytes that these tokens cover.
    pub fn span(&self, tokens: Range<usize>) -> Range<usize> {
        let covered = self.tokens.get(tokens).unwrap_or_default();
        match (covered.first(), covered.last()) {
            (Some(first), Some(last)) => first.span.start..last.span.end,
            _ => 0..0,
        }
    }

    pub fn typed_since(&self, start: usize) -> &'a str {
        &self.source[self.span(start..self.at)]
    }
}
