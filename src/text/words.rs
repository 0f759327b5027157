//! A class of words and phrases, such as the ways of saying yes.

use std::collections::HashMap;

use serde::Deserialize;

use super::{Token, tokenize};

/// Written as phrases divided by `|`. Each is tokenised as a message is, so case, accents and
/// apostrophes do not matter.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "String")]
pub struct Words {
    /// For each first token, the tokens that complete a phrase.
    endings: HashMap<String, Vec<Vec<String>>>,
}

impl From<String> for Words {
    fn from(phrases: String) -> Self {
        let mut words = Self::default();
        for phrase in phrases.split('|') {
            let mut tokens = tokenize(phrase.trim()).into_iter().map(|token| token.text);
            if let Some(first) = tokens.next() {
                let endings = words.endings.entry(first).or_default();
                endings.push(tokens.collect());
            }
        }
        words
    }
}

impl Words {
    /// Whether one folded word is a phrase of the class.
    pub fn has(&self, word: &str) -> bool {
        let endings = self.endings.get(word);
        endings.is_some_and(|endings| endings.iter().any(Vec::is_empty))
    }

    /// How many of the first tokens the longest phrase covers; 0 if none matches.
    pub fn longest(&self, tokens: &[Token<'_>]) -> usize {
        let Some((first, rest)) = tokens.split_first() else {
            return 0;
        };
        let matches = |ending: &&Vec<String>| {
            ending.len() <= rest.len() && ending.iter().zip(rest).all(|(a, b)| *a == b.text)
        };
        let endings = self.endings.get(&first.text).into_iter().flatten();
        let lengths = endings.filter(matches).map(|ending| ending.len() + 1);
        lengths.max().unwrap_or(0)
    }
}
