//! Checking the whole database against its logs.

use futures_util::{StreamExt, stream};

use super::{Watcher, inert};
use crate::store::{Store, StoreError};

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
                Ok(Ok(events)) => {
                    verified.events += events;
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
