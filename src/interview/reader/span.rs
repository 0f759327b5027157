//! A stretch of a message. A single word is a span too, and so is the nothing beyond either end.

use std::ops::Range;

use super::{
    message::{TaggedText, TaggedWord},
    tag::{Tag::*, Tags},
    vocabulary::SHORTEST_STEM,
};
use crate::text::spelling::is_within;

/// A word this long is the same word with one letter wrong.
const SHORTEST_WITH_TYPO: usize = 7;

#[derive(Clone, Copy)]
pub struct Span<'m> {
    message: &'m TaggedText,
    pub start: usize,
    pub end: usize,
}

impl PartialEq for Span<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.start, self.end) == (other.start, other.end)
    }
}

impl<'m> Span<'m> {
    pub fn new(message: &'m TaggedText, words: Range<usize>) -> Self {
        let end = words.end.min(message.words.len());
        let start = words.start.min(end);
        Self {
            message,
            start,
            end,
        }
    }

    fn at(self, words: Range<usize>) -> Self {
        Self::new(self.message, words)
    }

    fn slice(self) -> &'m [TaggedWord] {
        &self.message.words[self.start..self.end]
    }

    /// What is known of its first token.
    pub fn word(self) -> Option<&'m TaggedWord> {
        self.slice().first()
    }

    pub fn folded(self) -> &'m str {
        self.word().map_or("", |it| &it.folded)
    }

    pub fn bytes(self) -> Range<usize> {
        let ends = self.slice().first().zip(self.slice().last());
        ends.map_or(0..0, |(first, last)| first.bytes.start..last.bytes.end)
    }

    pub fn text(self) -> &'m str {
        &self.message.text[self.bytes()]
    }

    /// The tokens that these bytes of its text touch.
    pub fn part(self, bytes: &Range<usize>) -> Self {
        let (words, offset) = (&self.message.words, self.bytes().start);
        let start = words.partition_point(|it| it.bytes.end <= offset + bytes.start);
        self.at(start..words.partition_point(|it| it.bytes.start < offset + bytes.end))
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start.max(other.start) < self.end.min(other.end)
    }

    pub fn first(self) -> Self {
        self.at(self.start..self.end.min(self.start + 1))
    }

    pub fn last(self) -> Self {
        self.at(self.start.max(self.end.saturating_sub(1))..self.end)
    }

    /// The token before it.
    pub fn previous(self) -> Self {
        self.at(self.start.saturating_sub(1)..self.start)
    }

    /// The token after it.
    pub fn next(self) -> Self {
        self.at(self.end..self.end + 1)
    }

    /// From its start to the end of the other.
    pub fn through(self, other: Self) -> Self {
        self.at(self.start..other.end)
    }

    /// The part of it that comes before the other.
    pub fn before(self, other: Self) -> Self {
        self.at(self.start..self.end.min(other.start))
    }

    /// The part of it that comes after the other.
    pub fn after(self, other: Self) -> Self {
        self.at(self.start.max(other.end)..self.end)
    }

    /// The clause that it begins in, with the mark that closes that.
    pub fn clause(self) -> Self {
        let word = self.message.words.get(self.start);
        word.map_or(self, |it| self.at(it.clause.clone()))
    }

    /// The clauses that begin in it.
    pub fn clauses(self) -> impl Iterator<Item = Self> {
        let starts = self.tokens().filter(|it| it.clause().start == it.start);
        starts.map(Self::clause)
    }

    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.start..self.end).map(move |at| self.at(at..at + 1))
    }

    /// Its words and numbers.
    pub fn words(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.without(Mark)
    }

    /// Its words that have none of the tags.
    pub fn without(self, tags: impl Into<Tags>) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let tags = tags.into() | Mark;
        self.tokens().filter(move |it| !it.is(tags))
    }

    /// Whether its first token has any of the tags.
    pub fn is(self, tags: impl Into<Tags>) -> bool {
        self.word().is_some_and(|it| it.tags.has(tags))
    }

    pub fn has(self, tags: impl Into<Tags>) -> bool {
        self.find(tags).is_some()
    }

    pub fn find(self, tags: impl Into<Tags>) -> Option<Self> {
        let tags = tags.into();
        self.tokens().find(|it| it.is(tags))
    }

    /// Whether every word has one of the tags.
    pub fn has_only(self, tags: impl Into<Tags>) -> bool {
        self.without(tags).next().is_none()
    }

    /// What is left after the tokens at its start that have one of the tags.
    pub fn skip(self, tags: impl Into<Tags>) -> Self {
        let tags = tags.into();
        let skipped = self.tokens().take_while(|it| it.is(tags)).count();
        self.at(self.start + skipped..self.end)
    }

    /// Without the punctuation around it, or a courtesy after it. "Inc." keeps its full stop.
    pub fn trimmed(self) -> Self {
        let is_loose = |it: &Self| it.is(Divider) && !it.next().is(Glued) || it.folded() == "¡";
        let start = self.start + self.tokens().take_while(is_loose).count();
        let closing = self.at(start + 1..self.end).tokens().rev();
        let closing = closing.take_while(|it| it.is(Divider | SignOff));
        // A word with a capital, and no mark before it, may end a name.
        let cut = closing.filter(|it| it.is(Mark | LowerCase));
        self.at(start..cut.last().map_or(self.end, |it| it.start))
    }

    pub fn is_shouted(self) -> bool {
        self.words().nth(2).is_some() && !self.text().contains(char::is_lowercase)
    }

    /// Every word has a capital, but for the "of" and "van" inside a name. Shouting does not count.
    pub fn is_capitalised(self) -> bool {
        let mut words = self.words().enumerate();
        !self.is_shouted() && words.all(|(at, it)| !it.is(LowerCase) || at > 0 && it.is(InsideName))
    }

    /// Whether its capitals show a name. Where every noun has one, that takes two uncommon words.
    pub fn is_title(self) -> bool {
        let is_common = |it: Self| it.is(Known) && !it.is(InsideName);
        let may_be_nouns = || self.words().nth(1).is_none() || self.words().any(is_common);
        self.is_capitalised() && !(self.message.nouns_have_capitals && may_be_nouns())
    }

    /// Whether it has the word, give or take an ending or a typo.
    pub fn has_word(self, word: Span<'_>) -> bool {
        let is_same =
            |a: &TaggedWord, b: &TaggedWord| a.stem == b.stem || is_typo(&a.folded, &b.folded);
        let word = word.word().filter(|it| !it.tags.has(Mark));
        word.is_some_and(|word| self.slice().iter().any(|it| is_same(it, word)))
    }

    /// A quick test that passes whenever [`Self::has_word`] would, of a word that is only folded.
    pub fn may_have_word(self, folded: &str) -> bool {
        let has_stem = |stem: &str| match stem.len() {
            ..SHORTEST_STEM => folded == stem,
            _ => folded.starts_with(stem),
        };
        (self.slice().iter()).any(|it| has_stem(&it.stem) || is_typo(&it.folded, folded))
    }

    /// Whether it has a word on the same topic. "At" is in several, so its own prepositions name none.
    pub fn has_topic_of(self, word: Span<'_>) -> bool {
        let topics = word.word().map_or(&[][..], |it| &it.topics);
        let mut own = self.without(Preposition).filter_map(Self::word);
        own.any(|it| it.topics.iter().any(|topic| topics.contains(topic)))
    }
}

fn is_typo(a: &str, b: &str) -> bool {
    a.len().max(b.len()) >= SHORTEST_WITH_TYPO
        && a.chars().next() == b.chars().next()
        && is_within(a, b, 1)
}
