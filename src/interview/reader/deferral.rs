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
    /// The words are about finding or giving the answer, and have no other subject. Those that open
    /// so may have one unknown word: "I'll type it up", "ask Dave, he saw it".
    pub(super) fn only_defers(&self, slot: &Slot, words: Span<'_>) -> bool {
        let is_name = || self.is_proper_name(slot, words);
        // Whoever is to be asked may have any name.
        let is_consulted =
            |it: &Span<'_>| !it.is(LowerCase) && it.previous().is(Evading) && !is_name();
        // "Ask me about bees" and "I'll be in Leeds" put nothing off.
        let tells = words.skip(Evading).is(Grammar);
        let opens_so = opens_evasively(words);
        let allowed = usize::from(opens_so && !tells && !is_name());
        let unknown = words.without(Tags::HARMLESS | EMPTY_WORDS);
        (opens_so || words.has(Deferring) || self.postpones(slot, words))
            && unknown
                .filter(|it| !is_consulted(it))
                .nth(allowed)
                .is_none()
    }

    /// A short text is a name or a noun phrase, so one sign of a remark is enough to doubt it.
    pub(super) fn may_defer(&self, slot: &Slot, words: Span<'_>) -> bool {
        let has_sign = opens_evasively(words) && !words.has(Digits)
            || words.last().clause().stalls()
            || !words.is_capitalised()
                && (self.has_verb(slot, words) || self.postpones(slot, words));
        has_sign && !self.is_proper_name(slot, words) || self.only_defers(slot, words)
    }

    /// In a noun phrase an article comes first or follows a link, so "read the list" has a verb, as
    /// "legal will know" does. An object is no sign where the question is what comes next.
    fn has_verb(&self, slot: &Slot, words: Span<'_>) -> bool {
        let links = Preposition
            | Conjunction
            | InsideName
            | Either
            | Framing
            | Contrary
            | Mark
            | Digits
            | Arranging;
        let follows_verb = |it: Span<'_>| {
            it.is(Article)
                && it.is(LowerCase)
                && (it.previous().is(LowerCase) || it.next().is(LowerCase))
                && !it.previous().is(links)
                && !it.next().is(Duration)
        };
        let has_object =
            !self.message.nouns_have_capitals && words.words().skip(1).any(follows_verb);
        let is_modal =
            |it: Span<'_>| it.is(Modal) && !it.next().is(InsideName) && it.next().is(LowerCase);
        words.words().nth(2).is_some() && words.words().any(is_modal)
            || has_object && !words.is(Courtesy | Introducing) && !self.words_of(slot).is(TimeField)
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
