//! Every version of every form, and which is current.

use std::sync::Arc;

use jiff::Timestamp;
use sha2::{Digest, Sha256};
use sqlx::SqliteConnection;

use crate::{
    chat::Network,
    form::{Form, FormId, Source},
    store::{
        Actor, JournalEntry, Result, Store, StoreError, Write,
        crypto::associated_data,
        database::{values::arguments, writer::begin},
    },
};

#[derive(Clone, Debug)]
pub enum Provenance {
    /// From the forms folder. It becomes current only if the file has changed.
    File,
    Published(Actor),
    /// Tried in the terminal. It is kept for its interviews, and never becomes current.
    Trial,
}

row! {
    #[derive(Debug)]
    pub struct CurrentForm {
        id: FormId,
        version: u32,
        published: bool,
    }
}

impl Store {
    /// Gives the version to use. The same text twice makes no second version.
    pub async fn add_form(
        &self,
        source: &Source,
        provenance: Provenance,
        now: Timestamp,
    ) -> Result<u32> {
        let id = &source.id;
        let digest = hex::encode(Sha256::digest(serde_json::json!(source).to_string()));
        let mut writer = self.writer.borrow().await?;
        let mut transaction = begin(&mut writer).await?;
        let query = sqlx::query_as("SELECT version, file_digest FROM forms WHERE id = ?");
        let current = query.bind(id.as_str()).fetch_optional(&mut *transaction);
        let (current, known_file): (u32, Option<String>) = current.await?.unwrap_or_default();
        let (by, file_digest, oldest) = match provenance {
            Provenance::File if known_file.as_ref() == Some(&digest) => return Ok(current),
            Provenance::File => (Some(Actor::Operator), Some(digest.clone()), current),
            Provenance::Published(by) => (Some(by), known_file, current),
            Provenance::Trial => (None, None, 0),
        };
        let query = sqlx::query_as_with(
            "SELECT max(version) FILTER (WHERE digest = ? AND version >= ?), max(version)
             FROM form_versions WHERE form = ?",
            arguments(&[&digest, &oldest, id]),
        );
        let (same, latest): (Option<u32>, Option<u32>) = query.fetch_one(&mut *transaction).await?;
        let version = same.unwrap_or(latest.unwrap_or(0) + 1);
        let mut write = Write::default();
        if same.is_none() {
            let body = self.key.seal(&associated_data::form(id, version), source);
            write.add(
                "INSERT INTO form_versions (form, version, digest, created_at, body)
                 VALUES (?, ?, ?, ?, ?)",
                &[id, &version, &digest, &now, &body],
            );
        }
        if let Some(by) = by {
            write.add(
                "INSERT INTO forms (id, version, file_digest, published) VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT DO UPDATE SET version = ?2, file_digest = ?3, published = ?4",
                &[id, &version, &file_digest, &(by != Actor::Operator)],
            );
            if version != current {
                let form = id.clone();
                let entries = [JournalEntry::Published { form, version, by }];
                self.append_entries(&mut transaction, &entries, now).await?;
            }
        }
        write.run(&mut transaction).await?;
        transaction.commit().await?;
        Ok(version)
    }

    /// Versions never change, so each is parsed once.
    pub async fn form(&self, id: &FormId, version: u32) -> Result<Arc<Form>> {
        let key = (id.clone(), version);
        if let Some(form) = self.forms.lock().get(&key) {
            return Ok(form.clone());
        }
        let form = Form::restore(&self.form_source(id, version).await?)
            .map_err(|cause| StoreError::newer(&associated_data::form(id, version), cause))?;
        Ok(self.forms.lock().entry(key).or_insert(form.into()).clone())
    }

    pub async fn form_source(&self, id: &FormId, version: u32) -> Result<Source> {
        let sql = "SELECT body FROM form_versions WHERE form = ? AND version = ?";
        let row = self.readers.row(sql, &[id, &version]).await?;
        let (body,): (Vec<u8>,) = row.unwrap_or_default();
        self.key.open(&associated_data::form(id, version), &body)
    }

    pub async fn current_forms(&self) -> Result<Vec<CurrentForm>> {
        let sql = "SELECT id, version, published FROM forms";
        self.readers.rows(sql, &[]).await
    }

    /// Each form ever stored, with its current version or, if it was only tried, its latest.
    pub async fn known_forms(&self) -> Result<Vec<(FormId, u32)>> {
        let sql = "SELECT form, coalesce((SELECT version FROM forms WHERE id = form), max(version))
                   FROM form_versions GROUP BY form ORDER BY form";
        self.readers.rows(sql, &[]).await
    }

    pub async fn versions_of(&self, form: &FormId) -> Result<Vec<u32>> {
        let sql = "SELECT version FROM form_versions WHERE form = ? ORDER BY version";
        self.readers.column(sql, &[form]).await
    }

    pub async fn closed_forms(&self, network: Network) -> Result<Vec<FormId>> {
        let sql = "SELECT form FROM closed_forms WHERE platform = ?";
        self.readers.column(sql, &[&network]).await
    }
}

/// Gives the journal's entry, unless the form was so already.
pub async fn set_closed(
    transaction: &mut SqliteConnection,
    id: &FormId,
    network: Network,
    closed: bool,
    by: &Actor,
) -> Result<Option<JournalEntry>> {
    let (form, by) = (id.clone(), by.clone());
    let (sql, entry) = match closed {
        true => (
            "INSERT OR IGNORE INTO closed_forms (form, platform) VALUES (?, ?)",
            JournalEntry::Closed { form, by },
        ),
        false => (
            "DELETE FROM closed_forms WHERE form = ? AND platform = ?",
            JournalEntry::Opened { form, by },
        ),
    };
    let query = sqlx::query_with(sql, arguments(&[id, &network]));
    Ok((query.execute(transaction).await?.rows_affected() > 0).then_some(entry))
}
