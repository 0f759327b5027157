//! The checks at start-up, and how to mend what they find.

use std::sync::Arc;

use serde::Deserialize;
use url::Url;

use super::{
    Settings, Slack, api::SlackApi, directory::Groups, error::SlackError, posting::dm_pace,
};
use crate::chat::ChannelId;

/// Without these nobody can be invited or interviewed.
const CORE_SCOPES: [&str; 5] = [
    "chat:write",
    "commands",
    "im:history",
    "im:write",
    "users:read",
];
/// Each serves one feature. A channel adds the scopes of its kind.
pub(super) const EXTRA_SCOPES: [&str; 3] = ["files:read", "files:write", "usergroups:read"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(
        "{0} is not set: Slack needs SLACK_APP_TOKEN, SLACK_BOT_TOKEN and SLACK_REVIEW_CHANNEL in .env"
    )]
    Unset(&'static str),
    #[error(
        "SLACK_REVIEW_CHANNEL is not set: copy the id like C0123ABCD from the foot of the details of the channel for completed forms"
    )]
    NoChannel,
    #[error(
        "the Slack tokens are swapped: put the xapp- one in SLACK_APP_TOKEN and the xoxb- one in SLACK_BOT_TOKEN"
    )]
    SwappedTokens,
    #[error(
        "SLACK_APP_TOKEN is not valid ({0}): generate one with the scope connections:write under Basic Information > App-Level Tokens"
    )]
    AppToken(String),
    #[error(
        "SLACK_BOT_TOKEN is not valid ({0}): copy the Bot User OAuth Token from OAuth & Permissions"
    )]
    BotToken(String),
    #[error(
        "the Slack app lacks a scope: add {0} under OAuth & Permissions > Bot Token Scopes, then reinstall the app"
    )]
    MissingScopes(String),
    #[error(
        "SLACK_REVIEW_CHANNEL is \"{0}\", which is not a channel id: copy the one like C0123ABCD from the foot of the channel's details"
    )]
    NotAChannelId(String),
    #[error(
        "SLACK_ADMINS has \"{0}\", which is not a member id: use Copy member ID in that person's profile"
    )]
    NotAUserId(String),
    #[error("the bot is not in the Slack channel {0}: check the id, and type /invite @{1} there")]
    NotInChannel(ChannelId, String),
    #[error("the Slack channel {0} is archived: unarchive it or choose another")]
    Archived(ChannelId),
    #[error("Slack would not show the channel {0} ({1}): check the id and the app's access to it")]
    Channel(ChannelId, String),
    #[error("Socket Mode was switched off: switch it on in the Slack app's settings")]
    SocketModeOff,
    #[error("SLACK_API_URL is not an http or https address: correct it, or leave it unset")]
    ApiUrl,
    #[error(
        "the server at SLACK_API_URL gave a socket address on another host: have it give its own, or leave the variable unset"
    )]
    SocketElsewhere,
    #[error("HTTPS_PROXY is not an http or https address: correct it, or leave it unset")]
    Proxy,
    #[error("no CA certificates were found to reach Slack with ({0}): install ca-certificates")]
    Certificates(String),
    #[error(
        "Slack did not answer ({0}): check the network and any HTTPS_PROXY, or try again shortly"
    )]
    Unreachable(String),
}

impl SetupError {
    /// Whether this is an outage, which waiting may cure, and not a mistake.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Unreachable(_))
    }

    fn from_call(error: SlackError, refused: impl FnOnce(String) -> Self) -> Self {
        match error {
            // A bare HTTP status comes from something on the way, and says nothing of a token.
            SlackError::Refused(code) if !code.starts_with("HTTP") => refused(code),
            other => Self::Unreachable(other.to_string()),
        }
    }
}

/// Who the bot token says that we are.
#[derive(Deserialize)]
pub(super) struct Identity {
    pub team_id: String,
    pub user_id: String,
    #[serde(rename = "user", default)]
    pub name: String,
    /// `None` where a proxy drops the header.
    #[serde(skip)]
    scopes: Option<String>,
}

impl Identity {
    async fn fetch(api: &SlackApi) -> Result<Self, SlackError> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum AuthTest {
            Refused { error: String },
            Known(Identity),
        }
        let response = api.test_auth().await?;
        let header = response.headers().get("x-oauth-scopes");
        let scopes = header.and_then(|list| Some(list.to_str().ok()?.to_owned()));
        match response.json().await? {
            AuthTest::Refused { error } => Err(SlackError::from_code(error)),
            AuthTest::Known(identity) => Ok(Self { scopes, ..identity }),
        }
    }

    pub(super) fn require(&self, needed: &[&str]) -> Result<(), SetupError> {
        let Some(granted) = &self.scopes else {
            return Ok(());
        };
        let mut missing = needed.to_vec();
        missing.retain(|scope| !granted.split(',').any(|had| had.trim() == *scope));
        match missing.is_empty() {
            true => Ok(()),
            false => Err(SetupError::MissingScopes(missing.join(", "))),
        }
    }
}

/// Gives an address for the socket.
pub(super) async fn check_app_token(api: &SlackApi) -> Result<Url, SetupError> {
    match api.socket_url().await {
        Ok(url) if api.bypasses_stand_in(&url) => Err(SetupError::SocketElsewhere),
        Ok(url) => Ok(url),
        Err(error) => Err(SetupError::from_call(error, SetupError::AppToken)),
    }
}

impl Slack {
    /// Checks both tokens, the scopes and the review channel. What only some features need is
    /// logged, and stops nothing. No socket is opened yet.
    pub async fn connect(settings: Settings) -> Result<Arc<Self>, SetupError> {
        let api = SlackApi::new(&settings)?;
        let (identity, app_token) = tokio::join!(Identity::fetch(&api), check_app_token(&api));
        let identity =
            identity.map_err(|error| SetupError::from_call(error, SetupError::BotToken))?;
        app_token?;
        if identity.require(&CORE_SCOPES).is_err() {
            // All are named, so that one reinstall is enough.
            identity.require(&[&CORE_SCOPES[..], &EXTRA_SCOPES].concat())?;
        }
        let slack = Self {
            api,
            identity,
            review_channel: settings.review_channel,
            admins: settings.admins,
            groups: Groups::default(),
            people: Default::default(),
            dm_pace: dm_pace(),
        };
        let channel = slack.check_channel(&slack.review_channel).await;
        for fault in [slack.check_extra_scopes().err(), channel.err()] {
            match fault {
                Some(lack @ (SetupError::MissingScopes(_) | SetupError::Channel(..))) => {
                    tracing::warn!("Some features will not work, because {lack}.");
                }
                Some(fault) => return Err(fault),
                None => {}
            }
        }
        Ok(Arc::new(slack))
    }
}
