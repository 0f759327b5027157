//! Reading interviews: from the snapshot where it is good, and otherwise from the log.

use super::{
    Address, Break, Key, LogHead, Result, Store, StoreError, Unreachable,
    chain::{StoredHead, read_links},
    named,
};
use crate::{
    chat::{InterviewId, Network},
    form::FormId,
    state::{QualificationState, Recorded, Status},
    value::FileRef,
};

pub struct Stored {
    pub state: QualificationState,
    pub tip: LogHead,
}

pub(super) struct Row {
    pub id: String,
    pub wrapped_key: Vec<u8>,
    pub claim: StoredHead,
    pub snapshot: Option<Vec<u8>>,
}
from_row!(Row { id, wrapped_key, snapshot; claim });

/// A line of `/form status`.
pub struct Listed {
    pub state: QualificationState,
    pub unreachable: Option<Unreachable>,
}

pub type Tally = Vec<(Status, u32)>;

impl Store {
    pub async fn interview(&self, id: &InterviewId) -> Result<Option<Stored>> {
        let row = sqlx::query_as(SELECT_ONE)
            .bind(&id.0)
            .fetch_optional(&self.readers)
            .await?;
        match row {
            Some(row) => self.unseal(row).await.map(Some),
            None => Ok(None),
        }
    }

    /// Newest first, erased ones included. Any that cannot be read is set aside.
    pub async fn interviews_of(&self, person: &Address) -> Result<Vec<Stored>> {
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT id, wrapped_key, event_count, last_hash, head, snapshot
             FROM interviews WHERE person = ? ORDER BY rowid DESC",
        )
        .bind(person.to_string())
        .fetch_all(&self.readers)
        .await?;
        let mut interviews = Vec::new();
        for row in rows {
            let id = InterviewId(row.id.clone());
            match self.unseal(row).await {
                // One damaged interview must not lock a person out of the rest.
                Err(error) if !error.is_outage() => {
                    tracing::error!(%person, "{error}");
                    self.set_aside(&id).await?;
                }
                stored => interviews.push(stored?),
            }
        }
        Ok(interviews)
    }

    /// Whether any of the person's interviews is not erased, be it readable or not.
    pub async fn holds_data_of(&self, person: &Address) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM interviews WHERE person = ? AND erased = 0)";
        let query = sqlx::query_scalar(query).bind(person.to_string());
        Ok(query.fetch_one(&self.readers).await?)
    }

    /// How many interviews have each status, previews aside.
    pub async fn tally(&self, network: Network, form: &FormId) -> Result<Tally> {
        let rows: Vec<(String, u32)> = sqlx::query_as(
            "SELECT status, count(*) FROM interviews
             WHERE platform = ? AND preview = 0 AND form = ? GROUP BY status",
        )
        .bind(network.as_str())
        .bind(form.as_str())
        .fetch_all(&self.readers)
        .await?;
        let read = |(status, count)| Ok((named(status)?, count));
        rows.into_iter().map(read).collect()
    }

    /// Interviews with one status, oldest first, previews aside.
    pub async fn list(
        &self,
        network: Network,
        form: &FormId,
        status: Status,
        skip: u32,
        take: u32,
    ) -> Result<Vec<Listed>> {
        let ids: Vec<String> = sqlx::query_scalar(
            "SELECT id FROM interviews
             WHERE platform = ? AND preview = 0 AND status = ? AND form = ?
             ORDER BY rowid LIMIT ? OFFSET ?",
        )
        .bind(network.as_str())
        .bind(status.as_str())
        .bind(form.as_str())
        .bind(take)
        .bind(skip)
        .fetch_all(&self.readers)
        .await?;
        let mut listed = Vec::new();
        for id in ids {
            match self.interview(&InterviewId(id)).await {
                Ok(Some(Stored { state, .. })) => {
                    let unreachable = self.contact(&state.person().into()).await?.unreachable;
                    listed.push(Listed { state, unreachable });
                }
                Ok(None) => {}
                Err(error) if error.is_outage() => return Err(error),
                Err(error) => tracing::error!("{error}"),
            }
        }
        Ok(listed)
    }

    /// Lets the person begin its form again. Nothing is deleted, in case it can be repaired.
    pub async fn set_aside(&self, id: &InterviewId) -> Result<()> {
        for statement in [
            "UPDATE interviews SET set_aside = 1 WHERE id = ? AND set_aside = 0",
            "DELETE FROM timers WHERE interview = ?",
            "UPDATE people SET active = NULL
             WHERE active = ?1 AND address = (SELECT person FROM interviews WHERE id = ?1)",
        ] {
            let query = sqlx::query(statement).bind(&id.0);
            query.execute(&mut *self.writer.borrow().await?).await?;
        }
        Ok(())
    }

    pub async fn has_file(&self, tip: &LogHead, file: &FileRef) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM files WHERE interview = ? AND tag = ?)";
        let query = sqlx::query_scalar(query)
            .bind(&tip.log)
            .bind(tip.file_tag(file));
        Ok(query.fetch_one(&self.readers).await?)
    }

    /// `None` if no bytes are stored. Version 0.1.0 lost files that came before their question.
    pub async fn read_file(&self, tip: &LogHead, file: &FileRef) -> Result<Option<Vec<u8>>> {
        let body: Option<Vec<u8>> =
            sqlx::query_scalar("SELECT body FROM files WHERE interview = ? AND tag = ?")
                .bind(&tip.log)
                .bind(tip.file_tag(file))
                .fetch_optional(&self.readers)
                .await?;
        let open = |body: Vec<u8>| tip.key.open_bytes(&tip.file_place(), &body);
        body.map(open).transpose()
    }

    /// Every event with its hash, after checking the whole chain.
    pub async fn log(
        &self,
        id: &InterviewId,
    ) -> Result<Option<(Vec<(Recorded, String)>, LogHead)>> {
        let mut view = self.readers.begin().await?;
        let row: Option<Row> = sqlx::query_as(SELECT_ONE)
            .bind(&id.0)
            .fetch_optional(&mut *view)
            .await?;
        let Some(row) = row else { return Ok(None) };
        let links = read_links(&mut view, &id.0).await?;
        let mut tip = LogHead::empty(&id.0, self.data_key(&row)?);
        let events = tip
            .follow(&self.key, &links, &row.claim)
            .map_err(|broken| StoreError::Broken(id.clone(), broken))?;
        let recorded = |(at, event, hash)| (Recorded { at, event }, hash);
        Ok(Some((events.into_iter().map(recorded).collect(), tip)))
    }

    pub(super) async fn unseal(&self, row: Row) -> Result<Stored> {
        if let Some(stored) = row.open_snapshot(&self.master.key, &self.key) {
            return Ok(stored);
        }
        let id = InterviewId(row.id);
        let broken = || StoreError::Broken(id.clone(), Break::Removed(1));
        let (log, tip) = self.log(&id).await?.ok_or_else(broken)?;
        let log: Vec<Recorded> = log.into_iter().map(|(recorded, _)| recorded).collect();
        let state = QualificationState::replay(id.clone(), &log).ok_or_else(broken)?;
        Ok(Stored { state, tip })
    }

    pub(super) fn data_key(&self, row: &Row) -> Result<Key> {
        self.master.key.unwrap_key(&row.id, &row.wrapped_key)
    }
}

impl Row {
    pub(super) fn open_snapshot(&self, master: &Key, chain: &Key) -> Option<Stored> {
        let key = master.unwrap_key(&self.id, &self.wrapped_key).ok()?;
        let tip = LogHead::empty(&self.id, key).at(&self.claim, chain)?;
        let state = tip.key.open(&tip.snapshot_place(), self.snapshot.as_ref()?);
        Some(Stored {
            state: state.ok()?,
            tip,
        })
    }
}

const SELECT_ONE: &str =
    "SELECT id, wrapped_key, event_count, last_hash, head, snapshot FROM interviews WHERE id = ?";

impl LogHead {
    /// A snapshot opens only at the event that it was taken at, and in a version that knows it.
    pub(super) fn snapshot_place(&self) -> String {
        self.snapshot_place_in(QualificationState::SNAPSHOT_VERSION)
    }

    pub(super) fn snapshot_place_in(&self, version: u32) -> String {
        format!("snapshot {} {version} {}", self.log, self.last_hash())
    }

    pub(super) fn file_place(&self) -> String {
        format!("file {}", self.log)
    }

    pub(super) fn file_tag(&self, file: &FileRef) -> Vec<u8> {
        self.key.hash(&[b"file", file.sha256.as_bytes()]).to_vec()
    }
}
