//! The rule on leftover words, applied to what a model quotes.

use super::{
    Candidate, Reader,
    message::{Mood, Span},
    names::{Cue, Names},
};
use crate::{
    form::Slot,
    interview::{scene::is_text, words::locate},
    value::{Kind, Reading, Value},
};

/// A model's answer, as words of the message.
pub struct Quote<'a> {
    pub slot: &'a Slot,
    pub words: &'a str,
    pub reading: &'a Reading,
}

impl<'a> Reader<'a> {
    /// Whether the model has accounted for the whole message. It vouches for unknown words inside
    /// its quotes, but not for words outside them, nor for any that may turn a value round.
    pub fn accounts_for(&self, quotes: &[Quote<'_>]) -> bool {
        let names = Names::new(self.scene);
        let by_code = self.candidates(&names);
        let mut quoted: Vec<Span> = Vec::new();
        let mut values: Vec<Candidate<'_>> = Vec::new();
        for quote in quotes {
            let Some(span) =
                locate(self.message.text, quote.words).map(|it| self.message.span_of(&it))
            else {
                continue;
            };
            quoted.push(span.clone());
            let own = by_code.iter().find(|it| {
                it.item.slot == *quote.slot && it.reading.values() == quote.reading.values()
            });
            values.extend(
                own.cloned()
                    .or_else(|| self.quoted_value(&names, quote, span)),
            );
        }
        let is_other = |it: &&Candidate<'_>| {
            !it.is_guess && !values.iter().any(|value| value.covers(&it.span))
        };
        let unquoted: Vec<_> = by_code.iter().filter(is_other).cloned().collect();
        values.extend(unquoted);
        values.sort_by_key(|it| it.span.start);
        let is_vouched = |at: &usize| {
            quoted.iter().any(|span| span.contains(at)) && !self.may_turn(*at, &values)
        };
        self.leftover(&values).iter().all(is_vouched)
    }

    /// The tokens of the value itself; none where only the model can read it.
    fn quoted_value<'n>(
        &self,
        names: &'n Names<'n>,
        quote: &Quote<'_>,
        span: Span,
    ) -> Option<Candidate<'n>>
    where
        'a: 'n,
    {
        let named = names.of(quote.slot)?;
        let (kind, start) = (
            &named.field.kind,
            self.message.tokens.get(span.start)?.span.start,
        );
        let words = self.message.typed(span.clone());
        let bytes = match quote.reading.values() {
            [Value::Text(text)] => locate(words, text),
            values => {
                let mut found = kind.find(words, self.scene.context).into_iter();
                found
                    .find(|it| it.reading.values() == values)
                    .map(|it| it.span)
            }
        };
        let own = bytes.map_or(span.start..span.start, |it| {
            self.message.span_of(&(start + it.start..start + it.end))
        });
        let mut candidate = Candidate::new(
            named,
            named.item.or(self.focus)?,
            own,
            quote.reading.clone(),
        );
        self.read_period(&mut candidate);
        Some(candidate)
    }

    /// A question, a negation, a condition, or a word that may scale the number before it.
    fn may_turn(&self, at: usize, values: &[Candidate<'_>]) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        let clause = message.clause_at(at);
        let is_read_by_code = |it: &&Candidate<'_>| !it.span.is_empty();
        let says_no = values
            .iter()
            .any(|it| it.reading.values() == [Value::Boolean(false)]);
        let is_boolean = |it: &Candidate<'_>| matches!(it.item.field.kind, Kind::Boolean);
        let is_interpreted = values.iter().any(|it| it.span.is_empty());
        let ends_in_unit = |it: &Candidate<'_>| {
            let has_unit = matches!(&it.item.field.kind, Kind::Integer(it) | Kind::Number(it) if it.unit.is_some());
            has_unit && it.span.len() > 1 && !message.has_digit(it.span.end - 1..it.span.end)
        };
        let scales = values.iter().filter(is_read_by_code).any(|it| {
            it.is_number()
                && (it.span.end == at && !ends_in_unit(it)
                    || clause.contains(&it.span.start) && message.is_period(at) && !is_interpreted)
        });
        let mut contrary = message.find(&words.contrary, clause.clone());
        let is_beside_value = values
            .iter()
            .filter(is_read_by_code)
            .any(|it| !is_text(&it.item.field.kind));
        message.mood_at(at) == Mood::Question
            || message.tokens[at].text == "?"
            || scales
            || message.is(&words.negation, at) && !says_no
            || is_beside_value && contrary.any(|span| span.contains(&at))
            || message.is(&words.contrast, at) && (is_beside_value || values.iter().any(is_boolean))
    }

    /// Words that only echo the form, or are about the conversation, are nobody's text answer.
    pub fn could_be_text(&self, slot: &Slot, text: &str) -> bool {
        let (names, reader) = (
            Names::new(self.scene),
            Reader::new(self.scene, self.id, text),
        );
        let (message, words) = (&reader.message, reader.message.lexicon);
        let is_own = |at: &usize| {
            names
                .of(slot)
                .is_some_and(|it| it.cue(&message.tokens[*at].text) > Cue::None)
        };
        let is_echo = message
            .unknown(message.all(), &[&words.meta, &words.steering])
            .iter()
            .all(is_own);
        message.is_title(message.all()) || message.is_long() || !is_echo && !message.asks()
    }
}
