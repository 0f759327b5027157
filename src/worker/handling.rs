//! Seeing one event from the inbox through, or setting it aside.

use std::time::Instant;

use super::{Worker, backoff::Backoff, contained};
use crate::{
    app::{Fault, Handled},
    chat::{Outgoing, PlatformError, ReplyHandle},
    store::{Arrival, Disclosure, StoreError},
};

/// Each conflict means that somebody else got through, so these run out only on a fault.
const MAX_CONFLICTS: u32 = 20;
const MAX_THROTTLES: u32 = 20;

impl Worker {
    pub(super) async fn handle(&self, arrival: &Arrival) -> Result<(), StoreError> {
        let (app, platform) = (&self.app, &*self.platform);
        let backoff = match arrival.incoming.reply {
            Some(_) => Backoff::REQUEST,
            None => Backoff::MESSAGE,
        };
        let (mut failures, mut conflicts, mut throttles) = (0, 0, 0);
        let began = Instant::now();
        let why = loop {
            let fault = match contained(app.handle(platform, arrival)).await {
                Ok(handled) => {
                    app.metrics.handled(platform.network(), began.elapsed());
                    self.conclude(arrival, handled).await;
                    return Ok(());
                }
                Err(fault) => fault,
            };
            let wait = match &fault {
                Fault::Store(StoreError::Conflict) if conflicts < MAX_CONFLICTS => {
                    conflicts += 1;
                    match app.store.is_waiting(arrival).await? {
                        true => continue,
                        false => return Ok(()),
                    }
                }
                Fault::Platform(PlatformError::Throttled(wait)) if throttles < MAX_THROTTLES => {
                    throttles += 1;
                    Some(*wait)
                }
                Fault::Platform(PlatformError::Uncertain(_)) => {
                    failures += 1;
                    backoff.after(failures)
                }
                _ => None,
            };
            match (fault, wait) {
                (Fault::Store(error), _) if error.is_outage() => return Err(error),
                (fault, None) => break fault.to_string(),
                (_, Some(wait)) if !self.pause(wait).await => return Ok(()),
                _ => {}
            }
        };
        tracing::error!(lane = %arrival.lane(), "gave up on an event: {why}");
        app.metrics.gave_up(platform.network());
        let handled = app.give_up(platform, arrival, &why).await?;
        self.conclude(arrival, handled).await;
        Ok(())
    }

    async fn conclude(&self, arrival: &Arrival, handled: Handled) {
        let Handled {
            lanes,
            reply,
            disclosure,
        } = handled;
        // The reply goes first, so that it comes before any word that a DM then failed.
        if let Some((handle, reply)) = arrival.incoming.reply.as_ref().zip(reply) {
            self.reply(handle, reply, disclosure.as_ref()).await;
        }
        let own = arrival.lane();
        let others = lanes.into_iter().filter(|lane| *lane != own);
        others.for_each(|lane| self.wake(lane));
    }

    /// Not stored, because a handle soon expires and whoever asked can ask again.
    pub(super) async fn reply(
        &self,
        handle: &ReplyHandle,
        mut message: Outgoing,
        disclosure: Option<&Disclosure>,
    ) {
        for failures in 1.. {
            let Err(failure) = self.try_reply(handle, &mut message, disclosure).await else {
                return;
            };
            let wait = match (&failure, Backoff::REQUEST.after(failures)) {
                (PlatformError::Throttled(wait), Some(_)) => Some(*wait),
                (PlatformError::Uncertain(_), wait) => wait,
                _ => None,
            };
            match wait {
                Some(wait) if self.pause(wait).await => {}
                _ => return tracing::warn!("a private reply was lost: {failure}"),
            }
        }
    }

    /// Shared files leave the message, so that another try does not share them twice.
    async fn try_reply(
        &self,
        handle: &ReplyHandle,
        message: &mut Outgoing,
        disclosure: Option<&Disclosure>,
    ) -> Result<(), PlatformError> {
        let shared = self.platform.share_files(handle, message).await?;
        let network = self.platform.network();
        if let Some(disclosure) = disclosure.filter(|_| !shared.is_empty())
            && let Err(error) = self
                .app
                .store
                .note_shared(network, &shared, disclosure)
                .await
        {
            tracing::error!(files = ?shared, "erasure will not reach these files: {error}");
        }
        self.platform.reply(handle, message.clone()).await
    }
}
