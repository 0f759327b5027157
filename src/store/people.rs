//! Where each person's DM stands.

use serde::Deserialize;
use sqlx::SqliteConnection;

use super::{Address, Lane, Result, Store, Stored, interviews, named};
use crate::chat::{ChannelId, InterviewId, MessageId, Network};

#[derive(Clone, Debug, Default)]
pub struct Contact {
    pub dm_channel: Option<ChannelId>,
    pub last_heard: Option<MessageId>,
    pub last_sent: Option<MessageId>,
    recently_sent: Vec<MessageId>,
    pub active: Option<InterviewId>,
    shown: Option<(String, MessageId)>,
    pub unreachable: Option<Unreachable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unreachable {
    DmsClosed,
    Left,
}

impl Unreachable {
    fn as_str(self) -> &'static str {
        match self {
            Self::DmsClosed => "dms_closed",
            Self::Left => "left",
        }
    }
}

impl Contact {
    /// Whether this DM of ours is on record, or is older than the record goes.
    pub fn knows_of(&self, sent: &MessageId) -> bool {
        self.recently_sent.contains(sent) || self.recently_sent.iter().all(|known| sent < known)
    }

    /// The DM that first showed this question, if it is the last one shown.
    pub fn shown_in(&self, interview: &InterviewId, serial: u32) -> Option<&MessageId> {
        let (shown, message) = self.shown.as_ref()?;
        (*shown == question_name(interview, serial)).then_some(message)
    }
}

fn question_name(interview: &InterviewId, serial: u32) -> String {
    format!("{interview}:{serial}")
}

struct Row {
    dm_channel: Option<String>,
    last_heard: Option<String>,
    last_sent: Option<String>,
    recently_sent: String,
    active: Option<String>,
    shown_in: Option<String>,
    shown: Option<String>,
    unreachable: Option<String>,
}
from_row!(Row {
    dm_channel,
    last_heard,
    last_sent,
    recently_sent,
    active,
    shown_in,
    shown,
    unreachable
});

impl Row {
    fn contact(self) -> Result<Contact> {
        // What stands before the first space is the end of an id that has been cut off.
        let recently_sent = self.recently_sent.split(' ').skip(1);
        Ok(Contact {
            recently_sent: recently_sent.map(|id| MessageId(id.to_owned())).collect(),
            dm_channel: self.dm_channel.map(ChannelId),
            last_heard: self.last_heard.map(MessageId),
            last_sent: self.last_sent.map(MessageId),
            active: self.active.map(InterviewId),
            shown: self.shown.zip(self.shown_in.map(MessageId)),
            unreachable: self.unreachable.map(named).transpose()?,
        })
    }
}

struct ActiveRow {
    person: Row,
    interview: interviews::Row,
}
from_row!(ActiveRow { ; person, interview });

impl Store {
    pub async fn contact(&self, person: &Address) -> Result<Contact> {
        let row: Option<Row> = sqlx::query_as("SELECT * FROM people WHERE address = ?")
            .bind(person.to_string())
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.map(Row::contact).transpose()?.unwrap_or_default())
    }

    /// The interview that the person's messages go to, if it can be read. It is one query, since
    /// every turn makes it.
    pub async fn active(&self, person: &Address) -> Result<Option<(Contact, Stored)>> {
        let row: Option<ActiveRow> = sqlx::query_as(
            "SELECT people.*, id, wrapped_key, event_count, last_hash, head, snapshot
             FROM people JOIN interviews ON id = active WHERE address = +?",
        )
        .bind(person.to_string())
        .fetch_optional(&mut *self.writer.borrow().await?)
        .await?;
        let Some(row) = row else { return Ok(None) };
        match self.unseal(row.interview).await {
            Err(error) if !error.is_outage() => {
                tracing::error!(%person, "{error}");
                Ok(None)
            }
            stored => Ok(Some((row.person.contact()?, stored?))),
        }
    }

    /// Their next message then counts as sent before the open question, and is asked about.
    pub async fn forget_question_shown(&self, person: &Address) -> Result<()> {
        sqlx::query("UPDATE people SET shown = NULL, shown_in = NULL WHERE address = ?")
            .bind(person.to_string())
            .execute(&mut *self.writer.borrow().await?)
            .await?;
        Ok(())
    }

    /// Numbers of those who may have written while we were away, the likeliest first: people
    /// with an open interview, and anyone active since `recently`.
    pub async fn correspondents(
        &self,
        network: Network,
        recently: jiff::Timestamp,
    ) -> Result<Vec<i64>> {
        Ok(sqlx::query_scalar(
            "SELECT number FROM interviews JOIN people ON address = person
             WHERE platform = ? AND last_heard IS NOT NULL AND unreachable IS NULL
               AND (status IN ('invited', 'draft', 'returned') OR active_at > ?)
             ORDER BY active_at DESC",
        )
        .bind(network.as_str())
        .bind(recently.as_millisecond())
        .fetch_all(&self.readers)
        .await?)
    }

    pub async fn address_of(&self, number: i64) -> Result<Address> {
        let address: String = sqlx::query_scalar("SELECT address FROM people WHERE number = ?")
            .bind(number)
            .fetch_one(&self.readers)
            .await?;
        address.parse()
    }
}

pub(super) async fn activate(
    connection: &mut SqliteConnection,
    person: &Address,
    interview: &InterviewId,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO people (address, active) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET active = ?2",
    )
    .bind(person.to_string())
    .bind(&interview.0)
    .execute(connection)
    .await?;
    Ok(())
}

/// People get a row when we first write to them, so an outsider's messages leave none.
pub(super) async fn note_heard(
    connection: &mut SqliteConnection,
    person: &Address,
    message: &MessageId,
) -> Result<()> {
    sqlx::query(
        "UPDATE people SET last_heard = ?1 WHERE address = ?2
           AND (last_heard IS NULL OR (length(last_heard), last_heard) < (length(?1), ?1))",
    )
    .bind(&message.0)
    .bind(person.to_string())
    .execute(connection)
    .await?;
    Ok(())
}

pub(super) async fn note_sent(
    connection: &mut SqliteConnection,
    person: &Address,
    channel: &ChannelId,
    message: &MessageId,
    question: Option<(&InterviewId, u32)>,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO people (address, dm_channel, last_heard, last_sent, shown_in, shown,
             recently_sent)
         VALUES (?1, ?2, ?3, ?3, ?3, ?4, ' ' || ?3)
         ON CONFLICT DO UPDATE SET dm_channel = ?2, last_heard = coalesce(last_heard, ?3),
             last_sent = ?3, unreachable = NULL, shown = coalesce(?4, shown),
             shown_in = iif(?4 IS NULL OR ?4 IS shown, shown_in, ?3),
             recently_sent = substr(recently_sent || ' ' || ?3, -400)",
    )
    .bind(person.to_string())
    .bind(&channel.0)
    .bind(&message.0)
    .bind(question.map(|(interview, serial)| question_name(interview, serial)))
    .execute(connection)
    .await?;
    Ok(())
}

pub(super) async fn note_unreachable(
    connection: &mut SqliteConnection,
    person: &Address,
    why: Unreachable,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO people (address, unreachable) VALUES (?1, ?2)
         ON CONFLICT DO UPDATE SET unreachable = ?2",
    )
    .bind(person.to_string())
    .bind(why.as_str())
    .execute(connection)
    .await?;
    Ok(())
}

pub(super) async fn forget(connection: &mut SqliteConnection, person: &Address) -> Result<()> {
    for statement in [
        "UPDATE inbox SET body = NULL, error = NULL WHERE lane = ?",
        "DELETE FROM outbox WHERE lane = ?",
    ] {
        let query = sqlx::query(statement).bind(Lane::Dm(person.clone()).to_string());
        query.execute(&mut *connection).await?;
    }
    // History is read again only from our next DM on, so nothing written before it is fetched.
    let query = sqlx::query("UPDATE people SET last_heard = NULL WHERE address = ?");
    query.bind(person.to_string()).execute(connection).await?;
    Ok(())
}
