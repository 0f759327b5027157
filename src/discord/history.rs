//! Reading a channel back: for DMs that were missed, and for sends whose outcome is unknown.

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use serenity::{
    http::{LightMethod::Get, Route},
    model::{
        application::{ActionRowComponent, ButtonKind},
        channel::Message,
    },
};

use super::{
    Discord,
    ids::{snowflake, snowflake_at},
    limits, markdown, paring,
    rest::{read, request},
};
use crate::chat::{ChannelId, Failure, MessageId, Outgoing, Post};

const MAX_PAGES: usize = 100;
/// How far our clock may be ahead of Discord's.
const CLOCK_SKEW: SignedDuration = SignedDuration::from_secs(60);

impl Discord {
    /// Oldest first.
    pub(super) async fn messages_after(
        &self,
        channel: &ChannelId,
        mut after: u64,
    ) -> Result<Vec<Message>, Failure> {
        let channel_id = snowflake(&channel.0)?;
        let mut messages = Vec::new();
        for _ in 0..MAX_PAGES {
            let query = vec![
                ("after", after.to_string()),
                ("limit", limits::HISTORY_PAGE.to_string()),
            ];
            let ask = request(Get, Route::ChannelMessages { channel_id }, None);
            let response = self.rest.send(ask.params(Some(query))).await?;
            let listed: Vec<Value> = read(response).await?;
            let mut page: Vec<_> = listed.iter().filter_map(paring::read_message).collect();
            page.sort_by_key(|message| message.id);
            let is_last = listed.len() < limits::HISTORY_PAGE || page.is_empty();
            after = page.last().map_or(after, |newest| newest.id.get());
            messages.append(&mut page);
            if is_last {
                break;
            }
        }
        Ok(messages)
    }

    pub(super) async fn look_for(
        &self,
        post: &Post<'_>,
        since: Timestamp,
        after: Option<&MessageId>,
    ) -> Result<Option<MessageId>, Failure> {
        let earliest = snowflake_at(since.checked_sub(CLOCK_SKEW).unwrap_or(since));
        let after = earliest.max(after.map_or(0, position));
        let messages = self.messages_after(post.channel, after).await?;
        let mut ours = messages.iter().filter(|sent| sent.author.id == self.bot);
        let found = ours.find(|sent| is_same(sent, post.message));
        Ok(found.map(|sent| MessageId(sent.id.to_string())))
    }
}

/// Anything but a snowflake stands before the first message.
pub fn position(id: &MessageId) -> u64 {
    id.0.parse().unwrap_or(0)
}

/// History has no nonces, so a message is known by its words and its controls.
fn is_same(sent: &Message, message: &Outgoing) -> bool {
    let controls = sent.components.iter().flat_map(|row| &row.components);
    let sent_ids = controls.filter_map(|control| match control {
        ActionRowComponent::SelectMenu(menu) => menu.custom_id.clone(),
        ActionRowComponent::Button(button) => match &button.data {
            ButtonKind::NonLink { custom_id, .. } => Some(custom_id.clone()),
            _ => None,
        },
        _ => None,
    });
    let menu_ids = message.menus.iter().map(|menu| menu.action.encode());
    let ids = menu_ids.chain(message.buttons.iter().map(|button| button.action.encode()));
    let was_pressed = sent.edited_timestamp.is_some() && sent.components.is_empty();
    sent.content.trim() == markdown::render(&message.text).trim()
        && (was_pressed || sent_ids.eq(ids))
}
