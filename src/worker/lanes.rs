//! One task for each lane that has work, and none for the rest.

use std::{
    collections::HashMap,
    panic::AssertUnwindSafe,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use futures_util::FutureExt;
use tokio::sync::Notify;

use super::Worker;
use crate::store::{Lane, StoreError};

/// Past this many tasks, work waits in the database for the next poll.
const MAX_LIVE: usize = 1024;

/// Lower, so that a backlog never keeps out somebody who is typing now.
const MAX_BACKLOG: usize = 64;

/// A lane sleeps through a wait this short, and leaves a longer one to the poll.
const SHORT_WAIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Running {
    /// True where work arrived since the lane's task last looked.
    woken: Mutex<HashMap<Lane, bool>>,
    finished: Notify,
    /// Held while posting in a review channel, so that the parts of one post stay together.
    pub posting: tokio::sync::Mutex<()>,
}

impl Running {
    fn woken(&self) -> MutexGuard<'_, HashMap<Lane, bool>> {
        self.woken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Worker {
    /// Starts each lane once there is room. It waits only briefly for that, so that lanes which
    /// hang cannot keep the others out.
    pub(super) async fn wake_backlog(&self, lanes: Vec<Lane>) {
        for lane in lanes {
            if !self.lanes.woken().contains_key(&lane) {
                let room = self.until_fewer_than(MAX_BACKLOG);
                let _ = tokio::time::timeout(Duration::from_millis(50), room).await;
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

    pub fn wake(&self, lane: Lane) {
        let mut woken = self.lanes.woken();
        if let Some(again) = woken.get_mut(&lane) {
            *again = true;
        } else if woken.len() < MAX_LIVE
            && !self.stop.is_cancelled()
            && let Some(worker) = self.me.upgrade()
        {
            woken.insert(lane.clone(), false);
            tokio::spawn(async move { worker.run_lane(lane).await });
        }
    }

    async fn run_lane(&self, lane: Lane) {
        loop {
            let drained = AssertUnwindSafe(self.drain(&lane)).catch_unwind().await;
            if let Ok(Err(error)) = &drained {
                tracing::error!(%lane, "{error}");
            }
            let mut woken = self.lanes.woken();
            if woken.insert(lane.clone(), false) != Some(true) || !matches!(drained, Ok(Ok(()))) {
                woken.remove(&lane);
                break;
            }
        }
        self.lanes.finished.notify_waiters();
    }

    /// The outbox goes first: a message is judged early or not only once our question's send is
    /// settled.
    async fn drain(&self, lane: &Lane) -> Result<(), StoreError> {
        let store = &self.app.store;
        loop {
            let mut posting = None;
            while let Some(queued) = store.next_job(lane).await? {
                let wait = queued.due_at.duration_since(self.app.now());
                if let Ok(wait) = Duration::try_from(wait)
                    && !wait.is_zero()
                {
                    posting = None;
                    if wait > SHORT_WAIT || !self.pause(wait).await {
                        return Ok(());
                    }
                }
                if matches!(lane, Lane::Review(..)) && posting.is_none() && !queued.maybe_sent {
                    posting = tokio::time::timeout(SHORT_WAIT, self.lanes.posting.lock())
                        .await
                        .ok();
                }
                Box::pin(self.deliver(&queued)).await?;
            }
            drop(posting);
            if self.stop.is_cancelled() || !matches!(lane, Lane::Dm(_) | Lane::Requests(_)) {
                return Ok(());
            }
            let Some(arrival) = store.next_arrival(lane).await? else {
                return Ok(());
            };
            match lane {
                Lane::Dm(person) if !self.is_caught_up(person) => {
                    Box::pin(self.catch_up(person)).await?;
                }
                _ => Box::pin(self.handle(&arrival)).await?,
            }
        }
    }
}
