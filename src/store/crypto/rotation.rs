//! Changing the master key. The new key is on disk before one transaction rewraps every other
//! key, and opening a database tries both files, so a kill at any moment loses nothing.

use std::{fs, mem::take, path::PathBuf};

use sqlx::SqliteConnection;

use super::master_key::{MasterKey, write_new};
use crate::{
    chat::InterviewId,
    store::{
        Location, OpenError, Result, Store, Write,
        database::{location::sync_folder_of, writer::begin},
        open::lock_folder,
    },
};

const ROWS_A_PAGE: u32 = 1000;

pub struct Rotated {
    pub new_key: PathBuf,
    /// `None` if the old key came from `INTAKE_KEY`.
    pub old_key: Option<PathBuf>,
    /// Their keys did not open under the old master key either.
    pub damaged: Vec<InterviewId>,
}

impl Store {
    /// Finishes an interrupted rotation, if there is one. `advance` is told of each page of
    /// interviews, and their total. The store is only good for closing afterwards.
    pub async fn rotate_key(
        &self,
        location: &Location,
        advance: impl FnMut(u64, u64),
    ) -> Result<Rotated, OpenError> {
        let _lock = lock_folder(location).await;
        let next = location.next_key_file();
        let old = MasterKey::find(location)?;
        let mut damaged = Vec::new();
        if old.id == self.master.id {
            let mut writer = self.writer.borrow().await?;
            // A process that has the database open would go on wrapping with the old key.
            let alone = sqlx::query("PRAGMA locking_mode = EXCLUSIVE");
            alone.execute(&mut *writer).await?;
            let mut transaction = begin(&mut writer).await?;
            let new = self.next_master(location)?;
            damaged = self.rewrap(&mut transaction, &new, advance).await?;
            transaction.commit().await?;
        }
        self.scrub().await?;
        let (mut new_key, mut old_key) = (next.clone(), None);
        if location.key.is_none() {
            new_key = location.key_file();
            let kept = new_key.with_added_extension(format!("old-{}", old.id));
            let copied = fs::copy(&new_key, &kept)
                .and_then(|_| fs::File::open(&kept)?.sync_all())
                .and_then(|()| fs::rename(&next, &new_key));
            copied.map_err(|error| OpenError::file(&new_key, error))?;
            sync_folder_of(&new_key);
            old_key = Some(kept);
        }
        Ok(Rotated {
            new_key,
            old_key,
            damaged,
        })
    }

    /// The key in the next key's file, which is made unless it already holds another key.
    fn next_master(&self, location: &Location) -> Result<MasterKey, OpenError> {
        let path = location.next_key_file();
        let failed = |error| OpenError::file(&path, error);
        if MasterKey::in_file(path.clone()).is_ok_and(|it| it.id == self.master.id) {
            fs::remove_file(&path).map_err(failed)?;
        }
        write_new(&path).map_err(failed)?;
        MasterKey::in_file(path)
    }

    async fn rewrap(
        &self,
        connection: &mut SqliteConnection,
        new: &MasterKey,
        mut advance: impl FnMut(u64, u64),
    ) -> Result<Vec<InterviewId>> {
        let mut write = Write::default();
        let sql = "UPDATE root SET master_id = ?, wrapped_key = ?";
        write.add(sql, &[&new.id, &new.key.wrap("root", &self.key)]);
        let count = sqlx::query_scalar("SELECT count(*) FROM interviews");
        let all = count.fetch_one(&mut *connection).await?;
        let (mut after, mut damaged) = (i64::MIN, Vec::new());
        loop {
            let rows: Vec<(i64, String, Vec<u8>)> = sqlx::query_as(
                "SELECT rowid, id, wrapped_key FROM interviews WHERE rowid > ?
                 ORDER BY rowid LIMIT ?",
            )
            .bind(after)
            .bind(ROWS_A_PAGE)
            .fetch_all(&mut *connection)
            .await?;
            take(&mut write).run(connection).await?;
            if rows.is_empty() {
                return Ok(damaged);
            }
            advance(rows.len() as u64, all);
            for (rowid, id, wrapped) in rows {
                after = rowid;
                let Ok(key) = self.master.key.unwrap_key(&id, &wrapped) else {
                    damaged.push(InterviewId(id));
                    continue;
                };
                let sql = "UPDATE interviews SET master_id = ?, wrapped_key = ? WHERE rowid = ?";
                write.add(sql, &[&new.id, &new.key.wrap(&id, &key), &rowid]);
            }
        }
    }
}
