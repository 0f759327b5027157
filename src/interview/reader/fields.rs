//! The words that point at a field, or at an entry of a repeating group.

use std::sync::Arc;

use super::{
    Reader,
    message::TaggedText,
    span::Span,
    tag::{Tag, Tag::*},
    unit,
};
use crate::{
    form::{Field, Group, Item, Slot},
    text::Language,
    value::Value,
};

/// Of an entry's text answer, this many words can name the entry.
const MAX_ENTRY_WORDS: usize = 6;

pub struct FieldWords {
    pub label: TaggedText,
    name: TaggedText,
    /// With the field's unit.
    pub question: TaggedText,
    pub help: TaggedText,
}

/// How strongly a word points at a field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    None,
    /// The word is in its question or its help.
    Weak,
    /// The word is in its label or its name, is on the same topic, or names its entry.
    Strong,
}

impl FieldWords {
    fn names(&self) -> [Span<'_>; 2] {
        [self.label.all(), self.name.all()]
    }

    pub fn owns(&self, word: Span<'_>) -> bool {
        self.names().iter().any(|it| it.has_word(word))
    }

    /// Whether its label or its name has a word of the class, or its question opens with one.
    pub fn is(&self, class: Tag) -> bool {
        let question = self.question.all().skip(Mark);
        self.label.has(class) || self.name.has(class) || question.is(class)
    }

    /// The last word says what a label asks for: "Account number" a number, "Account type" a type.
    pub fn label_ends_in(&self, class: Tag) -> bool {
        self.label.all().last().is(class)
    }

    /// Every telling word of its label, or of its name, is there.
    pub fn is_spelt_out(&self, said: Span<'_>) -> bool {
        let is_said = |name: Span<'_>| name.without(Unspecific).all(|it| said.has_word(it));
        let mut names = self.names().into_iter();
        names.any(|it| !it.has_only(Unspecific) && is_said(it))
    }
}

impl Span<'_> {
    /// A quick test that comes first, so that a turn does not tag every label of a long form.
    pub fn may_name(self, field: &Field) -> bool {
        field.words.iter().any(|it| self.may_have_word(it))
    }
}

impl<'a> Reader<'a> {
    /// A field's entries share their words. One that does not apply has no question.
    pub(super) fn words_of(&self, slot: &Slot) -> Arc<FieldWords> {
        let mut known = self.field_words.lock();
        let words = known.entry(slot.field.clone()).or_insert_with(|| {
            let (field, evaluation) = (self.view.field(slot), &self.view.progress.evaluation);
            let question = evaluation
                .item(slot)
                .map(|it| evaluation.masked_question(it));
            let unit = field.and_then(|it| unit(&it.kind)).unwrap_or_default();
            // Names are mostly English, whatever the labels are.
            let with_english = [&self.languages[..], &[Language::ENGLISH]].concat();
            Arc::new(FieldWords {
                label: self.tagged(field.map_or("", |it| &it.label)),
                name: TaggedText::new(&slot.field, &with_english),
                question: self.tagged(&format!("{} {unit}", question.unwrap_or_default())),
                help: self.tagged(field.and_then(|it| it.help.as_deref()).unwrap_or_default()),
            })
        });
        words.clone()
    }

    pub(super) fn takes_names(&self, slot: &Slot) -> bool {
        self.words_of(slot).is(NameField)
    }

    pub(super) fn cue(&self, slot: &Slot, word: Span<'_>) -> Cue {
        let words = self.words_of(slot);
        let is_related = words.names().iter().any(|it| it.has_topic_of(word));
        if words.owns(word) || is_related || self.names_entry_of(slot, word) {
            Cue::Strong
        } else if words.question.all().has_word(word) || words.help.all().has_word(word) {
            Cue::Weak
        } else {
            Cue::None
        }
    }

    fn names_entry_of(&self, slot: &Slot, word: Span<'_>) -> bool {
        slot.entry.as_ref().is_some_and(|(group, index)| {
            let group = self.view.form.repeating_group(group);
            group.is_some_and(|it| self.names_entry(it, *index, &slot.field, word))
        })
    }

    /// By its group, its number, its place, or a word of its answer to any field but one.
    pub(super) fn names_entry(&self, group: &Group, index: usize, but: &str, word: Span) -> bool {
        let is_in = |text: &str| {
            let text = self.tagged(text);
            let mut words = text.all().without(Unspecific).take(MAX_ENTRY_WORDS);
            words.any(|it| it.has_word(word))
        };
        let is_in_answer = |field: &String| {
            let (field, entry) = (field.clone(), Some((group.name.clone(), index)));
            let answer = self.view.value(&Slot { field, entry });
            matches!(answer, Some(Value::Text(text) | Value::Choice(text)) if is_in(text))
        };
        let mut fields = group.fields.iter().map(|it| &it.name);
        word.folded().parse() == Ok(index + 1)
            || word.word().is_some_and(|it| it.place == Some(index))
            || word.is(Last) && index + 1 == self.view.entry_count(group)
            || is_in(&group.label)
            || fields.any(|it| it != but && is_in_answer(it))
    }

    /// The questions with one of these words in their label or name.
    pub(super) fn owners(&self, said: Span<'_>) -> Vec<&'a Item<'a>> {
        let owns = |item: &&Item<'_>| {
            let mut near = said
                .without(Unspecific)
                .filter(|it| it.may_name(item.field));
            near.any(|word| self.words_of(item.slot).owns(word))
        };
        self.view.nameable().filter(owns).collect()
    }

    /// The questions that the phrase names best.
    pub(super) fn called(&self, phrase: Span<'_>) -> Vec<&'a Item<'a>> {
        let fit = |item: &Item<'_>| {
            let (slot, own) = (item.slot, self.words_of(item.slot));
            // A word for its type may follow a field's name: "email address".
            let is_type = |word: Span<'_>| word.is(TypeNoun) && own.owns(word.previous());
            let fits = |word| own.owns(word) || is_type(word) || self.names_entry_of(slot, word);
            let is_label = own.label.all().words().all(|word| phrase.has_word(word));
            let is_exact = (own.is_spelt_out(phrase), is_label);
            let rank = (is_exact, self.is_focus(slot), slot.entry.is_none());
            phrase.without(Unspecific).all(fits).then_some(rank)
        };
        let mut found = self.owners(phrase);
        let best = found.iter().filter_map(|it| fit(it)).max();
        found.retain(|it| best.is_some() && fit(it) == best);
        found
    }
}
