//! Discord's messages: people's DMs and edits as incoming events, and the bot's own posts.

use std::sync::LazyLock;

use jiff::Timestamp;
use regex::{Captures, Regex};
use serde::{Deserialize, de::IgnoredAny};
use serenity::model::{
    channel::{MessageFlags, MessageReferenceKind, MessageType},
    id,
};

use super::{
    ids::{snowflake_at, time_of},
    user::User,
};
use crate::chat::{Action, Body, ChannelId, Incoming, MessageId, Sent, Unreadable, Upload};

/// What Discord calls the file that it makes of a paste too long for a message.
const PASTE_NAME: &str = "message.txt";

/// An unpreviewed link, a custom emoji or a mention: what Discord stores in angle brackets.
static BRACKETED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"<(?:(https?://[^\s<>]+)|a?(:[[:word:]]+:)[0-9]+|@!?([0-9]+))>")
        .expect("the pattern is valid")
});

/// Only the fields that we read, so that a change in any other cannot lose a message.
#[derive(Deserialize)]
pub struct DiscordMessage {
    pub id: id::MessageId,
    channel_id: id::ChannelId,
    guild_id: Option<id::GuildId>,
    author: Option<User>,
    /// Set on an answer to a command or a press.
    webhook_id: Option<IgnoredAny>,
    #[serde(rename = "type", default)]
    kind: MessageType,
    pub edited_timestamp: Option<Timestamp>,
    message_reference: Option<Reference>,
    /// The message that this one forwards.
    #[serde(default)]
    message_snapshots: Vec<Snapshot>,
    #[serde(default)]
    components: Vec<Component>,
    #[serde(flatten)]
    contents: MessageContents,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct MessageContents {
    content: Option<String>,
    mentions: Vec<User>,
    attachments: Vec<AttachedFile>,
    sticker_items: Vec<IgnoredAny>,
    flags: u64,
}

#[derive(Deserialize)]
struct Reference {
    #[serde(rename = "type", default)]
    kind: MessageReferenceKind,
    message_id: Option<id::MessageId>,
}

#[derive(Deserialize)]
struct Snapshot {
    message: MessageContents,
}

#[derive(Deserialize)]
pub struct AttachedFile {
    filename: String,
    #[serde(default)]
    size: u64,
    url: String,
}

impl AttachedFile {
    pub fn upload(&self) -> Upload {
        Upload {
            name: self.filename.clone(),
            size: self.size,
            url: self.url.clone(),
        }
    }
}

/// A row, or a control in one.
#[derive(Deserialize)]
pub struct Component {
    custom_id: Option<String>,
    /// What was typed into a modal's box.
    pub value: Option<String>,
    #[serde(default)]
    pub components: Vec<Component>,
}

impl DiscordMessage {
    /// `None` unless a person wrote it in a DM.
    pub fn written(&self) -> Option<Incoming> {
        let author = self.dm_author()?;
        let forward = self.message_snapshots.first().map(|it| &it.message);
        let contents = forward.unwrap_or(&self.contents);
        let body = Body::Message {
            text: contents.text().unwrap_or_default(),
            files: contents.uploads().collect(),
            reply_to: self.replies_to(),
            unreadable: contents.unreadable(),
            forwarded: forward.is_some(),
        };
        let key = format!("message:{}", self.id);
        Some(Incoming {
            mentions: contents.mentions.iter().map(User::person).collect(),
            ..incoming(key, self.id.get(), author, self.channel_id, body)
        })
    }

    /// A link's preview also updates its message, but leaves the time of the last edit as it was.
    pub fn edited(&self) -> Option<Incoming> {
        let author = self.dm_author()?;
        let edited_at = snowflake_at(self.edited_timestamp?);
        // Only the caption of a paste can be edited, and it must not replace the pasted answer.
        if self.contents.uploads().any(|file| is_pasted_text(&file)) {
            return None;
        }
        let body = Body::Edit {
            message: MessageId(self.id.to_string()),
            text: self.contents.text()?,
        };
        let key = format!("edit:{}:{edited_at}", self.id);
        let order = edited_at.max(self.id.get().saturating_add(1));
        Some(incoming(key, order, author, self.channel_id, body))
    }

    /// `None` unless the bot posted it, other than to answer a command or a press.
    pub fn sent_by(&self, bot: id::UserId) -> Option<Sent> {
        let is_ours = self.writer()?.id == bot && self.webhook_id.is_none();
        is_ours.then(|| Sent {
            id: MessageId(self.id.to_string()),
            at: time_of(self.id.get()),
            actions: self.control_ids().filter_map(Action::decode).collect(),
            under: self.replies_to(),
        })
    }

    pub fn markdown(&self) -> &str {
        self.contents.content.as_deref().unwrap_or_default()
    }

    pub fn control_ids(&self) -> impl Iterator<Item = &str> {
        let controls = self.components.iter().flat_map(|row| &row.components);
        controls.filter_map(|control| control.custom_id.as_deref())
    }

    /// `None` for Discord's own notices, such as that of a pin.
    fn writer(&self) -> Option<&User> {
        let is_writing = matches!(self.kind, MessageType::Regular | MessageType::InlineReply);
        self.author.as_ref().filter(|_| is_writing)
    }

    fn dm_author(&self) -> Option<&User> {
        let writer = self.writer();
        writer.filter(|user| self.guild_id.is_none() && user.is_person())
    }

    fn replies_to(&self) -> Option<MessageId> {
        let reference = self.message_reference.as_ref()?;
        let is_reply = reference.kind == MessageReferenceKind::Default;
        let id = reference.message_id.filter(|_| is_reply)?;
        Some(MessageId(id.to_string()))
    }
}

impl MessageContents {
    fn text(&self) -> Option<String> {
        Some(plain(self.content.as_ref()?, &self.mentions))
    }

    fn uploads(&self) -> impl Iterator<Item = Upload> {
        self.attachments.iter().map(AttachedFile::upload)
    }

    fn unreadable(&self) -> Option<Unreadable> {
        if self.flags & MessageFlags::IS_VOICE_MESSAGE.bits() != 0 {
            return Some(Unreadable::Voice);
        }
        (!self.sticker_items.is_empty()).then_some(Unreadable::Sticker)
    }
}

pub fn is_pasted_text(upload: &Upload) -> bool {
    upload.name == PASTE_NAME
}

pub fn incoming(
    key: String,
    order: u64,
    from: &User,
    channel: id::ChannelId,
    body: Body,
) -> Incoming {
    let (order, channel) = (MessageId(order.to_string()), ChannelId(channel.to_string()));
    Incoming::new(key, order, from.person(), channel, body)
}

/// Asterisks and the like stay, because Discord sends them as the person typed them.
fn plain(content: &str, mentions: &[User]) -> String {
    let undo = |found: &Captures<'_>| {
        let link_or_emoji = found.get(1).or(found.get(2));
        let id = found.get(3).map(|id| id.as_str());
        let mut users = mentions.iter();
        match users.find(|user| Some(user.id.to_string().as_str()) == id) {
            Some(user) => format!("@{}", user.display_name()),
            None => link_or_emoji
                .map_or(&found[0], |part| part.as_str())
                .to_owned(),
        }
    };
    BRACKETED.replace_all(content, undo).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_that_discord_added_are_undone_and_typed_marks_are_kept() {
        let sam = serde_json::from_str(r#"{"id": "7", "username": "sam"}"#).unwrap();
        assert_eq!(
            plain(
                "<@7> <@8> <https://a.example/b> <a:wave:12> a_b *c* 1<2>",
                &[sam]
            ),
            "@sam <@8> https://a.example/b :wave: a_b *c* 1<2>"
        );
    }
}
