//! Finding members by name, id or email address.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    time::{Duration, Instant},
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::Deserialize;
use tokio::sync::Mutex;

use super::{
    Slack,
    api::patiently,
    directory::{User, is_typed_id},
    error::CallError,
};
use crate::chat::{Person, best_matches};

/// Slack allows about fifty. Past these, the list of everybody costs fewer requests.
const LOOKUPS_A_MINUTE: NonZeroU32 = NonZeroU32::new(20).unwrap();
const LIST_KEEPS_FOR: Duration = Duration::from_secs(120);

pub(super) struct People {
    single_lookups: DefaultDirectRateLimiter,
    list: Mutex<Option<MemberList>>,
}

struct MemberList {
    read_at: Instant,
    members: Vec<Person>,
    /// Places in `members`, by id and by address, both in lower case.
    places: HashMap<String, usize>,
}

impl Default for People {
    fn default() -> Self {
        Self {
            single_lookups: RateLimiter::direct(Quota::per_minute(LOOKUPS_A_MINUTE)),
            list: Mutex::default(),
        }
    }
}

impl Slack {
    pub(super) async fn search_members(&self, typed: &str) -> Result<Vec<Person>, CallError> {
        let typed = typed.trim().trim_start_matches('@');
        let is_address = typed.contains('@');
        if is_address && self.identity.require(&["users:read.email"]).is_err() {
            return Err(CallError::Refused("missing_email_scope".into()));
        }
        let is_key = is_address || is_typed_id(typed);
        if is_key && self.people.single_lookups.check().is_ok() {
            return match is_address {
                true => {
                    patiently(|| self.one_member("users.lookupByEmail", ("email", typed))).await
                }
                false => patiently(|| self.one_member("users.info", ("user", typed))).await,
            };
        }
        // Held across the call, so that a crowd asking at once costs one list.
        let mut cached = self.people.list.lock().await;
        let list = match cached
            .take()
            .filter(|it| it.read_at.elapsed() < LIST_KEEPS_FOR)
        {
            Some(list) => list,
            None => patiently(|| self.list_members()).await?,
        };
        let MemberList {
            members, places, ..
        } = cached.insert(list);
        Ok(match is_key {
            true => Vec::from_iter(
                places
                    .get(&typed.to_lowercase())
                    .map(|it| members[*it].clone()),
            ),
            false => best_matches(typed, members.iter()),
        })
    }

    async fn one_member(&self, method: &str, key: (&str, &str)) -> Result<Vec<Person>, CallError> {
        #[derive(Deserialize)]
        struct Found {
            user: User,
        }
        match self.api.get(method, &[key]).await {
            Ok(Found { user }) => Ok(Vec::from_iter(user.into_person(&self.identity.team_id))),
            Err(error) if error.is(&["users_not_found", "user_not_found", "user_not_visible"]) => {
                Ok(Vec::new())
            }
            Err(error) => Err(error),
        }
    }

    async fn list_members(&self) -> Result<MemberList, CallError> {
        let users: Vec<User> = self
            .api
            .list("users.list", &[("limit", "999")], |_| false)
            .await?;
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
