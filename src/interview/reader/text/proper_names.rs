//! Names inside a sentence: "I work at Northwind".

use super::Shape;
use crate::{
    form::Item,
    interview::reader::{
        Candidate, Reader,
        leftover::MAX_TOKENS,
        message::{Mood, Span},
        names::{Cue, Named},
    },
};

impl Reader<'_> {
    /// Runs of words with capitals, inside a sentence: "from Long Beach to Fresno, CA".
    pub(super) fn proper_names(&self, taken: &[Candidate<'_>]) -> Vec<Span> {
        let (message, words) = (&self.message, self.message.lexicon);
        let mut harmless = self.harmless(taken);
        let signature = message.find(&words.signatures, message.all()).next();
        harmless.truncate(signature.map_or(usize::MAX, |it| it.start));
        let is_free = |at: usize| {
            at < harmless.len()
                && message.mood_at(at) != Mood::Question
                && !taken.iter().any(|it| it.covers(&(at..at + 1)))
        };
        let is_proper = |at: usize| {
            let is_spoken = || {
                harmless[at] && message.opens_sentence(at) || message.is(&words.first_person, at)
            };
            is_free(at) && message.is_word(at) && !message.is_lower_case(at) && !is_spoken()
        };
        let is_joint = |at: usize| match message.tokens[at].text.as_str() {
            "," | "#" | "&" => true,
            _ if message.is_word(at) => {
                message.is(&words.joining, at) && !message.is(&words.conjunction, at)
            }
            _ => {
                message.continues_word(at + 1) && message.tokens[at].glued
                    || message.closes_abbreviation(at)
            }
        };
        let mut names: Vec<Span> = Vec::new();
        for at in message.all().take(MAX_TOKENS).filter(|at| is_proper(*at)) {
            match names
                .last_mut()
                .filter(|it| at - it.end <= 2 && (it.end..at).all(|at| is_free(at) && is_joint(at)))
            {
                Some(name) => name.end = at + 1,
                None if message.continues_word(at) => {}
                None => names.push(at..at + 1),
            }
        }
        // Any first word has a capital, and a number alone is no name.
        names.retain(|it| {
            message.typed(it.clone()).contains(char::is_alphabetic)
                && !(it.len() == 1 && message.opens_sentence(it.start) && message.is_word(it.end))
        });
        for name in &mut names {
            name.end += usize::from(
                message
                    .tokens
                    .get(name.end)
                    .is_some_and(|it| it.text == "." && it.glued)
                    && message.closes_abbreviation(name.end),
            );
        }
        names
    }

    /// A name in a sentence is certain only for a field that asks for one, and that the words before
    /// it lead to: "I work at Northwind" gives a company, and no person's name.
    pub(super) fn proper_name<'n>(
        &self,
        named: &'n Named<'n>,
        item: &'n Item<'n>,
        span: &Span,
        others: &[Span],
    ) -> Option<Candidate<'n>> {
        let (message, words) = (&self.message, self.message.lexicon);
        let is_cued = self.cues(named, span, others).contains(&Cue::Strong);
        let before = message
            .words(message.clause_at(span.start).start..span.start)
            .rfind(|at| !message.is(&words.article, *at));
        let preposition = before.filter(|at| message.is(&words.preposition, *at));
        let is_led = preposition.map(|at| {
            named.cue(&message.tokens[at].text) > Cue::None
                || self.is_focus(item) && self.is_in_question(at)
        });
        // The "Hello" of "Hello Paper" may be a greeting or part of the name.
        let follows_greeting = before.is_some_and(|at| {
            at + 1 == span.start && !message.is_lower_case(at) && message.is(&words.social, at)
        });
        let is_certain = !follows_greeting
            && is_led.unwrap_or(named.speaks_of(&words.naming))
            && self.shape(named, span.clone()) == Shape::Phrase;
        let is_wanted =
            self.is_focus(item) || is_cued && (self.is_open(item) || self.is_correction());
        is_wanted.then(|| Candidate {
            is_guess: !is_certain,
            ..self.text(named, item, span.clone())
        })
    }

    /// A name typed in lower case, which closes a sentence of harmless words: "i live in bristol".
    pub(super) fn last_words<'n>(
        &self,
        named: &'n Named<'n>,
        item: &'n Item<'n>,
        taken: &[Candidate<'n>],
    ) -> Option<Candidate<'n>> {
        let (message, words) = (&self.message, self.message.lexicon);
        let end = message.trimmed(message.all()).end;
        let own = [&[self.text(named, item, 0..0)], taken].concat();
        let start = *self
            .leftover(&own)
            .first()
            .filter(|at| (1..end).contains(at))?;
        let is_led = message.is(&words.preposition, start - 1)
            && named.cue(&message.tokens[start - 1].text) == Cue::Strong;
        let is_name =
            named.speaks_of(&words.naming) && self.shape(named, start..end) == Shape::Phrase;
        let is_free = !taken.iter().any(|it| it.covers(&(start..end)))
            && !message.has(&words.contrary, start..end)
            && !message.has(&words.negation, start..end);
        (is_led && is_name && is_free).then(|| self.text(named, item, start..end))
    }
}
