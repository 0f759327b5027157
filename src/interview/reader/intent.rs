//! Whether a value seen in a message was meant for a field that is not being asked.

use std::ops::Range;

use super::{
    Reader,
    names::{keywords, same_word},
    shape,
    spotting::{Spotted, closeness_at},
};
use crate::{
    interview::words::{Word, words},
    value::{Kind, overlaps},
};

/// What people put around a value without saying anything else: "no, make it Linux instead".
const FRAMING: &str = "actually oh oops sorry no nope wait hmm um ok okay yes well so and please \
    thanks i i'd my it it's its that that's is be should make change changed mind switch update \
    correction mistake meant mean said say want like prefer rather let's lets go can could would \
    you to for with on at of the a an instead not";
/// These also place someone in an option: "I'll be in Design".
const PLACING: &str = "i'm im i'll am will we we're we'll are in from by as";

impl Reader<'_> {
    /// An apology or "actually" also opens small talk, so it replaces an answer only with a value
    /// that comes alone or beside its field's name.
    pub(super) fn corrects_with(&self, it: &Spotted<'_>, all: &[Spotted<'_>]) -> bool {
        // Prose can have a field's name in it by chance.
        shape::is_correction(&self.words)
            && (!self.asks_prose() && self.is_named(it)
                || self.other_words(it, all, 0..self.text.len()).is_empty())
    }

    /// An option's label may be an ordinary word, used in its ordinary sense: "I need support".
    pub(super) fn is_stray(&self, it: &Spotted<'_>, all: &[Spotted<'_>]) -> bool {
        let typed = &self.text[it.span.clone()];
        let is_option = matches!(it.item.field.kind, Kind::Choice(_) | Kind::MultiChoice(_));
        let is_distinct = words(typed).len() > 1
            || it.span.start > 0 && typed.starts_with(char::is_uppercase)
            || self.is_named(it);
        let mut clauses = self.clauses(0..self.text.len()).into_iter();
        let clause = clauses.find(|clause| overlaps(clause, &it.span));
        let others = self.other_words(it, all, clause.unwrap_or_default());
        is_option && !is_distinct && !others.iter().all(|word| word.is(PLACING))
    }

    pub(super) fn asks_prose(&self) -> bool {
        let focus = self.scene.focus();
        focus.is_some_and(|it| matches!(it.field.kind, Kind::LongText(_)))
    }

    fn is_named(&self, it: &Spotted<'_>) -> bool {
        closeness_at(it, &self.words) > 0
    }

    /// The words of a stretch that are no value, no framing, and not this field's label or answer.
    fn other_words(
        &self,
        it: &Spotted<'_>,
        all: &[Spotted<'_>],
        within: Range<usize>,
    ) -> Vec<&Word> {
        let mut own = keywords(&it.item.field.label);
        own.extend(keywords(
            &self.scene.shown(&it.item.slot).unwrap_or_default(),
        ));
        let is_other = |word: &&Word| {
            overlaps(&word.span, &within)
                && !word.is(FRAMING)
                && !all.iter().any(|value| overlaps(&value.span, &word.span))
                && !own.iter().any(|own| same_word(own, &word.text))
        };
        self.words.iter().filter(is_other).collect()
    }
}
