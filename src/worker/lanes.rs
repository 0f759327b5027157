//! One task for each lane that has work, and none for the rest.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use parking_lot::{Mutex, MutexGuard};
use tokio::{
    sync::Notify,
    time::{Instant, error::Elapsed, timeout},
};
use tracing::Instrument;

use super::{Worker, backoff::Backoff, catch_panic, catch_up::catch_up_now, handling, outbox};
use crate::store::{Job, Lane, LaneWork, QueuedJob, StoreError};

/// Past this many tasks, work waits in the database for the next poll.
const MAX_LIVE: usize = 1024;

/// Lower, so that a backlog never keeps out somebody who is typing now.
const MAX_BACKLOG: usize = 64;

/// A lane sleeps through a wait this short, and leaves a longer one to the poll.
const SHORT_WAIT: Duration = Duration::from_secs(2);

const REST_STEP: Duration = Duration::from_millis(500);

/// A lane's lock on posting, which it waits for once however many parts follow.
type Posting<'a> = Option<Result<tokio::sync::MutexGuard<'a, ()>, Elapsed>>;

#[derive(Default)]
pub(super) struct Running {
    /// True where work arrived since the lane's task last looked.
    woken: Mutex<HashMap<Lane, bool>>,
    finished: Notify,
    /// With no poll to keep off, a failing lane ends, so that whoever waits for it can go on.
    pub is_polled: AtomicBool,
    /// Held while posting in a review channel, so that the parts of one post stay together.
    pub posting: tokio::sync::Mutex<()>,
}

impl Running {
    fn woken(&self) -> MutexGuard<'_, HashMap<Lane, bool>> {
        self.woken.lock()
    }
}

impl Worker {
    /// Starts each lane once there is room. It waits only briefly for that, so that lanes which
    /// hang cannot keep the others out.
    pub(super) async fn wake_backlog(&self, lanes: Vec<Lane>) {
        for lane in lanes {
            if !self.lanes.woken().contains_key(&lane) {
                let room = self.until_fewer_than(MAX_BACKLOG);
                let _ = timeout(Duration::from_millis(50), room).await;
                self.wake(lane);
            }
        }
    }

    pub async fn until_idle(&self) {
        self.until_fewer_than(1).await;
    }

    async fn until_fewer_than(&self, tasks: usize) {
        loop {
            let finished = self.lanes.finished.notified();
            if self.lanes.woken().len() < tasks {
                return;
            }
            finished.await;
        }
    }

    /// Another platform's lane is left to that platform's poll.
    pub fn wake(&self, lane: Lane) {
        let mut woken = self.lanes.woken();
        if let Some(again) = woken.get_mut(&lane) {
            *again = true;
        } else if woken.len() < MAX_LIVE
            && lane.network() == self.platform.network()
            && !self.stop.is_cancelled()
            && let Some(worker) = self.me.upgrade()
        {
            woken.insert(lane.clone(), false);
            tokio::spawn(async move { worker.run_lane(lane).await });
        }
    }

    async fn run_lane(&self, lane: Lane) {
        let mut failures = 0;
        loop {
            let drained = catch_panic(async { Ok(self.drain(&lane).await?) }).await;
            if let Err(error) = drained {
                tracing::error!(%lane, "{error}");
                failures += 1;
                if self.lanes.is_polled.load(Ordering::Relaxed) && self.rest(&lane, failures).await
                {
                    continue;
                }
            }
            failures = 0;
            let mut woken = self.lanes.woken();
            if woken.insert(lane.clone(), false) != Some(true) || self.stop.is_cancelled() {
                woken.remove(&lane);
                break;
            }
        }
        self.lanes.finished.notify_waiters();
    }

    /// Keeps the poll off a failing lane, since every try at a turn may cost a model call. New
    /// work ends the rest, because it shows that the database takes writes. False if stopped.
    async fn rest(&self, lane: &Lane, failures: u32) -> bool {
        let until = Instant::now() + Backoff::OUTAGE.after(failures).unwrap_or(REST_STEP);
        while self.pause(REST_STEP).await {
            let is_woken = self.lanes.woken().insert(lane.clone(), false) == Some(true);
            if is_woken || Instant::now() >= until {
                return true;
            }
        }
        false
    }

    /// Once stopped, it still delivers what is due and takes no other event.
    async fn drain(&self, lane: &Lane) -> Result<(), StoreError> {
        let correspondent = lane.correspondent();
        let caught_up = || correspondent.and_then(|person| self.connection.caught_up(person));
        let mut posting = None;
        loop {
            let before = caught_up();
            match self.app.store.next_in(lane).await? {
                Some(LaneWork::Job(queued)) => {
                    if !self.until_sendable(&queued, &mut posting).await {
                        return Ok(());
                    }
                    let delivery = outbox::deliver(self, &queued);
                    let is_sent = Box::pin(delivery.instrument(outbox::span(&queued))).await?;
                    // If that was our first DM, they may have answered before the sweep knew of them.
                    let is_behind = correspondent.is_some() && caught_up().is_none();
                    if queued.maybe_sent && is_behind && self.connection.is_up() {
                        self.connection.sweep_wanted.notify_one();
                    }
                    // Whatever has come since has woken the lane, so no read is needed to end it.
                    if is_sent && queued.is_last {
                        return Ok(());
                    }
                }
                Some(LaneWork::Arrival(arrival)) if !self.stop.is_cancelled() => {
                    match (correspondent, caught_up()) {
                        (Some(person), None) => Box::pin(catch_up_now(self, person)).await?,
                        // The sweep has just been here, and may have stored an earlier message.
                        (_, after) if after != before => {}
                        _ => {
                            let turn = handling::handle(self, &arrival);
                            Box::pin(turn.instrument(handling::span(&arrival))).await?;
                        }
                    }
                }
                Some(LaneWork::Arrival(_)) | None => return Ok(()),
            }
        }
    }

    /// Waits for the job's time and for the lock on posting. False if it is left to the poll.
    async fn until_sendable<'a>(&'a self, queued: &QueuedJob, posting: &mut Posting<'a>) -> bool {
        let wait = queued.due_at.duration_since(self.app.now());
        if let Ok(wait) = Duration::try_from(wait)
            && !wait.is_zero()
        {
            *posting = None;
            if wait > SHORT_WAIT || !self.pause(wait).await {
                return false;
            }
        }
        if !matches!(queued.job, Job::Post { .. }) {
            *posting = None;
        } else if posting.is_none() && !queued.maybe_sent {
            *posting = Some(timeout(SHORT_WAIT, self.lanes.posting.lock()).await);
        }
        true
    }
}
