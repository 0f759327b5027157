//! The web as a platform. Its DMs are pages, which the store writes, and it has no channels.

use std::collections::HashMap;

use async_trait::async_trait;
use axum::body::Bytes;
use parking_lot::Mutex;

use super::uploads::UploadedFiles;
use crate::chat::{
    ChannelId, Member, MessageId, Network, Platform, PlatformError, Post, Upload, UserId,
};

#[derive(Default)]
pub struct Pages {
    /// The files of the turns in hand, by their `url`.
    files: Mutex<HashMap<String, Bytes>>,
}

/// Keeps a request's files where they can be "downloaded", until it is dropped.
pub struct Lent<'a>(&'a Pages, &'a UploadedFiles);

impl Pages {
    pub fn lend<'a>(&'a self, files: &'a UploadedFiles) -> Lent<'a> {
        let by_url = (files.each.iter()).map(|(it, bytes)| (it.url.clone(), bytes.clone()));
        self.files.lock().extend(by_url);
        Lent(self, files)
    }
}

impl Drop for Lent<'_> {
    fn drop(&mut self) {
        let Self(pages, files) = self;
        let is_own = |url: &String| files.each.iter().any(|(it, _)| it.url == *url);
        pages.files.lock().retain(|url, _| !is_own(url));
    }
}

#[async_trait]
impl Platform for Pages {
    fn network(&self) -> Network {
        Network::Web
    }

    fn review_channel(&self) -> ChannelId {
        ChannelId(String::new())
    }

    /// Whoever holds the link is the person, and has no other rights.
    async fn member(&self, _: &UserId) -> Result<Option<Member>, PlatformError> {
        Ok(Some(Member::default()))
    }

    async fn open_dm(&self, user: &UserId) -> Result<ChannelId, PlatformError> {
        Ok(ChannelId(user.0.clone()))
    }

    /// Only a review post comes here, and only when there is no chat platform to show it.
    async fn send(&self, post: &Post<'_>) -> Result<MessageId, PlatformError> {
        Ok(MessageId(post.key.0.clone()))
    }

    async fn download(&self, upload: &Upload, limit: u64) -> Result<Vec<u8>, PlatformError> {
        let bytes = self.files.lock().get(&upload.url).cloned();
        let bytes = bytes.filter(|it| it.len() as u64 <= limit);
        bytes.map(Vec::from).ok_or(PlatformError::TooLarge)
    }
}
