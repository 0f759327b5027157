//! Reading a channel back: for what was missed, and for sends whose outcome is unknown.

use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serde_json::Value;
use serenity::http::Route;

use super::{
    Discord,
    ids::{snowflake, snowflake_at},
    limits, markup,
    message::DiscordMessage,
    moderation,
};
use crate::chat::{ChannelId, DmHistory, History, MessageId, Outgoing, PlatformError, Post, Sent};

const MAX_PAGES: usize = 100;
/// How far our clock may be ahead of Discord's.
const CLOCK_SKEW: SignedDuration = SignedDuration::from_secs(60);

#[async_trait]
impl History for Discord {
    fn reads_a_minute(&self) -> u32 {
        limits::HISTORIES_A_MINUTE
    }

    async fn read_dm(
        &self,
        channel: &ChannelId,
        after: &MessageId,
    ) -> Result<DmHistory, PlatformError> {
        let after = position(after);
        let messages = self.read_back(channel, after).await?;
        let written = messages.iter().filter_map(DiscordMessage::written);
        let edits = messages.iter().filter_map(DiscordMessage::edited);
        let mut events: Vec<_> = written.chain(edits).collect();
        events.retain(|event| position(&event.order) > after);
        events.sort_by(|a, b| a.order.cmp(&b.order));
        let newer = messages.iter().filter(|message| message.id.get() > after);
        let sent = newer.filter_map(|it| it.sent_by(self.bot)).collect();
        Ok(DmHistory { events, sent })
    }

    async fn own_posts(
        &self,
        channel: &ChannelId,
        since: Timestamp,
    ) -> Result<Vec<Sent>, PlatformError> {
        let messages = self.read_back(channel, earliest_id(since)).await?;
        let ours = messages.iter().filter_map(|it| it.sent_by(self.bot));
        Ok(ours.collect())
    }

    async fn find_sent(
        &self,
        post: &Post<'_>,
        since: Timestamp,
        after: Option<&MessageId>,
    ) -> Result<Option<MessageId>, PlatformError> {
        let after = earliest_id(since).max(after.map_or(0, position));
        let mut versions = moderation::stand_ins(post.message);
        versions.push(post.message.clone());
        let messages = self.read_back(post.channel, after).await?;
        let newer = messages.iter().filter(|message| message.id.get() > after);
        let mut alike = newer.filter(|it| versions.iter().any(|version| is_same(it, version)));
        Ok(alike.find_map(|it| it.sent_by(self.bot)).map(|it| it.id))
    }
}

impl Discord {
    /// Whole pages, from the newest to the one that reaches the id `to`. Gives the oldest first.
    async fn read_back(
        &self,
        channel: &ChannelId,
        to: u64,
    ) -> Result<Vec<DiscordMessage>, PlatformError> {
        let channel_id = snowflake(&channel.0)?;
        let (mut messages, mut before) = (Vec::new(), None);
        for _ in 0..MAX_PAGES {
            let mut query = vec![("limit", limits::HISTORY_PAGE.to_string())];
            query.extend(before.map(|id: u64| ("before", id.to_string())));
            let route = Route::ChannelMessages { channel_id };
            let listed: Vec<Value> = self.api.query(route, query).await?;
            let page = listed
                .iter()
                .filter_map(|it| DiscordMessage::deserialize(it).ok());
            let page: Vec<_> = page.collect();
            before = page.iter().map(|message| message.id.get()).min();
            messages.extend(page);
            if listed.len() < limits::HISTORY_PAGE || before.is_none_or(|oldest| oldest <= to) {
                break;
            }
        }
        messages.sort_by_key(|message| message.id);
        Ok(messages)
    }
}

/// The least id that Discord can have given since our clock showed this time.
fn earliest_id(since: Timestamp) -> u64 {
    snowflake_at(since.checked_sub(CLOCK_SKEW).unwrap_or(since))
}

/// Anything but a snowflake stands before the first message.
fn position(id: &MessageId) -> u64 {
    id.0.parse().unwrap_or(0)
}

/// History has no nonces, so a message is known by its words and its controls.
fn is_same(sent: &DiscordMessage, message: &Outgoing) -> bool {
    let menu_ids = message.menus.iter().map(|menu| menu.action.encode());
    let ids = menu_ids.chain(message.buttons.iter().map(|button| button.action.encode()));
    let was_pressed = sent.edited_timestamp.is_some() && sent.control_ids().next().is_none();
    sent.markdown().trim() == markup::render(&message.text).trim()
        && (was_pressed || sent.control_ids().eq(ids))
}
