//! Keeps one Socket Mode connection open.

use std::{collections::VecDeque, convert::Infallible, sync::Arc, time::Duration};

use tokio::{
    task::JoinHandle,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{
    SetupError, Slack,
    api::TIMEOUT,
    setup::check_app_token,
    socket::{self, Handover, Phase, SlackSocket, WebSocket},
};
use crate::{chat::Inbox, http::backoff};

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

struct Connection {
    line: Arc<SlackSocket>,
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
        let shared = Handover::new(self.clone(), inbox);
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
        shared: &Arc<Handover>,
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
    async fn dial(&self, shared: &Arc<Handover>) -> Result<Connection, SetupError> {
        let mut failures = 0;
        let socket = loop {
            match self.open_socket().await {
                Err(error) if error.is_transient() => tracing::warn!(%error),
                outcome => break outcome?,
            }
            failures += 1;
            sleep(backoff(FIRST_PAUSE, failures, LONGEST_PAUSE)).await;
        };
        let line = SlackSocket::new(shared.clone());
        let task = tokio::spawn(line.clone().run(socket));
        Ok(Connection { line, task })
    }

    async fn open_socket(&self) -> Result<WebSocket, SetupError> {
        let url = check_app_token(&self.api).await?;
        let opened = socket::open(&self.api.http, &url).await;
        opened.map_err(|error| SetupError::Unreachable(error.to_string()))
    }
}
