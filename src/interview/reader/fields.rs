//! Which field, and which entry of a repeating group, a person's words refer to.

use std::sync::Arc;

use super::{
    Reader,
    message::Message,
    span::Span,
    tag::{Tag::*, Tags},
    unit,
};
use crate::{
    form::{Field, Group, Item, Sensitivity, Slot},
    interview::{summary::Target, words::occurrence},
    text::{Language, fold},
    value::Value,
};

/// Of an entry's text answer, this many words can name the entry.
const MAX_ENTRY_WORDS: usize = 6;

pub struct FieldWords {
    label: Message,
    name: Message,
    /// With the field's unit.
    pub question: Message,
    pub help: Message,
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
    pub fn names(&self) -> [Span<'_>; 2] {
        [self.label.all(), self.name.all()]
    }

    pub fn owns(&self, word: Span<'_>) -> bool {
        self.names().iter().any(|it| it.has_word(word))
    }

    /// Whether its label or its name has a word of the class, or its question opens with one.
    pub fn is(&self, class: impl Into<Tags> + Copy) -> bool {
        self.label.has(class)
            || self.name.has(class)
            || self.question.all().words().take(1).any(|it| it.is(class))
    }

    /// Every telling word of its label, or of its name, is there.
    pub fn is_spelt_out(&self, said: Span<'_>) -> bool {
        self.names().into_iter().any(|name| {
            !name.has_only(Unspecific) && name.without(Unspecific).all(|word| said.has_word(word))
        })
    }
}

impl<'a> Reader<'a> {
    pub(super) fn words_of(&self, field: &Field) -> Arc<FieldWords> {
        let mut known = self.field_words.lock();
        if let Some(words) = known.get(&field.name) {
            return words.clone();
        }
        let mut items = self.focus.into_iter().chain(self.view.questions());
        let item = items.find(|it| it.field.name == field.name);
        let question = item.map(|it| self.view.standing.evaluation.masked_question(it));
        let unit = unit(&field.kind).unwrap_or_default();
        let words = Arc::new(FieldWords {
            label: self.tagged(&field.label),
            // Names are mostly English, whatever the labels are.
            name: Message::new(
                &field.name,
                &[&self.languages[..], &[Language::ENGLISH]].concat(),
            ),
            question: self.tagged(&format!("{} {unit}", question.unwrap_or_default())),
            help: self.tagged(field.help.as_deref().unwrap_or_default()),
        });
        known.insert(field.name.clone(), words.clone());
        words
    }

    pub(super) fn cue(&self, field: &Field, slot: &Slot, word: Span<'_>) -> Cue {
        let words = self.words_of(field);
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
        let entry = slot
            .entry
            .as_ref()
            .and_then(|(group, index)| Some((self.view.group(group)?, *index)));
        entry.is_some_and(|(group, index)| self.names_entry(group, index, Some(slot), word))
    }

    /// By its group, its number, its place, or a word of one of its other answers.
    fn names_entry(
        &self,
        group: &Group,
        index: usize,
        except: Option<&Slot>,
        word: Span<'_>,
    ) -> bool {
        let is_in = |text: &str| {
            let text = self.tagged(text);
            let mut words = text.all().without(Unspecific).take(MAX_ENTRY_WORDS);
            words.any(|it| it.has_word(word))
        };
        let slots = group.fields.iter().map(|field| Slot {
            field: field.name.clone(),
            entry: Some((group.name.clone(), index)),
        });
        let mut answers = slots
            .filter(|it| Some(it) != except)
            .filter_map(|it| self.view.value(&it));
        word.folded().parse() == Ok(index + 1)
            || word.word().is_some_and(|it| it.place == Some(index))
            || word.is(Last) && index + 1 == self.view.entry_count(group)
            || is_in(&group.label)
            || answers
                .any(|it| matches!(it, Value::Text(text) | Value::Choice(text) if is_in(text)))
    }

    /// The questions with one of these words in their label or name. A cheap test comes first, so
    /// that the labels of a long form are not all tagged.
    fn owners(&self, said: Span<'_>) -> Vec<&'a Item<'a>> {
        let words = said.without(Unspecific);
        let starts: Vec<String> = words
            .clone()
            .map(|it| it.folded().chars().take(3).collect())
            .collect();
        let owns = |field: &Field| {
            let names = fold(&format!("{} {}", field.label, field.name));
            starts.iter().any(|it| names.contains(it.as_str()))
                && words.clone().any(|it| self.words_of(field).owns(it))
        };
        self.view.questions().filter(|it| owns(it.field)).collect()
    }

    /// The questions that the phrase may name, narrowed as far as is reasonable.
    pub(super) fn called(&self, phrase: Span<'_>) -> Vec<&'a Item<'a>> {
        if let Some(item) = phrase
            .text()
            .parse()
            .ok()
            .and_then(|slot| self.view.item(&slot))
        {
            return vec![item];
        }
        let mut found = self.owners(phrase);
        found.retain(|it| {
            let own = self.words_of(it.field);
            // A word for its type may follow a field's name: "email address".
            let is_type = |word: Span<'_>| word.is(TypeNoun) && own.owns(word.previous());
            let fits =
                |word| own.owns(word) || is_type(word) || self.names_entry_of(&it.slot, word);
            phrase.without(Unspecific).all(fits)
        });
        let preferences: [&dyn Fn(&Item<'_>) -> bool; 4] = [
            &|it| self.words_of(it.field).is_spelt_out(phrase),
            &|it| {
                self.words_of(it.field)
                    .label
                    .all()
                    .words()
                    .all(|word| phrase.has_word(word))
            },
            &|it| self.is_focus(&it.slot),
            &|it| it.slot.entry.is_none(),
        ];
        for prefer in preferences {
            if found.iter().any(|it| prefer(it)) {
                found.retain(|it| prefer(it));
            }
        }
        found
    }

    /// The questions that the message spells out, or has a word for that no other field shares.
    pub(super) fn mentioned(&self) -> Vec<&'a Item<'a>> {
        let owners = self.owners(self.all());
        let mut found = owners.clone();
        found.retain(|it| self.words_of(it.field).is_spelt_out(self.all()));
        for word in self
            .all()
            .without(Unspecific | Generic)
            .filter(|it| it.folded().len() > 2)
        {
            let mut sharing = owners.clone();
            sharing.retain(|it| self.words_of(it.field).owns(word));
            if one_field(&sharing).is_some() {
                found.extend(sharing);
            }
        }
        found
    }

    /// The one field that the message is about.
    pub fn field_mentioned(&self) -> Option<&'a Item<'a>> {
        one_field(&self.mentioned())
    }

    /// The field of "change the laptop". While the person is choosing one, its name is enough.
    pub fn field_to_change(&self, is_choosing: bool) -> Option<Slot> {
        let verb = self.verb(self.all(), Change | Removing);
        let name = verb.map(|it| self.all().after(it).skip(Change | Removing));
        // German puts the verb last.
        let last = self.all().trimmed().last();
        let name = name
            .filter(|it| !it.is_empty())
            .or(last.is(Change).then(|| self.all().before(last)));
        let name = name.or(is_choosing.then(|| self.all()))?.trimmed();
        one_field(&self.called(name)).map(|it| it.slot.clone())
    }

    /// Whether the message names the field or its present answer.
    pub fn refers_to(&self, slot: &Slot) -> bool {
        let quote = self
            .view
            .state
            .evidence
            .get(slot)
            .map(|it| it.quote.clone());
        let is_yes_or_no = matches!(self.view.value(slot), Some(Value::Boolean(_)));
        let mut old = self.view.shown(slot).into_iter().chain(quote);
        !is_yes_or_no && old.any(|old| occurrence(self.text, &old).is_some())
            || self.mentioned().iter().any(|it| it.slot == *slot)
            || self.leads_in(slot)
    }

    /// Whether the message may give a value to a private field, even one that does not apply yet.
    pub fn concerns_private_field(&self) -> bool {
        let all = self.all();
        let changes = self.is_correction() || self.message.has(Setting);
        let is_named = |field: &Field| {
            let own = self.words_of(field);
            let has_own =
                |span: Span<'_>| span.without(Unspecific | Generic).any(|it| own.owns(it));
            let mut subjects = self
                .message
                .clauses()
                .filter_map(|it| Some(it.before(it.find(Linking)?)));
            own.is_spelt_out(all)
                || changes && has_own(all)
                || subjects.any(|it| {
                    has_own(it)
                        || it.has(Generic)
                            && it
                                .without(Tags::HARMLESS | Correcting | Apology)
                                .all(|word| own.owns(word))
                })
        };
        let repeats_answer = |item: &Item<'_>| {
            // Short answers, such as "No" and "3", turn up in any sentence.
            let shown = self.view.shown(&item.slot).filter(|it| it.len() > 3);
            shown.is_some_and(|shown| occurrence(self.text, &shown).is_some())
        };
        let mut fields = self.view.form.fields();
        fields.any(|it| it.sensitivity > Sensitivity::Plain && is_named(it))
            || self
                .view
                .questions()
                .any(|it| it.field.is_private() && repeats_answer(it))
    }

    /// "Add another expense" and "remove the stove", if only one group or entry fits.
    pub fn entry_request(&self) -> Option<Target> {
        let all = self.all();
        if !self.message.has(Add | Removing) || all.asks() || all.is_long() {
            return None;
        }
        let mut targets = Vec::new();
        for group in self
            .view
            .form
            .groups
            .iter()
            .filter(|it| it.repeat.is_some())
        {
            let label = self.tagged(&group.label);
            let others = |verbs| {
                all.without(Tags::HARMLESS | verbs)
                    .filter(|it| !label.all().has_word(*it))
            };
            if all.has(Add) && others(Add | Another).next().is_none() {
                targets.push(Target::AddEntry(group.name.clone()));
            } else if all.has(Removing) && others(Removing.into()).next().is_some() {
                let is_named = |index: &usize| {
                    others(Removing.into()).all(|it| self.names_entry(group, *index, None, it))
                };
                let named = (0..self.view.entry_count(group)).filter(is_named);
                targets.extend(named.map(|index| Target::RemoveEntry(group.name.clone(), index)));
            }
        }
        targets.pop().filter(|_| targets.is_empty())
    }
}

/// The first of the questions, if they are all one field's.
fn one_field<'a>(items: &[&'a Item<'a>]) -> Option<&'a Item<'a>> {
    let first = items.first()?;
    items
        .iter()
        .all(|it| it.field.name == first.field.name)
        .then_some(first)
}
