//! Whether the database is sound and keeping up.

use super::{Lane, Result, Store, StoreError};
use crate::chat::Network;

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
        let write = sqlx::query("PRAGMA user_version = 0");
        write.execute(&mut *self.writer.borrow().await?).await?;
        Ok(())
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
