//! The API's replies, kept so that a repeated request does nothing.

use serde_json::Value;

use crate::{
    chat::InterviewId,
    store::{
        Result, Store, Write,
        crypto::{associated_data, key::Hash},
    },
};

/// Keyed hashes of an `Idempotency-Key` with its route, and of the request that it came with.
#[derive(Clone)]
pub struct RequestKey {
    tag: Hash,
    request: Hash,
}

pub struct KeptReply {
    pub key: RequestKey,
    pub interview: InterviewId,
    pub reply: Value,
}

pub enum EarlierReply {
    Same(Value),
    ToAnotherRequest,
    /// The key is still known, so that a late repeat does not bring the record back.
    Erased,
}

impl RequestKey {
    pub fn name(&self) -> String {
        hex::encode(self.tag)
    }
}

impl Store {
    pub fn request_key(&self, route: &str, key: &[u8], request: &Value) -> RequestKey {
        let mut request = request.clone();
        request.sort_all_objects();
        RequestKey {
            tag: self.key.hash(&[b"idempotency", route.as_bytes(), key]),
            request: self.key.hash(&[b"request", request.to_string().as_bytes()]),
        }
    }

    pub async fn earlier_reply(&self, key: &RequestKey) -> Result<Option<EarlierReply>> {
        let sql = "SELECT body FROM kept_replies WHERE tag = ?";
        let body: Option<Option<Vec<u8>>> = self.readers.column(sql, &[&key.tag]).await?.pop();
        let Some(Some(body)) = body else {
            return Ok(body.map(|_| EarlierReply::Erased));
        };
        let bound_to = associated_data::kept_reply(&key.name());
        let (request, reply): (Hash, Value) = self.key.open(&bound_to, &body)?;
        Ok(Some(match request == key.request {
            true => EarlierReply::Same(reply),
            false => EarlierReply::ToAnotherRequest,
        }))
    }

    /// Conflicts if the key has a reply already, or the interview has been erased.
    pub(in crate::store) fn keep_reply(&self, write: &mut Write, kept: &KeptReply) {
        let bound_to = associated_data::kept_reply(&kept.key.name());
        let body = self.key.seal(&bound_to, &(kept.key.request, &kept.reply));
        let sql = "INSERT OR IGNORE INTO kept_replies (tag, interview, body)
                   SELECT ?, id, ? FROM interviews WHERE id = ? AND erased = 0";
        write
            .add(sql, &[&kept.key.tag, &body, &kept.interview])
            .or_conflict();
    }
}
