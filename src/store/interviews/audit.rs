//! Holding what is stored against the logs.

use std::collections::HashSet;

use jiff::Timestamp;
use serde_json::json;
use sha2::{Digest, Sha256};
use sqlx::SqliteConnection;

use super::{
    append::model_usage,
    files,
    load::{SealedRow, recorded},
    snapshot,
};
use crate::{
    chat::InterviewId,
    form::Slot,
    state::{
        DialogueEvent, Event, Opening, Purpose, QualificationState, RecordEvent, Recorded,
        StepEvent,
    },
    store::{
        Address, ChainError, Key, LogHead, Result, Store, StoreError,
        crypto::{associated_data, chain::Link},
        database::batches::Batches,
        tables::{events::PackedLinks, journal::JOURNAL},
    },
    value::FileRef,
};

const IDS_A_PAGE: u32 = 4096;

/// An interview with nothing wrong in what is stored.
pub struct Intact {
    pub events: u64,
    /// Answers whose files 0.1.0 never stored, because they came before their questions.
    pub never_stored: Vec<(Slot, FileRef)>,
    opening: Opening,
}

/// The first thing wrong with one interview.
#[derive(Debug, thiserror::Error)]
pub enum AuditError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0}.")]
    Chain(#[from] ChainError),
    #[error("its row in the interviews table was removed, though other tables still name it.")]
    RowGone,
    #[error("its key was altered, so nothing of it can be read.")]
    Key,
    #[error("its snapshot was altered.")]
    SnapshotAltered,
    #[error("its snapshot differs from the replay of its log.")]
    SnapshotDiffers,
    #[error("its {0} column differs from the replay of its log.")]
    Column(&'static str),
    #[error("the version of the form that it began with was altered or removed.")]
    Form,
    #[error("the file stored by event {0} was altered or removed.")]
    File(usize),
    #[error("it has a stored file that was altered or added.")]
    StrayFile,
}

row! {
    /// Columns are taken as they stand, since any of them may have been altered.
    struct WholeRow {
        platform: String,
        person: String,
        form: String,
        version: i64,
        preview: i64,
        status: String,
        erased: i64,
        opened_at: i64,
        started_at: Option<i64>,
        submitted_at: Option<i64>,
        due_at: Option<i64>,
        active_at: i64,
        asking: Option<String>,
        model_calls: i64,
        prompt_tokens: i64,
        completion_tokens: i64,
        ..sealed: SealedRow,
    }
}

/// All that is stored of one interview.
struct Contents {
    row: WholeRow,
    links: PackedLinks,
    /// For each stored file, its SHA-256 if it opens and fits its tag.
    files: Vec<Option<String>>,
}

type Checked<T> = Result<T, AuditError>;

impl Store {
    pub async fn count_interviews(&self) -> Result<u64> {
        let sql = "SELECT count(*) FROM interviews";
        self.readers.value(sql, &[]).await
    }

    /// The next page of ids that any table names, whether or not the interview's row is there.
    pub async fn ids_after(&self, after: Option<&InterviewId>) -> Result<Vec<InterviewId>> {
        let sql = "
            WITH RECURSIVE logs (log) AS (
                SELECT min(log) FROM events WHERE log > ?1
                UNION ALL
                SELECT (SELECT min(log) FROM events WHERE log > logs.log) FROM logs
                WHERE log IS NOT NULL LIMIT ?2 + 1)
            SELECT log FROM logs WHERE log != ?3
            UNION SELECT * FROM (SELECT id FROM interviews WHERE id > ?1 ORDER BY 1 LIMIT ?2)
            UNION SELECT * FROM (SELECT DISTINCT interview FROM files
                                 WHERE interview > ?1 ORDER BY 1 LIMIT ?2)
            UNION SELECT * FROM (SELECT DISTINCT interview FROM posts
                                 WHERE interview > ?1 ORDER BY 1 LIMIT ?2)
            ORDER BY 1 LIMIT ?2";
        let after = after.map_or("", |id| &id.0);
        (self.readers.column(sql, &[&after, &IDS_A_PAGE, &JOURNAL])).await
    }

    /// Gives a verdict for each id. The interviews are in memory together, and are checked on
    /// another thread, so that several calls can use several cores.
    pub async fn examine(&self, ids: &[InterviewId]) -> Vec<Checked<Intact>> {
        let mut batches = Batches::of(ids);
        while let Some(batch) = batches.to_try() {
            batches.record(self.check_together(batch).await);
        }
        let mut verdicts = Vec::with_capacity(ids.len());
        for outcome in batches.outcomes {
            verdicts.push(self.check_form(outcome).await);
        }
        verdicts
    }

    async fn check_form(&self, outcome: Result<Checked<Intact>>) -> Checked<Intact> {
        let intact = outcome??;
        match self
            .form(&intact.opening.form, intact.opening.version)
            .await
        {
            Ok(_) => Ok(intact),
            Err(StoreError::Damaged(_)) => Err(AuditError::Form),
            Err(error) => Err(error.into()),
        }
    }

    async fn check_together(&self, ids: &[InterviewId]) -> Result<Vec<Checked<Intact>>> {
        let all = self.contents(ids).await?;
        let (master, chain) = (self.master.key.clone(), self.key.clone());
        let verdict =
            move |it: Option<Contents>| check(&it.ok_or(AuditError::RowGone)?, &master, &chain);
        let checking = tokio::task::spawn_blocking(|| all.into_iter().map(verdict).collect());
        Ok(checking.await?)
    }

    /// One transaction sees one moment, so a running bot raises no false alarm.
    async fn contents(&self, ids: &[InterviewId]) -> Result<Vec<Option<Contents>>> {
        let mut view = self.readers.0.begin().await?;
        let list = json!(ids).to_string();
        let sql = "SELECT * FROM interviews WHERE id IN (SELECT value FROM json_each(?))";
        let query = sqlx::query_as(sql).bind(&list);
        let mut rows: Vec<WholeRow> = query.fetch_all(&mut *view).await?;
        let sql = "SELECT interview, tag FROM files
                   WHERE interview IN (SELECT value FROM json_each(?))";
        let query = sqlx::query_as(sql).bind(&list);
        let tags: Vec<(InterviewId, Vec<u8>)> = query.fetch_all(&mut *view).await?;
        let mut all = Vec::with_capacity(ids.len());
        for id in ids {
            let Some(position) = rows.iter().position(|row| row.sealed.id == *id) else {
                all.push(None);
                continue;
            };
            let (row, mut files) = (rows.swap_remove(position), Vec::new());
            for (interview, tag) in &tags {
                if interview == id {
                    files.push(self.digest(&mut view, &row.sealed, tag).await?);
                }
            }
            let links = PackedLinks::of(&mut view, &id.0).await?;
            all.push(Some(Contents { row, links, files }));
        }
        Ok(all)
    }

    /// One file is in memory at a time.
    async fn digest(
        &self,
        view: &mut SqliteConnection,
        row: &SealedRow,
        tag: &[u8],
    ) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT body FROM files WHERE interview = ? AND tag = ?");
        let body: Vec<u8> = query.bind(&row.id.0).bind(tag).fetch_one(view).await?;
        Ok(row.empty_head(&self.master.key).ok().and_then(|head| {
            let bytes = head.key.open_bytes(&associated_data::file(&head), &body);
            let sha256 = hex::encode(Sha256::digest(bytes.ok()?));
            (files::tag(&head, &sha256) == tag).then_some(sha256)
        }))
    }
}

fn check(contents: &Contents, master: &Key, chain: &Key) -> Checked<Intact> {
    let (sealed, links) = (&contents.row.sealed, contents.links.unpack());
    let mut head = sealed.empty_head(master).map_err(|_| AuditError::Key)?;
    let trail = sealed.follow(&mut head, chain, &links);
    if let Some(broken) = trail.broken {
        return Err(broken.into());
    }
    let log: Vec<Recorded> = trail.events.into_iter().map(recorded).collect();
    let state = QualificationState::replay(sealed.id.clone(), &log);
    let state = state.ok_or(ChainError::Removed(1))?;
    if let Some(snapshot) = &sealed.snapshot {
        check_snapshot(&head, snapshot, &state)?;
    }
    check_columns(&contents.row, &state, &log)?;
    Ok(Intact {
        events: log.len() as u64,
        never_stored: check_files(&contents.files, &links, &log)?,
        opening: state.opening,
    })
}

/// A snapshot that an earlier release sealed is never read, and is no fault.
fn check_snapshot(head: &LogHead, sealed: &[u8], replayed: &QualificationState) -> Checked<()> {
    match snapshot::open(head, sealed) {
        Ok(snapshot) if snapshot == *replayed => Ok(()),
        Ok(_) => Err(AuditError::SnapshotDiffers),
        Err(_) if snapshot::is_genuine(head, sealed) => Ok(()),
        Err(_) => Err(AuditError::SnapshotAltered),
    }
}

fn check_columns(row: &WholeRow, state: &QualificationState, log: &[Recorded]) -> Checked<()> {
    let opening = &state.opening;
    let person = Address::from(&opening.person).to_string();
    let is_preview = opening.purpose != Purpose::Live;
    let at = |column: Option<i64>, time: Option<Timestamp>| {
        column == time.map(Timestamp::as_millisecond)
    };
    let [calls, prompt, completion] = model_usage(log);
    // Erasure keeps what was spent, and takes the events that it was spent on.
    let spent = |column: i64, logged: i64| state.erased || column == logged;
    let agreements = [
        ("platform", row.platform == opening.person.platform.as_str()),
        ("person", row.person == person),
        ("form", row.form == opening.form.as_str()),
        ("version", row.version == i64::from(opening.version)),
        ("preview", row.preview == i64::from(is_preview)),
        ("status", row.status == state.status.as_str()),
        ("erased", row.erased == i64::from(state.erased)),
        ("opened_at", at(Some(row.opened_at), Some(state.opened_at))),
        ("started_at", at(row.started_at, state.started_at)),
        ("submitted_at", at(row.submitted_at, state.submitted_at)),
        ("due_at", at(row.due_at, opening.due)),
        ("active_at", at(Some(row.active_at), Some(state.active_at))),
        (
            "asking",
            row.asking.as_deref() == state.conversation.asking(),
        ),
        ("model_calls", spent(row.model_calls, calls)),
        ("prompt_tokens", spent(row.prompt_tokens, prompt)),
        (
            "completion_tokens",
            spent(row.completion_tokens, completion),
        ),
    ];
    match agreements.into_iter().find(|(_, agrees)| !agrees) {
        Some((column, _)) => Err(AuditError::Column(column)),
        None => Ok(()),
    }
}

/// Gives the answers whose files were never stored.
fn check_files(
    stored: &[Option<String>],
    links: &[Link],
    log: &[Recorded],
) -> Checked<Vec<(Slot, FileRef)>> {
    let intact: HashSet<&String> = stored.iter().flatten().collect();
    let (mut offered_unstored, mut never_stored) = (HashSet::new(), Vec::new());
    for (index, (link, recorded)) in links.iter().zip(log).enumerate() {
        match &recorded.event {
            Event::Dialogue(DialogueEvent::Offered { offer, .. }) if link.format == 1 => {
                let files = offer.candidates.iter().flat_map(|value| value.files());
                offered_unstored.extend(files.map(|file| &file.sha256));
            }
            Event::Record(RecordEvent::Step(StepEvent::Filled { answers, .. })) => {
                let mut files = answers.iter().flat_map(|it| it.value.files());
                if !files.all(|file| intact.contains(&file.sha256)) {
                    return Err(AuditError::File(index + 1));
                }
            }
            Event::Record(RecordEvent::Answered { slot, value, .. }) => {
                let is_missing = |file: &&FileRef| !intact.contains(&file.sha256);
                for file in value.files().iter().filter(is_missing) {
                    if !offered_unstored.contains(&file.sha256) {
                        return Err(AuditError::File(index + 1));
                    }
                    let answer = (slot.clone(), file.clone());
                    if !never_stored.contains(&answer) {
                        never_stored.push(answer);
                    }
                }
            }
            _ => {}
        }
    }
    match stored.contains(&None) {
        true => Err(AuditError::StrayFile),
        false => Ok(never_stored),
    }
}
