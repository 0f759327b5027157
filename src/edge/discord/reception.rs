//! Carries the gateway's events to the inbox. Nothing here makes the gateway wait.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use parking_lot::Mutex;
use serde_json::json;
use serenity::{
    http::{LightMethod, Route},
    model::id::{ApplicationId, InteractionId},
};
use tokio::sync::{Semaphore, oneshot};
use tokio_util::task::TaskTracker;
use tracing::warn;

use super::{
    Discord,
    interaction::{self, Acknowledgement, Interaction},
    lanes::{Admission, Lanes},
    recent::RecentSet,
    render, reply,
};
use crate::{
    chat::{Body, Inbox, Incoming, Network, Outgoing, PlatformError},
    text::Language,
    wording::catalogue::fixed,
};

/// Milliseconds before each further attempt to store an event.
const STORE_RETRIES: [u64; 3] = [100, 500, 2_000];
const MAX_OPEN_ACKNOWLEDGEMENTS: usize = 512;

pub struct DiscordReception {
    pub discord: Arc<Discord>,
    pub tasks: TaskTracker,
    inbox: Arc<dyn Inbox>,
    up: AtomicBool,
    lanes: Mutex<Lanes<HeardEvent>>,
    seen: RecentSet<InteractionId>,
    acknowledgements: Arc<Semaphore>,
}

struct HeardEvent {
    incoming: Incoming,
    interaction: Option<Pending>,
}

struct Pending {
    application_id: ApplicationId,
    token: String,
    acknowledged: oneshot::Receiver<Result<(), PlatformError>>,
}

impl DiscordReception {
    pub fn new(discord: Arc<Discord>, inbox: Arc<dyn Inbox>) -> Arc<Self> {
        Arc::new(Self {
            discord,
            tasks: TaskTracker::new(),
            inbox,
            up: AtomicBool::new(false),
            lanes: Mutex::default(),
            seen: RecentSet::default(),
            acknowledgements: Arc::new(Semaphore::new(MAX_OPEN_ACKNOWLEDGEMENTS)),
        })
    }

    pub fn came_up(&self) {
        self.discord.server.forget_roles();
        self.up.store(true, Ordering::SeqCst);
        self.inbox.connected(Network::Discord);
        tracing::info!("connected to Discord");
    }

    pub fn went_down(&self) {
        if self.up.swap(false, Ordering::SeqCst) {
            self.inbox.disconnected(Network::Discord);
            tracing::info!("disconnected from Discord");
        }
    }

    pub fn is_up(&self) -> bool {
        self.up.load(Ordering::SeqCst)
    }

    pub fn hear(self: &Arc<Self>, incoming: Incoming) {
        self.enqueue(HeardEvent {
            incoming,
            interaction: None,
        });
    }

    /// Takes its place in the lane at once, and is acknowledged without waiting for its turn.
    pub fn interact(self: &Arc<Self>, interaction: &Interaction) {
        let Ok(permit) = self.acknowledgements.clone().try_acquire_owned() else {
            return;
        };
        let (id, token) = (interaction.id, interaction.token.clone());
        if !self.seen.insert(id) {
            return;
        }
        let Some((mut acknowledgement, incoming)) =
            interaction.read(&self.discord.server, &*self.inbox)
        else {
            return;
        };
        let (done, acknowledged) = oneshot::channel();
        if let Some(incoming) = incoming {
            let interaction = Some(Pending {
                application_id: interaction.application_id,
                token: token.clone(),
                acknowledged,
            });
            if !self.enqueue(HeardEvent {
                incoming,
                interaction,
            }) {
                acknowledgement = Acknowledgement::refusal(fixed("discord-busy"));
            }
        }
        let reception = self.clone();
        self.tasks.spawn(async move {
            let body = acknowledgement.body(&*reception.inbox).await;
            let route = Route::InteractionResponse {
                interaction_id: id,
                token: &token,
            };
            let api = &reception.discord.api;
            let result = api.call(LightMethod::Post, route, Some(&body)).await;
            if let Err(failure) = &result {
                warn!(interaction_id = %id, %failure, "could not acknowledge");
            }
            // Nobody listens when there is nothing to hand in.
            let _ = done.send(result);
            drop(permit);
        });
    }

    /// Whether there was room.
    fn enqueue(self: &Arc<Self>, job: HeardEvent) -> bool {
        let person = job.incoming.from.id.clone();
        let is_dm = matches!(job.incoming.body, Body::Message { .. });
        let mut lanes = self.lanes.lock();
        let first = match lanes.admit(&person, job) {
            Admission::First(job) => job,
            Admission::Queued => return true,
            Admission::Full => {
                if is_dm {
                    lanes.note_missed();
                }
                return false;
            }
        };
        drop(lanes);
        let reception = self.clone();
        self.tasks.spawn(async move {
            reception.recover_missed();
            let mut next = Some(first);
            while let Some(job) = next {
                reception.hand_in(job).await;
                next = reception.lanes.lock().next(&person);
            }
            reception.recover_missed();
        });
        true
    }

    /// Has history read again. While the connection is down, its return will do that.
    fn recover_missed(&self) {
        let missed = self.lanes.lock().take_missed();
        if missed && self.is_up() {
            warn!("some DMs were not stored; reading history again");
            self.inbox.connected(Network::Discord);
        }
    }

    async fn hand_in(&self, job: HeardEvent) {
        let incoming = job.incoming;
        let Some(pending) = job.interaction else {
            if !self.store(&incoming).await {
                self.lanes.lock().note_missed();
                self.recover_missed();
            }
            return;
        };
        let acknowledged = pending.acknowledged.await;
        let may_answer = matches!(acknowledged, Ok(Ok(()) | Err(PlatformError::Uncertain(_))));
        let (application_id, token) = (pending.application_id, pending.token);
        if incoming.reply.is_some() {
            // Discord has told them that it failed, and we could not tell them otherwise.
            if !may_answer {
                return;
            }
            self.discord.thinking.insert(token.clone());
        }
        let stored = self.store(&incoming).await;
        if !may_answer || (stored && !interaction::settles_question(&incoming)) {
            return;
        }
        let discord = self.discord.clone();
        self.tasks.spawn(async move {
            let token = &token;
            let result = if stored {
                let route = Route::WebhookOriginalInteractionResponse {
                    application_id,
                    token,
                };
                let bare = json!({"components": [], "allowed_mentions": render::no_mentions()});
                discord
                    .api
                    .call(LightMethod::Patch, route, Some(&bare))
                    .await
            } else {
                let handle = reply::handle(application_id, token);
                let language = incoming.language.unwrap_or(Language::ENGLISH);
                let apology = language.speak(|| Outgoing::new(fixed("discord-not-stored")));
                discord.answer(&handle, apology).await
            };
            if let Err(failure) = result {
                warn!(key = incoming.key, %failure, "could not follow up");
            }
        });
    }

    async fn store(&self, incoming: &Incoming) -> bool {
        let mut waits = STORE_RETRIES.into_iter();
        while self.inbox.receive(incoming.clone()).await.is_err() {
            let Some(wait) = waits.next() else {
                warn!(key = incoming.key, "could not store an event");
                return false;
            };
            tokio::time::sleep(Duration::from_millis(wait)).await;
        }
        true
    }
}
