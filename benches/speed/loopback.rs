//! A platform that costs nothing, so that only Intake's own work is timed.

use std::{
    collections::HashMap,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use async_trait::async_trait;
use intake::chat::{
    Body, ChannelId, Incoming, Member, MessageId, Network, Person, Platform, PlatformError, Post,
    Upload, UserId,
};
use tokio::sync::oneshot;

#[derive(Default)]
pub struct Loopback {
    clock: AtomicU64,
    waiting: Mutex<HashMap<ChannelId, oneshot::Sender<String>>>,
}

impl Loopback {
    /// A DM, and where its reply will come.
    pub fn write(&self, user: u64, text: &str) -> (Incoming, oneshot::Receiver<String>) {
        let (sender, reply) = oneshot::channel();
        let (id, channel) = (self.next_id(), ChannelId(user.to_string()));
        self.waiting.lock().unwrap().insert(channel.clone(), sender);
        let incoming = Incoming {
            key: id.0.clone(),
            order: id,
            from: Person {
                platform: Network::Discord,
                id: UserId(user.to_string()),
                name: "Ada".to_owned(),
            },
            channel,
            member: None,
            language: None,
            mentions: Vec::new(),
            reply: None,
            body: Body::Message {
                text: text.to_owned(),
                files: Vec::new(),
                reply_to: None,
                unreadable: None,
                forwarded: false,
            },
        };
        (incoming, reply)
    }

    fn next_id(&self) -> MessageId {
        MessageId(self.clock.fetch_add(1, Ordering::Relaxed).to_string())
    }
}

#[async_trait]
impl Platform for Loopback {
    fn network(&self) -> Network {
        Network::Discord
    }

    fn review_channel(&self) -> ChannelId {
        ChannelId("review".to_owned())
    }

    async fn open_dm(&self, user: &UserId) -> Result<ChannelId, PlatformError> {
        Ok(ChannelId(user.0.clone()))
    }

    async fn send(&self, post: &Post<'_>) -> Result<MessageId, PlatformError> {
        let id = self.next_id();
        let waiting = self.waiting.lock().unwrap().remove(post.channel).unwrap();
        waiting.send(post.message.text.to_string()).unwrap();
        Ok(id)
    }

    async fn member(&self, _: &UserId) -> Result<Option<Member>, PlatformError> {
        Ok(Some(Member::default()))
    }

    async fn download(&self, _: &Upload, _: u64) -> Result<Vec<u8>, PlatformError> {
        Err(PlatformError::TooLarge)
    }
}
