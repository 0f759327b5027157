//! One language's words, from `locales/*/conversation.yaml`.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::tag::{Control, Tag};
use crate::text::{Language, PerLanguage, Token, Words, fold, tokenize};

static VOCABULARIES: PerLanguage<Vocabulary> = PerLanguage::new("conversation.yaml");
static NAMES: PerLanguage<LanguageNames> = PerLanguage::new("conversation.yaml");

pub const SHORTEST_STEM: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeUnit {
    Second,
    Minute,
    Hour,
    Day,
    Week,
    Fortnight,
    Month,
    Quarter,
    Year,
}

#[derive(Clone, Copy)]
pub enum PhraseMeaning {
    Control(Control),
    Tag(Tag),
    TimeUnit(TimeUnit),
    /// An ordinal, counted from 0.
    Place(usize),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VocabularyFile {
    /// Read by [`LanguageNames`].
    #[serde(rename = "name")]
    _name: String,
    nouns_have_capitals: bool,
    endings: Vec<String>,
    elisions: Vec<String>,
    controls: BTreeMap<Control, String>,
    words: BTreeMap<Tag, String>,
    periods: BTreeMap<TimeUnit, String>,
    ordinals: Vec<String>,
    topics: BTreeMap<String, String>,
}

/// What a language is called, which is needed of languages that nobody here speaks.
#[derive(Deserialize)]
struct LanguageNames {
    name: Words,
}

struct Phrase {
    words: Vec<String>,
    has_accent: bool,
    meaning: PhraseMeaning,
}

#[derive(Deserialize)]
#[serde(from = "VocabularyFile")]
pub struct Vocabulary {
    pub nouns_have_capitals: bool,
    endings: Vec<String>,
    elisions: Vec<String>,
    /// By their first word.
    phrases: HashMap<String, Vec<Phrase>>,
    /// By stem.
    topics: HashMap<String, Vec<String>>,
}

impl From<VocabularyFile> for Vocabulary {
    fn from(file: VocabularyFile) -> Self {
        let mut it = Self {
            nouns_have_capitals: file.nouns_have_capitals,
            endings: file.endings,
            elisions: file.elisions,
            phrases: HashMap::new(),
            topics: HashMap::new(),
        };
        for (control, list) in &file.controls {
            it.add(list, PhraseMeaning::Control(*control));
        }
        for (tag, list) in &file.words {
            it.add(list, PhraseMeaning::Tag(*tag));
        }
        for (period, list) in &file.periods {
            it.add(list, PhraseMeaning::TimeUnit(*period));
        }
        for (place, list) in file.ordinals.iter().enumerate() {
            it.add(list, PhraseMeaning::Place(place));
        }
        for (topic, list) in &file.topics {
            for word in listed(list) {
                it.topics
                    .entry(it.stem(word))
                    .or_default()
                    .push(topic.clone());
            }
        }
        it
    }
}

impl Vocabulary {
    pub fn of(language: Language) -> &'static Self {
        VOCABULARIES.of(language)
    }

    fn add(&mut self, list: &str, meaning: PhraseMeaning) {
        for phrase in listed(list) {
            let words: Vec<String> = tokenize(phrase).into_iter().map(|it| it.text).collect();
            let same_start = self.phrases.entry(words[0].clone()).or_default();
            same_start.push(Phrase {
                words,
                has_accent: has_accent(phrase),
                meaning,
            });
        }
    }

    /// The length and meaning of each phrase that the tokens begin with. People leave accents out
    /// but seldom add them, so "si" may be "sí" (yes), while "sí" is never "si" (if).
    pub fn phrases_at(&self, tokens: &[Token<'_>]) -> impl Iterator<Item = (usize, PhraseMeaning)> {
        let phrases = tokens.first().and_then(|it| self.phrases.get(&it.text));
        phrases.into_iter().flatten().filter_map(move |phrase| {
            let typed = tokens.get(..phrase.words.len())?;
            let matches = typed.iter().map(|it| &it.text).eq(&phrase.words)
                && (phrase.has_accent || !typed.iter().any(|it| has_accent(it.typed)));
            matches.then_some((typed.len(), phrase.meaning))
        })
    }

    /// What is left of a word without its case, its accents, an elided article and its endings.
    pub fn stem(&self, typed: &str) -> String {
        let elided = typed
            .split_once(['\'', '’'])
            .filter(|(first, _)| self.elisions.contains(&fold(first)));
        let word = fold(elided.map_or(typed, |(_, word)| word));
        let mut stem = word.as_str();
        while let Some(shorter) = (self.endings.iter())
            .filter_map(|ending| stem.strip_suffix(ending.as_str()))
            .find(|it| it.len() >= SHORTEST_STEM)
        {
            stem = shorter;
        }
        stem.to_owned()
    }

    pub fn topics(&self, stem: &str) -> &[String] {
        self.topics.get(stem).map_or(&[], Vec::as_slice)
    }
}

pub fn language_called(word: &str, among: &[Language]) -> Option<Language> {
    among
        .iter()
        .copied()
        .find(|it| it.is_built_in() && NAMES.of(*it).name.has(word))
}

fn listed(list: &str) -> impl Iterator<Item = &str> {
    list.split('|').map(str::trim).filter(|it| !it.is_empty())
}

fn has_accent(text: &str) -> bool {
    text.contains(|c: char| c.is_alphabetic() && !c.is_ascii())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_the_keys_of_english() {
        static FILES: PerLanguage<VocabularyFile> = PerLanguage::new("conversation.yaml");
        let keys = |language| {
            let file = FILES.of(language);
            let (classes, topics) = (Vec::from_iter(file.words.keys()), file.topics.keys());
            (
                classes,
                Vec::from_iter(topics),
                file.controls.len(),
                file.periods.len(),
            )
        };
        for language in Language::built_in() {
            assert_eq!(keys(language), keys(Language::ENGLISH), "{language}");
        }
    }
}
