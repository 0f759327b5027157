//! The label and the question of a field whose author wrote none.

use super::{Field, Group};
use crate::{
    plain,
    text::{Language, catalogue::fixed},
    value::Kind,
};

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

/// `language` is the label's, which the bot may lack.
pub fn question(group: &Group, field: &Field, language: Language) -> String {
    let label = field.label.trim_end_matches([':', ' ']);
    let lower_case = mid_sentence(label);
    let first = lower_case.split(' ').next().unwrap_or_default();
    let subject = match fixed("form-words-noun-case") {
        "capital" => label,
        _ => &lower_case,
    };
    if label.contains(['?', '？']) || label.ends_with(['.', '!']) {
        return label.to_owned();
    }
    if is_among(fixed("form-words-request"), first) {
        return plain!("form-ask-request", label = label);
    }
    if is_among(fixed("form-words-question"), first) {
        return plain!("form-ask-question", label = label);
    }
    let counts = lower_case.strip_prefix(fixed("form-words-count"));
    let owner = if is_among(fixed("form-words-article"), first) {
        "named"
    } else if group.repeat.is_some() || counts.is_some_and(|rest| rest.starts_with(' ')) {
        "thing"
    } else {
        "person"
    };
    match field.kind {
        Kind::Consent => label.to_owned(),
        Kind::Boolean => plain!("form-ask-question", label = label),
        Kind::MultiChoice(_) => plain!("form-ask-several", label = label),
        Kind::Ranking(_) => plain!("form-ask-ranking", label = label),
        _ if field.rating.is_some() => plain!("form-ask-rating", label = label),
        Kind::File(_) => plain!("form-ask-file", owner = owner, subject = subject),
        _ if language.is_built_in() && is_plural(&lower_case) => {
            plain!("form-ask-plural", owner = owner, subject = subject)
        }
        _ => plain!("form-ask-singular", owner = owner, subject = subject),
    }
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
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
    let is_preposition = |word: &&str| is_among(fixed("form-words-preposition"), word);
    let head = subject.split(' ').take_while(|w| !is_preposition(w)).last();
    let ends_in = |endings: &str| {
        endings
            .split_whitespace()
            .any(|it| head.is_some_and(|w| w.ends_with(it)))
    };
    ends_in(fixed("form-words-plural-ending")) && !ends_in(fixed("form-words-singular-ending"))
}
