//! Requests that come again with the same `Idempotency-Key`.

use serde_json::Value;

use super::{ApiError, Result};
use crate::{
    app::{App, unit_of_work::UnitOfWork},
    store::{EarlierReply, KeptReply, RequestKey, StoreError},
};

pub async fn earlier_reply(app: &App, key: Option<&RequestKey>) -> Result<Option<Value>> {
    let Some(key) = key else {
        return Ok(None);
    };
    match app.store.earlier_reply(key).await? {
        None => Ok(None),
        Some(EarlierReply::Same(reply)) => Ok(Some(reply)),
        Some(EarlierReply::ToAnotherRequest) => Err(ApiError::KeyReused),
        Some(EarlierReply::Erased) => Err(ApiError::ReplyErased),
    }
}

/// For a turn, whose reply is known only after its commit. Gives the reply that was kept first.
pub async fn keep_reply(app: &App, kept: KeptReply) -> Result<Value> {
    let (key, reply) = (kept.key.clone(), kept.reply.clone());
    let mut work = UnitOfWork::new(app);
    work.change.kept_reply = Some(kept);
    match work.commit(None).await {
        Ok(_) => Ok(reply),
        Err(StoreError::Conflict) => Ok(earlier_reply(app, Some(&key)).await?.unwrap_or(reply)),
        Err(error) => Err(error.into()),
    }
}
