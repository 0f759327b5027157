//! Whether a label is a noun phrase, and of which number. The word lists are in `locales/*/form.ftl`.

use crate::text::catalogue::fixed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Number {
    Singular,
    Plural,
}

/// `None` at any sign that the words are something else, such as "needed by", or that their number
/// could be either, as that of "sign in details" could.
pub fn number_of_phrase(phrase: &str) -> Option<Number> {
    let phrase = without_remark(phrase);
    let words = Vec::from_iter(words_of(phrase));
    let is_clause = phrase.contains([',', ':', ';', '–', '—'])
        || (words.iter()).any(|it| is_among(fixed("form-words-clause"), it));
    if is_clause || is_link(words.last()?) {
        return None;
    }
    let first_link = words.iter().position(|it| is_link(it));
    let (front, tail) = words.split_at(first_link.unwrap_or(words.len()));
    let number = number_of_word(head_of(phrase)?)?;
    // The first word of "requires visa" and of "days absent" is no mere adjective.
    let has_stray_plural = number == Number::Singular
        && (front.iter()).any(|it| number_of_word(it) == Some(Number::Plural));
    let tail_agrees = match tail {
        [link, next, rest @ ..] if is_among(fixed("form-words-complement"), link) => {
            rest.is_empty() || is_article(next) || is_count_phrase(phrase)
        }
        _ => tail.is_empty(),
    };
    let last_agrees = number_of_word(words.last()?) == Some(number);
    (!has_stray_plural && (tail_agrees || last_agrees)).then_some(number)
}

/// The last word before any link: "years" of experience, the "date" of exams, address "line" 2.
pub fn head_of(phrase: &str) -> Option<&str> {
    let words = words_of(without_remark(phrase));
    let front = words.take_while(|it| !is_link(it));
    front.filter(|it| it.contains(char::is_alphabetic)).last()
}

pub fn is_count_phrase(phrase: &str) -> bool {
    let rest = phrase.strip_prefix(fixed("form-words-count"));
    rest.is_some_and(|it| it.starts_with(' '))
}

pub fn is_article(word: &str) -> bool {
    is_among(fixed("form-words-article"), word)
}

pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

pub fn number_of_word(word: &str) -> Option<Number> {
    let lower_case = word.to_lowercase();
    let ends_in = |endings: &str| (endings.split_whitespace()).any(|it| lower_case.ends_with(it));
    let letters = word.matches(char::is_alphabetic).count();
    if letters < 2 || is_among(fixed("form-words-not-noun"), &lower_case) {
        None
    } else if !word.contains(char::is_lowercase) {
        // "OS" is one thing, but a label in capitals throughout may be several.
        (letters <= 3 || !ends_in(fixed("form-words-plural-ending"))).then_some(Number::Singular)
    } else if ends_in(fixed("form-words-singular-ending")) {
        Some(Number::Singular)
    } else if ends_in(fixed("form-words-unsure-ending")) {
        None
    } else if ends_in(fixed("form-words-plural-ending")) {
        (letters > 3).then_some(Number::Plural)
    } else {
        Some(Number::Singular)
    }
}

/// An apostrophe ends a word, as that of the preposition in "date d’arrivée" does.
pub fn words_of(phrase: &str) -> impl Iterator<Item = &str> {
    (phrase.split_whitespace()).flat_map(|it| it.split_inclusive(['\'', '’']))
}

fn is_link(word: &str) -> bool {
    is_among(fixed("form-words-preposition"), word)
        || is_among(fixed("form-words-conjunction"), word)
}

/// "Allergies (if any)" is as plural as "allergies".
fn without_remark(phrase: &str) -> &str {
    phrase.split_once(" (").map_or(phrase, |(words, _)| words)
}
