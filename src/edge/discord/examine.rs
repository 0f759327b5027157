//! What `intake doctor` and `/form publish` check on Discord. Only faults are shown in a chat.

use serde::Deserialize;
use serenity::{
    http::Route,
    model::{Permissions, guild::MfaLevel},
};

use super::{
    Discord,
    ids::snowflake,
    server::{Guild, RoleHolder},
};
use crate::{
    chat::{ChannelId, Finding, PlatformError, RoleId},
    plain,
    wording::catalogue::fixed,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum TwoFactor {
    Satisfied,
    /// The server requires it for managing roles, and the bot's owner has not turned it on.
    Missing,
}

impl Discord {
    pub(super) async fn findings(
        &self,
        channels: &[ChannelId],
        roles: &[RoleId],
    ) -> Result<Vec<Finding>, PlatformError> {
        self.server.forget_roles();
        let guild = self.server.guild(&self.api).await?;
        let membership = self.membership(self.bot).await?;
        let (name, server) = (membership.user.display_name(), &guild.name);
        let bot = RoleHolder {
            user: self.bot,
            roles: membership.roles,
        };
        let mut results = vec![Ok(format!(
            "Signed in to Discord as {name}, serving {server}"
        ))];
        if let Some(role) = self.settings.admin_role {
            results.push(match guild.role(role) {
                Some(role) => Ok(format!("Holders of {} are admins", role.name)),
                None => Err(plain!(
                    "discord-no-admin-role",
                    server = server,
                    role = role.to_string()
                )),
            });
        }
        for channel in channels {
            results.push(self.can_post(&guild, &bot, channel).await);
        }
        let two_factor = self.two_factor(&guild).await?;
        for role in roles {
            results.push(self.can_grant(&guild, &bot, two_factor, role));
        }
        let finding = |result: Result<_, _>| result.map_or_else(Finding::Problem, Finding::Fine);
        Ok(results.into_iter().map(finding).collect())
    }

    /// A bot's own account reports whether its owner uses two-factor authentication.
    async fn two_factor(&self, guild: &Guild) -> Result<TwoFactor, PlatformError> {
        #[derive(Deserialize)]
        struct Account {
            mfa_enabled: Option<bool>,
        }
        if guild.mfa_level == MfaLevel::Elevated {
            let bot: Account = self.api.get(Route::UserMe).await?;
            if bot.mfa_enabled == Some(false) {
                return Ok(TwoFactor::Missing);
            }
        }
        Ok(TwoFactor::Satisfied)
    }

    async fn can_post(
        &self,
        guild: &Guild,
        bot: &RoleHolder,
        id: &ChannelId,
    ) -> Result<String, String> {
        let channel = async { self.channel(snowflake(&id.0)?).await }.await;
        let channel = channel.map_err(|error| match error.is_transient() {
            true => plain!(
                "discord-channel-unchecked",
                channel = &id.0,
                why = error.to_string()
            ),
            false => plain!("discord-channel-unseen", channel = &id.0),
        })?;
        if channel.guild_id != Some(self.server.id) || !channel.takes_posts() {
            let (channel, server) = (&id.0, &guild.name);
            return Err(plain!(
                "discord-not-a-text-channel",
                channel = channel,
                server = server
            ));
        }
        let send = if channel.is_thread() {
            (
                Permissions::SEND_MESSAGES_IN_THREADS,
                fixed("discord-send-messages-in-threads"),
            )
        } else {
            (Permissions::SEND_MESSAGES, fixed("discord-send-messages"))
        };
        let view = (Permissions::VIEW_CHANNEL, fixed("discord-view-channel"));
        let read = (
            Permissions::READ_MESSAGE_HISTORY,
            fixed("discord-read-message-history"),
        );
        let held = guild.permissions_in(&channel, bot);
        let missing: Vec<_> = [view, send, read]
            .into_iter()
            .filter_map(|(needed, name)| (!held.contains(needed)).then_some(name))
            .collect();
        let name = channel.name.as_ref().unwrap_or(&id.0);
        if !missing.is_empty() {
            let missing = missing.join(", ");
            Err(plain!(
                "discord-lacks-permissions",
                permissions = missing,
                channel = name
            ))
        } else if channel.thread_metadata.locked && !held.manage_threads() {
            Err(plain!(
                "discord-cannot-post-in-locked-thread",
                channel = name
            ))
        } else {
            Ok(format!("The bot can post in #{name}"))
        }
    }

    fn can_grant(
        &self,
        guild: &Guild,
        bot: &RoleHolder,
        two_factor: TwoFactor,
        id: &RoleId,
    ) -> Result<String, String> {
        let server = &guild.name;
        let found = snowflake(&id.0)
            .ok()
            .and_then(|id| Some((id, guild.role(id)?)));
        let (role_id, role) =
            found.ok_or_else(|| plain!("discord-no-such-role", server = server, role = &id.0))?;
        let name = &role.name;
        if role.managed || role_id == self.server.id.everyone_role() {
            Err(plain!("discord-role-is-managed", role = name))
        } else if !guild.permissions(bot).manage_roles() {
            Err(plain!("discord-role-needs-permission", role = name))
        } else if !guild.outranks(bot, role) {
            Err(plain!("discord-role-too-high", role = name))
        } else if two_factor == TwoFactor::Missing {
            Err(plain!(
                "discord-role-needs-two-factor",
                role = name,
                server = server
            ))
        } else {
            Ok(format!("The bot can grant {name}"))
        }
    }
}
