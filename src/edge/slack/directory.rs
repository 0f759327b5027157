//! People, user groups and channels.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use async_trait::async_trait;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Mutex;

use super::{Slack, api::patiently, error::SlackError, ids::is_user_id};
use crate::{
    chat::{
        ChannelId, Directory, Finding, Member, Network, Outgoing, Person, PlatformError, RoleId,
        Span, UserId,
    },
    wording::slack as wording,
};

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
pub(super) struct SlackUser {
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
pub(super) struct SlackChannel {
    pub name: String,
    pub is_archived: bool,
    pub is_member: Option<bool>,
    pub is_private: Option<bool>,
    is_im: bool,
}

impl SlackUser {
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

#[async_trait]
impl Directory for Slack {
    async fn holds_role(
        &self,
        user: &UserId,
        _: &Member,
        role: &RoleId,
    ) -> Result<bool, PlatformError> {
        match patiently(|| self.holders(role)).await {
            // A group that is gone or cannot be read must not lock out a form's other reviewers.
            Err(SlackError::Refused(code)) => {
                tracing::warn!(%role, "a user group was left out: {}", wording::refusal(&code));
                Ok(false)
            }
            outcome => Ok(outcome?.contains(user)),
        }
    }

    async fn role_exists(&self, role: &RoleId) -> Result<bool, PlatformError> {
        if is_user_id(&role.0) {
            return Ok(false);
        }
        match patiently(|| self.holders(role)).await {
            Err(error) if error.is(&["no_such_subteam"]) => Ok(false),
            outcome => Ok(outcome.map(|_| true)?),
        }
    }

    async fn can_see(
        &self,
        user: &UserId,
        _: &Member,
        channel: &ChannelId,
    ) -> Result<bool, PlatformError> {
        Ok(patiently(|| self.sees(user, channel)).await?)
    }

    async fn role_holders(&self, role: &RoleId) -> Result<Option<Vec<UserId>>, PlatformError> {
        Ok(Some(patiently(|| self.holders(role)).await?.to_vec()))
    }

    async fn find_people(&self, typed: &str) -> Result<Vec<Person>, PlatformError> {
        Ok(self.search_members(typed).await?)
    }

    async fn examine(&self, channels: &[ChannelId], roles: &[RoleId]) -> Vec<Finding> {
        self.findings(channels, roles).await
    }
}

impl Slack {
    /// `None` if Slack knows nobody by that id or address.
    pub(super) async fn find_user(
        &self,
        method: &str,
        query: &[(&str, &str)],
    ) -> Result<Option<SlackUser>, SlackError> {
        let unknown = ["users_not_found", "user_not_found", "user_not_visible"];
        match self.api.get(method, query, "/user").await {
            Err(error) if error.is(&unknown) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    pub(super) async fn user(&self, id: &str) -> Result<Option<SlackUser>, SlackError> {
        let query = [("user", id), ("include_locale", "true")];
        self.find_user("users.info", &query).await
    }

    pub(super) async fn user_name(&self, id: &str) -> Option<String> {
        self.user(id).await.ok()?.map(SlackUser::into_name)
    }

    pub(super) async fn find_member(&self, id: &UserId) -> Result<Option<Member>, SlackError> {
        let user = self.user(&id.0).await?;
        let member = user.filter(|it| it.is_member(&id.0, &self.identity.team_id));
        Ok(member.map(|user| Member {
            admin: user.is_admin || user.is_owner || self.admins.contains(id),
            language: user.locale.as_ref().and_then(|it| it.parse().ok()),
            name: user.into_name(),
            roles: Vec::new(),
        }))
    }

    /// A user group's members, or the one user that `role` names.
    async fn holders(&self, role: &RoleId) -> Result<Holders, SlackError> {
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
        let users: Holders = self
            .api
            .get("usergroups.users.list", &query, "/users")
            .await?;
        known.insert(role.clone(), (Instant::now(), users.clone()));
        Ok(users)
    }

    pub(super) async fn channel(&self, id: &ChannelId) -> Result<SlackChannel, SlackError> {
        let query = [("channel", id.0.as_str())];
        self.api.get("conversations.info", &query, "/channel").await
    }

    async fn sees(&self, user: &UserId, id: &ChannelId) -> Result<bool, SlackError> {
        let channel = match self.channel(id).await {
            Err(error) if error.is(&["channel_not_found"]) => return Ok(false),
            outcome => outcome?,
        };
        let is_public = channel.is_private == Some(false) && !channel.is_im;
        let has_left = || SlackError::Refused("user_not_found".into());
        if is_public
            && !self
                .user(&user.0)
                .await?
                .ok_or_else(has_left)?
                .is_restricted
        {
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
        if is_user_id(&role.0) {
            return self.user_name(&role.0).await;
        }
        let groups = self.api.get("usergroups.list", &[], "/usergroups");
        let groups: Vec<Value> = groups.await.ok()?;
        let group = groups.iter().find(|group| group["id"] == role.0)?;
        group["handle"].as_str().map(str::to_owned)
    }
}
