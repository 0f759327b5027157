//! Why a value was not taken.

use crate::{
    plain,
    state::AnswerRefusal,
    value::{Kind, ValueRefusal},
};

pub fn answer(kind: &Kind, refused: &AnswerRefusal) -> String {
    match refused {
        AnswerRefusal::Value(why) => problem(kind, why),
        AnswerRefusal::Rule { message, .. } => message.clone(),
    }
}

pub fn problem(kind: &Kind, problem: &ValueRefusal) -> String {
    let in_time = matches!(kind, Kind::Date(_) | Kind::Time(_) | Kind::DateTime(_));
    match problem {
        ValueRefusal::Empty if matches!(kind, Kind::File(_)) => plain!("refusal-empty-file"),
        ValueRefusal::Empty => plain!("refusal-empty"),
        ValueRefusal::NotUnderstood | ValueRefusal::NotAnOption => {
            plain!("refusal-not-understood", kind = kind.name())
        }
        ValueRefusal::NotWhole => plain!("refusal-not-whole"),
        ValueRefusal::NoSuchDate => plain!("refusal-no-such-date"),
        ValueRefusal::MissingDate => plain!("refusal-missing-date"),
        ValueRefusal::MissingTime => plain!("refusal-missing-time"),
        ValueRefusal::IncompleteRanking => plain!("refusal-incomplete-ranking"),
        ValueRefusal::WrongUnit => match kind {
            Kind::Money { currency, .. } => plain!("refusal-currency", currency = currency.code()),
            _ => plain!("refusal-unit"),
        },
        ValueRefusal::OtherCurrency(code) => plain!("refusal-currency", currency = code),
        ValueRefusal::Below(bound) if in_time => plain!("refusal-before", bound = bound),
        ValueRefusal::Above(bound) if in_time => plain!("refusal-after", bound = bound),
        ValueRefusal::Below(bound) => plain!("refusal-below", bound = bound),
        ValueRefusal::Above(bound) => plain!("refusal-above", bound = bound),
        ValueRefusal::TooShort(length) => plain!("refusal-too-short", count = *length),
        ValueRefusal::TooLong(length) => plain!("refusal-too-long", count = *length),
        ValueRefusal::PatternMismatch => plain!("refusal-pattern"),
        ValueRefusal::Exclusive(option) => plain!("refusal-exclusive", option = option),
        ValueRefusal::FileType => plain!("refusal-file-type"),
        ValueRefusal::FileTooLarge(limit) => plain!("refusal-file-size", size = size(*limit)),
        ValueRefusal::TooManyFiles(limit) => plain!("refusal-too-many-files", count = *limit),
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
