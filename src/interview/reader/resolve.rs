//! Gives each value in a message to one field, by the table of precedence in `docs/reference/conversation.md`.

use std::cmp::Reverse;

use super::{Candidate, Reader, fields::Cue, is_taken, span::Span, tag::Tag::*, unit};
use crate::{
    interview::view::is_text,
    value::{Ambiguity, Kind, Reading, Value},
};

/// How many words before a value, and after it, can say which field it is for.
const REACH_BEFORE: usize = 6;
const REACH_AFTER: usize = 3;
/// The most tokens in a value that is turned down: "instead of the MacBook Pro 14".
const MAX_REJECTED: usize = 8;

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
    pub(super) fn candidates(&self) -> Vec<Candidate<'_>> {
        let loose = self.typed_values();
        let lead_ins = self.lead_ins();
        let mut chosen = Vec::from_iter(
            lead_ins
                .iter()
                .filter_map(|it| self.value_after(it, &loose)),
        );
        let values = self.assign(loose, &chosen);
        let all = [&chosen[..], &values].concat();
        chosen.extend(
            values
                .into_iter()
                .filter(|it| !self.is_part_of_text(it, &all)),
        );
        for it in &mut chosen {
            self.read_rate(it);
            self.claim_rejected(it);
        }
        let mut texts = self.texts(&chosen);
        // "Yesterday" is nobody's name, though "Sales" may be a job title.
        let is_value = |it: &Candidate<'_>| {
            self.is_open(it.slot) && it.span.len() == self.all().trimmed().len()
        };
        if self.all().is(LowerCase) && all.iter().any(is_value) {
            (texts.iter_mut()).for_each(|it| it.is_guess |= self.takes_names(it.slot));
        }
        chosen.extend(texts);
        if !self.asks_for(is_text) {
            let free = self
                .view
                .nameable()
                .filter(|it| !chosen.iter().any(|other| other.is_for(it)));
            chosen.extend(Vec::from_iter(
                free.filter_map(|it| self.implied_yes_or_no(it)),
            ));
        }
        chosen.sort_by_key(|it| it.span.start);
        self.merge(chosen)
    }

    /// The longest values are placed first. Words that two fields have an equal claim to are a guess.
    pub(super) fn assign<'r>(
        &self,
        mut all: Vec<Candidate<'r>>,
        chosen: &[Candidate<'r>],
    ) -> Vec<Candidate<'r>> {
        all.retain(|it| {
            !is_taken(it.span, chosen) && chosen.iter().all(|other| other.slot != it.slot)
        });
        // One grammar may take in an article that another leaves: "the Monday".
        let core = |it: &Candidate<'r>| it.span.skip(Article);
        all.sort_by_key(|it| (Reverse(core(it).len()), core(it).start));
        let mut spans: Vec<Span<'r>> = chosen.iter().map(|it| it.span).collect();
        let mut contests = Vec::new();
        for rivals in all.chunk_by(|a, b| core(a) == core(b)) {
            let is_free = !spans.iter().any(|it| it.overlaps(rivals[0].span));
            if is_free && rivals.iter().any(|it| self.is_plausible(it, &[])) {
                spans.push(rivals[0].span);
                contests.push(rivals);
            }
        }
        contests.sort_by_key(|rivals| rivals[0].span.start);
        let mut assigned: Vec<Candidate<'r>> = Vec::new();
        for rivals in contests {
            let is_free = |it: &Candidate<'_>| assigned.iter().all(|other| other.slot != it.slot);
            let plausible = rivals.iter().filter(|it| self.is_plausible(it, &spans));
            let mut ranked =
                Vec::from_iter(plausible.map(|it| (self.rank(it, &spans, is_free(it)), it)));
            ranked.sort_by(|a, b| b.0.cmp(&a.0));
            let Some((rank, winner)) = ranked.first() else {
                continue;
            };
            let is_tied = ranked.get(1).is_some_and(|(next, _)| next == rank);
            // A second value of one type belongs to a second field only if something says so.
            let is_displaced = rank.is_free
                && !rivals.iter().all(is_free)
                && rank.strong_cues + rank.weak_cues == 0;
            assigned.push(Candidate {
                is_named: rank.strong_cues > 0,
                is_guess: winner.is_guess || is_tied || is_displaced,
                ..(*winner).clone()
            });
        }
        assigned
    }

    fn rank<'r>(&self, it: &Candidate<'r>, values: &[Span<'r>], is_free: bool) -> Rank {
        let cues = self.cues(it, values);
        let corrects = self.is_correction() || self.view.is_at_summary() && it.answer.is_some();
        Rank {
            strong_cues: cues.iter().filter(|cue| **cue == Cue::Strong).count(),
            is_free,
            weak_cues: cues.iter().filter(|cue| **cue == Cue::Weak).count(),
            is_being_corrected: self.is_last_answered(it.slot)
                && self.is_correction()
                && self.reopened.is_empty(),
            is_asked: self.is_focus(it.slot),
            is_expected: self.is_open(it.slot) != corrects,
            is_required: it.is_required && self.is_open(it.slot),
        }
    }

    /// How the words around a value point at its field. They end at its clause and at other values.
    pub(super) fn cues<'r>(&self, it: &Candidate<'r>, values: &[Span<'r>]) -> Vec<Cue> {
        let (clause, is_asked) = (it.span.clause(), self.is_focus(it.slot));
        let is_free = |word: &Span<'r>| !values.iter().any(|value| value.overlaps(*word));
        let before = clause
            .before(it.span)
            .words()
            .rev()
            .take_while(is_free)
            .take(REACH_BEFORE);
        let before = before.filter(|word| !word.is(Article) || word.is(Preposition));
        // In "3 tickets to Leeds", the words from "to" on are the next value's.
        let is_last = clause.after(it.span).words().all(|word| is_free(&word));
        let after = clause.after(it.span).words().take(REACH_AFTER);
        let after = after.take_while(|word| is_free(word) && (is_last || !word.is(Preposition)));
        // A number's span may take in what it counts: "8 days".
        let counted = it.span.words().skip(1).filter(|_| it.is_number());
        let cue = |word: Span<'r>| match self.cue(it.slot, word) {
            cue if word.is(Generic) => cue.min(Cue::Weak),
            // People answer in the words of the question.
            _ if is_asked && word.is(Preposition) && self.question().has_word(word) => Cue::Strong,
            Cue::Weak if is_asked && !word.is(Preposition) => Cue::Strong,
            cue => cue,
        };
        // A preposition counts only next to the value: "to Leeds", "out on the 4th", but not "want to".
        let prepositions = before.clone().take_while(|word| word.is(Preposition));
        let prepositions =
            prepositions.filter(|word| word.is(Direction) || cue(*word) == Cue::Strong);
        let telling = before
            .chain(after)
            .chain(counted)
            .filter(|word| !word.is(Framing | Placing | Preposition));
        prepositions
            .chain(telling)
            .map(cue)
            .filter(|cue| *cue > Cue::None)
            .collect()
    }

    /// A number or part of a label could be anything, so one that was not asked for needs a cue.
    fn is_plausible<'r>(&self, it: &Candidate<'r>, values: &[Span<'r>]) -> bool {
        // A long text has no need of a clause such as "we'll be 3 now".
        let is_stray =
            || self.asks_for(|it| matches!(it, Kind::LongText(_))) && self.fills_clause(it);
        let corrects = self.is_correction() || self.view.is_at_summary() && !it.is_number();
        let speaks_for_itself = match it.kind {
            _ if self.is_focus(it.slot) => true,
            _ if it.reading.is_unsure(Ambiguity::NearMiss) => false,
            _ if it.answer.is_some() && (corrects || is_stray()) => true,
            Kind::Integer(_) | Kind::Number(_) => {
                it.span.previous().is(Counting) || self.has_unit(it)
            }
            Kind::Money { .. } => self.has_unit(it),
            _ if it.is_option() => self.spells_out_options(it),
            Kind::Time(_) => it.span.len() > 1 || it.reading.is_sure(),
            _ => true,
        };
        speaks_for_itself || !self.cues(it, values).is_empty()
    }

    /// Whether a number comes with the field's unit or a currency, and so is more than a number.
    pub(super) fn has_unit(&self, it: &Candidate<'_>) -> bool {
        let is_measured = unit(it.kind).is_some() || matches!(it.kind, Kind::Money { .. });
        let plain = || Kind::Number(Default::default()).read(it.span.text(), self.view.context);
        is_measured && it.span.len() > 1 && (it.span.has(Duration) || plain().values().is_empty())
    }

    /// Whether each option is there by its whole label or another word for it, not by a part.
    fn spells_out_options(&self, it: &Candidate<'_>) -> bool {
        let options = it.kind.options();
        let chosen = it.reading.values().iter().flat_map(|value| match value {
            Value::Choice(one) => std::slice::from_ref(one),
            Value::Choices(several) | Value::Ranking(several) => several,
            _ => &[],
        });
        let is_typed = |way: &String| {
            self.tagged(way)
                .all()
                .without(Unspecific)
                .all(|word| it.span.has_word(word))
        };
        let mut chosen = chosen.filter_map(|value| options.iter().find(|it| it.value == *value));
        chosen.all(|option| is_typed(&option.label) || option.also.iter().any(is_typed))
    }

    /// Accounts for "instead of the Mac", beside another value for the same field.
    pub(super) fn claim_rejected<'r>(&'r self, it: &mut Candidate<'r>) {
        for word in self
            .all()
            .tokens()
            .filter(|it| it.is(InsteadOf) && !it.previous().is(InsteadOf))
        {
            let rest = word
                .through(word.clause())
                .skip(InsteadOf)
                .skip(Article | Preposition);
            let is_other_value = |span: &Span<'r>| {
                let other = self.read(it.kind, span.text());
                let is_known = !it.is_text() || other.values().first() == it.answer;
                other.is_sure()
                    && is_known
                    && other.values() != it.reading.values()
                    && !span.overlaps(it.span)
            };
            let spans = rest
                .tokens()
                .take(MAX_REJECTED)
                .map(|end| rest.through(end));
            if let Some(rejected) = spans.filter(is_other_value).last() {
                it.around.push(word.through(rejected));
                it.is_named = true;
            }
        }
    }

    /// Several values for one field become a choice between them, unless one only repeats its answer.
    fn merge<'r>(&self, all: Vec<Candidate<'r>>) -> Vec<Candidate<'r>> {
        let mut merged: Vec<Candidate<'r>> = Vec::new();
        for mut later in all {
            let Some(first) = merged.iter_mut().find(|it| it.slot == later.slot) else {
                merged.push(later);
                continue;
            };
            if first.repeats_answer() {
                std::mem::swap(first, &mut later);
            }
            if !later.repeats_answer() && first.reading.values() != later.reading.values() {
                let mut readings = [&first.reading, &later.reading];
                // In "6 Jan, sorry, 13th" the later value is the likelier.
                if !later.is_text() && self.message.has(Correcting | Retracting | Apology) {
                    readings.reverse();
                }
                first.reading = Reading::either(readings);
                first.is_guess = true;
            }
            first
                .around
                .extend(later.around.into_iter().chain([later.span]));
            first.is_named |= later.is_named;
            first.is_guess |= later.is_guess;
        }
        merged
    }
}
