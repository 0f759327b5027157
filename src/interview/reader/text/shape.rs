//! Whether words look like an answer. Any words could be a text, so only their shape can tell.

use crate::{
    interview::reader::{
        Reader,
        message::{Mood, Span},
        names::{Cue, Named},
    },
    text::Words,
};

/// A longer phrase is more likely a sentence that the reader failed to see.
const LONGEST_PHRASE: usize = 8;
const LONGEST_LOWER_CASE_NAME: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A name or a phrase, with nothing around it.
    Phrase,
    /// It may be the answer, or have an aside in it.
    Doubtful,
    Sentence,
}

impl Reader<'_> {
    /// Whether the stretch has the small words of a sentence. "IT Support" and "Guns Are Loud" do not.
    pub(super) fn has_grammar(&self, span: Span) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        let is_name =
            message.is_title(span.clone()) && message.words(span.clone()).nth(1).is_some();
        let is_shouted = !message.text.contains(char::is_lowercase)
            && message.words(span.clone()).nth(2).is_some();
        let is_spoken = |at: &usize| {
            let is_acronym = message.is_acronym(*at);
            let is_first = *at == span.start && !is_acronym;
            let is_whole = !message.continues_word(*at) && !message.continues_word(at + 1);
            is_whole
                && (is_first
                    || is_shouted
                    || message.is_lower_case(*at)
                    || message.is(&words.first_person, *at) && !is_acronym)
        };
        let mut spoken = message.words(span.clone()).filter(is_spoken);
        !is_name && spoken.any(|at| message.is(&words.sentence, at))
    }

    pub(super) fn shape(&self, named: &Named<'_>, span: Span) -> Shape {
        let (message, words) = (&self.message, self.message.lexicon);
        let positions: Vec<usize> = message.words(span.clone()).collect();
        let is_title = message.is_title(span.clone());
        let has_stop = positions
            .iter()
            .skip(1)
            .any(|at| message.opens_sentence(*at) && message.tokens[at - 1].text != "\n");
        let asks = span.clone().any(|at| {
            message.mood_at(at) == Mood::Question
                || message.tokens[at].text == "?" && !message.continues_word(at + 1)
        });
        let is_about_form = message.has(&words.meta, span.clone())
            && (!is_title
                || message
                    .unknown(span.clone(), &[&words.meta, &words.requests.skip])
                    .is_empty());
        let is_sentence = has_stop
            || asks
            || is_about_form
            || span.start == 0 && message.stalls()
            || self.has_grammar(span.clone());
        let length = message.typed(span.clone()).split_whitespace().count();
        let clauses = message
            .clauses
            .iter()
            .filter(|it| span.contains(&it.span.start))
            .count();
        if span.is_empty() || is_sentence || !is_title && length > LONGEST_PHRASE * clauses.max(1) {
            return Shape::Sentence;
        }
        let is_own_word = |at: &usize| named.cue(&message.tokens[*at].text) > Cue::None;
        let leads = positions.len() > 1
            && message.is(&words.preposition, span.start)
            && !message.is_lower_case(positions[1]);
        let is_doubtful = leads
            || named.speaks_of(&words.naming) && !self.is_name(named, span.clone(), &positions)
            || !is_title
                && positions.len() > 1
                && positions
                    .iter()
                    .all(|at| is_own_word(at) || message.is(&words.not_a_name, *at));
        if is_doubtful {
            Shape::Doubtful
        } else {
            Shape::Phrase
        }
    }

    /// A proper name has no aside, and is either all in capitals or a few plain words.
    fn is_name(&self, named: &Named<'_>, span: Span, positions: &[usize]) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        let is_aside = |at: usize| match message.tokens[at].text.as_str() {
            "(" | "[" | "\n" | ";" | ":" | "|" | "@" => true,
            "-" | "/" => !message.tokens[at].glued,
            "," if !message.is_title(span.clone()) => positions.len() > 2,
            "," => positions.iter().filter(|it| **it < at).count() > 1 && positions.len() > 3,
            _ => false,
        };
        let is_company = positions
            .last()
            .is_some_and(|at| message.is(&words.company_endings, *at))
            || named.speaks_of(&words.organisations)
                && message.is_title(span.clone())
                && positions.len() > 1;
        let is_common = |at: &usize| {
            let is_any = |classes: &[&Words]| classes.iter().any(|it| message.is(it, *at));
            // "Na" and "To" are names where they have a capital and stand beside another.
            let is_spoken = message.is_lower_case(*at) || positions.len() == 1;
            !message.continues_word(*at)
                && (is_any(&[&words.social, &words.introducing])
                    || is_spoken
                        && !is_any(&[&words.joining])
                        && is_any(&[&words.preposition, &words.article, &words.not_a_name]))
        };
        let is_refusal = message
            .outside(span.clone(), &[&words.not_a_name, &words.social])
            .is_empty();
        let joins = usize::from(message.has(&words.conjunction, span.clone()));
        let is_plain = positions.len() + joins <= LONGEST_LOWER_CASE_NAME
            && (positions.iter().skip(1).all(|at| {
                message.is_lower_case(*at)
                    || message.continues_word(*at)
                    || message.has_digit(*at..at + 1)
            }) || !message.typed(span.clone()).contains(char::is_lowercase));
        // "Will" and "Do" are names, and also open questions.
        let may_ask = positions.len() > 2
            && message.is(&words.modal, span.start)
            && !message.is_title(span.clone());
        let has_letter = message.typed(span.clone()).contains(char::is_alphabetic);
        !span.clone().any(is_aside)
            && !may_ask
            && !is_refusal
            && (is_company || !positions.iter().any(is_common))
            && (message.is_title(span) || is_plain)
            && (has_letter || named.speaks_of(&words.numbering))
    }
}
