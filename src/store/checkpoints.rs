//! Times up to which something is known to be in order.

use jiff::{SignedDuration, Timestamp};

use super::{Result, Store, timestamp};
use crate::chat::Network;

/// Longer than a bot is likely to be switched off, and shorter than a wrong year.
const LEAP: SignedDuration = SignedDuration::from_hours(90 * 24);

#[derive(Clone, Copy, Debug)]
pub enum Checkpoint {
    /// The clock was trusted.
    Clock,
    /// The platform's review channels held no post that this database lacks.
    Posts(Network),
}

impl Checkpoint {
    fn name(self) -> String {
        match self {
            Self::Clock => "clock".to_owned(),
            Self::Posts(network) => format!("posts {}", network.as_str()),
        }
    }
}

impl Store {
    /// Until a checkpoint is first set, the last activity in any interview stands in for it.
    pub async fn checkpoint(&self, checkpoint: Checkpoint) -> Result<Option<Timestamp>> {
        // A database that is only peeked at has not been migrated.
        let exists = "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'checkpoints')";
        let mut at: Option<i64> = None;
        if sqlx::query_scalar(exists).fetch_one(&self.readers).await? {
            let query = sqlx::query_scalar("SELECT at FROM checkpoints WHERE name = ?");
            at = query
                .bind(checkpoint.name())
                .fetch_optional(&self.readers)
                .await?;
        }
        if at.is_none() {
            let query = sqlx::query_scalar("SELECT max(active_at) FROM interviews");
            at = query.fetch_one(&self.readers).await?;
        }
        at.map(timestamp).transpose()
    }

    /// Moves in steps of an hour or more, so that an idle bot seldom writes. It never leaps
    /// back, or a machine that booted in 1970 would distrust the right time afterwards.
    pub async fn set_checkpoint(&self, checkpoint: Checkpoint, at: Timestamp) -> Result<()> {
        sqlx::query(
            "INSERT INTO checkpoints (name, at) VALUES (?1, ?2)
             ON CONFLICT DO UPDATE SET at = ?2 WHERE abs(at - ?2) >= 3600000 AND at - ?2 <= ?3",
        )
        .bind(checkpoint.name())
        .bind(at.as_millisecond())
        .bind(LEAP.as_secs() * 1000)
        .execute(&mut *self.writer.borrow().await?)
        .await?;
        Ok(())
    }

    /// The last trusted time, if `now` is too far past it to be believed.
    pub async fn clock_leap(&self, now: Timestamp) -> Result<Option<Timestamp>> {
        let trusted = self.checkpoint(Checkpoint::Clock).await?;
        Ok(trusted.filter(|trusted| now.duration_since(*trusted) > LEAP))
    }
}
