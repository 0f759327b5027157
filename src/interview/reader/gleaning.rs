//! Taking answers out of a message that is more than one bare value.

use std::ops::Range;

use super::{
    Reader,
    lead_in::{self, LeadIn},
    phrases::is_wordy,
    read_value, shape,
    spotting::{self, Spotted},
};
use crate::{
    form::{Item, Slot},
    interview::{
        recording::Proposal,
        scene::{is_given_in_words, is_text},
        words,
    },
    value::{Kind, overlaps},
};

const DISPUTING: &str = "wrong wrongly incorrect incorrectly differently misspelt misspelled not";

#[derive(Default)]
pub struct Gleaned {
    /// In the order of the message.
    pub proposals: Vec<Proposal>,
    /// An answer that the person calls wrong, without giving the right one.
    pub disputed: Option<Slot>,
}

impl Reader<'_> {
    pub fn glean(&self) -> Gleaned {
        if shape::stalls(&self.words) {
            return Gleaned::default();
        }
        let mut lead_ins = self.lead_ins();
        // Whatever is typed at a private question may be part of its answer.
        let is_private = self.scene.focus().is_some_and(|it| it.field.is_private());
        if is_private && !self.corrects_another() {
            lead_ins.retain(|it| item_of(it).is_some_and(|item| item.field.is_private()));
        }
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
            gleaned
                .proposals
                .insert(0, self.text_proposal(item, span, false));
        }

        spotted.retain(|it| !is_private || self.scene.is_focus(&it.item.slot));
        let correcting = shape::speaks_of_correcting(&self.words);
        let has_answer =
            !gleaned.proposals.is_empty() || spotted.iter().any(|it| it.item.value.is_none());
        for it in &spotted {
            let is_focus = self.scene.is_focus(&it.item.slot);
            let is_open = it.item.value.is_none();
            let corrects = self.corrects_with(it, &spotted);
            let reading = match is_open && !is_focus && self.is_stray(it, &spotted) {
                true => it.reading.clone().doubted(),
                false => it.reading.clone(),
            };
            if is_focus || is_open || corrects || correcting || !has_answer {
                let quote = &self.text[it.span.clone()];
                gleaned
                    .proposals
                    .push(self.propose(it.item, reading, quote, corrects));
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
        let spotted = self.spotted(&[]);
        let correcting = spotted.iter().any(|it| self.corrects_with(it, &spotted));
        match spotted.as_slice() {
            [it] if !private
                && !self.scene.is_focus(&it.item.slot)
                && it.reading.is_sure()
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
            (!reading.values().is_empty()).then(|| self.propose(item, reading, value, true))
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
        let is_command = |it: &LeadIn<'_>| {
            opens("change") && !item_of(it).is_some_and(|item| self.scene.is_focus(&item.slot))
        };
        first.is_some_and(|it| {
            is_command(it) || (signals || it.commands) && item_of(it).is_some_and(is_other)
        }) || signals && self.words.len() <= 2 * super::SHORT && {
            let spotted = self.spotted(&[]);
            let mut others = spotted.iter().filter(|it| is_other(it.item));
            others.any(|it| !self.asks_prose() || self.corrects_with(it, &spotted))
        }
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
            let mut proposal = self.text_proposal(item, span.clone(), true);
            // In "my name is pronounced Reed", the first word is no part of the name.
            let words = &self.text[span.clone()];
            let has_lead =
                words.starts_with(char::is_lowercase) && words.contains(char::is_uppercase);
            if has_lead && item.value.is_some() && matches!(kind, Kind::Text(_)) {
                proposal.reading = proposal.reading.doubted();
            }
            return Some((proposal, span));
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
}

fn item_of<'n>(lead_in: &LeadIn<'n>) -> Option<&'n Item<'n>> {
    match lead_in.fields.as_slice() {
        [only] => only.item.filter(|item| is_given_in_words(&item.field.kind)),
        _ => None,
    }
}
