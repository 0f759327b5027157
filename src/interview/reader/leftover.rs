//! The words of a message that no value, field's name or harmless word accounts for.

use super::{
    Candidate, Reader,
    message::{Mood, Span},
    names::{Cue, has, words},
};
use crate::{
    interview::scene::is_text,
    text::{Class, Words},
    value::{Kind, Value},
};

/// The most tokens in an option that is turned down: "instead of the MacBook Pro 14".
const MAX_REJECTED: usize = 8;
/// Past this many tokens a message is prose, which is not worth comparing with the fields' own words.
pub(super) const MAX_TOKENS: usize = 300;

impl Reader<'_> {
    /// The positions of the tokens that are left over.
    pub(super) fn leftover(&self, candidates: &[Candidate<'_>]) -> Vec<usize> {
        let mut known = self.harmless(candidates);
        for it in candidates {
            self.check_neighbours(it, &mut known);
        }
        let claimed = candidates.iter().flat_map(|it| {
            it.around
                .iter()
                .cloned()
                .chain([it.span.clone()])
                .chain(self.rejections(it))
        });
        for span in claimed.chain(self.between_contacts(candidates)) {
            known[span].fill(true);
        }
        for it in candidates {
            if let [Value::Boolean(answer)] = it.reading.values() {
                self.check_restating(it, *answer, candidates, &mut known);
            }
        }
        self.message.all().filter(|at| !known[*at]).collect()
    }

    /// For each token, whether it may stand beside these values.
    pub(super) fn harmless(&self, candidates: &[Candidate<'_>]) -> Vec<bool> {
        let (message, lexicon) = (&self.message, self.message.lexicon);
        let mut classes = vec![
            &lexicon.social,
            &lexicon.punctuation,
            &lexicon.framing,
            &lexicon.placing,
            &lexicon.filler,
            &lexicon.arranging,
            &lexicon.correcting,
            &lexicon.requesting,
            &lexicon.introducing,
            &lexicon.opinion,
        ];
        if candidates.iter().any(Candidate::is_option) {
            classes.push(&lexicon.with_options);
        }
        if candidates
            .iter()
            .any(|it| !it.is_option() && !is_text(&it.item.field.kind))
        {
            classes.push(&lexicon.with_amounts);
        }
        if self.is_correction() {
            classes.push(&lexicon.retracting);
        }
        if !self.reopened.is_empty() {
            classes.push(&lexicon.another);
        }
        let mut echoed = words(&self.scene.form.title);
        echoed.extend(words(&self.scene.conversation.masked_question));
        let is_own = |at: usize| {
            let word = &message.tokens[at].text;
            let is_old_answer = |it: &Candidate<'_>| {
                self.scene
                    .shown(&it.item.slot)
                    .is_some_and(|old| has(&words(&old), word))
            };
            let is_related = || {
                lexicon.related.iter().any(|line| {
                    line.has(word)
                        && echoed
                            .iter()
                            .any(|it| line.has(it) && !lexicon.preposition.has(it))
                })
            };
            message.tokens[at].class == Class::Word
                && !message.is_period(at)
                && !message.is(&lexicon.negation, at)
                && (has(&echoed, word)
                    || is_related()
                    || candidates
                        .iter()
                        .any(|it| it.named.cue(word) > Cue::None || is_old_answer(it)))
        };
        let is_mark = |at: usize| match message.tokens[at].text.as_str() {
            "\n" => true,
            "?" => message.mood_at(at) == Mood::Request,
            _ => false,
        };
        let mut known: Vec<bool> = message
            .all()
            .map(|at| is_mark(at) || at < MAX_TOKENS && is_own(at))
            .collect();
        let mut mark = |class: &Words, is_known: bool| {
            message
                .find(class, message.all())
                .for_each(|span| known[span].fill(is_known));
        };
        classes.iter().for_each(|class| mark(class, true));
        mark(&lexicon.contrary, false);
        let is_shouted = !message.text.contains(char::is_lowercase);
        for at in message
            .all()
            .filter(|at| !is_shouted && message.is_acronym(*at))
        {
            known[at] &= message.is(&lexicon.social, at) || is_own(at);
        }
        // A longer harmless phrase outweighs a contrary word in it: "if possible".
        let phrases = classes
            .iter()
            .flat_map(|class| message.find(class, message.all()));
        let has_contrary_word =
            |span: &Span| span.len() > 1 && message.length(&lexicon.contrary, span.start) == 1;
        for span in phrases.filter(has_contrary_word).chain(message.apology()) {
            known[span].fill(true);
        }
        for clause in message
            .clauses
            .iter()
            .filter(|it| it.mood == Mood::Question)
        {
            known[clause.span.clone()].fill(false);
        }
        known
    }

    /// Some harmless tokens are not so right before a value: the marks of ":30" and "($45)", and
    /// "to" where the field asks "from".
    fn check_neighbours(&self, it: &Candidate<'_>, known: &mut [bool]) {
        let message = &self.message;
        let Some(before) = it.span.start.checked_sub(1) else {
            return;
        };
        let mark = message.tokens[before].text.as_str();
        let is_glued = message.tokens.get(it.span.start).is_some_and(|it| it.glued);
        let is_sign =
            matches!(mark, "(" | "-" | "." | ":") && (!message.tokens[before].glued || mark != ":");
        let directions = &message.lexicon.direction;
        let is_opposite = directions.has(mark)
            && it.named.cue(mark) == Cue::None
            && it.named.is_cued_by(directions)
            && !self.is_correction();
        if is_glued && is_sign && it.is_number()
            || is_opposite && matches!(it.item.field.kind, Kind::Country)
        {
            known[before] = false;
        }
    }

    /// "Instead of the Mac", beside another value for the same field.
    pub(super) fn rejections(&self, it: &Candidate<'_>) -> Vec<Span> {
        let (message, lexicon) = (&self.message, self.message.lexicon);
        let rejected = |phrase: Span| {
            let end = message.clause_at(phrase.start).end;
            let start = message.skip(phrase.end..end, &[&lexicon.article, &lexicon.preposition]);
            let is_other_value = |end: &usize| {
                let reading = it
                    .item
                    .field
                    .kind
                    .read(message.typed(start..*end), self.scene.context);
                let is_its_answer = reading.values() == it.item.value.as_slice();
                reading.is_sure()
                    && reading.values() != it.reading.values()
                    && !it.span.contains(&(end - 1))
                    && !it.span.contains(&start)
                    && (is_its_answer
                        || !is_text(&it.item.field.kind)
                            && message.is(&lexicon.refusing, phrase.start))
            };
            let last = (start + 1..=end.min(start + MAX_REJECTED))
                .rev()
                .find(is_other_value)?;
            Some(phrase.start..last)
        };
        let classes = [&lexicon.refusing, &lexicon.replacing];
        let phrases = classes
            .into_iter()
            .flat_map(|class| message.find(class, message.all()));
        phrases.filter_map(rejected).collect()
    }

    /// The "or" of "ada@example.org or 020 7946 0018".
    fn between_contacts(&self, candidates: &[Candidate<'_>]) -> Vec<Span> {
        let is_contact =
            |it: &Candidate<'_>| matches!(it.item.field.kind, Kind::Email | Kind::Phone);
        let pairs = candidates
            .windows(2)
            .filter(|pair| pair.iter().all(is_contact));
        let gaps = pairs.map(|pair| pair[0].span.end..pair[1].span.start.max(pair[0].span.end));
        gaps.flat_map(|gap| self.message.find(&self.message.lexicon.either, gap))
            .collect()
    }

    /// After a no, a clause may only say no again: "no, I have none" does, and "no, I have one" does not.
    fn check_restating(
        &self,
        it: &Candidate<'_>,
        answer: bool,
        all: &[Candidate<'_>],
        known: &mut [bool],
    ) {
        let (message, lexicon) = (&self.message, self.message.lexicon);
        let is_plain = |at: &usize| !all.iter().any(|it| it.covers(&(*at..at + 1)));
        for clause in message.clauses.iter().map(|it| it.span.clone()) {
            if all
                .iter()
                .any(|other| other.item.slot != it.item.slot && other.covers(&clause))
            {
                continue;
            }
            let mut words = message.outside(clause.clone(), &[&lexicon.social, &lexicon.opinion]);
            words.retain(|at| !it.span.contains(at));
            let negations = Vec::from_iter(
                words
                    .iter()
                    .copied()
                    .filter(|at| message.is(&lexicon.negation, *at)),
            );
            words.retain(|at| is_plain(at) && !message.is(&lexicon.apologising, *at));
            let contrasts = words.iter().any(|at| message.is(&lexicon.contrast, *at));
            match (answer, negations.as_slice()) {
                _ if contrasts => words.iter().for_each(|at| known[*at] = false),
                (true, _) => {}
                (false, [negation]) => known[*negation] = true,
                (false, _) => words.iter().for_each(|at| known[*at] = false),
            }
        }
    }
}
