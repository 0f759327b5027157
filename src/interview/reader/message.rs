//! A message as tokens and clauses, and where the lexicon's words occur in it.

use std::ops::Range;

use super::lexicon;
use crate::text::{Class, ConversationWords, Token, Words, tokenize};

/// A run of tokens, by their positions.
pub type Span = Range<usize>;

pub struct Message<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub clauses: Vec<Clause>,
    pub lexicon: &'static ConversationWords,
}

pub struct Clause {
    /// With the mark that closes it.
    pub span: Span,
    pub mood: Mood,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Statement,
    /// "Could you make it remote?"
    Request,
    /// "Is it remote?", which gives no answer.
    Question,
}

impl<'a> Message<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut message = Self {
            text,
            tokens: tokenize(text),
            clauses: Vec::new(),
            lexicon: lexicon(),
        };
        message.clauses = message.split();
        message
    }

    fn split(&self) -> Vec<Clause> {
        let mut clauses: Vec<Clause> = Vec::new();
        let mut start = 0;
        for end in (1..=self.tokens.len()).filter(|end| self.clause_ends_before(*end)) {
            // "Is it Mac, Windows and Linux?" asks to its end.
            let carried = clauses.last().filter(|_| !self.opens_sentence(start));
            let mood = match (self.mood(start..end), carried) {
                (Mood::Statement, Some(earlier)) => earlier.mood,
                (mood, _) => mood,
            };
            clauses.push(Clause {
                span: start..end,
                mood,
            });
            start = end;
        }
        clauses
    }

    fn clause_ends_before(&self, at: usize) -> bool {
        let (Some(before), Some(next)) = (self.tokens.get(at - 1), self.tokens.get(at)) else {
            return true;
        };
        match before.text.as_str() {
            _ if self.opens_sentence(at) => true,
            "," | ";" => !next.glued || next.class == Class::Word,
            "-" => !before.glued && !next.glued,
            _ => !next.glued && self.is(&self.lexicon.conjunction, at),
        }
    }

    pub fn opens_sentence(&self, at: usize) -> bool {
        let Some(before) = at.checked_sub(1).and_then(|it| self.tokens.get(it)) else {
            return true;
        };
        let is_spaced = self.tokens.get(at).is_some_and(|it| !it.glued);
        match before.text.as_str() {
            "\n" => true,
            "!" | "?" => is_spaced,
            "." => is_spaced && !self.closes_abbreviation(at - 1),
            _ => false,
        }
    }

    /// Whether this full stop belongs to "Inc." or to an initial.
    pub fn closes_abbreviation(&self, stop: usize) -> bool {
        let Some(word) = stop.checked_sub(1).and_then(|it| self.tokens.get(it)) else {
            return false;
        };
        let is_letter = word.class == Class::Word && word.typed.chars().count() == 1;
        let is_dotted = word.glued && stop >= 2 && self.tokens[stop - 2].text == ".";
        self.lexicon.abbreviations.has(&word.text)
            || is_letter && (word.is_capitalised() || is_dotted)
    }

    fn mood(&self, clause: Span) -> Mood {
        let words = self.lexicon;
        let openers = [
            &words.social,
            &words.apologising,
            &words.conjunction,
            &words.punctuation,
        ];
        let start = self.skip(clause.clone(), &openers);
        let has_mark = self.tokens[clause.clone()].iter().any(|it| it.text == "?");
        let has_more = self.words(start..clause.end).nth(1).is_some();
        let opens = self.is(&words.asking, start)
            || has_more && self.is(&words.auxiliary, start)
            || self.is(&words.modal, start) && (has_mark || self.is(&words.subject, start + 1));
        let asks = opens && (has_mark || !self.is_title(clause.clone()))
            || has_mark && self.has(&words.asking, clause.clone());
        if self.has(&words.enquiring, clause.clone()) {
            Mood::Question
        } else if self.is(&words.requesting, start) || !asks && self.has(&words.requesting, clause)
        {
            Mood::Request
        } else if asks {
            Mood::Question
        } else {
            Mood::Statement
        }
    }

    pub fn all(&self) -> Span {
        0..self.tokens.len()
    }

    pub fn clause_at(&self, at: usize) -> Span {
        let clause = self.clauses.iter().find(|it| it.span.contains(&at));
        clause.map_or(at..at, |it| it.span.clone())
    }

    pub fn mood_at(&self, at: usize) -> Mood {
        let clause = self.clauses.iter().find(|it| it.span.contains(&at));
        clause.map_or(Mood::Statement, |it| it.mood)
    }

    /// How many tokens the longest phrase of the class covers from here.
    pub fn length(&self, class: &Words, at: usize) -> usize {
        class.longest(self.tokens.get(at..).unwrap_or_default())
    }

    pub fn is(&self, class: &Words, at: usize) -> bool {
        self.length(class, at) > 0
    }

    pub fn find(&self, class: &Words, within: Span) -> impl Iterator<Item = Span> {
        let end = within.end;
        let found = within.map(move |at| at..at + class.longest(&self.tokens[at..end]));
        found.filter(|span| !span.is_empty())
    }

    pub fn has(&self, class: &Words, within: Span) -> bool {
        self.find(class, within).next().is_some()
    }

    /// The first position that a run of these classes' phrases does not reach.
    pub fn skip(&self, within: Span, classes: &[&Words]) -> usize {
        let mut at = within.start;
        while at < within.end {
            let rest = &self.tokens[at..within.end];
            match classes.iter().map(|class| class.longest(rest)).max() {
                Some(length @ 1..) => at += length,
                _ if rest[0].text == "\n" => at += 1,
                _ => break,
            }
        }
        at
    }

    /// The positions of the words that belong to none of these classes.
    pub fn outside(&self, within: Span, classes: &[&Words]) -> Vec<usize> {
        let mut reached = within.start;
        let mut outside = Vec::new();
        for at in within.clone() {
            let lengths = classes
                .iter()
                .map(|it| it.longest(&self.tokens[at..within.end]));
            reached = reached.max(at + lengths.max().unwrap_or(0));
            if reached <= at && self.is_word(at) {
                outside.push(at);
            }
        }
        outside
    }

    /// The positions of words and numbers.
    pub fn words(&self, within: Span) -> impl DoubleEndedIterator<Item = usize> {
        within.filter(|at| self.is_word(*at))
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.tokens
            .get(at)
            .is_some_and(|it| it.class != Class::Mark)
    }

    /// Scripts without case have no lower case, and nor does the "s" of "4s".
    pub fn is_lower_case(&self, at: usize) -> bool {
        let starts_lower = |it: &Token<'_>| it.typed.starts_with(char::is_lowercase);
        let token = self.tokens.get(at).filter(|it| starts_lower(it));
        token.is_some_and(|it| !it.typed.contains(char::is_uppercase) && !self.continues_word(at))
    }

    /// Whether the token is the later part of "Chi-town" or "A12".
    pub fn continues_word(&self, at: usize) -> bool {
        let is_glued = |at: usize| self.tokens.get(at).is_some_and(|it| it.glued);
        let is_divider = |at: usize| matches!(self.tokens[at].text.as_str(), "," | ";" | "!" | "?");
        is_glued(at) && (self.is_word(at - 1) || is_glued(at - 1) && !is_divider(at - 1))
    }

    /// Every word has a capital, but for the "of" and "van" inside a name. Shouting does not count.
    pub fn is_title(&self, span: Span) -> bool {
        let first = self.words(span.clone()).next();
        let is_inner_joint = |at: usize| Some(at) != first && self.is(&self.lexicon.joining, at);
        let is_shouted = self.words(span.clone()).nth(2).is_some()
            && !self.typed(span.clone()).contains(char::is_lowercase);
        let mut words = self.words(span);
        !is_shouted && words.all(|at| !self.is_lower_case(at) || is_inner_joint(at))
    }

    /// "IT" and "US", which are no pronouns.
    pub fn is_acronym(&self, at: usize) -> bool {
        let typed = self.tokens[at].typed;
        typed.len() > 1 && typed.chars().all(char::is_uppercase)
    }

    pub fn has_digit(&self, span: Span) -> bool {
        self.tokens[span].iter().any(|it| it.class == Class::Digits)
    }

    pub fn typed(&self, span: Span) -> &'a str {
        let tokens = self.tokens.get(span).unwrap_or_default();
        match (tokens.first(), tokens.last()) {
            (Some(first), Some(last)) => &self.text[first.span.start..last.span.end],
            _ => "",
        }
    }

    /// The tokens that these bytes touch.
    pub fn span_of(&self, bytes: &Range<usize>) -> Span {
        let start = self.tokens.partition_point(|it| it.span.end <= bytes.start);
        start
            ..self
                .tokens
                .partition_point(|it| it.span.start < bytes.end)
                .max(start)
    }

    /// Without the punctuation and courtesies that close it. "Inc." keeps its full stop.
    pub fn trimmed(&self, span: Span) -> Span {
        let is_divider = |at: usize| {
            let token = &self.tokens[at];
            matches!(token.text.as_str(), "," | ";" | ":" | "!" | "\n")
                || token.text == "." && !self.closes_abbreviation(at)
                || token.text == "-" && !token.glued
        };
        let Range { mut start, mut end } = span;
        while start < end
            && !self.tokens.get(start + 1).is_some_and(|it| it.glued)
            && is_divider(start)
        {
            start += 1;
        }
        while end > start + 1 {
            let is_courtesy = |at: &usize| {
                self.lexicon.closing.longest(&self.tokens[*at..end]) == end - at
                    && (self.is_lower_case(*at) || !self.is_word(*at) || is_divider(at - 1))
            };
            match (end.saturating_sub(3).max(start + 1)..end).find(is_courtesy) {
                Some(at) => end = at,
                None if is_divider(end - 1) => end -= 1,
                None => break,
            }
        }
        start..end
    }
}
