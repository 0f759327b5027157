//! Reading and erasing records. Nothing is handed over before its journal entry is committed.

use jiff::Timestamp;
use serde_json::{Value as Json, json};

use super::{ApiError, Result, until_settled};
use crate::{
    app::{
        App,
        admin::erase::tell_of_erasure,
        catalogue::Current,
        erasure::{self, kept, scrub},
        unit_of_work::UnitOfWork,
    },
    chat::{InterviewId, Network},
    plain,
    report::{PrivateAnswers, Record, page_of_records},
    state::{Purpose, Status},
    store::{Actor, JournalEntry, Lane, Selection, StoredInterview},
};

pub struct Filter {
    pub status: Option<Status>,
    pub round: Option<String>,
    pub since: Option<Timestamp>,
}

/// Oldest first, with the cursor of the next page if more may follow.
pub async fn records(
    app: &App,
    Current { form, .. }: &Current,
    filter: Filter,
    after: Option<i64>,
    limit: usize,
) -> Result<(Vec<Json>, Option<i64>)> {
    let mut selection = Selection::of(form.id.clone());
    selection.all = matches!(
        filter.status,
        Some(Status::Invited | Status::Draft | Status::Cancelled)
    );
    selection.statuses.extend(filter.status);
    (selection.round, selection.since) = (filter.round, filter.since);
    let private = PrivateAnswers::Included;
    let page = page_of_records(&app.store, &selection, form, private, after, limit).await?;
    let entry = JournalEntry::Exported {
        form: form.id.clone(),
        format: "api".to_owned(),
        records: page.0.len() as u64,
        by: Actor::Api,
    };
    app.journal(entry).await?;
    Ok(page)
}

pub async fn record(app: &App, id: &InterviewId) -> Result<Json> {
    let record = with_record(app, &live(app, id).await?, |record| json!(record)).await?;
    app.journal(read(id, None)).await?;
    Ok(record)
}

/// The name and the bytes of one of an answer's files. `slot` is `receipt` or `items[0].receipt`.
pub async fn file(
    app: &App,
    id: &InterviewId,
    slot: &str,
    index: usize,
) -> Result<(String, Vec<u8>)> {
    let stored = live(app, id).await?;
    let file = with_record(app, &stored, |record| {
        let answer = record.answers.iter().find(|it| it.slot.to_string() == slot);
        answer?.value.files().get(index).cloned()
    });
    let file = file.await?.ok_or(ApiError::NoSuchFile)?;
    let bytes = app.store.read_file(&stored.head, &file).await?;
    let bytes = bytes.ok_or(ApiError::NoSuchFile)?;
    app.journal(read(id, Some(slot.to_owned()))).await?;
    Ok((file.name, bytes))
}

/// Refuses unless the API can carry the interview's turns.
pub async fn require_on_the_web(app: &App, id: &InterviewId) -> Result<()> {
    match live(app, id).await?.state.person().platform {
        Network::Web => Ok(()),
        _ => Err(ApiError::Refused(plain!("admin-api-in-chat"))),
    }
}

/// Gives the lanes that now have work.
pub async fn erase(app: &App, id: &InterviewId) -> Result<Vec<Lane>> {
    let lanes = until_settled(|| try_to_erase(app, id)).await?;
    scrub(app).await;
    Ok(lanes)
}

async fn try_to_erase(app: &App, id: &InterviewId) -> Result<Vec<Lane>> {
    let mut work = UnitOfWork::new(app);
    let found = app.store.erasable(id).await?;
    let found = found.filter(|it| it.opening.purpose == Purpose::Live);
    let interview = found.ok_or(ApiError::NoSuchRecord)?;
    if kept(app, &interview, work.now).await?.is_some() {
        return Err(ApiError::Refused(plain!("admin-api-kept")));
    }
    erasure::erase(&mut work, &interview, Actor::Api)?;
    tell_of_erasure(&mut work, &interview).await;
    Ok(work.commit(None).await?)
}

/// A preview is no record, and nor is a step's own interview.
async fn live(app: &App, id: &InterviewId) -> Result<StoredInterview> {
    let stored = app.store.interview(id).await?;
    let is_live =
        |it: &StoredInterview| it.state.opening.purpose == Purpose::Live && !it.state.erased;
    stored.filter(is_live).ok_or(ApiError::NoSuchRecord)
}

async fn with_record<T>(
    app: &App,
    stored: &StoredInterview,
    take: impl FnOnce(Record<'_>) -> T,
) -> Result<T> {
    let opening = &stored.state.opening;
    let form = app.catalogue.pinned(&app.store, opening).await?;
    let latest = app.catalogue.get(&opening.form);
    let latest = latest.map_or_else(|| form.clone(), |it| it.form);
    let private = PrivateAnswers::Included;
    Ok(take(Record::new(&stored.state, &form, &latest, private)))
}

fn read(id: &InterviewId, file: Option<String>) -> JournalEntry {
    JournalEntry::Read {
        interview: id.clone(),
        file,
        by: Actor::Api,
    }
}
