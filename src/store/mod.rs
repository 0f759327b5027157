//! All SQL, and all encryption of what it stores.
//!
//! Some queries that every turn makes compare with `+?`. With a bare `?` SQLite may plan for the
//! value bound, and then it compiles the statement again at each use.

#[macro_use]
mod database;

mod address;
mod change;
mod crypto;
mod error;
mod interviews;
mod open;
mod queue;
mod tables;
mod upkeep;

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;

pub use address::{Address, Lane};
pub use change::Change;
pub use crypto::{
    chain::{ChainError, LogHead, Logged, Trail},
    table_pass::TablePass,
};
pub use database::{backup::BackupError, location::Location};
pub use error::{OpenError, StoreError};
pub use interviews::{
    append::Append,
    audit::{AuditError, Intact},
    erasure::Erasable,
    load::{ListedInterview, StoredInterview, Tally},
    pages::{Page, PageMessage},
    selection::{Overview, Selection},
};
pub use open::IfMissing;
pub use queue::{
    backlog::{Queue, StuckWork},
    inbox::{Arrival, Excess, SkippedDms},
    next::LaneWork,
    outbox::{Job, QueuedJob, Receipt, RoleChange},
};
pub use tables::{
    checkpoints::Checkpoint,
    directory::{DirectoryChange, DirectoryEntry},
    forms::{CurrentForm, Provenance},
    journal::{Actor, JournalEntry},
    kept_replies::{EarlierReply, KeptReply, RequestKey},
    people::{Contact, Unreachable},
    posts::Posted,
    shared_files::{Disclosure, Subject},
    stray_posts::StrayPost,
    timers::Timer,
    usage::day_of,
};

use crate::form::{Form, FormId};
use crypto::{key::Key, master_key::MasterKey};
use database::{readers::Readers, write::Write, writer::Writer};
use interviews::large_drafts::LargeDrafts;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

pub struct Store {
    /// The writer also makes the reads that every turn needs, because any other connection has to
    /// drop its page cache after each commit.
    writer: Arc<Writer>,
    readers: Readers,
    master: MasterKey,
    /// Seals what belongs to no single interview, and keys the hash chains.
    key: Key,
    /// Tells this process's outbox rows from those that an earlier one may have sent.
    run: i64,
    forms: Mutex<HashMap<(FormId, u32), Arc<Form>>>,
    large_drafts: LargeDrafts,
}

impl Store {
    /// Folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.0.close().await;
        self.writer.close().await;
    }
}
