//! What the rest of the program may ask of Slack.

use async_trait::async_trait;
use serde_json::json;

use super::{
    Slack,
    api::{TIMEOUT, patiently},
    ids::is_dm,
    limits, render,
    reply::ReplyRoute,
};
use crate::chat::{
    ChannelId, Directory, FileId, History, Member, MessageId, Network, Outgoing, Platform,
    PlatformError, Post, ReplyHandle, Upload, UserId,
};

#[async_trait]
impl Platform for Slack {
    fn network(&self) -> Network {
        Network::Slack
    }

    fn review_channel(&self) -> ChannelId {
        self.review_channel.clone()
    }

    fn link_to(&self, channel: &ChannelId, id: &MessageId) -> Option<String> {
        let digits = id.0.replace('.', "");
        Some(format!("https://slack.com/archives/{channel}/p{digits}"))
    }

    fn max_attachment(&self) -> u64 {
        limits::UPLOAD_BYTES
    }

    fn split(&self, message: Outgoing) -> Vec<Outgoing> {
        render::split(message)
    }

    async fn open_dm(&self, user: &UserId) -> Result<ChannelId, PlatformError> {
        let turn = tokio::time::timeout(TIMEOUT, self.dm_pace.until_ready());
        turn.await.map_err(|_| PlatformError::Throttled(TIMEOUT))?;
        Ok(self.dm_with(user).await?)
    }

    async fn send(&self, post: &Post<'_>) -> Result<MessageId, PlatformError> {
        let is_dm = is_dm(post.channel);
        self.post_message(post).await.map_err(|error| {
            match is_dm && error.is(&["restricted_action_read_only_channel", "is_archived"]) {
                true => PlatformError::DmsClosed,
                false => error.into(),
            }
        })
    }

    async fn edit(
        &self,
        channel: &ChannelId,
        id: &MessageId,
        message: &Outgoing,
    ) -> Result<(), PlatformError> {
        let mut body = self.addressed(channel, message).await;
        body["ts"] = json!(id);
        Ok(self.api.post("chat.update", &body).await?)
    }

    async fn delete(&self, channel: &ChannelId, id: &MessageId) -> Result<(), PlatformError> {
        let body = json!({"channel": channel, "ts": id});
        Ok(self.api.post("chat.delete", &body).await?)
    }

    async fn reply(&self, handle: &ReplyHandle, message: Outgoing) -> Result<(), PlatformError> {
        Ok(self
            .reply_by(&ReplyRoute::from_handle(handle)?, message)
            .await?)
    }

    async fn share_files(
        &self,
        handle: &ReplyHandle,
        message: &mut Outgoing,
    ) -> Result<Vec<FileId>, PlatformError> {
        let route = ReplyRoute::from_handle(handle)?;
        Ok(self.move_files_to_dm(&route, message).await?)
    }

    async fn delete_file(&self, file: &FileId) -> Result<(), PlatformError> {
        Ok(self.remove_file(file).await?)
    }

    async fn download(&self, upload: &Upload, limit: u64) -> Result<Vec<u8>, PlatformError> {
        self.fetch(upload, limit).await
    }

    async fn member(&self, user: &UserId) -> Result<Option<Member>, PlatformError> {
        Ok(patiently(|| self.find_member(user)).await?)
    }

    /// Slack gives none unless the app has the scope `users:read.email`.
    async fn email_address(&self, user: &UserId) -> Result<Option<String>, PlatformError> {
        let user = patiently(|| self.user(&user.0)).await?;
        Ok(user.and_then(|it| it.profile.email))
    }

    fn directory(&self) -> Option<&dyn Directory> {
        Some(self)
    }

    fn history(&self) -> Option<&dyn History> {
        Some(self)
    }
}
