//! What the rest of the program may ask of Discord.

use std::num::NonZeroU64;

use async_trait::async_trait;
use jiff::Timestamp;
use serenity::{
    http::{LightMethod as Method, Route},
    model::{Permissions, id},
};

use super::{
    Discord,
    ids::snowflake,
    limits, messages, render,
    rest::{read, request},
    server::{Holder, Membership},
};
use crate::{
    chat::{
        ChannelId, Directory, DmHistory, Finding, History, Member, MessageId, Network, Outgoing,
        Person, Platform, PlatformError, Post, ReplyHandle, RoleId, Roles, Sent, Upload, UserId,
        best_matches,
    },
    plain,
    wording::catalogue::fixed,
};

#[async_trait]
impl Platform for Discord {
    fn network(&self) -> Network {
        Network::Discord
    }

    fn review_channel(&self) -> ChannelId {
        ChannelId(self.settings.review_channel.to_string())
    }

    fn link_to(&self, channel: &ChannelId, id: &MessageId) -> Option<String> {
        let server = self.server.id;
        Some(format!(
            "https://discord.com/channels/{server}/{channel}/{id}"
        ))
    }

    fn max_attachment(&self) -> u64 {
        limits::UPLOAD_BYTES
    }

    fn split(&self, message: Outgoing) -> Vec<Outgoing> {
        render::split(message)
    }

    async fn open_dm(&self, user: &UserId) -> Result<ChannelId, PlatformError> {
        let dm = self.open_dm_with(snowflake(&user.0)?).await?;
        Ok(ChannelId(dm.to_string()))
    }

    async fn send(&self, post: &Post<'_>) -> Result<MessageId, PlatformError> {
        Ok(MessageId(self.post(post).await?.to_string()))
    }

    async fn edit(
        &self,
        channel: &ChannelId,
        id: &MessageId,
        message: &Outgoing,
    ) -> Result<(), PlatformError> {
        self.edit_post(channel, id, message).await
    }

    async fn delete(&self, channel: &ChannelId, id: &MessageId) -> Result<(), PlatformError> {
        self.delete_post(channel, id).await
    }

    async fn reply(&self, handle: &ReplyHandle, message: Outgoing) -> Result<(), PlatformError> {
        self.answer(handle, message).await
    }

    async fn show_typing(&self, channel: &ChannelId) {
        let Ok(channel_id) = snowflake(&channel.0) else {
            return;
        };
        let route = Route::ChannelTyping { channel_id };
        if let Err(failure) = self.rest.call(Method::Post, route, None).await {
            tracing::debug!(%channel, %failure, "could not show typing");
        }
    }

    fn is_pasted_text(&self, upload: &Upload) -> bool {
        messages::is_pasted_text(upload)
    }

    async fn download(&self, upload: &Upload, limit: u64) -> Result<Vec<u8>, PlatformError> {
        self.fetch_file(upload, limit).await
    }

    async fn member(&self, user: &UserId) -> Result<Option<Member>, PlatformError> {
        let user = snowflake(&user.0)?;
        let membership = match self.membership(user).await {
            Ok(membership) if membership.user.is_person() => membership,
            Ok(_) | Err(PlatformError::Left) => return Ok(None),
            Err(failure) => return Err(failure),
        };
        let roles = membership.roles.clone();
        let permissions = match self.server.guild(&self.rest).await {
            Ok(guild) => guild.permissions(&Holder { user, roles }),
            Err(failure @ (PlatformError::Throttled(_) | PlatformError::Uncertain(_))) => {
                return Err(failure);
            }
            // Answering a form takes no permission, and commands bring their own.
            Err(failure) => {
                tracing::warn!(%failure, "could not read the server's roles");
                Permissions::empty()
            }
        };
        Ok(Some(self.server.member(&membership, permissions)))
    }

    fn directory(&self) -> Option<&dyn Directory> {
        Some(self)
    }

    fn roles(&self) -> Option<&dyn Roles> {
        Some(self)
    }

    fn history(&self) -> Option<&dyn History> {
        Some(self)
    }
}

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
        let guild = self.server.guild(&self.rest).await?;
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
        let guild = self.server.guild(&self.rest).await?;
        let permissions = guild.permissions_in(&channel, &Holder::new(user, member)?);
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
        let Some(start) = typed
            .split_whitespace()
            .next()
            .filter(|it| !it.contains('@'))
        else {
            return Ok(Vec::new());
        };
        let start: String = start.chars().take(limits::NAME).collect();
        let start = url::form_urlencoded::byte_serialize(start.as_bytes()).collect();
        let query = vec![("query", start), ("limit", "100".to_owned())];
        let ask = request(
            Method::Get,
            Route::GuildMembersSearch {
                guild_id: self.server.id,
            },
            None,
        );
        let found: Vec<Membership> = read(self.rest.send(ask.params(Some(query))).await?).await?;
        let people = found
            .iter()
            .filter(|it| it.user.is_person())
            .map(|it| Person {
                name: self.server.member(it, Permissions::empty()).name,
                ..it.user.person()
            });
        let people = Vec::from_iter(people);
        Ok(match best_matches(typed, people.iter()) {
            // What Discord matched may be a username, which is not the name shown.
            none if none.is_empty() && !typed.contains(' ') => {
                people.into_iter().take(limits::CHOICES).collect()
            }
            best => best,
        })
    }

    async fn examine(&self, channels: &[ChannelId], roles: &[RoleId]) -> Vec<Finding> {
        self.findings(channels, roles)
            .await
            .unwrap_or_else(|failure| {
                let fault = plain!("discord-server-unread", why = failure.to_string());
                vec![Finding::Problem(fault)]
            })
    }
}

#[async_trait]
impl Roles for Discord {
    async fn outranks(
        &self,
        user: &UserId,
        member: &Member,
        role: &RoleId,
    ) -> Result<bool, PlatformError> {
        // This is what stops an admin from raising themselves, so it reads the order afresh.
        self.server.forget_roles();
        let guild = self.server.guild(&self.rest).await?;
        let holder = Holder::new(user, member)?;
        let role = snowflake(&role.0).ok().and_then(|id| guild.role(id));
        Ok(role.is_some_and(|role| guild.outranks(&holder, role)))
    }

    async fn grant(&self, user: &UserId, role: &RoleId) -> Result<(), PlatformError> {
        let route = role_route(self.server.id, user, role)?;
        let granted = self.rest.send(request(Method::Put, route, None)).await;
        let needed = fixed("discord-cannot-manage-role");
        granted.map(drop).map_err(|error| error.explained(needed))
    }

    async fn revoke(&self, user: &UserId, role: &RoleId) -> Result<(), PlatformError> {
        let route = role_route(self.server.id, user, role)?;
        let Err(error) = self.rest.send(request(Method::Delete, route, None)).await else {
            return Ok(());
        };
        // A role that could never be given, or whose holder has left, needs no taking back.
        match self.member(user).await? {
            Some(member) if member.roles.contains(role) => {
                Err(error.explained(fixed("discord-cannot-manage-role")))
            }
            _ => Ok(()),
        }
    }
}

#[async_trait]
impl History for Discord {
    fn reads_a_minute(&self) -> u32 {
        limits::HISTORIES_A_MINUTE
    }

    async fn find_sent(
        &self,
        post: &Post<'_>,
        since: Timestamp,
        after: Option<&MessageId>,
    ) -> Result<Option<MessageId>, PlatformError> {
        self.look_for(post, since, after).await
    }

    async fn read_dm(
        &self,
        channel: &ChannelId,
        after: &MessageId,
    ) -> Result<DmHistory, PlatformError> {
        self.dm_history(channel, after).await
    }

    async fn own_posts(
        &self,
        channel: &ChannelId,
        since: Timestamp,
    ) -> Result<Vec<Sent>, PlatformError> {
        self.posts_since(channel, since).await
    }
}

fn role_route(
    guild_id: id::GuildId,
    user: &UserId,
    role: &RoleId,
) -> Result<Route<'static>, PlatformError> {
    Ok(Route::GuildMemberRole {
        guild_id,
        user_id: snowflake(&user.0)?,
        role_id: snowflake(&role.0)?,
    })
}
