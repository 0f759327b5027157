//! Events that are stored and not yet handled.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::{Address, Lane, Result, Store, StoreError, people};
use crate::chat::{Body, Incoming};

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
        if matches!(incoming.body, Body::Message { .. }) {
            people::note_heard(connection, &(&incoming.from).into(), &incoming.order).await?;
        }
        Ok(())
    }
}

pub(super) fn place(lane: &str) -> String {
    format!("inbox {lane}")
}
