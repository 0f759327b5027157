//! Every version of every form, and which is current.

use std::sync::Arc;

use jiff::Timestamp;
use sha2::{Digest, Sha256};
use sqlx::SqliteConnection;

use super::{Actor, Entry, Result, Store, StoreError, begin, named};
use crate::{
    chat::Network,
    form::{Form, FormId, Source},
};

#[derive(Clone, Debug)]
pub enum Provenance {
    /// From the forms folder. It becomes current only if the file has changed.
    File,
    Published(Actor),
    /// Tried in the terminal. It is kept for its interviews, and never becomes current.
    Trial,
}

#[derive(Debug)]
pub struct CurrentForm {
    pub id: FormId,
    pub version: u32,
    pub published: bool,
}

impl Store {
    /// Gives the version to use. The same text twice makes no second version.
    pub async fn add_form(
        &self,
        source: &Source,
        provenance: Provenance,
        now: Timestamp,
    ) -> Result<u32> {
        let id = source.id.as_str();
        let digest = hex::encode(Sha256::digest(serde_json::json!(source).to_string()));
        let mut writer = self.writer.borrow().await?;
        let mut transaction = begin(&mut writer).await?;
        let current: Option<(u32, Option<String>)> =
            sqlx::query_as("SELECT version, file_digest FROM forms WHERE id = ?")
                .bind(id)
                .fetch_optional(&mut *transaction)
                .await?;
        let (current, known_file) = current.unwrap_or_default();
        let (by, file_digest, oldest) = match provenance {
            Provenance::File if known_file.as_ref() == Some(&digest) => return Ok(current),
            Provenance::File => (Some(Actor::Operator), Some(digest.clone()), current),
            Provenance::Published(by) => (Some(by), known_file, current),
            Provenance::Trial => (None, None, 0),
        };
        let version = self
            .version_of(&mut transaction, source, &digest, oldest, now)
            .await?;
        if let Some(by) = by {
            sqlx::query(
                "INSERT INTO forms VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT DO UPDATE SET version = ?2, file_digest = ?3, published = ?4",
            )
            .bind(id)
            .bind(version)
            .bind(file_digest)
            .bind(by != Actor::Operator)
            .execute(&mut *transaction)
            .await?;
            if version != current {
                let form = source.id.clone();
                let entry = Entry::Published { form, version, by };
                self.append_entry(&mut transaction, &entry, now).await?;
            }
        }
        transaction.commit().await?;
        Ok(version)
    }

    /// A version from `oldest` on that has this text, or else a new one.
    async fn version_of(
        &self,
        connection: &mut SqliteConnection,
        source: &Source,
        digest: &str,
        oldest: u32,
        now: Timestamp,
    ) -> Result<u32> {
        let (same, latest): (Option<u32>, Option<u32>) = sqlx::query_as(
            "SELECT max(version) FILTER (WHERE digest = ? AND version >= ?), max(version)
             FROM form_versions WHERE form = ?",
        )
        .bind(digest)
        .bind(oldest)
        .bind(source.id.as_str())
        .fetch_one(&mut *connection)
        .await?;
        if let Some(version) = same {
            return Ok(version);
        }
        let version = latest.unwrap_or(0) + 1;
        sqlx::query("INSERT INTO form_versions VALUES (?, ?, ?, ?, ?)")
            .bind(source.id.as_str())
            .bind(version)
            .bind(digest)
            .bind(now.as_millisecond())
            .bind(self.key.seal(&place(&source.id, version), source))
            .execute(connection)
            .await?;
        Ok(version)
    }

    /// Versions never change, so each is parsed once.
    pub async fn form(&self, id: &FormId, version: u32) -> Result<Arc<Form>> {
        let key = (id.clone(), version);
        let cache = || self.forms.lock();
        if let Some(form) = cache().get(&key) {
            return Ok(form.clone());
        }
        let form = Form::restore(&self.form_source(id, version).await?)
            .map_err(|_| StoreError::damaged(&place(id, version)))?;
        Ok(cache().entry(key).or_insert(Arc::new(form)).clone())
    }

    pub async fn form_source(&self, id: &FormId, version: u32) -> Result<Source> {
        let body: Option<Vec<u8>> =
            sqlx::query_scalar("SELECT body FROM form_versions WHERE form = ? AND version = ?")
                .bind(id.as_str())
                .bind(version)
                .fetch_optional(&self.readers)
                .await?;
        self.key
            .open(&place(id, version), &body.unwrap_or_default())
    }

    pub async fn current_forms(&self) -> Result<Vec<CurrentForm>> {
        let rows: Vec<(String, u32, bool)> =
            sqlx::query_as("SELECT id, version, published FROM forms")
                .fetch_all(&self.readers)
                .await?;
        let read = |(id, version, published)| {
            Ok(CurrentForm {
                id: named(id)?,
                version,
                published,
            })
        };
        rows.into_iter().map(read).collect()
    }

    pub async fn closed_forms(&self, network: Network) -> Result<Vec<FormId>> {
        let ids = sqlx::query_scalar("SELECT form FROM closed_forms WHERE platform = ?")
            .bind(network.as_str())
            .fetch_all(&self.readers)
            .await?;
        ids.into_iter().map(named).collect()
    }

    pub async fn set_closed(
        &self,
        form: &FormId,
        network: Network,
        closed: bool,
        by: Actor,
        now: Timestamp,
    ) -> Result<()> {
        let id = form.clone();
        let (statement, entry) = match closed {
            true => (
                "INSERT OR IGNORE INTO closed_forms VALUES (?, ?)",
                Entry::Closed { form: id, by },
            ),
            false => (
                "DELETE FROM closed_forms WHERE form = ? AND platform = ?",
                Entry::Opened { form: id, by },
            ),
        };
        let mut writer = self.writer.borrow().await?;
        let mut transaction = begin(&mut writer).await?;
        let done = sqlx::query(statement)
            .bind(form.as_str())
            .bind(network.as_str())
            .execute(&mut *transaction)
            .await?;
        if done.rows_affected() > 0 {
            self.append_entry(&mut transaction, &entry, now).await?;
        }
        Ok(transaction.commit().await?)
    }
}

fn place(id: &FormId, version: u32) -> String {
    format!("form {id} {version}")
}
