//! Checking the whole database against its logs.

use futures_util::{StreamExt, stream};

use crate::{
    chat::InterviewId,
    form::Slot,
    plain,
    report::{Watcher, escape},
    store::{AuditError, ChainError, Intact, Store, StoreError},
    value::FileRef,
};

const INTERVIEWS_A_BATCH: usize = 32;

/// One connection reads for all of them, and keeps about this many cores busy.
const BATCHES_AT_ONCE: usize = 4;

#[derive(Debug, Default)]
pub struct Verified {
    interviews: u64,
    /// In the interviews that are sound.
    events: u64,
    journal_entries: u64,
}

pub async fn verify(store: &Store, watcher: &mut dyn Watcher) -> Result<Verified, StoreError> {
    let mut verified = Verified::default();
    watcher.expect(store.count_interviews().await?);
    verified.check_journal(store, watcher).await?;
    let mut ids = store.ids_after(None).await?;
    while !ids.is_empty() {
        let examine = async |batch| (batch, store.examine(batch).await);
        let batches = stream::iter(ids.chunks(INTERVIEWS_A_BATCH));
        let mut examined = batches.map(examine).buffered(BATCHES_AT_ONCE);
        while let Some((batch, verdicts)) = examined.next().await {
            watcher.advance(batch.len() as u64);
            verified.note(batch, verdicts, watcher)?;
        }
        drop(examined);
        ids = store.ids_after(ids.last()).await?;
    }
    Ok(verified)
}

impl Verified {
    pub fn verdict(&self, faults: u64) -> String {
        let Self {
            interviews,
            events,
            journal_entries,
        } = self;
        match faults {
            0 => format!(
                "Every log is intact. Interviews: {interviews}; events: {events}; journal entries: {journal_entries}."
            ),
            _ => format!(
                "The check failed. Faults: {faults}; interviews checked: {interviews}. Keep this database as it is, and compare it with a backup."
            ),
        }
    }

    pub(in crate::report) async fn check_journal(
        &mut self,
        store: &Store,
        watcher: &mut dyn Watcher,
    ) -> Result<(), StoreError> {
        let count = |entries: &[_]| self.journal_entries += entries.len() as u64;
        if let Some(broken) = store.read_journal(count).await? {
            watcher.fault(format!("journal: {broken}."));
        }
        Ok(())
    }

    pub(in crate::report) fn note(
        &mut self,
        ids: &[InterviewId],
        verdicts: Vec<Result<Intact, AuditError>>,
        watcher: &mut dyn Watcher,
    ) -> Result<(), StoreError> {
        self.interviews += ids.len() as u64;
        for (id, verdict) in ids.iter().zip(verdicts) {
            match verdict {
                Ok(intact) => {
                    self.events += intact.events;
                    for (slot, file) in &intact.never_stored {
                        watcher.missing(never_stored(id, slot, file));
                    }
                }
                Err(AuditError::Store(StoreError::Locked)) => return Err(StoreError::Locked),
                Err(error) => watcher.fault(escape::line(&format!("{id}: {error}"))),
            }
        }
        Ok(())
    }
}

/// For an admin in a chat, beside a transcript.
pub fn log_broken(broken: ChainError) -> String {
    match broken {
        ChainError::Altered(event) => plain!("report-log-altered", event = event),
        ChainError::Removed(event) => plain!("report-log-removed", event = event),
        ChainError::Reordered(event) => plain!("report-log-reordered", event = event),
        ChainError::Uncounted(event) => plain!("report-log-uncounted", event = event),
        ChainError::Head(event) => plain!("report-log-head", event = event),
        ChainError::Unreadable(event) => plain!("report-log-unreadable", event = event),
    }
}

pub fn never_stored(id: &InterviewId, slot: &Slot, file: &FileRef) -> String {
    escape::line(&format!(
        "{id}: the file {} for {slot} is missing, because Intake 0.1.0 never stored it; ask the person for it again.",
        file.name
    ))
}
