//! What use cases give, put into words for whoever asked in a chat.

pub mod admin;
pub mod my_forms;
pub mod records;
pub mod refusal;
pub mod reports;
pub mod review;
pub mod rounds;
pub mod steps;
pub mod web;

use super::error::Result;
use crate::chat::{Outgoing, Text};

/// What the caller is told, beyond any DM that the use case queued itself.
pub type HandlerResult = Result<Option<Outgoing>>;

pub fn tell(text: Text) -> HandlerResult {
    Ok(Some(Outgoing::new(text)))
}
