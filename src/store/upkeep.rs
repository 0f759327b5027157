//! Housekeeping.

use jiff::{SignedDuration, Timestamp};

use super::{Result, Store, day_of};

/// Longer than any platform repeats an event.
const KEEP_HANDLED: SignedDuration = SignedDuration::from_hours(7 * 24);

/// A message that could not be handled belongs to no interview, so no retention would reach it.
const KEEP_UNHANDLED: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Store {
    pub async fn prune(&self, now: Timestamp) -> Result<()> {
        sqlx::query(
            "DELETE FROM inbox
             WHERE (body IS NULL AND received_at < ?) OR (error IS NOT NULL AND received_at < ?)",
        )
        .bind((now - KEEP_HANDLED).as_millisecond())
        .bind((now - KEEP_UNHANDLED).as_millisecond())
        .execute(&mut *self.writer.borrow().await?)
        .await?;
        sqlx::query("DELETE FROM model_calls WHERE day < ?")
            .bind(day_of(now))
            .execute(&mut *self.writer.borrow().await?)
            .await?;
        Ok(())
    }

    /// Empties the write-ahead log, where deleted rows live on. False if a reader was in the way.
    pub async fn scrub(&self) -> Result<bool> {
        let (busy,): (bool,) = sqlx::query_as("PRAGMA wal_checkpoint(TRUNCATE)")
            .fetch_one(&mut *self.writer.borrow().await?)
            .await?;
        Ok(!busy)
    }
}
