//! What a web interview's page shows. It takes the place of a DM, so it is written with the turn.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::load::StoredRow;
use crate::{
    chat::{InterviewId, Network, Outgoing},
    form::FormId,
    store::{Address, LogHead, Result, Store, StoredInterview, Write, crypto::associated_data},
};

const SECRET_BYTES: usize = 16;

/// Its serde shape is a storage format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PageMessage {
    Bot(Outgoing),
    Person {
        /// `None` for a private answer, whose words are not kept here.
        words: Option<String>,
        /// The same for each try at sending it, and for no other message.
        key: String,
    },
}

pub struct Page {
    pub stored: StoredInterview,
    /// With their numbers, oldest first.
    pub messages: Vec<(u32, PageMessage)>,
}

row! {
    struct PageRow {
        messages: String,
        ..interview: StoredRow,
    }
}

/// One query, so that the messages and the state are of the same moment. The few messages before
/// those asked for hold the buttons that may still be on offer.
const SELECT: &str = "
    SELECT *, (
        SELECT json_group_array(json_array(number, hex(body))) FROM (
            SELECT number, body FROM page_messages
            WHERE person = interviews.person AND number > min(?2,
                (SELECT max(number) FROM page_messages WHERE person = interviews.person)) - 6
            ORDER BY number DESC LIMIT 300)) AS messages
    FROM interviews WHERE id = +?1 AND platform = 'web' AND erased = 0";

/// Erasure leaves no page, not even for the message that confirms it.
const IS_KEPT: &str = "EXISTS (SELECT 1 FROM interviews WHERE person = ?1 AND erased = 0)";

impl LogHead {
    /// What makes the interview's link unguessable. It is never stored, and erasure, which
    /// replaces the key, ends it.
    pub fn link_secret(&self) -> String {
        hex::encode(&self.key.hash(&[b"link"])[..SECRET_BYTES])
    }

    /// Compares hashes, so that the time taken says nothing of the secret.
    pub fn has_link_secret(&self, given: &str) -> bool {
        let hash = |secret: &str| self.key.hash(&[b"given", secret.as_bytes()]);
        hash(given) == hash(&self.link_secret())
    }
}

impl Store {
    /// `None` unless it is a web interview, and not erased.
    pub async fn page(&self, id: &InterviewId, after: u32) -> Result<Option<Page>> {
        let Some(row): Option<PageRow> = self.writer.row(SELECT, &[id, &after]).await? else {
            return Ok(None);
        };
        let stored = self.unseal(&row.interview).await?;
        let bound_to = associated_data::page(&stored.state.person().into());
        let sealed: Vec<(u32, &str)> = serde_json::from_str(&row.messages).unwrap_or_default();
        let mut messages = Vec::with_capacity(sealed.len());
        for (number, body) in sealed {
            let body = hex::decode(body).unwrap_or_default();
            messages.push((number, self.key.open(&bound_to, &body)?));
        }
        messages.sort_by_key(|(number, _)| *number);
        Ok(Some(Page { stored, messages }))
    }

    /// Interviews begun on a public page, never submitted, and idle since before `cutoff`.
    pub async fn abandoned_by_visitors(&self, cutoff: Timestamp) -> Result<Vec<InterviewId>> {
        let sql = "SELECT id FROM interviews INDEXED BY visitors_drafts
                   WHERE person GLOB 'web:visitor-*' AND erased = 0
                     AND status IN ('draft', 'cancelled')
                     AND opened_at < ?1 AND active_at < ?1 AND submitted_at IS NULL
                   LIMIT 1000";
        self.readers.column(sql, &[&cutoff]).await
    }

    /// Gives a platform the form's web interviews that were begun while there was none.
    pub async fn review_web_interviews_on(&self, network: Network, form: &FormId) -> Result<()> {
        let sql = "UPDATE interviews SET reviewed_on = nullif(?, platform)
                   WHERE platform = 'web' AND preview = 0 AND form = ? AND reviewed_on IS NULL";
        let mut write = Write::default();
        write.add(sql, &[&network, form]);
        self.writer.commit(write).await.map(drop)
    }

    /// With a `number`, the write conflicts unless that is the page's next one.
    pub(in crate::store) fn add_to_page(
        &self,
        write: &mut Write,
        person: &Address,
        number: Option<u32>,
        message: &PageMessage,
    ) {
        let body = self.key.seal(&associated_data::page(person), message);
        let sql = format!(
            "INSERT OR IGNORE INTO page_messages (person, number, body) SELECT ?1,
                 coalesce(?2, (SELECT max(number) + 1 FROM page_messages WHERE person = ?1), 1), ?3
             WHERE {IS_KEPT}"
        );
        write.add(&sql, &[person, &number, &body]);
        if number.is_some() {
            write.or_conflict();
        }
    }
}
