//! Events that are stored and not yet handled.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    chat::{Body, Incoming, MessageId},
    store::{Address, Lane, Result, Store, Write, crypto::associated_data, tables::people},
};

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

const INSERT_HANDLED: &str =
    "INSERT OR IGNORE INTO inbox (lane, key, position, received_at) VALUES (?, ?, '', ?)";

impl SkippedDms {
    pub(in crate::store) fn pass_over(&self, write: &mut Write, now: Timestamp) {
        let sql = "UPDATE people SET last_heard = ? WHERE address = ? AND last_heard = ?";
        let moved = write.add(sql, &[&self.until, &self.person, &self.after]);
        moved.or_conflict();
        let lane = Lane::Dm(self.person.clone());
        empty(write, &lane);
        for key in &self.keys {
            write.add(INSERT_HANDLED, &[&lane, key, &now]);
        }
    }
}

/// Counts all that waits in the lane as handled.
pub fn empty(write: &mut Write, lane: &Lane) {
    let sql = "UPDATE inbox SET body = NULL, error = NULL WHERE lane = ?";
    write.add(sql, &[lane]);
}

impl Arrival {
    pub fn lane(&self) -> Lane {
        let person = Address::from(&self.incoming.from);
        match self.incoming.reply {
            Some(_) => Lane::Requests(person),
            None => Lane::Dm(person),
        }
    }

    pub(in crate::store) fn complete(&self, write: &mut Write) {
        let incoming = &self.incoming;
        let sql = "UPDATE inbox SET body = NULL WHERE lane = ? AND key = ? AND body IS NOT NULL";
        write.add(sql, &[&self.lane(), &incoming.key]).or_conflict();
        if let Body::Message { .. } | Body::Edit { .. } = incoming.body {
            people::note_heard(write, &Address::from(&incoming.from), &incoming.order);
        }
    }
}

impl Store {
    /// False if the event is known already.
    pub async fn receive(&self, arrival: &Arrival, now: Timestamp) -> Result<bool> {
        let (lane, incoming) = (arrival.lane(), &arrival.incoming);
        let body = self.key.seal(&associated_data::inbox(&lane), arrival);
        let mut write = Write::default();
        write.add(
            "INSERT OR IGNORE INTO inbox (lane, key, position, received_at, body)
             VALUES (?, ?, ?, ?, ?)",
            &[&lane, &incoming.key, &incoming.order, &now, &body],
        );
        Ok(self.writer.commit(write).await? > 0)
    }

    /// Counts a DM event as handled, without storing what it says.
    pub async fn pass_over(&self, incoming: &Incoming, now: Timestamp) -> Result<()> {
        let (lane, key) = (Lane::Dm(Address::from(&incoming.from)), &incoming.key);
        self.writer
            .execute(INSERT_HANDLED, &[&lane, key, &now])
            .await
    }

    pub async fn is_waiting(&self, arrival: &Arrival) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM inbox WHERE lane = ? AND key = ? AND body IS NOT NULL)";
        let (lane, key) = (arrival.lane(), &arrival.incoming.key);
        self.readers.value(sql, &[&lane, key]).await
    }

    /// Drops an event without a trace.
    pub async fn discard(&self, arrival: &Arrival) -> Result<()> {
        let sql = "DELETE FROM inbox WHERE lane = ? AND key = ?";
        let (lane, key) = (arrival.lane(), &arrival.incoming.key);
        self.writer.execute(sql, &[&lane, key]).await
    }

    /// Sets an event aside until an admin retries it.
    pub async fn give_up_on(&self, lane: &Lane, key: &str, error: &str) -> Result<()> {
        let sql = "UPDATE inbox SET error = ? WHERE lane = ? AND key = ? AND body IS NOT NULL";
        self.writer.execute(sql, &[&error, lane, &key]).await
    }
}
