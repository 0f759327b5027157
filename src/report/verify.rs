//! Checking the whole database against its logs.

use futures_util::{StreamExt, stream};

use super::{Watcher, inert};
use crate::{
    chat::InterviewId,
    form::Slot,
    plain,
    store::{Break, Store, StoreError},
    value::FileRef,
};

/// Enough to keep the readers busy while a log is being checked.
const AT_ONCE: usize = 3;

#[derive(Debug, Default)]
pub struct Verified {
    pub interviews: u64,
    /// In the interviews that are sound.
    pub events: u64,
    pub journal_entries: u64,
}

pub async fn verify(store: &Store, watcher: &mut dyn Watcher) -> Result<Verified, StoreError> {
    let mut verified = Verified::default();
    watcher.expect(store.count_interviews().await?);
    let count = |entries: Vec<_>| verified.journal_entries += entries.len() as u64;
    if let Some(broken) = store.read_journal(count).await? {
        watcher.fault(format!("journal: {broken}."));
    }
    let mut ids = store.ids_after(None).await?;
    while !ids.is_empty() {
        let examine = async |id| (id, store.examine(id).await);
        let mut examined = stream::iter(&ids).map(examine).buffered(AT_ONCE);
        while let Some((id, outcome)) = examined.next().await {
            verified.interviews += 1;
            watcher.advance(1);
            let fault = match outcome {
                Ok(Ok(sound)) => {
                    verified.events += sound.events;
                    for (slot, file) in &sound.never_stored {
                        watcher.missing(never_stored(id, slot, file));
                    }
                    continue;
                }
                Ok(Err(flaw)) => format!("{id}: {flaw}."),
                Err(StoreError::Locked) => return Err(StoreError::Locked),
                Err(error) => format!("{id}: {error}"),
            };
            watcher.fault(inert::line(&fault));
        }
        drop(examined);
        ids = store.ids_after(ids.last()).await?;
    }
    Ok(verified)
}

/// For an admin in a chat, beside a transcript.
pub fn log_broken(broken: Break) -> String {
    match broken {
        Break::Altered(event) => plain!("report-log-altered", event = event),
        Break::Removed(event) => plain!("report-log-removed", event = event),
        Break::Reordered(event) => plain!("report-log-reordered", event = event),
        Break::Uncounted(event) => plain!("report-log-uncounted", event = event),
        Break::Head(event) => plain!("report-log-head", event = event),
        Break::Unreadable(event) => plain!("report-log-unreadable", event = event),
    }
}

pub(super) fn never_stored(id: &InterviewId, slot: &Slot, file: &FileRef) -> String {
    inert::line(&format!(
        "{id}: the file {} for {slot} is missing, because Intake 0.1.0 never stored it; ask the person for it again.",
        file.name
    ))
}
