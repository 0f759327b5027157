//! Why something was not taken, and what to do about it.

use super::{counted, excerpt};
use crate::{
    state::Fault,
    value::{Kind, Problem},
};

pub fn fault(kind: &Kind, fault: &Fault) -> String {
    match fault {
        Fault::Value(why) => problem(kind, why),
        Fault::Rule { message, .. } => message.clone(),
    }
}

fn problem(kind: &Kind, problem: &Problem) -> String {
    let in_time = matches!(kind, Kind::Date(_) | Kind::Time(_));
    match problem {
        Problem::Empty if matches!(kind, Kind::File(_)) => "That file is empty.".to_owned(),
        Problem::Empty => "That looks empty.".to_owned(),
        Problem::NotUnderstood | Problem::NotAnOption => not_understood(kind).to_owned(),
        Problem::NotWhole => "I need a whole number.".to_owned(),
        Problem::NoSuchDate => "That date isn't in the calendar.".to_owned(),
        Problem::WrongUnit => match kind {
            Kind::Money { currency, .. } => format!("I need the amount in {}.", currency.code()),
            _ => "That unit doesn't fit this question.".to_owned(),
        },
        Problem::Below(bound) if in_time => format!("It can't be before {bound}."),
        Problem::Above(bound) if in_time => format!("It can't be after {bound}."),
        Problem::Below(bound) => format!("It must be at least {bound}."),
        Problem::Above(bound) => format!("It can be at most {bound}."),
        Problem::TooShort(length) => format!("I need at least {}.", counted(*length, "character")),
        Problem::TooLong(length) => {
            format!(
                "That's too long: at most {}.",
                counted(*length, "character")
            )
        }
        Problem::PatternMismatch => "That isn't in the format the form asks for.".to_owned(),
        Problem::OtherCurrency(code) => format!("I need the amount in {code}."),
        Problem::TooManyFiles(limit) => format!("I can take at most {}.", counted(*limit, "file")),
        Problem::Exclusive(option) => format!("{option} can't be chosen with another option."),
        Problem::FileType => "I can't take that type of file.".to_owned(),
        Problem::FileTooLarge(limit) => format!("That file is over {}.", size(*limit)),
    }
}

fn not_understood(kind: &Kind) -> &'static str {
    match kind {
        Kind::Integer(_) => "I couldn't find a whole number in that.",
        Kind::Number(_) => "I couldn't find a number in that.",
        Kind::Money { .. } => "I couldn't find an amount in that.",
        Kind::Boolean => "I need a yes or a no.",
        Kind::Choice(_) | Kind::MultiChoice(_) => "That isn't one of the options.",
        Kind::Date(_) => "I couldn't read that as a date.",
        Kind::Time(_) => "I couldn't read that as a time.",
        Kind::Email => "That doesn't look like an email address.",
        Kind::Phone => "That doesn't look like a phone number.",
        Kind::Url => "That doesn't look like a web address.",
        Kind::Country => "I don't know that country.",
        Kind::Iban => "That isn't a valid IBAN.",
        Kind::Consent => "Only “I agree” counts here.",
        Kind::File(_) => "I need a file for this one.",
        Kind::Text(_) | Kind::LongText(_) | Kind::Computed => "I didn't understand that.",
    }
}

pub(super) fn size(bytes: u64) -> String {
    let units = [
        (1 << 20, "MB"),
        (1_000_000, "MB"),
        (1 << 10, "KB"),
        (1000, "KB"),
    ];
    let whole = units.iter().find(|(unit, _)| bytes.is_multiple_of(*unit));
    match whole.or_else(|| units.iter().find(|(unit, _)| bytes >= *unit)) {
        Some((unit, name)) => format!("{} {name}", bytes / unit),
        None => format!("{bytes} bytes"),
    }
}

pub fn about(field: &str, reason: &str) -> String {
    format!("{field}: {reason}")
}

pub fn with_example(reason: &str, example: &str) -> String {
    format!("{reason} For example: {example}")
}

pub fn way_out(required: bool) -> &'static str {
    match required {
        true => "Stuck? Choose Later, and we'll come back to it after the other questions.",
        false => "Stuck? You can skip this one.",
    }
}

pub fn required() -> &'static str {
    "This one is required, so I can't skip it."
}

pub fn consent_needed() -> &'static str {
    "That's your choice, but the form can't be sent without it. Type “cancel” to stop here."
}

pub fn nothing_else_to_ask() -> &'static str {
    "This is the only question I can ask for now. You can come back to it any time."
}

pub fn nothing_to_skip() -> &'static str {
    "There's nothing to skip here."
}

pub fn nothing_before() -> &'static str {
    "There's nothing before this question."
}

pub fn nothing_to_change() -> &'static str {
    "You haven't answered anything yet."
}

pub fn not_applicable(field: &str) -> String {
    format!("{field} doesn't apply, given your other answers.")
}

pub fn too_many_entries(max: usize) -> String {
    format!("The form takes at most {max} of those.")
}

pub fn not_finished(left: usize) -> String {
    format!("Not quite yet: {} to go.", counted(left, "question"))
}

pub fn unsure_it_is_the_answer() -> &'static str {
    "I'm not sure which part of that is the answer. Send just the answer, or use it as typed."
}

pub fn not_followed() -> &'static str {
    "I didn't follow that, so nothing has changed. Type “help” to see what I can do."
}

pub fn nothing_changed() -> &'static str {
    "I haven't changed anything."
}

pub fn pick_something() -> &'static str {
    "Pick at least one first."
}

pub fn stale() -> &'static str {
    "That button is from an earlier message, so nothing has changed. Here's where we are."
}

pub fn came_early(message: &str) -> String {
    format!(
        "You sent “{}” before my question arrived, so I haven't used it.",
        excerpt(message, 80)
    )
}

pub fn edit_not_read(field: &str) -> String {
    format!("I couldn't use your edit, so {field} stays as it was.")
}

pub fn file_unwanted() -> &'static str {
    "I don't need that file right now, so it isn't part of your answers."
}

pub fn file_too_large() -> &'static str {
    "That file is too large."
}

pub fn file_lost() -> &'static str {
    "I couldn't download that file. Please send it again."
}
