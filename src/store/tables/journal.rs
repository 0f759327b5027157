//! The log of what admins and operators do. It names people by id only, so erasure leaves it be.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::events::{self, PackedLinks};
use crate::{
    chat::{InterviewId, Network, Person, UserId},
    form::FormId,
    store::{
        ChainError, LogHead, Logged, Result, Store, StoreError, Write, crypto::chain::StoredHead,
    },
};

pub const JOURNAL: &str = "journal";

const ENTRIES_A_PAGE: u32 = 500;

/// Its serde shape is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum JournalEntry {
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
    DirectoryLoaded {
        people: usize,
        by: Actor,
    },
    Audited {
        interview: InterviewId,
        by: Actor,
    },
    /// A record, or the file of one of its answers.
    Read {
        interview: InterviewId,
        file: Option<String>,
        by: Actor,
    },
    Invited {
        interview: InterviewId,
        by: Actor,
    },
    /// One turn of a web interview was taken for its person.
    Relayed {
        interview: InterviewId,
        by: Actor,
    },
    TableLinked {
        form: FormId,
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
    /// Whoever has the API's token.
    Api,
}

impl From<&Person> for Actor {
    fn from(person: &Person) -> Self {
        Self::Person(person.platform, person.id.clone())
    }
}

impl Store {
    pub(in crate::store) async fn append_entries(
        &self,
        transaction: &mut SqliteConnection,
        entries: &[JournalEntry],
        now: Timestamp,
    ) -> Result<()> {
        let stored = stored_head(transaction).await?;
        let head = LogHead::empty(JOURNAL, self.key.clone()).at(&stored, &self.key);
        let mut head = head.ok_or_else(|| StoreError::damaged("the journal's head"))?;
        let links = Vec::from_iter(entries.iter().map(|it| head.push(&self.key, now, it)));
        let mut write = Write::default();
        events::insert(&mut write, JOURNAL, &links);
        let sql = "UPDATE root SET event_count = ?, last_hash = ?, head = ?";
        write.add(sql, &[&head.count, &head.hash, &head.signature(&self.key)]);
        write.run(transaction).await.map(drop)
    }

    /// Hands over the journal a page at a time, up to any break, which it gives.
    pub async fn read_journal(
        &self,
        mut each: impl FnMut(&[Logged<JournalEntry>]),
    ) -> Result<Option<ChainError>> {
        let mut view = self.readers.0.begin().await?;
        let stored = stored_head(&mut view).await?;
        let mut head = LogHead::empty(JOURNAL, self.key.clone());
        let mut after = i64::MIN;
        loop {
            let page = PackedLinks::page(&mut view, JOURNAL, after, ENTRIES_A_PAGE);
            let packed = page.await?;
            let links = packed.unpack();
            let Some(last) = links.last() else {
                return Ok(head.end_error(&self.key, &stored));
            };
            after = last.seq;
            let trail = head.follow(&self.key, &links);
            each(&trail.events);
            if trail.broken.is_some() {
                return Ok(trail.broken);
            }
        }
    }
}

async fn stored_head(connection: &mut SqliteConnection) -> Result<StoredHead> {
    let query = sqlx::query_as("SELECT event_count, last_hash, head FROM root");
    Ok(query.fetch_one(connection).await?)
}
