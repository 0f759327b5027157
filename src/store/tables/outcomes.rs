//! Decisions that could not be told, because the person's DMs were closed.

use jiff::Timestamp;

use crate::{
    chat::{InterviewId, Network},
    store::{Address, Result, Store, Write},
};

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
        let sql = "SELECT interview FROM unsent_outcomes WHERE platform = ? AND due_at <= ?";
        let row = self.readers.row(sql, &[&network, &now]).await?;
        Ok(row.map(|(id,)| id))
    }
}

/// Plans another try if the interview is decided. Each wait is as long as the decision is old.
pub fn note_unsent(write: &mut Write, interview: &InterviewId, now: Timestamp) {
    write.add(
        "INSERT OR REPLACE INTO unsent_outcomes (interview, platform, person, due_at)
         SELECT id, platform, person,
             iif(?2 - active_at < ?5, ?2 + min(max(?2 - active_at, ?3), ?4), NULL)
         FROM interviews WHERE id = ?1 AND erased = 0 AND status IN ('approved', 'rejected')",
        &[interview, &now, &SHORTEST_WAIT, &LONGEST_WAIT, &TRIED_FOR],
    );
}

/// Makes the person's outcomes due now, since a DM has just got through.
pub fn make_due(write: &mut Write, person: &Address) {
    let sql = "UPDATE unsent_outcomes SET due_at = 0 WHERE person = ?";
    write.add(sql, &[person]);
}

pub fn forget(write: &mut Write, interview: &InterviewId) {
    let sql = "DELETE FROM unsent_outcomes WHERE interview = ?";
    write.add(sql, &[interview]);
}
