//! The log of what admins and operators do. It names people by id only, so erasure leaves it be.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::{
    Break, LogHead, Result, Store, StoreError, begin,
    chain::{StoredHead, insert_links, read_links},
};
use crate::{
    chat::{InterviewId, Network, Person, UserId},
    form::FormId,
};

pub(super) const JOURNAL: &str = "journal";

/// Its serde shape is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Entry {
    Published {
        form: FormId,
        version: u32,
        by: Actor,
    },
    Closed {
        form: FormId,
        by: Actor,
    },
    Opened {
        form: FormId,
        by: Actor,
    },
    Exported {
        form: FormId,
        format: String,
        records: u64,
        by: Actor,
    },
    Audited {
        interview: InterviewId,
        by: Actor,
    },
    Erased {
        interview: InterviewId,
        by: Actor,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    Person(Network, UserId),
    /// Whoever has the command line and the forms folder.
    Operator,
    Retention,
}

impl From<&Person> for Actor {
    fn from(person: &Person) -> Self {
        Self::Person(person.platform, person.id.clone())
    }
}

impl Store {
    pub async fn log_entry(&self, entry: &Entry, now: Timestamp) -> Result<()> {
        let mut writer = self.writer.borrow().await?;
        let mut transaction = begin(&mut writer).await?;
        self.append_entry(&mut transaction, entry, now).await?;
        Ok(transaction.commit().await?)
    }

    pub(super) async fn append_entry(
        &self,
        connection: &mut SqliteConnection,
        entry: &Entry,
        now: Timestamp,
    ) -> Result<()> {
        let tip =
            LogHead::empty(JOURNAL, self.key.clone()).at(&claim(connection).await?, &self.key);
        let mut tip = tip.ok_or_else(|| StoreError::damaged("the journal's head"))?;
        let link = tip.push(&self.key, now, entry);
        insert_links(connection, JOURNAL, &[link]).await?;
        sqlx::query("UPDATE root SET event_count = ?, last_hash = ?, head = ?")
            .bind(tip.count)
            .bind(&tip.hash[..])
            .bind(&tip.head(&self.key)[..])
            .execute(connection)
            .await?;
        Ok(())
    }

    /// Every entry with its time and hash, or the first break in the chain.
    pub async fn journal(
        &self,
    ) -> Result<std::result::Result<Vec<(Timestamp, Entry, String)>, Break>> {
        let mut view = self.readers.begin().await?;
        let claim = claim(&mut view).await?;
        let links = read_links(&mut view, JOURNAL).await?;
        Ok(LogHead::empty(JOURNAL, self.key.clone()).follow(&self.key, &links, &claim))
    }
}

pub(super) async fn claim(connection: &mut SqliteConnection) -> Result<StoredHead> {
    let query = sqlx::query_as("SELECT event_count, last_hash, head FROM root");
    Ok(query.fetch_one(connection).await?)
}
