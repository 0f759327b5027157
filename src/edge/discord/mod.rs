//! The Discord edge. It translates and renders, and holds no rules.

mod api;
mod command;
mod connection;
mod directory;
mod error;
mod examine;
mod files;
mod history;
mod ids;
mod interaction;
mod lanes;
mod limits;
mod markup;
mod message;
mod moderation;
mod pacing;
mod platform;
mod posting;
mod recent;
mod reception;
mod reconnect_pace;
mod render;
mod reply;
mod roles;
mod server;
mod settings;
mod setup;
mod socket;
mod user;

use serenity::model::id::UserId;

pub use self::{settings::Settings, setup::SetupError};

pub struct Discord {
    settings: Settings,
    api: api::DiscordApi,
    bot: UserId,
    server: server::Server,
    /// Tokens of the interactions that still show "thinking…".
    thinking: recent::RecentSet<String>,
}
