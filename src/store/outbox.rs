//! What is decided and not yet delivered.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::{Address, Lane, Result, Store, Unreachable, begin, outcomes, people};
use crate::{
    chat::{
        Button, ChannelId, InterviewId, MessageId, Outgoing, ReplyHandle, RoleId, SendKey, Text,
        UserId,
    },
    form::FormId,
};

/// Its serde shape is a storage format. The lane says whom or what a job is for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Job {
    /// A DM, or a message in a channel's lane.
    Say {
        message: Outgoing,
        /// The serial number of the question that it shows.
        shows: Option<u32>,
        /// Who is told if it cannot be delivered.
        tell: Option<ReplyHandle>,
        /// Whether the one who is told is the one that the DM is for.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        tells_addressee: bool,
    },
    /// The channel is looked up at delivery, so that mending the setting frees what is waiting.
    Post {
        form: FormId,
        message: Outgoing,
        /// Set on the part that carries a revision's buttons.
        revision: Option<u32>,
        under_first: bool,
    },
    /// Puts a closing line and other buttons on a revision's post.
    Stamp {
        revision: u32,
        line: Text,
        buttons: Vec<Button>,
    },
    /// Deletes all of the interview's posts, and the files shared from it.
    Unpost,
    DeleteSharedFiles,
    /// Deletes what was posted after a backup, about the lane's interview or in its channel.
    DeleteStrayPosts,
    Role {
        form: FormId,
        user: UserId,
        role: RoleId,
        change: RoleChange,
    },
    Webhook {
        body: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoleChange {
    Grant,
    Revoke,
}

#[derive(Debug)]
pub struct Queued {
    pub lane: Lane,
    pub key: SendKey,
    pub interview: Option<InterviewId>,
    pub job: Job,
    /// In a DM lane, once we have written to the person.
    pub dm_channel: Option<ChannelId>,
    /// In a DM lane, whether the last DM could not be delivered.
    pub was_unreachable: bool,
    pub created_at: Timestamp,
    pub due_at: Timestamp,
    pub attempts: u32,
    /// It has been tried, or was queued by a process that may have tried it.
    pub maybe_sent: bool,
}

/// What to remember of a finished job.
#[derive(Debug)]
pub enum Receipt {
    Nothing,
    Sent(ChannelId, MessageId),
    Unreachable(Address, Unreachable),
    /// It failed, and this job takes its place.
    Replaced(Job),
}

impl Store {
    pub(super) async fn enqueue(
        &self,
        connection: &mut SqliteConnection,
        lane: &Lane,
        interview: Option<&InterviewId>,
        job: &Job,
        now: Timestamp,
    ) -> Result<()> {
        let lane = lane.to_string();
        sqlx::query(
            "INSERT INTO outbox (lane, key, interview, run, created_at, due_at, body)
             VALUES (?1, ?2, ?3, ?4, ?5, 0, ?6)",
        )
        .bind(&lane)
        .bind(hex::encode(rand::random::<[u8; 12]>()))
        .bind(interview.map(|id| &id.0))
        .bind(self.run)
        .bind(now.as_millisecond())
        .bind(self.key.seal(&place(&lane), job))
        .execute(connection)
        .await?;
        Ok(())
    }

    /// Every job that waits in a lane, dead ones included. A row that cannot be opened is left out.
    pub async fn jobs_in(&self, lane: &Lane) -> Result<Vec<Job>> {
        let lane = lane.to_string();
        let bodies: Vec<Vec<u8>> = sqlx::query_scalar("SELECT body FROM outbox WHERE lane = ?")
            .bind(&lane)
            .fetch_all(&self.readers)
            .await?;
        let open = |body: &Vec<u8>| self.key.open(&place(&lane), body).ok();
        Ok(bodies.iter().filter_map(open).collect())
    }

    pub async fn finish(&self, queued: &Queued, receipt: &Receipt, now: Timestamp) -> Result<()> {
        let mut writer = self.writer.borrow().await?;
        let mut transaction = begin(&mut writer).await?;
        let connection = &mut *transaction;
        let deleted = sqlx::query("DELETE FROM outbox WHERE lane = +? AND key = +?")
            .bind(queued.lane.to_string())
            .bind(&queued.key.0)
            .execute(&mut *connection)
            .await?;
        let erased_meanwhile = deleted.rows_affected() == 0;
        match (receipt, &queued.lane, &queued.job) {
            (Receipt::Sent(channel, id), Lane::Dm(person), Job::Say { shows, .. }) => {
                let question = queued.interview.as_ref().zip(*shows);
                people::note_sent(connection, person, channel, id, question).await?;
                if queued.was_unreachable {
                    // Any reply about a decided interview tells its outcome.
                    if let Some(interview) = &queued.interview {
                        outcomes::forget(connection, interview).await?;
                    }
                    outcomes::hasten(connection, person).await?;
                }
            }
            (
                Receipt::Sent(channel, id),
                Lane::Review(_, interview),
                Job::Post {
                    message, revision, ..
                },
            ) => {
                let kept = revision.filter(|_| !erased_meanwhile).zip(Some(message));
                self.note_post(connection, interview, channel, id, kept)
                    .await?;
            }
            (Receipt::Unreachable(person, why), ..) => {
                people::note_unreachable(connection, person, *why).await?;
                if let (Some(interview), Unreachable::DmsClosed) = (&queued.interview, why) {
                    outcomes::note_unsent(connection, interview, now).await?;
                }
            }
            (Receipt::Replaced(job), lane, _) => {
                self.enqueue(connection, lane, queued.interview.as_ref(), job, now)
                    .await?;
            }
            _ => {}
        }
        Ok(transaction.commit().await?)
    }

    /// Notes a failure. With no time for the next, the job is dead until it is retried.
    pub async fn postpone(
        &self,
        lane: &Lane,
        key: &SendKey,
        attempts: u32,
        error: &str,
        until: Option<Timestamp>,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE outbox SET attempts = ?5, error = ?1, due_at = coalesce(?2, 0),
                 dead = ?2 IS NULL
             WHERE lane = ?3 AND key = ?4",
        )
        .bind(error)
        .bind(until.map(Timestamp::as_millisecond))
        .bind(lane.to_string())
        .bind(&key.0)
        .bind(attempts)
        .execute(&mut *self.writer.borrow().await?)
        .await?;
        Ok(())
    }
}

pub(super) fn place(lane: &str) -> String {
    format!("outbox {lane}")
}
