//! Words that put a text answer off, or leave it to somebody else: "check with HR".

use super::{
    Reader,
    span::Span,
    tag::{Tag::*, Tags},
};
use crate::form::Slot;

/// These give a message no subject of its own.
const EMPTY_WORDS: Tags = Tags::of(&[
    AboutForm,
    Apology,
    AroundDeferral,
    Article,
    Auxiliary,
    Conjunction,
    Deferring,
    Digits,
    Duration,
    Evading,
    Grammar,
    Modal,
    Negation,
    NotAName,
    Postponing,
    Preposition,
    QuestionWord,
    Stalling,
    Subject,
]);

impl Reader<'_> {
    /// The words are about finding or giving the answer, and have no other subject.
    pub(super) fn only_defers(&self, slot: &Slot, words: Span<'_>) -> bool {
        // Whoever is to be asked may have any name: "ask Priya".
        let is_consulted = |word: Span<'_>| {
            !word.is(LowerCase) && word.previous().is(Evading) && !self.is_proper_name(slot, words)
        };
        (words.has(Deferring) || opens_evasively(words) || self.postpones(slot, words))
            && (words.without(Tags::HARMLESS | EMPTY_WORDS)).all(is_consulted)
    }

    /// A short text is a name or a noun phrase, so one sign of a remark is enough to doubt it.
    pub(super) fn may_defer(&self, slot: &Slot, words: Span<'_>) -> bool {
        let opens_with_verb = words.is(Modal) && words.words().nth(2).is_some();
        let has_sign = opens_evasively(words) && !words.has(Digits)
            || !words.is_capitalised() && (opens_with_verb || self.postpones(slot, words));
        has_sign && !self.is_proper_name(slot, words) || self.only_defers(slot, words)
    }

    /// "Tomorrow" is an answer where the question is when.
    fn postpones(&self, slot: &Slot, words: Span<'_>) -> bool {
        words.has(Postponing) && !self.words_of(slot).is(TimeField)
    }

    fn is_proper_name(&self, slot: &Slot, words: Span<'_>) -> bool {
        words.is_title() && self.takes_names(slot)
    }
}

/// The "check" of "check-in desk" is only part of a word.
fn opens_evasively(words: Span<'_>) -> bool {
    let mut opening = words.tokens();
    let first = opening.find(|it| it.is(Evading) || !it.is(Courtesy | Apology | Punctuation));
    first.is_some_and(|it| it.is(Evading) && !it.next().next().is(WordPart))
}
