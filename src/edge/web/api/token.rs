//! `INTAKE_API_TOKEN`.

use axum::http::{HeaderMap, header::AUTHORIZATION};
use hmac::{Hmac, KeyInit, Mac, digest::CtOutput};
use sha2::Sha256;

const SHORTEST: usize = 32;

/// Only its digest is held, which is compared in constant time whatever the length of a guess.
#[derive(Clone)]
pub struct ApiToken(CtOutput<Hmac<Sha256>>);

impl ApiToken {
    pub fn parse(secret: &str) -> Option<Self> {
        let is_good = secret.len() >= SHORTEST && secret.bytes().all(|it| it.is_ascii_graphic());
        is_good.then(|| Self::of(secret))
    }

    fn of(secret: &str) -> Self {
        let mac = Hmac::<Sha256>::new(&Default::default());
        Self(mac.chain_update(secret).finalize())
    }

    pub(super) fn is_in(&self, headers: &HeaderMap) -> bool {
        let header = headers.get(AUTHORIZATION).and_then(|it| it.to_str().ok());
        let (scheme, given) = header.and_then(|it| it.split_once(' ')).unwrap_or_default();
        scheme.eq_ignore_ascii_case("bearer") && Self::of(given.trim()).0 == self.0
    }
}
