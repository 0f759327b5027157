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
    let somebody = somebody_else(group);
    let owner = if is_among(fixed("form-words-article"), first) {
        "named"
    } else if group.repeat.is_some()
        || group.step.is_some()
        || somebody.is_some()
        || counts.is_some_and(|rest| rest.starts_with(' '))
        || lower_case != first
            && is_somebody_else(first.trim_end_matches("'s").trim_end_matches("’s"))
    {
        "thing"
    } else {
        "person"
    };
    let is_plural = language.is_built_in() && is_plural(&lower_case);
    let is_count = matches!(&field.kind, Kind::Integer(it) if it.unit.is_none());
    let who = somebody.filter(|who| owner == "thing" && !lower_case.contains(who.as_str()));
    match (&field.kind, who) {
        (Kind::Consent, _) => label.to_owned(),
        (Kind::Boolean, _) => plain!("form-ask-question", label = label),
        (Kind::MultiChoice(_), _) => plain!("form-ask-several", label = label),
        (Kind::Ranking(_), _) => plain!("form-ask-ranking", label = label),
        _ if field.rating.is_some() => plain!("form-ask-rating", label = label),
        (Kind::File(_), _) => plain!("form-ask-file", owner = owner, subject = subject),
        (Kind::Person, _) => plain!("form-ask-person", owner = owner, subject = subject),
        _ if is_plural && is_count && lower_case == first => {
            plain!("form-ask-count", subject = subject)
        }
        (_, Some(who)) if is_plural => {
            plain!("form-ask-their-plural", who = who, subject = subject)
        }
        (_, Some(who)) => plain!("form-ask-their-singular", who = who, subject = subject),
        _ if is_plural => plain!("form-ask-plural", owner = owner, subject = subject),
        _ => plain!("form-ask-singular", owner = owner, subject = subject),
    }
}

/// The person whom the group's label names, as in "Candidate" or "About the new hire".
fn somebody_else(group: &Group) -> Option<String> {
    let label = mid_sentence(&group.entry_label);
    let is_filler = |word: &&str| is_among(fixed("form-words-about"), word);
    let who = label
        .split(' ')
        .filter(|it| !is_filler(it))
        .collect::<Vec<_>>()
        .join(" ");
    (!who.is_empty() && is_somebody_else(&who)).then_some(who)
}

fn is_somebody_else(words: &str) -> bool {
    (fixed("form-words-somebody-else").split(", ")).any(|it| it == words)
}

/// "Expenses" gives "Expense", and "Places of work" gives "Place of work".
pub fn singular(label: &str, language: Language) -> String {
    let head =
        head_of(label).filter(|_| language.is_built_in() && is_plural(&label.to_lowercase()));
    let singular = head.and_then(|head| {
        let mut endings = fixed("form-words-singular")
            .split(' ')
            .filter_map(|it| it.split_once(':'));
        endings.find_map(|(many, one)| {
            let word = head.strip_suffix(many)?.to_owned() + one;
            Some(label.replacen(head, &word, 1))
        })
    });
    singular
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| label.to_owned())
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

/// The last word before any preposition: "years" of experience, but the "date" of exams.
fn head_of(subject: &str) -> Option<&str> {
    let is_preposition = |word: &&str| is_among(fixed("form-words-preposition"), word);
    subject.split(' ').take_while(|w| !is_preposition(w)).last()
}

fn is_plural(subject: &str) -> bool {
    let head = head_of(subject).unwrap_or_default();
    let ends_in = |endings: &str| endings.split_whitespace().any(|it| head.ends_with(it));
    ends_in(fixed("form-words-plural-ending")) && !ends_in(fixed("form-words-singular-ending"))
}
