//! A consistent copy of a database that may be in use. It stays sealed, so no key is needed.

use std::{
    fs::{self, File},
    io,
    path::Path,
    pin::pin,
    time::Duration,
};

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::location::{folder_of, sync_folder_of};
use crate::store::{Location, OpenError, StoreError};

/// SQLite needs a name to write to, so the copy is made in a folder with this prefix.
const UNFINISHED: &str = "unfinished-intake-backup-";

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Database(#[from] OpenError),
    #[error("{0} already exists, and a backup never overwrites; give a new file's name.")]
    Exists(String),
    #[error(
        "Cannot write {} ({}); choose a folder that exists, has space and may be written to.", .0, .1.kind()
    )]
    Unwritable(String, #[source] io::Error),
}

impl Location {
    /// The copy appears whole or not at all, with mode 0600. `advance` is told now and then how
    /// many bytes are written, and about how many there will be.
    pub async fn back_up(&self, to: &Path, advance: impl Fn(u64, u64)) -> Result<(), BackupError> {
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => BackupError::Exists(to.display().to_string()),
            _ => BackupError::Unwritable(to.display().to_string(), error),
        };
        if self.inspect().await?.is_none() {
            return Err(OpenError::Missing(self.database.clone()).into());
        } else if to.symlink_metadata().is_ok() {
            return Err(failed(io::ErrorKind::AlreadyExists.into()));
        }
        remove_abandoned(folder_of(to));
        let workplace = tempfile::Builder::new()
            .prefix(UNFINISHED)
            .tempdir_in(folder_of(to))
            .map_err(failed)?;
        let _in_use = File::open(&workplace).and_then(|it| it.lock().map(|()| it));
        let partial = tempfile::NamedTempFile::new_in(&workplace).map_err(failed)?;
        let size = |path: &Path| path.metadata().map_or(0, |it| it.len());
        let copied = {
            let mut copying = pin!(self.copy_to(partial.path()));
            loop {
                match tokio::time::timeout(Duration::from_millis(200), &mut copying).await {
                    Ok(copied) => break copied,
                    Err(_) => advance(size(partial.path()), size(&self.database)),
                }
            }
        };
        match copied.map_err(Into::into) {
            Ok(()) => {}
            Err(StoreError::DiskFull) => return Err(failed(io::ErrorKind::StorageFull.into())),
            Err(error) => return Err(OpenError::Store(error).into()),
        }
        partial.as_file().sync_all().map_err(failed)?;
        let named = partial.persist_noclobber(to);
        named.map_err(|refusal| failed(refusal.error))?;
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
