//! Events that are stored and not yet handled.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::{Address, Lane, Result, Store, StoreError, people};
use crate::chat::{Body, Incoming, MessageId};

/// Its serde shape is a storage format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub incoming: Incoming,
    /// Set when it was past a limit. It is then only answered with the limit.
    pub refused: Option<Excess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Excess {
    Rate,
    Length,
}

/// A stretch of a DM's history that is passed over unread, with all that waits in its inbox.
pub struct SkippedDms {
    pub person: Address,
    /// The last message heard when the history was read.
    pub after: MessageId,
    pub until: MessageId,
    /// Of the events in the stretch, so that a second delivery is recognised.
    pub keys: Vec<String>,
}

impl SkippedDms {
    pub(super) async fn write(
        &self,
        connection: &mut SqliteConnection,
        now: Timestamp,
    ) -> Result<()> {
        let moved =
            sqlx::query("UPDATE people SET last_heard = ? WHERE address = ? AND last_heard = ?")
                .bind(&self.until.0)
                .bind(self.person.to_string())
                .bind(&self.after.0)
                .execute(&mut *connection)
                .await?;
        if moved.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        }
        let lane = Lane::Dm(self.person.clone());
        let empty = sqlx::query("UPDATE inbox SET body = NULL, error = NULL WHERE lane = ?");
        empty
            .bind(lane.to_string())
            .execute(&mut *connection)
            .await?;
        for key in &self.keys {
            insert_handled(connection, &lane, key, now).await?;
        }
        Ok(())
    }
}

async fn insert_handled(
    connection: &mut SqliteConnection,
    lane: &Lane,
    key: &str,
    now: Timestamp,
) -> Result<()> {
    sqlx::query(
        "INSERT OR IGNORE INTO inbox (lane, key, position, received_at) VALUES (?, ?, '', ?)",
    )
    .bind(lane.to_string())
    .bind(key)
    .bind(now.as_millisecond())
    .execute(connection)
    .await?;
    Ok(())
}

impl Arrival {
    pub fn lane(&self) -> Lane {
        let person = Address::from(&self.incoming.from);
        match self.incoming.reply {
            Some(_) => Lane::Requests(person),
            None => Lane::Dm(person),
        }
    }
}

impl Store {
    /// False if it is known already.
    pub async fn receive(&self, arrival: &Arrival, now: Timestamp) -> Result<bool> {
        let lane = arrival.lane().to_string();
        let inserted = sqlx::query(
            "INSERT OR IGNORE INTO inbox (lane, key, position, received_at, body)
             VALUES (?, ?, ?, ?, ?)",
        )
        .bind(&lane)
        .bind(&arrival.incoming.key)
        .bind(&arrival.incoming.order.0)
        .bind(now.as_millisecond())
        .bind(self.key.seal(&place(&lane), arrival))
        .execute(&mut *self.writer.borrow().await?)
        .await?;
        Ok(inserted.rows_affected() > 0)
    }

    /// Counts a DM event as handled, without storing what it says.
    pub async fn pass_over(&self, incoming: &Incoming, now: Timestamp) -> Result<()> {
        let lane = Lane::Dm(Address::from(&incoming.from));
        let mut writer = self.writer.borrow().await?;
        insert_handled(&mut writer, &lane, &incoming.key, now).await
    }

    pub async fn is_waiting(&self, arrival: &Arrival) -> Result<bool> {
        Ok(sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM inbox WHERE lane = ? AND key = ? AND body IS NOT NULL)",
        )
        .bind(arrival.lane().to_string())
        .bind(&arrival.incoming.key)
        .fetch_one(&self.readers)
        .await?)
    }

    /// Drops an event without a trace.
    pub async fn discard(&self, arrival: &Arrival) -> Result<()> {
        sqlx::query("DELETE FROM inbox WHERE lane = ? AND key = ?")
            .bind(arrival.lane().to_string())
            .bind(&arrival.incoming.key)
            .execute(&mut *self.writer.borrow().await?)
            .await?;
        Ok(())
    }

    /// Sets an event aside until an admin retries it.
    pub async fn give_up_on(&self, lane: &Lane, key: &str, error: &str) -> Result<()> {
        sqlx::query("UPDATE inbox SET error = ? WHERE lane = ? AND key = ? AND body IS NOT NULL")
            .bind(error)
            .bind(lane.to_string())
            .bind(key)
            .execute(&mut *self.writer.borrow().await?)
            .await?;
        Ok(())
    }
}

impl Arrival {
    pub(super) async fn complete(&self, connection: &mut SqliteConnection) -> Result<()> {
        let incoming = &self.incoming;
        let completed = sqlx::query(
            "UPDATE inbox SET body = NULL WHERE lane = ? AND key = ? AND body IS NOT NULL",
        )
        .bind(self.lane().to_string())
        .bind(&incoming.key)
        .execute(&mut *connection)
        .await?;
        if completed.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        }
        let person = Address::from(&incoming.from);
        match incoming.body {
            Body::Message { .. } | Body::Edit { .. } => {
                people::note_heard(connection, &person, &incoming.order).await
            }
            Body::Press { .. } | Body::Command(_) => Ok(()),
        }
    }
}

pub(super) fn place(lane: &str) -> String {
    format!("inbox {lane}")
}
