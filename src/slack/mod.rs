//! The Slack edge: Socket Mode in, the Web API out. It translates and renders, and holds no rules.
//!
//! slack-morphism carries both. Payloads are read into our own few fields rather than its full
//! models, because it drops an event, or its text, over any field that it does not expect.

mod api;
mod blocks;
mod command;
mod control;
mod directory;
mod error;
mod files;
mod history;
mod interaction;
mod markup;
mod message;
mod modal;
mod platform;
mod posting;
mod reception;
mod reply;
mod settings;
mod setup;
mod socket;
mod ts;

use governor::DefaultDirectRateLimiter;

pub use settings::Settings;
pub use setup::SetupError;

use crate::chat::{ChannelId, UserId};

pub struct Slack {
    api: api::Api,
    identity: setup::Identity,
    review_channel: ChannelId,
    admins: Vec<UserId>,
    groups: directory::Groups,
    dm_pace: DefaultDirectRateLimiter,
}
