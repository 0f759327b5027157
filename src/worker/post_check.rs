//! Checking once, at start-up, that the review channels hold nothing that the database lacks.

use jiff::Timestamp;

use super::{Worker, backoff::Backoff, catch_panic};
use crate::{
    app::{AppError, scheduled},
    chat::ChannelId,
    store::{Checkpoint, StoreError},
};

pub async fn check_review_channels(worker: &Worker) {
    let (app, platform) = (&worker.app, &*worker.platform);
    let checkpoint = Checkpoint::Posts(platform.network());
    match app.store.checkpoint(checkpoint).await {
        Ok(Some(since)) => {
            for channel in scheduled::review_channels(app, platform) {
                check(worker, &channel, since).await;
            }
        }
        Ok(None) => {}
        Err(error) => tracing::error!("{error}"),
    }
}

/// While the bot runs it records every post, so a later check need only begin here.
pub async fn note_posts_checked(Worker { app, platform, .. }: &Worker) -> Result<(), AppError> {
    let checkpoint = Checkpoint::Posts(platform.network());
    Ok(app.store.set_checkpoint(checkpoint, app.now()).await?)
}

async fn check(worker: &Worker, channel: &ChannelId, since: Timestamp) {
    for attempts in 1.. {
        let checking = scheduled::check_posts(&worker.app, &*worker.platform, channel, since);
        match catch_panic(checking).await {
            Ok(Some(lanes)) => return worker.wake_backlog(lanes).await,
            Ok(None) | Err(AppError::Store(StoreError::Conflict)) => {}
            Err(AppError::Platform(error)) if error.is_transient() => {}
            Err(AppError::Store(error)) if error.is_outage() => {}
            Err(error) => return tracing::warn!(%channel, "its posts cannot be checked: {error}"),
        }
        match Backoff::POST.after(attempts) {
            Some(wait) if worker.pause(wait).await => {}
            _ => return,
        }
    }
}
