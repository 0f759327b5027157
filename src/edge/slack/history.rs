//! Reading conversations back: for DMs that were missed, and sends that may have gone through.

use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{Slack, control::ControlKind, error::SlackError, ids, limits, message::SlackMessage};
use crate::chat::{
    Action, ChannelId, DmHistory, History, MessageId, PlatformError, Post, SendKey, Sent,
};

/// How far our clock may be ahead of Slack's.
const CLOCK_MARGIN: SignedDuration = SignedDuration::from_mins(15);
/// How many threads with no new reply are searched for edits. Each costs a call.
const QUIET_THREADS: usize = 20;
const SEND_EVENT: &str = "intake_send";

/// Slack has no idempotency key, so a message carries ours, to be recognised by.
pub(super) fn metadata(key: &SendKey) -> Value {
    json!({"event_type": SEND_EVENT, "event_payload": {"key": key}})
}

#[async_trait]
impl History for Slack {
    fn reads_a_minute(&self) -> u32 {
        limits::HISTORIES_A_MINUTE
    }

    async fn read_dm(
        &self,
        channel: &ChannelId,
        after: &MessageId,
    ) -> Result<DmHistory, PlatformError> {
        // A new reply or an edit shows only on an old message, so the whole DM is read. With
        // Slack's largest page, that is nearly always one call.
        let mut query = query(channel);
        query.push(("limit", "999"));
        let listed = self.api.list("conversations.history", &query, |_| false);
        let (mut history, listed) = (DmHistory::default(), listed.await?);
        let messages = self.with_replies(channel, listed, after, QUIET_THREADS);
        for message in messages.await? {
            if let Some(at) = message.edited_at().filter(|at| at > after) {
                let edit = self.read_edit(channel, &message, at).await;
                history.events.extend(edit);
            }
            if message.ts > *after {
                history.sent.extend(self.as_sent(&message));
                let event = self.read_message(channel, message).await;
                history.events.extend(event);
            }
        }
        history.events.sort_by(|a, b| a.order.cmp(&b.order));
        Ok(history)
    }

    async fn own_posts(
        &self,
        channel: &ChannelId,
        since: Timestamp,
    ) -> Result<Vec<Sent>, PlatformError> {
        let (query, since) = (query(channel), ids::ts_at(since));
        let is_old = |message: &SlackMessage| message.ts <= since;
        let listed = self.api.list("conversations.history", &query, is_old);
        let messages = self.with_replies(channel, listed.await?, &since, 0).await?;
        Ok(messages.iter().filter_map(|it| self.as_sent(it)).collect())
    }

    async fn find_sent(
        &self,
        post: &Post<'_>,
        since: Timestamp,
        after: Option<&MessageId>,
    ) -> Result<Option<MessageId>, PlatformError> {
        let earliest = ids::ts_at(since.checked_sub(CLOCK_MARGIN).unwrap_or(since));
        let oldest = after.map_or(&earliest, |after| after.max(&earliest));
        let is_it = |message: &SlackMessage| {
            message.metadata["event_payload"]["key"] == post.key.0 && self.is_own(message)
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
}

impl Slack {
    /// Adds the threads with a reply later than `after`, and the `quiet` latest of the others.
    /// Gives all the messages, oldest first.
    async fn with_replies(
        &self,
        channel: &ChannelId,
        mut messages: Vec<SlackMessage>,
        after: &MessageId,
        quiet: usize,
    ) -> Result<Vec<SlackMessage>, SlackError> {
        let thread = |first: &SlackMessage| Some((first.latest_reply.clone()?, first.ts.clone()));
        let mut threads: Vec<_> = messages.iter().filter_map(thread).collect();
        threads.sort_by(|a, b| b.cmp(a));
        threads.truncate(threads.partition_point(|(latest, _)| latest > after) + quiet);
        for (_, first) in threads {
            messages.extend(self.thread(channel, &first, &first).await?);
        }
        messages.sort_by(|a, b| a.ts.cmp(&b.ts));
        messages.dedup_by(|a, b| a.ts == b.ts);
        Ok(messages)
    }

    /// `None` unless [`Self::post_message`] made the message.
    fn as_sent(&self, message: &SlackMessage) -> Option<Sent> {
        if message.metadata["event_type"] != SEND_EVENT || !self.is_own(message) {
            return None;
        }
        Some(Sent {
            id: message.ts.clone(),
            at: Timestamp::from_microsecond(ids::micros_of(&message.ts.0)?).ok()?,
            actions: actions(&message.blocks),
            under: message.parent(),
        })
    }

    fn is_own(&self, message: &SlackMessage) -> bool {
        let author = message.user.as_ref();
        author.is_none_or(|user| user.0 == self.identity.user_id)
    }

    /// The message `ts`, and its replies after `oldest`.
    async fn thread(
        &self,
        channel: &ChannelId,
        ts: &MessageId,
        oldest: &MessageId,
    ) -> Result<Vec<SlackMessage>, SlackError> {
        let mut query = since_query(channel, oldest);
        query.push(("ts", &ts.0));
        let listed = self.api.list("conversations.replies", &query, |_| false);
        match listed.await {
            // A thread that is gone or cannot be read must not hide the rest of the conversation.
            Err(SlackError::Refused(_)) => Ok(Vec::new()),
            outcome => outcome,
        }
    }
}

fn query(channel: &ChannelId) -> Vec<(&str, &str)> {
    vec![("channel", &channel.0), ("include_all_metadata", "true")]
}

fn since_query<'a>(channel: &'a ChannelId, oldest: &'a MessageId) -> Vec<(&'a str, &'a str)> {
    let mut query = query(channel);
    query.push(("oldest", &oldest.0));
    query
}

/// What a message's buttons and menus do. A menu that takes several picks counts by its button.
fn actions(blocks: &Value) -> Vec<Action> {
    let blocks = blocks.as_array().into_iter().flatten();
    let elements = blocks.filter_map(|block| block["elements"].as_array());
    let ids = elements.flatten().filter_map(|it| it["action_id"].as_str());
    ids.filter_map(|id| Some(ControlKind::parse(id)?.1))
        .collect()
}
