//! Private replies. They skip the outbox, since a handle soon expires and whoever asked can ask again.

use super::{Worker, backoff::Backoff};
use crate::{
    chat::{Outgoing, Platform, PlatformError, ReplyHandle},
    store::Disclosure,
};

/// `platform` is the one that gave the handle.
pub async fn reply(
    worker: &Worker,
    platform: &dyn Platform,
    handle: &ReplyHandle,
    mut message: Outgoing,
    disclosure: Option<&Disclosure>,
) {
    let (store, network) = (&worker.app.store, platform.network());
    for failures in 1.. {
        let attempt = async {
            // Shared files leave the message, so that another try does not share them twice.
            let shared = platform.share_files(handle, &mut message).await?;
            if let Some(disclosure) = disclosure.filter(|_| !shared.is_empty())
                && let Err(error) = store.note_shared(network, &shared, disclosure).await
            {
                tracing::error!(files = ?shared, "erasure will not reach these files: {error}");
            }
            platform.reply(handle, message.clone()).await
        };
        let Err::<(), PlatformError>(error) = attempt.await else {
            return;
        };
        match Backoff::REQUEST.after_error(&error, failures) {
            Some(wait) if worker.pause(wait).await => {}
            _ => return tracing::warn!("a private reply was lost: {error}"),
        }
    }
}
