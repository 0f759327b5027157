//! The chat platforms, behind one face for start-up.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::Config;
use crate::{
    chat::{Inbox, Network, Platform},
    edge::discord::{self, Discord},
    edge::slack::{self, Slack},
};

#[derive(Clone)]
pub enum PlatformSettings {
    Discord(discord::Settings),
    Slack(slack::Settings),
}

pub enum Edge {
    Discord(Arc<Discord>),
    Slack(Arc<Slack>),
}

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("{}", sentence(&.0.to_string()))]
    Discord(#[from] discord::SetupError),
    #[error("{}", sentence(&.0.to_string()))]
    Slack(#[from] slack::SetupError),
    #[error(
        "No platform is set up; put DISCORD_TOKEN, or SLACK_APP_TOKEN and SLACK_BOT_TOKEN, in .env (`intake init` writes one). INTAKE_WEB_LISTEN serves the web alone."
    )]
    NoPlatform,
}

/// The edges word their faults as clauses, for use inside other sentences too.
pub fn sentence(clause: &str) -> String {
    let stop = if clause.ends_with(['.', '?']) {
        ""
    } else {
        "."
    };
    match clause.strip_prefix("the ") {
        Some(rest) => format!("The {rest}{stop}"),
        None => format!("{clause}{stop}"),
    }
}

impl SetupError {
    /// An outage, rather than a mistake in the settings.
    pub fn is_transient(&self) -> bool {
        match self {
            Self::Discord(error) => error.is_transient(),
            Self::Slack(error) => error.is_transient(),
            Self::NoPlatform => false,
        }
    }
}

impl PlatformSettings {
    /// One for each platform that has a token.
    pub fn each(config: &Config) -> Vec<Result<Self, SetupError>> {
        let var = |name: &str| config.var(name);
        let discord = discord::Settings::read(&var).transpose();
        let slack = slack::Settings::read(&var).transpose();
        let discord = discord.map(|read| Ok(Self::Discord(read?)));
        let slack = slack.map(|read| Ok(Self::Slack(read?)));
        discord.into_iter().chain(slack).collect()
    }

    /// At least one, unless the web is on.
    pub fn all(config: &Config) -> Result<Vec<Self>, SetupError> {
        let all: Vec<Self> = Self::each(config).into_iter().collect::<Result<_, _>>()?;
        match all.is_empty() && !config.has_platform() {
            true => Err(SetupError::NoPlatform),
            false => Ok(all),
        }
    }

    pub fn network(&self) -> Network {
        match self {
            Self::Discord(_) => Network::Discord,
            Self::Slack(_) => Network::Slack,
        }
    }

    pub async fn connect(&self) -> Result<Edge, SetupError> {
        Ok(match self.clone() {
            Self::Discord(settings) => Edge::Discord(Discord::connect(settings).await?),
            Self::Slack(settings) => Edge::Slack(Slack::connect(settings).await?),
        })
    }
}

impl Edge {
    pub fn platform(&self) -> Arc<dyn Platform> {
        match self {
            Self::Discord(discord) => discord.clone(),
            Self::Slack(slack) => slack.clone(),
        }
    }

    pub async fn listen(
        &self,
        inbox: Arc<dyn Inbox>,
        stop: CancellationToken,
    ) -> Result<(), SetupError> {
        match self {
            Self::Discord(discord) => Ok(discord.listen(inbox, stop).await?),
            Self::Slack(slack) => Ok(slack.listen(inbox, stop).await?),
        }
    }
}
