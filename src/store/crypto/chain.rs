//! Logs as keyed hash chains. Each hash covers an event's ciphertext, its position and the hash
//! before; a keyed head covers the count and the last hash, so that a removed tail shows too.

use std::borrow::Cow;

use jiff::Timestamp;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    associated_data,
    key::{Hash, Key, from_json},
};

/// The version of the events. From 2 on, a file is stored as soon as it is offered as an answer.
const FORMAT: i64 = 2;

/// The end of a log, with the key that its events are sealed under.
#[derive(Clone)]
pub struct LogHead {
    pub(in crate::store) log: String,
    pub(in crate::store) key: Key,
    pub(in crate::store) count: i64,
    pub(in crate::store) hash: Hash,
}

row! {
    /// A log's end as its owner's row states it.
    pub struct StoredHead {
        event_count: i64,
        last_hash: Vec<u8>,
        head: Vec<u8>,
    }
}

/// A row of the events table.
pub struct Link<'a> {
    pub seq: i64,
    pub format: i64,
    pub at: i64,
    pub hash: Cow<'a, [u8]>,
    pub body: Cow<'a, [u8]>,
}

/// A log as far as it can be trusted.
pub struct Trail<T> {
    pub events: Vec<Logged<T>>,
    pub broken: Option<ChainError>,
}

pub struct Logged<T> {
    pub at: Timestamp,
    pub event: T,
    hash: Hash,
}

/// The first thing wrong with a log. Events are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChainError {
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
    #[error("event {0} is intact, but only a newer Intake can read it")]
    Unreadable(i64),
}

impl<T> Logged<T> {
    pub fn hash(&self) -> String {
        hex::encode(self.hash)
    }
}

impl LogHead {
    pub fn last_hash(&self) -> String {
        hex::encode(self.hash)
    }

    pub(in crate::store) fn empty(log: &str, key: Key) -> Self {
        Self {
            log: log.to_owned(),
            key,
            count: 0,
            hash: Hash::default(),
        }
    }

    /// `None` unless the stored head's signature is good.
    pub(in crate::store) fn at(mut self, stored: &StoredHead, chain: &Key) -> Option<Self> {
        self.count = stored.event_count;
        self.hash = stored.last_hash.as_slice().try_into().ok()?;
        (self.signature(chain) == *stored.head).then_some(self)
    }

    /// What the `head` column holds.
    pub(in crate::store) fn signature(&self, chain: &Key) -> Hash {
        let count = self.count.to_be_bytes();
        chain.hash(&[b"head", self.log.as_bytes(), &count, &self.hash])
    }

    pub(in crate::store) fn push<T: Serialize>(
        &mut self,
        chain: &Key,
        at: Timestamp,
        event: &T,
    ) -> Link<'static> {
        let mut link = Link {
            seq: self.count + 1,
            format: FORMAT,
            at: at.as_millisecond(),
            hash: Cow::default(),
            body: self
                .key
                .seal(&associated_data::next_event(self), event)
                .into(),
        };
        self.hash = self.next_hash(chain, &link);
        self.count += 1;
        link.hash = self.hash.to_vec().into();
        link
    }

    /// Moves along the links for as long as they hold.
    pub(in crate::store) fn follow<T: DeserializeOwned>(
        &mut self,
        chain: &Key,
        links: &[Link],
    ) -> Trail<T> {
        let mut events = Vec::with_capacity(links.len());
        let mut follow = |link| self.step(chain, link, links).map(|it| events.push(it));
        let broken = links.iter().find_map(|link| follow(link).err());
        Trail { events, broken }
    }

    /// What is wrong, if the log that was followed does not end as its owner's row says.
    pub(in crate::store) fn end_error(
        &self,
        chain: &Key,
        stored: &StoredHead,
    ) -> Option<ChainError> {
        match self.clone().at(stored, chain) {
            Some(end) if end.count > self.count => Some(ChainError::Removed(self.count + 1)),
            Some(end) if end.count < self.count => Some(ChainError::Uncounted(end.count + 1)),
            Some(end) if end.hash == self.hash => None,
            _ => Some(ChainError::Head(self.count)),
        }
    }

    fn step<T: DeserializeOwned>(
        &mut self,
        chain: &Key,
        link: &Link,
        all: &[Link],
    ) -> Result<Logged<T>, ChainError> {
        let (seq, hash) = (self.count + 1, self.next_hash(chain, link));
        let bound_to = associated_data::next_event(self);
        if link.seq != seq || hash != *link.hash {
            let opens = |other: &&Link| self.key.open_bytes(&bound_to, &other.body).is_ok();
            return Err(match all.iter().find(opens) {
                Some(other) if other.seq != seq => ChainError::Reordered(seq),
                None if link.seq != seq => ChainError::Removed(seq),
                _ => ChainError::Altered(seq),
            });
        }
        let json = self.key.open_bytes(&bound_to, &link.body);
        let json = json.map_err(|_| ChainError::Altered(seq))?;
        let at = Timestamp::from_millisecond(link.at).ok();
        let event = from_json(&json).ok();
        let (at, event) = at.zip(event).ok_or(ChainError::Unreadable(seq))?;
        (self.count, self.hash) = (seq, hash);
        Ok(Logged { at, event, hash })
    }

    fn next_hash(&self, chain: &Key, link: &Link) -> Hash {
        let [seq, format, at] = [self.count + 1, link.format, link.at].map(i64::to_be_bytes);
        let log = self.log.as_bytes();
        chain.hash(&[b"event", log, &seq, &format, &at, &self.hash, &link.body])
    }
}
