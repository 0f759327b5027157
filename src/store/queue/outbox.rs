//! What is decided and not yet delivered.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    chat::{
        Button, ChannelId, InterviewId, MessageId, Network, Outgoing, ReplyHandle, RoleId, SendKey,
        Text, UserId,
    },
    form::FormId,
    store::{
        Address, Lane, PageMessage, Result, Store, Unreachable, Write,
        crypto::associated_data,
        tables::{outcomes, people, steps},
    },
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
        /// The platform of `tell`, where that is not the lane's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tell_on: Option<Network>,
        /// Whether the one who is told is the one that the DM is for.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        tells_addressee: bool,
        /// Set on a DM that shows another's request, which is recorded as a post is: the serial
        /// number of the step whose buttons it carries, or 0.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kept: Option<u32>,
    },
    /// The channel is looked up at delivery, so that mending the setting frees what is waiting.
    Post {
        form: FormId,
        message: Outgoing,
        /// Set on the part that carries a revision's buttons.
        revision: Option<u32>,
        under_first: bool,
        /// The name of the step whose reviewers it is for. `revision` is then a serial number.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        step: Option<String>,
    },
    /// Puts a closing line and other buttons on a revision's post.
    #[serde(rename = "stamp")]
    UpdatePostStatus {
        revision: u32,
        line: Text,
        buttons: Vec<Button>,
    },
    /// Deletes all of the interview's posts, and the files shared from it.
    Unpost,
    DeleteSharedFiles,
    /// Opens whichever of the request's steps come next.
    Advance,
    /// Deletes what was posted after a backup, about the lane's interview or in its channel.
    DeleteStrayPosts,
    Role {
        form: FormId,
        user: UserId,
        role: RoleId,
        change: RoleChange,
    },
    /// The page's link is added at delivery, and the address looked up.
    Mail {
        subject: String,
        text: String,
        /// What the person typed, for where no address was given.
        typed_address: Option<String>,
    },
    Webhook {
        /// The name of the webhook, unless it is the general one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<String>,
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
pub struct QueuedJob {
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
    /// Nothing else waited in its lane when it was read.
    pub is_last: bool,
}

/// What to remember of a finished job.
#[derive(Debug)]
pub enum Receipt {
    Nothing,
    Sent(ChannelId, MessageId),
    Unreachable(Address, Unreachable),
    /// It failed, and this job takes its place.
    Replaced(Lane, Box<Job>),
}

impl Store {
    pub(in crate::store) fn enqueue(
        &self,
        write: &mut Write,
        lane: &Lane,
        interview: Option<&InterviewId>,
        job: &Job,
        now: Timestamp,
    ) {
        if let (Lane::Dm(person), Job::Say { message, .. }) = (lane, job)
            && person.network == Network::Web
        {
            return self.add_to_page(write, person, None, &PageMessage::Bot(message.clone()));
        }
        let key = hex::encode(rand::random::<[u8; 12]>());
        let body = self.key.seal(&associated_data::outbox(lane), job);
        write.add(
            "INSERT INTO outbox (lane, key, interview, run, created_at, due_at, body)
             VALUES (?, ?, ?, ?, ?, 0, ?)",
            &[lane, &key, &interview, &self.run, &now, &body],
        );
    }

    /// Every job that waits in a lane, dead ones included. A row that cannot be opened is left out.
    pub async fn jobs_in(&self, lane: &Lane) -> Result<Vec<Job>> {
        let sql = "SELECT body FROM outbox WHERE lane = ?";
        let bodies: Vec<Vec<u8>> = self.readers.column(sql, &[lane]).await?;
        let open = |body: &Vec<u8>| self.key.open(&associated_data::outbox(lane), body).ok();
        Ok(bodies.iter().filter_map(open).collect())
    }

    pub async fn finish(
        &self,
        queued: &QueuedJob,
        receipt: &Receipt,
        now: Timestamp,
    ) -> Result<()> {
        let (mut write, interview) = (Write::default(), queued.interview.as_ref());
        let sql = "DELETE FROM outbox WHERE lane = +? AND key = +?";
        write.add(sql, &[&queued.lane, &queued.key]);
        match (receipt, &queued.lane, &queued.job) {
            (
                Receipt::Sent(channel, id),
                Lane::Dm(person),
                Job::Say {
                    shows,
                    kept,
                    message,
                    ..
                },
            ) => {
                if let Some((interview, serial)) = interview.zip(*kept) {
                    let controls = (serial > 0).then_some((serial, message));
                    self.note_post(&mut write, person.network, interview, channel, id, controls);
                }
                people::note_sent(&mut write, person, channel, id, interview.zip(*shows));
                if queued.was_unreachable {
                    // Any reply about a decided interview tells its outcome.
                    if let Some(interview) = interview {
                        outcomes::forget(&mut write, interview);
                    }
                    outcomes::make_due(&mut write, person);
                }
            }
            (
                Receipt::Sent(channel, id),
                Lane::Review(network, interview),
                Job::Post {
                    message, revision, ..
                },
            ) => {
                let controls = revision.zip(Some(message));
                self.note_post(&mut write, *network, interview, channel, id, controls);
            }
            (Receipt::Unreachable(person, why), _, job) => {
                if let (Some(interview), Job::Say { kept: Some(_), .. }) = (interview, job) {
                    steps::check_holders(&mut write, person.network, interview);
                }
                people::note_unreachable(&mut write, person, *why);
                if let (Some(interview), Unreachable::DmsClosed) = (interview, why) {
                    outcomes::note_unsent(&mut write, interview, now);
                }
            }
            (Receipt::Replaced(lane, job), ..) => {
                self.enqueue(&mut write, lane, interview, job, now)
            }
            _ => {}
        }
        self.writer.commit(write).await.map(drop)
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
        let sql = "UPDATE outbox SET attempts = ?1, error = ?2, due_at = coalesce(?3, 0),
                       dead = ?3 IS NULL
                   WHERE lane = ?4 AND key = ?5";
        self.writer
            .execute(sql, &[&attempts, &error, &until, lane, key])
            .await
    }
}
