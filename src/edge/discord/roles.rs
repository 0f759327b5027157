//! Granting roles and taking them back.

use async_trait::async_trait;
use serenity::{
    http::{LightMethod as Method, Route},
    model::id,
};

use super::{Discord, ids::snowflake, server::RoleHolder};
use crate::{
    chat::{Member, Platform, PlatformError, RoleId, Roles, UserId},
    wording::catalogue::fixed,
};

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
        let guild = self.server.guild(&self.api).await?;
        let holder = RoleHolder::new(user, member)?;
        let role = snowflake(&role.0).ok().and_then(|id| guild.role(id));
        Ok(role.is_some_and(|role| guild.outranks(&holder, role)))
    }

    async fn grant(&self, user: &UserId, role: &RoleId) -> Result<(), PlatformError> {
        let route = role_route(self.server.id, user, role)?;
        let granted = self.api.request(Method::Put, route, None).await;
        let needed = fixed("discord-cannot-manage-role");
        granted.map(drop).map_err(|error| error.explained(needed))
    }

    async fn revoke(&self, user: &UserId, role: &RoleId) -> Result<(), PlatformError> {
        let route = role_route(self.server.id, user, role)?;
        let Err(error) = self.api.request(Method::Delete, route, None).await else {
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
