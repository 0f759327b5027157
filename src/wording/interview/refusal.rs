//! Why a value was not taken.

use crate::{
    plain,
    state::AnswerRefusal,
    value::{Kind, Problem},
};

pub fn answer(kind: &Kind, refused: &AnswerRefusal) -> String {
    match refused {
        AnswerRefusal::Value(why) => problem(kind, why),
        AnswerRefusal::Rule { message, .. } => message.clone(),
    }
}

pub fn problem(kind: &Kind, problem: &Problem) -> String {
    let in_time = matches!(kind, Kind::Date(_) | Kind::Time(_) | Kind::DateTime(_));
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

pub fn size(bytes: u64) -> String {
    const UNITS: [u64; 4] = [1 << 20, 1_000_000, 1 << 10, 1000];
    let whole = UNITS.into_iter().find(|unit| bytes.is_multiple_of(*unit));
    match whole.or_else(|| UNITS.into_iter().find(|unit| bytes >= *unit)) {
        Some(unit @ 1_000_000..) => plain!("size-megabytes", count = bytes / unit),
        Some(unit) => plain!("size-kilobytes", count = bytes / unit),
        None => plain!("size-bytes", count = bytes),
    }
}
