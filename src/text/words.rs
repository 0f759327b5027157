//! Classes of words and phrases, such as the ways of saying yes.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::{Token, spelling::variants, tokenize, tokens::split_elisions};

/// Written as phrases divided by `|`. Each is tokenised as a message is, so case, accents and
/// apostrophes do not matter, and each also matches its [`variants`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "String")]
pub struct Words(Table<()>);

/// Phrases with meanings, written as a map from each meaning to its phrases.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "BTreeMap<T, String>")]
#[serde(bound = "T: Deserialize<'de> + Ord + Clone")]
pub struct Table<T> {
    /// For each first token, the tokens that complete a phrase, and the phrase's meaning.
    endings: HashMap<String, Vec<(Vec<String>, T)>>,
}

impl From<String> for Words {
    fn from(phrases: String) -> Self {
        Self(BTreeMap::from([((), phrases)]).into())
    }
}

impl<T: Clone> From<BTreeMap<T, String>> for Table<T> {
    fn from(meanings: BTreeMap<T, String>) -> Self {
        let mut table = Self::default();
        for (meaning, phrases) in meanings {
            for phrase in phrases.split('|').map(str::trim).flat_map(variants) {
                let tokens = tokenize(&phrase);
                if phrase.contains('\'') {
                    table.insert(split_elisions(tokens.clone()), meaning.clone());
                }
                table.insert(tokens, meaning.clone());
            }
        }
        table
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        let endings = HashMap::new();
        Self { endings }
    }
}

impl Words {
    pub(super) fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// Whether one folded word is a phrase of the class.
    pub fn has(&self, word: &str) -> bool {
        self.0.get(word).is_some()
    }

    /// How many of the first tokens the longest phrase covers; 0 if none matches.
    pub fn longest(&self, tokens: &[Token<'_>]) -> usize {
        self.0.longest(tokens).map_or(0, |(length, ())| length)
    }
}

impl<T> Table<T> {
    fn insert(&mut self, phrase: Vec<Token<'_>>, meaning: T) {
        let mut tokens = phrase.into_iter().map(|token| token.text);
        if let Some(first) = tokens.next() {
            let ending = (tokens.collect(), meaning);
            self.endings.entry(first).or_default().push(ending);
        }
    }

    pub(super) fn extend(&mut self, more: Self) {
        for (first, endings) in more.endings {
            self.endings.entry(first).or_default().extend(endings);
        }
    }

    /// The meaning of one folded word.
    pub fn get(&self, word: &str) -> Option<&T> {
        let mut endings = self.endings.get(word)?.iter();
        let (_, meaning) = endings.find(|(ending, _)| ending.is_empty())?;
        Some(meaning)
    }

    /// How many of the first tokens the longest phrase covers, and what the phrase means.
    pub fn longest(&self, tokens: &[Token<'_>]) -> Option<(usize, &T)> {
        let (first, rest) = tokens.split_first()?;
        let matches = |ending: &[String]| {
            ending.len() <= rest.len() && ending.iter().zip(rest).all(|(a, b)| *a == b.text)
        };
        let endings = self.endings.get(&first.text)?.iter();
        endings
            .filter(|(ending, _)| matches(ending))
            .map(|(ending, meaning)| (ending.len() + 1, meaning))
            .max_by_key(|(length, _)| *length)
    }

    /// The phrases of one token, with their meanings, in no order.
    pub fn words(&self) -> impl Iterator<Item = (&str, &T)> {
        let words = self.endings.keys();
        words.filter_map(|word| Some((word.as_str(), self.get(word)?)))
    }
}
