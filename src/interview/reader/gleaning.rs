//! Taking answers out of a message that is more than one bare value.

use std::ops::Range;

use super::{
    Reader, Shape, lead_in,
    lead_in::LeadIn,
    read_value, shape,
    spotting::{self, Spotted, overlaps},
    values,
};
use crate::{
    form::{Item, Slot},
    interview::{
        recording::{Proposal, sure},
        scene::{is_given_in_words, is_text},
        words::{self, without_full_stop},
    },
    value::{Ambiguity, Kind, Reading, Value},
};

/// A bare phrase longer than this is more likely a sentence that the reader failed to see.
const LONGEST_PHRASE: usize = 6;
const DISPUTING: &str = "wrong incorrect misspelt misspelled not";
const INTRODUCING: &str = "i'm im it's its that's";
const PREAMBLE: &str = "actually oh oops sorry no wait hi hello hey yes ok okay sure well";

#[derive(Default)]
pub struct Gleaned {
    /// In the order of the message.
    pub proposals: Vec<Proposal>,
    /// An answer that the person calls wrong, without giving the right one.
    pub disputed: Option<Slot>,
}

impl Reader<'_> {
    pub fn glean(&self) -> Gleaned {
        let lead_ins = self.lead_ins();
        let named: Vec<_> = lead_ins
            .iter()
            .filter_map(|it| Some((it, item_of(it)?)))
            .collect();
        let mut gleaned = Gleaned::default();
        let mut spoken_for: Vec<(&Slot, Range<usize>)> = Vec::new();
        let loose = self.spotted(&[]);
        for (lead_in, item) in named {
            let value = &self.text[lead_in.value.clone()];
            let disputes = words::words(value)
                .first()
                .is_some_and(|it| it.is(DISPUTING));
            if let Some((proposal, span)) = self.led(lead_in, item, &loose).filter(|_| !disputes) {
                gleaned.proposals.push(proposal);
                spoken_for.push((&item.slot, span));
            } else if disputes && item.value.is_some() {
                gleaned.disputed = Some(item.slot.clone());
            }
        }
        let mut spotted = self.spotted(&spoken_for);
        let before_lead_ins = 0..lead_ins.first().map_or(self.text.len(), |it| it.start);
        let focus = self.scene.focus();
        let focus = focus.filter(|it| !gleaned.proposals.iter().any(|p| p.slot == it.slot));
        if let Some(item) = focus.filter(|it| matches!(it.field.kind, Kind::Text(_)))
            && let Some(span) = self.unnamed_text(item, before_lead_ins, &spotted)
        {
            spotted.retain(|it| !overlaps(&it.span, &span));
            gleaned.proposals.insert(0, self.text_proposal(item, span));
        }
        // Whatever is typed at a private question may be part of its answer.
        let is_private = self.scene.focus().is_some_and(|it| it.field.is_private());
        spotted.retain(|it| !is_private || self.scene.is_focus(&it.item.slot));
        let correcting = shape::is_correction(&self.words);
        let has_answer =
            !gleaned.proposals.is_empty() || spotted.iter().any(|it| it.item.value.is_none());
        for it in spotted {
            let is_focus = self.scene.is_focus(&it.item.slot);
            if is_focus || correcting || it.item.value.is_none() || !has_answer {
                let quote = &self.text[it.span];
                gleaned
                    .proposals
                    .push(self.propose(it.item, it.reading, quote, correcting));
            }
        }
        if gleaned.proposals.is_empty() {
            gleaned.proposals.extend(self.text_correction());
        }
        gleaned
    }

    /// What an early message clearly gives to fields other than the one being asked.
    pub fn unmistakable(&self) -> Vec<Proposal> {
        let lead_ins = self.lead_ins();
        let is_named = lead_ins
            .first()
            .is_some_and(|it| it.start == 0 && item_of(it).is_some());
        if is_named {
            return self.glean().proposals;
        }
        let private = self.scene.focus().is_some_and(|it| it.field.is_private())
            || self
                .scene
                .conversation
                .last_answered
                .as_ref()
                .is_some_and(|it| self.scene.is_private(it));
        let correcting = shape::is_correction(&self.words);
        match self.spotted(&[]).as_slice() {
            [it] if !private
                && !self.scene.is_focus(&it.item.slot)
                && matches!(it.reading, Reading::Sure { .. })
                && (correcting && it.item.value.is_some()
                    || self.is_whole(&it.span) && !is_wordy(it)) =>
            {
                let quote = &self.text[it.span.clone()];
                vec![self.propose(it.item, it.reading.clone(), quote, correcting)]
            }
            _ => Vec::new(),
        }
    }

    /// `change FIELD to VALUE`, where every part of it can be read.
    pub(super) fn commanded(&self) -> Vec<Proposal> {
        if !self.words.first().is_some_and(|first| first.is("change")) {
            return Vec::new();
        }
        let lead_ins = self.lead_ins();
        let read = |lead_in: &LeadIn<'_>| {
            let item = item_of(lead_in).filter(|_| lead_ins[0].start == 0)?;
            let mut value = self.text[lead_in.value.clone()]
                .trim()
                .trim_end_matches([',', ';']);
            if matches!(item.field.kind, Kind::Text(_)) {
                value = &self.text[self.trimmed(lead_in.value.clone())];
            }
            let value = words::unquoted(value).unwrap_or(value);
            let reading = item.field.kind.read(value, self.scene.context);
            (!values(&reading).is_empty()).then(|| self.propose(item, reading, value, true))
        };
        lead_ins
            .iter()
            .map(read)
            .collect::<Option<_>>()
            .unwrap_or_default()
    }

    /// Whether a bare phrase is all for the text being asked, with nothing in it for another field.
    pub(super) fn is_one_answer(&self) -> bool {
        self.lead_ins().is_empty()
            && !self.corrects_another()
            && !self.spotted(&[]).iter().any(|it| self.stands_apart(it))
    }

    pub(super) fn corrects_another(&self) -> bool {
        let opens = |list| self.words.first().is_some_and(|first| first.is(list));
        let is_other = |item: &Item<'_>| item.value.is_some() && !self.scene.is_focus(&item.slot);
        let signals = opens("actually sorry oops wait no change make");
        let lead_ins = self.lead_ins();
        let first = lead_ins.first().filter(|it| it.start == 0);
        first.is_some_and(|it| (signals || it.commands) && item_of(it).is_some_and(is_other))
            || signals
                && self.words.len() <= 2 * super::SHORT
                && self.spotted(&[]).iter().any(|it| is_other(it.item))
    }

    pub(super) fn lead_ins(&self) -> Vec<LeadIn<'_>> {
        let mut found = lead_in::find(&self.names, self.text, &self.words);
        let mut asked = shape::sentences(self.text);
        asked.retain(|sentence| shape::only_asks(&self.text[sentence.clone()]));
        found.retain(|it| !asked.iter().any(|sentence| sentence.contains(&it.start)));
        found
    }

    fn spotted(&self, spoken_for: &[(&Slot, Range<usize>)]) -> Vec<Spotted<'_>> {
        spotting::spot(self.scene, self.text, &self.words, |item, span| {
            spoken_for
                .iter()
                .any(|(slot, taken)| **slot == item.slot || overlaps(taken, span))
        })
    }

    /// The value after a lead-in, and the stretch of the message that it takes up.
    pub(super) fn led(
        &self,
        lead_in: &LeadIn<'_>,
        item: &Item<'_>,
        loose: &[Spotted<'_>],
    ) -> Option<(Proposal, Range<usize>)> {
        let kind = &item.field.kind;
        if is_text(kind) {
            let span = match kind {
                Kind::LongText(_) => lead_in.value.clone(),
                _ => self.phrase(lead_in.value.clone(), loose, usize::MAX)?,
            };
            return Some((self.text_proposal(item, span.clone()), span));
        }
        let stretch = &self.text[lead_in.value.clone()];
        let first_clause = self.trimmed(self.clauses(lead_in.value.clone()).first()?.clone());
        let (span, reading) = match kind.find(stretch, self.scene.context).as_slice() {
            [found] => {
                let start = lead_in.value.start;
                (
                    start + found.span.start..start + found.span.end,
                    found.reading.clone(),
                )
            }
            _ => {
                let reading =
                    read_value(kind, &self.text[first_clause.clone()], self.scene.context);
                (first_clause, reading)
            }
        };
        Some((
            self.propose(item, reading, &self.text[span.clone()], true),
            span,
        ))
    }

    fn text_proposal(&self, item: &Item<'_>, span: Range<usize>) -> Proposal {
        let words = self.text[span].trim();
        let answer = words::unquoted(words).unwrap_or(words);
        self.propose(item, sure(Value::Text(answer.to_owned())), answer, true)
    }

    /// The answer to the text being asked, in a message that does not name its field.
    fn unnamed_text(
        &self,
        item: &Item<'_>,
        within: Range<usize>,
        spotted: &[Spotted<'_>],
    ) -> Option<Range<usize>> {
        if self.corrects_another() || Shape::of(&self.text[within.clone()]) == Shape::Question {
            return None;
        }
        if let Kind::Text(rules) = &item.field.kind
            && let Some(pattern) = &rules.pattern
        {
            let parts = self
                .text
                .split_whitespace()
                .map(|it| it.trim_matches(['.', ',', '!', '"']));
            let mut codes =
                parts.filter(|it| it.contains(char::is_numeric) && pattern.is_match(it));
            if let (Some(code), None) = (codes.next(), codes.next()) {
                return self.text.find(code).map(|start| start..start + code.len());
            }
        }
        let mut words = self
            .words
            .iter()
            .filter(|word| within.contains(&word.span.start));
        let first = words.find(|word| !word.is(PREAMBLE))?;
        let intro = match words.next() {
            _ if first.is(INTRODUCING) => Some(first),
            Some(second)
                if first.is("i it") && second.is("am is")
                    || first.is("call") && second.is("me") =>
            {
                Some(second)
            }
            _ => None,
        };
        let span = self.phrase(
            intro.map_or(0, |it| it.span.end)..within.end,
            spotted,
            LONGEST_PHRASE,
        )?;
        // "I'm Ada" gives a name, and "I'm afraid not" gives none.
        let parts = || self.text[span.clone()].split_whitespace();
        let is_name = !parts().any(|part| part.starts_with(char::is_lowercase));
        let rest = &self.text[span.end..within.end];
        let leaves_nothing =
            words::words(rest).is_empty() || spotted.iter().any(|it| it.span.start >= span.end);
        let has_name_inside = parts().count() > super::SHORT
            && parts().skip(1).any(|it| it.starts_with(char::is_uppercase))
            && !self.text[span.clone()].contains(',');
        let whole_apart = spotted
            .iter()
            .any(|it| overlaps(&it.span, &span) && self.stands_apart(it));
        (leaves_nothing && !whole_apart && (is_name || intro.is_none() && !has_name_inside))
            .then_some(span)
    }

    /// "Actually, Ada King" may correct the text just given, which is put to the person.
    fn text_correction(&self) -> Option<Proposal> {
        let item = self
            .scene
            .item(self.scene.conversation.last_answered.as_ref()?)?;
        let preamble = self.words.iter().take_while(|it| {
            it.is(PREAMBLE) || it.is(INTRODUCING) || it.is("i meant make it that")
        });
        let start = preamble.last()?.span.end;
        let signals = self
            .words
            .iter()
            .take(3)
            .any(|it| it.is("actually meant oops"));
        let span = self.phrase(start..self.text.len(), &[], LONGEST_PHRASE)?;
        (signals && matches!(item.field.kind, Kind::Text(_))).then(|| {
            let proposal = self.text_proposal(item, span);
            let reading = Reading::Unsure {
                candidates: values(&proposal.reading).to_vec(),
                why: Ambiguity::NearMiss,
            };
            Proposal {
                reading,
                ..proposal
            }
        })
    }

    /// The clauses at the start of a stretch that together are one bare phrase.
    fn phrase(
        &self,
        within: Range<usize>,
        spotted: &[Spotted<'_>],
        longest: usize,
    ) -> Option<Range<usize>> {
        let sentence = shape::sentences(&self.text[within.clone()])
            .first()?
            .clone();
        let clauses = self.clauses(within.start + sentence.start..within.start + sentence.end);
        let is_part = |(index, clause): &(usize, Range<usize>)| {
            let mut core = self.trimmed(clause.clone());
            if let Some(and) = self
                .words
                .iter()
                .find(|it| it.span.start == core.start && it.is("and"))
            {
                core = self.trimmed(and.span.end..core.end.max(and.span.end));
            }
            let is_other = |it: &Spotted<'_>| overlaps(&it.span, clause) && self.stands_apart(it);
            Shape::of(&self.text[core]) == Shape::Bare
                && (*index == 0 || !spotted.iter().any(is_other))
        };
        let (_, last) = clauses
            .iter()
            .cloned()
            .enumerate()
            .take_while(is_part)
            .last()?;
        let span = self.trimmed(clauses.first()?.start..last.end);
        let length = self.text[span.clone()].split_whitespace().count();
        let has_list = self.text[span.clone()].contains(',');
        (length > 0 && (length <= longest || has_list && length / 2 <= longest)).then_some(span)
    }

    fn clauses(&self, within: Range<usize>) -> Vec<Range<usize>> {
        let starts = shape::clause_starts(self.text, &self.words).into_iter();
        let starts = starts.map(|index| self.words[index].span.start);
        let first_word = self
            .words
            .iter()
            .find(|word| word.span.start >= within.start);
        let first_word = first_word.map_or(within.end, |word| word.span.start);
        let mut cuts = vec![within.start];
        cuts.extend(starts.filter(|start| *start > first_word && *start < within.end));
        cuts.push(within.end);
        cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    /// Without the punctuation and courtesies around it.
    pub(super) fn trimmed(&self, span: Range<usize>) -> Range<usize> {
        let whole = &self.text[span.clone()];
        let from_start =
            whole.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ':'));
        let mut core = from_start;
        loop {
            let shorter = core.trim_end_matches(|c: char| c.is_whitespace() || ",;!?".contains(c));
            let shorter = without_full_stop(shorter);
            let courtesy = shorter.rsplit_once(' ');
            let courtesy =
                courtesy.filter(|(_, last)| words::is_among(last, "please instead thanks"));
            let shorter = courtesy.map_or(shorter, |(rest, _)| rest);
            if shorter.len() == core.len() {
                break;
            }
            core = shorter;
        }
        let start = span.end - from_start.len();
        start..start + core.len()
    }

    fn is_whole(&self, span: &Range<usize>) -> bool {
        self.words.iter().all(|word| overlaps(&word.span, span))
    }

    /// Whether a value is an answer of its own, and not just words of a name or an address.
    fn stands_apart(&self, it: &Spotted<'_>) -> bool {
        if matches!(it.item.field.kind, Kind::Email) {
            return true;
        }
        let clause = self
            .clauses(0..self.text.len())
            .into_iter()
            .find(|c| overlaps(c, &it.span));
        let clause = clause.unwrap_or_default();
        let outside =
            |word: &&words::Word| overlaps(&word.span, &clause) && !overlaps(&word.span, &it.span);
        let fills_clause = self.words.iter().filter(outside).all(|word| word.is("and"));
        let is_country = matches!(it.item.field.kind, Kind::Country);
        let is_digits =
            !self.text[it.span.clone()].contains(|c: char| !c.is_numeric() && !" -".contains(c));
        match self.is_whole(&it.span) {
            true => !is_wordy(it) && !is_digits && self.text.contains(char::is_numeric),
            false => fills_clause && !is_country,
        }
    }
}

fn item_of<'n>(lead_in: &LeadIn<'n>) -> Option<&'n Item<'n>> {
    match lead_in.fields.as_slice() {
        [only] => only.item.filter(|item| is_given_in_words(&item.field.kind)),
        _ => None,
    }
}

/// Its values are ordinary words, which any text may have in it.
fn is_wordy(it: &Spotted<'_>) -> bool {
    matches!(it.item.field.kind, Kind::Country | Kind::Url)
        || matches!(it.item.field.kind, Kind::Choice(_) | Kind::MultiChoice(_))
}
