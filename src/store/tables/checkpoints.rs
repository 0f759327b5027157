//! Times up to which something is known to be in order.

use jiff::{SignedDuration, Timestamp};

use crate::{
    chat::Network,
    store::{Result, Store, database::rows::timestamp},
};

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
        if self.readers.value(exists, &[]).await? {
            let sql = "SELECT max(at) FROM checkpoints WHERE name = ?";
            at = self.readers.value(sql, &[&checkpoint.name()]).await?;
        }
        if at.is_none() {
            let sql = "SELECT max(active_at) FROM interviews";
            at = self.readers.value(sql, &[]).await?;
        }
        at.map(timestamp).transpose()
    }

    /// Moves in steps of an hour or more, so that an idle bot seldom writes. It never leaps
    /// back, or a machine that booted in 1970 would distrust the right time afterwards.
    pub async fn set_checkpoint(&self, checkpoint: Checkpoint, at: Timestamp) -> Result<()> {
        let sql = "INSERT INTO checkpoints (name, at) VALUES (?1, ?2)
            ON CONFLICT DO UPDATE SET at = ?2 WHERE abs(at - ?2) >= 3600000 AND at - ?2 <= ?3";
        let (name, leap) = (checkpoint.name(), LEAP.as_secs() * 1000);
        self.writer.execute(sql, &[&name, &at, &leap]).await
    }

    /// The last trusted time, if `now` is too far past it to be believed.
    pub async fn clock_leap(&self, now: Timestamp) -> Result<Option<Timestamp>> {
        let trusted = self.checkpoint(Checkpoint::Clock).await?;
        Ok(trusted.filter(|trusted| now.duration_since(*trusted) > LEAP))
    }
}
