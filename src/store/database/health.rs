//! Whether the database is sound.

use std::time::Duration;

use crate::store::{Result, Store, StoreError};

const REPLACEMENT_CHECKS: Duration = Duration::from_secs(1);

impl Store {
    /// Reads every page, so it takes as long as reading the file.
    pub async fn check_pages(&self) -> Result<()> {
        let verdict: String = self.readers.value("PRAGMA quick_check(1)", &[]).await?;
        match verdict.lines().last().unwrap_or_default() {
            "ok" => Ok(()),
            damage => Err(StoreError::Damaged(damage.to_owned())),
        }
    }

    /// Commits one unchanged page, since a locked database or a full disk can still be read.
    pub async fn try_writing(&self) -> Result<()> {
        let write = sqlx::query("PRAGMA application_id = 0");
        write.execute(&mut *self.writer.borrow().await?).await?;
        Ok(())
    }

    /// From now on, a copy over the database's file counts as replacing it too. It is for the
    /// process that has the [claim](crate::store::Location::claim).
    pub async fn watch_contents(&self) -> Result<()> {
        self.writer.watch_contents().await
    }

    /// Waits until the database's files are no longer those that were opened.
    pub async fn replaced(&self) {
        while !matches!(self.writer.borrow().await.err(), Some(StoreError::Replaced)) {
            tokio::time::sleep(REPLACEMENT_CHECKS).await;
        }
    }
}
