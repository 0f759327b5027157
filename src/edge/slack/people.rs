//! Finding members by name, id or email address.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    time::{Duration, Instant},
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use tokio::sync::Mutex;

use super::{Slack, api::patiently, directory::SlackUser, error::SlackError, ids::is_typed_id};
use crate::chat::{Person, best_matches};

/// Slack allows about fifty. Past these, the list of everybody costs fewer requests.
const LOOKUPS_A_MINUTE: NonZeroU32 = NonZeroU32::new(20).unwrap();
const LIST_KEEPS_FOR: Duration = Duration::from_secs(120);

pub(super) struct MemberCache {
    single_lookups: DefaultDirectRateLimiter,
    list: Mutex<Option<MemberList>>,
}

struct MemberList {
    read_at: Instant,
    members: Vec<Person>,
    /// Places in `members`, by id and by address, both in lower case.
    places: HashMap<String, usize>,
}

impl Default for MemberCache {
    fn default() -> Self {
        Self {
            single_lookups: RateLimiter::direct(Quota::per_minute(LOOKUPS_A_MINUTE)),
            list: Mutex::default(),
        }
    }
}

impl Slack {
    pub(super) async fn search_members(&self, typed: &str) -> Result<Vec<Person>, SlackError> {
        let typed = typed.trim().trim_start_matches('@');
        let is_address = typed.contains('@');
        if is_address && self.identity.require(&["users:read.email"]).is_err() {
            return Err(SlackError::Refused("missing_email_scope".into()));
        }
        let is_key = is_address || is_typed_id(typed);
        if is_key && self.people.single_lookups.check().is_ok() {
            let (method, key) = match is_address {
                true => ("users.lookupByEmail", "email"),
                false => ("users.info", "user"),
            };
            let query = [(key, typed)];
            let user = patiently(|| self.find_user(method, &query)).await?;
            return Ok(Vec::from_iter(
                user.and_then(|it| it.into_person(&self.identity.team_id)),
            ));
        }
        // Held across the call, so that a crowd asking at once costs one list.
        let mut cached = self.people.list.lock().await;
        cached.take_if(|it| it.read_at.elapsed() >= LIST_KEEPS_FOR);
        let list = match cached.take() {
            Some(list) => list,
            None => patiently(|| self.list_members()).await?,
        };
        let list = cached.insert(list);
        if !is_key {
            return Ok(best_matches(typed, list.members.iter()));
        }
        let place = list.places.get(&typed.to_lowercase());
        Ok(Vec::from_iter(place.map(|it| list.members[*it].clone())))
    }

    async fn list_members(&self) -> Result<MemberList, SlackError> {
        let users = self.api.list("users.list", &[("limit", "999")], |_| false);
        let users: Vec<SlackUser> = users.await?;
        let (mut members, mut places) = (Vec::new(), HashMap::new());
        for user in users {
            let address = user.profile.email.clone();
            if let Some(person) = user.into_person(&self.identity.team_id) {
                let keys = address.iter().chain([&person.id.0]);
                places.extend(keys.map(|key| (key.to_lowercase(), members.len())));
                members.push(person);
            }
        }
        Ok(MemberList {
            read_at: Instant::now(),
            members,
            places,
        })
    }
}
