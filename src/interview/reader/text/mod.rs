//! Candidates for text fields: the phrase that answers the open question, or follows a lead-in.

mod proper_names;
mod prose;
mod shape;

use self::shape::Shape;
use super::{
    Candidate, Reader,
    lead_in::LeadIn,
    message::Span,
    names::{Cue, Named, Names, has, keywords},
};
use crate::{
    form::Item,
    interview::words::{is_phrase, unquoted},
    value::{Kind, Reading, TextRules, Value},
};

impl Reader<'_> {
    /// What is left for text fields, once the other values have their words.
    pub(super) fn text_candidates<'n>(
        &self,
        names: &'n Names<'n>,
        taken: &[Candidate<'n>],
    ) -> Vec<Candidate<'n>> {
        let is_free = |named: &&Named<'_>| {
            let is_taken = taken.iter().any(|it| Some(&it.item.slot) == named.slot());
            matches!(named.field.kind, Kind::Text(_)) && !is_taken
        };
        let fields: Vec<_> = names
            .fields
            .iter()
            .filter(is_free)
            .filter_map(|it| Some((it, it.item?)))
            .collect();
        let asked = fields.iter().find(|(_, item)| self.is_focus(item));
        let phrase = asked.and_then(|(named, item)| self.asked_phrase(named, item, taken));
        if let Some(correction) = self.corrected_text(&fields, taken) {
            return vec![correction];
        }
        if let Some(phrase) = phrase.as_ref().filter(|it| !it.is_guess) {
            return vec![phrase.clone()];
        }
        let asks_privately = self.asks_privately();
        let spans: Vec<Span> = taken.iter().map(|it| it.span.clone()).collect();
        let mut all = Vec::new();
        for span in self.proper_names(taken) {
            for (named, item) in &fields {
                let is_barred = (asks_privately || item.field.is_private()) && !self.is_focus(item);
                all.extend(
                    self.proper_name(named, item, &span, &spans)
                        .filter(|_| !is_barred),
                );
            }
        }
        let mut found = self.assign(all, taken);
        for it in found.iter_mut().filter(|it| self.is_focus(it.item)) {
            it.is_guess |= self.is_open(it.item) && self.corrects_text();
            // In "John at Acme", the name that stands last is not the likelier answer.
            if it.span.start == 0 {
                continue;
            }
            let start = self.message.skip(
                0..it.span.start,
                &[
                    &self.message.lexicon.social,
                    &self.message.lexicon.punctuation,
                ],
            );
            let has_more = self
                .message
                .unknown(start..it.span.start, &[&self.message.lexicon.arranging])
                .iter()
                .any(|at| {
                    !self.message.is_lower_case(*at)
                        && it.named.cue(&self.message.tokens[*at].text) == Cue::None
                });
            if let Some(phrase) = phrase.as_ref().filter(|_| has_more && taken.is_empty()) {
                it.reading = Reading::either([&phrase.reading, &it.reading]);
            }
        }
        if found.is_empty() {
            let last_words = asked.and_then(|(named, item)| self.last_words(named, item, taken));
            found.extend(last_words.or(phrase));
        }
        found
    }

    fn text<'n>(&self, named: &'n Named<'n>, item: &'n Item<'n>, span: Span) -> Candidate<'n> {
        let words = self.message.typed(span.clone());
        let reading = item
            .field
            .kind
            .read(unquoted(words).unwrap_or(words), self.scene.context);
        Candidate::new(named, item, span, reading)
    }

    /// The answer to the text being asked, where the message has just one stretch that could be it.
    fn asked_phrase<'n>(
        &self,
        named: &'n Named<'n>,
        item: &'n Item<'n>,
        taken: &[Candidate<'n>],
    ) -> Option<Candidate<'n>> {
        let (message, words) = (&self.message, self.message.lexicon);
        if let Kind::Text(rules) = &item.field.kind
            && let Some(code) = self.code(item, rules)
        {
            return Some(self.text(named, item, code));
        }
        let mut span = message.all();
        if !taken.is_empty() {
            let mut unknown = self.leftover(taken);
            unknown.retain(|at| message.is_word(*at));
            let (first, last) = (*unknown.first()?, *unknown.last()?);
            let is_taken = |at: &usize| taken.iter().any(|it| it.covers(&(*at..at + 1)));
            if (first..last).any(|at| is_taken(&at)) {
                return None;
            }
            let start = message.clause_at(first).start;
            if (start..first).any(|at| is_taken(&at))
                && message.is_word(first - 1)
                && !is_taken(&(first - 1))
            {
                return None;
            }
            let start = (start..first).rfind(is_taken).map_or(start, |at| at + 1);
            let end = message.clause_at(last).end;
            span = start..(last..end).find(is_taken).unwrap_or(end);
            // A value later in the clause keeps the words that lead to it: "a hamper worth £80".
            if let Some(next) = taken
                .iter()
                .find(|it| span.end < end && it.covers(&(span.end..span.end + 1)))
            {
                let leads = |at: &usize| {
                    !message.is(&words.arranging, *at)
                        || next.named.cue(&message.tokens[*at].text) == Cue::Strong
                };
                span.end = (last + 1..span.end).find(leads).unwrap_or(span.end);
            }
            span.start = message.skip(span.start..first, &[&words.conjunction, &words.punctuation]);
        }
        if self.scene.is_adding_entry() {
            let agreeing = [&words.social, &words.punctuation, &words.another];
            span.start = message.skip(span.clone(), &agreeing);
        }
        let corrects_another =
            self.is_open(item) && self.reopened.is_empty() && self.corrects_text();
        let introduced = self.after_introduction(span.clone(), !self.is_open(item));
        let phrase = message.trimmed(introduced..span.end);
        let is_introduced = message.has(&words.introducing, span.start..introduced);
        let shape = match self.shape(named, phrase.clone()) {
            // "I'm Ada" gives a name, and "I'm afraid not" gives none.
            Shape::Phrase if is_introduced && !message.is_title(phrase.clone()) => Shape::Doubtful,
            // "And asthma too" goes on from the last answer, and "£45 return" is about the sum.
            Shape::Phrase
                if message.is(&words.continuing, 0)
                    && !message.is_title(message.all())
                    && !self.scene.is_adding_entry() =>
            {
                Shape::Doubtful
            }
            Shape::Phrase
                if named.speaks_of(&words.naming)
                    && message.is_lower_case(phrase.start)
                    && taken.iter().any(|it| {
                        it.covers(&message.clause_at(phrase.start)) && it.is_number()
                    }) =>
            {
                Shape::Doubtful
            }
            shape => shape,
        };
        let mut candidate = self.text(named, item, phrase.clone());
        let first = message.tokens.get(span.start)?;
        let has_surname = introduced == span.start + 1
            && words.surnames.has(&first.typed.to_lowercase())
            && first.is_capitalised()
            && shape == Shape::Phrase;
        if has_surname {
            let whole = self.text(named, item, span.start..phrase.end).reading;
            candidate.reading = Reading::either([&whole, &candidate.reading]);
        }
        (shape != Shape::Sentence && !corrects_another).then(|| Candidate {
            around: vec![span],
            is_guess: shape == Shape::Doubtful,
            ..candidate
        })
    }

    /// The one part of the message that fits the field's pattern.
    fn code(&self, item: &Item<'_>, rules: &TextRules) -> Option<Span> {
        let (message, pattern) = (&self.message, rules.pattern.as_ref()?);
        let fits = |span: &Span| {
            let reading = item
                .field
                .kind
                .read(message.typed(span.clone()), self.scene.context);
            let is_match = |it: &Value| matches!(it, Value::Text(text) if pattern.is_match(text));
            // A pattern may well admit any word, but few words have a digit.
            message.has_digit(span.clone()) && reading.values().iter().any(is_match)
        };
        let starts = message
            .words(message.all())
            .filter(|at| !message.continues_word(*at));
        let end =
            |start: usize| (start + 1..message.tokens.len()).find(|at| !message.tokens[*at].glued);
        let parts =
            starts.map(|start| message.trimmed(start..end(start).unwrap_or(message.tokens.len())));
        let mut codes = parts.filter(fits);
        let whole = Some(message.trimmed(message.all()))
            .filter(|it| fits(it) && !message.has(&message.lexicon.sentence, it.clone()));
        whole.or_else(|| codes.next().filter(|_| codes.next().is_none()))
    }

    /// Where the words begin after "hi!" and "I'm". A greeting with no mark after it may be a name's.
    fn after_introduction(&self, span: Span, replaces: bool) -> usize {
        let (message, words) = (&self.message, self.message.lexicon);
        let mut classes = vec![&words.social, &words.punctuation];
        classes.extend(
            replaces
                .then_some([&words.apologising, &words.correcting])
                .into_iter()
                .flatten(),
        );
        let greeted = message.skip(span.clone(), &classes);
        let has_mark = |at: &usize| {
            !message.is_word(*at) && !message.tokens.get(at + 1).is_some_and(|it| it.glued)
        };
        let introduction = message.length(&words.introducing, greeted);
        if introduction > 0 && greeted + introduction < span.end {
            return greeted + introduction;
        }
        let is_spoken = greeted > span.start
            && greeted < span.end
            && message.is_lower_case(greeted - 1)
            && !message.is_lower_case(greeted);
        match (span.start..greeted)
            .rfind(has_mark)
            .filter(|at| at + 1 < span.end)
        {
            _ if is_spoken => greeted,
            Some(mark) => mark + 1,
            None => span.start,
        }
    }

    /// The message opens by putting something right: "actually, Ada King".
    fn corrects_text(&self) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        let start = message.skip(
            message.all(),
            &[&words.social, &words.punctuation, &words.subject],
        );
        let signals = message.is(&words.correcting, start) || message.is(&words.retracting, start);
        !message.is_title(message.all()) && signals
            || message.apology().is_some_and(|it| {
                !message.is_word(it.end - 1) || message.is(&words.correcting, it.end)
            })
    }

    /// Such a message may correct the text just given.
    fn corrected_text<'n>(
        &self,
        fields: &[(&'n Named<'n>, &'n Item<'n>)],
        taken: &[Candidate<'n>],
    ) -> Option<Candidate<'n>> {
        let (message, words) = (&self.message, self.message.lexicon);
        let last = self.scene.conversation.last_answered.as_ref()?;
        let (named, item) = fields.iter().find(|(_, item)| item.slot == *last)?;
        let preamble = [
            &words.social,
            &words.punctuation,
            &words.apologising,
            &words.correcting,
            &words.introducing,
            &words.first_person,
        ];
        let start = message.skip(message.all(), &preamble);
        let answer = self.scene.shown(last)?;
        let end = message.tokens.len();
        let is_old = |it: &Span| is_phrase(message.typed(it.end..end), &answer);
        let refusal = message.find(&words.refusing, start..end).find(is_old);
        let span = message
            .starred()
            .unwrap_or(message.trimmed(start..refusal.as_ref().map_or(end, |it| it.start)));
        let signals = message.has(&words.correcting, 0..start) && !message.is_title(message.all())
            || start > 0 && self.corrects_text() && !message.has(&words.negation, 0..start)
            || refusal.is_some()
            || message.starred().is_some();
        let signals =
            signals && taken.is_empty() && !self.is_focus(item) && self.reopened.is_empty();
        let shape = self.shape(named, span.clone());
        // Sharing a word with the old answer shows which answer is meant.
        let old = keywords(&answer);
        let resembles = keywords(message.typed(span.clone()))
            .iter()
            .any(|word| has(&old, word));
        (signals && shape != Shape::Sentence).then(|| Candidate {
            around: vec![message.all()],
            is_guess: !((resembles || refusal.is_some())
                && shape == Shape::Phrase
                && message.is_title(span.clone())),
            ..self.text(named, item, span)
        })
    }

    /// The text after a lead-in runs to the end of its sentence, or to a clause that is something else.
    pub(super) fn text_after<'n>(
        &self,
        named: &'n Named<'n>,
        item: &'n Item<'n>,
        lead_in: &LeadIn<'_>,
        loose: &[Candidate<'n>],
    ) -> Option<Candidate<'n>> {
        let (message, within) = (&self.message, lead_in.value.clone());
        if matches!(item.field.kind, Kind::LongText(_)) {
            return Some(self.text(named, item, within));
        }
        let whole = message.trimmed(within.clone());
        if unquoted(message.typed(whole.clone())).is_some() {
            return Some(self.text(named, item, whole));
        }
        let later = message.clauses.iter().map(|it| it.span.clone());
        let mut later = later.filter(|it| it.start > within.start && it.start < within.end);
        let is_other = |clause: &Span| {
            let has_value = loose
                .iter()
                .any(|it| clause.contains(&it.span.start) && self.fills_clause(it));
            message.opens_sentence(clause.start)
                || has_value
                || message.has(&message.lexicon.sentence, clause.clone())
        };
        let span =
            message.trimmed(within.start..later.find(is_other).map_or(within.end, |it| it.start));
        let shape = self.shape(named, span.clone());
        let is_disputed = message.is(&message.lexicon.retracting, span.start)
            || message.is(&message.lexicon.negation, span.start) && shape != Shape::Phrase;
        // "Change the note to …" leaves no doubt about where the text begins.
        let is_guess = shape != Shape::Phrase
            && (!lead_in.commands || named.speaks_of(&message.lexicon.naming));
        (!span.is_empty() && !is_disputed).then(|| Candidate {
            is_guess,
            ..self.text(named, item, span)
        })
    }

    /// Nothing else in its clause is unknown, and it is not the country of "London, England".
    fn fills_clause(&self, it: &Candidate<'_>) -> bool {
        let clause = self.message.clause_at(it.span.start);
        let mut leftover = self.leftover(std::slice::from_ref(it)).into_iter();
        !leftover.any(|at| clause.contains(&at))
            && (it.is_named || !matches!(it.item.field.kind, Kind::Country))
    }

    /// Whether a value is only words of a name or an address: "Mac Design", "12 May Road".
    pub(super) fn is_part_of_text(
        &self,
        it: &Candidate<'_>,
        all: &[Candidate<'_>],
        led: &[Candidate<'_>],
    ) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        let is_distinct = match it.item.field.kind {
            Kind::Email | Kind::Iban | Kind::Phone => true,
            Kind::Date(_) | Kind::Time(_) | Kind::Money { .. } => {
                it.span.len() > 1 && message.has_digit(it.span.clone())
            }
            Kind::Integer(_) | Kind::Number(_) => self.has_unit(it),
            _ => false,
        };
        let is_taken = |at: usize| {
            all.iter()
                .chain(led)
                .any(|other| other.covers(&(at..at + 1)))
        };
        let is_proper = |at: usize| {
            message.is_word(at)
                && !message.is_lower_case(at)
                && !is_taken(at)
                && !message.opens_sentence(at)
                && !message.is(&words.first_person, at)
        };
        let touches_name = is_proper(it.span.end)
            && it.named.cue(&message.tokens[it.span.end].text) == Cue::None
            || it.span.start > 0 && is_proper(it.span.start - 1);
        let asked = self.focus.filter(|item| {
            matches!(item.field.kind, Kind::Text(_))
                && !led.iter().any(|it| it.item.slot == item.slot)
        });
        let Some(asked) = asked else {
            return !is_distinct && touches_name && !self.is_focus(it.item) && !it.is_named;
        };
        let is_sentence = self.has_grammar(message.all()) || self.corrects_text();
        let has_text = message
            .words(message.all())
            .any(|at| !is_taken(at) && !message.clause_at(it.span.start).contains(&at));
        let is_alone = message.words(message.all()).all(|at| it.span.contains(&at));
        if !self.is_open(it.item) && !is_sentence {
            true
        } else if is_distinct {
            // A ticket number can look like a phone number or a date.
            let question = &self.scene.conversation.masked_question;
            let own = super::words(&format!("{} {question}", asked.field.label));
            let takes_digits = own.iter().any(|word| words.numbering.has(word));
            is_alone && takes_digits && !matches!(it.item.field.kind, Kind::Email)
        } else if is_sentence || it.is_named && it.is_number() {
            touches_name && !it.is_named
        } else {
            !(has_text && self.fills_clause(it))
        }
    }
}
