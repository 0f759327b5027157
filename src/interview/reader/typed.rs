//! Candidates for the fields that have a grammar: numbers, dates, options and the rest.

use std::collections::HashMap;

use super::{
    Candidate, Reader,
    message::{Mood, Span},
    names::{Named, Names, has, words},
};
use crate::{
    form::Item,
    interview::{
        scene::{is_given_in_words, is_number, is_text},
        words::unquoted,
    },
    value::{Context, Found, Kind, Reading, Value},
};

/// Of one type. Any more are left over, which keeps the work for a message within bounds.
const MAX_VALUES: usize = 12;

impl Reader<'_> {
    /// The message as the field's value and nothing else. Only quotes make text that plain.
    pub(super) fn whole_value(&self, item: &Item<'_>) -> Reading {
        let (kind, text) = (&item.field.kind, self.message.text);
        let read = |words: &str| kind.read(words, self.scene.context);
        match (kind, unquoted(text)) {
            (Kind::LongText(_), Some(inner)) if words(inner).len() > 2 => read(text),
            (_, Some(inner)) => read(inner),
            (Kind::Text(_) | Kind::LongText(_), None) => Reading::either([]),
            (_, None) => match read(text) {
                sure @ Reading::Sure { .. } => sure,
                other => self
                    .by_position(kind)
                    .or_else(|| self.before_own_noun(item))
                    .map_or(other, Reading::sure),
            },
        }
    }

    /// "120 miles", where the field counts miles but has no unit to say so.
    fn before_own_noun(&self, item: &Item<'_>) -> Option<Value> {
        let message = &self.message;
        let noun = message.trimmed(message.all()).next_back()?;
        let question = self.scene.standing.evaluation.masked_question(item);
        let own = words(&format!("{} {question}", item.field.label));
        let has_no_unit =
            matches!(&item.field.kind, Kind::Integer(it) | Kind::Number(it) if it.unit.is_none());
        let is_own =
            has(&own, &message.tokens[noun].text) && !message.is(&message.lexicon.contrary, noun);
        match item
            .field
            .kind
            .read(message.typed(0..noun), self.scene.context)
        {
            Reading::Sure { value, .. } if has_no_unit && is_own => Some(value),
            _ => None,
        }
    }

    /// The grammar doubts an address or an "all" that has a word before it, until that word is known.
    pub(super) fn read_alone(&self, it: &mut Candidate<'_>) {
        let kind = &it.item.field.kind;
        if matches!(kind, Kind::Email | Kind::MultiChoice(_))
            && !it.is_guess
            && !it.reading.is_sure()
        {
            let alone = kind.read(self.message.typed(it.span.clone()), self.scene.context);
            if alone.is_sure() {
                it.reading = alone;
            }
        }
    }

    /// Options given by their place: "2", "1, 3 and 4", "the second one".
    fn by_position(&self, kind: &Kind) -> Option<Value> {
        let (Kind::Choice(options) | Kind::MultiChoice(options)) = kind else {
            return None;
        };
        let (message, words) = (&self.message, self.message.lexicon);
        let places = message.outside(message.all(), &[&words.social, &words.framing]);
        let mut picks = Vec::new();
        for at in places
            .into_iter()
            .filter(|at| !message.continues_word(*at) || message.has_digit(*at..at + 1))
        {
            let ordinal = words.ordinals.iter().position(|it| message.is(it, at));
            let last = message
                .is(&words.last, at)
                .then(|| options.len().saturating_sub(1));
            let pick = match ordinal.or(last) {
                Some(index) => index,
                None => {
                    let index = message.tokens[at]
                        .text
                        .parse::<usize>()
                        .ok()?
                        .checked_sub(1)?;
                    let label = &options.get(index)?.label;
                    // "2" is the second option only if no other option could be meant by that number.
                    let is_own_number = label.trim_start_matches(|c: char| !c.is_numeric()).parse()
                        == Ok(index + 1);
                    (is_own_number || !kind.has_numbers_in_options(self.scene.context))
                        .then_some(index)?
                }
            };
            picks.push(u16::try_from(pick).ok()?);
        }
        let is_list = |at: usize| {
            message.is_word(at) || matches!(message.tokens[at].text.as_str(), "," | "&" | "!" | ".")
        };
        let is_decimal = message
            .all()
            .any(|at| message.tokens[at].text == "." && message.continues_word(at + 1));
        picked(kind, &picks).filter(|_| message.all().all(is_list) && !is_decimal)
    }

    /// Every value in the message, once for each field that could take it. A private field takes
    /// a value only when it is asked or named, and nothing else does while it is asked.
    pub(super) fn typed_candidates<'n>(&self, names: &'n Names<'n>) -> Vec<Candidate<'n>> {
        let asks_privately = self.asks_privately();
        let mut by_type: HashMap<String, Vec<Found>> = HashMap::new();
        let mut all = Vec::new();
        for (named, item) in names.fields.iter().filter_map(|it| Some((it, it.item?))) {
            let kind = &item.field.kind;
            let needs_asking =
                asks_privately || item.field.is_private() || matches!(kind, Kind::Boolean);
            if is_text(kind) || !is_given_in_words(kind) || needs_asking && !self.is_focus(item) {
                continue;
            }
            // Fields with the same type and limits would all find the same.
            let found = by_type.entry(format!("{kind:?}"));
            let found = found.or_insert_with(|| kind.find(self.message.text, self.scene.context));
            for Found { span, reading } in found.iter().take(MAX_VALUES) {
                let span = self.message.span_of(span);
                if self.message.mood_at(span.start) != Mood::Question {
                    all.push(Candidate::new(named, item, span, reading.clone()));
                }
            }
        }
        all
    }

    /// The value after a lead-in: the one value of its type there, or else its first clause.
    pub(super) fn typed_after<'n>(
        &self,
        named: &'n Named<'n>,
        item: &'n Item<'n>,
        within: Span,
    ) -> Candidate<'n> {
        let (message, kind) = (&self.message, &item.field.kind);
        let clause =
            message.trimmed(within.start..message.clause_at(within.start).end.min(within.end));
        for span in [message.trimmed(within.clone()), clause.clone()] {
            let words = message.typed(span.clone());
            let reading = kind.read(unquoted(words).unwrap_or(words), self.scene.context);
            if reading.is_sure() {
                return Candidate::new(named, item, span, reading);
            }
        }
        let offset = message
            .tokens
            .get(within.start)
            .map_or(0, |it| it.span.start);
        let found = kind.find(message.typed(within), self.scene.context);
        let found = found.into_iter().map(|it| {
            (
                message.span_of(&(offset + it.span.start..offset + it.span.end)),
                it.reading,
            )
        });
        let mut found = found.filter(|(span, _)| clause.contains(&span.start));
        let (span, reading) = match (found.next(), found.next()) {
            (Some(only), None) => only,
            _ => (
                clause.clone(),
                read_value(kind, message.typed(clause.clone()), self.scene.context),
            ),
        };
        Candidate::new(named, item, span, reading)
    }

    /// A yes or no given by naming the field: "with subtitles", "no parking". It is never certain.
    pub(super) fn implied_booleans<'n>(
        &self,
        names: &'n Names<'n>,
        taken: &[Candidate<'n>],
    ) -> Vec<Candidate<'n>> {
        let message = &self.message;
        let implied = |named: &'n Named<'n>| {
            let item = named
                .item
                .filter(|it| !taken.iter().any(|other| other.item.slot == it.slot))?;
            let mut clauses = message
                .clauses
                .iter()
                .filter(|it| it.mood != Mood::Question);
            let clause =
                clauses.find(|it| named.is_spelt_out(&words(message.typed(it.span.clone()))))?;
            let answer = !message.has(&message.lexicon.negation, clause.span.clone());
            let span = message.trimmed(clause.span.clone());
            let candidate =
                Candidate::new(named, item, span, Reading::sure(Value::Boolean(answer)));
            Some(Candidate {
                is_guess: true,
                is_named: true,
                ..candidate
            })
        };
        let booleans = names
            .fields
            .iter()
            .filter(|it| matches!(it.field.kind, Kind::Boolean) && !it.field.is_private());
        booleans.filter_map(implied).collect()
    }
}

impl<'n> Candidate<'n> {
    pub(super) fn new(
        named: &'n Named<'n>,
        item: &'n Item<'n>,
        span: Span,
        reading: Reading,
    ) -> Self {
        Self {
            named,
            item,
            span,
            reading,
            around: Vec::new(),
            is_named: false,
            is_guess: false,
        }
    }

    pub(super) fn is_option(&self) -> bool {
        matches!(self.item.field.kind, Kind::Choice(_) | Kind::MultiChoice(_))
    }

    pub(super) fn is_number(&self) -> bool {
        is_number(&self.item.field.kind)
    }
}

/// Reads words that are meant for one field. A value that is only part of them is never sure.
pub fn read_value(kind: &Kind, words: &str, context: Context<'_>) -> Reading {
    let whole = kind.read(words, context);
    let found = kind.find(words, context);
    match whole {
        Reading::Unreadable(_) if !found.is_empty() => {
            Reading::either(found.iter().map(|it| &it.reading))
        }
        whole => whole,
    }
}

/// The options with these indexes, in the form's order.
pub fn picked(kind: &Kind, picks: &[u16]) -> Option<Value> {
    let (Kind::Choice(options) | Kind::MultiChoice(options)) = kind else {
        return None;
    };
    let exists = |pick: &u16| usize::from(*pick) < options.len();
    let chosen = (0..=u16::MAX)
        .zip(options)
        .filter(|(index, _)| picks.contains(index));
    let mut chosen: Vec<String> = chosen.map(|(_, option)| option.value.clone()).collect();
    match (kind, chosen.len()) {
        _ if !picks.iter().all(exists) => None,
        (Kind::Choice(_), 1) => chosen.pop().map(Value::Choice),
        (Kind::MultiChoice(_), 1..) => Some(Value::Choices(chosen)),
        _ => None,
    }
}
