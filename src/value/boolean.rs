//! Yes and no.

use super::search::{self, Hit};
use super::tokens::{Class, Cursor};
use super::{Found, Reading, Value};

/// These mean yes or no wherever they stand.
const PLAIN: &[(&str, bool)] = &[
    (
        "yes|yeah|yep|yup|yea|yeh|👍|👌|✅|✔|☑|: thumbsup :|: + 1 :|: white _ check _ mark :",
        true,
    ),
    ("nope|nah|👎|❌|✖|🚫|: thumbsdown :|: - 1 :|: x :", false),
];

/// These do so only at the head of a clause, with no noun after them.
const LEADING: &[(&str, bool)] = &[
    (
        "sure|sure thing|ok|okay|agree|agreed|correct|true|absolutely|definitely|certainly|of course|\
      indeed|affirmative|sounds good|aye",
        true,
    ),
    (
        "no|no way|false|disagree|negative|incorrect|not ok|not okay|not really|not at all|not yet|\
      not true|not correct|absolutely not|definitely not|certainly not|of course not|dont agree|\
      do not agree",
        false,
    ),
];

/// And these only when they are the whole answer.
const ALONE: &[(&str, bool)] = &[
    (
        "y|ya|right|fine|alright|i do|i am|i have|i will|i can|ja|oui|si",
        true,
    ),
    (
        "n|never|i dont|i do not|im not|i am not|i havent|i wont|i cant|nein|non",
        false,
    ),
];

/// What may follow a yes, and a no, and only says it again.
const AFFIRMING: &str = "it is|that is|thats it|thats right|that is right|thats correct|correct|\
    i do|i am|i did|i have|i will|i can|do|do it|go ahead";
const DENYING: &str = "it isnt|it is not|its not|thats wrong|i dont|i do not|im not|i am not|\
    i didnt|i havent|i wont|i cant|dont";

const UNDECIDED: &str =
    "not sure|unsure|maybe|perhaps|dont know|do not know|no idea|depends|yes or no|yes and no";

pub fn read(cursor: Cursor<'_>) -> Option<Reading> {
    let answer = cursor.whole(|c| {
        let answer = c.pick(PLAIN).or_else(|| c.pick(LEADING))?;
        c.eat(",");
        c.eat(if answer { AFFIRMING } else { DENYING });
        c.eat("please|, please|thanks|, thanks|thank you|, thank you");
        Some(answer)
    });
    let answer = answer.or_else(|| cursor.whole(|c| c.pick(ALONE)))?;
    Some(Reading::sure(Value::Boolean(answer)))
}

/// A message gives one answer, however often it says it, or both if it contradicts itself.
pub fn find(cursor: Cursor<'_>) -> Option<Found> {
    if (0..cursor.tokens.len()).any(|at| cursor.moved_to(at).sees(UNDECIDED)) {
        return None;
    }
    let hits = search::scan(cursor, mention);
    let Hit { tokens, .. } = hits.first()?;
    Some(Found {
        span: cursor.span(tokens.clone()),
        reading: Reading::one_of(hits.iter().flat_map(|hit| hit.reading.values()).cloned()),
    })
}

fn mention(c: &mut Cursor<'_>) -> Option<Reading> {
    let start = *c;
    let answer = c.pick(PLAIN).or_else(|| {
        let answer = c.pick(LEADING)?;
        let mut head = start;
        if head.follows("it is|that is") {
            head.at -= 2;
        } else if head.follows("its|thats|i|so|well|oh|um|actually|yes|yeah|yep") {
            head.at -= 1;
        }
        let leads = head
            .previous()
            .is_none_or(|token| token.class == Class::Mark)
            || start.follows("said|say|answer is");
        let ends = c.at_phrase_end() || c.sees("yes|yeah|yep");
        (leads && ends && !c.sees("?|if|but")).then_some(answer)
    })?;
    (!search::is_negated(start) || !answer).then(|| Reading::sure(Value::Boolean(answer)))
}
