//! Opening a database. Nothing is written until it is known to be ours and the key to be its own.

use std::{
    fs::{self, File},
    path::PathBuf,
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection,
    migrate::{MigrateError, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{Key, MasterKey, OpenError, Store, StoreError, Tip, journal::JOURNAL};

static MIGRATOR: Migrator = sqlx::migrate!();

const READERS: u32 = 2;
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Location {
    pub database: PathBuf,
    /// The master key's text, if it is not in the file beside the database.
    pub key: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfMissing {
    Create,
    Fail,
}

impl Location {
    /// Only one process may serve a database. The claim ends with the file, or with the process.
    pub fn claim(&self) -> Result<File, OpenError> {
        let database = fs::canonicalize(&self.database).unwrap_or_else(|_| self.database.clone());
        let path = database.with_added_extension("lock");
        let file = File::create(&path).map_err(|error| self.unusable(error))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(fs::TryLockError::WouldBlock) => {
                Err(OpenError::AlreadyServed(self.database.clone()))
            }
            Err(fs::TryLockError::Error(error)) => Err(OpenError::File(path, error)),
        }
    }

    fn unusable(&self, error: std::io::Error) -> OpenError {
        OpenError::File(self.database.clone(), error)
    }

    fn options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new()
            .filename(&self.database)
            .busy_timeout(BUSY_TIMEOUT)
            .disable_statement_logging()
    }

    /// The id of the master key that the database was made with; `None` if it is still blank.
    async fn inspect(&self) -> Result<Option<String>, OpenError> {
        if !self.database.exists() {
            return Ok(None);
        }
        let foreign = || OpenError::Foreign(self.database.clone());
        if !self.database.is_file() {
            return Err(foreign());
        }
        let mut connection = self.options().connect().await?;
        let found = self.read_identity(&mut connection).await;
        connection.close().await?;
        match found {
            Err(OpenError::Store(StoreError::Damaged(why))) if why.contains("not a database") => {
                Err(foreign())
            }
            found => found,
        }
    }

    async fn read_identity(
        &self,
        connection: &mut SqliteConnection,
    ) -> Result<Option<String>, OpenError> {
        let tables: Vec<String> =
            sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
                .fetch_all(&mut *connection)
                .await?;
        let has = |name: &str| tables.iter().any(|table| table == name);
        if tables.iter().all(|table| table == "_sqlx_migrations") {
            return Ok(None);
        }
        if !(has("_sqlx_migrations") && has("root") && has("interviews")) {
            return Err(OpenError::Foreign(self.database.clone()));
        }
        let (version, master_id, used): (i64, Option<String>, bool) = sqlx::query_as(
            "SELECT (SELECT max(version) FROM _sqlx_migrations), (SELECT master_id FROM root),
                    EXISTS (SELECT 1 FROM form_versions)",
        )
        .fetch_one(connection)
        .await?;
        if !MIGRATOR.version_exists(version) {
            return Err(OpenError::Newer(self.database.clone()));
        }
        if master_id.is_none() && used {
            return Err(StoreError::damaged("its own key").into());
        }
        Ok(master_id)
    }

    fn create_privately(&self) -> Result<(), OpenError> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let created = options.append(true).create(true).open(&self.database);
        created.map(drop).map_err(|error| self.unusable(error))
    }
}

impl Store {
    pub async fn open(location: &Location, if_missing: IfMissing) -> Result<Self, OpenError> {
        let master_id = location.inspect().await?;
        let master = match &master_id {
            Some(_) => MasterKey::find(location)?,
            None if if_missing == IfMissing::Fail => {
                return Err(OpenError::Missing(location.database.clone()));
            }
            None => {
                let master = MasterKey::find_or_make(location)?;
                location.create_privately()?;
                master
            }
        };
        if master_id.as_ref().is_some_and(|id| *id != master.id) {
            return Err(OpenError::KeyWrong(master.origin));
        }

        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .test_before_acquire(false)
                .idle_timeout(None)
                .max_lifetime(None)
        };
        let writing = location
            .options()
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON");
        let writer = pool(1).connect_with(writing).await?;
        MIGRATOR.run(&writer).await.map_err(migration_failure)?;
        if master_id.is_none() {
            plant_root(&writer, &master).await?;
        }
        let wrapped: Vec<u8> = sqlx::query_scalar("SELECT wrapped_key FROM root")
            .fetch_one(&writer)
            .await?;
        Ok(Self {
            key: master.key.unwrap_key("root", &wrapped)?,
            readers: pool(READERS).connect_lazy_with(location.options().read_only(true)),
            writer,
            master,
            run: rand::random(),
            forms: Default::default(),
        })
    }
}

async fn plant_root(writer: &sqlx::SqlitePool, master: &MasterKey) -> Result<(), OpenError> {
    let key = Key::random();
    let tip = Tip::empty(JOURNAL, key.clone());
    sqlx::query("INSERT OR IGNORE INTO root VALUES (1, ?, ?, 0, ?, ?)")
        .bind(&master.id)
        .bind(master.key.wrap("root", &key))
        .bind(&tip.hash[..])
        .bind(&tip.head(&key)[..])
        .execute(writer)
        .await?;
    Ok(())
}

fn migration_failure(error: MigrateError) -> OpenError {
    match error {
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
        error => StoreError::Damaged(error.to_string()).into(),
    }
}
