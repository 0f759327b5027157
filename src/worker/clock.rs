//! What runs by the clock: the poll for due work, timers, retention and housekeeping.

use std::{sync::atomic::Ordering, time::Duration};

use tokio::time::MissedTickBehavior;
use tracing::Instrument;

use super::{
    Worker, catch_panic,
    catch_up::sweep_after_each_gap,
    post_check::{check_review_channels, note_posts_checked},
};
use crate::app::{AppError, scheduled};

const POLL: Duration = Duration::from_secs(1);
const RETENTION: Duration = Duration::from_secs(60);
const HOUSEKEEPING: Duration = Duration::from_secs(3600);

/// A poll's worth, so that a morning's reminders stay well inside the platform's limits.
const TIMERS_AT_ONCE: u32 = 1;

impl Worker {
    /// Runs until stopped, then lets the turns in hand finish.
    pub async fn run(&self) {
        self.lanes.is_polled.store(true, Ordering::Relaxed);
        let duties = async {
            tokio::join!(
                sweep_after_each_gap(self),
                every(POLL, || poll(self)),
                every(POLL, || fire_timers(self)),
                every(POLL, || resend_outcome(self)),
                async {
                    check_review_channels(self).await;
                    every(HOUSEKEEPING, || note_posts_checked(self)).await;
                },
                every(RETENTION, || expire(self)),
                every(HOUSEKEEPING, || scheduled::keep_house(&self.app)),
            )
        };
        self.stop.run_until_cancelled(Box::pin(duties)).await;
        self.until_idle().await;
    }

    /// Does all that is due now, and returns when nothing more is.
    pub async fn run_until_idle(&self) -> Result<(), AppError> {
        // Retention goes first, so that no reminder races with the erasure of its subject.
        expire(self).await?;
        while fire_timers(self).await? {}
        while resend_outcome(self).await? {}
        poll(self).await?;
        self.until_idle().await;
        Ok(())
    }
}

/// The poll also finds what another platform's worker has queued for this one.
async fn poll(worker: &Worker) -> Result<(), AppError> {
    let (app, network) = (&worker.app, worker.platform.network());
    let lanes = app.store.ready_lanes(network, app.now()).await?;
    worker.wake_backlog(lanes).await;
    Ok(())
}

/// True if any was due.
async fn fire_timers(worker: &Worker) -> Result<bool, AppError> {
    let (app, network) = (&worker.app, worker.platform.network());
    let due = app.store.due_timers(network, app.now(), TIMERS_AT_ONCE);
    let due = due.await?;
    for (id, timer) in &due {
        let span = tracing::info_span!("timer", platform = network.as_str(), kind = ?timer);
        let firing = catch_panic(Box::pin(scheduled::fire(app, network, id, *timer)));
        match firing.instrument(span).await {
            Ok(lanes) => worker.wake_backlog(lanes).await,
            Err(error) => {
                tracing::warn!(interview = %id, "a timer failed: {error}");
                scheduled::snooze(app, network, id, *timer).await?;
            }
        }
    }
    Ok(!due.is_empty())
}

/// True if one was due.
async fn resend_outcome(worker: &Worker) -> Result<bool, AppError> {
    let (app, network) = (&worker.app, worker.platform.network());
    let Some(id) = app.store.due_outcome(network, app.now()).await? else {
        return Ok(false);
    };
    let lanes = scheduled::resend_outcome(app, &id).await?;
    worker.wake_backlog(lanes).await;
    Ok(true)
}

async fn expire(worker: &Worker) -> Result<(), AppError> {
    let lanes = scheduled::expire(&worker.app).await?;
    worker.wake_backlog(lanes).await;
    if let Some(throttle) = &worker.throttle {
        throttle.forget_the_quiet();
    }
    Ok(())
}

async fn every<T, F: Future<Output = Result<T, AppError>>>(period: Duration, duty: impl Fn() -> F) {
    let mut ticks = tokio::time::interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        if let Err(error) = catch_panic(duty()).await {
            tracing::error!("{error}");
        }
    }
}
