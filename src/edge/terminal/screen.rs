//! The terminal as a platform with one member.

use std::io;

use async_trait::async_trait;
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::io::AsyncReadExt;

use super::display;
use crate::{
    chat::{
        ChannelId, Member, MessageId, Network, Outgoing, Platform, PlatformError, Post, Upload,
        UserId,
    },
    wording::catalogue::fixed,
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
                true => format!("{}\n{}", fixed("terminal-review-post"), message.text),
                false => display::with_controls(message),
            })
        })
    }
}

#[async_trait]
impl Platform for Screen {
    fn network(&self) -> Network {
        Network::Terminal
    }

    fn review_channel(&self) -> ChannelId {
        ChannelId(REVIEW_CHANNEL.to_owned())
    }

    async fn open_dm(&self, user: &UserId) -> Result<ChannelId, PlatformError> {
        Ok(ChannelId(user.0.clone()))
    }

    async fn send(&self, post: &Post<'_>) -> Result<MessageId, PlatformError> {
        let mut unshown = self.unshown.lock();
        unshown.push((post.channel.clone(), post.message.clone()));
        Ok(MessageId(next_id()))
    }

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
}
