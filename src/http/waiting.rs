//! Waiting after a failure, and for as long as a server has asked.

use std::{collections::HashMap, hash::Hash, time::Duration};

use jiff::{SignedDuration, Timestamp, fmt::rfc2822::DateTimeParser};
use parking_lot::Mutex;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use tokio::time::Instant;

/// The `first` wait, doubled this many times, up to the `longest`.
pub fn backoff(first: Duration, doublings: u32, longest: Duration) -> Duration {
    first
        .saturating_mul(2u32.saturating_pow(doublings))
        .min(longest)
}

/// `Retry-After` gives seconds or a date. A date that has passed gives a negative wait.
pub fn retry_after(headers: &HeaderMap, now: Timestamp) -> Option<SignedDuration> {
    let header = headers.get(RETRY_AFTER)?.to_str().ok()?;
    match header.trim().parse() {
        Ok(seconds) => SignedDuration::try_from_secs_f64(seconds).ok(),
        Err(_) => Some(now.duration_until(DateTimeParser::new().parse_timestamp(header).ok()?)),
    }
}

/// When each rate limit that we have run into ends.
pub struct Pauses<Limit>(Mutex<HashMap<Limit, Instant>>);

impl<Limit> Default for Pauses<Limit> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Limit: Eq + Hash> Pauses<Limit> {
    pub fn add(&self, limit: Limit, wait: Duration) {
        let (now, mut ends) = (Instant::now(), self.0.lock());
        ends.retain(|_, end| *end > now);
        let end = ends.entry(limit).or_insert(now);
        *end = (now + wait).max(*end);
    }

    pub fn left(&self, limit: &Limit) -> Duration {
        let end = self.0.lock().get(limit).copied();
        end.map_or(Duration::ZERO, |end| end - Instant::now())
    }
}
