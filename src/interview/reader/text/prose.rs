//! Telling a long text from a message that only arrived at its question.

use crate::{
    form::Item,
    interview::reader::{Candidate, Reader, message::Mood, names::Names},
    text::Words,
};

/// With more unknown words than this, a message has a subject of its own.
const LONGEST_ASIDE: usize = 3;

impl Reader<'_> {
    /// Whether the message is the long text being asked, and not about the form or another answer.
    pub(in crate::interview::reader) fn is_prose(
        &self,
        names: &Names<'_>,
        candidates: &[Candidate<'_>],
        leftover: &[usize],
    ) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        let commands = candidates
            .iter()
            .any(|it| it.around.iter().any(|it| it.start == 0))
            && message.has(&words.setting, message.clause_at(0));
        if commands || message.is_long() || message.text.contains('\n') {
            return !commands;
        }
        let unknown = |classes: &[&Words]| message.unknown(message.all(), classes).len();
        let ends_asking = message.clauses.last().is_some_and(|it| {
            it.mood == Mood::Question
                || it.mood == Mood::Request && message.is(&words.requesting, it.span.start)
        }) || message.text.ends_with('?');
        let is_about_form = [&words.meta, &words.retracting].iter().any(|class| {
            message.has(class, message.all())
                && unknown(&[class, &words.steering, &words.retracted, &words.negation])
                    <= LONGEST_ASIDE
        });
        let is_answered = |item: &Item<'_>| !self.is_open(item) && !self.is_focus(item);
        let names_answer = names
            .mentioned_in(message.text)
            .iter()
            .filter_map(|it| it.item)
            .any(is_answered);
        let mut changes = candidates
            .iter()
            .filter(|it| is_answered(it.item) && it.reading.values() != it.item.value.as_slice());
        let is_signalled = self.is_correction() || message.has(&words.refusing, message.all());
        // An option's name turns up in any story, but a new amount or date is seldom there by chance.
        let changes_answer =
            changes.any(|it| is_signalled || !it.is_option() && message.has_digit(it.span.clone()));
        let corrects = (changes_answer || names_answer && is_signalled)
            && !message.has(&words.past, message.all())
            || message.apology().is_some() && unknown(&[&words.apologising]) <= LONGEST_ASIDE;
        let is_other_answers = leftover.is_empty() && !candidates.is_empty();
        !(ends_asking || message.stalls() || is_about_form || corrects || is_other_answers)
    }
}
