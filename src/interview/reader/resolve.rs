//! Gives each value in a message to one field, by the table of precedence in `docs/conversation.md`.

use std::cmp::Reverse;

use super::{
    Candidate, Reader,
    lead_in::{self, LeadIn},
    message::Span,
    names::{Cue, Named, Names, has, keywords, words},
};
use crate::{
    interview::scene::{is_given_in_words, is_number, is_text},
    text::Words,
    value::{Ambiguity, Kind, Reading, Value, overlaps},
};

/// How many words before a value, and after it, can say which field it is for.
const REACH_BEFORE: usize = 6;
const REACH_AFTER: usize = 3;

/// Of the fields that read the same words, the greatest wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    strong_cues: usize,
    /// An earlier value of the message has not taken the field.
    is_free: bool,
    weak_cues: usize,
    is_being_corrected: bool,
    is_asked: bool,
    /// Open or, in a correction, answered.
    is_expected: bool,
    is_required: bool,
}

impl Reader<'_> {
    /// At most one candidate for each field, in the order of the message.
    pub(super) fn candidates<'n>(&self, names: &'n Names<'n>) -> Vec<Candidate<'n>> {
        let loose = self.typed_candidates(names);
        let mut chosen: Vec<Candidate<'n>> = Vec::new();
        for lead_in in lead_in::find(names, &self.message) {
            chosen.extend(self.led(&lead_in, &loose));
        }
        let typed = self.assign(loose, &chosen);
        // "Yesterday" is no giver's name, though "Sales" may be a job title.
        let message = &self.message;
        let is_other_value = message.is_lower_case(0)
            && typed
                .iter()
                .any(|it| self.is_open(it.item) && it.span == message.trimmed(message.all()));
        let typed: Vec<_> = typed
            .iter()
            .filter(|it| !self.is_part_of_text(it, &typed, &chosen))
            .cloned()
            .collect();
        chosen.extend(typed);
        for candidate in &mut chosen {
            self.read_period(candidate);
        }
        let mut texts = self.text_candidates(names, &chosen);
        for text in &mut texts {
            text.is_guess |= is_other_value && text.named.speaks_of(&message.lexicon.naming);
        }
        chosen.extend(texts);
        if !self.asks_text() {
            chosen.extend(self.implied_booleans(names, &chosen));
        }
        chosen.sort_by_key(|it| it.span.start);
        let retypes =
            self.is_correction() || message.has(&message.lexicon.apologising, message.all());
        merged(chosen, retypes)
    }

    fn led<'n>(&self, lead_in: &LeadIn<'n>, loose: &[Candidate<'n>]) -> Option<Candidate<'n>> {
        let last = self.scene.conversation.last_answered.as_ref();
        let named = match lead_in.fields.as_slice() {
            [only] => *only,
            several => *several
                .iter()
                .find(|it| it.slot().is_some_and(|slot| Some(slot) == last))?,
        };
        let item = named.item.filter(|it| is_given_in_words(&it.field.kind))?;
        // Whatever is typed at a private question may be part of its answer.
        let asks_privately = self.asks_privately();
        if asks_privately && !item.field.is_private() && !lead_in.commands && !self.is_correction()
        {
            return None;
        }
        let candidate = match is_text(&item.field.kind) {
            true => self.text_after(named, item, lead_in, loose)?,
            false => self.typed_after(named, item, lead_in.value.clone()),
        };
        Some(Candidate {
            around: vec![lead_in.words.clone()],
            is_named: true,
            is_guess: candidate.is_guess || lead_in.fields.len() > 1,
            ..candidate
        })
    }

    /// The longest values are placed first. Words that two fields have an equal claim to are a guess.
    pub(super) fn assign<'n>(
        &self,
        mut all: Vec<Candidate<'n>>,
        chosen: &[Candidate<'n>],
    ) -> Vec<Candidate<'n>> {
        all.retain(|it| {
            !chosen
                .iter()
                .any(|other| other.item.slot == it.item.slot || other.covers(&it.span))
        });
        all.sort_by_key(|it| (Reverse(it.span.len()), it.span.start));
        let mut spans: Vec<Span> = chosen.iter().map(|it| it.span.clone()).collect();
        let mut groups = Vec::new();
        for rivals in all.chunk_by(|a, b| a.span == b.span) {
            let is_free = !spans.iter().any(|span| overlaps(span, &rivals[0].span));
            if is_free && rivals.iter().any(|it| self.is_plausible(it, &[])) {
                spans.push(rivals[0].span.clone());
                groups.push(rivals);
            }
        }
        groups.sort_by_key(|rivals| rivals[0].span.start);
        let mut assigned: Vec<Candidate<'n>> = Vec::new();
        for rivals in groups {
            let plausible = rivals.iter().filter(|it| self.is_plausible(it, &spans));
            let is_free =
                |it: &Candidate<'_>| !assigned.iter().any(|other| other.item.slot == it.item.slot);
            let rank = |it| self.rank(it, &spans, is_free(it));
            let mut ranked: Vec<_> = plausible.map(|it| (rank(it), it)).collect();
            ranked.sort_by(|a, b| b.0.cmp(&a.0));
            let Some((rank, winner)) = ranked.first() else {
                continue;
            };
            let is_tied = ranked.get(1).is_some_and(|(next, _)| next == rank);
            // A second value of one type belongs to a second field only if something says so.
            let is_displaced =
                rivals.iter().any(|it| !is_free(it)) && rank.strong_cues + rank.weak_cues == 0;
            assigned.push(Candidate {
                is_named: rank.strong_cues > 0,
                is_guess: winner.is_guess || is_tied || is_displaced && is_free(winner),
                ..(*winner).clone()
            });
        }
        assigned
    }

    fn rank(&self, it: &Candidate<'_>, others: &[Span], is_free: bool) -> Rank {
        let cues = self.cues(it.named, &it.span, others);
        let is_last = self.scene.conversation.last_answered.as_ref() == Some(&it.item.slot);
        let corrects =
            self.is_correction() || self.scene.is_at_summary() && it.item.value.is_some();
        Rank {
            strong_cues: cues.iter().filter(|cue| **cue == Cue::Strong).count(),
            is_free,
            weak_cues: cues.iter().filter(|cue| **cue == Cue::Weak).count(),
            is_being_corrected: is_last && self.is_correction() && self.reopened.is_empty(),
            is_asked: self.is_focus(it.item),
            is_expected: self.is_open(it.item) != corrects,
            is_required: it.item.field.required && self.is_open(it.item),
        }
    }

    /// How the words around a value point at the field. They end at its clause and at other values.
    pub(super) fn cues(&self, named: &Named<'_>, span: &Span, others: &[Span]) -> Vec<Cue> {
        let (message, words) = (&self.message, self.message.lexicon);
        let clause = message.clause_at(span.start);
        let is_free = |at: &usize| {
            !others
                .iter()
                .any(|other| other != span && other.contains(at))
        };
        let before = message
            .words(clause.start..span.start)
            .rev()
            .take_while(is_free)
            .take(REACH_BEFORE);
        let before: Vec<usize> = before
            .filter(|at| !message.is(&words.article, *at))
            .collect();
        let after = message
            .words(span.end..clause.end.max(span.end))
            .take_while(is_free)
            .take(REACH_AFTER);
        let mut after: Vec<usize> = after.collect();
        // In "3 tickets to Leeds", the words from "to" on are the next value's.
        if others
            .iter()
            .any(|other| other.start >= span.end && other.start < clause.end)
        {
            after.truncate(
                after
                    .iter()
                    .take_while(|at| !message.is(&words.preposition, **at))
                    .count(),
            );
        }
        // A preposition counts only next to the value: "to Leeds", "out on the 4th", but not "want to".
        let prepositions = before
            .iter()
            .take_while(|at| message.is(&words.preposition, **at));
        // A number's span may take in what it counts: "8 days".
        let nouns = Vec::from_iter(
            span.clone()
                .skip(1)
                .filter(|_| is_number(&named.field.kind)),
        );
        let harmless = [&words.framing, &words.placing, &words.preposition];
        let telling = before
            .iter()
            .chain(&after)
            .chain(&nouns)
            .filter(|at| !harmless.iter().any(|it| it.has(&message.tokens[**at].text)));
        let is_asked = named.item.is_some_and(|it| self.is_focus(it));
        let cue = |at: &usize| match named.cue(&message.tokens[*at].text) {
            Cue::Strong if message.is(&words.general, *at) => Cue::Weak,
            // People answer in the words of the question.
            _ if is_asked && message.is(&words.preposition, *at) && self.is_in_question(*at) => {
                Cue::Strong
            }
            Cue::Weak
                if is_asked
                    && !message.is(&words.preposition, *at)
                    && !message.is(&words.general, *at) =>
            {
                Cue::Strong
            }
            cue => cue,
        };
        let own_preposition = |at: &usize| cue(at) == Cue::Strong || self.is_direction(*at);
        prepositions
            .filter(|at| own_preposition(at))
            .chain(telling)
            .map(cue)
            .collect()
    }

    pub(super) fn is_in_question(&self, at: usize) -> bool {
        words(&self.scene.conversation.masked_question).contains(&self.message.tokens[at].text)
    }

    fn is_direction(&self, at: usize) -> bool {
        self.message.is(&self.message.lexicon.direction, at)
    }

    /// A number or part of a label could be anything, so one that was not asked for needs a cue.
    fn is_plausible(&self, it: &Candidate<'_>, others: &[Span]) -> bool {
        let message = &self.message;
        let is_cued = || {
            self.cues(it.named, &it.span, others)
                .iter()
                .any(|cue| *cue > Cue::None)
        };
        let corrects = it.item.value.is_some()
            && (self.is_correction() || self.scene.is_at_summary() && !it.is_number());
        let counts = it.span.start > 0 && message.is(&message.lexicon.counting, it.span.start - 1);
        match &it.item.field.kind {
            _ if self.is_focus(it.item) => true,
            _ if it.reading.is_unsure(Ambiguity::NearMiss) => is_cued(),
            Kind::Integer(_) | Kind::Number(_) => {
                is_cued() || corrects || counts || self.has_unit(it)
            }
            Kind::Money { .. } => is_cued() || corrects || self.has_unit(it),
            Kind::Choice(_) | Kind::MultiChoice(_) => self.spells_out(it) || corrects || is_cued(),
            Kind::Time(_) => it.span.len() > 1 || it.reading.is_sure() || corrects || is_cued(),
            _ => true,
        }
    }

    /// Whether a number comes with the field's unit or a currency, and so is more than a number.
    pub(super) fn has_unit(&self, it: &Candidate<'_>) -> bool {
        let is_measured = match &it.item.field.kind {
            Kind::Integer(quantity) | Kind::Number(quantity) => quantity.unit.is_some(),
            _ => true,
        };
        let plain = Kind::Number(Default::default())
            .read(self.message.typed(it.span.clone()), self.scene.context);
        let has_period = it.span.clone().any(|at| self.message.is_period(at));
        is_measured && it.span.len() > 1 && (plain.values().is_empty() || has_period)
    }

    /// Whether each option is there by its whole label or another word for it, not by a part.
    fn spells_out(&self, it: &Candidate<'_>) -> bool {
        let (Kind::Choice(options) | Kind::MultiChoice(options)) = &it.item.field.kind else {
            return false;
        };
        let typed = words(self.message.typed(it.span.clone()));
        let is_chosen = |option: &str| {
            it.reading.values().iter().any(|value| match value {
                Value::Choice(one) => one == option,
                Value::Choices(several) => several.iter().any(|one| one == option),
                _ => false,
            })
        };
        options
            .iter()
            .filter(|option| is_chosen(&option.value))
            .all(|option| {
                let mut ways = option.also.iter().chain([&option.label]);
                ways.any(|way| keywords(way).iter().all(|word| has(&typed, word)))
            })
    }

    /// An unasked value may be an ordinary word in its ordinary sense: "I need support".
    pub(super) fn is_incidental(
        &self,
        it: &Candidate<'_>,
        all: &[Candidate<'_>],
        answers_focus: bool,
    ) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        let is_ordinary = match it.item.field.kind {
            Kind::Choice(_) | Kind::MultiChoice(_) => {
                it.span.len() == 1 && message.is_lower_case(it.span.start)
            }
            Kind::Date(_) | Kind::Time(_) => !answers_focus && !message.has_digit(it.span.clone()),
            _ => false,
        };
        let is_placed = || match it.is_option() {
            true => self.is_framed(it, all, &[&words.placing]),
            false => self.is_framed(it, all, &[]),
        };
        let corrects = it.item.value.is_some() && message.has(&words.correcting, message.all());
        is_ordinary && !it.is_named && self.focus.is_some() && !corrects && !is_placed()
    }

    /// An apology also opens small talk, so it replaces an answer only with a value that comes alone.
    pub(super) fn is_deliberate(&self, it: &Candidate<'_>, all: &[Candidate<'_>]) -> bool {
        let message = &self.message;
        it.is_named
            || self.scene.is_at_summary()
            || message.has(&message.lexicon.correcting, message.all())
            || !self.rejections(it).is_empty()
            || self.is_correction() && self.is_framed(it, all, &[])
    }

    /// Its clause has nothing in it but values and the words that frame one.
    fn is_framed(&self, it: &Candidate<'_>, all: &[Candidate<'_>], also: &[&Words]) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        let framing = [
            &words.social,
            &words.framing,
            &words.apologising,
            &words.correcting,
        ];
        let others = message.outside(message.clause_at(it.span.start), &[&framing, also].concat());
        others.into_iter().all(|at| {
            let is_its_noun = |value: &Candidate<'_>| {
                value.is_named && value.named.cue(&message.tokens[at].text) == Cue::Strong
            };
            all.iter()
                .any(|value| value.covers(&(at..at + 1)) || is_its_noun(value))
        })
    }
}

impl Candidate<'_> {
    pub(super) fn covers(&self, span: &Span) -> bool {
        overlaps(&self.span, span) || self.around.iter().any(|it| overlaps(it, span))
    }
}

/// Several values for one field become a choice between them, unless one only restates its answer.
fn merged(all: Vec<Candidate<'_>>, retypes: bool) -> Vec<Candidate<'_>> {
    let mut merged: Vec<Candidate<'_>> = Vec::new();
    for it in all {
        let Some(first) = merged
            .iter_mut()
            .find(|other| other.item.slot == it.item.slot)
        else {
            merged.push(it);
            continue;
        };
        let restates = |it: &Candidate<'_>| it.reading.values() == it.item.value.as_slice();
        if restates(first) {
            first
                .around
                .push(std::mem::replace(&mut first.span, it.span));
            first.reading = it.reading;
        } else {
            if !restates(&it) && first.reading.values() != it.reading.values() {
                first.is_guess = true;
                // In "6 Jan, sorry, 13th" the later value is the likelier.
                first.reading = match is_text(&it.item.field.kind) || !retypes {
                    true => Reading::either([&first.reading, &it.reading]),
                    false => Reading::either([&it.reading, &first.reading]),
                };
            }
            first.around.push(it.span);
        }
        first.around.extend(it.around);
        first.is_guess |= it.is_guess;
    }
    merged
}
