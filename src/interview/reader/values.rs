//! Candidates for the fields that have a grammar: numbers, dates, options and the rest.

use super::{Candidate, Reader, span::Span, tag::Tag::*, unit};
use crate::{
    form::Item,
    interview::{
        view::{is_given_in_words, is_text},
        words::unquoted,
    },
    value::{Context, Found, Kind, Reading, Value},
};

/// Of one type. Any more are left over, which bounds the work for one message.
const MAX_VALUES: usize = 12;

impl Reader<'_> {
    /// The message as the field's value and nothing else. Only quotes make text that plain.
    pub(super) fn whole_value(&self, item: &Item<'_>) -> Reading {
        let kind = item.kind();
        let read = |words: &str| kind.read(words, self.view.context);
        match (kind, unquoted(self.text)) {
            (Kind::LongText(_), Some(_)) if self.all().words().count() > 2 => read(self.text),
            (_, Some(inner)) => read(inner),
            _ if is_text(kind) => Reading::either([]),
            _ => match read(self.text) {
                sure @ Reading::Sure { .. } => sure,
                other => self
                    .by_place(kind)
                    .or_else(|| self.before_own_noun(item))
                    .unwrap_or(other),
            },
        }
    }

    /// Options given by their place: "2", "1, 3 and 4", "the second one".
    fn by_place(&self, kind: &Kind) -> Option<Reading> {
        let options = Some(kind.options()).filter(|it| !it.is_empty())?;
        let index = |word: Span<'_>| {
            if let Some(place) = word.word()?.place {
                return Some(place);
            } else if word.is(Last) {
                return options.len().checked_sub(1);
            }
            let number: usize = word.folded().parse().ok()?;
            let label = &options.get(number.checked_sub(1)?)?.label;
            // "2" is the second option only if no other option could be meant by that number.
            let is_own = label.trim_start_matches(|c: char| !c.is_numeric()).parse() == Ok(number);
            (is_own || !kind.has_numbers_in_options(self.view.context)).then_some(number - 1)
        };
        // "Segunda" is Monday as well as second, and "1 to 3" is more than its ends.
        let all = self.all().trimmed();
        let is_label = !all.has(Digits) && !kind.find(self.text, self.view.context).is_empty();
        (!is_label && !all.skip(Courtesy | Framing).has(Preposition)).then_some(())?;
        let list = all.tokens();
        let places = list.filter(|it| {
            !matches!(it.folded(), "," | "&" | "!") && (it.is(Mark) || !it.is(Courtesy | Framing))
        });
        let picks: Option<Vec<u16>> = places.map(|it| u16::try_from(index(it)?).ok()).collect();
        picked(kind, &picks?).map(Reading::sure)
    }

    /// "120 miles", where the field counts miles but has no unit to say so.
    fn before_own_noun(&self, item: &Item<'_>) -> Option<Reading> {
        let (kind, noun) = (item.kind(), self.all().trimmed().last());
        (matches!(kind, Kind::Integer(_) | Kind::Number(_)) && unit(kind).is_none())
            .then_some(())?;
        let own = self.words_of(item.slot);
        let is_own = (own.owns(noun) || own.question.all().has_word(noun)) && !noun.is(Contrary);
        let number = kind.read(self.all().before(noun).text(), self.view.context);
        (is_own && number.is_sure()).then_some(number)
    }

    /// Every value in the message, once for each field that could take it.
    pub(super) fn typed_values(&self) -> Vec<Candidate<'_>> {
        // Fields with the same type and limits would all find the same.
        let mut searches: Vec<(&Kind, Vec<Found>)> = Vec::new();
        let mut all = Vec::new();
        for item in self
            .view
            .nameable()
            .filter(|it| self.may_take_loose_value(it))
        {
            let kind = item.kind();
            let at = searches.iter().position(|(searched, _)| *searched == kind);
            let at = at.unwrap_or_else(|| {
                searches.push((kind, kind.find(self.all().text(), self.view.context)));
                searches.len() - 1
            });
            let found = searches[at].1.iter().take(MAX_VALUES);
            let spans = found.map(|it| (self.all().part(&it.span), it.reading.clone()));
            all.extend(spans.map(|(span, reading)| Candidate::new(item, span, reading)));
        }
        all.retain(|it| !it.span.is(InQuestion));
        all
    }

    /// A yes or a no answers only the open question. While one entry is being filled in, a value is
    /// for another only if the message corrects or names something.
    fn may_take_loose_value(&self, item: &Item<'_>) -> bool {
        let kind = item.kind();
        let entries = self
            .focus
            .and_then(|it| it.slot.entry.as_ref())
            .zip(item.slot.entry.as_ref());
        let is_other_entry =
            entries.is_some_and(|(open, other)| open.0 == other.0 && open != other);
        is_given_in_words(kind)
            && !is_text(kind)
            && self.may_take_unnamed(item)
            && (!matches!(kind, Kind::Boolean) || self.is_focus(item.slot))
            && (!is_other_entry || self.is_correction() || self.message.has(Linking))
    }

    /// The value after a lead-in: the one value of its type there, or else its first clause.
    pub(super) fn typed_value_in<'r>(&self, item: &'r Item<'r>, within: Span<'r>) -> Candidate<'r> {
        let (kind, context) = (item.kind(), self.view.context);
        let clause = within.before(within.clause().next()).trimmed();
        for span in [within.trimmed(), clause] {
            let reading = kind.read(unquoted(span.text()).unwrap_or(span.text()), context);
            if reading.is_sure() {
                return Candidate::new(item, span, reading);
            }
        }
        let mut found = kind.find(within.text(), context);
        found.retain(|it| within.part(&it.span).overlaps(clause));
        match &found[..] {
            [only] => Candidate::new(item, within.part(&only.span), only.reading.clone()),
            _ => Candidate::new(item, clause, read_value(kind, clause.text(), context)),
        }
    }

    /// A yes or no given by naming the field: "with subtitles", "no parking". It is never certain.
    pub(super) fn implied_yes_or_no<'r>(&'r self, item: &'r Item<'r>) -> Option<Candidate<'r>> {
        (matches!(item.kind(), Kind::Boolean) && !item.field.is_private()).then_some(())?;
        let mut clauses = self.all().clauses().filter(|it| !it.is(InQuestion));
        let clause = clauses.find(|it| self.words_of(item.slot).is_spelt_out(*it))?;
        let answer = Reading::sure(Value::Boolean(!clause.has(Negation)));
        Some(Candidate {
            is_guess: true,
            is_named: true,
            ..Candidate::new(item, clause.trimmed(), answer)
        })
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
    let options = kind.options();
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
