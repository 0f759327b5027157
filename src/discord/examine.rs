//! What `intake doctor` checks on Discord.

use serenity::model::Permissions;

use super::{
    Discord,
    ids::snowflake,
    server::{Guild, Holder},
};
use crate::chat::{ChannelId, Failure, Finding, RoleId};

impl Discord {
    pub(super) async fn findings(
        &self,
        channels: &[ChannelId],
        roles: &[RoleId],
    ) -> Result<Vec<Finding>, Failure> {
        self.server.forget_roles();
        let guild = self.server.guild(&self.rest).await?;
        let membership = self.membership(self.bot).await?;
        let (name, server) = (membership.user.name.as_str(), &guild.name);
        let bot = Holder {
            user: self.bot,
            roles: membership.roles,
        };
        let mut results = vec![Ok(format!(
            "Signed in to Discord as {name}, serving {server}"
        ))];
        if let Some(role) = self.settings.admin_role {
            results.push(match guild.role(role) {
                Some(role) => Ok(format!("Holders of {} are admins", role.name)),
                None => Err(format!(
                    "{server} has no role {role}: check DISCORD_ADMIN_ROLE"
                )),
            });
        }
        for channel in channels {
            results.push(self.can_post(&guild, &bot, channel).await);
        }
        results.extend(roles.iter().map(|role| self.can_grant(&guild, &bot, role)));
        let finding = |result: Result<_, _>| result.map_or_else(Finding::Fault, Finding::Fine);
        Ok(results.into_iter().map(finding).collect())
    }

    async fn can_post(
        &self,
        guild: &Guild,
        bot: &Holder,
        id: &ChannelId,
    ) -> Result<String, String> {
        let channel = async { self.channel(snowflake(&id.0)?).await }.await;
        let channel = channel.map_err(|failure| match failure {
            Failure::Uncertain(_) | Failure::Throttled(_) => {
                format!("Channel {id} could not be checked ({failure}): try again")
            }
            _ => format!("The bot cannot see channel {id}: check the id and give it View Channel"),
        })?;
        if channel.guild_id != Some(self.server.id) || !channel.takes_posts() {
            let server = &guild.name;
            return Err(format!(
                "Channel {id} is not a text channel in {server}: name one that is"
            ));
        }
        let send = if channel.is_thread() {
            (
                Permissions::SEND_MESSAGES_IN_THREADS,
                "Send Messages in Threads",
            )
        } else {
            (Permissions::SEND_MESSAGES, "Send Messages")
        };
        let view = (Permissions::VIEW_CHANNEL, "View Channel");
        let read = (Permissions::READ_MESSAGE_HISTORY, "Read Message History");
        let held = guild.permissions_in(&channel, bot);
        let missing: Vec<_> = [view, send, read]
            .into_iter()
            .filter_map(|(needed, name)| (!held.contains(needed)).then_some(name))
            .collect();
        let name = channel.name.as_ref().unwrap_or(&id.0);
        if missing.is_empty() {
            return Ok(format!("The bot can post in #{name}"));
        }
        let missing = missing.join(" and ");
        Err(format!(
            "The bot lacks {missing} in #{name}: allow it under Edit Channel, Permissions"
        ))
    }

    fn can_grant(&self, guild: &Guild, bot: &Holder, id: &RoleId) -> Result<String, String> {
        let found = snowflake(&id.0)
            .ok()
            .and_then(|id| Some((id, guild.role(id)?)));
        let (role_id, role) =
            found.ok_or_else(|| format!("{} has no role {id}: check the id", guild.name))?;
        let fix = if role.managed || role_id == self.server.id.everyone_role() {
            "Discord assigns it, so name another role"
        } else if !guild.permissions(bot).manage_roles() {
            "give the bot's role Manage Roles under Server Settings, Roles"
        } else if !guild.outranks(bot, role) {
            "drag the bot's role above it under Server Settings, Roles"
        } else {
            return Ok(format!("The bot can grant {}", role.name));
        };
        Err(format!("The bot cannot grant {}: {fix}", role.name))
    }
}
