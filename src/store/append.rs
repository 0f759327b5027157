//! Adding to an interview's log. Sealing happens before the transaction, which only writes.

use jiff::Timestamp;
use sqlx::SqliteConnection;

use super::{
    Address, Key, LogHead, Result, Store, StoreError,
    chain::{Link, insert_links},
};
use crate::{
    state::{
        Event, Interview, Purpose, QualificationState, RecordEvent, Recorded, TranscriptEvent,
    },
    value::FileRef,
};

pub struct Append {
    /// The last hash as loaded; `None` for a new interview.
    pub(super) base: Option<Vec<u8>>,
    tip: LogHead,
    links: Vec<Link>,
    state: QualificationState,
    /// Whether an indexed column changes. Most turns change none, and so write fewer pages.
    moves: bool,
    usage: [i64; 3],
    /// Each file's tag, and its sealed bytes.
    files: Vec<(Vec<u8>, Vec<u8>)>,
    /// Tags of files that have become answers, which the log vouches for from now on.
    answered_files: Vec<Vec<u8>>,
    declined_files: Vec<Vec<u8>>,
}

impl Append {
    /// Where the log will end.
    pub fn tip(&self) -> &LogHead {
        &self.tip
    }

    pub fn state(&self) -> &QualificationState {
        &self.state
    }

    pub fn attach(&mut self, file: &FileRef, bytes: &[u8]) {
        let sealed = self.tip.key.seal_bytes(&self.tip.file_place(), bytes);
        self.files.push((self.tip.file_tag(file), sealed));
    }

    pub fn makes_an_answer_of(&self, file: &FileRef) -> bool {
        self.answered_files.contains(&self.tip.file_tag(file))
    }

    /// Deletes a file that is no longer on offer, unless it is or ever was an answer.
    pub fn decline(&mut self, file: &FileRef) {
        self.declined_files.push(self.tip.file_tag(file));
    }

    async fn write_files(&self, connection: &mut SqliteConnection) -> Result<()> {
        let log = &self.tip.log;
        let mut added = Vec::new();
        for (tag, sealed) in &self.files {
            let insert = "INSERT OR IGNORE INTO files (interview, tag, body) VALUES (?, ?, ?)";
            let insert = sqlx::query(insert).bind(log).bind(tag).bind(sealed);
            if insert.execute(&mut *connection).await?.rows_affected() > 0 {
                added.push(tag.clone());
            }
        }
        let add = "INSERT OR IGNORE INTO offered_files (interview, tag) VALUES (?, ?)";
        let settle = "DELETE FROM offered_files WHERE interview = ? AND tag = ?";
        let delete = "DELETE FROM files WHERE interview = ?1 AND tag = ?2
                      AND tag IN (SELECT tag FROM offered_files WHERE interview = ?1)";
        for (statement, tags) in [
            (add, &added),
            (settle, &self.answered_files),
            (delete, &self.declined_files),
            (settle, &self.declined_files),
        ] {
            for tag in tags {
                let query = sqlx::query(statement).bind(log).bind(tag);
                query.execute(&mut *connection).await?;
            }
        }
        Ok(())
    }
}

impl Store {
    /// Seals the pending events after `base`.
    pub fn seal(&self, interview: &Interview, base: Option<&LogHead>) -> Append {
        let state = interview.state();
        Append {
            moves: interview.status_at_start() != state.status,
            ..self.seal_events(state.clone(), interview.pending(), base)
        }
    }

    /// With no `base`, the events begin a log with a new key.
    pub(super) fn seal_events(
        &self,
        state: QualificationState,
        events: &[Recorded],
        base: Option<&LogHead>,
    ) -> Append {
        let new_log = || LogHead::empty(&state.id.0, Key::random());
        let mut tip = base.cloned().unwrap_or_else(new_log);
        let seal = |it: &Recorded| tip.push(&self.key, it.at, &it.event);
        let links = events.iter().map(seal).collect();
        let answered = events.iter().flat_map(|it| match &it.event {
            Event::Record(RecordEvent::Answered { value, .. }) => value.files(),
            _ => &[],
        });
        Append {
            base: base.map(|base| base.hash.to_vec()),
            answered_files: answered.map(|file| tip.file_tag(file)).collect(),
            tip,
            links,
            state,
            moves: true,
            usage: usage(events),
            files: Vec::new(),
            declined_files: Vec::new(),
        }
    }

    pub(super) async fn write(
        &self,
        connection: &mut SqliteConnection,
        append: &Append,
    ) -> Result<()> {
        let Append { tip, state, .. } = append;
        if append.base.is_none() {
            self.insert_row(connection, append).await?;
        }
        if state.erased {
            self.destroy_content(connection, append).await?;
        }
        let millis = |time: Option<Timestamp>| time.map(Timestamp::as_millisecond);
        let updated = sqlx::query(
            "UPDATE interviews SET started_at = ?, submitted_at = ?, due_at = ?, active_at = ?,
                 asking = ?, model_calls = model_calls + ?, prompt_tokens = prompt_tokens + ?,
                 completion_tokens = completion_tokens + ?,
                 event_count = ?, last_hash = ?, head = ?, snapshot = ?
             WHERE id = ? AND last_hash = ?",
        )
        .bind(millis(state.started_at))
        .bind(millis(state.submitted_at))
        .bind(millis(state.opening.due))
        .bind(state.active_at.as_millisecond())
        .bind(state.conversation.asking())
        .bind(append.usage[0])
        .bind(append.usage[1])
        .bind(append.usage[2])
        .bind(tip.count)
        .bind(&tip.hash[..])
        .bind(&tip.head(&self.key)[..])
        .bind(tip.key.seal(&tip.snapshot_place(), state))
        .bind(&tip.log)
        .bind(append.base.as_deref().unwrap_or(&[0; 32]))
        .execute(&mut *connection)
        .await?;
        if updated.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        }
        if append.moves {
            sqlx::query("UPDATE interviews SET status = ? WHERE id = ?")
                .bind(state.status.as_str())
                .bind(&tip.log)
                .execute(&mut *connection)
                .await?;
            super::outcomes::forget(connection, &state.id).await?;
        }
        append.write_files(connection).await?;
        insert_links(connection, &tip.log, &append.links).await
    }

    async fn insert_row(&self, connection: &mut SqliteConnection, append: &Append) -> Result<()> {
        let Append { tip, state, .. } = append;
        sqlx::query(
            "INSERT INTO interviews (id, platform, person, form, version, preview, status,
                 opened_at, master_id, wrapped_key, erased, active_at, model_calls, prompt_tokens,
                 completion_tokens, event_count, last_hash, head)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, 0, 0, zeroblob(32), x'')",
        )
        .bind(&tip.log)
        .bind(state.person().platform.as_str())
        .bind(Address::from(state.person()).to_string())
        .bind(state.opening.form.as_str())
        .bind(state.opening.version)
        .bind(state.opening.purpose == Purpose::Preview)
        .bind(state.status.as_str())
        .bind(state.opened_at.as_millisecond())
        .bind(&self.master.id)
        .bind(self.master.key.wrap(&tip.log, &tip.key))
        .execute(connection)
        .await?;
        Ok(())
    }
}

/// Model calls, prompt tokens and completion tokens.
pub(super) fn usage(events: &[Recorded]) -> [i64; 3] {
    let mut usage = [0_i64; 3];
    for recorded in events {
        if let Event::Transcript(TranscriptEvent::ModelCalled {
            prompt_tokens,
            completion_tokens,
            ..
        }) = recorded.event
        {
            for (sum, more) in usage.iter_mut().zip([1, prompt_tokens, completion_tokens]) {
                *sum += i64::from(u32::try_from(more).unwrap_or_default());
            }
        }
    }
    usage
}
