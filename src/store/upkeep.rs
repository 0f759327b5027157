//! Housekeeping.

use jiff::{SignedDuration, Timestamp};

use super::{Result, Store, day_of};

/// Longer than any platform repeats an event.
const KEEP_HANDLED: SignedDuration = SignedDuration::from_hours(7 * 24);

/// A message that could not be handled belongs to no interview, so no retention would reach it.
const KEEP_UNHANDLED: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Store {
    pub async fn prune(&self, now: Timestamp) -> Result<()> {
        let sql = "DELETE FROM inbox
            WHERE (body IS NULL AND received_at < ?) OR (error IS NOT NULL AND received_at < ?)";
        let (handled, unhandled) = (now - KEEP_HANDLED, now - KEEP_UNHANDLED);
        self.writer.execute(sql, &[&handled, &unhandled]).await?;
        let sql = "DELETE FROM model_calls WHERE day < ?";
        self.writer.execute(sql, &[&day_of(now)]).await
    }

    /// Empties the write-ahead log, where deleted rows live on. False if a reader was in the way.
    pub async fn scrub(&self) -> Result<bool> {
        let busy = self
            .writer
            .row("PRAGMA wal_checkpoint(TRUNCATE)", &[])
            .await?;
        Ok(busy == Some((false,)))
    }
}
