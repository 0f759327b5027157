//! Reading all of a form's interviews. Their row numbers are found first, and the rows are then
//! read a page at a time, so that no connection is held for long.

use jiff::Timestamp;
use serde_json::json;
use sqlx::AssertSqlSafe;
use strum::VariantArray;

use super::{
    load::{COLUMNS, StoredRow},
    snapshot,
};
use crate::{
    chat::{InterviewId, Network},
    form::FormId,
    state::{Purpose, Status},
    store::{
        Result, Store, StoreError, StoredInterview, Write,
        database::{batches::Batches, readers::Row, values::Bound},
    },
};

const SUBMITTED: [Status; 4] = [
    Status::Submitted,
    Status::Returned,
    Status::Approved,
    Status::Rejected,
];

/// Opening snapshots is most of an export's work, so other threads open these while more are read.
const SNAPSHOTS_A_TASK: usize = 32;

/// Previews are in no selection.
#[derive(Clone, Debug)]
pub struct Selection {
    pub form: FormId,
    /// What this platform's admins see; `None` for every platform, the terminal included.
    pub network: Option<Network>,
    /// Leaves out that platform's people whose forms are reviewed elsewhere.
    pub only_reviewed_there: bool,
    /// Leaves out those that had no review post of their own.
    pub only_posted: bool,
    /// Also those with no submission, and the withdrawn and the erased.
    pub all: bool,
    pub round: Option<String>,
    /// If there are any, only these.
    pub statuses: Vec<Status>,
    /// Only those last submitted at or after this time.
    pub since: Option<Timestamp>,
    /// Only those last submitted before this time.
    pub until: Option<Timestamp>,
}

row! {
    /// What an interview's row says of it, without unsealing anything. Times are in milliseconds.
    #[derive(Debug)]
    pub struct Overview {
        id: InterviewId,
        status: Status,
        started_at: Option<i64>,
        submitted_at: Option<i64>,
        version: u32,
        erased: bool,
        asking: Option<String>,
        model_calls: i64,
        prompt_tokens: i64,
        completion_tokens: i64,
    }
}

impl Selection {
    /// Every platform's submissions.
    pub fn of(form: FormId) -> Self {
        Self {
            form,
            network: None,
            only_reviewed_there: false,
            only_posted: false,
            all: false,
            round: None,
            statuses: Vec::new(),
            since: None,
            until: None,
        }
    }

    /// `None` for any status.
    fn wanted_statuses(&self) -> Option<Vec<Status>> {
        let is_named = |status: &Status| self.statuses.is_empty() || self.statuses.contains(status);
        match self.all {
            true => Some(self.statuses.clone()).filter(|it| !it.is_empty()),
            false => Some(SUBMITTED.into_iter().filter(is_named).collect()),
        }
    }

    /// The columns only find rows. What is sealed decides.
    pub fn holds(&self, stored: &StoredInterview) -> bool {
        let state = &stored.state;
        let platforms = [state.person().platform, stored.reviewed_on];
        state.opening.form == self.form
            && state.opening.purpose == Purpose::Live
            && self.network.is_none_or(|it| platforms.contains(&it))
            && (!self.only_reviewed_there || self.network == Some(stored.reviewed_on))
            && (!self.only_posted || state.process.has_one_review())
            && (self.all || !state.erased)
            && (self.round.is_none() || self.round == state.opening.round)
            && (self.wanted_statuses()).is_none_or(|it| it.contains(&state.status))
            && (self.since).is_none_or(|since| state.submitted_at >= Some(since))
            && (self.until).is_none_or(|until| state.submitted_at.is_some_and(|at| at < until))
    }
}

impl Store {
    /// The row numbers of the interviews that may be in the selection, oldest first.
    pub async fn select(&self, selection: &Selection) -> Result<Vec<i64>> {
        let indexed = "SELECT json_group_array(number) FROM visible_interviews
            WHERE platform = ?1 AND form = ?2
              AND (?3 IS NULL OR status IN (SELECT value FROM json_each(?3)))
              AND (?4 IS NULL OR number IN
                  (SELECT rowid FROM interviews WHERE form = ?2 AND round = ?4))";
        let unindexed = "SELECT json_group_array(rowid) FROM interviews NOT INDEXED
            WHERE ? IN (platform, reviewed_on) AND form = ? AND preview = 0";
        let statuses = selection.wanted_statuses().map(|it| json!(it));
        let mut numbers = Vec::new();
        let networks = selection.network.as_ref().map(std::slice::from_ref);
        for network in networks.unwrap_or(Network::VARIANTS) {
            let values: Bound = &[network, &selection.form, &statuses, &selection.round];
            let list: String = match self.readers.value(indexed, values).await {
                Err(StoreError::Damaged(_)) => self.readers.value(unindexed, &values[..2]).await?,
                list => list?,
            };
            let list = serde_json::from_str::<Vec<i64>>(&list);
            numbers.extend(list.map_err(|_| StoreError::damaged("an index"))?);
        }
        numbers.sort_unstable();
        numbers.dedup();
        Ok(numbers)
    }

    /// Rows that cannot be read are passed over.
    pub async fn overviews(&self, numbers: &[i64]) -> Result<Vec<Overview>> {
        let columns = "id, status, started_at, submitted_at, version, erased, asking,
                       model_calls, prompt_tokens, completion_tokens";
        let rows = self.rows_numbered(columns, numbers).await?;
        Ok(rows.into_iter().flatten().collect())
    }

    /// A damaged interview is an error in its own place.
    pub async fn selected(
        &self,
        selection: &Selection,
        numbers: &[i64],
    ) -> Result<Vec<(InterviewId, Result<StoredInterview>)>> {
        let mut tasks = Vec::new();
        for numbers in numbers.chunks(SNAPSHOTS_A_TASK) {
            let rows: Vec<Result<StoredRow>> = self.rows_numbered(COLUMNS, numbers).await?;
            let (master, chain) = (self.master.key.clone(), self.key.clone());
            let open = move |row: StoredRow| {
                row.open(&master, &chain, |_| None)
                    .ok_or_else(|| Box::new(row))
            };
            tasks.push(tokio::task::spawn_blocking(move || {
                Vec::from_iter(rows.into_iter().map(|row| row.map(&open)))
            }));
        }
        let mut opened = Vec::with_capacity(numbers.len());
        for task in tasks {
            opened.extend(task.await?);
        }
        let (mut interviews, mut renewals) = (Vec::with_capacity(numbers.len()), Write::default());
        for (index, opened) in opened.into_iter().enumerate() {
            let (id, stored) = match opened {
                Ok(Ok(stored)) => (stored.state.id.clone(), Ok(stored)),
                Ok(Err(row)) => {
                    let replayed = self.unseal(&row).await;
                    if let Ok(replayed) = &replayed {
                        snapshot::renew(&mut renewals, replayed, row.sealed.snapshot.as_deref());
                    }
                    (row.sealed.id, replayed)
                }
                Err(error) => (self.id_of_damaged(numbers[index]).await, Err(error)),
            };
            match stored {
                Err(error) if error.is_outage() => return Err(error),
                Ok(stored) if !selection.holds(&stored) => {}
                stored => interviews.push((id, stored)),
            }
        }
        if !renewals.is_empty() {
            // This only speeds up the next reading, so a store that cannot write is no failure.
            drop(self.writer.commit(renewals).await);
        }
        Ok(interviews)
    }

    /// A damaged page of the file fails a whole query, but holds only a few of its rows.
    async fn rows_numbered<T: Row>(
        &self,
        columns: &str,
        numbers: &[i64],
    ) -> Result<Vec<Result<T>>> {
        let mut batches = Batches::of(numbers);
        while let Some(batch) = batches.to_try() {
            let sql = AssertSqlSafe(format!(
                "SELECT {columns} FROM interviews
                 WHERE rowid IN (SELECT value FROM json_each(?)) ORDER BY rowid"
            ));
            batches.record(match self.readers.rows(sql, &[&json!(batch)]).await {
                Err(error) if error.is_outage() => return Err(error),
                Ok(rows) if rows.len() < batch.len() => Err(StoreError::damaged("its row")),
                rows => rows,
            });
        }
        Ok(batches.outcomes)
    }

    /// The index of ids is on other pages than the row.
    async fn id_of_damaged(&self, number: i64) -> InterviewId {
        let sql = "SELECT id FROM interviews INDEXED BY sqlite_autoindex_interviews_1
                   WHERE rowid = ?";
        let id = self.readers.value(sql, &[&number]).await;
        id.unwrap_or_else(|_| InterviewId(format!("Row {number}")))
    }
}
