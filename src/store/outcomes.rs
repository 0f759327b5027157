//! Decisions that could not be told, because the person's DMs were closed.

use jiff::Timestamp;
use sqlx::SqliteConnection;

use super::{Address, Result, Store};
use crate::chat::{InterviewId, Network};

const MINUTE: i64 = 60_000;
const SHORTEST_WAIT: i64 = 10 * MINUTE;
const LONGEST_WAIT: i64 = 24 * 60 * MINUTE;
const TRIED_FOR: i64 = 30 * LONGEST_WAIT;

impl Store {
    pub async fn due_outcome(
        &self,
        network: Network,
        now: Timestamp,
    ) -> Result<Option<InterviewId>> {
        let query = "SELECT interview FROM unsent_outcomes WHERE platform = ? AND due_at <= ?";
        let query = sqlx::query_scalar(query).bind(network.as_str());
        let id = query
            .bind(now.as_millisecond())
            .fetch_optional(&self.readers);
        Ok(id.await?.map(InterviewId))
    }
}

/// Plans another try if the interview is decided. Each wait is as long as the decision is old.
pub(super) async fn note_unsent(
    connection: &mut SqliteConnection,
    interview: &InterviewId,
    now: Timestamp,
) -> Result<()> {
    sqlx::query(
        "INSERT OR REPLACE INTO unsent_outcomes (interview, platform, person, due_at)
         SELECT id, platform, person,
             iif(?2 - active_at < ?5, ?2 + min(max(?2 - active_at, ?3), ?4), NULL)
         FROM interviews WHERE id = ?1 AND erased = 0 AND status IN ('approved', 'rejected')",
    )
    .bind(&interview.0)
    .bind(now.as_millisecond())
    .bind(SHORTEST_WAIT)
    .bind(LONGEST_WAIT)
    .bind(TRIED_FOR)
    .execute(connection)
    .await?;
    Ok(())
}

/// Makes the person's outcomes due now, since a DM has just got through.
pub(super) async fn hasten(connection: &mut SqliteConnection, person: &Address) -> Result<()> {
    let query = sqlx::query("UPDATE unsent_outcomes SET due_at = 0 WHERE person = ?");
    query.bind(person.to_string()).execute(connection).await?;
    Ok(())
}

pub(super) async fn forget(
    connection: &mut SqliteConnection,
    interview: &InterviewId,
) -> Result<()> {
    let query = sqlx::query("DELETE FROM unsent_outcomes WHERE interview = ?");
    query.bind(&interview.0).execute(connection).await?;
    Ok(())
}
