//! The cursor that the grammars move over tokens.
//!
//! A *list* is alternatives divided by `|`. Within one, a space divides tokens: `"p . m|pm"`.

use std::ops::Range;

use super::Context;
use crate::text::alternatives;
pub use crate::text::{Class, Token, fold, is_blank, listed, tokenize};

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
