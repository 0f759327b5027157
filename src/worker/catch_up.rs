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
    chat::PlatformError,
    store::{Address, Lane, StoreError},
};

/// People with nothing open are swept too if they were active this recently.
const RECENTLY: SignedDuration = SignedDuration::from_hours(7 * 24);
const BURST: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// More than one, so that a channel which hangs holds up no other.
const SWEPT_AT_ONCE: usize = 4;
const OUTAGE_PAUSE: Duration = Duration::from_secs(5);

/// How one reading of a history ended.
enum Reading {
    Done,
    /// It has a DM of ours that is not on record, and that a send in flight may account for.
    Unsettled,
    Failed(PlatformError),
}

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
        while let Reading::Failed(failure) = self.read_history(person).await? {
            failures += 1;
            let wait = match (&failure, Backoff::MESSAGE.after(failures)) {
                (PlatformError::Throttled(wait), Some(_)) => *wait,
                (PlatformError::Uncertain(_), Some(wait)) => wait,
                _ => {
                    tracing::warn!(%person, "missed DMs cannot be fetched: {failure}");
                    // The database may be a restored one, so the next message is not trusted to
                    // answer the question that it has open.
                    self.app.store.forget_question_shown(person).await?;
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
    async fn read_history(&self, person: &Address) -> Result<Reading, StoreError> {
        let epoch = self.link.epoch();
        match contained(self.take_in_history(person)).await {
            Ok(Reading::Done) => {
                self.link.mark_caught_up(person, epoch);
                Ok(Reading::Done)
            }
            Ok(reading) => Ok(reading),
            Err(Fault::Platform(failure)) => Ok(Reading::Failed(failure)),
            Err(Fault::Store(StoreError::Conflict)) => Ok(Reading::Unsettled),
            Err(Fault::Store(error)) => Err(error),
        }
    }

    async fn take_in_history(&self, person: &Address) -> Result<Reading, Fault> {
        let (app, platform) = (&self.app, &*self.platform);
        let contact = app.store.contact(person).await?;
        let Some((channel, after)) = contact.dm_channel.zip(contact.last_heard) else {
            return Ok(Reading::Done);
        };
        let history = platform.read_dm(&channel, &after).await?;
        // In this order: once the outbox is seen empty, every send so far is on record.
        let is_sending = app.store.is_sending(&Lane::Dm(person.clone())).await?;
        let contact = app.store.contact(person).await?;
        if contact.last_heard.is_none() {
            // The person has been erased meanwhile.
        } else if history.sent.iter().all(|it| contact.knows_of(&it.id)) {
            self.admit_missed(history.events).await?;
        } else if is_sending {
            return Ok(Reading::Unsettled);
        } else if app.store.has_given_up(&Lane::Dm(person.clone())).await? {
            // The unknown DM may be the one that was given up on, so each message is asked about.
            app.store.forget_question_shown(person).await?;
            self.admit_missed(history.events).await?;
        } else {
            let lanes = app.resume_after_restore(platform, person, &channel, &after, &history);
            lanes.await?.into_iter().for_each(|lane| self.wake(lane));
        }
        Ok(Reading::Done)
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
        let reading = self.read_history(&person).await?;
        if let Reading::Failed(PlatformError::Throttled(wait)) = reading {
            tokio::time::sleep(wait).await;
        }
        Ok((!matches!(reading, Reading::Done)).then_some(number))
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
