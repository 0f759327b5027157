//! Seeing one event from the inbox through, or setting it aside.

use std::time::Instant;

use super::{Worker, backoff::Backoff, catch_panic, replying::reply};
use crate::{
    app::{self, AppError, Handled},
    chat::{Body, PlatformError},
    store::{Arrival, StoreError},
};

/// Each conflict means that somebody else got through, so these run out only on a fault.
const MAX_CONFLICTS: u32 = 20;
const MAX_THROTTLES: u32 = 20;

/// The span says nothing of who wrote, or what.
pub fn span(arrival: &Arrival) -> tracing::Span {
    let kind = match arrival.incoming.body {
        Body::Message { .. } => "message",
        Body::Edit { .. } => "edit",
        Body::Press { .. } => "press",
        Body::Command(_) => "command",
    };
    let platform = arrival.incoming.from.platform.as_str();
    tracing::info_span!("turn", platform, kind, number = rand::random::<u16>())
}

pub async fn handle(worker: &Worker, arrival: &Arrival) -> Result<(), StoreError> {
    let Some(handled) = until_settled(worker, arrival).await? else {
        return Ok(());
    };
    // The reply goes first, so that it comes before any word that a DM then failed.
    if let Some((handle, message)) = arrival.incoming.reply.as_ref().zip(handled.reply) {
        let (platform, disclosure) = (&*worker.platform, handled.disclosure.as_ref());
        reply(worker, platform, handle, message, disclosure).await;
    }
    let own = arrival.lane();
    let others = handled.lanes.into_iter().filter(|lane| *lane != own);
    others.for_each(|lane| worker.wake(lane));
    Ok(())
}

/// `None` if the worker is stopped first, or the event no longer waits.
async fn until_settled(worker: &Worker, arrival: &Arrival) -> Result<Option<Handled>, StoreError> {
    let (app, network) = (&worker.app, worker.platform.network());
    let backoff = match arrival.incoming.reply {
        Some(_) => Backoff::REQUEST,
        None => Backoff::MESSAGE,
    };
    let (mut failures, mut conflicts, mut throttles) = (0, 0, 0);
    let began = Instant::now();
    let why = loop {
        let wait = match catch_panic(app::handle(app, arrival)).await {
            Ok(handled) => {
                app.metrics.handled(network, began.elapsed());
                return Ok(Some(handled));
            }
            Err(AppError::Store(error)) if error.is_outage() => return Err(error),
            Err(AppError::Store(StoreError::Conflict)) if conflicts < MAX_CONFLICTS => {
                conflicts += 1;
                match app.store.is_waiting(arrival).await? {
                    true => continue,
                    false => return Ok(None),
                }
            }
            Err(AppError::Platform(PlatformError::Throttled(wait)))
                if throttles < MAX_THROTTLES =>
            {
                throttles += 1;
                wait
            }
            Err(AppError::Platform(PlatformError::Uncertain(why))) => {
                failures += 1;
                match backoff.after(failures) {
                    Some(wait) => wait,
                    None => break why,
                }
            }
            Err(error) => break error.to_string(),
        };
        if !worker.pause(wait).await {
            return Ok(None);
        }
    };
    tracing::error!(lane = %arrival.lane(), "gave up on an event: {why}");
    app.metrics.gave_up(network);
    app::give_up(app, arrival, &why).await.map(Some)
}
