//! What every HTTP client of ours shares.

mod waiting;

use std::pin::pin;

use futures_util::{Stream, TryStreamExt};
use url::{Host, Url};
pub use waiting::{Pauses, backoff};

/// reqwest is built without a TLS provider, and panics unless this has been called.
#[expect(
    deprecated,
    reason = "serenity needs ring, and a second provider is slow to build"
)]
pub fn install_tls() {
    let _ = rustls::crypto::ring::default_provider().install_default();
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// A whole body, or `None` as soon as it passes `limit` bytes.
pub async fn read_capped<E>(
    body: impl Stream<Item = Result<impl AsRef<[u8]>, E>>,
    limit: u64,
) -> Result<Option<Vec<u8>>, E> {
    let (mut body, mut bytes) = (pin!(body), Vec::new());
    while let Some(chunk) = body.try_next().await? {
        if (bytes.len() + chunk.as_ref().len()) as u64 > limit {
            return Ok(None);
        }
        bytes.extend_from_slice(chunk.as_ref());
    }
    Ok(Some(bytes))
}
