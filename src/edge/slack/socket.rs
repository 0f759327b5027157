//! Keeps one Socket Mode connection open.

use std::{
    collections::VecDeque,
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::{
    sync::{Mutex, watch},
    task::JoinHandle,
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::Message;
use tokio_util::sync::CancellationToken;

use super::{
    SetupError, Slack,
    api::TIMEOUT,
    reception::Reception,
    setup::check_app_token,
    websocket::{self, WebSocket},
};
use crate::{
    chat::{Inbox, Network},
    http::backoff,
};

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// A connection that is silent this long is pinged.
const QUIET: Duration = Duration::from_secs(10);
const MISSED_PINGS: u32 = 3;
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// A connection only ever moves down this list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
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
struct Shared {
    inbox: Arc<dyn Inbox>,
    /// Locked for each frame, so events are handed in one at a time.
    reception: Mutex<Reception>,
    delivering: AtomicUsize,
}

struct Line {
    shared: Arc<Shared>,
    phase: watch::Sender<Phase>,
}

struct Connection {
    line: Arc<Line>,
    task: JoinHandle<()>,
}

impl Slack {
    /// Hands events to `inbox` until `stop`, through outages. Fails only on what an operator must
    /// mend, such as a revoked token.
    pub async fn listen(
        self: &Arc<Self>,
        inbox: Arc<dyn Inbox>,
        stop: CancellationToken,
    ) -> Result<(), SetupError> {
        let shared = Arc::new(Shared {
            reception: Mutex::new(Reception::new(self.clone(), inbox.clone())),
            inbox,
            delivering: AtomicUsize::new(0),
        });
        let mut open = VecDeque::new();
        let staying = self.stay_connected(&shared, &mut open);
        let outcome = stop.run_until_cancelled(staying).await;
        for connection in open {
            connection.line.hang_up().await;
            // The task ends once Slack has been told, so that no event is sent to a dead socket.
            let _ = connection.task.await;
        }
        outcome.transpose().map(drop)
    }

    async fn stay_connected(
        &self,
        shared: &Arc<Shared>,
        open: &mut VecDeque<Connection>,
    ) -> Result<Infallible, SetupError> {
        loop {
            let connection = self.dial(shared).await?;
            let line = connection.line.clone();
            open.push_back(connection);
            if timeout(TIMEOUT, line.reaches(Phase::Live)).await.is_err() {
                tracing::warn!("Slack's socket did not open");
                line.hang_up().await;
            }
            // The old connection outlasts the opening of the new one, so a refresh leaves no gap.
            if let Some(old) = open.front().filter(|_| open.len() > 1) {
                tokio::select! {
                    _ = old.line.reaches(Phase::Closed) => {}
                    _ = line.reaches(Phase::Expiring) => {}
                    () = sleep(TIMEOUT) => {}
                }
                old.line.hang_up().await;
                open.pop_front();
            }
            match line.reaches(Phase::Expiring).await {
                Phase::Disabled => return Err(SetupError::SocketModeOff),
                Phase::Expiring => {}
                _ => {
                    open.pop_back();
                    sleep(FIRST_PAUSE).await;
                }
            }
        }
    }

    /// Tries until a socket opens, or Slack refuses the token.
    async fn dial(&self, shared: &Arc<Shared>) -> Result<Connection, SetupError> {
        let mut failures = 0;
        let socket = loop {
            match self.open_socket().await {
                Err(error) if error.is_transient() => tracing::warn!(%error),
                outcome => break outcome?,
            }
            failures += 1;
            sleep(backoff(FIRST_PAUSE, failures, LONGEST_PAUSE)).await;
        };
        let line = Arc::new(Line {
            shared: shared.clone(),
            phase: watch::Sender::new(Phase::Dialling),
        });
        let task = tokio::spawn(line.clone().run(socket));
        Ok(Connection { line, task })
    }

    async fn open_socket(&self) -> Result<WebSocket, SetupError> {
        let url = check_app_token(&self.api).await?;
        let socket = websocket::open(&self.api.http, &url).await;
        socket.map_err(|error| SetupError::Unreachable(error.to_string()))
    }
}

impl Line {
    /// Carries frames until either side hangs up, or Slack stops answering pings.
    async fn run(self: Arc<Self>, mut socket: WebSocket) {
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

    async fn reaches(&self, phase: Phase) -> Phase {
        let mut watcher = self.phase.subscribe();
        let reached = watcher.wait_for(|now| *now >= phase).await;
        reached.map_or(Phase::Closed, |now| *now)
    }

    /// Lets the event in hand finish first.
    async fn hang_up(&self) {
        let _turn = self.shared.reception.lock().await;
        self.advance(Phase::Closed);
    }

    /// Called with the reception locked, so the inbox hears of changes in the order they happen.
    fn advance(&self, phase: Phase) {
        let before = *self.phase.borrow();
        let after = before.max(phase);
        let Shared {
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
