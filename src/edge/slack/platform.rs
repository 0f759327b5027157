//! [`Platform`], in Slack's terms.

use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::json;

use super::{
    Slack,
    api::{Done, TIMEOUT, patiently},
    blocks,
    directory::{is_dm, is_user_id},
    error::CallError,
    files::MAX_ATTACHMENT,
    reply::Route,
};
use crate::{
    chat::{
        ChannelId, Directory, DmHistory, FileId, Finding, History, Member, MessageId, Network,
        Outgoing, Person, Platform, PlatformError, Post, ReplyHandle, RoleId, Sent, Upload, UserId,
    },
    wording::slack as wording,
};

/// Slack allows about 50, and live messages need some.
const HISTORIES_A_MINUTE: u32 = 30;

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
        MAX_ATTACHMENT
    }

    fn split(&self, message: Outgoing) -> Vec<Outgoing> {
        blocks::split(message)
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
        self.api.post::<Done>("chat.update", &body).await?;
        Ok(())
    }

    async fn delete(&self, channel: &ChannelId, id: &MessageId) -> Result<(), PlatformError> {
        let body = json!({"channel": channel, "ts": id});
        self.api.post::<Done>("chat.delete", &body).await?;
        Ok(())
    }

    async fn reply(&self, handle: &ReplyHandle, message: Outgoing) -> Result<(), PlatformError> {
        Ok(self.reply_by(&Route::from_handle(handle)?, message).await?)
    }

    async fn share_files(
        &self,
        handle: &ReplyHandle,
        message: &mut Outgoing,
    ) -> Result<Vec<FileId>, PlatformError> {
        let route = Route::from_handle(handle)?;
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

    async fn email_address(&self, user: &UserId) -> Result<Option<String>, PlatformError> {
        Ok(patiently(|| self.find_address(user)).await?)
    }

    fn directory(&self) -> Option<&dyn Directory> {
        Some(self)
    }

    fn history(&self) -> Option<&dyn History> {
        Some(self)
    }
}

#[async_trait]
impl Directory for Slack {
    async fn holds_role(
        &self,
        user: &UserId,
        _: &Member,
        role: &RoleId,
    ) -> Result<bool, PlatformError> {
        match patiently(|| self.holders(role)).await {
            // A group that is gone or cannot be read must not lock out a form's other reviewers.
            Err(CallError::Refused(code)) => {
                tracing::warn!(%role, "a user group was left out: {}", wording::refusal(&code));
                Ok(false)
            }
            outcome => Ok(outcome?.contains(user)),
        }
    }

    async fn role_exists(&self, role: &RoleId) -> Result<bool, PlatformError> {
        if is_user_id(&role.0) {
            return Ok(false);
        }
        match patiently(|| self.holders(role)).await {
            Err(error) if error.is(&["no_such_subteam"]) => Ok(false),
            outcome => Ok(outcome.map(|_| true)?),
        }
    }

    async fn can_see(
        &self,
        user: &UserId,
        _: &Member,
        channel: &ChannelId,
    ) -> Result<bool, PlatformError> {
        Ok(patiently(|| self.sees(user, channel)).await?)
    }

    async fn role_holders(&self, role: &RoleId) -> Result<Option<Vec<UserId>>, PlatformError> {
        Ok(Some(patiently(|| self.holders(role)).await?.to_vec()))
    }

    async fn find_people(&self, typed: &str) -> Result<Vec<Person>, PlatformError> {
        Ok(self.search_members(typed).await?)
    }

    async fn examine(&self, channels: &[ChannelId], roles: &[RoleId]) -> Vec<Finding> {
        let lack = self.check_extra_scopes().err();
        let mut findings = Vec::from_iter(lack.map(|lack| Finding::Problem(lack.to_string())));
        for channel in channels {
            findings.push(match self.check_channel(channel).await {
                Ok(name) => Finding::Fine(format!("the bot can post in #{name} on Slack")),
                Err(fault) => Finding::Problem(fault.to_string()),
            });
        }
        findings.extend(roles.iter().map(wording::no_roles).map(Finding::Problem));
        findings
    }
}

#[async_trait]
impl History for Slack {
    fn reads_a_minute(&self) -> u32 {
        HISTORIES_A_MINUTE
    }

    async fn find_sent(
        &self,
        post: &Post<'_>,
        since: Timestamp,
        after: Option<&MessageId>,
    ) -> Result<Option<MessageId>, PlatformError> {
        Ok(self.find_post(post, since, after).await?)
    }

    async fn read_dm(
        &self,
        channel: &ChannelId,
        after: &MessageId,
    ) -> Result<DmHistory, PlatformError> {
        Ok(self.missed(channel, after).await?)
    }

    async fn own_posts(
        &self,
        channel: &ChannelId,
        since: Timestamp,
    ) -> Result<Vec<Sent>, PlatformError> {
        Ok(self.posts_since(channel, since).await?)
    }
}
