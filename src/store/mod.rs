//! All SQL, and all sealing of what it stores.
//!
//! Some queries that every turn makes compare with `+?`. With a bare `?` SQLite may plan for the
//! value bound, and then it compiles the statement again at each use.

#[macro_use]
mod from_row;

mod address;
mod append;
mod audit;
mod backlog;
mod backup;
mod chain;
mod change;
mod checkpoints;
mod erasure;
mod error;
mod forms;
mod health;
mod held;
mod inbox;
mod interviews;
mod journal;
mod location;
mod logins;
mod master_key;
mod next;
mod open;
mod outbox;
mod outcomes;
mod people;
mod posts;
mod seal;
mod selection;
mod shared_files;
mod stray_posts;
mod timers;
mod upkeep;
mod usage;

use std::{collections::HashMap, sync::Arc};

use jiff::Timestamp;
use parking_lot::Mutex;
use sqlx::{Connection, Sqlite, SqliteConnection, SqlitePool, Transaction};

pub use address::{Address, Lane};
pub use append::Append;
pub use audit::{AuditError, Trail};
pub use backlog::Stuck;
pub use backup::BackupError;
pub use chain::{Break, LogHead};
pub use change::Change;
pub use checkpoints::Checkpoint;
pub use erasure::Erasable;
pub use error::{OpenError, StoreError};
pub use forms::{CurrentForm, Provenance};
pub use health::Queue;
pub use inbox::{Arrival, Excess, SkippedDms};
pub use interviews::{Listed, Stored, Tally};
pub use journal::{Actor, Entry};
pub use location::Location;
pub use next::Next;
pub use open::IfMissing;
pub use outbox::{Job, Queued, Receipt, RoleChange};
pub use people::{Contact, Unreachable};
pub use posts::Posted;
pub use selection::{Cursor, Facts, Selection};
pub use shared_files::{Disclosure, Subject};
pub use stray_posts::StrayPost;
pub use timers::Timer;
pub use usage::day_of;

use crate::form::{Form, FormId};
use held::Held;
use master_key::MasterKey;
use seal::Key;

pub type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    /// One connection, because SQLite has one writer. It also makes the reads that every turn
    /// needs: any other connection has to drop its page cache after each commit.
    writer: Held,
    readers: SqlitePool,
    master: MasterKey,
    /// Seals what belongs to no single interview, and keys the hash chains.
    key: Key,
    /// Tells this process's outbox rows from those that an earlier one may have sent.
    run: i64,
    forms: Mutex<HashMap<(FormId, u32), Arc<Form>>>,
}

impl Store {
    /// Folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

async fn begin(writer: &mut SqliteConnection) -> Result<Transaction<'_, Sqlite>> {
    Ok(writer.begin_with("BEGIN IMMEDIATE").await?)
}

fn timestamp(millis: i64) -> Result<Timestamp> {
    Timestamp::from_millisecond(millis).map_err(|_| StoreError::damaged("a time"))
}

/// Reads a column that holds a unit variant's or a newtype's name.
fn named<T: serde::de::DeserializeOwned>(name: String) -> Result<T> {
    serde_json::from_value(name.into()).map_err(|_| StoreError::damaged("a name"))
}
