//! Many people at once: lists of invitations, the directory, and chasing whoever owes a form.

pub(super) mod commands;
mod directory;
mod known;
mod list;
mod notation;
mod owing;
mod people;

pub use directory::load_directory;
pub(super) use known::why_refused;
pub use list::{Invitations, Terms};
pub use people::List;

use super::{
    error::{Result, UseCaseError},
    refusal::{RequestRefusal, RoundRefusal},
    replies,
};

const LONGEST_ROUND: usize = 40;

pub fn round_name(typed: &str) -> Result<String> {
    let name = typed.trim();
    let is_plain = name
        .chars()
        .all(|c| c.is_alphanumeric() || " ._-/".contains(c));
    match is_plain && (1..=LONGEST_ROUND).contains(&name.chars().count()) {
        true => Ok(name.to_owned()),
        false => Err(RequestRefusal::from(RoundRefusal::BadRound(LONGEST_ROUND)).into()),
    }
}

/// For the command line, which has room for every mistake.
pub fn in_words(error: UseCaseError) -> String {
    match error {
        UseCaseError::Failed(error) => error.to_string(),
        UseCaseError::Refused(RequestRefusal::Round(RoundRefusal::Mistakes(mistakes))) => {
            format!(
                "{}\n{}",
                mistakes.join("\n"),
                replies::rounds::nothing_done(mistakes.len())
            )
        }
        UseCaseError::Refused(refusal) => replies::refusal::refusal(refusal).text.to_string(),
    }
}
