//! The two traits between an edge and the rest: what we ask of a platform, and where it hands in.

use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;

use super::{
    ChannelId, FileId, History, Incoming, Member, MessageId, Network, Outgoing, ReplyHandle,
    RoleId, SendKey, Sent, Upload, UserId,
};

/// Every call is bounded in time, and none is retried here, rate limits aside.
#[async_trait]
pub trait Platform: Send + Sync {
    fn network(&self) -> Network;

    /// Where review posts go unless a form names another channel.
    fn review_channel(&self) -> ChannelId;

    /// The most bytes that one file of a reply may have.
    fn max_attachment(&self) -> u64;

    /// How many DM histories may be read in a minute, leaving room for live messages.
    fn histories_a_minute(&self) -> u32;

    /// Messages that each fit, with 150 characters to spare for a line added by an edit.
    fn split(&self, message: Outgoing) -> Vec<Outgoing>;

    async fn open_dm(&self, user: &UserId) -> Result<ChannelId, PlatformError>;

    async fn send(&self, post: &Post<'_>) -> Result<MessageId, PlatformError>;

    /// Looks in history for a send whose outcome is unknown. It was first tried after `since`,
    /// and it follows `after`, the last message known to have been sent in that conversation.
    async fn find_sent(
        &self,
        post: &Post<'_>,
        since: Timestamp,
        after: Option<&MessageId>,
    ) -> Result<Option<MessageId>, PlatformError>;

    /// Replaces a message's text and controls.
    async fn edit(
        &self,
        channel: &ChannelId,
        id: &MessageId,
        message: &Outgoing,
    ) -> Result<(), PlatformError>;

    async fn delete(&self, channel: &ChannelId, id: &MessageId) -> Result<(), PlatformError>;

    /// Answers a command or a press privately, with text of any length. May be called again.
    async fn reply(&self, handle: &ReplyHandle, message: Outgoing) -> Result<(), PlatformError>;

    /// Where a private reply cannot carry files, shares them another way, and leaves a note in
    /// their place. Gives the copies that the platform now keeps, for erasure to delete.
    async fn share_files(
        &self,
        _handle: &ReplyHandle,
        _message: &mut Outgoing,
    ) -> Result<Vec<FileId>, PlatformError> {
        Ok(Vec::new())
    }

    async fn delete_file(&self, _file: &FileId) -> Result<(), PlatformError> {
        Ok(())
    }

    /// Shows that the bot is thinking, where the platform can.
    async fn show_typing(&self, channel: &ChannelId);

    /// Empty where the platform keeps no history.
    async fn read_dm(
        &self,
        _channel: &ChannelId,
        _after: &MessageId,
    ) -> Result<History, PlatformError> {
        Ok(History::default())
    }

    /// The bot's messages in a channel, oldest first: the newest page, and all since the time.
    async fn own_posts(
        &self,
        _channel: &ChannelId,
        _since: Timestamp,
    ) -> Result<Vec<Sent>, PlatformError> {
        Ok(Vec::new())
    }

    /// Whether the platform's client makes such a file out of a long paste.
    fn is_pasted_text(&self, _upload: &Upload) -> bool {
        false
    }

    /// Fails with [`PlatformError::TooLarge`] as soon as `limit` bytes are passed.
    async fn download(&self, upload: &Upload, limit: u64) -> Result<Vec<u8>, PlatformError>;

    /// As of now. `None` for bots and for anyone outside the served organisation.
    async fn member(&self, user: &UserId) -> Result<Option<Member>, PlatformError>;

    /// `role` may also be a user's own id, since forms may name single reviewers.
    async fn holds_role(
        &self,
        user: &UserId,
        member: &Member,
        role: &RoleId,
    ) -> Result<bool, PlatformError>;

    /// Whether there is such a role or user group, as of now.
    async fn role_exists(&self, _role: &RoleId) -> Result<bool, PlatformError> {
        Ok(false)
    }

    /// False too for a channel outside the served organisation.
    async fn can_see(
        &self,
        user: &UserId,
        member: &Member,
        channel: &ChannelId,
    ) -> Result<bool, PlatformError>;

    /// Whom to invite for a role; `None` where bulk DMs are barred and a Start button is posted.
    async fn role_holders(&self, role: &RoleId) -> Result<Option<Vec<UserId>>, PlatformError>;

    /// Whether the role exists and is below the member's own highest.
    async fn outranks(
        &self,
        user: &UserId,
        member: &Member,
        role: &RoleId,
    ) -> Result<bool, PlatformError>;

    async fn grant(&self, user: &UserId, role: &RoleId) -> Result<(), PlatformError>;

    async fn revoke(&self, user: &UserId, role: &RoleId) -> Result<(), PlatformError>;

    /// Checks that the bot can post in these channels and grant these roles.
    async fn examine(&self, channels: &[ChannelId], roles: &[RoleId]) -> Vec<Finding>;
}

#[derive(Debug)]
pub struct Post<'a> {
    pub channel: &'a ChannelId,
    /// One of the parts that [`Platform::split`] gave.
    pub message: &'a Outgoing,
    pub key: &'a SendKey,
    /// An earlier message to appear under. If that is gone, this is sent all the same.
    pub under: Option<&'a MessageId>,
}

/// The texts are for admins and logs, and never hold an answer or a token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlatformError {
    #[error("their DMs are closed")]
    DmsClosed,
    #[error("they have left")]
    Left,
    /// The channel, message or role no longer exists.
    #[error("{0}")]
    Gone(String),
    /// An admin can mend this.
    #[error("{0}")]
    Forbidden(String),
    /// The platform will never take this request.
    #[error("{0}")]
    Invalid(String),
    #[error("the file is too large")]
    TooLarge,
    /// Nothing was done; try again after the wait.
    #[error("rate limited")]
    Throttled(Duration),
    /// A timeout, a broken connection or a server error: it may or may not have been done.
    #[error("{0}")]
    Uncertain(String),
}

/// One line of `intake doctor`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Fine(String),
    /// What is wrong, and how to mend it.
    Fault(String),
}

/// Where an edge hands in what it hears.
#[async_trait]
pub trait Inbox: Send + Sync {
    /// Returns once the event is stored, or known already. Events from one person are to be
    /// handed in one at a time, in the order that they came.
    async fn receive(&self, incoming: Incoming) -> Result<(), NotStored>;

    /// A connection began without a replay, so DMs may have been missed. To be called before any
    /// of its events is handed in.
    fn connected(&self, network: Network);

    fn disconnected(&self, network: Network);

    /// Ids and titles, from memory, for autocompletion.
    fn forms(&self) -> Vec<(String, String)>;
}

#[derive(Debug, thiserror::Error)]
#[error("the event could not be stored")]
pub struct NotStored;
