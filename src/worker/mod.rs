//! Drains one platform's inbox, outbox and timers.

mod backoff;
mod catch_up;
mod clock;
mod connection;
mod deletion;
mod failed_job;
mod handling;
mod inbox;
mod lanes;
mod outbox;
mod post_check;
mod replying;

use std::{num::NonZeroU32, panic::AssertUnwindSafe, sync::Arc};

use async_trait::async_trait;
use futures_util::FutureExt;
use tokio_util::sync::CancellationToken;

use crate::{
    app::{App, AppError},
    chat::{Platform, PlatformError, SendKey},
    plain,
};

#[async_trait]
pub trait Webhook: Send + Sync {
    /// `to` names a webhook other than the general one. `key` is the same for every attempt.
    async fn deliver(
        &self,
        to: Option<&str>,
        key: &SendKey,
        body: &str,
    ) -> Result<(), PlatformError>;
}

pub struct Options {
    pub webhook: Option<Arc<dyn Webhook>>,
    /// Events that one person may send in a minute; `None` for no limit.
    pub rate: Option<NonZeroU32>,
    /// Once cancelled, each lane finishes the turn in hand and takes no other.
    pub stop: CancellationToken,
}

pub struct Worker {
    me: std::sync::Weak<Self>,
    app: Arc<App>,
    platform: Arc<dyn Platform>,
    webhook: Option<Arc<dyn Webhook>>,
    stop: CancellationToken,
    lanes: lanes::Running,
    throttle: Option<inbox::Throttle>,
    connection: connection::Connection,
}

impl Worker {
    pub fn new(app: Arc<App>, platform: Arc<dyn Platform>, options: Options) -> Arc<Self> {
        app.platforms.add(platform.clone());
        Arc::new_cyclic(|me| Self {
            me: me.clone(),
            app,
            platform,
            webhook: options.webhook,
            stop: options.stop,
            lanes: lanes::Running::default(),
            throttle: options.rate.map(inbox::Throttle::new),
            connection: connection::Connection::default(),
        })
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_up()
    }

    /// False if the worker was stopped first.
    async fn pause(&self, time: std::time::Duration) -> bool {
        let sleep = tokio::time::sleep(time);
        self.stop.run_until_cancelled(sleep).await.is_some()
    }
}

/// Makes a panic a lasting failure of that one piece of work.
/// As an `async fn` it would hold `work` twice, and every waiting lane would be twice the size.
fn catch_panic<T>(
    work: impl Future<Output = Result<T, AppError>>,
) -> impl Future<Output = Result<T, AppError>> {
    let bug = |_| Err(PlatformError::Invalid(plain!("notice-bug")).into());
    AssertUnwindSafe(work)
        .catch_unwind()
        .map(move |outcome| outcome.unwrap_or_else(bug))
}
