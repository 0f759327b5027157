//! Reading all of a form's interviews, a page at a time, so that no connection is held for long.

use jiff::Timestamp;
use serde_json::json;
use sqlx::{AssertSqlSafe, FromRow, Row as _, sqlite::SqliteRow};

use super::{Result, Store, StoreError, Stored, interviews::Row, named};
use crate::{
    chat::{InterviewId, Network},
    form::FormId,
    state::{Purpose, QualificationState, Status},
};

const FACTS_A_PAGE: u32 = 2000;
const INTERVIEWS_A_PAGE: u32 = 128;

/// A row's number, and its columns unless they are damaged.
type PageRow<T> = (i64, Result<T>);

/// Previews are in no selection.
#[derive(Clone, Debug)]
pub struct Selection {
    pub form: FormId,
    /// `None` for every platform, the terminal included.
    pub network: Option<Network>,
    /// Also those with no submission, and the withdrawn and the erased.
    pub all: bool,
}

/// How far a reading has come, in the order that interviews were opened.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    after: i64,
    until: i64,
}

/// What an interview's row says of it, without unsealing anything.
#[derive(Debug)]
pub struct Facts {
    id: String,
    status: String,
    started_at: Option<i64>,
    submitted_at: Option<i64>,
    pub version: u32,
    pub erased: bool,
    pub asking: Option<String>,
    pub model_calls: i64,
    pub prompt_tokens: i64,
    pub completion_tokens: i64,
}
from_row!(Facts {
    id,
    status,
    started_at,
    submitted_at,
    version,
    erased,
    asking,
    model_calls,
    prompt_tokens,
    completion_tokens
});

impl Default for Cursor {
    fn default() -> Self {
        Self {
            after: i64::MIN,
            until: i64::MAX,
        }
    }
}

impl Cursor {
    /// For a second reading, which meets no interview opened since the first.
    pub fn rewound(self) -> Self {
        Self {
            after: i64::MIN,
            until: self.after,
        }
    }
}

impl Facts {
    pub fn id(&self) -> InterviewId {
        InterviewId(self.id.clone())
    }

    pub fn status(&self) -> Result<Status> {
        named(self.status.clone())
    }

    pub fn started_at(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.started_at?).ok()
    }

    pub fn submitted_at(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.submitted_at?).ok()
    }
}

impl Selection {
    fn statuses(&self) -> &'static [Status] {
        use Status::*;
        match self.all {
            true => &[
                Invited, Draft, Submitted, Returned, Approved, Rejected, Cancelled,
            ],
            false => &[Submitted, Returned, Approved, Rejected],
        }
    }

    pub fn takes(&self, status: Status, erased: bool) -> bool {
        self.all || !erased && self.statuses().contains(&status)
    }

    /// The columns only find rows. What is sealed decides.
    fn holds(&self, state: &QualificationState) -> bool {
        state.opening.form == self.form
            && state.opening.purpose == Purpose::Live
            && self.network.is_none_or(|it| it == state.person().platform)
            && self.takes(state.status, state.erased)
    }
}

impl Store {
    /// `None` after the last page. Rows that cannot be read are passed over.
    pub async fn facts(
        &self,
        selection: &Selection,
        cursor: &mut Cursor,
    ) -> Result<Option<Vec<Facts>>> {
        let columns = "id, status, started_at, submitted_at, version, erased, asking,
                       model_calls, prompt_tokens, completion_tokens";
        let page = self.page(columns, selection, cursor, FACTS_A_PAGE).await?;
        let readable = |rows: Vec<PageRow<Facts>>| rows.into_iter().filter_map(|row| row.1.ok());
        Ok(page.map(|rows| readable(rows).collect()))
    }

    /// `None` after the last page. A damaged interview is an error in its own place.
    pub async fn selected(
        &self,
        selection: &Selection,
        cursor: &mut Cursor,
    ) -> Result<Option<Vec<(InterviewId, Result<Stored>)>>> {
        let columns = "id, wrapped_key, event_count, last_hash, head, snapshot";
        let page = self.page(columns, selection, cursor, INTERVIEWS_A_PAGE);
        let Some(rows): Option<Vec<PageRow<Row>>> = page.await? else {
            return Ok(None);
        };
        let (master, chain) = (self.master.key.clone(), self.key.clone());
        let open = move |(rowid, row): PageRow<Row>| {
            (
                rowid,
                row.map(|row| (row.open_snapshot(&master, &chain), row)),
            )
        };
        let opening = tokio::task::spawn_blocking(|| rows.into_iter().map(open).collect());
        let opened: Vec<_> = opening
            .await
            .map_err(|_| StoreError::damaged("a snapshot"))?;
        let mut interviews = Vec::with_capacity(opened.len());
        for (rowid, row) in opened {
            let (id, stored) = match row {
                Ok((Some(stored), row)) => (InterviewId(row.id), Ok(stored)),
                Ok((None, row)) => (InterviewId(row.id.clone()), self.unseal(row).await),
                Err(error) => (self.id_of_damaged(rowid).await, Err(error)),
            };
            match stored {
                Err(error) if error.is_outage() => return Err(error),
                Ok(stored) if !selection.holds(&stored.state) => {}
                stored => interviews.push((id, stored)),
            }
        }
        Ok(Some(interviews))
    }

    async fn page<T: for<'r> FromRow<'r, SqliteRow>>(
        &self,
        columns: &'static str,
        selection: &Selection,
        cursor: &mut Cursor,
        size: u32,
    ) -> Result<Option<Vec<PageRow<T>>>> {
        let find = |access| self.row_numbers(access, selection, *cursor, size);
        let numbers = match find("INDEXED BY interviews_by_status").await {
            Err(StoreError::Damaged(_)) => find("NOT INDEXED").await?,
            numbers => numbers?,
        };
        let Some(last) = numbers.last() else {
            return Ok(None);
        };
        cursor.after = *last;
        match self.rows(columns, &numbers).await {
            Err(StoreError::Damaged(_)) => {}
            rows => return rows.map(Some),
        }
        // A damaged page of the file fails the whole query, but holds only a few of its rows.
        let mut rows = Vec::new();
        for number in numbers {
            match self.rows(columns, &[number]).await {
                Err(error @ StoreError::Damaged(_)) => rows.push((number, Err(error))),
                row => rows.extend(row?),
            }
        }
        Ok(Some(rows))
    }

    /// Naming every status and platform lets the index go straight to the cursor.
    async fn row_numbers(
        &self,
        access: &'static str,
        selection: &Selection,
        cursor: Cursor,
        size: u32,
    ) -> Result<Vec<i64>> {
        let networks = match selection.network {
            Some(network) => json!([network]),
            None => json!([Network::Discord, Network::Slack, Network::Terminal]),
        };
        let query = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT rowid FROM interviews {access}
             WHERE platform IN (SELECT value FROM json_each(?)) AND preview = 0 AND form = ?
               AND status IN (SELECT value FROM json_each(?)) AND rowid > ? AND rowid <= ?
             ORDER BY rowid LIMIT ?"
        )))
        .bind(networks.to_string())
        .bind(selection.form.as_str())
        .bind(json!(selection.statuses()).to_string())
        .bind(cursor.after)
        .bind(cursor.until)
        .bind(size);
        Ok(query.fetch_all(&self.readers).await?)
    }

    async fn rows<T: for<'r> FromRow<'r, SqliteRow>>(
        &self,
        columns: &'static str,
        numbers: &[i64],
    ) -> Result<Vec<PageRow<T>>> {
        let rows = sqlx::query(AssertSqlSafe(format!(
            "SELECT rowid, {columns} FROM interviews
             WHERE rowid IN (SELECT value FROM json_each(?)) ORDER BY rowid"
        )))
        .bind(json!(numbers).to_string())
        .fetch_all(&self.readers)
        .await?;
        let read = |row: &SqliteRow| Ok((row.try_get(0)?, T::from_row(row).map_err(Into::into)));
        rows.iter().map(read).collect()
    }

    /// The index of ids is on other pages than the row.
    async fn id_of_damaged(&self, rowid: i64) -> InterviewId {
        let query = sqlx::query_scalar(
            "SELECT id FROM interviews INDEXED BY sqlite_autoindex_interviews_1 WHERE rowid = ?",
        );
        let id = query.bind(rowid).fetch_one(&self.readers).await;
        InterviewId(id.unwrap_or_else(|_| format!("Row {rowid}")))
    }

    /// Each form ever stored, with its current version or, if it was only tried, its latest.
    pub async fn known_forms(&self) -> Result<Vec<(FormId, u32)>> {
        let rows: Vec<(String, u32)> = sqlx::query_as(
            "SELECT form, coalesce((SELECT version FROM forms WHERE id = form), max(version))
             FROM form_versions GROUP BY form ORDER BY form",
        )
        .fetch_all(&self.readers)
        .await?;
        let read = |(id, version)| Ok((named(id)?, version));
        rows.into_iter().map(read).collect()
    }
}
