//! Fetching DMs that were sent while we were away.
//!
//! After each gap, such as a new connection, a person's history is read once: when they next write,
//! or when a slow sweep reaches them. Reading it before their live message keeps the order.

use std::{num::NonZeroU32, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use governor::{DefaultDirectRateLimiter as Pace, Quota, RateLimiter};
use jiff::SignedDuration;

use super::{Worker, backoff::Backoff, contained, link::Epoch};
use crate::{
    app::Fault,
    chat::Failure,
    store::{Address, StoreError},
};

/// People with nothing open are swept too if they were active this recently.
const RECENTLY: SignedDuration = SignedDuration::from_hours(7 * 24);
const BURST: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// More than one, so that a channel which hangs holds up no other.
const SWEPT_AT_ONCE: usize = 4;
const OUTAGE_PAUSE: Duration = Duration::from_secs(5);

impl Worker {
    pub fn is_connected(&self) -> bool {
        self.link.is_up()
    }

    /// For somebody whose message is waiting, so it does not queue behind the sweep.
    pub(super) async fn catch_up_now(&self, person: &Address) -> Result<(), StoreError> {
        let contact = self.app.store.contact(person).await?;
        if contact.last_heard.is_some() {
            self.link.borrow_turn();
        }
        self.catch_up(person).await
    }

    async fn catch_up(&self, person: &Address) -> Result<(), StoreError> {
        let mut failures = 0;
        while let Some(failure) = self.read_history(person).await? {
            failures += 1;
            let wait = match (&failure, Backoff::MESSAGE.after(failures)) {
                (Failure::Throttled(wait), Some(_)) => *wait,
                (Failure::Uncertain(_), Some(wait)) => wait,
                _ => {
                    tracing::warn!(%person, "missed DMs cannot be fetched: {failure}");
                    self.link.mark_caught_up(person, self.link.epoch());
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
        let epoch = self.link.epoch();
        let reading = async {
            let contact = self.app.store.contact(person).await?;
            if let Some((channel, after)) = contact.dm_channel.zip(contact.last_heard) {
                let missed = self.platform.read_dm(&channel, &after).await?.events;
                self.admit_missed(missed).await?;
            }
            Ok(())
        };
        match contained(reading).await {
            Ok(()) => self.link.mark_caught_up(person, epoch),
            Err(Fault::Platform(failure)) => return Ok(Some(failure)),
            Err(Fault::Store(error)) => return Err(error),
        }
        Ok(None)
    }

    pub(super) async fn sweep_after_each_gap(&self) {
        // One pace for all sweeps, or a connection that keeps dropping would get a burst each time.
        let rate = NonZeroU32::new(self.platform.histories_a_minute()).unwrap_or(NonZeroU32::MIN);
        let pace = RateLimiter::direct(Quota::per_minute(rate).allow_burst(BURST));
        loop {
            self.link.sweep_wanted.notified().await;
            while let Err(error) = self.sweep(&pace).await {
                tracing::error!("{error}");
                tokio::time::sleep(OUTAGE_PAUSE).await;
            }
        }
    }

    /// Ends early at a new gap, since that starts another.
    async fn sweep(&self, pace: &Pace) -> Result<(), StoreError> {
        let epoch = self.link.epoch();
        let (store, since) = (&self.app.store, self.app.now() - RECENTLY);
        let numbers = store.correspondents(self.platform.network(), since).await?;
        let failed: Vec<i64> = stream::iter(numbers)
            .map(|number| self.sweep_one(number, epoch, pace))
            .buffer_unordered(SWEPT_AT_ONCE)
            .try_filter_map(|failed| std::future::ready(Ok(failed)))
            .try_collect()
            .await?;
        // Retries come last, and give way to a new sweep, so a bad channel delays nobody else.
        let retries = async {
            for number in failed {
                if let Some(person) = self.take_turn(number, epoch, pace).await? {
                    self.catch_up(&person).await?;
                }
            }
            Ok(())
        };
        tokio::select! {
            retried = retries => retried,
            () = self.link.sweep_wanted.notified() => {
                self.link.sweep_wanted.notify_one();
                Ok(())
            }
        }
    }

    /// Gives the number back if it is to be tried again.
    async fn sweep_one(
        &self,
        number: i64,
        epoch: Epoch,
        pace: &Pace,
    ) -> Result<Option<i64>, StoreError> {
        let Some(person) = self.take_turn(number, epoch, pace).await? else {
            return Ok(None);
        };
        let failure = self.read_history(&person).await?;
        if let Some(Failure::Throttled(wait)) = failure {
            tokio::time::sleep(wait).await;
        }
        Ok(failure.map(|_| number))
    }

    /// Waits until the pace allows a reading. `None` if there is no more need for it.
    async fn take_turn(
        &self,
        number: i64,
        epoch: Epoch,
        pace: &Pace,
    ) -> Result<Option<Address>, StoreError> {
        if self.link.epoch() != epoch {
            return Ok(None);
        }
        let person = self.app.store.address_of(number).await?;
        while self.link.epoch() == epoch && self.link.caught_up(&person).is_none() {
            pace.until_ready().await;
            if !self.link.repay_turn() {
                return Ok(Some(person));
            }
        }
        Ok(None)
    }
}
