//! Messages and their edits, live or from history.

use std::{collections::HashMap, time::Duration};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::{Slack, directory::is_dm, markup};
use crate::chat::{Body, ChannelId, Incoming, MessageId, Network, Person, Upload, UserId};

/// Looking up the people mentioned in a message comes out of the time to acknowledge it.
const NAMING_TIME: Duration = Duration::from_millis(800);
const MAX_NAMED: usize = 5;

#[derive(Deserialize)]
pub(super) struct Message {
    pub ts: MessageId,
    pub user: Option<UserId>,
    pub thread_ts: Option<MessageId>,
    pub latest_reply: Option<MessageId>,
    #[serde(default)]
    pub metadata: Value,
    subtype: Option<String>,
    edited: Option<IgnoredAny>,
    bot_id: Option<String>,
    text: Option<String>,
    #[serde(default)]
    blocks: Value,
    files: Option<Vec<File>>,
}

#[derive(Deserialize)]
pub(super) struct MessageEvent {
    channel: ChannelId,
    channel_type: Option<String>,
    #[serde(flatten)]
    own: Message,
    message: Option<Message>,
    previous_message: Option<Message>,
}

/// A file that is hidden or deleted comes with nothing but its id.
#[derive(Deserialize)]
pub(super) struct File {
    name: Option<String>,
    size: Option<u64>,
    url_private: Option<String>,
    /// Gives the bytes, where the other may redirect to a viewer's copy.
    url_private_download: Option<String>,
}

impl File {
    pub fn into_upload(self) -> Option<Upload> {
        Some(Upload {
            url: self.url_private_download.or(self.url_private)?,
            name: self.name.unwrap_or_default(),
            size: self.size.unwrap_or_default(),
        })
    }
}

/// Events carry at most a login name, which is not what anyone is called.
pub(super) fn unnamed(id: UserId) -> Person {
    Person {
        platform: Network::Slack,
        id,
        name: String::new(),
    }
}

impl Slack {
    pub(super) async fn read_event(&self, event: MessageEvent) -> Option<Incoming> {
        let is_dm = match &event.channel_type {
            Some(kind) => kind == "im",
            None => is_dm(&event.channel),
        };
        if !is_dm {
            return None;
        }
        if event.own.subtype.as_deref() != Some("message_changed") {
            return self.read_message(&event.channel, event.own).await;
        }
        let edited = event.message?;
        let author = self.author(&edited)?;
        // Unfurling a link, or replying in its thread, also counts as changing a message.
        let is_reworded = match event.previous_message {
            Some(previous) => previous.text != edited.text,
            None => edited.edited.is_some(),
        };
        if !is_reworded {
            return None;
        }
        let body = Body::Edit {
            text: self.as_typed(&edited).await,
            message: edited.ts,
        };
        Some(in_dm(&event.channel, event.own.ts, author, body))
    }

    pub(super) async fn read_message(
        &self,
        channel: &ChannelId,
        message: Message,
    ) -> Option<Incoming> {
        let author = self.author(&message)?;
        let text = self.as_typed(&message).await;
        let files = message.files.into_iter().flatten();
        let files = files.filter_map(File::into_upload).collect();
        let body = Body::Message {
            text,
            files,
            reply_to: None,
            unreadable: None,
            forwarded: false,
        };
        Some(in_dm(channel, message.ts, author, body))
    }

    /// `None` unless a person wrote it.
    fn author(&self, message: &Message) -> Option<UserId> {
        let written = matches!(
            message.subtype.as_deref(),
            None | Some("file_share" | "thread_broadcast" | "me_message")
        );
        // The files that the bot shares come with its user id and no bot id.
        let user = message.user.clone()?;
        let is_bot = message.bot_id.is_some() || user.0 == self.identity.user_id;
        (written && !is_bot).then_some(user)
    }

    async fn as_typed(&self, message: &Message) -> String {
        let text = message.text.as_deref().unwrap_or_default();
        let pieces = markup::pieces(text);
        let mentioned: Vec<_> = pieces.iter().filter_map(|piece| piece.user()).collect();
        let mut names = HashMap::new();
        let naming = async {
            for id in mentioned.into_iter().take(MAX_NAMED) {
                names.extend(self.user_name(id).await.map(|name| (id.to_owned(), name)));
            }
        };
        if tokio::time::timeout(NAMING_TIME, naming).await.is_err() {
            tracing::debug!(ts = %message.ts, "left mentions as ids");
        }
        let mut text = markup::undo(text, &names);
        restore_emoji(&mut text, &message.blocks);
        text
    }
}

fn in_dm(channel: &ChannelId, ts: MessageId, author: UserId, body: Body) -> Incoming {
    Incoming {
        key: format!("{channel}:{ts}"),
        order: ts,
        from: unnamed(author),
        channel: channel.clone(),
        member: None,
        reply: None,
        body,
    }
}

/// The text has `:tada:` where the person typed 🎉; only the blocks say which character it was.
fn restore_emoji(text: &mut String, node: &Value) {
    if let (Some(name), Some(points)) = (node["name"].as_str(), node["unicode"].as_str()) {
        let character = |hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?);
        let tone = node["skin_tone"].as_u64();
        let tone = tone.map(|tone| format!(":skin-tone-{tone}:"));
        if let Some(emoji) = points.split('-').map(character).collect::<Option<String>>() {
            let code = format!(":{name}:{}", tone.unwrap_or_default());
            *text = text.replacen(&code, &emoji, 1);
        }
    }
    for child in node
        .as_array()
        .or(node["elements"].as_array())
        .into_iter()
        .flatten()
    {
        restore_emoji(text, child);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn emoji_come_back_and_other_colons_stay() {
        let blocks = json!([{"type": "rich_text", "elements": [{"elements": [
            {"type": "emoji", "name": "+1", "unicode": "1f44d-1f3fd", "skin_tone": 4},
            {"type": "emoji", "name": "our-logo"},
        ]}]}]);
        let mut text = ":+1::skin-tone-4: at 10:30:00 :our-logo:".to_owned();
        restore_emoji(&mut text, &blocks);
        assert_eq!(text, "👍🏽 at 10:30:00 :our-logo:");
    }
}
