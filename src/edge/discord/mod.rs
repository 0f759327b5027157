//! The Discord edge. It translates and renders, and holds no rules.

mod commands;
mod download;
mod error;
mod examine;

mod gateway;
mod history;
mod ids;
mod interactions;
mod lanes;
mod limits;
mod link;
mod markdown;
mod messages;
mod moderation;
mod pacing;
mod platform;
mod posting;
mod recent;
mod reconnect_pace;
mod render;
mod replies;
mod rest;
mod server;
mod setup;
mod socket;
mod user;

use std::sync::Arc;

use serenity::{
    http::{LightMethod::Get, Route},
    model::id::{ChannelId, UserId},
};

use crate::chat::PlatformError;
use recent::Recent;
use rest::Rest;
use server::{Channel, Server};
pub use setup::{Settings, SetupError};

pub struct Discord {
    settings: Settings,
    rest: Rest,
    bot: UserId,
    server: Server,
    /// Tokens of the interactions that still show "thinking…".
    thinking: Recent<String>,
}

impl Discord {
    /// Checks the token and the review channel, and learns which server to serve.
    pub async fn connect(settings: Settings) -> Result<Arc<Self>, SetupError> {
        let rest = Rest::new(&settings)?;
        let bot: ids::Identified<UserId> = match rest.fetch(Get, Route::UserMe, None).await {
            Ok(bot) => bot,
            Err(PlatformError::Forbidden(_)) => return Err(SetupError::WrongToken),
            Err(failure) => return Err(failure.into()),
        };
        let channel_id: ChannelId = settings.review_channel;
        let unseen = SetupError::ChannelUnseen(channel_id.get());
        let channel: Channel = match rest.fetch(Get, Route::Channel { channel_id }, None).await {
            Ok(channel) => channel,
            Err(PlatformError::Forbidden(_) | PlatformError::Gone(_)) => return Err(unseen),
            Err(failure) => return Err(failure.into()),
        };
        let guild = channel.guild_id.filter(|_| channel.takes_posts());
        let guild = guild.ok_or(SetupError::NotATextChannel(channel_id.get()))?;
        Ok(Arc::new(Self {
            server: Server::new(guild, settings.admin_role),
            settings,
            rest,
            bot: bot.id,
            thinking: Recent::default(),
        }))
    }
}
