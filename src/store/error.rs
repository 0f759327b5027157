//! What can go wrong with the database, each with what to do about it.

use std::{
    error::Error,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::ChainError;
use tokio::task::JoinError;

use crate::chat::InterviewId;

const BUSY: i32 = 5;
const LOCKED: i32 = 6;
const READ_ONLY: i32 = 8;
const CORRUPT: i32 = 11;
const FULL: i32 = 13;
const TOO_BIG: i32 = 18;
const CONSTRAINT: i32 = 19;
const MISMATCH: i32 = 20;
const NOT_A_DATABASE: i32 = 26;
/// An extended code.
const NO_ROOM_FOR_LOG_INDEX: &str = "4874";

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Somebody else changed the same thing first. Load it again and decide again.
    #[error("Another change was saved first; try again.")]
    Conflict,
    #[error("The disk that holds the database is full; free some space.")]
    DiskFull,
    #[error("Another program is holding the database locked; close it.")]
    Locked,
    #[error("The database is read-only; let this user write to it and to its folder.")]
    ReadOnly,
    #[error(
        "The database's files were replaced or removed while in use; put the right database in place, then start Intake again."
    )]
    Replaced,
    #[error("The database is damaged ({0}); restore it from a backup.")]
    Damaged(String),
    /// The cause is not shown, because it may quote an answer.
    #[error("This Intake cannot read {0}, which a newer one seems to have written; upgrade it.")]
    Newer(String, #[source] Arc<dyn Error + Send + Sync>),
    #[error("The log of {0} is broken: {1}.")]
    Broken(InterviewId, #[source] ChainError),
    #[error("The database failed ({}); check its permissions, and that its disk has space.", reason(.0))]
    Sql(#[source] Arc<sqlx::Error>),
    #[error("A bug in Intake stopped the work; please report it.")]
    Bug(#[source] Arc<JoinError>),
}

impl From<JoinError> for StoreError {
    fn from(error: JoinError) -> Self {
        Self::Bug(Arc::new(error))
    }
}

fn reason(error: &sqlx::Error) -> String {
    let own = error.as_database_error().map(|it| it.message().to_owned());
    own.unwrap_or_else(|| error.to_string())
}

impl StoreError {
    pub(super) fn damaged(what: &str) -> Self {
        Self::Damaged(format!("{what} cannot be read"))
    }

    /// For what is intact, and yet makes no sense to this release.
    pub(super) fn newer(what: &str, cause: impl Error + Send + Sync + 'static) -> Self {
        Self::Newer(what.to_owned(), Arc::new(cause))
    }

    /// The fault is the database's as a whole, and no row is to blame for it.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::DiskFull | Self::Locked | Self::ReadOnly | Self::Replaced => true,
            Self::Sql(error) if matches!(**error, sqlx::Error::RowNotFound) => false,
            Self::Sql(error) => !matches!(code(error), Some(TOO_BIG | CONSTRAINT | MISMATCH)),
            Self::Conflict
            | Self::Damaged(_)
            | Self::Newer(..)
            | Self::Broken(..)
            | Self::Bug(_) => false,
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let Some(database) = error.as_database_error() else {
            return match error {
                sqlx::Error::PoolTimedOut => Self::Locked,
                sqlx::Error::ColumnDecode { index, source } => {
                    Self::Newer(format!("a value in the column {index}"), source.into())
                }
                error => Self::Sql(error.into()),
            };
        };
        match code(&error) {
            // The only check that can fail is the one behind `Write::or_conflict`.
            _ if database.is_unique_violation() || database.is_check_violation() => Self::Conflict,
            _ if database.code().as_deref() == Some(NO_ROOM_FOR_LOG_INDEX) => Self::DiskFull,
            Some(BUSY | LOCKED) => Self::Locked,
            Some(READ_ONLY) => Self::ReadOnly,
            Some(FULL) => Self::DiskFull,
            Some(CORRUPT | NOT_A_DATABASE) => Self::Damaged(database.message().to_owned()),
            _ => Self::Sql(error.into()),
        }
    }
}

/// SQLite's primary result code.
fn code(error: &sqlx::Error) -> Option<i32> {
    let extended: i32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended & 0xff)
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("There is no database at {0}; run this where the bot runs, or set INTAKE_DATABASE.")]
    Missing(PathBuf),
    #[error("{0} is not an Intake database; point INTAKE_DATABASE at another file.")]
    Foreign(PathBuf),
    #[error(
        "{0} is empty, though it has a key; restore it from a backup, or delete it to start afresh."
    )]
    Emptied(PathBuf),
    #[error("{0} is a folder; point INTAKE_DATABASE at a file, such as intake.db inside it.")]
    Folder(PathBuf),
    #[error("There is no folder {0} for the database; create it, or correct INTAKE_DATABASE.")]
    NoFolder(PathBuf),
    #[error("{0} was written by a newer Intake; upgrade this one.")]
    Newer(PathBuf),
    #[error("The database needs its key; put {0} back, or set INTAKE_KEY to what it held.")]
    KeyMissing(PathBuf),
    #[error("The key in {0} is not this database's; use the key that the database was made with.")]
    KeyWrong(String),
    #[error(
        "{0} must hold the key itself, of 32 characters or more; for a new database, `openssl rand -hex 32` makes one."
    )]
    KeyMalformed(String),
    #[error("{0} is not UTF-8 text; save the key in it again as UTF-8.")]
    KeyNotText(PathBuf),
    #[error("Cannot use {} ({}); check that this user may read and write it and its folder.", .0.display(), .1.kind())]
    File(PathBuf, #[source] io::Error),
    #[error("Another `intake serve` is using {0}; stop it first.")]
    AlreadyServed(PathBuf),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl OpenError {
    pub(super) fn file(path: &Path, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                StoreError::DiskFull.into()
            }
            _ => Self::File(path.into(), error),
        }
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        Self::Store(error.into())
    }
}
