//! Noticing that the database's files were replaced while open. SQLite itself goes on committing
//! to files that nobody will read again.

use std::{
    fs::{self, File},
    io::{self, Read, Seek},
    path::PathBuf,
};

use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use super::{
    backup::copy_into,
    location::{folder_of, write_ahead_log},
};
use crate::store::{Result, StoreError};

/// Places in SQLite's file header.
const WRITE_VERSION: usize = 18;
const USER_VERSION: usize = 60;
const WRITE_AHEAD_MODE: u8 = 2;

pub struct WatchedConnection {
    pub connection: SqliteConnection,
    database: WatchedPath,
    log: WatchedPath,
    counter: Option<Counter>,
    found: Option<Replacement>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Replacement {
    /// The database or its write-ahead log was moved or deleted. The connection still has both.
    Moved,
    /// Another file was copied over the database.
    Overwritten,
}

/// A path, and the device and inode that it led to at first.
struct WatchedPath {
    path: PathBuf,
    identity: Option<(u64, u64)>,
}

/// A number in the database's header, raised once after each checkpoint. The file therefore only
/// ever shows the next number, and an earlier copy of it shows another.
struct Counter {
    /// Stays open, because closing it would drop SQLite's locks on the file.
    file: File,
    written: i32,
    /// `None` until a checkpoint has brought the first number into the file.
    seen: Option<i32>,
}

impl WatchedConnection {
    pub fn new(connection: SqliteConnection, database: PathBuf) -> Self {
        Self {
            connection,
            log: WatchedPath::new(write_ahead_log(&database)),
            database: WatchedPath::new(database),
            counter: None,
            found: None,
        }
    }

    /// Also notices a copy over the file. Only one process at a time may do this.
    pub async fn watch_contents(&mut self) -> Result<()> {
        let written = rand::random();
        write_number(&mut self.connection, written).await?;
        let checkpoint = sqlx::query("PRAGMA wal_checkpoint(PASSIVE)");
        checkpoint.execute(&mut self.connection).await?;
        self.counter = Some(Counter {
            file: File::open(&self.database.path).map_err(sqlx::Error::Io)?,
            written,
            seen: None,
        });
        self.require_in_place().await
    }

    pub async fn require_in_place(&mut self) -> Result<()> {
        if self.replacement().is_some() {
            return Err(StoreError::Replaced);
        }
        if let Some(counter) = &mut self.counter
            && let Some(next) = counter.seen.map(|seen| seen.wrapping_add(1))
            && counter.written != next
        {
            write_number(&mut self.connection, next).await?;
            counter.written = next;
        }
        Ok(())
    }

    pub async fn close(mut self) {
        match self.replacement() {
            None => drop(self.connection.close().await),
            Some(Replacement::Moved) => {
                self.rescue().await;
                self.set_log_aside();
                drop(self.connection.close().await);
            }
            Some(Replacement::Overwritten) => {
                self.set_log_aside();
                // Closing would fold the old database's log into the new file.
                std::mem::forget(self.connection);
            }
        }
    }

    fn replacement(&mut self) -> Option<Replacement> {
        if self.found.is_none() {
            if self.counter.as_mut().is_some_and(Counter::is_out_of_step) {
                self.found = Some(Replacement::Overwritten);
            } else if self.database.has_changed() || self.log.has_changed() {
                self.found = Some(Replacement::Moved);
            }
        }
        self.found
    }

    /// Saves all that was committed, which may be nowhere else once the connection is closed.
    async fn rescue(&mut self) {
        let checkpoint = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)");
        drop(checkpoint.execute(&mut self.connection).await);
        let copy = async {
            let path = self.new_file(".db")?;
            copy_into(&mut self.connection, &path).await?;
            Ok::<_, sqlx::Error>(path)
        };
        match copy.await.map_err(StoreError::from) {
            Ok(path) => tracing::error!(
                "The database that was in use is saved as {}.",
                path.display()
            ),
            Err(error) => tracing::error!("The database that was in use is not saved. {error}"),
        }
    }

    /// The next start would apply the old database's log to the new file.
    fn set_log_aside(&self) {
        let log = &self.log.path;
        if self.log.has_changed() || log.metadata().is_ok_and(|it| it.len() == 0) {
            return;
        }
        let aside = self.new_file(".wal");
        let moved = aside.and_then(|aside| fs::rename(log, &aside).map(|()| aside));
        let log = log.display();
        match moved {
            Ok(aside) => tracing::error!("{log} is set aside as {}.", aside.display()),
            Err(_) => tracing::error!("Move {log} away; it belongs to the old database."),
        }
    }

    fn new_file(&self, ending: &str) -> io::Result<PathBuf> {
        let mut builder = tempfile::Builder::new();
        builder.prefix("intake-replaced-").suffix(ending);
        let file = builder.tempfile_in(folder_of(&self.database.path))?;
        Ok(file.into_temp_path().keep()?)
    }
}

impl WatchedPath {
    fn new(path: PathBuf) -> Self {
        let identity = path.metadata().ok().as_ref().and_then(identity);
        Self { path, identity }
    }

    fn has_changed(&self) -> bool {
        match self.path.metadata() {
            _ if self.identity.is_none() => false,
            Ok(metadata) => identity(&metadata) != self.identity,
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        }
    }
}

impl Counter {
    fn is_out_of_step(&mut self) -> bool {
        let mut header = [0; USER_VERSION + 4];
        let read = (self.file.rewind()).and_then(|()| self.file.read_exact(&mut header));
        if let Err(error) = read {
            return error.kind() == io::ErrorKind::UnexpectedEof;
        }
        let [.., a, b, c, d] = header;
        let number = i32::from_be_bytes([a, b, c, d]);
        let is_next = |seen: i32| number == seen.wrapping_add(1);
        if self.seen.map_or(number == self.written, is_next) {
            self.seen = Some(number);
        }
        // A backup has the current number, but is not in write-ahead mode.
        header[WRITE_VERSION] != WRITE_AHEAD_MODE || self.seen.is_some_and(|seen| seen != number)
    }
}

async fn write_number(connection: &mut SqliteConnection, number: i32) -> Result<()> {
    let statement = AssertSqlSafe(format!("PRAGMA user_version = {number}"));
    let query = sqlx::query(statement).persistent(false);
    query.execute(connection).await?;
    Ok(())
}

#[cfg(unix)]
fn identity(metadata: &fs::Metadata) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    Some((metadata.dev(), metadata.ino()))
}

/// Windows does not let an open database be moved or deleted.
#[cfg(not(unix))]
fn identity(_: &fs::Metadata) -> Option<(u64, u64)> {
    None
}
