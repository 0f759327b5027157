//! Checking once, at start-up, that the review channels hold nothing that the database lacks.

use jiff::Timestamp;

use super::{Worker, backoff::Backoff, contained};
use crate::{
    app::Fault,
    chat::{ChannelId, PlatformError},
    store::{Checkpoint, StoreError},
};

impl Worker {
    pub(super) async fn check_review_channels(&self) {
        match self.app.store.checkpoint(self.posts_checkpoint()).await {
            Ok(Some(since)) => {
                for channel in self.app.review_channels(&*self.platform) {
                    self.check_review_channel(&channel, since).await;
                }
            }
            Ok(None) => {}
            Err(error) => tracing::error!("{error}"),
        }
    }

    /// While the bot runs it records every post, so a later check need only begin here.
    pub(super) async fn note_posts_checked(&self) -> Result<(), Fault> {
        let checkpoint = self.posts_checkpoint();
        Ok(self
            .app
            .store
            .set_checkpoint(checkpoint, self.app.now())
            .await?)
    }

    fn posts_checkpoint(&self) -> Checkpoint {
        Checkpoint::Posts(self.platform.network())
    }

    async fn check_review_channel(&self, channel: &ChannelId, since: Timestamp) {
        for attempts in 1.. {
            let checking = self.app.check_posts(&*self.platform, channel, since);
            match contained(checking).await {
                Ok(Some(lanes)) => return self.wake_backlog(lanes).await,
                Ok(None)
                | Err(Fault::Store(StoreError::Conflict))
                | Err(Fault::Platform(PlatformError::Throttled(_) | PlatformError::Uncertain(_))) =>
                    {}
                Err(Fault::Store(error)) if error.is_outage() => {}
                Err(fault) => {
                    return tracing::warn!(%channel, "its posts cannot be checked: {fault}");
                }
            }
            match Backoff::POST.after(attempts) {
                Some(wait) if self.pause(wait).await => {}
                _ => return,
            }
        }
    }
}
