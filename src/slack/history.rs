//! Reading conversations back: for DMs that were missed, and sends that may have gone through.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{Slack, error::CallError, message::Message, ts};
use crate::chat::{ChannelId, Incoming, MessageId, Post, SendKey};

/// How far our clock may be ahead of Slack's.
const CLOCK_MARGIN: SignedDuration = SignedDuration::from_mins(15);

/// Slack has no idempotency key, so a message carries ours, to be recognised by.
pub(super) fn stamp(key: &SendKey) -> Value {
    json!({"event_type": "intake_send", "event_payload": {"key": key}})
}

impl Slack {
    pub(super) async fn missed(
        &self,
        channel: &ChannelId,
        after: &MessageId,
    ) -> Result<Vec<Incoming>, CallError> {
        // A new reply shows only on its thread's first message, which may be older than `after`.
        // So the pages are not cut off there, and the rest of the last one is searched too.
        let query = [("channel", channel.0.as_str())];
        let is_old = |message: &Message| message.ts <= *after;
        let listed = self.api.list("conversations.history", &query, is_old);
        let mut messages = Vec::new();
        for message in listed.await? {
            if message.latest_reply.as_ref().is_some_and(|ts| ts > after) {
                messages.extend(self.thread(channel, &message.ts, after).await?);
            }
            messages.push(message);
        }
        messages.retain(|message| !is_old(message));
        messages.sort_by(|a, b| a.ts.cmp(&b.ts));
        messages.dedup_by(|a, b| a.ts == b.ts);
        let mut missed = Vec::new();
        for message in messages {
            missed.extend(self.read_message(channel, message).await);
        }
        Ok(missed)
    }

    pub(super) async fn find_post(
        &self,
        post: &Post<'_>,
        since: Timestamp,
        after: Option<&MessageId>,
    ) -> Result<Option<MessageId>, CallError> {
        let earliest = ts::from_time(since.checked_sub(CLOCK_MARGIN).unwrap_or(since));
        let oldest = after.map_or(&earliest, |after| after.max(&earliest));
        let is_it = |message: &Message| {
            let author = message.user.as_ref();
            message.metadata["event_payload"]["key"] == post.key.0
                && author.is_none_or(|user| user.0 == self.identity.user_id)
        };
        let mut messages = Vec::new();
        if let Some(under) = post.under {
            messages = self.thread(post.channel, under, oldest).await?;
            // A reply to a reply lands in the thread of the first message.
            let parent = messages.first().and_then(|first| first.thread_ts.clone());
            if let Some(parent) = parent.filter(|parent| parent != under) {
                messages = self.thread(post.channel, &parent, oldest).await?;
            }
        }
        if !messages.iter().any(is_it) {
            let query = since_query(post.channel, oldest);
            messages = self
                .api
                .list("conversations.history", &query, is_it)
                .await?;
        }
        Ok(messages.into_iter().find(is_it).map(|message| message.ts))
    }

    /// The message `ts`, and its replies after `oldest`.
    async fn thread(
        &self,
        channel: &ChannelId,
        ts: &MessageId,
        oldest: &MessageId,
    ) -> Result<Vec<Message>, CallError> {
        let mut query = since_query(channel, oldest);
        query.push(("ts", &ts.0));
        let listed = self.api.list("conversations.replies", &query, |_| false);
        match listed.await {
            // A thread that is gone or cannot be read must not hide the rest of the conversation.
            Err(CallError::Refused(_)) => Ok(Vec::new()),
            outcome => outcome,
        }
    }
}

fn since_query<'a>(channel: &'a ChannelId, oldest: &'a MessageId) -> Vec<(&'a str, &'a str)> {
    vec![
        ("channel", &channel.0),
        ("oldest", &oldest.0),
        ("include_all_metadata", "true"),
    ]
}
