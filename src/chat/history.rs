//! What a platform remembers of a conversation.

use jiff::Timestamp;

use super::{Action, Incoming, MessageId};

/// A DM after some message. Both lists are oldest first.
#[derive(Debug, Default)]
pub struct DmHistory {
    /// The person's later messages, and their later edits of any message.
    pub events: Vec<Incoming>,
    pub sent: Vec<Sent>,
}

/// A message made by [`super::Platform::send`]. Private replies and shared files do not count.
#[derive(Clone, Debug)]
pub struct Sent {
    pub id: MessageId,
    pub at: Timestamp,
    /// Of the buttons and menus that the message has now.
    pub actions: Vec<Action>,
    /// The message that it replies to, or whose thread it is in.
    pub under: Option<MessageId>,
}
