//! Logs as keyed hash chains. Each hash covers an event's ciphertext, its place and the hash
//! before; a keyed head covers the count and the last hash, so that a removed tail shows too.

use jiff::Timestamp;
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{QueryBuilder, SqliteConnection};

use super::{
    Result,
    seal::{Hash, Key},
};

/// The version of the events. From 2 on, a file is stored as soon as it is offered as an answer.
const FORMAT: i64 = 2;

/// Well under SQLite's limit on bound values.
const ROWS_PER_INSERT: usize = 32;

/// The end of a log, with the key that its events are sealed under.
#[derive(Clone)]
pub struct LogHead {
    pub(super) log: String,
    pub(super) key: Key,
    pub(super) count: i64,
    pub(super) hash: Hash,
}

pub(super) struct Link {
    pub seq: i64,
    pub format: i64,
    at: i64,
    hash: Vec<u8>,
    body: Vec<u8>,
}
from_row!(Link {
    seq,
    format,
    at,
    hash,
    body
});

/// The first thing wrong with a log. Events are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Break {
    #[error("event {0} was altered")]
    Altered(i64),
    #[error("event {0} was removed")]
    Removed(i64),
    #[error("event {0} is out of order")]
    Reordered(i64),
    #[error("event {0} is not counted in the head, so it was added or the head is an old one")]
    Uncounted(i64),
    #[error("its head was altered, so events after number {0} may have been removed")]
    Head(i64),
    #[error("event {0} cannot be read")]
    Unreadable(i64),
}

/// A log's end as its owner's row states it.
pub(super) struct StoredHead {
    pub event_count: i64,
    pub last_hash: Vec<u8>,
    pub head: Vec<u8>,
}
from_row!(StoredHead {
    event_count,
    last_hash,
    head
});

impl LogHead {
    pub(super) fn empty(log: &str, key: Key) -> Self {
        Self {
            log: log.to_owned(),
            key,
            count: 0,
            hash: Hash::default(),
        }
    }

    /// `None` unless the head vouches for the claim.
    pub(super) fn at(mut self, claim: &StoredHead, chain: &Key) -> Option<Self> {
        self.count = claim.event_count;
        self.hash = claim.last_hash.as_slice().try_into().ok()?;
        (self.head(chain) == *claim.head).then_some(self)
    }

    pub fn events(&self) -> u64 {
        self.count.unsigned_abs()
    }

    pub fn last_hash(&self) -> String {
        hex::encode(self.hash)
    }

    pub(super) fn head(&self, chain: &Key) -> Hash {
        let count = self.count.to_be_bytes();
        chain.hash(&[b"head", self.log.as_bytes(), &count, &self.hash])
    }

    pub(super) fn push(&mut self, chain: &Key, at: Timestamp, event: &impl Serialize) -> Link {
        let mut link = Link {
            seq: self.count + 1,
            format: FORMAT,
            at: at.as_millisecond(),
            hash: Vec::new(),
            body: self.key.seal(&self.next_place(), event),
        };
        self.hash = self.next_hash(chain, &link);
        self.count += 1;
        link.hash = self.hash.to_vec();
        link
    }

    fn next_place(&self) -> String {
        format!("event {} {}", self.log, self.count + 1)
    }

    fn next_hash(&self, chain: &Key, link: &Link) -> Hash {
        let [seq, format, at] = [self.count + 1, link.format, link.at].map(i64::to_be_bytes);
        let log = self.log.as_bytes();
        chain.hash(&[b"event", log, &seq, &format, &at, &self.hash, &link.body])
    }

    /// Follows the links from an empty tip, giving each event with its hash.
    pub(super) fn follow<T: DeserializeOwned>(
        &mut self,
        chain: &Key,
        links: &[Link],
        claim: &StoredHead,
    ) -> std::result::Result<Vec<(Timestamp, T, String)>, Break> {
        let mut events = Vec::with_capacity(links.len());
        self.walk(chain, links, &mut events)?;
        self.ends_as_claimed(chain, claim).map(|()| events)
    }

    /// Moves along the links for as long as they hold, adding each event to `events`.
    pub(super) fn walk<T: DeserializeOwned>(
        &mut self,
        chain: &Key,
        links: &[Link],
        events: &mut Vec<(Timestamp, T, String)>,
    ) -> std::result::Result<(), Break> {
        for link in links {
            let seq = self.count + 1;
            let place = self.next_place();
            let hash = self.next_hash(chain, link);
            if link.seq != seq || hash != *link.hash {
                let opens = |other: &Link| self.key.open_bytes(&place, &other.body).is_ok();
                return Err(match links.iter().find(|other| opens(other)) {
                    Some(other) if other.seq != seq => Break::Reordered(seq),
                    None if link.seq != seq => Break::Removed(seq),
                    _ => Break::Altered(seq),
                });
            }
            let at = Timestamp::from_millisecond(link.at).ok();
            let event = self.key.open(&place, &link.body).ok();
            let (at, event) = at.zip(event).ok_or(Break::Unreadable(seq))?;
            (self.count, self.hash) = (seq, hash);
            events.push((at, event, self.last_hash()));
        }
        Ok(())
    }

    pub(super) fn ends_as_claimed(
        &self,
        chain: &Key,
        claim: &StoredHead,
    ) -> std::result::Result<(), Break> {
        match self.clone().at(claim, chain) {
            None => Err(Break::Head(self.count)),
            Some(end) if end.count > self.count => Err(Break::Removed(self.count + 1)),
            Some(end) if end.count < self.count => Err(Break::Uncounted(end.count + 1)),
            Some(end) if end.hash != self.hash => Err(Break::Head(self.count)),
            Some(_) => Ok(()),
        }
    }
}

pub(super) async fn read_links(connection: &mut SqliteConnection, log: &str) -> Result<Vec<Link>> {
    let query = "SELECT seq, format, at, hash, body FROM events WHERE log = ? ORDER BY seq";
    Ok(sqlx::query_as(query)
        .bind(log)
        .fetch_all(connection)
        .await?)
}

pub(super) async fn insert_links(
    connection: &mut SqliteConnection,
    log: &str,
    links: &[Link],
) -> Result<()> {
    for links in links.chunks(ROWS_PER_INSERT) {
        QueryBuilder::new("INSERT INTO events (log, seq, format, at, hash, body) ")
            .push_values(links, |mut row, link| {
                row.push_bind(log)
                    .push_bind(link.seq)
                    .push_bind(link.format)
                    .push_bind(link.at)
                    .push_bind(&link.hash)
                    .push_bind(&link.body);
            })
            .build()
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}
