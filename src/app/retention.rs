//! Erasing what has lain idle for longer than its form's `retention`.

use jiff::{Timestamp, tz::TimeZone};

use super::{App, Current, Fault, work::Work};
use crate::{
    chat::{InterviewId, Platform},
    form::Form,
    store::{Actor, Lane, StoreError, Stored},
};

impl App {
    /// Erases a batch of what is past its retention. Gives the lanes that now have work.
    pub async fn expire(&self, platform: &dyn Platform) -> Result<Vec<Lane>, Fault> {
        let mut lanes = Vec::new();
        let mut erased_any = false;
        for Current { form, .. } in self.catalogue.all() {
            let Some(cutoff) = cutoff(&form, &form.timezone, self.now()) else {
                continue;
            };
            let idle = self.store.idle_since(platform.network(), &form.id, cutoff);
            for id in idle.await? {
                match Work::new(self, platform).expire(&id, cutoff).await {
                    Ok(more) => lanes.extend(more),
                    Err(StoreError::Conflict) => {}
                    Err(error) if error.is_outage() => return Err(error.into()),
                    Err(error) => tracing::error!(interview = %id, "cannot erase: {error}"),
                }
                erased_any = true;
            }
        }
        if erased_any {
            self.scrub().await;
        }
        Ok(lanes)
    }
}

impl Work<'_> {
    async fn expire(
        mut self,
        id: &InterviewId,
        cutoff: Timestamp,
    ) -> Result<Vec<Lane>, StoreError> {
        let is_idle = |it: &Stored| !it.state.erased && it.state.active_at < cutoff;
        if let Some(stored) = self.app.store.interview(id).await?.filter(is_idle) {
            let case = self.resume(stored).await?;
            self.erase(&case, Actor::Retention);
        }
        self.commit(None).await
    }
}

/// Whether `new` would erase anything sooner than `old` does.
pub(super) fn is_shortened(old: &Form, new: &Form, now: Timestamp) -> bool {
    cutoff(new, &TimeZone::UTC, now) > cutoff(old, &TimeZone::UTC, now)
}

/// What has been idle since before this time is erased.
fn cutoff(form: &Form, zone: &TimeZone, now: Timestamp) -> Option<Timestamp> {
    let now = now.to_zoned_datetime(zone.clone());
    Some(now.saturating_sub(form.retention?).timestamp())
}
