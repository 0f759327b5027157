//! The Discord edge against the loopback Discord, with an inbox that only records.

mod connecting;
mod hearing;
mod interacting;
mod kinds_of_dm;
mod people;
mod permissions;
mod refusals;
mod sending;
mod sparse;

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use async_trait::async_trait;
use intake::{
    chat::{
        Body, ChannelId, Inbox, InboxError, Incoming, MessageId, Network, Outgoing, Platform,
        PlatformError, Post, SendKey, UserId,
    },
    edge::discord::{Discord, Settings, SetupError},
};
use tokio::{
    sync::{RwLock, mpsc},
    task::JoinHandle,
    time::timeout,
};
use tokio_util::sync::CancellationToken;

use crate::support::{
    discord::DiscordSim,
    venue::{Membership, PATIENCE, Place, Seen, User, Venue},
};

#[derive(Debug, PartialEq)]
enum Heard {
    Connected,
    Disconnected,
    Event(Box<Incoming>),
}

struct Recorder {
    heard: mpsc::UnboundedSender<Heard>,
    /// How many more times storing fails.
    failures: AtomicUsize,
    /// While a test holds this, a DM that says "slow" cannot be stored.
    stall: RwLock<()>,
}

#[async_trait]
impl Inbox for Recorder {
    async fn receive(&self, incoming: Incoming) -> Result<(), InboxError> {
        if words(&incoming) == "slow" {
            drop(self.stall.read().await);
        }
        let one_fewer = |left: usize| left.checked_sub(1);
        if self
            .failures
            .fetch_update(Ordering::SeqCst, Ordering::SeqCst, one_fewer)
            .is_ok()
        {
            return Err(InboxError);
        }
        self.heard
            .send(Heard::Event(incoming.into()))
            .map_err(|_| InboxError)
    }

    fn connected(&self, _: Network) {
        let _ = self.heard.send(Heard::Connected);
    }

    fn disconnected(&self, _: Network) {
        let _ = self.heard.send(Heard::Disconnected);
    }

    fn forms(&self) -> Vec<(String, String)> {
        (0..30)
            .map(|n| (format!("form{n}"), format!("Größe {n} {}", "😀".repeat(60))))
            .collect()
    }
}

fn words(incoming: &Incoming) -> &str {
    match &incoming.body {
        Body::Message { text, .. } | Body::Edit { text, .. } => text,
        _ => "",
    }
}

fn id(user: &User) -> UserId {
    UserId(user.id.clone())
}

async fn connect(sim: &DiscordSim, changes: &[(&str, &str)]) -> Result<Arc<Discord>, SetupError> {
    // As the binary does. Another test may have been first.
    intake::http::install_tls();
    let env = sim.env();
    let env = env
        .iter()
        .map(|(name, value)| (name.as_str(), value.as_str()));
    let env: Vec<_> = changes.iter().copied().chain(env).collect();
    let var = |name: &str| Some(env.iter().find(|(set, _)| *set == name)?.1.to_owned());
    Discord::connect(Settings::read(&var)?.unwrap()).await
}

struct Edge {
    sim: DiscordSim,
    discord: Arc<Discord>,
    inbox: Arc<Recorder>,
    heard: mpsc::UnboundedReceiver<Heard>,
    stop: CancellationToken,
    listening: JoinHandle<Result<(), SetupError>>,
    /// A member.
    ada: User,
    /// An admin.
    sam: User,
}

impl Edge {
    async fn start() -> Self {
        Self::listen(DiscordSim::start().await, &[])
            .await
            .ready()
            .await
    }

    async fn listen(sim: DiscordSim, changes: &[(&str, &str)]) -> Self {
        let discord = connect(&sim, changes).await.unwrap();
        let (sender, heard) = mpsc::unbounded_channel();
        let inbox = Arc::new(Recorder {
            heard: sender,
            failures: 0.into(),
            stall: RwLock::new(()),
        });
        let stop = CancellationToken::new();
        let listening = tokio::spawn({
            let (discord, inbox, stop) = (discord.clone(), inbox.clone(), stop.clone());
            async move { discord.listen(inbox, stop).await }
        });
        let (ada, sam) = (
            sim.join("Ada", Membership::Member),
            sim.join("Sam", Membership::Admin),
        );
        Self {
            sim,
            discord,
            inbox,
            heard,
            stop,
            listening,
            ada,
            sam,
        }
    }

    async fn ready(mut self) -> Self {
        assert_eq!(self.hears().await, Heard::Connected);
        self.sim.connected().await;
        self
    }

    async fn hears(&mut self) -> Heard {
        timeout(PATIENCE, self.heard.recv()).await.unwrap().unwrap()
    }

    async fn event(&mut self) -> Incoming {
        match self.hears().await {
            Heard::Event(incoming) => *incoming,
            other => panic!("expected an event, and heard {other:?}"),
        }
    }

    fn dm(&self) -> Place {
        Place::Dm(self.ada.clone())
    }

    async fn dm_channel(&self) -> ChannelId {
        self.discord.open_dm(&id(&self.ada)).await.unwrap()
    }

    async fn send(
        &self,
        channel: &ChannelId,
        key: &str,
        message: &Outgoing,
    ) -> Result<MessageId, PlatformError> {
        let key = &SendKey(key.to_owned());
        self.discord
            .send(&Post {
                channel,
                message,
                key,
                under: None,
            })
            .await
    }

    /// Sends a message to Ada's DM or to the review channel, and reads it there.
    async fn show(&self, place: &Place, message: &Outgoing) -> Seen {
        let channel = match place {
            Place::Review => self.discord.review_channel(),
            _ => self.dm_channel().await,
        };
        let key = self.sim.requests().len().to_string();
        self.send(&channel, &key, message).await.unwrap();
        self.sim.next(place).await
    }

    /// Fails on a violation, and on any event that the test did not expect.
    async fn finish(mut self) {
        self.stop.cancel();
        assert_eq!(
            timeout(PATIENCE, &mut self.listening)
                .await
                .unwrap()
                .unwrap(),
            Ok(())
        );
        assert_eq!(self.hears().await, Heard::Disconnected);
        assert!(self.heard.is_empty());
        assert_eq!(self.sim.violations(), [""; 0]);
    }
}
