//! The label and the question of a field whose author wrote none.

use super::{Field, Group};
use crate::value::Kind;

const QUESTION_WORDS: &[&str] = &[
    "any", "anything", "are", "can", "could", "did", "do", "does", "has", "have", "how", "is",
    "should", "was", "were", "what", "when", "where", "which", "who", "why", "will", "would",
];
const REQUEST_WORDS: &[&str] = &[
    "attach", "choose", "describe", "enter", "explain", "pick", "please", "select", "tell",
    "upload",
];

/// `start_date` and `startDate` both give "Start date".
pub fn label(name: &str) -> String {
    let mut words = String::new();
    let mut letters = name.chars().peekable();
    while let Some(letter) = letters.next() {
        words.push(if letter == '_' { ' ' } else { letter });
        if letter.is_lowercase() && letters.peek().is_some_and(|next| next.is_uppercase()) {
            words.push(' ');
        }
    }
    let words: Vec<String> = words.split_whitespace().map(uncapitalized).collect();
    let words = words.join(" ");
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => name.to_owned(),
    }
}

pub fn question(group: &Group, field: &Field) -> String {
    let label = field.label.trim_end_matches([':', ' ']);
    let subject = mid_sentence(label);
    let first = subject.split(' ').next().unwrap_or_default();
    if label.contains(['?', '？']) || label.ends_with(['.', '!']) {
        return label.to_owned();
    }
    if REQUEST_WORDS.contains(&first) {
        return format!("{label}.");
    }
    if QUESTION_WORDS.contains(&first) {
        return format!("{label}?");
    }
    let owner = if ["your", "the", "their", "a", "an"].contains(&first) {
        ""
    } else if group.repeat.is_some() || subject.starts_with("number of ") {
        "the "
    } else {
        "your "
    };
    match field.kind {
        Kind::Consent => label.to_owned(),
        Kind::Boolean => format!("{label}?"),
        Kind::MultiChoice(_) => format!("{label}: which of these apply?"),
        Kind::File(_) => format!("Please attach {owner}{subject}."),
        _ if is_plural(&subject) => format!("What are {owner}{subject}?"),
        _ => format!("What is {owner}{subject}?"),
    }
}

/// A label in Title Case loses all its capitals, and any other only its first.
pub fn mid_sentence(label: &str) -> String {
    let title_case = (label.split(' ')).all(|w| w.len() <= 3 || !w.starts_with(char::is_lowercase));
    let words = label.split(' ').enumerate().map(|(index, word)| {
        if index == 0 || title_case {
            uncapitalized(word)
        } else {
            word.to_owned()
        }
    });
    words.collect::<Vec<_>>().join(" ")
}

/// Leaves "IBAN", "GitHub" and "T-shirt" alone.
fn uncapitalized(word: &str) -> String {
    let mut rest = word.chars().skip(1);
    if rest.next().is_some_and(char::is_lowercase) && !rest.any(char::is_uppercase) {
        word.to_lowercase()
    } else {
        word.to_owned()
    }
}

/// Goes by the last word before any preposition: "years of experience", but "date of exams".
fn is_plural(subject: &str) -> bool {
    let is_preposition = |word: &&str| ["of", "for", "in", "to", "per", "at", "on"].contains(word);
    let head = subject.split(' ').take_while(|w| !is_preposition(w)).last();
    head.is_some_and(|word| {
        word.ends_with('s') && !["ss", "us", "is", "as"].iter().any(|e| word.ends_with(e))
    })
}
