//! The one connection that writes. Writes that wait for it together share a commit, and a sync.
//!
//! The connection is kept outside any pool, because a pool pings a connection each time that it
//! comes back, which doubles the cost of a short query.

use std::{mem::take, path::PathBuf, sync::Arc, time::Duration};

use sqlx::{Connection, Sqlite, SqliteConnection, Transaction};
use tokio::{
    sync::{MappedMutexGuard, Mutex, MutexGuard, oneshot},
    time::timeout,
};

use super::{
    batches::Batches,
    readers::Row,
    replacement::WatchedConnection,
    values::{Bound, arguments},
    write::Write,
};
use crate::store::{Result, StoreError};

/// Behind a locked database, each one in the queue takes the whole busy timeout.
const LONGEST_QUEUE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Writer {
    /// Empty once closed, and in a store that was only peeked at.
    connection: Mutex<Option<WatchedConnection>>,
    waiting: parking_lot::Mutex<Vec<(Write, oneshot::Sender<Result<u64>>)>>,
}

impl Writer {
    pub fn new(connection: SqliteConnection, database: PathBuf) -> Self {
        Self {
            connection: Mutex::new(Some(WatchedConnection::new(connection, database))),
            ..Self::default()
        }
    }

    /// Returns once the write is on disk, with the number of rows that it changed.
    pub async fn commit(self: &Arc<Self>, write: Write) -> Result<u64> {
        let (done, outcome) = oneshot::channel();
        {
            let mut waiting = self.waiting.lock();
            if waiting.is_empty() {
                // In a task of its own, so that a caller who gives up strands nobody else's write.
                tokio::spawn(self.clone().commit_waiting());
            }
            waiting.push((write, done));
        }
        outcome.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }

    /// Commits one statement.
    pub async fn execute(self: &Arc<Self>, sql: &str, values: Bound<'_>) -> Result<()> {
        let mut write = Write::default();
        write.add(sql, values);
        self.commit(write).await.map(drop)
    }

    pub async fn row<T: Row>(&self, sql: &'static str, values: Bound<'_>) -> Result<Option<T>> {
        let query = sqlx::query_as_with(sql, arguments(values));
        Ok(query.fetch_optional(&mut *self.borrow().await?).await?)
    }

    /// Fails once the database's file has been replaced, since a write would then be lost.
    pub async fn borrow(&self) -> Result<MappedMutexGuard<'_, SqliteConnection>> {
        let mut watched = self.lock().await?;
        watched.require_in_place().await?;
        Ok(MappedMutexGuard::map(watched, |it| &mut it.connection))
    }

    pub async fn watch_contents(&self) -> Result<()> {
        self.lock().await?.watch_contents().await
    }

    pub async fn close(&self) {
        if let Some(watched) = self.connection.lock().await.take() {
            watched.close().await;
        }
    }

    async fn lock(&self) -> Result<MappedMutexGuard<'_, WatchedConnection>> {
        let guard = timeout(LONGEST_QUEUE, self.connection.lock()).await;
        let guard = guard.map_err(|_| StoreError::Locked)?;
        MutexGuard::try_map(guard, Option::as_mut).map_err(|_| sqlx::Error::PoolClosed.into())
    }

    async fn commit_waiting(self: Arc<Self>) {
        let mut connection = self.borrow().await;
        let waiting = take(&mut *self.waiting.lock());
        let (writes, callers): (Vec<_>, Vec<_>) = waiting.into_iter().unzip();
        let mut batches = Batches::of(&writes);
        while let Some(batch) = batches.to_try() {
            batches.record(match &mut connection {
                Ok(connection) => commit_together(connection, batch).await,
                Err(error) => Err(error.clone()),
            });
        }
        drop(connection);
        for (caller, outcome) in callers.into_iter().zip(batches.outcomes) {
            drop(caller.send(outcome));
        }
    }
}

async fn commit_together(connection: &mut SqliteConnection, writes: &[Write]) -> Result<Vec<u64>> {
    if let [only] = writes
        && only.is_one_script()
    {
        return Ok(vec![only.commit_as_one_script(connection).await?]);
    }
    let mut transaction = begin(connection).await?;
    let mut changed = Vec::with_capacity(writes.len());
    for write in writes {
        changed.push(write.run(&mut transaction).await?);
    }
    transaction.commit().await?;
    Ok(changed)
}

/// For work that has to read what it then writes.
pub async fn begin(writer: &mut SqliteConnection) -> Result<Transaction<'_, Sqlite>> {
    Ok(writer.begin_with("BEGIN IMMEDIATE").await?)
}
