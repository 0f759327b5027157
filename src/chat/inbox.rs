//! Where an edge hands in what it hears.

use async_trait::async_trait;

use super::{Action, Incoming, Member, Network, UserId};
use crate::text::Language;

#[async_trait]
pub trait Inbox: Send + Sync {
    /// Returns once the event is stored, or known already. Events from one person are to be
    /// handed in one at a time, in the order that they came.
    async fn receive(&self, incoming: Incoming) -> Result<(), InboxError>;

    /// A connection began without a replay, so DMs may have been missed. To be called before any
    /// of its events is handed in.
    fn connected(&self, network: Network);

    fn disconnected(&self, network: Network);

    /// Ids and titles, from memory.
    fn forms(&self) -> Vec<(String, String)>;

    /// Those of [`Self::forms`] on which this member may use the verb.
    fn forms_for(&self, _: &UserId, member: &Member, _verb: &str) -> Vec<(String, String)> {
        match member.admin {
            true => self.forms(),
            false => Vec::new(),
        }
    }

    /// The language of the message that a button is on, for what an edge says in answer to a press.
    async fn language_of(&self, _action: &Action) -> Language {
        Language::ENGLISH
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the event could not be stored")]
pub struct InboxError;
