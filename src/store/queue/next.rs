//! What a lane does next, from the outbox and the inbox in one read.

use crate::{
    chat::{ChannelId, InterviewId, SendKey},
    store::{
        Arrival, Lane, QueuedJob, Result, Store, crypto::associated_data, database::rows::timestamp,
    },
};

#[derive(Debug)]
pub enum LaneWork {
    /// The first live job, due or not.
    Job(Box<QueuedJob>),
    /// The earliest event by the platform's own ids.
    Arrival(Box<Arrival>),
}

row! {
    struct NextRow {
        key: SendKey,
        body: Vec<u8>,
        /// This and what follows are the outbox's alone.
        run: Option<i64>,
        interview: Option<InterviewId>,
        created_at: i64,
        due_at: i64,
        attempts: u32,
        error: Option<String>,
        dm_channel: Option<ChannelId>,
        unreachable: Option<String>,
        is_last: bool,
    }
}

const SELECT: &str = "
    SELECT * FROM (
        SELECT key, body, run, interview, created_at, due_at, attempts, error,
            (SELECT dm_channel FROM people WHERE address = +?2) AS dm_channel,
            (SELECT unreachable FROM people WHERE address = +?2) AS unreachable,
            NOT EXISTS (SELECT 1 FROM outbox WHERE lane = +?1 AND dead = 0 AND id != job.id)
            AND NOT EXISTS (SELECT 1 FROM inbox INDEXED BY inbox_unhandled
                            WHERE lane = +?1 AND body IS NOT NULL) AS is_last
        FROM outbox AS job WHERE lane = +?1 AND dead = 0 ORDER BY id LIMIT 1)
    UNION ALL SELECT * FROM (
        SELECT key, body, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, 0
        FROM inbox INDEXED BY inbox_unhandled
        WHERE lane = +?1 AND body IS NOT NULL AND error IS NULL
          AND NOT EXISTS (SELECT 1 FROM outbox WHERE lane = +?1 AND dead = 0)
        ORDER BY length(position), position LIMIT 1)";

impl Store {
    /// The outbox goes first: a message is judged early or not only once our question's send is
    /// settled. A row that cannot be opened is set aside.
    pub async fn next_in(&self, lane: &Lane) -> Result<Option<LaneWork>> {
        loop {
            let row: Option<NextRow> = self
                .writer
                .row(SELECT, &[lane, &lane.correspondent()])
                .await?;
            let Some(row) = row else {
                return Ok(None);
            };
            let Some(run) = row.run else {
                match self.key.open(&associated_data::inbox(lane), &row.body) {
                    Ok(arrival) => return Ok(Some(LaneWork::Arrival(arrival))),
                    Err(error) => {
                        self.give_up_on(lane, &row.key.0, &error.to_string())
                            .await?
                    }
                }
                continue;
            };
            match self.key.open(&associated_data::outbox(lane), &row.body) {
                Ok(job) => {
                    return Ok(Some(LaneWork::Job(Box::new(QueuedJob {
                        lane: lane.clone(),
                        key: row.key,
                        interview: row.interview,
                        job,
                        dm_channel: row.dm_channel,
                        was_unreachable: row.unreachable.is_some(),
                        created_at: timestamp(row.created_at)?,
                        due_at: timestamp(row.due_at)?,
                        attempts: row.attempts,
                        maybe_sent: row.error.is_some() || run != self.run,
                        is_last: row.is_last,
                    }))));
                }
                Err(error) => {
                    let why = error.to_string();
                    self.postpone(lane, &row.key, 1, &why, None).await?;
                }
            }
        }
    }
}
