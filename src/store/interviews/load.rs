//! Reading interviews: from memory or the snapshot where that is good, and otherwise from the log.

use sqlx::AssertSqlSafe;

use super::snapshot;
use crate::{
    chat::{InterviewId, Network},
    form::FormId,
    state::{Event, QualificationState, Recorded, Status},
    store::{
        Address, ChainError, Contact, Key, LogHead, Result, Store, StoreError, Trail, Unreachable,
        Write,
        crypto::chain::{Link, Logged, StoredHead},
        database::values::Bound,
        tables::{events::PackedLinks, people, steps},
    },
};

/// Those of a [`StoredRow`].
pub const COLUMNS: &str =
    "id, wrapped_key, event_count, last_hash, head, snapshot, reviewed_on, step_names";

#[derive(Clone)]
pub struct StoredInterview {
    pub state: Box<QualificationState>,
    pub head: LogHead,
    pub reviewed_on: Network,
}

/// A line of `/form status`.
pub struct ListedInterview {
    pub state: Box<QualificationState>,
    pub reviewed_on: Network,
    pub unreachable: Option<Unreachable>,
}

pub type Tally = Vec<(Status, u32)>;

row! {
    /// The columns that every release has had, so that an audit needs no migration.
    pub struct SealedRow {
        id: InterviewId,
        wrapped_key: Vec<u8>,
        snapshot: Option<Vec<u8>>,
        ..head: StoredHead,
    }
}

row! {
    pub struct StoredRow {
        reviewed_on: Option<Network>,
        step_names: Option<Vec<u8>>,
        ..sealed: SealedRow,
    }
}

row! {
    struct ActiveRow {
        ..person: people::PersonRow,
        ..interview: StoredRow,
    }
}

impl SealedRow {
    pub fn empty_head(&self, master: &Key) -> Result<LogHead> {
        let key = master.unwrap_key(&self.id.0, &self.wrapped_key)?;
        Ok(LogHead::empty(&self.id.0, key))
    }

    /// Follows the whole log from an empty head.
    pub fn follow(&self, head: &mut LogHead, chain: &Key, links: &[Link]) -> Trail<Event> {
        let mut trail = head.follow(chain, links);
        trail.broken = trail.broken.or_else(|| head.end_error(chain, &self.head));
        trail
    }
}

impl StoredRow {
    /// `None` unless the state is at hand, in the snapshot or from `remembered`.
    pub fn open(
        &self,
        master: &Key,
        chain: &Key,
        remembered: impl FnOnce(&LogHead) -> Option<QualificationState>,
    ) -> Option<StoredInterview> {
        let sealed = &self.sealed;
        let head = sealed.empty_head(master).ok()?.at(&sealed.head, chain)?;
        let state =
            remembered(&head).or_else(|| snapshot::open(&head, sealed.snapshot.as_ref()?).ok())?;
        Some(self.with(state, head))
    }

    fn with(&self, mut state: QualificationState, head: LogHead) -> StoredInterview {
        state.process.names = steps::names(&head, self.step_names.as_ref());
        StoredInterview {
            reviewed_on: self.reviewed_on.unwrap_or(state.person().platform),
            state: state.into(),
            head,
        }
    }
}

pub fn recorded(Logged { at, event, .. }: Logged<Event>) -> Recorded {
    Recorded { at, event }
}

impl Store {
    pub async fn interview(&self, id: &InterviewId) -> Result<Option<StoredInterview>> {
        match self.stored_rows("id = ?", &[id]).await?.pop() {
            Some(row) => self.unseal(&row).await.map(Some),
            None => Ok(None),
        }
    }

    /// The interview that the person's messages go to, if it can be read. It is one query, since
    /// every turn makes it.
    pub async fn active(&self, person: &Address) -> Result<Option<(Contact, StoredInterview)>> {
        let sql = "SELECT people.*, id, wrapped_key, event_count, last_hash, head, snapshot,
                       reviewed_on, step_names
                   FROM people JOIN interviews ON id = active WHERE address = +?";
        let Some(row): Option<ActiveRow> = self.writer.row(sql, &[person]).await? else {
            return Ok(None);
        };
        let stored = unless_damaged(self.unseal(&row.interview).await)?;
        Ok(stored.map(|stored| (row.person.into(), stored)))
    }

    /// Newest first, erased ones included. Any that cannot be read is set aside, because it must
    /// not lock the person out of the rest.
    pub async fn interviews_of(&self, person: &Address) -> Result<Vec<StoredInterview>> {
        let mut interviews = Vec::new();
        let filter = "person = ? ORDER BY rowid DESC";
        for row in self.stored_rows(filter, &[person]).await? {
            match unless_damaged(self.unseal(&row).await)? {
                Some(stored) => interviews.push(stored),
                None => self.set_aside(&row.sealed.id).await?,
            }
        }
        Ok(interviews)
    }

    /// Whether any of the person's interviews is not erased, be it readable or not.
    pub async fn holds_data_of(&self, person: &Address) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM interviews WHERE person = ?1 AND erased = 0)
                       OR EXISTS (SELECT 1 FROM step_people WHERE person = ?1 AND is_named)";
        self.readers.value(sql, &[person]).await
    }

    /// How many of the interviews that the platform's admins see have each status.
    pub async fn tally(&self, network: Network, form: &FormId) -> Result<Tally> {
        let sql = "SELECT status, count(*) FROM visible_interviews
                   WHERE platform = ? AND form = ? GROUP BY status";
        self.readers.rows(sql, &[&network, form]).await
    }

    /// Those with one status that the platform's admins see and that are not complete, oldest first.
    pub async fn list(
        &self,
        network: Network,
        form: &FormId,
        status: Status,
        skip: u32,
        take: u32,
    ) -> Result<Vec<ListedInterview>> {
        let filter = "rowid IN (SELECT number FROM visible_interviews
                                WHERE platform = ? AND form = ? AND status = ?
                                  AND NOT (SELECT completed FROM interviews WHERE rowid = number)
                                ORDER BY number LIMIT ? OFFSET ?) ORDER BY rowid";
        let values: Bound = &[&network, form, &status, &take, &skip];
        let mut listed = Vec::new();
        for row in self.stored_rows(filter, values).await? {
            if let Some(StoredInterview {
                state, reviewed_on, ..
            }) = unless_damaged(self.unseal(&row).await)?
            {
                let unreachable = self.contact(&state.person().into()).await?.unreachable;
                listed.push(ListedInterview {
                    state,
                    reviewed_on,
                    unreachable,
                });
            }
        }
        Ok(listed)
    }

    /// Lets the person begin its form again. Nothing is deleted, in case it can be repaired.
    pub async fn set_aside(&self, id: &InterviewId) -> Result<()> {
        let mut write = Write::default();
        let sql = "UPDATE interviews SET set_aside = 1 WHERE id = ? AND set_aside = 0";
        deactivate(write.add(sql, &[id]), id);
        self.writer.commit(write).await.map(drop)
    }

    /// Every event with its hash, after checking the whole chain.
    pub async fn log(
        &self,
        id: &InterviewId,
    ) -> Result<Option<(Vec<(Recorded, String)>, LogHead)>> {
        let Some((trail, head)) = self.trail_and_head(id).await? else {
            return Ok(None);
        };
        if let Some(broken) = trail.broken {
            return Err(StoreError::Broken(id.clone(), broken));
        }
        let hashes: Vec<String> = trail.events.iter().map(Logged::hash).collect();
        let events = trail.events.into_iter().map(recorded);
        Ok(Some((events.zip(hashes).collect(), head)))
    }

    pub async fn trail(&self, id: &InterviewId) -> Result<Option<Trail<Event>>> {
        Ok(self.trail_and_head(id).await?.map(|(trail, _)| trail))
    }

    async fn trail_and_head(&self, id: &InterviewId) -> Result<Option<(Trail<Event>, LogHead)>> {
        let mut view = self.readers.0.begin().await?;
        let query = sqlx::query_as("SELECT * FROM interviews WHERE id = ?").bind(&id.0);
        let Some(row): Option<SealedRow> = query.fetch_optional(&mut *view).await? else {
            return Ok(None);
        };
        let links = PackedLinks::of(&mut view, &id.0).await?;
        let mut head = row.empty_head(&self.master.key)?;
        Ok(Some((
            row.follow(&mut head, &self.key, &links.unpack()),
            head,
        )))
    }

    async fn stored_rows(&self, filter: &str, values: Bound<'_>) -> Result<Vec<StoredRow>> {
        let sql = format!("SELECT {COLUMNS} FROM interviews WHERE {filter}");
        self.readers.rows(AssertSqlSafe(sql), values).await
    }

    pub(super) async fn unseal(&self, row: &StoredRow) -> Result<StoredInterview> {
        let remembered = |head: &LogHead| self.large_drafts.state_at(&head.hash);
        if let Some(stored) = row.open(&self.master.key, &self.key, remembered) {
            return Ok(stored);
        }
        let id = &row.sealed.id;
        let broken = || StoreError::Broken(id.clone(), ChainError::Removed(1));
        let (log, head) = self.log(id).await?.ok_or_else(broken)?;
        let log: Vec<Recorded> = log.into_iter().map(|(recorded, _)| recorded).collect();
        let state = QualificationState::replay(id.clone(), &log).ok_or_else(broken)?;
        Ok(row.with(state, head))
    }
}

/// Stops the interview's timers, and the person's messages from going to it.
pub fn deactivate(write: &mut Write, id: &InterviewId) {
    write.add("DELETE FROM timers WHERE interview = ?", &[id]);
    let sql = "UPDATE people SET active = NULL
               WHERE active = ?1 AND address = (SELECT person FROM interviews WHERE id = ?1)";
    write.add(sql, &[id]);
}

/// Logs the damage to one interview, so that work on the others can go on.
pub fn unless_damaged(stored: Result<StoredInterview>) -> Result<Option<StoredInterview>> {
    match stored {
        Err(error) if !error.is_outage() => {
            tracing::error!("{error}");
            Ok(None)
        }
        stored => stored.map(Some),
    }
}
