//! The Slack edge: Socket Mode in, the Web API out. It translates and renders, and holds no rules.
//!
//! No Slack library is used: slack-morphism cannot open its socket through a proxy, and its models
//! drop an event over any field that they do not expect.

mod api;
mod arguments;
mod command;
mod connection;
mod control;
mod directory;
mod error;
mod examine;
mod files;
mod formatting;
mod history;
mod ids;
mod interaction;
mod limits;
mod links;
mod markup;
mod message;
mod modal;
mod people;
mod platform;
mod posting;
mod reception;
mod render;
mod reply;
mod rich_text;
mod settings;
mod setup;
mod socket;

use governor::DefaultDirectRateLimiter;

pub use settings::Settings;
pub use setup::SetupError;

use crate::chat::{ChannelId, UserId};

pub struct Slack {
    api: api::SlackApi,
    identity: setup::Identity,
    review_channel: ChannelId,
    admins: Vec<UserId>,
    groups: directory::Groups,
    people: people::MemberCache,
    dm_pace: DefaultDirectRateLimiter,
}
