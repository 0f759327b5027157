//! The checks at start-up, and how to mend what they find.

use std::sync::Arc;

use serenity::{http::Route, model::id::UserId};

use super::{
    Discord, Settings,
    api::DiscordApi,
    ids::Identified,
    recent::RecentSet,
    server::{Channel, Server},
};
use crate::chat::PlatformError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(
        "DISCORD_TOKEN is not a valid bot token: press Reset Token on the Bot page at \
         https://discord.com/developers/applications and copy the new one"
    )]
    WrongToken,
    #[error(
        "DISCORD_REVIEW_CHANNEL is not set: turn on Developer Mode in Discord, right-click the \
         channel for completed forms and choose Copy Channel ID"
    )]
    NoChannel,
    #[error(
        "{0} must be an id, which is all digits: turn on Developer Mode in Discord, right-click \
         the {1} and copy its ID"
    )]
    NotAnId(&'static str, &'static str),
    #[error("DISCORD_API_URL must be an http or https address: mend it, or unset it for Discord")]
    NotAUrl,
    #[error(
        "the bot cannot see channel {0}: check DISCORD_REVIEW_CHANNEL, invite the bot to that \
         server and give it View Channel there"
    )]
    ChannelUnseen(u64),
    #[error("channel {0} is not a text channel in a server: set DISCORD_REVIEW_CHANNEL to one")]
    NotATextChannel(u64),
    #[error("the API gave no ws or wss gateway address: check DISCORD_API_URL")]
    NoGateway,
    #[error("Discord refused the bot ({0}): check DISCORD_TOKEN, and DISCORD_API_URL if it is set")]
    Refused(String),
    #[error("Discord could not be reached ({0}): check the network and try again")]
    Unreachable(String),
}

impl SetupError {
    /// Whether this is an outage, which waiting may mend, and not a mistake.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Unreachable(_))
    }
}

impl From<PlatformError> for SetupError {
    fn from(failure: PlatformError) -> Self {
        match failure.is_transient() {
            true => Self::Unreachable(failure.to_string()),
            false => Self::Refused(failure.to_string()),
        }
    }
}

impl Discord {
    /// Checks the token and the review channel, and learns which server to serve.
    pub async fn connect(settings: Settings) -> Result<Arc<Self>, SetupError> {
        let api = DiscordApi::new(&settings)?;
        let bot: Identified<UserId> = match api.get(Route::UserMe).await {
            Ok(bot) => bot,
            Err(PlatformError::Forbidden(_)) => return Err(SetupError::WrongToken),
            Err(failure) => return Err(failure.into()),
        };
        let channel_id = settings.review_channel;
        let unseen = SetupError::ChannelUnseen(channel_id.get());
        let channel: Channel = match api.get(Route::Channel { channel_id }).await {
            Ok(channel) => channel,
            Err(PlatformError::Forbidden(_) | PlatformError::Gone(_)) => return Err(unseen),
            Err(failure) => return Err(failure.into()),
        };
        let guild = channel.guild_id.filter(|_| channel.takes_posts());
        let guild = guild.ok_or(SetupError::NotATextChannel(channel_id.get()))?;
        Ok(Arc::new(Self {
            server: Server::new(guild, settings.admin_role),
            settings,
            api,
            bot: bot.id,
            thinking: RecentSet::default(),
        }))
    }
}
