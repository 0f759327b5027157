//! A consistent copy of a database that may be in use. It stays sealed, so no key is needed.

use std::{io, path::Path};

use sqlx::{ConnectOptions, Connection};

use super::{
    Location, OpenError, StoreError,
    location::{folder_of, sync_folder_of},
};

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
        let partial = tempfile::Builder::new()
            .prefix(".intake-backup-")
            .tempfile_in(folder_of(to))
            .map_err(|error| failed(error.kind()))?;
        match self.copy_into(partial.path()).await.map_err(Into::into) {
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

    async fn copy_into(&self, empty: &Path) -> sqlx::Result<()> {
        let mut connection = self.traceless_options().connect().await?;
        let copied = sqlx::query("VACUUM INTO CAST(? AS TEXT)")
            .bind(empty.as_os_str().as_encoded_bytes())
            .execute(&mut connection)
            .await;
        connection.close().await?;
        copied.map(drop)
    }
}
