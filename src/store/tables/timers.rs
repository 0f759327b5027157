//! What is to happen later. An interview has at most one timer of each kind.

use jiff::Timestamp;

use crate::{
    chat::{InterviewId, Network},
    store::{Result, Store, Write},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Timer {
    /// An invitation that waits its turn, so that a large group is invited at a steady pace.
    Invite,
    Remind,
    /// A reminder that an admin asked for, which waits its turn as an invitation does.
    Chase,
    /// A request's open steps are due a reminder, or a look at who has them.
    Steps,
    /// A submission has waited long enough for its reviewers to be told again.
    Nudge,
}

impl Timer {
    /// With no time, the timer is removed.
    pub(in crate::store) fn set(
        self,
        write: &mut Write,
        network: Network,
        interview: &InterviewId,
        due: Option<Timestamp>,
    ) {
        let sql = match due {
            None => "DELETE FROM timers WHERE interview = ?1 AND kind = ?2",
            Some(_) => {
                "INSERT OR REPLACE INTO timers (interview, kind, platform, due_at)
                 VALUES (?1, ?2, ?3, ?4)"
            }
        };
        write.add(sql, &[interview, &self, &network, &due]);
    }
}

impl Store {
    pub async fn due_timers(
        &self,
        network: Network,
        now: Timestamp,
        limit: u32,
    ) -> Result<Vec<(InterviewId, Timer)>> {
        let sql = "SELECT interview, kind FROM timers WHERE platform = ? AND due_at <= ?
                   ORDER BY due_at LIMIT ?";
        self.readers.rows(sql, &[&network, &now, &limit]).await
    }
}
