//! Reaching the platforms at start-up, and riding out their outages afterwards.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{
    Result,
    platforms::{Edge, PlatformSettings, SetupError},
};
use crate::http::backoff;

/// Few, because whoever starts the bot is waiting, or is a supervisor that will start it again.
const TRIES_AT_START: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_secs(1);

/// How long a platform that has answered waits for one that has not.
const GRACE: Duration = Duration::from_secs(2);

/// Slow enough that a platform which keeps failing never spends Discord's 1,000 logins a day.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

/// An edge for each platform that answers. Fails on a mistake in any, or if none answers.
pub async fn at_start(platforms: &[PlatformSettings]) -> Result<Vec<Option<Edge>>> {
    let mut tries = 1;
    loop {
        let (mut edges, mut outages) = (Vec::new(), Vec::new());
        for outcome in try_each(platforms).await {
            match outcome.transpose() {
                Ok(edge) => edges.push(edge),
                Err(error) if error.is_transient() => {
                    edges.push(None);
                    outages.push(error.to_string());
                }
                Err(mistake) => return Err(mistake.into()),
            }
        }
        if outages.is_empty() || edges.iter().any(Option::is_some) {
            return Ok(edges);
        } else if tries == TRIES_AT_START {
            return Err(outages.join("\n").into());
        }
        tracing::warn!("{} Trying again.", outages.join(" "));
        sleep(FIRST_PAUSE).await;
        tries += 1;
    }
}

/// `None` for a platform that was not waited for.
async fn try_each(platforms: &[PlatformSettings]) -> Vec<Option<Result<Edge, SetupError>>> {
    let one_is_up = CancellationToken::new();
    let attempt = async |settings: &PlatformSettings| {
        let grace = async {
            one_is_up.cancelled().await;
            sleep(GRACE).await;
        };
        tokio::select! {
            outcome = settings.connect() => Some(outcome.inspect(|_| one_is_up.cancel())),
            () = grace => None,
        }
    };
    join_all(platforms.iter().map(attempt)).await
}

/// Tries again for as long as the failure is an outage. `None` if stopped while waiting.
pub async fn patiently<T, F: Future<Output = Result<T, SetupError>>>(
    stop: &CancellationToken,
    attempt: impl Fn() -> F,
) -> Option<Result<T, SetupError>> {
    let mut failures = 0;
    loop {
        let pause = backoff(FIRST_PAUSE, failures, LONGEST_PAUSE);
        match attempt().await {
            Err(error) if error.is_transient() => {
                tracing::warn!("{error} Trying again in {} s.", pause.as_secs());
            }
            outcome => return Some(outcome),
        }
        stop.run_until_cancelled(sleep(pause)).await?;
        failures += 1;
    }
}
