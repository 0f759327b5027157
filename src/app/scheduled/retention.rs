//! Deleting by age: what is past its form's `retention`, and the store's own old rows.

use std::ops::{Range, RangeInclusive};

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

use crate::{
    app::{
        App,
        catalogue::{Current, Tenure, retention_cutoff},
        erasure::{erase, kept, scrub},
        error::{AppError, unless_damaged},
        unit_of_work::UnitOfWork,
    },
    chat::InterviewId,
    store::{Actor, Checkpoint, Lane, StoreError},
};

/// A draft from a public page, which nobody can be reminded of, is kept for this long a silence.
const ABANDONED_AFTER: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Erases a batch of what is past its retention, on every platform, be it served or not.
pub async fn expire(app: &App) -> Result<Vec<Lane>, AppError> {
    let (now, mut lanes, mut erased_any) = (app.now(), Vec::new(), false);
    if !trusts_clock(app, now).await? {
        return Ok(lanes);
    }
    let abandoned = now - ABANDONED_AFTER;
    let mut batches = vec![(app.store.abandoned_by_visitors(abandoned).await?, abandoned)];
    for current in app.catalogue.all() {
        let form = &current.form;
        if let Some(cutoff) = retention_cutoff(form, &form.timezone, now) {
            let kept = still_kept(app, &current, now).await?;
            batches.push((app.store.idle_since(&form.id, cutoff, &kept).await?, cutoff));
        }
    }
    for (ids, cutoff) in batches {
        for id in ids {
            match expire_one(app, &id, cutoff).await {
                Ok(more) => lanes.extend(more),
                Err(StoreError::Conflict) => {}
                Err(error) if error.is_outage() => return Err(error.into()),
                Err(error) => tracing::error!(interview = %id, "cannot erase: {error}"),
            }
            erased_any = true;
        }
    }
    if erased_any {
        scrub(app).await;
    }
    Ok(lanes)
}

/// The submissions that some version's `keep` still holds. Without this, they could fill every batch.
async fn still_kept(
    app: &App,
    current: &Current,
    now: Timestamp,
) -> Result<Vec<(RangeInclusive<u32>, Range<Timestamp>)>, StoreError> {
    let mut kept = Vec::new();
    for version in 1..=current.version {
        if let Some(form) = unless_damaged(app.store.form(&current.form.id, version).await)?
            && let Some(keep) = form.keep
        {
            let now = now.to_zoned_datetime(form.timezone.clone());
            let since = now.saturating_sub(keep).timestamp();
            kept.push((version..=version, since..Timestamp::MAX));
            let tenures = app.catalogue.tenures(&app.store, current).await?;
            for Tenure { during, .. } in tenures.iter().filter(|it| it.version == version) {
                kept.push((1..=version, since.max(during.start)..during.end));
            }
        }
    }
    Ok(kept)
}

async fn expire_one(
    app: &App,
    id: &InterviewId,
    cutoff: Timestamp,
) -> Result<Vec<Lane>, StoreError> {
    let interview = app.store.erasable(id).await?;
    let Some(interview) = interview.filter(|it| it.active_at < cutoff) else {
        return Ok(Vec::new());
    };
    let mut work = UnitOfWork::new(app);
    if kept(app, &interview, work.now).await?.is_some() {
        return Ok(Vec::new());
    }
    erase(&mut work, &interview, Actor::Retention)?;
    let lanes = work.commit(None).await?;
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

pub async fn keep_house(app: &App) -> Result<(), AppError> {
    let now = app.now();
    if trusts_clock(app, now).await? {
        app.store.prune(now).await?;
    }
    scrub(app).await;
    Ok(())
}

/// Nothing is deleted for its age on a clock that has leapt ahead, until the operator confirms it.
async fn trusts_clock(app: &App, now: Timestamp) -> Result<bool, StoreError> {
    let today = TimeZone::UTC.to_datetime(now).date();
    // The operator's own time zone may be a day ahead or behind.
    let is_today = |date: Date| date.duration_since(today).abs().as_hours() <= 24;
    if let Some(trusted) = app.store.clock_leap(now).await?
        && !app.confirmed_date.is_some_and(is_today)
    {
        tracing::error!(
            "The clock has leapt from {} to {today}, so retention is paused. Correct the clock \
             or, if it is right, restart with INTAKE_CONFIRM_DATE={today}.",
            TimeZone::UTC.to_datetime(trusted).date()
        );
        return Ok(false);
    }
    app.store.set_checkpoint(Checkpoint::Clock, now).await?;
    Ok(true)
}
