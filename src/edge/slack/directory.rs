//! People, user groups and channels.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::Deserialize;
use tokio::sync::Mutex;

use super::{Slack, error::CallError};
use crate::chat::{ChannelId, Member, Network, Outgoing, Person, RoleId, Span, UserId};

/// Slack allows about twenty questions a minute about user groups. Past these, a recent answer
/// is used again.
const FRESH_A_MINUTE: NonZeroU32 = NonZeroU32::new(5).unwrap();
const GROUPS_KEEP_FOR: Duration = Duration::from_secs(30);

type Holders = Arc<[UserId]>;

pub(super) struct Groups {
    members: Mutex<HashMap<RoleId, (Instant, Holders)>>,
    fresh: DefaultDirectRateLimiter,
}

impl Default for Groups {
    fn default() -> Self {
        Self {
            members: Mutex::default(),
            fresh: RateLimiter::direct(Quota::per_minute(FRESH_A_MINUTE)),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct User {
    id: String,
    pub profile: Profile,
    team_id: Option<String>,
    name: String,
    real_name: Option<String>,
    locale: Option<String>,
    deleted: bool,
    is_bot: bool,
    is_stranger: bool,
    is_admin: bool,
    is_owner: bool,
    /// A guest, who sees only the channels that they were added to.
    is_restricted: bool,
    enterprise_user: Option<EnterpriseUser>,
}

#[derive(Default, Deserialize)]
pub(super) struct Profile {
    pub email: Option<String>,
}

#[derive(Deserialize)]
struct EnterpriseUser {
    #[serde(default)]
    teams: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Channel {
    pub name: String,
    pub is_archived: bool,
    pub is_member: Option<bool>,
    pub is_private: Option<bool>,
    is_im: bool,
}

impl User {
    fn belongs_to(&self, team: &str) -> bool {
        let others = self.enterprise_user.iter().flat_map(|user| &user.teams);
        // Whoever comes from another workspace is shown with its id.
        let is_local = self.team_id.is_none() && self.enterprise_user.is_none();
        !self.is_stranger && (is_local || self.team_id.iter().chain(others).any(|id| id == team))
    }

    /// Slackbot is the one bot that Slack does not flag.
    fn is_member(&self, id: &str, team: &str) -> bool {
        !self.is_bot && id != "USLACKBOT" && !self.deleted && self.belongs_to(team)
    }

    pub fn into_person(self, team: &str) -> Option<Person> {
        self.is_member(&self.id, team).then(|| Person {
            platform: Network::Slack,
            id: UserId(self.id.clone()),
            name: self.into_name(),
        })
    }

    fn into_name(self) -> String {
        let real_name = self.real_name.filter(|name| !name.is_empty());
        real_name.unwrap_or(self.name)
    }
}

pub(super) fn is_dm(channel: &ChannelId) -> bool {
    channel.0.starts_with('D')
}

pub(super) fn is_user_id(id: &str) -> bool {
    let is_id_char = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit();
    id.starts_with(['U', 'W']) && id.chars().all(is_id_char)
}

/// The digit tells an id from WEDNESDAY.
pub(super) fn is_typed_id(word: &str) -> bool {
    is_user_id(word) && word.len() >= 9 && word.contains(|c: char| c.is_ascii_digit())
}

impl Slack {
    async fn user(&self, id: &str) -> Result<User, CallError> {
        #[derive(Deserialize)]
        struct Info {
            user: User,
        }
        let query = [("user", id), ("include_locale", "true")];
        let info: Info = self.api.get("users.info", &query).await?;
        Ok(info.user)
    }

    pub(super) async fn user_name(&self, id: &str) -> Option<String> {
        self.user(id).await.ok().map(User::into_name)
    }

    /// Slack gives none unless the app has the scope `users:read.email`.
    pub(super) async fn find_address(&self, id: &UserId) -> Result<Option<String>, CallError> {
        match self.user(&id.0).await {
            Err(error) if error.is(&["user_not_found", "user_not_visible"]) => Ok(None),
            outcome => Ok(outcome?.profile.email),
        }
    }

    pub(super) async fn find_member(&self, id: &UserId) -> Result<Option<Member>, CallError> {
        let user = match self.user(&id.0).await {
            Err(error) if error.is(&["user_not_found", "user_not_visible"]) => return Ok(None),
            outcome => outcome?,
        };
        let is_member = user.is_member(&id.0, &self.identity.team_id);
        Ok(is_member.then(|| Member {
            admin: user.is_admin || user.is_owner || self.admins.contains(id),
            language: user.locale.as_ref().and_then(|it| it.parse().ok()),
            name: user.into_name(),
            roles: Vec::new(),
        }))
    }

    /// A user group's members, or the one user that `role` names.
    pub(super) async fn holders(&self, role: &RoleId) -> Result<Holders, CallError> {
        #[derive(Deserialize)]
        struct Listed {
            users: Holders,
        }
        if is_user_id(&role.0) {
            return Ok([UserId(role.0.clone())].into());
        }
        // Held across the call, so that a crowd asking at once costs few requests.
        let mut known = self.groups.members.lock().await;
        known.retain(|_, (at, _)| at.elapsed() < GROUPS_KEEP_FOR);
        if self.groups.fresh.check().is_err()
            && let Some((_, users)) = known.get(role)
        {
            return Ok(users.clone());
        }
        let query = [("usergroup", role.0.as_str())];
        let listed: Listed = self.api.get("usergroups.users.list", &query).await?;
        known.insert(role.clone(), (Instant::now(), listed.users.clone()));
        Ok(listed.users)
    }

    pub(super) async fn channel(&self, id: &ChannelId) -> Result<Channel, CallError> {
        #[derive(Deserialize)]
        struct Info {
            channel: Channel,
        }
        let query = [("channel", id.0.as_str())];
        let info: Info = self.api.get("conversations.info", &query).await?;
        Ok(info.channel)
    }

    pub(super) async fn sees(&self, user: &UserId, id: &ChannelId) -> Result<bool, CallError> {
        let channel = match self.channel(id).await {
            Err(error) if error.is(&["channel_not_found"]) => return Ok(false),
            outcome => outcome?,
        };
        let is_public = channel.is_private == Some(false) && !channel.is_im;
        if is_public && !self.user(&user.0).await?.is_restricted {
            return Ok(true);
        }
        let query = [("channel", id.0.as_str())];
        let is_them = |member: &UserId| member == user;
        let members = self.api.list("conversations.members", &query, is_them);
        Ok(members.await?.contains(user))
    }

    /// Slack has no mention that stays quiet, so people and groups are written out by name. Where
    /// a name cannot be had, the id stands in.
    pub(super) async fn with_names(&self, mut message: Outgoing) -> Outgoing {
        for span in &mut message.text.0 {
            match span {
                Span::Person(person)
                    if person.name.is_empty() && person.platform == Network::Slack =>
                {
                    person.name = self.user_name(&person.id.0).await.unwrap_or_default();
                }
                Span::Role(role) => {
                    if let Some(name) = self.role_name(role).await {
                        *span = Span::Plain(format!("@{name}"));
                    }
                }
                _ => {}
            }
        }
        message
    }

    async fn role_name(&self, role: &RoleId) -> Option<String> {
        #[derive(Deserialize)]
        struct Listed {
            usergroups: Vec<Group>,
        }
        #[derive(Deserialize)]
        struct Group {
            id: RoleId,
            handle: String,
        }
        if is_user_id(&role.0) {
            return self.user_name(&role.0).await;
        }
        let listed: Listed = self.api.get("usergroups.list", &[]).await.ok()?;
        let group = listed
            .usergroups
            .into_iter()
            .find(|group| group.id == *role);
        group.map(|group| group.handle)
    }
}
