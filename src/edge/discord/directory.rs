//! Who is in the server, which roles they hold and what they can see.

use std::num::NonZeroU64;

use async_trait::async_trait;
use serenity::http::Route;

use super::{
    Discord,
    ids::snowflake,
    limits,
    server::{Membership, RoleHolder},
};
use crate::{
    chat::{
        ChannelId, Directory, Finding, Member, Network, Person, Platform, PlatformError, RoleId,
        UserId, best_matches,
    },
    plain,
};

#[async_trait]
impl Directory for Discord {
    async fn holds_role(
        &self,
        user: &UserId,
        member: &Member,
        role: &RoleId,
    ) -> Result<bool, PlatformError> {
        let is_everyone = role.0 == self.server.id.to_string();
        Ok(is_everyone || role.0 == user.0 || member.roles.contains(role))
    }

    async fn role_exists(&self, role: &RoleId) -> Result<bool, PlatformError> {
        self.server.forget_roles();
        let guild = self.server.guild(&self.api).await?;
        Ok(snowflake(&role.0).is_ok_and(|id| guild.role(id).is_some()))
    }

    async fn can_see(
        &self,
        user: &UserId,
        member: &Member,
        channel: &ChannelId,
    ) -> Result<bool, PlatformError> {
        let Ok(channel) = snowflake(&channel.0) else {
            return Ok(false);
        };
        let channel = match self.channel(channel).await {
            Ok(found) if found.guild_id == Some(self.server.id) && found.takes_posts() => found,
            Ok(_) | Err(PlatformError::Gone(_) | PlatformError::Forbidden(_)) => return Ok(false),
            Err(failure) => return Err(failure),
        };
        let guild = self.server.guild(&self.api).await?;
        let permissions = guild.permissions_in(&channel, &RoleHolder::new(user, member)?);
        Ok(permissions.view_channel())
    }

    /// Bulk DMs get a bot quarantined, and listing members needs a privileged intent.
    async fn role_holders(&self, _role: &RoleId) -> Result<Option<Vec<UserId>>, PlatformError> {
        Ok(None)
    }

    /// Discord keeps email addresses from bots, so an address finds nobody.
    async fn find_people(&self, typed: &str) -> Result<Vec<Person>, PlatformError> {
        let typed = typed.trim().trim_start_matches('@');
        if typed.len() >= limits::SHORTEST_ID && typed.parse::<NonZeroU64>().is_ok() {
            let id = UserId(typed.to_owned());
            let member = self.member(&id).await?;
            return Ok(Vec::from_iter(member.map(|it| Person {
                platform: Network::Discord,
                id,
                name: it.name,
            })));
        }
        // Discord matches the start of a name, so the other words are left to us.
        let first_word = typed.split_whitespace().next();
        let Some(start) = first_word.filter(|it| !it.contains('@')) else {
            return Ok(Vec::new());
        };
        let start: String = start.chars().take(limits::NAME).collect();
        let start = url::form_urlencoded::byte_serialize(start.as_bytes()).collect();
        let query = vec![("query", start), ("limit", "100".to_owned())];
        let guild_id = self.server.id;
        let route = Route::GuildMembersSearch { guild_id };
        let found: Vec<Membership> = self.api.query(route, query).await?;
        let found = found.iter().filter(|it| it.user.is_person());
        let people = Vec::from_iter(found.map(|it| Person {
            name: it.name().to_owned(),
            ..it.user.person()
        }));
        Ok(match best_matches(typed, people.iter()) {
            // What Discord matched may be a username, which is not the name shown.
            none if none.is_empty() && !typed.contains(' ') => {
                people.into_iter().take(limits::CHOICES).collect()
            }
            best => best,
        })
    }

    async fn examine(&self, channels: &[ChannelId], roles: &[RoleId]) -> Vec<Finding> {
        let findings = self.findings(channels, roles).await;
        findings.unwrap_or_else(|error| {
            let problem = plain!("discord-server-unread", why = error.to_string());
            vec![Finding::Problem(problem)]
        })
    }
}
