//! Whether the database is sound and keeping up.

use std::time::Duration;

use super::{Lane, Result, Store, StoreError};
use crate::chat::Network;

const REPLACEMENT_CHECKS: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Queue {
    pub name: &'static str,
    pub waiting: i64,
    /// Given up on, until an admin retries.
    pub dead: i64,
}

impl Store {
    /// Reads every page, so it takes as long as reading the file.
    pub async fn check_pages(&self) -> Result<()> {
        let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)")
            .fetch_one(&self.readers)
            .await?;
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
    /// process that has the [claim](super::Location::claim).
    pub async fn watch_contents(&self) -> Result<()> {
        self.writer.watch_contents().await
    }

    /// Waits until the database's files are no longer those that were opened.
    pub async fn replaced(&self) {
        while !matches!(self.writer.borrow().await.err(), Some(StoreError::Replaced)) {
            tokio::time::sleep(REPLACEMENT_CHECKS).await;
        }
    }

    pub async fn queues(&self, network: Network) -> Result<Vec<Queue>> {
        const INBOX: &str = "SELECT count(*) - count(error), count(error)
             FROM inbox INDEXED BY inbox_unhandled WHERE body IS NOT NULL AND lane GLOB ?";
        const OUTBOX: &str = "SELECT count(*) FILTER (WHERE NOT dead), count(*) FILTER (WHERE dead)
             FROM outbox WHERE lane GLOB ?";
        let mut queues = Vec::new();
        for (name, statement) in [("inbox", INBOX), ("outbox", OUTBOX)] {
            let query = sqlx::query_as(statement).bind(Lane::all_on(network));
            let (waiting, dead) = query.fetch_one(&self.readers).await?;
            queues.push(Queue {
                name,
                waiting,
                dead,
            });
        }
        Ok(queues)
    }
}
