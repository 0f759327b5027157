//! A connection that is kept outside any pool, and used in turn.
//!
//! A pool pings a connection each time that it comes back, which doubles the cost of a short query.

use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tokio::{
    sync::{MappedMutexGuard, Mutex, MutexGuard},
    time::timeout,
};

use super::{Result, StoreError};

/// Behind a locked database, each one in the queue takes the whole busy timeout.
const LONGEST_QUEUE: Duration = Duration::from_secs(30);

/// Empty once closed, and in a store that was only peeked at.
#[derive(Default)]
pub(super) struct Held(Mutex<Option<SqliteConnection>>);

impl Held {
    pub fn new(connection: SqliteConnection) -> Self {
        Self(Mutex::new(Some(connection)))
    }

    pub async fn borrow(&self) -> Result<MappedMutexGuard<'_, SqliteConnection>> {
        let turn = timeout(LONGEST_QUEUE, self.0.lock()).await;
        let turn = turn.map_err(|_| StoreError::Locked)?;
        MutexGuard::try_map(turn, Option::as_mut).map_err(|_| sqlx::Error::PoolClosed.into())
    }

    pub async fn close(&self) {
        if let Some(connection) = self.0.lock().await.take() {
            let _ = connection.close().await;
        }
    }
}
