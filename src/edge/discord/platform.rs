//! What the rest of the program may ask of Discord.

use async_trait::async_trait;
use serenity::{
    http::{LightMethod as Method, Route},
    model::Permissions,
};

use super::{Discord, ids::snowflake, limits, message, render, server::RoleHolder};
use crate::chat::{
    ChannelId, Directory, History, Member, MessageId, Network, Outgoing, Platform, PlatformError,
    Post, ReplyHandle, Roles, Upload, UserId,
};

#[async_trait]
impl Platform for Discord {
    fn network(&self) -> Network {
        Network::Discord
    }

    fn review_channel(&self) -> ChannelId {
        ChannelId(self.settings.review_channel.to_string())
    }

    fn link_to(&self, channel: &ChannelId, id: &MessageId) -> Option<String> {
        let server = self.server.id;
        Some(format!(
            "https://discord.com/channels/{server}/{channel}/{id}"
        ))
    }

    fn max_attachment(&self) -> u64 {
        limits::UPLOAD_BYTES
    }

    fn split(&self, message: Outgoing) -> Vec<Outgoing> {
        render::split(message)
    }

    async fn open_dm(&self, user: &UserId) -> Result<ChannelId, PlatformError> {
        let dm = self.dm_with(snowflake(&user.0)?).await?;
        Ok(ChannelId(dm.to_string()))
    }

    async fn send(&self, post: &Post<'_>) -> Result<MessageId, PlatformError> {
        Ok(MessageId(self.post(post).await?.to_string()))
    }

    async fn edit(
        &self,
        channel: &ChannelId,
        id: &MessageId,
        message: &Outgoing,
    ) -> Result<(), PlatformError> {
        self.edit_post(channel, id, message).await
    }

    async fn delete(&self, channel: &ChannelId, id: &MessageId) -> Result<(), PlatformError> {
        self.delete_post(channel, id).await
    }

    async fn reply(&self, handle: &ReplyHandle, message: Outgoing) -> Result<(), PlatformError> {
        self.answer(handle, message).await
    }

    async fn show_typing(&self, channel: &ChannelId) {
        let Ok(channel_id) = snowflake(&channel.0) else {
            return;
        };
        let route = Route::ChannelTyping { channel_id };
        if let Err(failure) = self.api.call(Method::Post, route, None).await {
            tracing::debug!(%channel, %failure, "could not show typing");
        }
    }

    fn is_pasted_text(&self, upload: &Upload) -> bool {
        message::is_pasted_text(upload)
    }

    async fn download(&self, upload: &Upload, limit: u64) -> Result<Vec<u8>, PlatformError> {
        self.fetch(upload, limit).await
    }

    async fn member(&self, user: &UserId) -> Result<Option<Member>, PlatformError> {
        let user = snowflake(&user.0)?;
        let membership = match self.membership(user).await {
            Ok(membership) if membership.user.is_person() => membership,
            Ok(_) | Err(PlatformError::Left) => return Ok(None),
            Err(failure) => return Err(failure),
        };
        let roles = membership.roles.clone();
        let permissions = match self.server.guild(&self.api).await {
            Ok(guild) => guild.permissions(&RoleHolder { user, roles }),
            Err(failure) if failure.is_transient() => return Err(failure),
            // Answering a form takes no permission, and commands bring their own.
            Err(failure) => {
                tracing::warn!(%failure, "could not read the server's roles");
                Permissions::empty()
            }
        };
        Ok(Some(self.server.member(&membership, permissions)))
    }

    fn directory(&self) -> Option<&dyn Directory> {
        Some(self)
    }

    fn roles(&self) -> Option<&dyn Roles> {
        Some(self)
    }

    fn history(&self) -> Option<&dyn History> {
        Some(self)
    }
}
