//! Opening a database. Nothing is written until it is known to be ours and the key to be its own.

use std::{fs::File, sync::Arc};

use sqlx::{
    ConnectOptions, SqliteConnection, SqlitePool,
    migrate::MigrateError,
    sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    Key, Location, LogHead, MasterKey, OpenError, Readers, Store, StoreError, Write, Writer,
    database::{
        location::{MIGRATOR, Root, folder_of},
        write::CREATE_CONFLICTS,
    },
    tables::journal::JOURNAL,
};

const READERS: u32 = 2;

/// More than the kinds of write that are in steady use, each of which takes memory.
const SCRIPTS_CACHED: usize = 48;

/// 1 MiB. A page that is not here is still in the system's cache, and costs little beside a sync.
const WRITER_CACHE: &str = "-1024";

/// 256 KiB. Every commit empties a reader's cache, so a larger one only holds on to memory.
const READER_CACHE: &str = "-256";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfMissing {
    Create,
    Fail,
}

impl Store {
    pub async fn open(location: &Location, if_missing: IfMissing) -> Result<Self, OpenError> {
        let _lock = lock_folder(location).await;
        let root = location.inspect().await?;
        location.require_writable()?;
        let unlocked = match &root {
            Some(root) => Some(unlock(location, root)?),
            None if if_missing == IfMissing::Fail => {
                return Err(OpenError::Missing(location.database.clone()));
            }
            None => {
                require_creatable(location)?;
                create_privately(location)?;
                None
            }
        };
        let writing = location
            .options()
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .statement_cache_capacity(SCRIPTS_CACHED)
            .pragma("cache_size", WRITER_CACHE)
            .pragma("secure_delete", "ON");
        let mut writer = writing.connect().await?;
        MIGRATOR.run(&mut writer).await.map_err(migration_error)?;
        sqlx::query(CREATE_CONFLICTS).execute(&mut writer).await?;
        let (master, key) = match unlocked {
            Some(keys) => keys,
            // The key comes last, because an empty file beside a key is taken for a loss.
            None => {
                let (master, key) = (MasterKey::find_or_make(location)?, Key::random());
                insert_root(&mut writer, &master, &key).await?;
                (master, key)
            }
        };
        let reading = location.options().read_only(true);
        let reading = reading.pragma("cache_size", READER_CACHE);
        Ok(Self {
            writer: Arc::new(Writer::new(writer, location.real_path())),
            ..Self::reading(pool(READERS).connect_lazy_with(reading), master, key)
        })
    }

    /// Opens it for reading, with no migration and nothing created. `None` if there is no
    /// database yet, and nothing in sight to stop one from being made.
    pub async fn peek(location: &Location) -> Result<Option<Self>, OpenError> {
        let _lock = lock_folder(location).await;
        let Some(root) = location.inspect().await? else {
            return require_creatable(location).map(|()| None);
        };
        let (master, key) = unlock(location, &root)?;
        let reading = location.traceless_options().pragma("query_only", "ON");
        let reading = reading.pragma("cache_size", READER_CACHE);
        let only = pool(1).connect_with(reading).await?;
        Ok(Some(Self::reading(only, master, key)))
    }

    fn reading(readers: SqlitePool, master: MasterKey, key: Key) -> Self {
        Self {
            writer: Arc::default(),
            readers: Readers(readers),
            master,
            key,
            run: rand::random(),
            forms: Default::default(),
            large_drafts: Default::default(),
        }
    }
}

/// Keeps two processes from creating or migrating at once, on systems that can lock a folder.
pub(super) async fn lock_folder(location: &Location) -> Option<File> {
    let folder = File::open(folder_of(&location.database)).ok()?;
    let locked = tokio::task::spawn_blocking(move || folder.lock().map(|()| folder));
    locked.await.ok()?.ok()
}

fn unlock(location: &Location, root: &Root) -> Result<(MasterKey, Key), OpenError> {
    let master = MasterKey::with_id(location, &root.master_id)?;
    let key = master.key.unwrap_key("root", &root.wrapped_key)?;
    Ok((master, key))
}

/// Whether a new database could be made here.
fn require_creatable(location: &Location) -> Result<(), OpenError> {
    require_folder(location)?;
    match MasterKey::find(location) {
        Ok(_) | Err(OpenError::KeyMissing(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

/// Tries the folder with a file that has no name, and so is never left behind.
fn require_folder(location: &Location) -> Result<(), OpenError> {
    let folder = folder_of(&location.database);
    if !folder.is_dir() {
        return Err(OpenError::NoFolder(folder.into()));
    }
    let trial = tempfile::tempfile_in(folder);
    trial
        .map(drop)
        .map_err(|error| OpenError::file(&location.database, error))
}

fn create_privately(location: &Location) -> Result<(), OpenError> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let created = options.append(true).create(true).open(&location.database);
    created
        .map(drop)
        .map_err(|error| OpenError::file(&location.database, error))
}

fn pool(size: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new()
        .max_connections(size)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
}

async fn insert_root(
    writer: &mut SqliteConnection,
    master: &MasterKey,
    key: &Key,
) -> Result<(), OpenError> {
    let head = LogHead::empty(JOURNAL, key.clone());
    let mut write = Write::default();
    write.add(
        "INSERT INTO root (id, master_id, wrapped_key, event_count, last_hash, head)
         VALUES (1, ?, ?, 0, ?, ?)",
        &[
            &master.id,
            &master.key.wrap("root", key),
            &head.hash,
            &head.signature(key),
        ],
    );
    write.run(writer).await?;
    Ok(())
}

fn migration_error(error: MigrateError) -> OpenError {
    match error {
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
        error => StoreError::Damaged(error.to_string()).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_bundled_sqlite_is_past_the_bug_that_corrupted_write_ahead_logs() {
        let folder = tempfile::tempdir().unwrap();
        let location = Location {
            database: folder.path().join("intake.db"),
            key: None,
        };
        let store = Store::open(&location, IfMissing::Create).await.unwrap();
        let query = store.readers.value("SELECT sqlite_version()", &[]);
        let version: String = query.await.unwrap();
        let numbers: Vec<u32> = version.split('.').map(|it| it.parse().unwrap()).collect();
        assert!(numbers >= vec![3, 53, 0], "{version}");
    }
}
