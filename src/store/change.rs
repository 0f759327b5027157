//! Everything that one turn changes, committed together or not at all.

use jiff::Timestamp;

use super::{
    Actor, Address, Append, Arrival, DirectoryChange, Job, JournalEntry, KeptReply, Lane,
    PageMessage, Result, SkippedDms, Store, StrayPost, Timer, Unreachable, Write,
    database::writer::begin,
    tables::{forms, outcomes, people, usage},
};
use crate::{
    chat::{InterviewId, Network},
    form::FormId,
};

#[derive(Default)]
pub struct Change {
    pub appends: Vec<Append>,
    /// A job that names an interview is erased with it.
    pub jobs: Vec<(Lane, Option<InterviewId>, Job)>,
    /// Where people's messages go from now on.
    pub activations: Vec<(Address, InterviewId)>,
    pub timers: Vec<(Network, InterviewId, Timer, Option<Timestamp>)>,
    pub entries: Vec<JournalEntry>,
    /// Closes a form on a platform, or with `false` opens it. The journal notes any difference.
    pub closed: Option<(FormId, Network, bool, Actor)>,
    pub model_calls: Option<(Address, u32)>,
    pub unreachable: Option<(Address, Unreachable)>,
    /// Drops what is still queued to and from this person's DM.
    pub forget: Option<Address>,
    pub directory: Option<DirectoryChange>,
    pub skipped_dms: Option<SkippedDms>,
    pub stray_posts: Vec<(Network, StrayPost)>,
    /// An outcome that met closed DMs, and no longer waits for another try.
    pub retried_outcome: Option<InterviewId>,
    /// What a person sent from their web page, and the number that it must have there.
    pub sent_from_page: Option<(Address, u32, PageMessage)>,
    /// Email addresses given with personal links.
    pub guest_addresses: Vec<(Address, String)>,
    pub kept_reply: Option<KeptReply>,
}

impl Store {
    /// Fails with `Conflict` if an interview has moved on, or `handled` is done already.
    pub async fn commit(
        &self,
        change: &Change,
        handled: Option<&Arrival>,
        now: Timestamp,
    ) -> Result<()> {
        let write = self.statements(change, handled, now);
        if change.entries.is_empty() && change.closed.is_none() {
            self.writer.commit(write).await?;
        } else {
            // An entry's hash depends on the journal's head, which has to be read under the lock.
            let mut writer = self.writer.borrow().await?;
            let mut transaction = begin(&mut writer).await?;
            write.run(&mut transaction).await?;
            let mut entries = change.entries.clone();
            if let Some((form, network, closed, by)) = &change.closed {
                let set = forms::set_closed(&mut transaction, form, *network, *closed, by);
                entries.extend(set.await?);
            }
            self.append_entries(&mut transaction, &entries, now).await?;
            transaction.commit().await?;
        }
        for append in &change.appends {
            self.large_drafts.update(&append.large_draft);
        }
        Ok(())
    }

    fn statements(&self, change: &Change, handled: Option<&Arrival>, now: Timestamp) -> Write {
        let mut write = Write::default();
        if let Some(arrival) = handled {
            arrival.complete(&mut write);
        }
        if let Some((person, number, message)) = &change.sent_from_page {
            self.add_to_page(&mut write, person, Some(*number), message);
        }
        for (person, email) in &change.guest_addresses {
            self.add_guest(&mut write, person, email);
        }
        if let Some(person) = &change.forget {
            people::forget(&mut write, person);
        }
        if let Some(directory) = &change.directory {
            self.change_directory(&mut write, directory);
        }
        if let Some(skipped) = &change.skipped_dms {
            skipped.pass_over(&mut write, now);
        }
        for (network, post) in &change.stray_posts {
            post.insert(&mut write, *network);
        }
        if let Some(interview) = &change.retried_outcome {
            outcomes::forget(&mut write, interview);
        }
        for append in &change.appends {
            write.extend(&append.write);
        }
        if let Some(kept) = &change.kept_reply {
            self.keep_reply(&mut write, kept);
        }
        for (lane, interview, job) in &change.jobs {
            self.enqueue(&mut write, lane, interview.as_ref(), job, now);
        }
        for (person, interview) in &change.activations {
            people::activate(&mut write, person, interview);
        }
        if let Some((person, why)) = &change.unreachable {
            people::note_unreachable(&mut write, person, *why);
        }
        for (network, interview, timer, due) in &change.timers {
            timer.set(&mut write, *network, interview, *due);
        }
        if let Some((person, calls)) = &change.model_calls {
            usage::add(&mut write, person, *calls, now);
        }
        write
    }
}
