//! What is to happen later. An interview has at most one timer of each kind.

use jiff::Timestamp;
use serde::Deserialize;
use sqlx::SqliteConnection;

use super::{Result, Store, named};
use crate::chat::{InterviewId, Network};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timer {
    /// An invitation that waits its turn, so that a large group is invited at a steady pace.
    Invite,
    Remind,
}

impl Timer {
    fn as_str(self) -> &'static str {
        match self {
            Self::Invite => "invite",
            Self::Remind => "remind",
        }
    }

    /// With no time, the timer is removed.
    pub(super) async fn set(
        self,
        connection: &mut SqliteConnection,
        network: Network,
        interview: &InterviewId,
        due: Option<Timestamp>,
    ) -> Result<()> {
        let query = match due {
            None => sqlx::query("DELETE FROM timers WHERE interview = ? AND kind = ?"),
            Some(due) => sqlx::query(
                "INSERT OR REPLACE INTO timers (platform, due_at, interview, kind)
                 VALUES (?, ?, ?, ?)",
            )
            .bind(network.as_str())
            .bind(due.as_millisecond()),
        };
        let query = query.bind(&interview.0).bind(self.as_str());
        query.execute(connection).await?;
        Ok(())
    }
}

impl Store {
    pub async fn due_timers(
        &self,
        network: Network,
        now: Timestamp,
        limit: u32,
    ) -> Result<Vec<(InterviewId, Timer)>> {
        let rows: Vec<(String, String)> = sqlx::query_as(
            "SELECT interview, kind FROM timers WHERE platform = ? AND due_at <= ?
             ORDER BY due_at LIMIT ?",
        )
        .bind(network.as_str())
        .bind(now.as_millisecond())
        .bind(limit)
        .fetch_all(&self.readers)
        .await?;
        let read = |(interview, kind)| Ok((InterviewId(interview), named(kind)?));
        rows.into_iter().map(read).collect()
    }
}
