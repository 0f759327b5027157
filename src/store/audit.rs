//! Holding what is stored against the logs.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use sqlx::SqliteConnection;

use super::{
    Address, Break, Entry, LogHead, Result, Store, StoreError,
    append::usage,
    chain::{Link, read_links},
    interviews::Row,
    journal::{self, JOURNAL},
};
use crate::{
    chat::InterviewId,
    form::Slot,
    state::{DialogueEvent, Event, Purpose, QualificationState, RecordEvent, Recorded},
    value::FileRef,
};

const PAGE: u32 = 500;

/// A log as far as it can be trusted.
pub struct Trail<T> {
    /// Each with its time and its hash.
    pub events: Vec<(Timestamp, T, String)>,
    pub broken: Option<Break>,
}

/// An interview with nothing wrong in what is stored.
pub struct Sound {
    pub events: u64,
    /// Answers whose files 0.1.0 never stored, because they came before their questions.
    pub never_stored: Vec<(Slot, FileRef)>,
}

/// The first thing wrong with one interview.
#[derive(Debug, thiserror::Error)]
pub enum AuditError {
    #[error(transparent)]
    Chain(#[from] Break),
    #[error("its row in the interviews table was removed, though other tables still name it")]
    RowGone,
    #[error("its key was altered, so nothing of it can be read")]
    Key,
    #[error("its snapshot was altered")]
    SnapshotAltered,
    #[error("its snapshot differs from the replay of its log")]
    SnapshotDiffers,
    #[error("its {0} column differs from the replay of its log")]
    Column(&'static str),
    #[error("the version of the form that it began with was altered or removed")]
    Form,
    #[error("the file stored by event {0} was altered or removed")]
    File(usize),
    #[error("it has a stored file that was altered or added")]
    StrayFile,
}

struct WholeRow {
    sealed: Row,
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
}
from_row!(WholeRow { platform, person, form, version, preview, status, erased, opened_at, started_at, submitted_at, due_at, active_at, asking, model_calls, prompt_tokens, completion_tokens; sealed });

type Checked<T> = std::result::Result<T, AuditError>;

impl Store {
    pub async fn count_interviews(&self) -> Result<u64> {
        let query = sqlx::query_scalar("SELECT count(*) FROM interviews");
        Ok(query.fetch_one(&self.readers).await?)
    }

    /// The next page of ids that any table names, whether or not the interview's row is there.
    pub async fn ids_after(&self, after: Option<&InterviewId>) -> Result<Vec<InterviewId>> {
        let ids = sqlx::query_scalar(
            "WITH RECURSIVE logs (log) AS (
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
             ORDER BY 1 LIMIT ?2",
        )
        .bind(after.map_or("", |id| &id.0))
        .bind(PAGE)
        .bind(JOURNAL)
        .fetch_all(&self.readers)
        .await?;
        Ok(ids.into_iter().map(InterviewId).collect())
    }

    pub async fn trail(&self, id: &InterviewId) -> Result<Option<Trail<Event>>> {
        let mut view = self.readers.begin().await?;
        let Some(WholeRow { sealed, .. }) = whole_row(&mut view, id).await? else {
            return Ok(None);
        };
        let links = read_links(&mut view, &id.0).await?;
        let mut tip = LogHead::empty(&id.0, self.data_key(&sealed)?);
        let mut trail = self.walk(&mut tip, &links);
        let end = tip.ends_as_claimed(&self.key, &sealed.claim);
        trail.broken = trail.broken.or(end.err());
        Ok(Some(trail))
    }

    /// Hands over the journal a page at a time, up to any break, which it gives.
    pub async fn read_journal(
        &self,
        mut each: impl FnMut(Vec<(Timestamp, Entry, String)>),
    ) -> Result<Option<Break>> {
        let mut view = self.readers.begin().await?;
        let claim = journal::claim(&mut view).await?;
        let mut tip = LogHead::empty(JOURNAL, self.key.clone());
        let mut after = i64::MIN;
        loop {
            let links: Vec<Link> = sqlx::query_as(
                "SELECT seq, format, at, hash, body FROM events
                 WHERE log = ? AND seq > ? ORDER BY seq LIMIT ?",
            )
            .bind(JOURNAL)
            .bind(after)
            .bind(PAGE)
            .fetch_all(&mut *view)
            .await?;
            let Some(last) = links.last() else {
                return Ok(tip.ends_as_claimed(&self.key, &claim).err());
            };
            after = last.seq;
            let Trail { events, broken } = self.walk(&mut tip, &links);
            each(events);
            if broken.is_some() {
                return Ok(broken);
            }
        }
    }

    fn walk<T: DeserializeOwned>(&self, tip: &mut LogHead, links: &[Link]) -> Trail<T> {
        let mut events = Vec::with_capacity(links.len());
        let broken = tip.walk(&self.key, links, &mut events).err();
        Trail { events, broken }
    }

    /// It sees one moment, so a running bot raises no false alarm.
    pub async fn examine(&self, id: &InterviewId) -> Result<Checked<Sound>> {
        let mut view = self.readers.begin().await?;
        let Some(row) = whole_row(&mut view, id).await? else {
            return Ok(Err(AuditError::RowGone));
        };
        let links = read_links(&mut view, &id.0).await?;
        let (tip, log, state) = match self.replay(&row, &links) {
            Ok(replayed) => replayed,
            Err(flaw) => return Ok(Err(flaw)),
        };
        let never_stored = match check_files(&mut view, &tip, &links, &log).await? {
            Ok(never_stored) => never_stored,
            Err(flaw) => return Ok(Err(flaw)),
        };
        drop(view);
        match self.form(&state.opening.form, state.opening.version).await {
            Ok(_) => Ok(Ok(Sound {
                events: tip.events(),
                never_stored,
            })),
            Err(StoreError::Damaged(_)) => Ok(Err(AuditError::Form)),
            Err(error) => Err(error),
        }
    }

    fn replay(
        &self,
        row: &WholeRow,
        links: &[Link],
    ) -> Checked<(LogHead, Vec<Recorded>, QualificationState)> {
        let sealed = &row.sealed;
        let key = self.data_key(sealed).map_err(|_| AuditError::Key)?;
        let mut tip = LogHead::empty(&sealed.id, key);
        let events = tip.follow(&self.key, links, &sealed.claim)?;
        let recorded = |(at, event, _)| Recorded { at, event };
        let log: Vec<Recorded> = events.into_iter().map(recorded).collect();
        let state = QualificationState::replay(InterviewId(sealed.id.clone()), &log);
        let state = state.ok_or(Break::Removed(1))?;
        if let Some(snapshot) = &sealed.snapshot {
            check_snapshot(&tip, snapshot, &state)?;
        }
        check_columns(row, &state, &log)?;
        Ok((tip, log, state))
    }
}

async fn whole_row(view: &mut SqliteConnection, id: &InterviewId) -> Result<Option<WholeRow>> {
    let query = sqlx::query_as("SELECT * FROM interviews WHERE id = ?");
    Ok(query.bind(&id.0).fetch_optional(view).await?)
}

/// One that an earlier release sealed is never read, and is no fault.
fn check_snapshot(tip: &LogHead, sealed: &[u8], replayed: &QualificationState) -> Checked<()> {
    let opens_in = |version| {
        let place = tip.snapshot_place_in(version);
        tip.key.open_bytes(&place, sealed).is_ok()
    };
    match tip
        .key
        .open::<QualificationState>(&tip.snapshot_place(), sealed)
    {
        Ok(snapshot) if snapshot == *replayed => Ok(()),
        Ok(_) => Err(AuditError::SnapshotDiffers),
        Err(_) if (1..=QualificationState::SNAPSHOT_VERSION).any(opens_in) => Ok(()),
        Err(_) => Err(AuditError::SnapshotAltered),
    }
}

fn check_columns(row: &WholeRow, state: &QualificationState, log: &[Recorded]) -> Checked<()> {
    let opening = &state.opening;
    let millis = |time: Option<Timestamp>| time.map(Timestamp::as_millisecond);
    let [calls, prompt, completion] = usage(log);
    // Erasure keeps what was spent, and takes the events that it was spent on.
    let spent = |column: i64, logged: i64| state.erased || column == logged;
    let agreements = [
        ("platform", row.platform == opening.person.platform.as_str()),
        (
            "person",
            row.person == Address::from(&opening.person).to_string(),
        ),
        ("form", row.form == opening.form.as_str()),
        ("version", row.version == i64::from(opening.version)),
        (
            "preview",
            row.preview == i64::from(opening.purpose == Purpose::Preview),
        ),
        ("status", row.status == state.status.as_str()),
        ("erased", row.erased == i64::from(state.erased)),
        (
            "opened_at",
            row.opened_at == state.opened_at.as_millisecond(),
        ),
        ("started_at", row.started_at == millis(state.started_at)),
        (
            "submitted_at",
            row.submitted_at == millis(state.submitted_at),
        ),
        ("due_at", row.due_at == millis(opening.due)),
        (
            "active_at",
            row.active_at == state.active_at.as_millisecond(),
        ),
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

/// Gives the answers whose files were never stored. One file is in memory at a time.
async fn check_files(
    view: &mut SqliteConnection,
    tip: &LogHead,
    links: &[Link],
    log: &[Recorded],
) -> Result<Checked<Vec<(Slot, FileRef)>>> {
    let tags: Vec<Vec<u8>> = sqlx::query_scalar("SELECT tag FROM files WHERE interview = ?")
        .bind(&tip.log)
        .fetch_all(&mut *view)
        .await?;
    let mut sound = HashSet::new();
    for tag in &tags {
        let body: Vec<u8> =
            sqlx::query_scalar("SELECT body FROM files WHERE interview = ? AND tag = ?")
                .bind(&tip.log)
                .bind(tag)
                .fetch_one(&mut *view)
                .await?;
        if let Ok(bytes) = tip.key.open_bytes(&tip.file_place(), &body) {
            let file = FileRef {
                name: String::new(),
                size: bytes.len() as u64,
                sha256: hex::encode(Sha256::digest(bytes)),
            };
            if tip.file_tag(&file) == *tag {
                sound.insert(file.sha256);
            }
        }
    }
    let (mut offered_unstored, mut never_stored) = (HashSet::new(), Vec::new());
    for (index, (link, recorded)) in links.iter().zip(log).enumerate() {
        match &recorded.event {
            Event::Dialogue(DialogueEvent::Offered { offer, .. }) if link.format == 1 => {
                let files = offer.candidates.iter().flat_map(|value| value.files());
                offered_unstored.extend(files.map(|file| &file.sha256));
            }
            Event::Record(RecordEvent::Answered { slot, value, .. }) => {
                for file in value
                    .files()
                    .iter()
                    .filter(|it| !sound.contains(&it.sha256))
                {
                    if !offered_unstored.contains(&file.sha256) {
                        return Ok(Err(AuditError::File(index + 1)));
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
    Ok(match sound.len() < tags.len() {
        true => Err(AuditError::StrayFile),
        false => Ok(never_stored),
    })
}
