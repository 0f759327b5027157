//! The label and the question of a field whose author wrote none.

mod noun_phrase;

use self::noun_phrase::{
    Number::{self, Plural, Singular},
    head_of, is_among, is_article, is_count_phrase, number_of_phrase, number_of_word, words_of,
};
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
    let written = field.label.trim_end_matches([':', ' ']);
    let is_sentence = written.contains(['?', '？']) || written.ends_with(['.', '!']);
    let label = with_initialisms(written);
    let words = mid_sentence(&label);
    match field.kind {
        _ if is_sentence => written.to_owned(),
        _ if is_request(&words, &field.kind) => plain!("form-ask-request", label = label),
        _ if is_among(fixed("form-words-question"), first_word(&words)) => {
            plain!("form-ask-question", label = label)
        }
        Kind::Consent => written.to_owned(),
        Kind::Boolean => plain!("form-ask-question", label = label),
        Kind::MultiChoice(_) => plain!("form-ask-several", label = label),
        Kind::Ranking(_) => plain!("form-ask-ranking", label = label),
        _ if field.rating.is_some() => plain!("form-ask-rating", label = label),
        _ => number_of_phrase(&words)
            .filter(|_| language.is_built_in())
            .and_then(|number| question_around(&label, number, group, &field.kind))
            .unwrap_or_else(|| question_after(&label, &field.kind)),
    }
}

/// "Describe the fault" is a request, and the time called "Pick up time" is not.
fn is_request(words: &str, kind: &Kind) -> bool {
    let is_figure = matches!(
        kind,
        Kind::Integer(_) | Kind::Number(_) | Kind::Date(_) | Kind::Time(_) | Kind::DateTime(_)
    );
    is_among(fixed("form-words-request"), first_word(words))
        && (!is_figure || words.split(' ').any(is_article))
}

/// A sentence with the label inside it, which has to be a noun phrase of this number.
fn question_around(label: &str, number: Number, group: &Group, kind: &Kind) -> Option<String> {
    let words = mid_sentence(label);
    let subject = match fixed("form-words-noun-case") {
        "capital" => label,
        _ => &words,
    };
    let somebody = somebody_else(group);
    let owner = if is_article(first_word(&words)) {
        "named"
    } else if group.repeat.is_some()
        || group.step.is_some()
        || somebody.is_some()
        || is_nobodys_own(&words)
    {
        "thing"
    } else {
        "person"
    };
    let is_count = matches!(kind, Kind::Integer(it) if it.unit.is_none())
        && owner != "named"
        && words.ends_with(head_of(&words)?);
    let who = somebody.filter(|who| owner == "thing" && !words.contains(who.as_str()));
    Some(match (kind, number, who) {
        (Kind::File(_), ..) => plain!("form-ask-file", owner = owner, subject = subject),
        (Kind::Person, Plural, _) => return None,
        (Kind::Person, ..) => plain!("form-ask-person", owner = owner, subject = subject),
        (_, Plural, _) if is_count => plain!("form-ask-count", subject = subject),
        (_, Plural, Some(who)) => plain!("form-ask-their-plural", who = who, subject = subject),
        (_, Plural, None) => plain!("form-ask-plural", owner = owner, subject = subject),
        (_, Singular, Some(who)) => plain!("form-ask-their-singular", who = who, subject = subject),
        (_, Singular, None) => plain!("form-ask-singular", owner = owner, subject = subject),
    })
}

/// A sentence that follows the label, and so is right whatever the label's words are.
fn question_after(label: &str, kind: &Kind) -> String {
    let wanted = match kind {
        Kind::Integer(_) => "number",
        kind => kind.name(),
    };
    plain!("form-ask-after-label", label = label, wanted = wanted)
}

/// "Number of seats", "total cost" and "manager email" do not describe whoever answers.
fn is_nobodys_own(words: &str) -> bool {
    let owner = words.split_once(' ').map_or("", |(first, _)| first);
    is_count_phrase(words)
        || is_somebody_else(owner.trim_end_matches("'s").trim_end_matches("’s"))
        || head_of(words).is_some_and(|it| is_among(fixed("form-words-impersonal"), it))
        || is_among(fixed("form-words-impersonal-alone"), words)
}

/// A name such as `os_version` has lost the capitals of "OS version".
fn with_initialisms(label: &str) -> String {
    let words = label.split(' ').map(|word| {
        match is_among(fixed("form-words-initialism"), &word.to_lowercase()) {
            true => word.to_uppercase(),
            false => word.to_owned(),
        }
    });
    Vec::from_iter(words).join(" ")
}

fn first_word(words: &str) -> &str {
    words_of(words).next().unwrap_or_default()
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
    let is_pair = (label.split(' ')).any(|it| is_among(fixed("form-words-conjunction"), it));
    let head = head_of(label).filter(|_| language.is_built_in() && !is_pair);
    let head = head.filter(|it| number_of_word(it) == Some(Plural));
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
