//! Fetching DMs that were sent while we were away.
//!
//! After each new connection, a person's history is read once: when they next write, or when a
//! slow sweep reaches them, whichever is first. Reading it before their live message keeps the order.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    num::NonZeroU32,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use governor::{Quota, RateLimiter};
use jiff::SignedDuration;
use tokio::sync::Notify;

use super::{Worker, backoff::Backoff};
use crate::{
    chat::Failure,
    store::{Address, StoreError},
};

/// People with nothing open are swept too if they were active this recently.
const RECENTLY: SignedDuration = SignedDuration::from_hours(7 * 24);
const BURST: NonZeroU32 = NonZeroU32::new(20).unwrap();

#[derive(Default)]
pub(super) struct Link {
    state: Mutex<State>,
    hasher: RandomState,
    begun: Notify,
}

#[derive(Default)]
struct State {
    is_up: bool,
    /// Counts connections.
    epoch: u64,
    /// Hashes, which are a fraction of the size of addresses.
    caught_up: HashSet<u64>,
}

impl Link {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn begin(&self) {
        let mut state = self.state();
        *state = State {
            is_up: true,
            epoch: state.epoch + 1,
            caught_up: HashSet::new(),
        };
        self.begun.notify_one();
    }

    pub fn end(&self) {
        self.state().is_up = false;
    }
}

impl Worker {
    pub fn is_connected(&self) -> bool {
        self.link.state().is_up
    }

    pub(super) fn is_caught_up(&self, person: &Address) -> bool {
        let hash = self.link.hasher.hash_one(person);
        self.link.state().caught_up.contains(&hash)
    }

    pub(super) async fn catch_up(&self, person: &Address) -> Result<(), StoreError> {
        let mut failures = 0;
        while let Some(failure) = self.read_history(person).await? {
            failures += 1;
            let wait = match (&failure, Backoff::MESSAGE.after(failures)) {
                (Failure::Throttled(wait), Some(_)) => *wait,
                (Failure::Uncertain(_), Some(wait)) => wait,
                _ => {
                    tracing::warn!(%person, "missed DMs cannot be fetched: {failure}");
                    self.mark_caught_up(person, self.epoch());
                    break;
                }
            };
            if !self.pause(wait).await {
                break;
            }
        }
        Ok(())
    }

    /// One attempt.
    async fn read_history(&self, person: &Address) -> Result<Option<Failure>, StoreError> {
        let epoch = self.epoch();
        let contact = self.app.store.contact(person).await?;
        if let Some((channel, after)) = contact.dm_channel.zip(contact.last_heard) {
            let missed = match self.platform.history(&channel, &after).await {
                Ok(missed) => missed,
                Err(failure) => return Ok(Some(failure)),
            };
            for incoming in missed {
                self.admit(incoming, None).await?;
            }
        }
        self.mark_caught_up(person, epoch);
        Ok(None)
    }

    fn epoch(&self) -> u64 {
        self.link.state().epoch
    }

    fn mark_caught_up(&self, person: &Address, epoch: u64) {
        let hash = self.link.hasher.hash_one(person);
        let mut state = self.link.state();
        if state.epoch == epoch {
            state.caught_up.insert(hash);
        }
    }

    pub(super) async fn sweep_after_each_connection(&self) {
        loop {
            self.link.begun.notified().await;
            while let Err(error) = self.sweep().await {
                tracing::error!("{error}");
                tokio::time::sleep(Duration::from_secs(5)).await;
            }
        }
    }

    /// Ends early if a new connection begins, since that starts another.
    async fn sweep(&self) -> Result<(), StoreError> {
        let epoch = self.epoch();
        let rate = NonZeroU32::new(self.platform.histories_a_minute()).unwrap_or(NonZeroU32::MIN);
        let pace = RateLimiter::direct(Quota::per_minute(rate).allow_burst(BURST));
        let (store, since) = (&self.app.store, self.app.now() - RECENTLY);
        let mut failed = Vec::new();
        for number in store.correspondents(self.platform.network(), since).await? {
            let person = store.address_of(number).await?;
            if self.epoch() != epoch {
                return Ok(());
            }
            if self.is_caught_up(&person) {
                continue;
            }
            pace.until_ready().await;
            // Retries come last, so that one bad channel delays nobody else.
            if let Some(failure) = self.read_history(&person).await? {
                failed.push(number);
                if let Failure::Throttled(wait) = failure {
                    tokio::time::sleep(wait).await;
                }
            }
        }
        for number in failed {
            let person = store.address_of(number).await?;
            if self.epoch() == epoch && !self.is_caught_up(&person) {
                pace.until_ready().await;
                self.catch_up(&person).await?;
            }
        }
        Ok(())
    }
}
