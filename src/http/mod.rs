//! What every HTTP client of ours shares.

mod waiting;

use std::{error::Error, iter, pin::pin};

use futures_util::{Stream, TryStreamExt};
use reqwest::{ClientBuilder, redirect};
use url::{Host, Url};
pub use waiting::{Pauses, backoff, retry_after};

/// reqwest is built without a TLS provider, and panics unless this has been called.
#[expect(
    deprecated,
    reason = "serenity needs ring, and a second provider is slow to build"
)]
pub fn install_tls() {
    let _ = rustls::crypto::ring::default_provider().install_default();
}

/// `None` unless the text is an http or https address.
pub fn web_address(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    matches!(url.scheme(), "http" | "https").then_some(url)
}

/// For requests that go to an operator's address and nowhere else. Plain HTTP loads no certificates.
pub fn client_for(url: &Url) -> ClientBuilder {
    let mut builder = reqwest::Client::builder().redirect(redirect::Policy::none());
    if is_loopback(url) {
        builder = builder.no_proxy();
    }
    if url.scheme() == "http" {
        builder = builder.tls_certs_only([]);
    }
    builder
}

/// Says "connection refused" or "unknown issuer", without the address, which may hold a secret.
pub fn innermost_cause(error: &reqwest::Error) -> String {
    let causes = iter::successors(error.source(), |cause| (*cause).source());
    causes.last().map(ToString::to_string).unwrap_or_default()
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
