//! The terminal as a platform with one member.

use std::io;

use async_trait::async_trait;
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::io::AsyncReadExt;

use super::display;
use crate::{
    chat::{
        ChannelId, Finding, Member, MessageId, Network, Outgoing, Platform, PlatformError, Post,
        ReplyHandle, RoleId, Upload, UserId,
    },
    wording::terminal,
};

/// No user's name is empty, so this is nobody's DM.
const REVIEW_CHANNEL: &str = "";

pub struct Screen {
    name: String,
    /// Replies and review posts are sent side by side, and shown in that order.
    unshown: Mutex<Vec<(ChannelId, Outgoing)>>,
}

pub fn next_id() -> String {
    Timestamp::now().as_nanosecond().to_string()
}

impl Screen {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            unshown: Mutex::default(),
        }
    }

    pub fn show(&self) -> io::Result<()> {
        let mut unshown = std::mem::take(&mut *self.unshown.lock());
        unshown.sort_by_key(|(channel, _)| channel.0 == REVIEW_CHANNEL);
        unshown.iter().try_for_each(|(channel, message)| {
            display::print(&match channel.0 == REVIEW_CHANNEL {
                true => format!("{}\n{}", terminal::review_post(), message.text),
                false => display::with_controls(message),
            })
        })
    }
}

fn not_here<T>() -> Result<T, PlatformError> {
    Err(PlatformError::Invalid(
        "a terminal cannot do that".to_owned(),
    ))
}

#[async_trait]
impl Platform for Screen {
    fn network(&self) -> Network {
        Network::Terminal
    }

    fn review_channel(&self) -> ChannelId {
        ChannelId(REVIEW_CHANNEL.to_owned())
    }

    fn max_attachment(&self) -> u64 {
        0
    }

    fn histories_a_minute(&self) -> u32 {
        u32::MAX
    }

    fn split(&self, message: Outgoing) -> Vec<Outgoing> {
        vec![message]
    }

    async fn open_dm(&self, user: &UserId) -> Result<ChannelId, PlatformError> {
        Ok(ChannelId(user.0.clone()))
    }

    async fn send(&self, post: &Post<'_>) -> Result<MessageId, PlatformError> {
        let mut unshown = self.unshown.lock();
        unshown.push((post.channel.clone(), post.message.clone()));
        Ok(MessageId(next_id()))
    }

    async fn find_sent(
        &self,
        _: &Post<'_>,
        _: Timestamp,
        _: Option<&MessageId>,
    ) -> Result<Option<MessageId>, PlatformError> {
        Ok(None)
    }

    async fn edit(&self, _: &ChannelId, _: &MessageId, _: &Outgoing) -> Result<(), PlatformError> {
        Ok(())
    }

    async fn delete(&self, _: &ChannelId, _: &MessageId) -> Result<(), PlatformError> {
        Ok(())
    }

    async fn reply(&self, _: &ReplyHandle, _: Outgoing) -> Result<(), PlatformError> {
        not_here()
    }

    async fn show_typing(&self, _: &ChannelId) {}

    async fn download(&self, upload: &Upload, limit: u64) -> Result<Vec<u8>, PlatformError> {
        let mut bytes = Vec::new();
        let read = async {
            let file = tokio::fs::File::open(&upload.url).await?;
            file.take(limit + 1).read_to_end(&mut bytes).await
        };
        match read.await {
            Ok(size) if size as u64 > limit => Err(PlatformError::TooLarge),
            Ok(_) => Ok(bytes),
            Err(error) => Err(PlatformError::Forbidden(error.to_string())),
        }
    }

    async fn member(&self, _: &UserId) -> Result<Option<Member>, PlatformError> {
        Ok(Some(Member {
            name: self.name.clone(),
            ..Member::default()
        }))
    }

    async fn holds_role(&self, _: &UserId, _: &Member, _: &RoleId) -> Result<bool, PlatformError> {
        Ok(false)
    }

    async fn can_see(&self, _: &UserId, _: &Member, _: &ChannelId) -> Result<bool, PlatformError> {
        Ok(false)
    }

    async fn role_holders(&self, _: &RoleId) -> Result<Option<Vec<UserId>>, PlatformError> {
        not_here()
    }

    async fn outranks(&self, _: &UserId, _: &Member, _: &RoleId) -> Result<bool, PlatformError> {
        Ok(false)
    }

    async fn grant(&self, _: &UserId, _: &RoleId) -> Result<(), PlatformError> {
        not_here()
    }

    async fn revoke(&self, _: &UserId, _: &RoleId) -> Result<(), PlatformError> {
        not_here()
    }

    async fn examine(&self, _: &[ChannelId], _: &[RoleId]) -> Vec<Finding> {
        Vec::new()
    }
}
