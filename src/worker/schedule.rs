//! What runs by the clock: the poll for due work, timers, retention and housekeeping.

use std::{sync::atomic::Ordering, time::Duration};

use tokio::time::MissedTickBehavior;

use super::{Worker, contained};
use crate::app::Fault;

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
                self.sweep_after_each_gap(),
                every(POLL, || self.poll()),
                every(POLL, || async { self.fire_timers().await.map(drop) }),
                every(POLL, || async { self.resend_outcome().await.map(drop) }),
                async {
                    self.check_review_channels().await;
                    every(HOUSEKEEPING, || self.note_posts_checked()).await;
                },
                every(RETENTION, || self.expire()),
                every(HOUSEKEEPING, || self.keep_house()),
            )
        };
        self.stop.run_until_cancelled(duties).await;
        self.until_idle().await;
    }

    /// Does all that is due now, and returns when nothing more is.
    pub async fn run_until_idle(&self) -> Result<(), Fault> {
        while self.fire_timers().await? {}
        while self.resend_outcome().await? {}
        self.expire().await?;
        self.poll().await?;
        self.until_idle().await;
        Ok(())
    }

    async fn poll(&self) -> Result<(), Fault> {
        let ready = self
            .app
            .store
            .ready_lanes(self.platform.network(), self.app.now());
        self.wake_backlog(ready.await?).await;
        Ok(())
    }

    /// True if any was due.
    async fn fire_timers(&self) -> Result<bool, Fault> {
        let (app, platform) = (&self.app, &*self.platform);
        let due = app
            .store
            .due_timers(platform.network(), app.now(), TIMERS_AT_ONCE)
            .await?;
        for (id, timer) in &due {
            match contained(app.fire(platform, id, *timer)).await {
                Ok(lanes) => self.wake_backlog(lanes).await,
                Err(fault) => {
                    tracing::warn!(interview = %id, "a timer failed: {fault}");
                    app.snooze(platform, id, *timer).await?;
                }
            }
        }
        Ok(!due.is_empty())
    }

    /// True if one was due.
    async fn resend_outcome(&self) -> Result<bool, Fault> {
        let (app, platform) = (&self.app, &*self.platform);
        let Some(id) = app.store.due_outcome(platform.network(), app.now()).await? else {
            return Ok(false);
        };
        self.wake_backlog(app.resend_outcome(platform, &id).await?)
            .await;
        Ok(true)
    }

    async fn expire(&self) -> Result<(), Fault> {
        self.wake_backlog(self.app.expire(&*self.platform).await?)
            .await;
        if let Some(throttle) = &self.throttle {
            throttle.forget_the_quiet();
        }
        Ok(())
    }

    async fn keep_house(&self) -> Result<(), Fault> {
        let now = self.app.now();
        if self.app.trusts_clock(now).await? {
            self.app.store.prune(now).await?;
        }
        self.app.scrub().await;
        Ok(())
    }
}

async fn every<F: Future<Output = Result<(), Fault>>>(period: Duration, duty: impl Fn() -> F) {
    let mut ticks = tokio::time::interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        if let Err(fault) = contained(duty()).await {
            tracing::error!("{fault}");
        }
    }
}
