//! The served server: its roles, and what they let a member do.

use std::{
    cmp::Reverse,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use serde::Deserialize;
use serenity::{
    http::Route,
    model::{
        Permissions,
        channel::{ChannelType, PermissionOverwrite, PermissionOverwriteType as For},
        guild::MfaLevel,
        id::{ChannelId, GuildId, RoleId, UserId},
    },
};

use super::{Discord, api::DiscordApi, ids::snowflake, user::User};
use crate::chat::{self, Member, PlatformError};

/// The gateway announces changes; this bounds the harm of a missed announcement.
const ROLES_KEPT_FOR: Duration = Duration::from_secs(30);

pub struct Server {
    pub id: GuildId,
    admin_role: Option<RoleId>,
    cache: Mutex<Cache>,
}

#[derive(Clone, Default)]
struct Cache {
    guild: Option<(Instant, Arc<Guild>)>,
    /// Counts changes, so that an answer which crossed with one is not kept.
    changes: u64,
}

#[derive(Deserialize)]
pub struct Guild {
    id: GuildId,
    pub name: String,
    owner_id: UserId,
    #[serde(default)]
    pub mfa_level: MfaLevel,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
pub struct Role {
    id: RoleId,
    pub name: String,
    permissions: Permissions,
    position: i64,
    #[serde(default)]
    pub managed: bool,
}

#[derive(Deserialize)]
pub struct Channel {
    pub guild_id: Option<GuildId>,
    pub name: Option<String>,
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<ChannelId>,
    #[serde(default)]
    permission_overwrites: Vec<PermissionOverwrite>,
    #[serde(default)]
    pub thread_metadata: ThreadState,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ThreadState {
    pub locked: bool,
}

#[derive(Deserialize)]
pub struct Membership {
    pub user: User,
    nick: Option<String>,
    #[serde(default)]
    pub roles: Vec<RoleId>,
}

impl Membership {
    pub fn name(&self) -> &str {
        self.nick.as_deref().unwrap_or(self.user.display_name())
    }
}

/// Somebody and the roles that they hold.
pub struct RoleHolder {
    pub user: UserId,
    pub roles: Vec<RoleId>,
}

impl RoleHolder {
    pub fn new(user: &chat::UserId, member: &Member) -> Result<Self, PlatformError> {
        let roles = member.roles.iter().map(|role| snowflake(&role.0));
        Ok(Self {
            user: snowflake(&user.0)?,
            roles: roles.collect::<Result<_, _>>()?,
        })
    }
}

impl Server {
    pub fn new(id: GuildId, admin_role: Option<RoleId>) -> Self {
        Self {
            id,
            admin_role,
            cache: Mutex::default(),
        }
    }

    pub async fn guild(&self, api: &DiscordApi) -> Result<Arc<Guild>, PlatformError> {
        let Cache { guild, changes } = self.cache.lock().clone();
        if let Some((_, guild)) = guild.filter(|(at, _)| at.elapsed() < ROLES_KEPT_FOR) {
            return Ok(guild);
        }
        let guild: Arc<Guild> = api.get(Route::Guild { guild_id: self.id }).await?;
        let mut cache = self.cache.lock();
        if cache.changes == changes {
            cache.guild = Some((Instant::now(), guild.clone()));
        }
        Ok(guild)
    }

    pub fn forget_roles(&self) {
        let mut cache = self.cache.lock();
        cache.guild = None;
        cache.changes += 1;
    }

    pub fn member(&self, membership: &Membership, permissions: Permissions) -> Member {
        let roles = &membership.roles;
        let is_admin_role = |role| role == self.id.everyone_role() || roles.contains(&role);
        Member {
            language: None,
            name: membership.name().to_owned(),
            admin: permissions.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR)
                || self.admin_role.is_some_and(is_admin_role),
            roles: roles
                .iter()
                .map(|id| chat::RoleId(id.to_string()))
                .collect(),
        }
    }
}

impl Guild {
    pub fn role(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| role.id == id)
    }

    fn held<'a>(&'a self, holder: &'a RoleHolder) -> impl Iterator<Item = &'a Role> {
        let everyone = self.id.everyone_role();
        let roles = self.roles.iter();
        roles.filter(move |role| role.id == everyone || holder.roles.contains(&role.id))
    }

    pub fn permissions(&self, holder: &RoleHolder) -> Permissions {
        let granted: Permissions = self.held(holder).map(|role| role.permissions).collect();
        if holder.user == self.owner_id || granted.administrator() {
            Permissions::all()
        } else {
            granted
        }
    }

    /// Overwrites apply in three layers: everyone's, the roles' together, then the member's own.
    pub fn permissions_in(&self, channel: &Channel, holder: &RoleHolder) -> Permissions {
        let mut permissions = self.permissions(holder);
        if permissions.administrator() {
            return permissions;
        }
        let layers: [&dyn Fn(For) -> bool; 3] = [
            &|whom| whom == For::Role(self.id.everyone_role()),
            &|whom| matches!(whom, For::Role(role) if holder.roles.contains(&role)),
            &|whom| whom == For::Member(holder.user),
        ];
        for applies in layers {
            let layer = channel.permission_overwrites.iter();
            let layer = layer.filter(|overwrite| applies(overwrite.kind));
            permissions.remove(layer.clone().map(|overwrite| overwrite.deny).collect());
            permissions.insert(layer.map(|overwrite| overwrite.allow).collect());
        }
        permissions
    }

    /// Of two roles in one position, the older is the higher.
    pub fn outranks(&self, holder: &RoleHolder, role: &Role) -> bool {
        let rank = |role: &Role| (role.position, Reverse(role.id));
        holder.user == self.owner_id || self.held(holder).any(|held| rank(held) > rank(role))
    }
}

impl Channel {
    /// Private threads are left out: who can see one is not a matter of permissions.
    pub fn takes_posts(&self) -> bool {
        self.is_thread() || matches!(self.kind, ChannelType::Text | ChannelType::News)
    }

    pub fn is_thread(&self) -> bool {
        matches!(
            self.kind,
            ChannelType::PublicThread | ChannelType::NewsThread
        )
    }
}

impl Discord {
    pub(super) async fn membership(&self, user_id: UserId) -> Result<Membership, PlatformError> {
        let guild_id = self.server.id;
        self.api.get(Route::GuildMember { guild_id, user_id }).await
    }

    /// A thread comes with its parent's overwrites, which are the ones that govern it.
    pub(super) async fn channel(&self, channel_id: ChannelId) -> Result<Channel, PlatformError> {
        let fetch = |channel_id| self.api.get::<Channel>(Route::Channel { channel_id });
        let mut channel = fetch(channel_id).await?;
        if let Some(parent) = channel.parent_id.filter(|_| channel.is_thread()) {
            channel.permission_overwrites = fetch(parent).await?.permission_overwrites;
        }
        Ok(channel)
    }
}
