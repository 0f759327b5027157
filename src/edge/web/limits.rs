//! How much one client may ask, and who the client is.

use std::{
    hash::Hash,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::Arc,
    time::Duration,
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::request::Parts,
};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use ipnet::IpNet;
use tokio::sync::Semaphore;

use super::{Site, refusal::WebRefusal};
use crate::{app::limits::BYTES_IN_A_MESSAGE, chat::InterviewId};

/// Holds the longest message, however its characters are encoded.
pub const MAX_BODY: usize = 256 * 1024;
pub const BODY_DEADLINE: Duration = Duration::from_secs(600);

/// An office shares one address, so a client may do as much as this many people.
const PEOPLE_A_CLIENT: NonZeroU32 = NonZeroU32::new(10).unwrap();
const UPLOADED_KB_AN_HOUR: NonZeroU32 = NonZeroU32::new(400_000).unwrap();

/// Each holds tens of kilobytes, so a crowd waits its turn. It leaves room for many to be waiting
/// on a model.
const TURNS_AT_ONCE: usize = 200;

/// An IPv4 address or an IPv6 network, since a household has a whole /64 to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

pub struct Limits {
    pub requests: RateLimit<Client>,
    pub starts: RateLimit<Client>,
    pub uploaded_kb: RateLimit<Client>,
    pub turns: RateLimit<InterviewId>,
    /// A permit for each byte of all the uploads that are in memory at once.
    pub upload_room: Arc<Semaphore>,
    turn_room: Semaphore,
}

pub struct RateLimit<K: Hash + Eq + Clone>(Option<DefaultKeyedRateLimiter<K>>);

impl Limits {
    pub fn new(turns_a_minute: Option<NonZeroU32>, starts_an_hour: Option<NonZeroU32>) -> Self {
        let requests = turns_a_minute.map(|it| it.saturating_mul(PEOPLE_A_CLIENT));
        Self {
            requests: RateLimit::new(requests.map(Quota::per_minute)),
            starts: RateLimit::new(starts_an_hour.map(Quota::per_hour)),
            uploaded_kb: RateLimit::new(Some(Quota::per_hour(UPLOADED_KB_AN_HOUR))),
            turns: RateLimit::new(turns_a_minute.map(Quota::per_minute)),
            upload_room: Arc::new(Semaphore::new(2 * BYTES_IN_A_MESSAGE as usize)),
            turn_room: Semaphore::new(TURNS_AT_ONCE),
        }
    }

    /// The work is made only once there is room for it, so that waiting costs little memory.
    pub async fn in_turn<F: Future>(&self, work: impl FnOnce() -> F) -> F::Output {
        let _room = self.turn_room.acquire().await;
        Box::pin(work()).await
    }

    pub fn forget_the_quiet(&self) {
        let by_client = [&self.requests, &self.starts, &self.uploaded_kb];
        by_client.into_iter().for_each(RateLimit::forget_the_quiet);
        self.turns.forget_the_quiet();
    }
}

impl<K: Hash + Eq + Clone> RateLimit<K> {
    fn new(quota: Option<Quota>) -> Self {
        Self(quota.map(RateLimiter::keyed))
    }

    pub fn spend(&self, key: &K, amount: u32) -> Result<(), WebRefusal> {
        let Some((limiter, amount)) = self.0.as_ref().zip(NonZeroU32::new(amount)) else {
            return Ok(());
        };
        let allowed = limiter.check_key_n(key, amount);
        let allowed = allowed.map_err(|_| WebRefusal::FileTooLarge)?;
        allowed
            .map_err(|not_yet| WebRefusal::TooFast(not_yet.wait_time_from(limiter.clock().now())))
    }

    fn forget_the_quiet(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl Client {
    /// Each believed proxy vouches for the address before it in `X-Forwarded-For`, and no further.
    fn behind(peer: IpAddr, forwarded: &str, proxies: &[IpNet]) -> Self {
        let mut hops = forwarded.rsplit(',').map(str::trim).map_while(|hop| {
            let with_port = || hop.parse().ok().map(|it: SocketAddr| it.ip());
            hop.parse().ok().or_else(with_port)
        });
        let mut address = peer.to_canonical();
        while proxies.iter().any(|it| it.contains(&address))
            && let Some(earlier) = hops.next()
        {
            address = IpAddr::to_canonical(&earlier);
        }
        Self(match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// Counts the request against the client's allowance.
impl FromRequestParts<Arc<Site>> for Client {
    type Rejection = WebRefusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, WebRefusal> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let forwarded = parts.headers.get_all("x-forwarded-for").iter();
        let forwarded = Vec::from_iter(forwarded.map(|it| it.to_str().unwrap_or_default()));
        let peer = peer.ok_or(WebRefusal::Malformed)?.ip();
        let client = Self::behind(peer, &forwarded.join(","), &site.settings.proxies);
        site.limits.requests.spend(&client, 1)?;
        Ok(client)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_is_believed_only_as_far_as_the_proxies_go() {
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        for (peer, forwarded, client) in [
            ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
            ("10.0.0.1", "192.0.2.9, 192.0.2.2, 10.0.0.2", "192.0.2.2"),
            ("::ffff:10.0.0.1", "192.0.2.2:4711", "192.0.2.2"),
            ("10.0.0.1", "192.0.2.9, unknown", "10.0.0.1"),
            ("2001:db8::7", "", "2001:db8::"),
        ] {
            let found = Client::behind(peer.parse().unwrap(), forwarded, &proxies);
            assert_eq!(found, Client(client.parse().unwrap()));
        }
    }
}
