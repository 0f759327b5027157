//! Where a database is, and what can be learnt of it without writing.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::LazyLock,
    time::Duration,
};

use include_dir::{Dir, include_dir};
use sqlx::{
    ConnectOptions, Connection, SqlSafeStr, SqliteConnection,
    migrate::{Migration, MigrationType, Migrator},
    sqlite::SqliteConnectOptions,
};

use crate::store::{OpenError, StoreError};

static MIGRATIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/migrations");

pub static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let migrations = MIGRATIONS.files().filter_map(|file| {
        let (version, name) = file.path().file_stem()?.to_str()?.split_once('_')?;
        let (name, sql) = (name.replace('_', " "), file.contents_utf8()?.into_sql_str());
        Some(Migration::new(
            version.parse().ok()?,
            name.into(),
            MigrationType::Simple,
            sql,
            false,
        ))
    });
    Migrator::with_migrations(migrations.collect())
});

const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
const SMALLEST_PAGE: u64 = 512;

#[derive(Clone)]
pub struct Location {
    pub database: PathBuf,
    /// The master key's text, if it is not in the file beside the database.
    pub key: Option<String>,
}

row! {
    /// The database's own key, wrapped by the master key that has this id.
    pub struct Root {
        master_id: String,
        wrapped_key: Vec<u8>,
    }
}

impl Location {
    pub fn key_file(&self) -> PathBuf {
        self.database.with_file_name("intake.key")
    }

    /// Holds the new key from the start of a rotation until it takes the old key's place.
    pub fn next_key_file(&self) -> PathBuf {
        self.key_file().with_added_extension("new")
    }

    /// Only one process may serve a database. The claim ends with the file, or with the process.
    pub fn claim(&self) -> Result<File, OpenError> {
        let path = self.real_path().with_added_extension("lock");
        let file = File::options().append(true).create(true).open(&path);
        let file = file.map_err(|error| OpenError::file(&path, error))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(fs::TryLockError::WouldBlock) => {
                Err(OpenError::AlreadyServed(self.database.clone()))
            }
            Err(fs::TryLockError::Error(error)) => Err(OpenError::file(&path, error)),
        }
    }

    /// SQLite would open a read-only file, and leave read-only files of its own beside it.
    pub fn require_writable(&self) -> Result<(), OpenError> {
        match self.is_read_only() {
            true => Err(StoreError::ReadOnly.into()),
            false => Ok(()),
        }
    }

    fn is_read_only(&self) -> bool {
        let metadata = self.database.metadata();
        metadata.is_ok_and(|it| it.is_file() && it.permissions().readonly())
    }

    /// Absolute, so that SQLite never takes it for `:memory:` or a URI.
    pub(in crate::store) fn real_path(&self) -> PathBuf {
        fs::canonicalize(&self.database)
            .or_else(|_| std::path::absolute(&self.database))
            .unwrap_or_else(|_| self.database.clone())
    }

    pub(in crate::store) fn options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new()
            .filename(self.real_path())
            .busy_timeout(BUSY_TIMEOUT)
            .disable_statement_logging()
    }

    /// Leaves the folder as it was. A writer would fold an existing write-ahead log into the
    /// file, and a reader would leave a new one behind.
    pub(in crate::store) fn traceless_options(&self) -> SqliteConnectOptions {
        match write_ahead_log(&self.real_path()).exists() {
            true => self.options().read_only(true),
            false => self.options().immutable(self.is_read_only()),
        }
    }

    /// `None` if there is no database yet, or a blank one.
    pub(in crate::store) async fn inspect(&self) -> Result<Option<Root>, OpenError> {
        let foreign = || OpenError::Foreign(self.database.clone());
        match self.database.metadata() {
            Ok(it) if it.is_dir() => return Err(OpenError::Folder(self.database.clone())),
            // SQLite takes a one-byte file for an empty one, and writes over it.
            Ok(it) if !it.is_file() || (1..SMALLEST_PAGE).contains(&it.len()) => {
                return Err(foreign());
            }
            Ok(it) if it.len() == 0 && (self.key.is_some() || self.key_file().exists()) => {
                return Err(OpenError::Emptied(self.database.clone()));
            }
            Ok(_) => {}
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(OpenError::file(&self.database, error)),
        }
        let mut connection = self.traceless_options().connect().await?;
        let found = self.read_root(&mut connection).await;
        connection.close().await?;
        match found {
            Err(OpenError::Store(StoreError::Damaged(why))) if why.contains("not a database") => {
                Err(foreign())
            }
            found => found,
        }
    }

    async fn read_root(
        &self,
        connection: &mut SqliteConnection,
    ) -> Result<Option<Root>, OpenError> {
        let tables: Vec<String> = sqlx::query_scalar("SELECT DISTINCT tbl_name FROM sqlite_schema")
            .fetch_all(&mut *connection)
            .await?;
        let has = |name: &str| tables.iter().any(|table| table == name);
        let mut version = None;
        if has("_sqlx_migrations") {
            version = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations")
                .fetch_one(&mut *connection)
                .await?;
        }
        match version {
            None if tables.iter().all(|table| table == "_sqlx_migrations") => return Ok(None),
            Some(version) if has("root") && has("interviews") => {
                if !MIGRATOR.version_exists(version) {
                    return Err(OpenError::Newer(self.database.clone()));
                }
            }
            _ => return Err(OpenError::Foreign(self.database.clone())),
        }
        let query = sqlx::query_as("SELECT master_id, wrapped_key FROM root");
        let root = query.fetch_optional(&mut *connection).await?;
        let used: bool = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM form_versions)")
            .fetch_one(connection)
            .await?;
        match root {
            None if used => Err(StoreError::damaged("its own key").into()),
            root => Ok(root),
        }
    }
}

pub fn write_ahead_log(database: &Path) -> PathBuf {
    let mut log = database.as_os_str().to_owned();
    log.push("-wal");
    log.into()
}

pub fn folder_of(file: &Path) -> &Path {
    let folder = file.parent().filter(|it| !it.as_os_str().is_empty());
    folder.unwrap_or(Path::new("."))
}

/// Makes a new name in the folder outlast a power cut, on systems that can open a folder.
pub fn sync_folder_of(file: &Path) {
    let _ = File::open(folder_of(file)).and_then(|folder| folder.sync_all());
}
