//! A consistent copy of a database that may be in use. It stays sealed, so no key is needed.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{
    Location, OpenError, StoreError,
    location::{folder_of, sync_folder_of},
};

/// SQLite needs a name to write to, so the copy is made in a folder with this prefix.
const UNFINISHED: &str = "unfinished-intake-backup-";

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Database(#[from] OpenError),
    #[error("{0} already exists, and a backup never overwrites; give a new file's name.")]
    Exists(String),
    #[error(
        "Cannot write {0} ({1}); choose a folder that exists, has space and may be written to."
    )]
    Unwritable(String, io::ErrorKind),
}

impl Location {
    /// The copy appears whole or not at all, with mode 0600.
    pub async fn back_up(&self, to: &Path) -> Result<(), BackupError> {
        let failed = |kind| match kind {
            io::ErrorKind::AlreadyExists => BackupError::Exists(to.display().to_string()),
            kind => BackupError::Unwritable(to.display().to_string(), kind),
        };
        if self.inspect().await?.is_none() {
            return Err(OpenError::Missing(self.database.clone()).into());
        } else if to.symlink_metadata().is_ok() {
            return Err(failed(io::ErrorKind::AlreadyExists));
        }
        remove_abandoned(folder_of(to));
        let workplace = tempfile::Builder::new()
            .prefix(UNFINISHED)
            .tempdir_in(folder_of(to))
            .map_err(|error| failed(error.kind()))?;
        let _in_use = File::open(&workplace).and_then(|it| it.lock().map(|()| it));
        let partial = tempfile::NamedTempFile::new_in(&workplace);
        let partial = partial.map_err(|error| failed(error.kind()))?;
        match self.copy_to(partial.path()).await.map_err(Into::into) {
            Ok(()) => {}
            Err(StoreError::DiskFull) => return Err(failed(io::ErrorKind::StorageFull)),
            Err(error) => return Err(OpenError::Store(error).into()),
        }
        let synced = partial.as_file().sync_all();
        synced.map_err(|error| failed(error.kind()))?;
        let named = partial.persist_noclobber(to);
        named.map_err(|refusal| failed(refusal.error.kind()))?;
        sync_folder_of(to);
        Ok(())
    }

    async fn copy_to(&self, empty: &Path) -> sqlx::Result<()> {
        let mut connection = self.traceless_options().connect().await?;
        let copied = copy_into(&mut connection, empty).await;
        connection.close().await?;
        copied
    }
}

pub(super) async fn copy_into(connection: &mut SqliteConnection, empty: &Path) -> sqlx::Result<()> {
    let copy = sqlx::query("VACUUM INTO CAST(? AS TEXT)");
    let copy = copy.bind(empty.as_os_str().as_encoded_bytes());
    copy.execute(connection).await.map(drop)
}

/// Removes what a killed backup left. A running backup locks its folder before it writes there.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && fs::read_dir(&path).is_ok_and(|mut files| files.next().is_some())
            && File::open(&path).is_ok_and(|it| it.try_lock().is_ok())
        {
            drop(fs::remove_dir_all(path));
        }
    }
}
