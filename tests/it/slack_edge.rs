//! The Slack edge against the simulator, with an inbox that records what it is handed.

mod connection;
mod files;
mod formatting;
mod history;
mod interactions;
mod messages;
mod people;
mod proxy;
mod sending;
mod setup;
mod sparse;
mod workspace;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::SeqCst},
};

use async_trait::async_trait;
use intake::{
    chat::{
        Body, ChannelId, History, Inbox, InboxError, Incoming, MessageId, Network, Outgoing,
        Platform, PlatformError, Post, SendKey, UserId,
    },
    edge::slack::{Settings, SetupError, Slack},
};
use tokio::{sync::mpsc, task::JoinHandle, time::timeout};
use tokio_util::sync::CancellationToken;

use crate::support::{
    slack::{SlackSim, dm_of},
    venue::{Membership, PATIENCE, Place, Seen, User, Venue},
};

#[derive(Debug, PartialEq)]
enum Heard {
    Connected,
    Disconnected,
    Stored(Box<Incoming>),
    NotStored,
}

struct Recorder {
    heard: mpsc::UnboundedSender<Heard>,
    fail_next: AtomicBool,
}

#[async_trait]
impl Inbox for Recorder {
    async fn receive(&self, incoming: Incoming) -> Result<(), InboxError> {
        if self.fail_next.swap(false, SeqCst) {
            let _ = self.heard.send(Heard::NotStored);
            return Err(InboxError);
        }
        let _ = self.heard.send(Heard::Stored(Box::new(incoming)));
        Ok(())
    }

    fn connected(&self, _: Network) {
        let _ = self.heard.send(Heard::Connected);
    }

    fn disconnected(&self, _: Network) {
        let _ = self.heard.send(Heard::Disconnected);
    }

    fn forms(&self) -> Vec<(String, String)> {
        Vec::new()
    }
}

/// Connects with the simulator's variables, some of them changed.
async fn connect(sim: &SlackSim, changes: &[(&str, &str)]) -> Result<Arc<Slack>, SetupError> {
    // As the binary does. Another test may have got there first.
    intake::http::install_tls();
    let env = sim.env();
    let var = |name: &str| {
        let usual = env
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()));
        let mut all = changes.iter().copied().chain(usual);
        all.find(|(key, _)| *key == name)
            .map(|(_, value)| value.to_owned())
    };
    let settings = Settings::read(&var)?.unwrap();
    Slack::connect(settings).await
}

struct Edge {
    sim: SlackSim,
    slack: Arc<Slack>,
    ada: User,
    inbox: Arc<Recorder>,
    heard: mpsc::UnboundedReceiver<Heard>,
    stop: CancellationToken,
    listening: JoinHandle<Result<(), SetupError>>,
}

impl Edge {
    async fn start() -> Self {
        let mut edge = Self::dialling(SlackSim::start().await).await;
        assert_eq!(edge.hears().await, Heard::Connected);
        edge
    }

    async fn dialling(sim: SlackSim) -> Self {
        let slack = connect(&sim, &[]).await.unwrap();
        let (sender, heard) = mpsc::unbounded_channel();
        let inbox = Arc::new(Recorder {
            heard: sender,
            fail_next: false.into(),
        });
        let stop = CancellationToken::new();
        let listening = tokio::spawn({
            let (slack, inbox, stop) = (slack.clone(), inbox.clone(), stop.clone());
            async move { slack.listen(inbox, stop).await }
        });
        let ada = sim.join("Ada", Membership::Member);
        Self {
            sim,
            slack,
            ada,
            inbox,
            heard,
            stop,
            listening,
        }
    }

    async fn hears(&mut self) -> Heard {
        timeout(PATIENCE, self.heard.recv()).await.unwrap().unwrap()
    }

    async fn stored(&mut self) -> Incoming {
        match self.hears().await {
            Heard::Stored(incoming) => *incoming,
            other => panic!("{other:?}"),
        }
    }

    fn dm(&self) -> ChannelId {
        ChannelId(dm_of(&self.ada.id))
    }

    async fn missed(&self, after: &MessageId) -> Vec<Incoming> {
        self.slack.read_dm(&self.dm(), after).await.unwrap().events
    }

    fn in_dm(&self) -> Place {
        Place::Dm(self.ada.clone())
    }

    fn in_private(&self) -> Place {
        Place::Private(self.ada.clone())
    }

    async fn send(
        &self,
        channel: &ChannelId,
        message: &Outgoing,
    ) -> Result<MessageId, PlatformError> {
        let key = &SendKey("key".into());
        self.slack
            .send(&Post {
                channel,
                message,
                key,
                under: None,
            })
            .await
    }

    /// Sends Ada a DM, and gives it as she sees it.
    async fn show(&self, message: Outgoing) -> Seen {
        self.send(&self.dm(), &message).await.unwrap();
        self.sim.next(&self.in_dm()).await
    }

    /// Fails on anything else that was handed in, and on anything that Slack would object to.
    async fn finish(mut self) {
        self.sim.acknowledged().await;
        self.stop.cancel();
        assert_eq!(self.hears().await, Heard::Disconnected);
        assert_eq!(self.listening.await.unwrap(), Ok(()));
        assert_eq!(self.sim.violations(), [""; 0]);
    }
}

fn id(user: &User) -> UserId {
    UserId(user.id.clone())
}

fn text_of(incoming: &Incoming) -> &str {
    match &incoming.body {
        Body::Message { text, .. } => text,
        other => panic!("{other:?}"),
    }
}
