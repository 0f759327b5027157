//! The cursor that the grammars move over tokens.

use std::ops::Range;

use crate::text::{Class, Lexicon, Table, Token, Words};
use crate::value::Context;

/// What may wrap or close an answer without changing it.
const OPENING: &str = "\"|'|`|*|_|(";
const CLOSING: &str = ".|,|!|?|;|\"|'|`|*|_|(|)|\n|…";
/// In tokens.
const LONGEST_PHRASE_BEHIND: usize = 3;

/// What a cursor can look for: a class of the lexicon, or marks divided by `|`.
pub trait Phrases: Copy {
    /// How many of the first tokens the longest match covers.
    fn length(self, tokens: &[Token<'_>]) -> usize;
}

impl Phrases for &str {
    fn length(self, tokens: &[Token<'_>]) -> usize {
        tokens.first().is_some_and(|token| token.is(self)).into()
    }
}

impl Phrases for &Words {
    fn length(self, tokens: &[Token<'_>]) -> usize {
        self.longest(tokens)
    }
}

/// Either of two.
impl<A: Phrases, B: Phrases> Phrases for (A, B) {
    fn length(self, tokens: &[Token<'_>]) -> usize {
        self.0.length(tokens).max(self.1.length(tokens))
    }
}

impl<T> Phrases for &Table<T> {
    fn length(self, tokens: &[Token<'_>]) -> usize {
        self.longest(tokens).map_or(0, |(length, _)| length)
    }
}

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
    pub words: &'static Lexicon,
}

impl<'a> Cursor<'a> {
    pub fn new(
        source: &'a str,
        tokens: &'a [Token<'a>],
        scope: Scope,
        context: Context<'a>,
        words: &'static Lexicon,
    ) -> Self {
        Self {
            source,
            tokens,
            at: 0,
            scope,
            context,
            words,
        }
    }

    pub fn moved_to(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// At the first token that begins at this byte or later.
    pub fn moved_to_byte(self, byte: usize) -> Self {
        self.moved_to(self.tokens.partition_point(|it| it.span.start < byte))
    }

    pub fn next(self) -> Self {
        self.moved_to(self.at + 1)
    }

    pub fn back(self) -> Option<Self> {
        Some(self.moved_to(self.at.checked_sub(1)?))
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

    pub fn is_at(&self, class: Class) -> bool {
        self.peek().is_some_and(|token| token.class == class)
    }

    pub fn follows(&self, phrases: impl Phrases) -> bool {
        (1..=self.at.min(LONGEST_PHRASE_BEHIND)).any(|back| {
            let behind = self.tokens.get(self.at - back..self.at);
            phrases.length(behind.unwrap_or_default()) == back
        })
    }

    pub fn sees(&self, phrases: impl Phrases) -> bool {
        phrases.length(self.rest()) > 0
    }

    pub fn eat(&mut self, phrases: impl Phrases) -> bool {
        let length = phrases.length(self.rest());
        self.at += length;
        length > 0
    }

    pub fn need(&mut self, phrases: impl Phrases) -> Option<()> {
        self.eat(phrases).then_some(())
    }

    /// Eats the phrase, and `optional` if that stands before it: ", please".
    pub fn eat_after(&mut self, optional: impl Phrases, phrases: impl Phrases) -> bool {
        let found = self.attempt(|c| c.skip(optional).need(phrases));
        found.is_some()
    }

    /// [`Self::eat`], for chaining.
    pub fn skip(&mut self, optional: impl Phrases) -> &mut Self {
        self.eat(optional);
        self
    }

    /// Eats the longest match in a table, and gives its meaning.
    pub fn look_up<'t, T>(&mut self, table: &'t Table<T>) -> Option<&'t T> {
        let (length, meaning) = table.longest(self.rest())?;
        self.at += length;
        Some(meaning)
    }

    pub fn pick<T: Copy>(&mut self, table: &Table<T>) -> Option<T> {
        self.look_up(table).copied()
    }

    pub fn take(&mut self, class: Class) -> Option<&'a Token<'a>> {
        let token = self.peek().filter(|token| token.class == class)?;
        self.at += 1;
        Some(token)
    }

    pub fn digits(&mut self) -> Option<&'a str> {
        self.take(Class::Digits).map(|it| it.text.as_str())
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

    /// Runs a rule without moving.
    pub fn ahead<T>(mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        rule(&mut self)
    }

    /// Runs a rule that must account for all the tokens, bar wrapping punctuation.
    pub fn whole<T>(mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        while self.eat(OPENING) {}
        let result = rule(&mut self)?;
        let is_finished = self.rest().iter().all(|token| token.is(CLOSING));
        is_finished.then_some(result)
    }

    /// No noun comes next, so what came before stands alone: "the 5th, please", not "the 5th floor".
    pub fn at_phrase_end(&self) -> bool {
        self.at_clause_end() || self.sees(&self.words.common.function_words)
    }

    pub fn at_clause_start(&self) -> bool {
        self.previous().is_none_or(|it| it.class == Class::Mark)
    }

    pub fn at_clause_end(&self) -> bool {
        self.peek().is_none_or(|next| next.class == Class::Mark)
            || self.sees(&self.words.common.politeness)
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
