//! An interview's earlier events, for what its state does not keep.

use super::work::{Case, Result, Work};
use crate::state::Recorded;

impl Work<'_> {
    /// The committed events. A damaged log gives none, so that the snapshot can still be used.
    pub(super) async fn history(&self, case: &Case) -> Result<Vec<Recorded>> {
        let log = match self.app.store.log(&case.id()).await {
            Err(error) if !error.is_outage() => {
                tracing::error!(interview = %case.id(), "{error}");
                None
            }
            log => log?,
        };
        let events = log.into_iter().flat_map(|(events, _)| events);
        Ok(events.map(|(recorded, _)| recorded).collect())
    }
}
