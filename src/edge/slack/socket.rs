//! One Socket Mode connection, from its opening to its close.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use reqwest::{
    Client, StatusCode, Upgraded,
    header::{CONNECTION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE},
};
use serde_json::Value;
use tokio::{
    sync::{Mutex, watch},
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, handshake::client::generate_key, protocol::Role},
};
use url::Url;

use super::{Slack, api::TIMEOUT, error::SlackError, reception::Reception};
use crate::chat::{Inbox, Network};

pub(super) type WebSocket = WebSocketStream<Upgraded>;

/// A connection that is silent this long is pinged.
const QUIET: Duration = Duration::from_secs(10);
const MISSED_PINGS: u32 = 3;
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// A connection only ever moves down this list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    Dialling,
    Live,
    /// Slack will close it soon, and delivers on it until then.
    Expiring,
    Closed,
    /// Closed because Socket Mode was switched off.
    Disabled,
}

impl Phase {
    fn delivers(self) -> bool {
        matches!(self, Self::Live | Self::Expiring)
    }
}

/// What a connection shares with the one that replaces it.
pub(super) struct Handover {
    inbox: Arc<dyn Inbox>,
    /// Locked for each frame, so events are handed in one at a time.
    reception: Mutex<Reception>,
    delivering: AtomicUsize,
}

pub(super) struct SlackSocket {
    shared: Arc<Handover>,
    phase: watch::Sender<Phase>,
}

impl Handover {
    pub fn new(slack: Arc<Slack>, inbox: Arc<dyn Inbox>) -> Arc<Self> {
        Arc::new(Self {
            reception: Mutex::new(Reception::new(slack, inbox.clone())),
            inbox,
            delivering: AtomicUsize::new(0),
        })
    }
}

impl SlackSocket {
    pub fn new(shared: Arc<Handover>) -> Arc<Self> {
        let phase = watch::Sender::new(Phase::Dialling);
        Arc::new(Self { shared, phase })
    }

    /// Carries frames until either side hangs up, or Slack stops answering pings.
    pub async fn run(self: Arc<Self>, mut socket: WebSocket) {
        let mut missed_pings = 0;
        while missed_pings <= MISSED_PINGS {
            let heard = tokio::select! {
                biased;
                _ = self.reaches(Phase::Closed) => break,
                heard = timeout(QUIET, socket.next()) => heard,
            };
            missed_pings = if heard.is_ok() { 0 } else { missed_pings + 1 };
            let reply = match heard {
                Err(_) => Some(Message::Ping(Default::default())),
                Ok(Some(Ok(Message::Text(frame)))) => self.receive(&frame).await.map(Message::text),
                // An error is not logged, because its text can quote a frame.
                Ok(None | Some(Err(_) | Ok(Message::Close(_)))) => break,
                Ok(Some(Ok(_))) => None,
            };
            if let Some(reply) = reply
                && !matches!(timeout(TIMEOUT, socket.send(reply)).await, Ok(Ok(())))
            {
                break;
            }
        }
        self.hang_up().await;
        let _ = timeout(CLOSING_TIME, socket.close(None)).await;
    }

    pub async fn reaches(&self, phase: Phase) -> Phase {
        let mut watcher = self.phase.subscribe();
        let reached = watcher.wait_for(|now| *now >= phase).await;
        reached.map_or(Phase::Closed, |now| *now)
    }

    /// Lets the event in hand finish first.
    pub async fn hang_up(&self) {
        let _turn = self.shared.reception.lock().await;
        self.advance(Phase::Closed);
    }

    /// Called with the reception locked, so the inbox hears of changes in the order they happen.
    fn advance(&self, phase: Phase) {
        let before = *self.phase.borrow();
        let after = before.max(phase);
        let Handover {
            inbox, delivering, ..
        } = &*self.shared;
        match (before.delivers(), after.delivers()) {
            (false, true) if delivering.fetch_add(1, SeqCst) == 0 => {
                tracing::info!("connected to Slack");
                inbox.connected(Network::Slack);
            }
            (true, false) if delivering.fetch_sub(1, SeqCst) == 1 => {
                tracing::info!("disconnected from Slack");
                inbox.disconnected(Network::Slack);
            }
            _ => {}
        }
        self.phase.send_replace(after);
    }

    /// Gives the acknowledgement, for a frame that has earned one.
    async fn receive(&self, frame: &str) -> Option<String> {
        let frame: Value = serde_json::from_str(frame).ok()?;
        let mut reception = self.shared.reception.lock().await;
        let phase = *self.phase.borrow();
        match frame["type"].as_str()? {
            "hello" => self.advance(Phase::Live),
            "disconnect" => self.advance(match frame["reason"].as_str() {
                Some("warning" | "refresh_requested") if phase.delivers() => Phase::Expiring,
                Some("link_disabled") => Phase::Disabled,
                _ => Phase::Closed,
            }),
            _ if phase.delivers() && frame["envelope_id"].is_string() => {
                return Some(reception.receive(&frame).await.ok()?.to_string());
            }
            _ => {}
        }
        None
    }
}

/// Goes through the HTTP client, so that the socket takes the same proxy as calls do.
pub(super) async fn open(http: &Client, url: &Url) -> Result<WebSocket, SlackError> {
    // `ws` becomes `http`, and `wss` becomes `https`.
    let rest = url.as_str().strip_prefix("ws");
    let rest = rest.ok_or_else(SlackError::foreign_address)?;
    let request = http
        .get(format!("http{rest}"))
        .header(CONNECTION, "Upgrade")
        .header(UPGRADE, "websocket")
        .header(SEC_WEBSOCKET_VERSION, "13")
        .header(SEC_WEBSOCKET_KEY, generate_key());
    let response = request.send().await?;
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        return Err(SlackError::from_status(response.status(), None));
    }
    let stream = response.upgrade().await?;
    Ok(WebSocketStream::from_raw_socket(stream, Role::Client, None).await)
}
