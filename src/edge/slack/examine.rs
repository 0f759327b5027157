//! What `intake doctor`, `/form publish` and the start-up check on Slack.

use super::{SetupError, Slack, error::SlackError, setup::EXTRA_SCOPES};
use crate::{
    chat::{ChannelId, Finding, RoleId},
    plain,
};

impl Slack {
    pub(super) async fn findings(&self, channels: &[ChannelId], roles: &[RoleId]) -> Vec<Finding> {
        let lack = self.check_extra_scopes().err();
        let mut findings = Vec::from_iter(lack.map(|lack| Finding::Problem(lack.to_string())));
        for channel in channels {
            findings.push(match self.check_channel(channel).await {
                Ok(name) => Finding::Fine(format!("the bot can post in #{name} on Slack")),
                Err(fault) => Finding::Problem(fault.to_string()),
            });
        }
        let ungrantable = |role: &RoleId| plain!("slack-no-roles", role = &role.0);
        findings.extend(roles.iter().map(ungrantable).map(Finding::Problem));
        findings
    }

    pub(super) fn check_extra_scopes(&self) -> Result<(), SetupError> {
        self.identity.require(&EXTRA_SCOPES)
    }

    /// Gives the name of a channel that the bot can post in and read back.
    pub(super) async fn check_channel(&self, id: &ChannelId) -> Result<String, SetupError> {
        let outside = || SetupError::NotInChannel(id.clone(), self.identity.name.clone());
        let channel = self.channel(id).await.map_err(|error| match error {
            SlackError::Refused(code) => match code.as_str() {
                // Slack denies that a private channel exists to those outside it.
                "channel_not_found" => outside(),
                "missing_scope" => SetupError::MissingScopes("channels:read, groups:read".into()),
                _ => SetupError::Channel(id.clone(), code),
            },
            outage => SetupError::Unreachable(outage.to_string()),
        })?;
        if channel.is_archived {
            return Err(SetupError::Archived(id.clone()));
        } else if channel.is_member == Some(false) {
            return Err(outside());
        }
        self.identity.require(match channel.is_private {
            Some(true) => &["groups:history"],
            _ => &["channels:history"],
        })?;
        Ok(channel.name)
    }
}
