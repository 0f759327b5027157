//! What sort of message it is, judged by its small words alone.

use std::ops::Range;

use crate::interview::words::{Word, ends_in_abbreviation, words};

const SOCIAL: &str = "hi hello hey hiya thanks thank thx ty cheers bye goodbye ok okay hmm um sorry \
    yes yeah yep sure lol";
const WITH_SOCIAL: &str = "you so very much a lot many there again all good great cool perfect nice \
    oh got it morning afternoon evening please";
const ASKING: &str = "why what what's whats who who's when where how how's which";
const AUXILIARY: &str =
    "is are was were do does did can could would will should shall may have has";
const SUBJECT: &str = "i you we it this that they there my your the these";
/// These show a sentence. Names, places and titles seldom have them.
const GRAMMAR: &str = "i i'm im i'd i'll i've me my we we're we'll our you your it it's its that's \
    this they he she his her their is are am was were be been would should could want need prefer \
    please let's don't dont can't not actually instead idk dunno wait change";
const LEADING: &str = "to from in at for on with by about and but no";
/// These show that an earlier answer is being put right.
const CORRECTING: &str =
    "actually instead change changed correction meant mistake oops switch update";
const OPENS_CORRECTION: &str = "no nope sorry wait make";
/// Asking for time, or to begin again. Each is a whole message, courtesies aside.
const STALLING: &str = "brb|afk|wait|hold on|hang on|be right back|let me check|let me think|\
    let me see|not now|start over|start again|restart";
const MOMENT: &str = "sec secs second moment mo min minute";
/// These speak of the reply itself, which is to come later.
const PUTTING_OFF: &str = "answer reply respond busy brb afk";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Pleasantry,
    Question,
    Sentence,
    /// A name or a phrase, with no sentence around it.
    Bare,
}

impl Shape {
    pub fn of(text: &str) -> Self {
        let words = words(text);
        let is_social = |word: &Word| word.is(SOCIAL) || word.is(WITH_SOCIAL);
        let greets = matches!(words.as_slice(), [good, time] if good.is("good") && time.is("morning afternoon evening"));
        let is_sentence_word = |(at, word): (usize, &Word)| {
            let as_typed = text.get(word.span.clone()).unwrap_or_default();
            // "IT Support" is no sentence, and nor is "Guns Are Loud".
            let is_name =
                at > 0 && as_typed.starts_with(char::is_uppercase) && !word.text.starts_with('i')
                    || as_typed == "IT"
                    || as_typed == "Change" && is_title(text);
            !is_name && (word.is(GRAMMAR) || word.is(SOCIAL))
        };
        let leads = words.len() > 1 && words.first().is_some_and(|first| first.is(LEADING));
        let only_social = words.iter().all(is_social)
            && (greets || words.is_empty() || words.iter().any(|word| word.is(SOCIAL)))
            && text.trim() != "-";
        if text.trim_end().ends_with('?') || opens_question(&words) {
            Self::Question
        } else if only_social || stalls(&words) || declines_politely(&words) {
            Self::Pleasantry
        } else if leads
            || words.iter().enumerate().any(is_sentence_word)
            || sentences(text).len() > 1
        {
            Self::Sentence
        } else {
            Self::Bare
        }
    }
}

/// "Hold on", "one sec", "sorry, give me a moment".
pub fn stalls(words: &[Word]) -> bool {
    let core = words
        .iter()
        .filter(|it| !it.is(SOCIAL) && !it.is("oh please just"));
    let core: Vec<&Word> = core.collect();
    let (rest, asks_for_a_moment) = match core.as_slice() {
        [rest @ .., one, moment] if one.is("a one 1") && moment.is(MOMENT) => (rest, true),
        all => (all, false),
    };
    let rest = Vec::from_iter(rest.iter().map(|it| it.text.as_str())).join(" ");
    STALLING.split('|').any(|phrase| phrase == rest)
        || asks_for_a_moment && matches!(rest.as_str(), "" | "give me" | "gimme")
}

fn declines_politely(words: &[Word]) -> bool {
    matches!(words, [no, thanks, rest @ ..]
        if no.is("no") && thanks.is("thanks thank") && rest.iter().all(|it| it.is(WITH_SOCIAL)))
}

/// Whether a time in the message may be when the person will reply: "I'll answer tomorrow".
pub fn puts_off(words: &[Word]) -> bool {
    let pairs = [
        ("get sorry", "back"),
        ("give", "me"),
        ("do finish fill", "this"),
        ("let", "you"),
    ];
    let is_pair = |it: &[Word]| pairs.iter().any(|(a, b)| it[0].is(a) && it[1].is(b));
    words.iter().any(|it| it.is(PUTTING_OFF)) || words.windows(2).any(is_pair)
}

fn is_title(text: &str) -> bool {
    text.split_whitespace()
        .all(|part| part.starts_with(char::is_uppercase))
}

fn opens_question(words: &[Word]) -> bool {
    match words {
        [first] => first.is("why what"),
        [first, second, ..] => {
            first.is("why what's whats")
                || first.is(ASKING) && (second.is(AUXILIARY) || second.is("many much long for"))
                || first.is(AUXILIARY) && second.is(SUBJECT)
        }
        [] => false,
    }
}

/// "Is it remote?" asks, and gives nothing. "Could you make it remote?" is a request.
pub fn only_asks(sentence: &str) -> bool {
    let words = words(sentence);
    let requests = words.windows(2).any(|pair| match pair {
        [first, second] => {
            first.is("can could would will") && second.is("you i we")
                || first.is("how what") && second.is("about")
        }
        _ => false,
    });
    let opens = words
        .first()
        .is_some_and(|first| first.is(ASKING) || first.is(AUXILIARY));
    let asks =
        sentence.trim_end().ends_with('?') && (opens || words.iter().any(|it| it.is(ASKING)));
    let wants_telling = words.iter().any(|it| it.is("why tell know"));
    (asks || opens_question(&words)) && (wants_telling || !requests)
}

/// More than an apology or a "no" at the start, which may be about anything.
pub fn speaks_of_correcting(words: &[Word]) -> bool {
    words.iter().any(|word| word.is(CORRECTING))
}

pub fn is_correction(words: &[Word]) -> bool {
    speaks_of_correcting(words)
        || words.len() > 1
            && words
                .first()
                .is_some_and(|first| first.is(OPENS_CORRECTION))
}

/// Each runs to just after its closing mark.
pub fn sentences(text: &str) -> Vec<Range<usize>> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (at, mark) in text.match_indices(['.', '!', '?', '\n']) {
        let (before, after) = (&text[start..at], &text[at + 1..]);
        let closes = mark == "\n"
            || after.starts_with(char::is_whitespace)
                && !(mark == "." && ends_in_abbreviation(before));
        if closes {
            sentences.push(start..at + 1);
            start = at + 1;
        }
    }
    sentences.push(start..text.len());
    sentences.retain(|range| !text[range.clone()].trim().is_empty());
    sentences
}

/// The indexes of the words that begin a clause.
pub fn clause_starts(text: &str, words: &[Word]) -> Vec<usize> {
    let later = words.windows(2).enumerate().filter(|(_, pair)| match pair {
        [previous, word] => {
            let gap = &text[previous.span.end..word.span.start];
            let stops = gap.contains(['!', '?', ';', ','])
                || gap.contains('.') && !ends_in_abbreviation(&text[..previous.span.end]);
            gap.contains('\n') || gap.contains(' ') && (stops || word.is("and but"))
        }
        _ => false,
    });
    let first = words.first().map(|_| 0);
    first
        .into_iter()
        .chain(later.map(|(at, _)| at + 1))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_are_told_apart_by_their_small_words() {
        let cases = [
            (
                Shape::Bare,
                "Will Smith|IT Support|Head of Sales|fish and chips|Acme Inc.|none|No|Good",
            ),
            (
                Shape::Sentence,
                "I work in sales|to Leeds|not sure|Hi I'm Ada|Fine. Next one",
            ),
            (
                Shape::Question,
                "why do you ask|Is this needed|Paris?|what's that for",
            ),
            (
                Shape::Pleasantry,
                "hi there!|Thank you very much|ok|Good morning|👍",
            ),
        ];
        for (shape, messages) in cases {
            for message in messages.split('|') {
                assert_eq!(Shape::of(message), shape, "{message}");
            }
        }
    }
}
