//! What the rest of the program may ask of a platform.

use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;

use super::{
    ChannelId, DmHistory, FileId, Member, MessageId, Network, Outgoing, Person, ReplyHandle,
    RoleId, SendKey, Sent, Upload, UserId,
};

type Result<T> = std::result::Result<T, PlatformError>;

/// Messages. A platform overrides the defaults for whatever more it can do.
///
/// Every call is bounded in time, and none is retried here, rate limits aside.
#[async_trait]
pub trait Platform: Send + Sync {
    fn network(&self) -> Network;

    /// Where review posts go unless a form names another channel.
    fn review_channel(&self) -> ChannelId;

    /// The person as the platform has them now. `None` for bots and outsiders.
    async fn member(&self, user: &UserId) -> Result<Option<Member>>;

    async fn open_dm(&self, user: &UserId) -> Result<ChannelId>;

    async fn send(&self, post: &Post<'_>) -> Result<MessageId>;

    /// Fails with [`PlatformError::TooLarge`] as soon as `limit` bytes are passed.
    async fn download(&self, upload: &Upload, limit: u64) -> Result<Vec<u8>>;

    fn directory(&self) -> Option<&dyn Directory> {
        None
    }

    fn roles(&self) -> Option<&dyn Roles> {
        None
    }

    fn history(&self) -> Option<&dyn History> {
        None
    }

    /// Messages that each fit, with [`Outgoing::ROOM_FOR_EDIT`] to spare.
    fn split(&self, message: Outgoing) -> Vec<Outgoing> {
        vec![message]
    }

    /// Replaces a message's text and controls.
    async fn edit(&self, _channel: &ChannelId, _id: &MessageId, _new: &Outgoing) -> Result<()> {
        Ok(())
    }

    async fn delete(&self, _channel: &ChannelId, _id: &MessageId) -> Result<()> {
        Ok(())
    }

    /// Answers privately, with text of any length, an event that this platform gave a handle.
    /// May be called again.
    async fn reply(&self, _handle: &ReplyHandle, _message: Outgoing) -> Result<()> {
        Ok(())
    }

    /// The address that opens one of the bot's messages in a channel.
    fn link_to(&self, _channel: &ChannelId, _id: &MessageId) -> Option<String> {
        None
    }

    /// The most bytes that one file of a reply may have.
    fn max_attachment(&self) -> u64 {
        0
    }

    /// Where a private reply cannot carry files, shares them another way, and leaves a note in
    /// their place. Gives the copies that the platform now keeps, for erasure to delete.
    async fn share_files(&self, _: &ReplyHandle, _message: &mut Outgoing) -> Result<Vec<FileId>> {
        Ok(Vec::new())
    }

    async fn delete_file(&self, _file: &FileId) -> Result<()> {
        Ok(())
    }

    /// The address that the platform has confirmed for somebody, even one who has left.
    async fn email_address(&self, _user: &UserId) -> Result<Option<String>> {
        Ok(None)
    }

    async fn show_typing(&self, _channel: &ChannelId) {}

    /// Whether the platform's client makes such a file out of a long paste.
    fn is_pasted_text(&self, _upload: &Upload) -> bool {
        false
    }
}

/// Who is in which role or user group, and who can see which channel.
#[async_trait]
pub trait Directory: Send + Sync {
    /// `role` may also be a user's own id, since forms may name single reviewers.
    async fn holds_role(&self, user: &UserId, member: &Member, role: &RoleId) -> Result<bool>;

    async fn role_exists(&self, role: &RoleId) -> Result<bool>;

    /// False too for a channel outside the served organisation.
    async fn can_see(&self, user: &UserId, member: &Member, channel: &ChannelId) -> Result<bool>;

    /// Whom to invite for a role; `None` where bulk DMs are barred and a Start button is posted.
    async fn role_holders(&self, role: &RoleId) -> Result<Option<Vec<UserId>>>;

    /// The members whom a name, an id or an email address can mean: see [`super::best_matches`].
    async fn find_people(&self, typed: &str) -> Result<Vec<Person>>;

    /// Checks that the bot can post in these channels and grant these roles.
    async fn examine(&self, channels: &[ChannelId], roles: &[RoleId]) -> Vec<Finding>;
}

/// Roles that the bot can give.
#[async_trait]
pub trait Roles: Send + Sync {
    /// Whether the role exists and is below the member's own highest.
    async fn outranks(&self, user: &UserId, member: &Member, role: &RoleId) -> Result<bool>;

    async fn grant(&self, user: &UserId, role: &RoleId) -> Result<()>;

    async fn revoke(&self, user: &UserId, role: &RoleId) -> Result<()>;
}

/// Messages that the platform keeps, from which the bot recovers after an outage.
#[async_trait]
pub trait History: Send + Sync {
    /// How many DMs may be read in a minute, leaving room for live messages.
    fn reads_a_minute(&self) -> u32;

    async fn read_dm(&self, channel: &ChannelId, after: &MessageId) -> Result<DmHistory>;

    /// Looks for a send whose outcome is unknown. It was first tried after `since`, and it
    /// follows `after`, the last message known to have been sent in that conversation.
    async fn find_sent(
        &self,
        post: &Post<'_>,
        since: Timestamp,
        after: Option<&MessageId>,
    ) -> Result<Option<MessageId>>;

    /// The bot's messages in a channel, oldest first: the newest page, and all since the time.
    async fn own_posts(&self, channel: &ChannelId, since: Timestamp) -> Result<Vec<Sent>>;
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

impl PlatformError {
    /// Whether the same request may succeed a little later, with nothing mended.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Throttled(_) | Self::Uncertain(_))
    }
}

/// One line of `intake doctor`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Fine(String),
    /// What is wrong, and how to mend it.
    Problem(String),
}
