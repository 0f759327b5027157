//! The `Only if` column: "Size = Large", "Age > 17 and Country is not France".

use std::{collections::HashMap, rc::Rc, sync::LazyLock};

use regex::Regex;

use super::{is_among, yes_or_no};
use crate::import::{
    code::Code,
    condition::{Predicate, Scale, TestedField},
    words,
};

const LONGEST: usize = 600;
const ANSWERED: &str = "answered, filled, filled in, given, defined";
const BLANK: &str = "blank, empty, skipped, unanswered, none";

static JOINT: LazyLock<Regex> = LazyLock::new(|| words::regex(r"(?i) (and|or) "));
static OPERATOR: LazyLock<Regex> = LazyLock::new(|| {
    words::regex(concat!(
        r"(?i)[<>!=]=|<>|[<>=≠≤≥:]|\b(is not|isn't|is (at least|at most|more than|less than|over|under)|is",
        r"|equals|does not (contain|include)|contains|includes|not in|in)\b",
    ))
});

/// The questions, by each key that may name them.
type QuestionsByKey = HashMap<String, Rc<TestedField>>;

/// `None` if it cannot be read. `and` binds more tightly than `or`.
pub fn read(written: &str, known: &QuestionsByKey) -> Option<Predicate> {
    let written = Some(written)
        .filter(|it| it.len() <= LONGEST)?
        .replace('\n', " ");
    let mut rest = written.as_str();
    let (mut any, mut all) = (Predicate::NEVER, Predicate::ALWAYS);
    while !rest.is_empty() {
        // The longest start that is one test, since a question or an option may hold "and".
        let joints = JOINT.find_iter(rest).map(|it| it.range());
        let ends: Vec<_> = joints
            .chain(std::iter::once(rest.len()..rest.len()))
            .collect();
        let (test, joint) = ends
            .into_iter()
            .rev()
            .find_map(|it| Some((test(&rest[..it.start], known)?, it)))?;
        all = all.and(&test);
        if rest[joint.clone()].eq_ignore_ascii_case(" or ") {
            (any, all) = (any.or(&all), Predicate::ALWAYS);
        }
        rest = &rest[joint.end..];
    }
    Some(any.or(&all))
}

fn test(text: &str, known: &QuestionsByKey) -> Option<Predicate> {
    let find = |name: &str| {
        let key = words::key(name);
        known
            .get(&key)
            .or_else(|| known.get(key.strip_prefix("if ")?))
    };
    // Brackets round several tests would change what they mean.
    if text.matches('(').count() != text.matches(')').count() {
        return None;
    }
    let compared = OPERATOR.find_iter(text).find_map(|operator| {
        let value = text[operator.end()..].trim();
        compare(
            find(&text[..operator.start()])?,
            &operator.as_str().to_lowercase(),
            value,
        )
    });
    let alone = |name: &str| {
        let subject = find(name).filter(|_| !text.contains(['=', '<', '>']))?;
        match &subject.scale {
            Scale::Boolean => Some(subject.is(true)),
            Scale::OneOf(_) => equals(subject, "yes"),
            _ => Some(subject.answered()),
        }
    };
    compared
        .or_else(|| alone(text))
        .or_else(|| Some(!alone(words::key(text).strip_prefix("not ")?)?))
}

fn compare(subject: &Rc<TestedField>, operator: &str, value: &str) -> Option<Predicate> {
    let sign = match operator {
        "<" | "is less than" | "is under" => "<",
        ">" | "is more than" | "is over" => ">",
        "<=" | "≤" | "is at most" => "<=",
        ">=" | "≥" | "is at least" => ">=",
        _ => "==",
    };
    let is_text = subject.scale == Scale::Other && !JOINT.is_match(value);
    let test = match sign {
        "==" if is_text && (operator.contains("contain") || operator.contains("include")) => {
            let lower = Code::atom(&subject.name).filter("lower");
            subject.passes(Code::quoted(&unquoted(value).to_lowercase()).binary("in", &lower))
        }
        "==" => equals(subject, value).or_else(|| {
            let values = value
                .trim_matches(['[', ']'])
                .replace(" or ", ",")
                .replace(" OR ", ",");
            let each = values
                .split([',', ';', '|'])
                .filter(|it| !it.trim().is_empty());
            let each: Vec<_> = each.map(|it| equals(subject, it)).collect::<Option<_>>()?;
            (!each.is_empty()).then(|| Predicate::any(each))
        })?,
        _ if subject.is_number() => subject.compared(sign, number(value)?),
        _ if is_text => subject.compared_with(sign, unquoted(value)),
        _ => return None,
    };
    let is_denied = ["!=", "<>", "≠", "isn't"].contains(&operator) || operator.contains("not");
    Some(if is_denied { !test } else { test })
}

fn equals(subject: &Rc<TestedField>, written: &str) -> Option<Predicate> {
    let (value, key) = (unquoted(written), words::key(written));
    let options = || subject.options().iter();
    let exact = options().position(|it| it.to_lowercase() == value.to_lowercase());
    let loose = || {
        options().position(|it| {
            !key.is_empty() && !value.contains(['=', '<', '>']) && words::key(it) == key
        })
    };
    if let Some(index) = exact.or_else(loose) {
        return Some(subject.picked(index));
    }
    match &subject.scale {
        _ if is_among(ANSWERED, &key) => Some(subject.answered()),
        _ if is_among(BLANK, &key) || value.is_empty() && written != value => {
            Some(!subject.answered())
        }
        Scale::Boolean => Some(subject.is(yes_or_no(value)?)),
        Scale::Number => Some(subject.compared("==", number(value)?)),
        Scale::Other if value != written.trim() || !JOINT.is_match(value) && !value.is_empty() => {
            let is_plain = !value.contains(['"', '=']);
            // People do not expect the case of a typed answer to matter.
            let (name, lower) = (Code::atom(&subject.name), value.to_lowercase());
            is_plain.then(|| match lower == value.to_uppercase() {
                true => subject.compared_with("==", value),
                false => subject.passes(name.filter("lower").binary("==", &Code::quoted(&lower))),
            })
        }
        _ => None,
    }
}

fn unquoted(value: &str) -> &str {
    value.trim().trim_matches(['"', '\'', '“', '”', '‘', '’'])
}

/// `1,000` and `1.000` could each be two numbers, so neither is read.
fn number(value: &str) -> Option<rust_decimal::Decimal> {
    let value = unquoted(value);
    let is_unclear = value
        .rsplit_once('.')
        .is_some_and(|(whole, part)| part.len() == 3 && whole != "0");
    value.parse().ok().filter(|_| !is_unclear)
}
