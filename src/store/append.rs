//! Adding to an interview's log. Sealing happens before the transaction, which only writes.

use jiff::Timestamp;
use sqlx::SqliteConnection;

use super::{
    Address, Key, Result, Store, StoreError, Tip,
    chain::{Link, insert_links},
    seal::Hash,
};
use crate::{
    state::{Event, Interview, Purpose, QualificationState, Recorded},
    value::FileRef,
};

pub struct Append {
    /// The last hash as loaded; `None` for a new interview.
    base: Option<Hash>,
    tip: Tip,
    links: Vec<Link>,
    state: QualificationState,
    /// Whether an indexed column changes. Most turns change none, and so write fewer pages.
    moves: bool,
    usage: [i64; 3],
    files: Vec<(Vec<u8>, Vec<u8>)>,
}

impl Append {
    /// Where the log will end.
    pub fn tip(&self) -> &Tip {
        &self.tip
    }

    pub fn attach(&mut self, file: &FileRef, bytes: &[u8]) {
        let sealed = self.tip.key.seal_bytes(&self.tip.file_place(), bytes);
        self.files.push((self.tip.file_tag(file), sealed));
    }
}

impl Store {
    /// Seals the pending events after `base`. An erased interview gets a new key and a new log.
    pub fn seal(&self, interview: &Interview, base: Option<&Tip>) -> Append {
        let state = interview.state();
        let mut tip = match base {
            Some(base) if !state.erased => base.clone(),
            _ => Tip::empty(&state.id.0, Key::random()),
        };
        let pending = interview.pending();
        let seal = |it: &Recorded| tip.push(&self.key, it.at, &it.event);
        let links = pending.iter().map(seal).collect();
        Append {
            base: base.map(|base| base.hash),
            tip,
            links,
            state: state.clone(),
            moves: interview.status_at_start() != state.status || state.erased,
            usage: usage(pending),
            files: Vec::new(),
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
        .bind(&append.base.unwrap_or_default()[..])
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
        }
        if state.erased {
            self.destroy_content(connection, tip).await?;
        }
        for (tag, sealed) in &append.files {
            sqlx::query("INSERT OR IGNORE INTO files VALUES (?, ?, ?)")
                .bind(&tip.log)
                .bind(tag)
                .bind(sealed)
                .execute(&mut *connection)
                .await?;
        }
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

    async fn destroy_content(&self, connection: &mut SqliteConnection, tip: &Tip) -> Result<()> {
        sqlx::query(
            "UPDATE interviews SET erased = 1, master_id = ?, wrapped_key = ? WHERE id = ?",
        )
        .bind(&self.master.id)
        .bind(self.master.key.wrap(&tip.log, &tip.key))
        .bind(&tip.log)
        .execute(&mut *connection)
        .await?;
        for statement in [
            "DELETE FROM events WHERE log = ?",
            "DELETE FROM files WHERE interview = ?",
            "DELETE FROM timers WHERE interview = ?",
            "DELETE FROM outbox WHERE interview = ?",
            "UPDATE posts SET body = NULL WHERE interview = ?",
            "UPDATE people SET active = NULL
             WHERE active = ?1 AND address = (SELECT person FROM interviews WHERE id = ?1)",
        ] {
            let query = sqlx::query(statement).bind(&tip.log);
            query.execute(&mut *connection).await?;
        }
        Ok(())
    }
}

/// Model calls, prompt tokens and completion tokens.
pub(super) fn usage(events: &[Recorded]) -> [i64; 3] {
    let mut usage = [0_i64; 3];
    for recorded in events {
        if let Event::ModelCalled {
            prompt_tokens,
            completion_tokens,
            ..
        } = recorded.event
        {
            for (sum, more) in usage.iter_mut().zip([1, prompt_tokens, completion_tokens]) {
                *sum += i64::from(u32::try_from(more).unwrap_or_default());
            }
        }
    }
    usage
}
