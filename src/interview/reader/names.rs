//! The words that point at each field, and which field a person's words refer to.

use std::{cell::OnceCell, collections::HashSet};

use super::lexicon;
use crate::{
    form::{Field, Group, Item, Slot},
    interview::{scene::InterviewView, words::is_phrase},
    text::{Class, Words, tokenize},
    value::{Kind, Value},
};

pub struct Names<'a> {
    scene: InterviewView<'a>,
    pub fields: Vec<Named<'a>>,
}

pub struct Named<'a> {
    scene: InterviewView<'a>,
    pub field: &'a Field,
    /// Absent while a `when` hides the field.
    pub item: Option<&'a Item<'a>>,
    label: Vec<String>,
    name: Vec<String>,
    /// May be said along with those: its group, its entry's number and answers, a word for its type.
    extra: Vec<String>,
    context: OnceCell<Context>,
}

/// What a field's question and help say, which few messages need.
struct Context {
    words: Vec<String>,
    related: Vec<&'static Words>,
}

/// How strongly a word points at a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    None,
    /// The word is in its question or its help.
    Weak,
    /// The word is in its label or its name, or means the same as one that is.
    Strong,
}

/// The folded words of a text.
pub fn words(text: &str) -> Vec<String> {
    let tokens = tokenize(text).into_iter();
    tokens
        .filter(|it| it.class != Class::Mark)
        .map(|it| it.text)
        .collect()
}

pub fn keywords(text: &str) -> Vec<String> {
    let mut words = words(text);
    words.retain(|word| !lexicon().unspecific.has(word));
    words
}

/// The word itself, and what is left without each ending that it has.
fn stems(word: &str) -> impl Iterator<Item = &str> {
    let endings = lexicon().endings.iter();
    let stems = endings.filter_map(|ending| word.strip_suffix(ending.as_str()));
    [word]
        .into_iter()
        .chain(stems.filter(|stem| stem.len() >= 3))
}

/// Allows for an ending, and for one slip in a long word.
pub fn same_word(a: &str, b: &str) -> bool {
    let is_slip = || a.len().max(b.len()) >= 7 && strsim::osa_distance(a, b) <= 1;
    a.chars().next() == b.chars().next()
        && (stems(a).any(|stem| stems(b).any(|other| stem == other)) || is_slip())
}

pub fn has(list: &[String], word: &str) -> bool {
    list.iter().any(|listed| same_word(listed, word))
}

fn is_in(class: &Words, word: &str) -> bool {
    stems(word).any(|stem| class.has(stem) || stem != word && class.has(&format!("{stem}e")))
}

impl<'a> Named<'a> {
    fn new(
        scene: InterviewView<'a>,
        group: &Group,
        field: &'a Field,
        item: Option<&'a Item<'a>>,
    ) -> Self {
        let mut extra = Vec::new();
        if let Some((name, index)) = item.and_then(|item| item.slot.entry.as_ref()) {
            extra.extend(keywords(&group.label));
            extra.push((index + 1).to_string());
            for sibling in group.fields.iter().filter(|it| it.name != field.name) {
                let slot = Slot {
                    field: sibling.name.clone(),
                    entry: Some((name.clone(), *index)),
                };
                if let Some(Value::Text(words) | Value::Choice(words)) = scene.value(&slot) {
                    extra.extend(keywords(words).into_iter().take(MAX_ENTRY_WORDS));
                }
            }
        }
        Self {
            scene,
            field,
            item,
            label: words(&field.label),
            name: words(&field.name),
            extra,
            context: OnceCell::new(),
        }
    }

    pub fn slot(&self) -> Option<&'a Slot> {
        self.item.map(|item| &item.slot)
    }

    fn context(&self) -> &Context {
        self.context.get_or_init(|| {
            let question = self
                .item
                .map(|it| self.scene.standing.evaluation.masked_question(it));
            let unit = match &self.field.kind {
                Kind::Integer(quantity) | Kind::Number(quantity) => quantity.unit.as_ref(),
                _ => None,
            };
            let texts = question.iter().chain(&self.field.help).chain(unit);
            let own = || self.label.iter().chain(&self.name);
            // "At" stands in several lines, so a label's own preposition joins it to none of them.
            let joins =
                |line: &Words, word: &String| is_in(line, word) && !lexicon().preposition.has(word);
            let related = lexicon().related.iter();
            Context {
                words: texts.flat_map(|text| words(text)).collect(),
                related: related
                    .filter(|line| own().any(|word| joins(line, word)))
                    .collect(),
            }
        })
    }

    pub fn cue(&self, word: &str) -> Cue {
        let context = self.context();
        let is_related = || context.related.iter().any(|line| is_in(line, word));
        if self.owns(word) || self.is_extra(word) || is_related() {
            Cue::Strong
        } else if has(&context.words, word) {
            Cue::Weak
        } else {
            Cue::None
        }
    }

    /// Whether its label or its question has a word of the class.
    pub fn is_cued_by(&self, class: &Words) -> bool {
        self.label
            .iter()
            .chain(&self.context().words)
            .any(|word| class.has(word))
    }

    /// Whether its label or its name has a word of the class, or its question opens with one.
    pub fn speaks_of(&self, class: &Words) -> bool {
        let question = self
            .item
            .map(|it| self.scene.standing.evaluation.masked_question(it));
        let asked = words(&question.unwrap_or_default());
        let mut own = self
            .label
            .iter()
            .chain(&self.name)
            .chain(asked.iter().take(1));
        own.any(|word| class.has(word))
    }

    fn owns(&self, word: &str) -> bool {
        has(&self.label, word) || has(&self.name, word)
    }

    fn is_extra(&self, word: &str) -> bool {
        let entry = self.slot().and_then(|slot| slot.entry.as_ref());
        let ordinal = entry.and_then(|(_, index)| lexicon().ordinals.get(*index));
        let noun = match self.field.kind {
            Kind::Email => Some(&lexicon().email_nouns),
            Kind::Phone => Some(&lexicon().phone_nouns),
            _ => None,
        };
        has(&self.extra, word) || ordinal.into_iter().chain(noun).any(|it| it.has(word))
    }

    fn fits(&self, phrase: &[String]) -> bool {
        phrase.iter().any(|word| self.owns(word))
            && phrase
                .iter()
                .all(|word| self.owns(word) || self.is_extra(word))
    }

    /// Every telling word of its label, or of its name, is there.
    pub fn is_spelt_out(&self, said: &[String]) -> bool {
        [&self.label, &self.name].into_iter().any(|way| {
            let mut telling = way
                .iter()
                .filter(|it| !lexicon().unspecific.has(it))
                .peekable();
            telling.peek().is_some() && telling.all(|word| has(said, word))
        })
    }
}

/// Of an entry's text answer, this many words can name the entry.
const MAX_ENTRY_WORDS: usize = 6;

impl<'a> Names<'a> {
    pub fn new(scene: InterviewView<'a>) -> Self {
        let shown = scene
            .questions()
            .map(|item| Named::new(scene, item.group, item.field, Some(item)));
        let mut fields: Vec<Named<'a>> = shown.collect();
        let applies: HashSet<&str> = fields.iter().map(|it| it.field.name.as_str()).collect();
        for group in &scene.form.groups {
            let asked = group
                .fields
                .iter()
                .filter(|it| !matches!(it.kind, Kind::Computed));
            let hidden = asked.filter(|field| !applies.contains(field.name.as_str()));
            fields.extend(hidden.map(|field| Named::new(scene, group, field, None)));
        }
        Self { scene, fields }
    }

    pub fn of(&self, slot: &Slot) -> Option<&Named<'a>> {
        let applying = self.fields.iter().find(|it| it.slot() == Some(slot));
        applying.or_else(|| self.fields.iter().find(|it| it.field.name == slot.field))
    }

    /// The fields that the phrase may name, narrowed as far as is reasonable.
    pub fn candidates(&self, phrase: &str) -> Vec<&Named<'a>> {
        let addressed = |it: &&Named<'a>| it.slot().is_some_and(|slot| slot.to_string() == phrase);
        if let Some(named) = self.fields.iter().find(addressed) {
            return vec![named];
        }
        let (said, as_typed) = (keywords(phrase), words(phrase));
        let mut found: Vec<_> = self.fields.iter().filter(|it| it.fits(&said)).collect();
        let preferences: [&dyn Fn(&Named<'a>) -> bool; 4] = [
            &|it| it.is_spelt_out(&said),
            &|it| it.label.iter().all(|word| has(&as_typed, word)),
            &|it| it.slot().is_some_and(|slot| self.scene.is_focus(slot)),
            &|it| it.slot().is_some_and(|slot| slot.entry.is_none()),
        ];
        for prefer in preferences {
            if found.iter().any(|it| prefer(it)) {
                found.retain(|it| prefer(it));
            }
        }
        found
    }

    /// The fields whose answer is the phrase, as in "change Linux to Mac".
    pub fn answered(&self, phrase: &str) -> Vec<&Named<'a>> {
        let shown = |it: &Named<'a>| self.scene.shown(it.slot()?);
        let fields = self.fields.iter();
        fields
            .filter(|it| shown(it).is_some_and(|value| is_phrase(phrase, &value)))
            .collect()
    }

    pub fn spelt_out_in(&self, text: &str) -> Vec<&Named<'a>> {
        let said = keywords(text);
        self.fields
            .iter()
            .filter(|it| it.is_spelt_out(&said))
            .collect()
    }

    /// The fields that the text spells out, or has a word for that no other field shares.
    pub fn mentioned_in(&self, text: &str) -> Vec<&Named<'a>> {
        let mut said = keywords(text);
        let mut found = self.spelt_out_in(text);
        said.sort_unstable();
        said.dedup();
        for word in said
            .iter()
            .filter(|word| word.len() > 2 && !lexicon().general.has(word))
        {
            let owners: Vec<_> = self.fields.iter().filter(|it| it.owns(word)).collect();
            if owners
                .windows(2)
                .all(|pair| pair[0].field.name == pair[1].field.name)
            {
                found.extend(owners);
            }
        }
        found
    }
}
