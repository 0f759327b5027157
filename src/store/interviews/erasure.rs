//! Erasing an interview by its row, so that one whose log cannot be read is erased too.

use std::ops::{Range, RangeInclusive};

use jiff::Timestamp;
use serde_json::json;

use super::{
    append::set_status,
    load::{StoredRow, deactivate, unless_damaged},
};
use crate::{
    chat::{InterviewId, Network, Person},
    form::FormId,
    state::{Event, Opening, Purpose, QualificationState, RecordEvent, Recorded, Status},
    store::{
        Address, Append, Key, LogHead, Result, Store, StoreError, StoredInterview, Write,
        crypto::chain::StoredHead, database::rows::timestamp,
    },
};

/// An interview that still holds content, as its log tells it or, failing that, its row.
pub struct Erasable {
    pub id: InterviewId,
    pub opening: Opening,
    pub status: Status,
    pub submitted_at: Option<Timestamp>,
    pub active_at: Timestamp,
    pub reviewed_on: Network,
    /// The interviews in which its steps were filled in, which go with it.
    pub parts: Vec<Erasable>,
    opened_at: Timestamp,
    rejected_at: Option<Timestamp>,
    head: StoredHead,
}

row! {
    struct ErasableRow {
        person: Address,
        form: FormId,
        version: u32,
        preview: bool,
        status: String,
        opened_at: i64,
        submitted_at: Option<i64>,
        active_at: i64,
        ..stored: StoredRow,
    }
}

impl ErasableRow {
    fn without_its_log(self) -> Result<Erasable> {
        let status = self.status.parse().unwrap_or(Status::Cancelled);
        let active_at = timestamp(self.active_at)?;
        Ok(Erasable {
            id: self.stored.sealed.id,
            reviewed_on: self.stored.reviewed_on.unwrap_or(self.person.network),
            opening: Opening {
                person: Person {
                    platform: self.person.network,
                    id: self.person.user,
                    name: String::new(),
                },
                form: self.form,
                version: self.version,
                purpose: match self.preview {
                    true => Purpose::Preview,
                    false => Purpose::Live,
                },
                invited_by: None,
                due: None,
                round: None,
            },
            parts: Vec::new(),
            status,
            submitted_at: self.submitted_at.map(timestamp).transpose()?,
            active_at,
            opened_at: timestamp(self.opened_at)?,
            rejected_at: (status == Status::Rejected).then_some(active_at),
            head: self.stored.sealed.head,
        })
    }
}

impl Store {
    /// Newest first.
    pub async fn erasable_of(&self, person: &Address) -> Result<Vec<Erasable>> {
        let sql = "SELECT * FROM interviews WHERE person = ? AND erased = 0 ORDER BY rowid DESC";
        let mut interviews = Vec::new();
        for row in self.readers.rows(sql, &[person]).await? {
            interviews.push(self.read_erasable(row).await?);
        }
        Ok(interviews)
    }

    pub async fn erasable(&self, id: &InterviewId) -> Result<Option<Erasable>> {
        let sql = "SELECT * FROM interviews WHERE id = ? AND erased = 0";
        match self.readers.row(sql, &[id]).await? {
            Some(row) => self.read_erasable(row).await.map(Some),
            None => Ok(None),
        }
    }

    /// Interviews on any platform that still hold content and have been idle since before `cutoff`.
    /// `kept` has the versions, and the times of submission, that are left out. A step's own
    /// interview is left out too, since it goes with its request.
    pub async fn idle_since(
        &self,
        form: &FormId,
        cutoff: Timestamp,
        kept: &[(RangeInclusive<u32>, Range<Timestamp>)],
    ) -> Result<Vec<InterviewId>> {
        let sql = "SELECT id FROM interviews INDEXED BY interviews_by_form
                   WHERE form = ?1 AND erased = 0 AND opened_at < ?2 AND active_at < ?2
                     AND request IS NULL AND (preview OR NOT EXISTS (
                         SELECT 1 FROM json_each(?3)
                         WHERE version BETWEEN value ->> 0 AND value ->> 1
                           AND submitted_at > value ->> 2 AND submitted_at < value ->> 3))
                   LIMIT 1000";
        let kept = kept.iter().map(|(versions, times)| {
            let [from, to] = [times.start, times.end].map(Timestamp::as_millisecond);
            (versions.start(), versions.end(), from, to)
        });
        let kept = json!(Vec::from_iter(kept));
        self.readers.column(sql, &[form, &cutoff, &kept]).await
    }

    async fn read_erasable(&self, row: ErasableRow) -> Result<Erasable> {
        let mut interview = self.read_alone(row).await?;
        let sql = "SELECT * FROM interviews WHERE request = ? AND erased = 0";
        for row in self.readers.rows(sql, &[&interview.id]).await? {
            interview.parts.push(self.read_alone(row).await?);
        }
        Ok(interview)
    }

    async fn read_alone(&self, row: ErasableRow) -> Result<Erasable> {
        let Some(stored) = unless_damaged(self.unseal(&row.stored).await)? else {
            return row.without_its_log();
        };
        let StoredInterview { state, .. } = stored;
        Ok(Erasable {
            id: row.stored.sealed.id,
            opening: state.opening,
            status: state.status,
            submitted_at: state.submitted_at,
            active_at: state.active_at,
            reviewed_on: stored.reviewed_on,
            parts: Vec::new(),
            opened_at: state.opened_at,
            rejected_at: state.rejected_at,
            head: row.stored.sealed.head,
        })
    }

    /// A log to replace the interview's, which says only that it existed, and how it ended.
    pub fn seal_erasure(&self, interview: &Erasable, now: Timestamp) -> Result<Append> {
        let Erasable { id, opening, .. } = interview;
        let opened = RecordEvent::Opened(Opening {
            person: self.nameless(&opening.person),
            form: opening.form.clone(),
            version: opening.version,
            purpose: opening.purpose,
            invited_by: None,
            due: None,
            round: None,
        });
        let erased = RecordEvent::Erased {
            status: match interview.status {
                decided @ (Status::Approved | Status::Rejected) => decided,
                _ => Status::Cancelled,
            },
            rejected_at: interview.rejected_at,
            events: interview.head.event_count.unsigned_abs(),
            head: hex::encode(&interview.head.last_hash),
        };
        let now = timestamp(now.as_millisecond())?;
        let log = [(interview.opened_at, opened), (now, erased)].map(|(at, event)| Recorded {
            at,
            event: Event::Record(event),
        });
        let state = QualificationState::replay(id.clone(), &log);
        let state = state.ok_or_else(|| StoreError::damaged("an erased log"))?;
        let head = LogHead::empty(&id.0, Key::random());
        let mut write = destroy_content(id);
        let restart = write.add(
            "UPDATE interviews SET erased = 1, person = ?, master_id = ?, wrapped_key = ?,
                 last_hash = zeroblob(32)
             WHERE id = ? AND last_hash = ?",
            &[
                &Address::from(state.person()),
                &self.master.id,
                &self.master.key.wrap(&head.log, &head.key),
                id,
                &interview.head.last_hash,
            ],
        );
        restart.or_conflict();
        set_status(&mut write, &state);
        Ok(self.seal_events(write, &state, &log, head))
    }
}

/// These statements need the interview's row as it was.
fn destroy_content(id: &InterviewId) -> Write {
    let mut write = Write::default();
    deactivate(&mut write, id);
    for sql in [
        "DELETE FROM events WHERE log = ?",
        "DELETE FROM files WHERE interview = ?",
        "DELETE FROM offered_files WHERE interview = ?",
        "DELETE FROM outbox WHERE interview = ?",
        "DELETE FROM step_people WHERE request = ?",
        "UPDATE interviews SET step_names = NULL, completed = 0 WHERE id = ?",
        "DELETE FROM page_messages WHERE person = (SELECT person FROM interviews WHERE id = ?)",
        "DELETE FROM guest_addresses WHERE person = (SELECT person FROM interviews WHERE id = ?)",
        "UPDATE kept_replies SET body = NULL WHERE interview = ?",
        "UPDATE posts SET body = NULL WHERE interview = ?",
        // A message that was given up on names no interview, and may be an answer to this one.
        "UPDATE inbox SET body = NULL, error = NULL WHERE error IS NOT NULL AND lane IN (
             SELECT platform || kind || substr(person, length(platform) + 1)
             FROM interviews, (SELECT ':dm' AS kind UNION SELECT ':requests') WHERE id = ?)",
        "UPDATE shared_files SET interview = ?1 WHERE interview IS NULL AND EXISTS (
             SELECT 1 FROM interviews WHERE id = ?1 AND interviews.form = shared_files.form
               AND shared_files.platform IN (interviews.platform, reviewed_on)
               AND submitted_at IS NOT NULL AND preview = 0 AND opened_at <= shared_at)",
    ] {
        write.add(sql, &[id]);
    }
    write
}
