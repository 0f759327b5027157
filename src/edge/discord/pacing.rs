//! Keeping within Discord's rate limits, by its own headers.

use std::{num::NonZeroU32, time::Duration};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serenity::http::RatelimitingBucket;
use serenity_reqwest::{Method, header::HeaderMap};
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::http::Pauses;

/// With the burst, no second has more than Discord's global 50.
const REQUESTS_PER_SECOND: NonZeroU32 = NonZeroU32::new(44).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// Each request in flight has a connection of its own, with its buffers.
const MOST_IN_FLIGHT: usize = 50;
const LONGEST_PAUSE_SECONDS: f64 = 24.0 * 60.0 * 60.0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum RateLimit {
    Global,
    Route(Method, RatelimitingBucket),
}

pub struct Pacing {
    steady: Option<DefaultDirectRateLimiter>,
    in_flight: Semaphore,
    paused: Pauses<RateLimit>,
}

impl Pacing {
    pub fn for_discord() -> Self {
        let quota = Quota::per_second(REQUESTS_PER_SECOND).allow_burst(BURST);
        Self {
            steady: Some(RateLimiter::direct(quota)),
            ..Self::for_proxy()
        }
    }

    /// A proxy keeps the global pace itself, for all of its clients.
    pub fn for_proxy() -> Self {
        Self {
            steady: None,
            in_flight: Semaphore::new(MOST_IN_FLIGHT),
            paused: Pauses::default(),
        }
    }

    /// How long Discord has asked us to leave this route alone.
    pub fn pause_left(&self, route: &RateLimit) -> Duration {
        self.paused
            .left(route)
            .max(self.paused.left(&RateLimit::Global))
    }

    /// The permit is to be held until the response has come.
    pub async fn wait_for_pace(&self) -> Option<SemaphorePermit<'_>> {
        let permit = self.in_flight.acquire().await.ok();
        if let Some(steady) = &self.steady {
            steady.until_ready().await;
        }
        permit
    }

    pub fn pause(&self, scope: RateLimit, wait: Duration) {
        self.paused.add(scope, wait);
    }

    /// Pauses a route whose allowance a response says is spent.
    pub fn observe(&self, route: &RateLimit, headers: &HeaderMap) {
        if number(headers, "x-ratelimit-remaining") == Some(0.0)
            && let Some(wait) = number(headers, "x-ratelimit-reset-after")
        {
            self.pause(route.clone(), seconds(wait));
        }
    }
}

pub fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

pub fn seconds(wait: f64) -> Duration {
    Duration::try_from_secs_f64(wait.min(LONGEST_PAUSE_SECONDS)).unwrap_or_default()
}
