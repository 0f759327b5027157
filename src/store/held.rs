//! A connection that is kept outside any pool, and used in turn.
//!
//! A pool pings a connection each time that it comes back, which doubles the cost of a short query.

mod replacement;

use std::{path::PathBuf, time::Duration};

use sqlx::SqliteConnection;
use tokio::{
    sync::{MappedMutexGuard, Mutex, MutexGuard},
    time::timeout,
};

use super::{Result, StoreError};
use replacement::Watched;

/// Behind a locked database, each one in the queue takes the whole busy timeout.
const LONGEST_QUEUE: Duration = Duration::from_secs(30);

/// Empty once closed, and in a store that was only peeked at.
#[derive(Default)]
pub(super) struct Held(Mutex<Option<Watched>>);

impl Held {
    pub fn new(connection: SqliteConnection, database: PathBuf) -> Self {
        Self(Mutex::new(Some(Watched::new(connection, database))))
    }

    /// Fails once the database's file has been replaced, since a write would then be lost.
    pub async fn borrow(&self) -> Result<MappedMutexGuard<'_, SqliteConnection>> {
        let mut watched = self.turn().await?;
        watched.require_in_place().await?;
        Ok(MappedMutexGuard::map(watched, |it| &mut it.connection))
    }

    pub async fn watch_contents(&self) -> Result<()> {
        self.turn().await?.watch_contents().await
    }

    pub async fn close(&self) {
        if let Some(watched) = self.0.lock().await.take() {
            watched.close().await;
        }
    }

    async fn turn(&self) -> Result<MappedMutexGuard<'_, Watched>> {
        let turn = timeout(LONGEST_QUEUE, self.0.lock()).await;
        let turn = turn.map_err(|_| StoreError::Locked)?;
        MutexGuard::try_map(turn, Option::as_mut).map_err(|_| sqlx::Error::PoolClosed.into())
    }
}
