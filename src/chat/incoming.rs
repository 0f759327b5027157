//! What arrives from a platform. It waits in the inbox, so its serde shape is a storage format.

use serde::{Deserialize, Serialize};

use super::{Action, ChannelId, Command, MessageId, Person, ReplyHandle, RoleId};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Incoming {
    /// The same for every delivery of one event, live or from history, and for no other.
    pub key: String,
    /// Places the event among its author's others: the id of a message, or that of a press or
    /// an edit on the same scale.
    pub order: MessageId,
    /// The name may be empty where the event has none.
    pub from: Person,
    pub channel: ChannelId,
    /// Present when the event itself says who its author is in the served organisation.
    pub member: Option<Member>,
    /// Present for commands and for presses outside the DM.
    pub reply: Option<ReplyHandle>,
    /// The language of its author's client, where the event says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// Who a DM mentions. Its text shows each as `@name`; here the name may be empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mentions: Vec<Person>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    /// A DM, whose id is the event's `order`, with the platform's markup undone.
    Message {
        text: String,
        files: Vec<Upload>,
        /// The message that the person replied to, or whose thread they wrote in.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reply_to: Option<MessageId>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        unreadable: Option<Unreadable>,
        /// The text and the files are somebody else's message.
        #[serde(default)]
        forwarded: bool,
    },
    Edit {
        message: MessageId,
        text: String,
    },
    Press {
        action: Action,
        /// From a menu.
        picks: Vec<u16>,
        /// From a dialog, or the id picked from a menu of people.
        text: Option<String>,
    },
    Command(Command),
}

/// A part of a message that has no words to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unreadable {
    Sticker,
    Voice,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    pub name: String,
    pub size: u64,
    pub url: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub admin: bool,
    /// May be left empty where roles are costly to list; see [`super::Directory::holds_role`].
    pub roles: Vec<RoleId>,
    /// The language of their client, where the platform keeps it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

impl Incoming {
    /// With nothing that only some platforms' events give.
    pub fn new(
        key: String,
        order: MessageId,
        from: Person,
        channel: ChannelId,
        body: Body,
    ) -> Self {
        Self {
            key,
            order,
            from,
            channel,
            member: None,
            reply: None,
            language: None,
            mentions: Vec::new(),
            body,
        }
    }
}

impl Body {
    /// A message of the person's own, which replies to none.
    pub fn message(text: String, files: Vec<Upload>) -> Self {
        Self::Message {
            text,
            files,
            reply_to: None,
            unreadable: None,
            forwarded: false,
        }
    }
}
