//! Everything that one turn changes, committed together or not at all.

use jiff::Timestamp;

use super::{
    Address, Append, Arrival, Entry, Job, Lane, Result, SkippedDms, Store, StrayPost, Timer,
    Unreachable, begin,
};
use crate::chat::{InterviewId, Network};

#[derive(Default)]
pub struct Change {
    pub appends: Vec<Append>,
    /// A job that names an interview is erased with it.
    pub jobs: Vec<(Lane, Option<InterviewId>, Job)>,
    /// Where people's messages go from now on.
    pub activations: Vec<(Address, InterviewId)>,
    pub timers: Vec<(Network, InterviewId, Timer, Option<Timestamp>)>,
    pub entries: Vec<Entry>,
    pub model_calls: Option<(Address, u32)>,
    pub unreachable: Option<(Address, Unreachable)>,
    /// Drops what is still queued to and from this person's DM.
    pub forget: Option<Address>,
    pub skipped_dms: Option<SkippedDms>,
    pub stray_posts: Vec<(Network, StrayPost)>,
    /// An outcome that met closed DMs, and no longer waits for another try.
    pub retried_outcome: Option<InterviewId>,
}

impl Store {
    /// Fails with `Conflict` if an interview has moved on, or `handled` is done already.
    pub async fn commit(
        &self,
        change: &Change,
        handled: Option<&Arrival>,
        now: Timestamp,
    ) -> Result<()> {
        let mut writer = self.writer.borrow().await?;
        let mut transaction = begin(&mut writer).await?;
        let connection = &mut *transaction;
        if let Some(arrival) = handled {
            arrival.complete(connection).await?;
        }
        if let Some(person) = &change.forget {
            super::people::forget(connection, person).await?;
        }
        if let Some(skipped) = &change.skipped_dms {
            skipped.write(connection, now).await?;
        }
        for (network, post) in &change.stray_posts {
            post.insert(connection, *network).await?;
        }
        if let Some(interview) = &change.retried_outcome {
            super::outcomes::forget(connection, interview).await?;
        }
        for append in &change.appends {
            self.write(connection, append).await?;
        }
        for (lane, interview, job) in &change.jobs {
            self.enqueue(connection, lane, interview.as_ref(), job, now)
                .await?;
        }
        for (person, interview) in &change.activations {
            super::people::activate(connection, person, interview).await?;
        }
        if let Some((person, why)) = &change.unreachable {
            super::people::note_unreachable(connection, person, *why).await?;
        }
        for (network, interview, timer, due) in &change.timers {
            timer.set(connection, *network, interview, *due).await?;
        }
        for entry in &change.entries {
            self.append_entry(connection, entry, now).await?;
        }
        if let Some((person, calls)) = &change.model_calls {
            super::usage::add(connection, person, *calls, now).await?;
        }
        Ok(transaction.commit().await?)
    }
}
