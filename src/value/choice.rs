//! Options, by label or value: in any case, with a small slip, or by a word that only one has.

use super::search::{self, Hit};
use super::tokens::{Class, Cursor, FUNCTION_WORDS, Token, tokenize};
use super::{Ambiguity, ChoiceOption, Found, Problem, Reading, Value, band, quantity};

const NOT_AN_OPTION: Reading = Reading::Unreadable(Problem::NotAnOption);
const SEPARATORS: &str = ",|;|\n|and|&|+|/|plus";
const PUNCTUATION: &str = ".|,|!|?|;|:|\"|'|`|*|_|(|)|-|/";
/// Too common to stand for an option in a sentence.
const COMMON_WORDS: &str =
    "no|of|my|me|us|other|none|all|any|one|have|this|more|less|than|some|very";
/// In a longer message, one word of a label may be there by chance.
const SHORT_MESSAGE: usize = 4;

/// One way to name an option.
struct Name<'a> {
    option: &'a ChoiceOption,
    tokens: Vec<Token<'a>>,
}

impl Name<'_> {
    fn value(&self) -> Value {
        Value::Choice(self.option.value.clone())
    }

    /// How many tokens it covers here. Its punctuation may be left out, or a hyphen added.
    fn length_at(&self, c: Cursor<'_>) -> Option<usize> {
        let mut at = 0;
        for token in &self.tokens {
            let typed = |at: usize| c.rest().get(at).map(|typed| typed.text.as_str());
            if at > 0 && typed(at) == Some("-") && token.text != "-" {
                at += 1;
            }
            if typed(at) == Some(&token.text) || (token.text == "&" && typed(at) == Some("and")) {
                at += 1;
            } else if !token.is(PUNCTUATION) {
                return None;
            }
        }
        (at > 0).then_some(at)
    }
}

fn names(options: &[ChoiceOption]) -> Vec<Name<'_>> {
    let labels = options.iter().map(|option| (option, &option.label));
    let values = options
        .iter()
        .filter(|o| o.value != o.label)
        .map(|option| (option, &option.value));
    labels
        .chain(values)
        .map(|(option, name)| Name {
            option,
            tokens: tokenize(name),
        })
        .collect()
}

fn words<'a>(tokens: &'a [Token<'_>]) -> Vec<&'a str> {
    let kept = tokens.iter().filter(|token| !token.is(PUNCTUATION));
    kept.map(|token| token.text.as_str()).collect()
}

pub fn read_one(cursor: Cursor<'_>, options: &[ChoiceOption]) -> Reading {
    let exact = options.iter().find(|option| option.label == cursor.source);
    // A hidden value may be a number too, but the person sees only the labels.
    if let (None, Some(reading)) = (exact, band::holding(cursor, options)) {
        return reading;
    }
    match exact.or_else(|| options.iter().find(|option| option.value == cursor.source)) {
        Some(option) => Reading::sure(Value::Choice(option.value.clone())),
        None => closest(cursor.tokens, &names(options)),
    }
}

fn closest(tokens: &[Token<'_>], names: &[Name<'_>]) -> Reading {
    let typed = words(tokens);
    let meaningful = tokens.iter().any(|token| {
        token.class == Class::Word
            && token.text.len() > 2
            && !token.is(FUNCTION_WORDS)
            && !token.is(COMMON_WORDS)
    });
    let matching = |test: &dyn Fn(&[&str]) -> bool| {
        let values: Vec<_> = names
            .iter()
            .filter(|name| test(&words(&name.tokens)))
            .map(Name::value)
            .collect();
        (!values.is_empty() && !typed.is_empty()).then(|| Reading::one_of(values))
    };
    let has_digits = tokens.iter().any(|token| token.class == Class::Digits);
    let negative = |words: &[&str]| {
        words
            .iter()
            .any(|word| matches!(*word, "no" | "not" | "non" | "dont"))
    };
    let joined = typed.concat();
    matching(&|name| name == typed || (!has_digits && name.concat() == joined))
        .or_else(|| {
            matching(&|name| {
                meaningful
                    && negative(name) == negative(&typed)
                    && typed.iter().all(|word| name.contains(word))
            })
        })
        .or_else(|| matching(&|name| is_slip(&typed, name)))
        .or_else(|| {
            matching(&|name| meaningful && is_near(&joined, &name.concat())).map(Reading::doubted)
        })
        .unwrap_or(NOT_AN_OPTION)
}

/// One letter is wrong, in a word long enough that it cannot well be another word.
fn is_slip(typed: &[&str], name: &[&str]) -> bool {
    let mut differing = typed.iter().zip(name).filter(|(a, b)| a != b);
    let (Some((a, b)), None) = (differing.next(), differing.next()) else {
        return false;
    };
    typed.len() == name.len()
        && b.chars().count() >= 6
        && b.chars().all(char::is_alphabetic)
        && a.chars().next() == b.chars().next()
        && is_within(a, b, 1)
}

pub fn is_near(typed: &str, name: &str) -> bool {
    (typed.len() >= 3 && name.starts_with(typed))
        || is_within(typed, name, (name.chars().count() / 3).min(2))
}

fn is_within(a: &str, b: &str, edits: usize) -> bool {
    a.chars().count().abs_diff(b.chars().count()) <= edits && strsim::osa_distance(a, b) <= edits
}

/// The longest name that begins here.
fn named(c: &mut Cursor<'_>, names: &[Name<'_>]) -> Option<Reading> {
    let matches: Vec<_> = names
        .iter()
        .filter_map(|name| Some((name.length_at(*c)?, name)))
        .collect();
    let longest = matches.iter().map(|(length, _)| *length).max()?;
    c.at += longest;
    Some(Reading::one_of(
        matches
            .iter()
            .filter(|(length, _)| *length == longest)
            .map(|(_, name)| name.value()),
    ))
}

fn is_finished(c: &Cursor<'_>) -> bool {
    c.rest().iter().all(|token| token.is(PUNCTUATION))
}

pub fn read_many(cursor: Cursor<'_>, options: &[ChoiceOption]) -> Reading {
    let names = names(options);
    let mut c = cursor;
    let mut items = Vec::new();
    while c.peek().is_some() {
        let ends_item = |c: &Cursor<'_>| c.sees(SEPARATORS) || is_finished(c);
        if let Some(item) = c.attempt(|c| named(c, &names).filter(|_| ends_item(c))) {
            items.push(item);
        } else if is_finished(&c) {
            break;
        } else if !c.eat(SEPARATORS) {
            let length = c
                .rest()
                .iter()
                .take_while(|token| !token.is(SEPARATORS))
                .count();
            items.push(closest(&c.rest()[..length], &names));
            c.at += length;
        }
        if items.last() == Some(&NOT_AN_OPTION) {
            let everything =
                cursor.whole(|c| c.need("all|all of them|all of the above|everything"));
            let values = options.iter().map(|option| option.value.clone()).collect();
            return everything.map_or(NOT_AN_OPTION, |()| Reading::sure(Value::Choices(values)));
        }
    }
    combine(&items, options)
}

/// The likeliest option of each item, in the form's order.
fn combine(items: &[Reading], options: &[ChoiceOption]) -> Reading {
    let chosen = |value: &String| {
        items
            .iter()
            .any(|item| matches!(item.values().first(), Some(Value::Choice(v)) if v == value))
    };
    let values: Vec<_> = options
        .iter()
        .map(|option| &option.value)
        .filter(|v| chosen(v))
        .cloned()
        .collect();
    if values.is_empty() {
        NOT_AN_OPTION
    } else if items.iter().all(|item| item.is_sure()) {
        Reading::sure(Value::Choices(values))
    } else {
        Reading::unsure([Value::Choices(values)], Ambiguity::NearMiss)
    }
}

pub fn mentions(cursor: Cursor<'_>, options: &[ChoiceOption]) -> Vec<Hit> {
    let names = names(options);
    let short = words(cursor.tokens).len() <= SHORT_MESSAGE;
    let mut hits = search::scan(cursor, |c| {
        let start = *c;
        let first = c.peek()?;
        let common = first.class == Class::Word
            && (first.text.len() <= 2 || first.is(FUNCTION_WORDS) || first.is(COMMON_WORDS));
        if let Some(reading) = named(c, &names) {
            // "IT" and "Other" are options; "it" and "the other day" are not.
            let as_labelled =
                names.iter().any(|name| name.option.label == first.typed) && start.at > 0;
            let stands_alone = start.at == 0 && c.at_phrase_end() && !first.is(FUNCTION_WORDS);
            return (c.at > start.at + 1 || !common || as_labelled || stands_alone)
                .then_some(reading);
        }
        c.take(Class::Word)
            .filter(|word| !common && word.text.len() >= 4)?;
        let reading = closest(std::slice::from_ref(first), &names);
        reading
            .is_sure()
            .then(|| if short { reading } else { reading.doubted() })
    });
    let numeric = |hit: &Hit| {
        cursor
            .moved_to(hit.tokens.start)
            .take(Class::Digits)
            .is_some()
            && hit.tokens.len() == 1
    };
    if hits.iter().all(numeric) {
        quantity::drop_parts_of_other_values(cursor, &mut hits);
    }
    // A stray word of a label counts for nothing beside an option that is named outright.
    if hits
        .iter()
        .any(|hit| hit.reading.is_sure() && !search::is_negated(cursor.moved_to(hit.tokens.start)))
    {
        hits.retain(|hit| !hit.reading.is_unsure(Ambiguity::NearMiss));
    }
    hits
}

/// All the options that a sentence names, as one value.
pub fn find_many(cursor: Cursor<'_>, options: &[ChoiceOption]) -> Option<Found> {
    let hits = mentions(cursor, options);
    // "Rust, Cobol and Go" lists something that is no option, so the rest is not the whole answer.
    let is_stray = |at: usize| {
        let token = cursor.tokens.get(at);
        token.is_some_and(|token| {
            token.class == Class::Word && !token.is(FUNCTION_WORDS) && !token.is("also|yes")
        }) && !hits.iter().any(|hit| hit.tokens.contains(&at))
    };
    let incomplete = hits.iter().any(|Hit { tokens, .. }| {
        (cursor.moved_to(tokens.end).sees(SEPARATORS) && is_stray(tokens.end + 1))
            || (cursor.moved_to(tokens.start).follows(SEPARATORS)
                && tokens.start.checked_sub(2).is_some_and(is_stray))
    });
    let found = search::weigh(cursor, hits);
    let span = found.first()?.span.start..found.last()?.span.end;
    let items: Vec<_> = found.into_iter().map(|found| found.reading).collect();
    let reading = combine(&items, options);
    Some(Found {
        span,
        reading: if incomplete {
            reading.doubted()
        } else {
            reading
        },
    })
}
