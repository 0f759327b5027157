//! Opening DMs and posting messages.

use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use serde_json::{Value, json};

use super::{Slack, error::SlackError, history, render};
use crate::chat::{ChannelId, MessageId, Outgoing, Post, UserId};

/// Slack promises `conversations.open` fifty calls a minute, and tolerates bursts.
const DMS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(50).unwrap();
const DMS_AT_ONCE: NonZeroU32 = NonZeroU32::new(25).unwrap();

pub(super) fn dm_pace() -> DefaultDirectRateLimiter {
    RateLimiter::direct(Quota::per_minute(DMS_PER_MINUTE).allow_burst(DMS_AT_ONCE))
}

impl Slack {
    pub(super) async fn dm_with(&self, user: &UserId) -> Result<ChannelId, SlackError> {
        let body = json!({"users": user});
        self.api
            .post_for("conversations.open", &body, "/channel/id")
            .await
    }

    pub(super) async fn addressed(&self, channel: &ChannelId, message: &Outgoing) -> Value {
        let mut body = render::message(&self.with_names(message.clone()).await);
        body["channel"] = json!(channel);
        body
    }

    pub(super) async fn post_message(&self, post: &Post<'_>) -> Result<MessageId, SlackError> {
        let mut body = self.addressed(post.channel, post.message).await;
        body["metadata"] = history::metadata(post.key);
        if let Some(under) = post.under {
            let mut threaded = body.clone();
            threaded["thread_ts"] = json!(under);
            // A thread is folded away, so whatever waits for a press shows in the channel too.
            let has_controls = !post.message.buttons.is_empty() || !post.message.menus.is_empty();
            threaded["reply_broadcast"] = has_controls.into();
            let gone = [
                "thread_not_found",
                "invalid_thread_ts",
                "cannot_reply_to_message",
            ];
            match self
                .api
                .post_for("chat.postMessage", &threaded, "/ts")
                .await
            {
                Err(error) if error.is(&gone) => {}
                outcome => return outcome,
            }
        }
        self.api.post_for("chat.postMessage", &body, "/ts").await
    }
}
