//! Runs serenity's gateway client.
//!
//! Serenity spawns a task for each event. On a runtime with one thread those run in the order
//! that they were spawned, so the client gets such a runtime and its handler never awaits.

use std::{future::pending, sync::Arc, thread, time::Duration};

use async_trait::async_trait;
use futures_util::FutureExt;
use serde::Deserialize;
use serde_json::json;
use serenity::{
    client::{ClientBuilder, Context, RawEventHandler},
    gateway::{ConnectionStage, GatewayError, ShardManager},
    http::{LightMethod, Route},
    model::{event::Event, gateway::GatewayIntents, id::ApplicationId},
};
use tokio::{
    sync::{mpsc, oneshot},
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use tracing::subscriber::NoSubscriber;
use url::Url;

use super::{Discord, SetupError, commands, link::Link, messages, paring};
use crate::chat::Desk;

/// Neither is privileged. `GUILDS` tells us when roles change.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::DIRECT_MESSAGES);
const LINK_CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// For a first READY. Serenity would keep trying in silence.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(60);
const REGISTER_RETRY: Duration = Duration::from_secs(5);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// For events that were heard but are not yet stored.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);

impl Discord {
    /// Registers the commands and hands events in, until `stop` or an error. Once connected, it
    /// reconnects by itself.
    pub async fn listen(
        self: &Arc<Self>,
        desk: Arc<dyn Desk>,
        stop: CancellationToken,
    ) -> Result<(), SetupError> {
        let Some(url) = stop.run_until_cancelled(self.gateway_url()).await else {
            return Ok(());
        };
        let link = Link::new(self.clone(), desk);
        let (ready, readies) = mpsc::channel(1);
        let handler = Handler {
            link: link.clone(),
            ready,
        };
        let stop = stop.child_token();
        let _stop_when_dropped = stop.clone().drop_guard();
        let mut ended = start_thread(handler, url?, stop.clone())?;
        let result = tokio::select! {
            result = &mut ended => result.unwrap_or_else(|_| Err(local("the client stopped"))),
            error = self.register_commands(readies) => {
                stop.cancel();
                let _ = ended.await;
                Err(error)
            }
        };
        link.went_down();
        link.tasks.close();
        if timeout(DRAIN_TIMEOUT, link.tasks.wait()).await.is_err() {
            tracing::warn!("stopped before every Discord event was stored");
        }
        result
    }

    async fn gateway_url(&self) -> Result<String, SetupError> {
        #[derive(Deserialize)]
        struct Gateway {
            #[serde(default)]
            url: String,
        }
        let is_socket = |url: Url| matches!(url.scheme(), "ws" | "wss");
        match self
            .rest
            .fetch(LightMethod::Get, Route::Gateway, None)
            .await
            .map_err(SetupError::from)
        {
            Ok(Gateway { url }) if Url::parse(&url).is_ok_and(is_socket) => Ok(url),
            Err(error) if error.is_transient() => Err(error),
            _ => Err(SetupError::NoGateway),
        }
    }

    /// Waits for READY, which names the application. Returns only if that never comes.
    async fn register_commands(&self, mut readies: mpsc::Receiver<ApplicationId>) -> SetupError {
        let application_id = match timeout(CONNECT_TIMEOUT, readies.recv()).await {
            Ok(Some(application)) => application,
            Ok(None) => return pending().await,
            Err(_) => return local("the gateway did not answer"),
        };
        let body = json!(commands::declare(self.settings.admin_role.is_some()));
        loop {
            let route = Route::Commands { application_id };
            let result = self.rest.call(LightMethod::Put, route, Some(&body)).await;
            match result.map_err(SetupError::from) {
                Ok(()) => return pending().await,
                Err(error) if error.is_transient() => {
                    tracing::warn!(%error, "could not register the commands yet");
                    sleep(REGISTER_RETRY).await;
                }
                // DMs, buttons and the commands of an earlier start all work without it.
                Err(error) => {
                    tracing::error!(%error, "could not register the commands");
                    return pending().await;
                }
            }
        }
    }
}

fn local(why: impl ToString) -> SetupError {
    SetupError::Unreachable(why.to_string())
}

fn start_thread(
    handler: Handler,
    url: String,
    stop: CancellationToken,
) -> Result<oneshot::Receiver<Result<(), SetupError>>, SetupError> {
    let (end, ended) = oneshot::channel();
    let body = move || {
        // Serenity logs whole payloads, people's answers among them, even as warnings.
        let _silence = tracing::subscriber::set_default(NoSubscriber::new());
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        let result = runtime.map_err(local).and_then(|runtime| {
            let result = runtime.block_on(run(handler, url, stop));
            runtime.shutdown_background();
            result
        });
        let _ = end.send(result);
    };
    let thread = thread::Builder::new().name("discord-gateway".to_owned());
    thread.spawn(body).map_err(local)?;
    Ok(ended)
}

async fn run(handler: Handler, url: String, stop: CancellationToken) -> Result<(), SetupError> {
    let link = handler.link.clone();
    let builder = ClientBuilder::new_with_http(link.discord.rest.for_gateway()?, INTENTS)
        .raw_event_handler(handler);
    let Some(client) = stop.run_until_cancelled(builder.into_future()).await else {
        return Ok(());
    };
    let mut client = client.map_err(local)?;
    // The builder asked for an address too, and falls back to Discord's own if it gets none.
    *client.ws_url.lock().await = url;
    let shards = client.shard_manager.clone();
    let result = tokio::select! {
        result = client.start() => result,
        () = stop.run_until_cancelled(watch(&shards, &link)).map(drop) => {
            // A clean close shows the bot as offline at once, but is not worth waiting long for.
            let _ = timeout(CLOSE_TIMEOUT, shards.shutdown_all()).await;
            Ok(())
        }
    };
    result.map_err(|error| match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => SetupError::WrongToken,
        other => SetupError::Refused(other.to_string()),
    })
}

/// Serenity announces few of the ways in which it loses a connection.
async fn watch(shards: &ShardManager, link: &Link) {
    loop {
        sleep(LINK_CHECK_INTERVAL).await;
        let runners = shards.runners.lock().await;
        if !runners
            .values()
            .any(|runner| runner.stage == ConnectionStage::Connected)
        {
            link.went_down();
        }
    }
}

struct Handler {
    link: Arc<Link>,
    ready: mpsc::Sender<ApplicationId>,
}

#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        let link = &self.link;
        let hear = |incoming: Option<_>| incoming.into_iter().for_each(|it| link.hear(it));
        let event = match event {
            Event::Unknown(event) => paring::reread(event),
            known => known,
        };
        match event {
            Event::Ready(event) => {
                link.came_up();
                // Only the first is read.
                let _ = self.ready.try_send(event.ready.application.id);
            }
            Event::Resumed(_) => link.came_up(),
            Event::MessageCreate(event) => hear(messages::written(&event.message)),
            Event::MessageUpdate(event) => hear(messages::edited(&event)),
            Event::InteractionCreate(event) => link.interact(&event.interaction),
            Event::GuildUpdate(_)
            | Event::GuildRoleCreate(_)
            | Event::GuildRoleUpdate(_)
            | Event::GuildRoleDelete(_) => link.discord.server.forget_roles(),
            Event::Unknown(event) => match event.kind.as_str() {
                "GUILD_UPDATE" | "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE"
                | "GUILD_ROLE_DELETE" => {
                    link.discord.server.forget_roles();
                }
                "READY" | "MESSAGE_CREATE" | "MESSAGE_UPDATE" | "INTERACTION_CREATE" => {
                    link.note_unreadable(event.kind);
                }
                _ => {}
            },
            _ => {}
        }
    }
}
