//! Erasing what has lain idle for longer than its form's `retention`.

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

use super::{App, Current, Fault, work::Work};
use crate::{
    chat::{InterviewId, Platform},
    form::Form,
    store::{Actor, Checkpoint, Lane, StoreError},
};

/// A day on which the clocks go forward. No form may ask for less, whatever an old version says.
const SHORTEST: SignedDuration = SignedDuration::from_hours(23);

impl App {
    /// Erases a batch of what is past its retention, on every platform, be it served or not. Gives
    /// this platform's lanes that now have work.
    pub async fn expire(&self, platform: &dyn Platform) -> Result<Vec<Lane>, Fault> {
        let now = self.now();
        let mut lanes = Vec::new();
        if !self.trusts_clock(now).await? {
            return Ok(lanes);
        }
        let mut erased_any = false;
        for Current { form, .. } in self.catalogue.all() {
            let Some(cutoff) = cutoff(&form, &form.timezone, now) else {
                continue;
            };
            for id in self.store.idle_since(&form.id, cutoff).await? {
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
        lanes.retain(|lane| lane.network() == platform.network());
        Ok(lanes)
    }

    /// Nothing is deleted for its age on a clock that has leapt ahead, until the operator confirms it.
    pub async fn trusts_clock(&self, now: Timestamp) -> Result<bool, StoreError> {
        let today = TimeZone::UTC.to_datetime(now).date();
        // The operator's own time zone may be a day ahead or behind.
        let is_today = |date: Date| date.duration_since(today).abs().as_hours() <= 24;
        if let Some(trusted) = self.store.clock_leap(now).await?
            && !self.confirmed_date.is_some_and(is_today)
        {
            tracing::error!(
                "The clock has leapt from {} to {today}, so retention is paused. Correct the clock \
                 or, if it is right, restart with INTAKE_CONFIRM_DATE={today}.",
                TimeZone::UTC.to_datetime(trusted).date()
            );
            return Ok(false);
        }
        self.store.set_checkpoint(Checkpoint::Clock, now).await?;
        Ok(true)
    }
}

impl Work<'_> {
    async fn expire(
        mut self,
        id: &InterviewId,
        cutoff: Timestamp,
    ) -> Result<Vec<Lane>, StoreError> {
        let interview = self.app.store.erasable(id).await?;
        let Some(interview) = interview.filter(|it| it.active_at < cutoff) else {
            return Ok(Vec::new());
        };
        self.erase(&interview, Actor::Retention)?;
        let lanes = self.commit(None).await?;
        tracing::info!(
            interview = %id,
            form = %interview.opening.form,
            platform = interview.opening.person.platform.as_str(),
            status = interview.status.as_str(),
            idle_since = %interview.active_at,
            "erased by retention"
        );
        Ok(lanes)
    }
}

/// Whether `new` would erase anything sooner than `old` does.
pub(super) fn is_shortened(old: &Form, new: &Form, now: Timestamp) -> bool {
    cutoff(new, &TimeZone::UTC, now) > cutoff(old, &TimeZone::UTC, now)
}

/// What has been idle since before this time is erased.
fn cutoff(form: &Form, zone: &TimeZone, now: Timestamp) -> Option<Timestamp> {
    let local = now.to_zoned_datetime(zone.clone());
    let cutoff = local.saturating_sub(form.retention?).timestamp();
    (now.duration_since(cutoff) >= SHORTEST).then_some(cutoff)
}
