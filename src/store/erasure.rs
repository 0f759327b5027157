//! Erasing an interview by its row, so that one whose log cannot be read is erased too.

use jiff::Timestamp;
use sqlx::SqliteConnection;

use super::{Address, Append, Result, Store, StoreError, interviews, named, timestamp};
use crate::{
    chat::{InterviewId, Person},
    form::FormId,
    state::{Event, Opening, Purpose, QualificationState, RecordEvent, Recorded, Status},
};

/// An interview that still holds content, as its log tells it or, failing that, its row.
pub struct Erasable {
    pub id: InterviewId,
    pub opening: Opening,
    pub status: Status,
    pub was_submitted: bool,
    pub active_at: Timestamp,
    opened_at: Timestamp,
    rejected_at: Option<Timestamp>,
    event_count: u64,
    last_hash: Vec<u8>,
}

struct Row {
    sealed: interviews::Row,
    person: String,
    form: String,
    version: u32,
    preview: bool,
    status: String,
    opened_at: i64,
    submitted_at: Option<i64>,
    active_at: i64,
}
from_row!(Row { person, form, version, preview, status, opened_at, submitted_at, active_at; sealed });

impl Store {
    /// Newest first.
    pub async fn erasable_of(&self, person: &Address) -> Result<Vec<Erasable>> {
        let query = "SELECT * FROM interviews WHERE person = ? AND erased = 0 ORDER BY rowid DESC";
        let query = sqlx::query_as(query).bind(person.to_string());
        let mut interviews = Vec::new();
        for row in query.fetch_all(&self.readers).await? {
            interviews.push(self.read_erasable(row).await?);
        }
        Ok(interviews)
    }

    pub async fn erasable(&self, id: &InterviewId) -> Result<Option<Erasable>> {
        let query = sqlx::query_as("SELECT * FROM interviews WHERE id = ? AND erased = 0");
        match query.bind(&id.0).fetch_optional(&self.readers).await? {
            Some(row) => self.read_erasable(row).await.map(Some),
            None => Ok(None),
        }
    }

    /// Interviews on any platform that still hold content and have been idle since before `cutoff`.
    pub async fn idle_since(&self, form: &FormId, cutoff: Timestamp) -> Result<Vec<InterviewId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM interviews INDEXED BY interviews_by_form
             WHERE form = ?1 AND erased = 0 AND opened_at < ?2 AND active_at < ?2
             LIMIT 1000",
        )
        .bind(form.as_str())
        .bind(cutoff.as_millisecond())
        .fetch_all(&self.readers)
        .await?;
        Ok(ids.into_iter().map(InterviewId).collect())
    }

    async fn read_erasable(&self, row: Row) -> Result<Erasable> {
        let id = InterviewId(row.sealed.id.clone());
        let event_count = row.sealed.claim.event_count.unsigned_abs();
        let last_hash = row.sealed.claim.last_hash.clone();
        match self.unseal(row.sealed).await {
            Ok(interviews::Stored { state, .. }) => {
                return Ok(Erasable {
                    id,
                    opening: state.opening,
                    status: state.status,
                    was_submitted: state.submission.is_some(),
                    active_at: state.active_at,
                    opened_at: state.opened_at,
                    rejected_at: state.rejected_at,
                    event_count,
                    last_hash,
                });
            }
            Err(error) if error.is_outage() => return Err(error),
            Err(error) => tracing::warn!(interview = %id, "erasing by its row alone: {error}"),
        }
        let address: Address = row.person.parse()?;
        let status = named(row.status).unwrap_or(Status::Cancelled);
        let active_at = timestamp(row.active_at)?;
        let opening = Opening {
            person: Person {
                platform: address.network,
                id: address.user,
                name: String::new(),
            },
            form: named(row.form)?,
            version: row.version,
            purpose: if row.preview {
                Purpose::Preview
            } else {
                Purpose::Live
            },
            invited_by: None,
            due: None,
        };
        Ok(Erasable {
            id,
            opening,
            status,
            was_submitted: row.submitted_at.is_some(),
            active_at,
            opened_at: timestamp(row.opened_at)?,
            rejected_at: (status == Status::Rejected).then_some(active_at),
            event_count,
            last_hash,
        })
    }

    /// A log to replace the interview's, which says only that it existed, and how it ended.
    pub fn seal_erasure(&self, interview: &Erasable, now: Timestamp) -> Result<Append> {
        let opening = &interview.opening;
        let opened = Recorded {
            at: interview.opened_at,
            event: Event::Record(RecordEvent::Opened(Opening {
                person: self.nameless(&opening.person),
                form: opening.form.clone(),
                version: opening.version,
                purpose: opening.purpose,
                invited_by: None,
                due: None,
            })),
        };
        let erased = Recorded {
            at: timestamp(now.as_millisecond())?,
            event: Event::Record(RecordEvent::Erased {
                status: match interview.status {
                    decided @ (Status::Approved | Status::Rejected) => decided,
                    _ => Status::Cancelled,
                },
                rejected_at: interview.rejected_at,
                events: interview.event_count,
                head: hex::encode(&interview.last_hash),
            }),
        };
        let log = [opened, erased];
        let state = QualificationState::replay(interview.id.clone(), &log);
        let state = state.ok_or_else(|| StoreError::damaged("an erased log"))?;
        let mut append = self.seal_events(state, &log, None);
        append.base = Some(interview.last_hash.clone());
        Ok(append)
    }

    /// Runs while the interview's row is still as it was.
    pub(super) async fn destroy_content(
        &self,
        connection: &mut SqliteConnection,
        remains: &Append,
    ) -> Result<()> {
        let tip = remains.tip();
        for statement in [
            "DELETE FROM events WHERE log = ?",
            "DELETE FROM files WHERE interview = ?",
            "DELETE FROM offered_files WHERE interview = ?",
            "DELETE FROM timers WHERE interview = ?",
            "DELETE FROM outbox WHERE interview = ?",
            "UPDATE posts SET body = NULL WHERE interview = ?",
            "UPDATE people SET active = NULL
             WHERE active = ?1 AND address = (SELECT person FROM interviews WHERE id = ?1)",
            // A message that was given up on names no interview, and may be an answer to this one.
            "UPDATE inbox SET body = NULL, error = NULL WHERE error IS NOT NULL AND lane IN (
                 SELECT platform || kind || substr(person, length(platform) + 1)
                 FROM interviews, (SELECT ':dm' AS kind UNION SELECT ':requests') WHERE id = ?)",
            "UPDATE shared_files SET interview = ?1 WHERE interview IS NULL AND EXISTS (
                 SELECT 1 FROM interviews WHERE id = ?1 AND interviews.form = shared_files.form
                   AND interviews.platform = shared_files.platform
                   AND submitted_at IS NOT NULL AND preview = 0 AND opened_at <= shared_at)",
        ] {
            let query = sqlx::query(statement).bind(&tip.log);
            query.execute(&mut *connection).await?;
        }
        sqlx::query(
            "UPDATE interviews SET erased = 1, person = ?, master_id = ?, wrapped_key = ?
             WHERE id = ?",
        )
        .bind(Address::from(remains.state().person()).to_string())
        .bind(&self.master.id)
        .bind(self.master.key.wrap(&tip.log, &tip.key))
        .bind(&tip.log)
        .execute(connection)
        .await?;
        Ok(())
    }
}
