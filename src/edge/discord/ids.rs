//! Snowflakes: Discord's ids, which begin with the time that they were made.

use std::num::NonZeroU64;

use jiff::Timestamp;
use serde::Deserialize;

use crate::{chat::PlatformError, plain};

const EPOCH_MILLISECONDS: i64 = 1_420_070_400_000;
const BITS_AFTER_TIME: u32 = 22;

/// Any object of which only the id matters.
#[derive(Deserialize)]
pub struct Identified<Id> {
    pub id: Id,
}

pub fn snowflake<Id: From<NonZeroU64>>(id: &str) -> Result<Id, PlatformError> {
    let number: Result<NonZeroU64, _> = id.parse();
    number
        .map(Id::from)
        .map_err(|_| PlatformError::Invalid(plain!("discord-not-an-id", id = id)))
}

/// The least snowflake of that millisecond.
pub fn snowflake_at(time: Timestamp) -> u64 {
    let elapsed = u64::try_from(time.as_millisecond() - EPOCH_MILLISECONDS).unwrap_or(0);
    elapsed.saturating_mul(1 << BITS_AFTER_TIME)
}

pub fn time_of(snowflake: u64) -> Timestamp {
    let elapsed = i64::try_from(snowflake >> BITS_AFTER_TIME).unwrap_or(0);
    Timestamp::from_millisecond(EPOCH_MILLISECONDS + elapsed).unwrap_or_default()
}
