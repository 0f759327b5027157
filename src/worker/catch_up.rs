//! Fetching DMs that were sent while we were away.
//!
//! After each gap, such as a new connection, a person's history is read once: when they next write,
//! or when a slow sweep reaches them. Reading it before their live message keeps the order.

use std::{num::NonZeroU32, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use governor::{DefaultDirectRateLimiter as Pace, Quota, RateLimiter};
use jiff::SignedDuration;

use super::{Worker, backoff::Backoff, catch_panic, connection::Epoch, inbox::admit_missed};
use crate::{
    app::{AppError, scheduled},
    chat::PlatformError,
    store::{Address, Lane, StoreError},
};

/// People with nothing open are swept too if they were active this recently.
const RECENTLY: SignedDuration = SignedDuration::from_hours(7 * 24);
const BURST: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// More than one, so that a channel which hangs holds up no other.
const SWEPT_AT_ONCE: usize = 4;
const OUTAGE_PAUSE: Duration = Duration::from_secs(5);

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// How one reading of a history ended.
enum HistoryRead {
    Done,
    /// It has a DM of ours that is not on record, and that a send in flight may account for.
    Unsettled,
    Failed(PlatformError),
}

/// For somebody whose message is waiting, so it does not queue behind the sweep.
pub async fn catch_up_now(worker: &Worker, person: &Address) -> Result<()> {
    if worker.app.store.contact(person).await?.last_heard.is_some() {
        worker.connection.charge_history_read();
    }
    catch_up(worker, person).await
}

async fn catch_up(worker: &Worker, person: &Address) -> Result<()> {
    let mut failures = 0;
    while let HistoryRead::Failed(error) = read_history(worker, person).await? {
        failures += 1;
        let Some(wait) = Backoff::MESSAGE.after_error(&error, failures) else {
            tracing::warn!(%person, "missed DMs cannot be fetched: {error}");
            // The database may be a restored one, so the next message is not trusted to answer
            // the question that it has open.
            worker.app.store.forget_question_shown(person).await?;
            worker
                .connection
                .mark_caught_up(person, worker.connection.epoch());
            break;
        };
        if !worker.pause(wait).await {
            break;
        }
    }
    Ok(())
}

/// One attempt.
async fn read_history(worker: &Worker, person: &Address) -> Result<HistoryRead> {
    let epoch = worker.connection.epoch();
    match catch_panic(take_in_history(worker, person)).await {
        Ok(HistoryRead::Done) => {
            worker.connection.mark_caught_up(person, epoch);
            Ok(HistoryRead::Done)
        }
        Ok(read) => Ok(read),
        Err(AppError::Platform(error)) => Ok(HistoryRead::Failed(error)),
        Err(AppError::Store(StoreError::Conflict)) => Ok(HistoryRead::Unsettled),
        Err(AppError::Store(error)) => Err(error),
    }
}

async fn take_in_history(worker: &Worker, person: &Address) -> Result<HistoryRead, AppError> {
    let (app, lane) = (&worker.app, Lane::Dm(person.clone()));
    let contact = app.store.contact(person).await?;
    let heard = contact.dm_channel.zip(contact.last_heard);
    let Some((platform, (channel, after))) = worker.platform.history().zip(heard) else {
        return Ok(HistoryRead::Done);
    };
    let history = platform.read_dm(&channel, &after).await?;
    // In this order: once the outbox is seen empty, every send so far is on record.
    let is_sending = app.store.is_sending(&lane).await?;
    let contact = app.store.contact(person).await?;
    if contact.last_heard.is_none() {
        // The person has been erased meanwhile.
    } else if history.sent.iter().all(|it| contact.knows_of(&it.id)) {
        admit_missed(worker, history.events).await?;
    } else if is_sending {
        return Ok(HistoryRead::Unsettled);
    } else if app.store.has_given_up(&lane).await? {
        // The unknown DM may be the one that was given up on, so each message is asked about.
        app.store.forget_question_shown(person).await?;
        admit_missed(worker, history.events).await?;
    } else {
        let lanes = Box::pin(scheduled::resume_after_restore(
            app, person, channel, after, &history,
        ))
        .await?;
        lanes.into_iter().for_each(|lane| worker.wake(lane));
    }
    Ok(HistoryRead::Done)
}

pub async fn sweep_after_each_gap(worker: &Worker) {
    let Some(history) = worker.platform.history() else {
        return;
    };
    // One pace for all sweeps, or a connection that keeps dropping would get a burst each time.
    let rate = NonZeroU32::new(history.reads_a_minute()).unwrap_or(NonZeroU32::MIN);
    let pace = &RateLimiter::direct(Quota::per_minute(rate).allow_burst(BURST));
    loop {
        worker.connection.sweep_wanted.notified().await;
        while let Err(error) = Sweep::new(worker, pace).run().await {
            tracing::error!("{error}");
            tokio::time::sleep(OUTAGE_PAUSE).await;
        }
    }
}

/// Reads the history of everybody who may have written. It ends early at a new gap, since that
/// starts another.
struct Sweep<'a> {
    worker: &'a Worker,
    pace: &'a Pace,
    epoch: Epoch,
}

impl<'a> Sweep<'a> {
    fn new(worker: &'a Worker, pace: &'a Pace) -> Self {
        let epoch = worker.connection.epoch();
        Self {
            worker,
            pace,
            epoch,
        }
    }

    async fn run(self) -> Result<()> {
        let Worker {
            app, connection, ..
        } = self.worker;
        let (network, since) = (self.worker.platform.network(), app.now() - RECENTLY);
        let failed: Vec<i64> = stream::iter(app.store.correspondents(network, since).await?)
            .map(|number| self.read(number))
            .buffer_unordered(SWEPT_AT_ONCE)
            .try_filter_map(|failed| std::future::ready(Ok(failed)))
            .try_collect()
            .await?;
        // Retries come last, and give way to a new sweep, so a bad channel delays nobody else.
        let retries = async {
            for number in failed {
                if let Some(person) = self.wait_to_read(number).await? {
                    catch_up(self.worker, &person).await?;
                }
            }
            Ok(())
        };
        tokio::select! {
            retried = retries => retried,
            () = connection.sweep_wanted.notified() => {
                connection.sweep_wanted.notify_one();
                Ok(())
            }
        }
    }

    /// Gives the person's number back if it is to be tried again.
    async fn read(&self, number: i64) -> Result<Option<i64>> {
        let Some(person) = self.wait_to_read(number).await? else {
            return Ok(None);
        };
        let read = read_history(self.worker, &person).await?;
        if let HistoryRead::Failed(PlatformError::Throttled(wait)) = read {
            tokio::time::sleep(wait).await;
        }
        Ok((!matches!(read, HistoryRead::Done)).then_some(number))
    }

    /// Waits until the pace allows a reading. `None` if there is no more need for it.
    async fn wait_to_read(&self, number: i64) -> Result<Option<Address>> {
        let Worker {
            app, connection, ..
        } = self.worker;
        if connection.epoch() != self.epoch {
            return Ok(None);
        }
        let person = app.store.address_of(number).await?;
        while connection.epoch() == self.epoch && connection.caught_up(&person).is_none() {
            self.pace.until_ready().await;
            if !connection.take_charged_read() {
                return Ok(Some(person));
            }
        }
        Ok(None)
    }
}
