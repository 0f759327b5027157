//! Stays connected to the gateway, and passes its events on.

use std::{
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};

use serde::Deserialize;
use serde_json::Value;
use serenity::{http::Route, model::id::ApplicationId};
use tokio::{
    sync::oneshot,
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};
use tracing::warn;
use url::Url;

use super::{
    Discord, SetupError,
    ids::Identified,
    message::DiscordMessage,
    reception::DiscordReception,
    reconnect_pace::ReconnectPace,
    socket::{self, GatewayEvent, Loss, STEP_TIMEOUT, Socket},
};
use crate::chat::Inbox;

/// A session has an address of its own, which may be the only one that is out of order.
const RESUME_ATTEMPTS: u32 = 3;
/// For events that were heard but are not yet stored.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);

struct Gateway {
    reception: Arc<DiscordReception>,
    url: Url,
    socket: Option<Socket>,
    session: Option<Session>,
    pace: ReconnectPace,
    /// Waits for the application's id, which the first READY gives.
    application: Option<oneshot::Sender<ApplicationId>>,
}

struct Session {
    id: String,
    url: Url,
    sequence: Option<u64>,
    resume_attempts: u32,
}

#[derive(Deserialize)]
struct Ready {
    session_id: String,
    resume_gateway_url: Option<String>,
    application: Identified<ApplicationId>,
}

impl Discord {
    /// Registers the commands and hands events in, until `stop` or an error. It reconnects by
    /// itself.
    pub async fn listen(
        self: &Arc<Self>,
        inbox: Arc<dyn Inbox>,
        stop: CancellationToken,
    ) -> Result<(), SetupError> {
        let Some(url) = stop.run_until_cancelled(self.gateway_url()).await else {
            return Ok(());
        };
        let reception = DiscordReception::new(self.clone(), inbox);
        let (application, application_known) = oneshot::channel();
        let gateway = Gateway {
            reception: reception.clone(),
            url: url?,
            socket: None,
            session: None,
            pace: ReconnectPace::default(),
            application: Some(application),
        };
        let discord = self.clone();
        let _registering = AbortOnDropHandle::new(tokio::spawn(async move {
            if let Ok(application) = application_known.await {
                discord.register_commands(application).await;
            }
        }));
        // With a task of its own, the gateway never waits for the caller's other work.
        let ended = AbortOnDropHandle::new(tokio::spawn(gateway.run(stop))).await;
        reception.went_down();
        reception.tasks.close();
        if timeout(DRAIN_TIMEOUT, reception.tasks.wait())
            .await
            .is_err()
        {
            warn!("stopped before every Discord event was stored");
        }
        ended.unwrap_or_else(|_| Err(SetupError::Unreachable("the client stopped".to_owned())))
    }

    async fn gateway_url(&self) -> Result<Url, SetupError> {
        let given = match self.api.get::<Value>(Route::Gateway).await {
            Err(outage) if outage.is_transient() => return Err(outage.into()),
            given => given.unwrap_or_default(),
        };
        let url = given["url"].as_str().and_then(socket::address);
        url.ok_or(SetupError::NoGateway)
    }
}

impl Gateway {
    async fn run(mut self, stop: CancellationToken) -> Result<(), SetupError> {
        let fatal = stop.run_until_cancelled(self.stay_connected()).await;
        if let Some(socket) = self.socket {
            socket.log_out().await;
        }
        fatal.map_or(Ok(()), Err)
    }

    async fn stay_connected(&mut self) -> SetupError {
        loop {
            let began = Instant::now();
            let Err(loss) = self.connect_and_read().await;
            self.reception.went_down();
            if let (Some(socket), Some(session)) = (self.socket.take(), &mut self.session) {
                session.sequence = socket.sequence;
            }
            let why = match loss {
                Loss::Fatal(error) => return error,
                Loss::Resumable(why) => {
                    (self.session).take_if(|it| it.resume_attempts >= RESUME_ATTEMPTS);
                    why
                }
                Loss::SessionEnded(why) => {
                    self.session = None;
                    why
                }
            };
            self.pace.note_loss(began.elapsed());
            let pause = match self.session {
                Some(_) => self.pace.before_resuming(),
                None => self.pace.before_logging_in(Instant::now()),
            };
            match pause.as_millis().div_ceil(1_000) {
                0 => tracing::info!("reconnecting to Discord: {why}"),
                seconds => warn!("reconnecting to Discord in {seconds} s: {why}"),
            }
            sleep(pause).await;
        }
    }

    async fn connect_and_read(&mut self) -> Result<Infallible, Loss> {
        let url = match &mut self.session {
            Some(session) => {
                session.resume_attempts += 1;
                &session.url
            }
            None => &self.url,
        };
        let mut socket = in_time(Socket::open(url)).await?;
        let token = self.reception.discord.settings.token();
        match &self.session {
            Some(session) => {
                socket.sequence = session.sequence;
                socket.resume(token, &session.id).await?;
            }
            None => {
                self.pace.note_login(Instant::now());
                socket.log_in(token).await?;
            }
        }
        let socket = self.socket.insert(socket);
        loop {
            // Heartbeats may be acknowledged on a connection that never gets its session.
            let GatewayEvent { name, data } = match self.reception.is_up() {
                true => socket.next_event().await?,
                false => in_time(socket.next_event()).await?,
            };
            match name.as_str() {
                "READY" => {
                    let unreadable = |_| Loss::SessionEnded("READY could not be read".to_owned());
                    let ready = Ready::deserialize(data).map_err(unreadable)?;
                    let url = ready.resume_gateway_url.as_deref();
                    self.session = Some(Session {
                        id: ready.session_id,
                        url: url.and_then(socket::address).unwrap_or(self.url.clone()),
                        sequence: None,
                        resume_attempts: 0,
                    });
                    self.reception.came_up();
                    if let Some(application) = self.application.take() {
                        let _ = application.send(ready.application.id);
                    }
                }
                "RESUMED" => {
                    if let Some(session) = &mut self.session {
                        session.resume_attempts = 0;
                    }
                    self.reception.came_up();
                }
                _ => {
                    // The error is left out of the log, since it may quote an answer.
                    if pass_on(&self.reception, &name, &data).is_err() {
                        warn!(name, "dropped a Discord event of an unexpected shape");
                    }
                }
            }
        }
    }
}

async fn in_time<T>(step: impl Future<Output = Result<T, Loss>>) -> Result<T, Loss> {
    let outcome = timeout(STEP_TIMEOUT, step).await;
    outcome.unwrap_or_else(|_| Err(Loss::stalled()))
}

fn pass_on(reception: &Arc<DiscordReception>, name: &str, data: &Value) -> serde_json::Result<()> {
    let hear = |incoming: Option<_>| incoming.into_iter().for_each(|it| reception.hear(it));
    match name {
        "MESSAGE_CREATE" => hear(DiscordMessage::deserialize(data)?.written()),
        "MESSAGE_UPDATE" => hear(DiscordMessage::deserialize(data)?.edited()),
        "INTERACTION_CREATE" => reception.interact(&Deserialize::deserialize(data)?),
        "GUILD_UPDATE" | "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" | "GUILD_ROLE_DELETE" => {
            reception.discord.server.forget_roles();
        }
        _ => {}
    }
    Ok(())
}
