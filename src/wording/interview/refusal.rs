//! Why something was not taken, and what to do about it.

use super::excerpt;
use crate::{
    plain,
    state::Fault,
    value::{Kind, Problem},
    wording::catalogue::fixed,
};

const QUOTE_LENGTH: usize = 80;

pub fn fault(kind: &Kind, fault: &Fault) -> String {
    match fault {
        Fault::Value(why) => problem(kind, why),
        Fault::Rule { message, .. } => message.clone(),
    }
}

pub fn problem(kind: &Kind, problem: &Problem) -> String {
    let in_time = matches!(kind, Kind::Date(_) | Kind::Time(_));
    match problem {
        Problem::Empty if matches!(kind, Kind::File(_)) => plain!("refusal-empty-file"),
        Problem::Empty => plain!("refusal-empty"),
        Problem::NotUnderstood | Problem::NotAnOption => {
            plain!("refusal-not-understood", kind = kind.name())
        }
        Problem::NotWhole => plain!("refusal-not-whole"),
        Problem::NoSuchDate => plain!("refusal-no-such-date"),
        Problem::MissingDate => plain!("refusal-missing-date"),
        Problem::MissingTime => plain!("refusal-missing-time"),
        Problem::IncompleteRanking => plain!("refusal-incomplete-ranking"),
        Problem::WrongUnit => match kind {
            Kind::Money { currency, .. } => plain!("refusal-currency", currency = currency.code()),
            _ => plain!("refusal-unit"),
        },
        Problem::OtherCurrency(code) => plain!("refusal-currency", currency = code),
        Problem::Below(bound) if in_time => plain!("refusal-before", bound = bound),
        Problem::Above(bound) if in_time => plain!("refusal-after", bound = bound),
        Problem::Below(bound) => plain!("refusal-below", bound = bound),
        Problem::Above(bound) => plain!("refusal-above", bound = bound),
        Problem::TooShort(length) => plain!("refusal-too-short", count = *length),
        Problem::TooLong(length) => plain!("refusal-too-long", count = *length),
        Problem::PatternMismatch => plain!("refusal-pattern"),
        Problem::Exclusive(option) => plain!("refusal-exclusive", option = option),
        Problem::FileType => plain!("refusal-file-type"),
        Problem::FileTooLarge(limit) => plain!("refusal-file-size", size = size(*limit)),
        Problem::TooManyFiles(limit) => plain!("refusal-too-many-files", count = *limit),
    }
}

pub(super) fn size(bytes: u64) -> String {
    const UNITS: [u64; 4] = [1 << 20, 1_000_000, 1 << 10, 1000];
    let whole = UNITS.into_iter().find(|unit| bytes.is_multiple_of(*unit));
    match whole.or_else(|| UNITS.into_iter().find(|unit| bytes >= *unit)) {
        Some(unit @ 1_000_000..) => plain!("size-megabytes", count = bytes / unit),
        Some(unit) => plain!("size-kilobytes", count = bytes / unit),
        None => plain!("size-bytes", count = bytes),
    }
}

pub fn about(field: &str, reason: &str) -> String {
    plain!(
        "refusal-about",
        field = excerpt(field, QUOTE_LENGTH),
        reason = reason
    )
}

pub fn with_example(reason: &str, example: &str) -> String {
    plain!("refusal-with-example", reason = reason, example = example)
}

pub fn way_out(required: bool) -> &'static str {
    match required {
        true => fixed("refusal-stuck-required"),
        false => fixed("refusal-stuck-optional"),
    }
}

pub fn not_applicable(field: &str) -> String {
    plain!("refusal-not-applicable", field = field)
}

pub fn too_many_entries(max: usize) -> String {
    plain!("refusal-too-many-entries", count = max)
}

pub fn not_finished(left: usize) -> String {
    plain!("refusal-not-finished", count = left)
}

pub fn out_of_turn(message: &str, is_reply: bool) -> String {
    let message = excerpt(message, QUOTE_LENGTH);
    match is_reply {
        true => plain!("refusal-earlier-reply", message = message),
        false => plain!("refusal-came-early", message = message),
    }
}

pub fn edit_not_read(field: &str) -> String {
    plain!("refusal-edit-not-read", field = field)
}

pub fn file_unwanted(name: &str) -> String {
    plain!("refusal-file-unwanted", name = excerpt(name, QUOTE_LENGTH))
}

pub fn file_too_large(name: &str) -> String {
    plain!("refusal-file-too-large", name = excerpt(name, QUOTE_LENGTH))
}

pub fn file_lost(name: &str) -> String {
    plain!("refusal-file-lost", name = excerpt(name, QUOTE_LENGTH))
}

pub fn required() -> &'static str {
    fixed("refusal-required")
}

pub fn consent_needed() -> &'static str {
    fixed("refusal-consent-needed")
}

pub fn nothing_else_to_ask() -> &'static str {
    fixed("refusal-nothing-else")
}

pub fn nothing_to_skip() -> &'static str {
    fixed("refusal-nothing-to-skip")
}

pub fn nothing_before() -> &'static str {
    fixed("refusal-nothing-before")
}

pub fn nothing_to_change() -> &'static str {
    fixed("refusal-nothing-to-change")
}

pub fn unsure_it_is_the_answer() -> &'static str {
    fixed("refusal-unsure")
}

pub fn forwarded() -> &'static str {
    fixed("refusal-forwarded")
}

pub fn not_followed() -> &'static str {
    fixed("refusal-not-followed")
}

pub fn nothing_changed() -> &'static str {
    fixed("refusal-nothing-changed")
}

pub fn pick_something() -> &'static str {
    fixed("refusal-pick-something")
}

pub fn stale() -> &'static str {
    fixed("refusal-stale")
}
