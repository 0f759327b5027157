//! Sending, editing and deleting messages in a channel.

use serde_json::{Value, json};
use serenity::{
    http::{LightMethod as Method, Route},
    model::id,
};
use serenity_reqwest::Response;

use super::{
    Discord,
    api::read,
    error::{DiscordError, code},
    ids::{Identified, snowflake},
    moderation::send_unblocked,
    render,
};
use crate::{
    chat::{ChannelId, MessageId, Outgoing, PlatformError, Post},
    plain,
    wording::catalogue::fixed,
};

impl Discord {
    pub(super) async fn dm_with(&self, user: id::UserId) -> Result<id::ChannelId, PlatformError> {
        let body = json!({"recipient_id": user});
        let route = Route::UserMeDmChannels;
        match self.api.request(Method::Post, route, Some(&body)).await {
            Ok(response) => Ok(read::<Identified<_>>(response).await?.id),
            Err(error) if error.code == Some(code::DM_REFUSED) => {
                Err(why_no_dm(self.membership(user).await))
            }
            Err(error) => Err(error.into()),
        }
    }

    pub(super) async fn post(&self, post: &Post<'_>) -> Result<id::MessageId, PlatformError> {
        let channel_id = snowflake(&post.channel.0)?;
        let send = |message| self.post_once(channel_id, post, message);
        match send_unblocked(post.message, send).await {
            Ok(response) => Ok(read::<Identified<_>>(response).await?.id),
            Err(error) if error.code == Some(code::DM_REFUSED) => {
                let membership = async { self.membership(self.recipient(channel_id).await?).await };
                Err(why_no_dm(membership.await))
            }
            Err(error) => {
                let channel = post.channel.to_string();
                Err(error.explained(plain!("discord-cannot-post", channel = channel)))
            }
        }
    }

    async fn post_once(
        &self,
        channel_id: id::ChannelId,
        post: &Post<'_>,
        message: Outgoing,
    ) -> Result<Response, DiscordError> {
        let mut body = render::message(&message)?;
        body["nonce"] = json!(post.key.0);
        body["enforce_nonce"] = json!(true);
        let route = Route::ChannelMessages { channel_id };
        if let Some(under) = post.under {
            let mut reply = body.clone();
            reply["message_reference"] =
                json!({"message_id": under.0, "fail_if_not_exists": false});
            let sent = self.in_channel(channel_id, Method::Post, route, Some(&reply));
            match sent.await {
                Err(error) if error.code == Some(code::REPLY_NEEDS_HISTORY) => {}
                sent => return sent,
            }
        }
        self.in_channel(channel_id, Method::Post, route, Some(&body))
            .await
    }

    pub(super) async fn edit_post(
        &self,
        channel: &ChannelId,
        id: &MessageId,
        message: &Outgoing,
    ) -> Result<(), PlatformError> {
        let (channel_id, route) = message_route(channel, id)?;
        let edit = |message| async move {
            let body = render::message(&message)?;
            self.in_channel(channel_id, Method::Patch, route, Some(&body))
                .await
        };
        send_unblocked(message, edit).await?;
        Ok(())
    }

    pub(super) async fn delete_post(
        &self,
        channel: &ChannelId,
        id: &MessageId,
    ) -> Result<(), PlatformError> {
        let (channel_id, route) = message_route(channel, id)?;
        self.in_channel(channel_id, Method::Delete, route, None)
            .await?;
        Ok(())
    }

    /// A thread archives itself when it is idle, and then has to be reopened for the request.
    async fn in_channel(
        &self,
        channel_id: id::ChannelId,
        method: Method,
        route: Route<'_>,
        body: Option<&Value>,
    ) -> Result<Response, DiscordError> {
        match self.api.request(method, route, body).await {
            Err(error) if error.code == Some(code::THREAD_ARCHIVED) => {}
            sent => return sent,
        }
        let (thread, active) = (Route::Channel { channel_id }, json!({"archived": false}));
        let reopened = self.api.request(Method::Patch, thread, Some(&active));
        let archived = fixed("discord-thread-archived");
        reopened.await.map_err(|error| error.explained(archived))?;
        self.api.request(method, route, body).await
    }

    async fn recipient(&self, channel_id: id::ChannelId) -> Result<id::UserId, PlatformError> {
        let dm: Value = self.api.get(Route::Channel { channel_id }).await?;
        let recipient = dm["recipients"][0]["id"].as_str();
        snowflake(recipient.ok_or(PlatformError::DmsClosed)?)
    }
}

/// Somebody has left only if the server's list of members says so.
fn why_no_dm<Member>(membership: Result<Member, PlatformError>) -> PlatformError {
    match membership {
        Err(error) if error == PlatformError::Left || error.is_transient() => error,
        _ => PlatformError::DmsClosed,
    }
}

fn message_route(
    channel: &ChannelId,
    id: &MessageId,
) -> Result<(id::ChannelId, Route<'static>), PlatformError> {
    let channel_id = snowflake(&channel.0)?;
    let route = Route::ChannelMessage {
        channel_id,
        message_id: snowflake(&id.0)?,
    };
    Ok((channel_id, route))
}
