//! Messages and their edits, live or from history.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::{
    Slack, formatting,
    ids::{self, is_dm},
    markup, rich_text,
};
use crate::chat::{
    Body, ChannelId, Incoming, MessageId, Network, Person, Unreadable, Upload, UserId,
};

/// Looking up the people mentioned in a message comes out of the time to acknowledge it.
const NAMING_TIME: Duration = Duration::from_millis(800);
const MAX_NAMED: usize = 5;

#[derive(Deserialize)]
pub(super) struct SlackMessage {
    pub ts: MessageId,
    pub user: Option<UserId>,
    pub thread_ts: Option<MessageId>,
    pub latest_reply: Option<MessageId>,
    #[serde(default)]
    pub metadata: Value,
    subtype: Option<String>,
    edited: Option<Edited>,
    bot_id: Option<String>,
    text: Option<String>,
    #[serde(default)]
    pub blocks: Value,
    files: Option<Vec<SharedFile>>,
    #[serde(default)]
    attachments: Value,
}

#[derive(Deserialize)]
struct Edited {
    ts: Option<String>,
}

impl SlackMessage {
    /// When the message was last edited. Slack gives whole seconds, which can fall before the
    /// message itself.
    pub fn edited_at(&self) -> Option<MessageId> {
        let edited = ids::micros_of(self.edited.as_ref()?.ts.as_ref()?)?;
        let sent = ids::micros_of(&self.ts.0)?;
        Some(ids::ts_from_micros(edited.max(sent.saturating_add(1))))
    }

    /// Puts a forwarded message in the place of this one, if this one has nothing of its own.
    fn unwrap_forward(&mut self) -> bool {
        let shared = &self.attachments[0];
        let has_words = self.text.as_ref().is_some_and(|text| !text.is_empty());
        if shared["is_share"] != true || has_words || self.files.is_some() {
            return false;
        }
        self.text = shared["text"].as_str().map(str::to_owned);
        self.blocks = Value::Null;
        self.files = Vec::deserialize(&shared["files"]).ok();
        true
    }

    /// The first message of the thread that this one is a reply in.
    pub fn parent(&self) -> Option<MessageId> {
        self.thread_ts.clone().filter(|parent| *parent != self.ts)
    }
}

#[derive(Deserialize)]
pub(super) struct MessageEvent {
    channel: ChannelId,
    channel_type: Option<String>,
    #[serde(flatten)]
    own: SlackMessage,
    message: Option<SlackMessage>,
    previous_message: Option<SlackMessage>,
}

/// A file that is hidden or deleted comes with nothing but its id.
#[derive(Deserialize)]
pub(super) struct SharedFile {
    name: Option<String>,
    size: Option<u64>,
    url_private: Option<String>,
    /// Gives the bytes, where the other may redirect to a viewer's copy.
    url_private_download: Option<String>,
}

impl SharedFile {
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
        // Unfurling a link, or replying in its thread, also counts as changing a message.
        let is_reworded = match event.previous_message {
            Some(previous) => previous.text != edited.text,
            None => edited.edited.is_some(),
        };
        if !is_reworded {
            return None;
        }
        let at = edited.edited_at().unwrap_or(event.own.ts);
        self.read_edit(&event.channel, &edited, at).await
    }

    pub(super) async fn read_edit(
        &self,
        channel: &ChannelId,
        message: &SlackMessage,
        at: MessageId,
    ) -> Option<Incoming> {
        let author = self.author(message)?;
        let body = Body::Edit {
            text: self.as_typed(message).await,
            message: message.ts.clone(),
        };
        Some(Incoming {
            // Two messages can be edited within one second.
            key: format!("{channel}:{}:{at}", message.ts),
            ..in_dm(channel, at, author, body)
        })
    }

    pub(super) async fn read_message(
        &self,
        channel: &ChannelId,
        mut message: SlackMessage,
    ) -> Option<Incoming> {
        let author = self.author(&message)?;
        let forwarded = message.unwrap_forward();
        let text = self.as_typed(&message).await;
        let pieces = markup::pieces(message.text.as_deref().unwrap_or_default());
        let mentions = pieces
            .iter()
            .filter_map(|it| Some(unnamed(UserId(it.user()?.into()))));
        let mentions = mentions.collect();
        let reply_to = message.parent();
        let only_emoji = text.is_empty() && message.text.is_some_and(|it| it.starts_with(':'));
        let files = message.files.into_iter().flatten();
        let files = files.filter_map(SharedFile::into_upload).collect();
        let body = Body::Message {
            text,
            files,
            reply_to,
            unreadable: only_emoji.then_some(Unreadable::Sticker),
            forwarded,
        };
        Some(Incoming {
            mentions,
            ..in_dm(channel, message.ts, author, body)
        })
    }

    /// `None` unless a person wrote it.
    fn author(&self, message: &SlackMessage) -> Option<UserId> {
        let written = matches!(
            message.subtype.as_deref(),
            None | Some("file_share" | "thread_broadcast" | "me_message")
        );
        // The files that the bot shares come with its user id and no bot id.
        let user = message.user.clone()?;
        let is_bot = message.bot_id.is_some() || user.0 == self.identity.user_id;
        (written && !is_bot).then_some(user)
    }

    async fn as_typed(&self, message: &SlackMessage) -> String {
        let text = message.text.as_deref().unwrap_or_default();
        let pieces = markup::pieces(text);
        let mentioned: Vec<_> = pieces.iter().filter_map(|piece| piece.user()).collect();
        let mut names = markup::names(text);
        let naming = async {
            for id in mentioned.into_iter().take(MAX_NAMED) {
                let name = self.user_name(id).await;
                names.extend(name.map(|name| (format!("@{id}"), format!("@{name}"))));
            }
        };
        if tokio::time::timeout(NAMING_TIME, naming).await.is_err() {
            tracing::debug!(ts = %message.ts, "left mentions as ids");
        }
        let words = rich_text::words(&message.blocks, &names);
        let words = words.unwrap_or_else(|| formatting::words(text, &names));
        words.trim().to_owned()
    }
}

fn in_dm(channel: &ChannelId, ts: MessageId, author: UserId, body: Body) -> Incoming {
    let key = format!("{channel}:{ts}");
    Incoming::new(key, ts, unnamed(author), channel.clone(), body)
}
