//! Keeps one Socket Mode connection open.
//!
//! The library dials, pings and carries frames. Reconnecting is left to us, because its own
//! listener hides when a connection is lost and tries a revoked token for ever.

use std::{
    collections::VecDeque,
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use async_trait::async_trait;
use serde_json::Value;
use slack_morphism::{
    SlackClientSocketModeConfig, SlackSocketModeClientListener, SlackSocketModeWssClientId,
    clients_manager::{SlackSocketModeClientsManager, SlackSocketModeClientsManagerFactory},
    listener::SlackClientEventsListenerEnvironment,
};
use tokio::{
    sync::{Mutex, watch},
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{SetupError, Slack, api::TIMEOUT, reception::Reception, setup::check_app_token};
use crate::chat::{Desk, Network};

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const REDIAL_SECONDS: u64 = 4;
const PING_SECONDS: u64 = 10;
const MISSED_PINGS: u64 = 3;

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
    desk: Arc<dyn Desk>,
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
    manager: Arc<dyn SlackSocketModeClientsManager + Send + Sync>,
}

impl Slack {
    /// Hands events to `desk` until `stop`, through outages. Fails only on what an operator must
    /// mend, such as a revoked token.
    pub async fn listen(
        self: &Arc<Self>,
        desk: Arc<dyn Desk>,
        stop: CancellationToken,
    ) -> Result<(), SetupError> {
        let shared = Arc::new(Shared {
            reception: Mutex::new(Reception::new(self.clone(), desk.clone())),
            desk,
            delivering: AtomicUsize::new(0),
        });
        let mut open = VecDeque::new();
        let staying = self.stay_connected(&shared, &mut open);
        let outcome = stop.run_until_cancelled(staying).await;
        for connection in open {
            connection.close().await;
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
                old.close().await;
                open.pop_front();
            }
            match line.reaches(Phase::Expiring).await {
                Phase::Disabled => return Err(SetupError::SocketModeOff),
                Phase::Expiring => {}
                _ => {
                    if let Some(lost) = open.pop_back() {
                        lost.close().await;
                    }
                    sleep(FIRST_PAUSE).await;
                    self.outlast_outage().await?;
                }
            }
        }
    }

    async fn outlast_outage(&self) -> Result<(), SetupError> {
        let mut pause = FIRST_PAUSE;
        loop {
            match check_app_token(&self.api).await {
                Err(error) if error.is_transient() => tracing::warn!(%error),
                outcome => return outcome,
            }
            pause = LONGEST_PAUSE.min(pause * 2);
            sleep(pause).await;
        }
    }

    async fn dial(&self, shared: &Arc<Shared>) -> Result<Connection, SetupError> {
        let line = Arc::new(Line {
            shared: shared.clone(),
            phase: watch::Sender::new(Phase::Dialling),
        });
        // With more than one connection, Slack would deal a person's messages out in any order.
        let config = SlackClientSocketModeConfig::new()
            .with_max_connections_count(1)
            .with_reconnect_timeout_in_seconds(REDIAL_SECONDS)
            .with_ping_interval_in_seconds(PING_SECONDS)
            .with_ping_failure_threshold_times(MISSED_PINGS);
        let client = &self.api.client;
        let environment = Arc::new(SlackClientEventsListenerEnvironment::new(client.clone()));
        let manager = client.http_api.connector.new_clients_manager(environment);
        manager
            .register_new_token(&config, self.api.app_token.clone(), line.clone())
            .await
            .map_err(|_| SetupError::Unreachable("the socket client did not start".into()))?;
        manager.start().await;
        Ok(Connection { line, manager })
    }
}

impl Connection {
    async fn close(&self) {
        self.line.hang_up().await;
        self.manager.shutdown().await;
    }
}

impl Line {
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

    /// Called with the reception locked, so the desk hears of changes in the order they happen.
    fn advance(&self, phase: Phase) {
        let before = *self.phase.borrow();
        let after = before.max(phase);
        let Shared {
            desk, delivering, ..
        } = &*self.shared;
        match (before.delivers(), after.delivers()) {
            (false, true) if delivering.fetch_add(1, SeqCst) == 0 => {
                tracing::info!("connected to Slack");
                desk.connected(Network::Slack);
            }
            (true, false) if delivering.fetch_sub(1, SeqCst) == 1 => {
                tracing::info!("disconnected from Slack");
                desk.disconnected(Network::Slack);
            }
            _ => {}
        }
        self.phase.send_replace(after);
    }
}

#[async_trait]
impl SlackSocketModeClientListener for Line {
    async fn on_message(&self, _: &SlackSocketModeWssClientId, frame: String) -> Option<String> {
        let frame: Value = serde_json::from_str(&frame).ok()?;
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

    /// An error that matters is followed by a disconnection, and its text can quote a frame.
    async fn on_error(&self, _: Box<dyn std::error::Error + Send + Sync>) {}

    async fn on_disconnect(&self, _: &SlackSocketModeWssClientId) {
        self.hang_up().await;
    }
}
