//! Reading an edited message for an answer that it gave before.

use super::{Reader, Shape, read_value};
use crate::{
    form::{Item, Slot},
    interview::{
        recording::Proposal,
        words::{occurrence, without_full_stop, words},
    },
    state::Origin,
    value::{Kind, Problem, Reading, Value},
};

/// How alike a stretch of the edit must be to the old words to be offered in their place.
const LIKENESS: f64 = 0.5;

impl Reader<'_> {
    /// `None` if the edit leaves this answer alone. `alone` says that the message gave no other.
    pub fn again(&self, slot: &Slot, alone: bool) -> Option<Proposal> {
        let item = self.scene.item(slot)?;
        let evidence = self.scene.state.evidence.get(slot)?;
        let kind = &item.field.kind;
        let still_there = occurrence(self.text, &evidence.quote);
        let by_code = alone && evidence.source == Origin::Typed;
        let propose = |reading, quote| Some(self.propose(item, reading, quote, true));
        let lead_ins = self.lead_ins();
        let lead_in = lead_ins
            .iter()
            .find(|it| it.fields.iter().any(|it| it.slot() == Some(slot)));
        let led = lead_in.and_then(|lead_in| self.led(lead_in, item, &[]));
        match kind {
            Kind::LongText(_) if by_code && !lead_in.is_some_and(|it| it.commands) => {
                propose(kind.read(self.text, self.scene.context), self.text)
            }
            Kind::Text(_)
                if by_code && lead_in.is_none() && Shape::of(self.text) == Shape::Bare =>
            {
                propose(
                    Reading::sure(Value::Text(without_full_stop(self.text).to_owned())),
                    self.text,
                )
            }
            Kind::Text(_) | Kind::LongText(_) => match led {
                Some((proposal, _)) if by_code || still_there.is_none() => Some(proposal),
                _ if still_there == Some(&evidence.quote) => None,
                _ => Some(self.likest(item, &evidence.quote)),
            },
            _ if still_there.is_some() && !by_code => None,
            _ if alone => {
                let reading = read_value(kind, self.text, self.scene.context);
                (reading.is_sure() || still_there.is_none())
                    .then(|| self.propose(item, reading, self.text, true))
            }
            _ => led
                .map(|(proposal, _)| proposal)
                .or_else(|| Some(self.unclaimed(item))),
        }
    }

    /// The value of the item's type that is no other answer's.
    fn unclaimed(&self, item: &Item<'_>) -> Proposal {
        let mut found = item.field.kind.find(self.text, self.scene.context);
        found.retain(|found| {
            let mut others = self
                .scene
                .questions()
                .filter(|other| other.slot != item.slot);
            !others.any(|other| found.reading.values() == other.value.as_slice())
        });
        let (reading, quote) = match found.as_slice() {
            [] => (Reading::Unreadable(Problem::NotUnderstood), self.text),
            [only] => (only.reading.clone(), &self.text[only.span.clone()]),
            several => (
                Reading::either(several.iter().map(|it| &it.reading)),
                self.text,
            ),
        };
        self.propose(item, reading, quote, true)
    }

    /// Code cannot tell where a text begins and ends in a sentence, so it offers its best guess.
    fn likest(&self, item: &Item<'_>, old: &str) -> Proposal {
        const LONGEST: usize = 200;
        let length = words(old).len();
        let lengths =
            (length.saturating_sub(1).max(1)..=length + 1).filter(|_| old.len() <= LONGEST);
        let windows = lengths.flat_map(|length| self.words.windows(length));
        let stretches =
            windows.filter_map(|it| self.text.get(it.first()?.span.start..it.last()?.span.end));
        let scored = stretches.map(|it| (strsim::normalized_levenshtein(it, old), it));
        match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((likeness, stretch)) if likeness >= LIKENESS => {
                let reading = Reading::sure(Value::Text(stretch.to_owned())).doubted();
                self.propose(item, reading, stretch, true)
            }
            _ => self.propose(
                item,
                Reading::Unreadable(Problem::NotUnderstood),
                self.text,
                true,
            ),
        }
    }
}
