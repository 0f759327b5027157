//! Taking events in: limits first, then the inbox.

use std::num::NonZeroU32;

use async_trait::async_trait;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::Worker;
use crate::{
    app::{language_of_button, limits},
    chat::{Action, Body, Inbox, InboxError, Incoming, Member, Network, UserId},
    store::{Arrival, Excess, StoreError},
    text::Language,
};

pub(super) struct Throttle {
    events_a_minute: NonZeroU32,
    events: DefaultKeyedRateLimiter<UserId>,
    /// A flood is told so now and then, not once a message.
    notices: DefaultKeyedRateLimiter<UserId>,
}

impl Throttle {
    pub fn new(events_a_minute: NonZeroU32) -> Self {
        Self {
            events_a_minute,
            events: RateLimiter::keyed(Quota::per_minute(events_a_minute)),
            notices: RateLimiter::keyed(Quota::per_minute(NonZeroU32::MIN)),
        }
    }

    pub fn forget_the_quiet(&self) {
        for limiter in [&self.events, &self.notices] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

#[async_trait]
impl Inbox for Worker {
    async fn receive(&self, incoming: Incoming) -> Result<(), InboxError> {
        let user = &incoming.from.id;
        let mut refused = None;
        if let Some(throttle) = &self.throttle
            && throttle.events.check_key(user).is_err()
        {
            if throttle.notices.check_key(user).is_err() {
                return Ok(());
            }
            refused = Some(Excess::Rate);
        }
        admit(self, incoming, refused)
            .await
            .map(drop)
            .map_err(|error| {
                tracing::error!("{error}");
                self.app.metrics.not_stored(self.platform.network());
                // Or a later message would be stored, and history would never be read this far back.
                self.connection.note_gap();
                InboxError
            })
    }

    fn connected(&self, network: Network) {
        self.app.metrics.set_connected(network, true);
        self.connection.came_up();
    }

    fn disconnected(&self, network: Network) {
        self.app.metrics.set_connected(network, false);
        self.connection.went_down();
    }

    async fn language_of(&self, action: &Action) -> Language {
        language_of_button(&self.app, action).await
    }

    fn forms(&self) -> Vec<(String, String)> {
        let forms = self.app.catalogue.offered().into_iter();
        forms
            .map(|it| (it.form.id.to_string(), it.form.title.clone()))
            .collect()
    }

    fn forms_for(&self, user: &UserId, member: &Member, verb: &str) -> Vec<(String, String)> {
        let who = (self.platform.network(), user, member);
        crate::app::suggested_forms(&self.app, who, verb)
    }
}

/// History gets a minute's allowance, so a flood gains nothing by coming while we are away.
pub async fn admit_missed(worker: &Worker, missed: Vec<Incoming>) -> Result<(), StoreError> {
    let allowance = worker.throttle.as_ref().map(|it| it.events_a_minute.get());
    let mut missed = missed.into_iter();
    let mut new = Vec::new();
    for incoming in missed.by_ref().take(allowance.unwrap_or(u32::MAX) as usize) {
        match &incoming.body {
            // History gives a message as it now reads, so its edit adds nothing.
            Body::Edit { message, .. } if new.contains(message) => {
                worker
                    .app
                    .store
                    .pass_over(&incoming, worker.app.now())
                    .await?;
            }
            _ => {
                let id = incoming.order.clone();
                new.extend(admit(worker, incoming, None).await?.then_some(id));
            }
        }
    }
    // Refusing the last one moves the place where history is next read past them all.
    match missed.next_back() {
        Some(last) => admit(worker, last, Some(Excess::Rate)).await.map(drop),
        None => Ok(()),
    }
}

/// False if the event is known already.
async fn admit(
    worker: &Worker,
    mut incoming: Incoming,
    mut refused: Option<Excess>,
) -> Result<bool, StoreError> {
    if let Body::Message { text, .. } | Body::Edit { text, .. } = &mut incoming.body {
        if text.chars().nth(limits::MESSAGE_LENGTH).is_some() {
            refused = refused.or(Some(Excess::Length));
        }
        if refused.is_some() {
            text.clear();
        }
    }
    let arrival = Arrival { incoming, refused };
    let is_new = worker.app.store.receive(&arrival, worker.app.now()).await?;
    if is_new {
        worker.wake(arrival.lane());
    }
    Ok(is_new)
}
