//! The `SLACK_*` variables.

use secrecy::SecretString;
use url::Url;

use super::{
    SetupError,
    ids::{is_channel_id, is_user_id},
};
use crate::{
    chat::{ChannelId, UserId},
    http::web_address,
};

pub(super) const APP_TOKEN: &str = "SLACK_APP_TOKEN";
pub(super) const BOT_TOKEN: &str = "SLACK_BOT_TOKEN";
const REVIEW_CHANNEL: &str = "SLACK_REVIEW_CHANNEL";

#[derive(Clone, Debug)]
pub struct Settings {
    pub(super) app_token: SecretString,
    pub(super) bot_token: SecretString,
    pub(super) review_channel: ChannelId,
    pub(super) admins: Vec<UserId>,
    pub(super) api_url: Option<Url>,
    /// The address may hold a password.
    pub(super) proxy: Option<SecretString>,
    pub(super) no_proxy: String,
}

impl Settings {
    /// `None` when neither token is set.
    pub fn read(var: &dyn Fn(&str) -> Option<String>) -> Result<Option<Self>, SetupError> {
        let var = |name| Some(var(name)?.trim().to_owned()).filter(|value| !value.is_empty());
        let (app, bot) = match (var(APP_TOKEN), var(BOT_TOKEN)) {
            (None, None) => return Ok(None),
            (None, _) => return Err(SetupError::Unset(APP_TOKEN)),
            (_, None) => return Err(SetupError::Unset(BOT_TOKEN)),
            (Some(app), Some(bot)) => (app, bot),
        };
        let well_formed = |token: &str, prefix| {
            token.starts_with(prefix) && token.chars().all(|c| c.is_ascii_graphic())
        };
        if app.starts_with("xoxb-") && bot.starts_with("xapp-") {
            return Err(SetupError::SwappedTokens);
        } else if !well_formed(&app, "xapp-") {
            return Err(SetupError::AppToken("it should start with xapp-".into()));
        } else if !well_formed(&bot, "xoxb-") {
            return Err(SetupError::BotToken("it should start with xoxb-".into()));
        }
        let channel = var(REVIEW_CHANNEL).ok_or(SetupError::NoChannel)?;
        if !is_channel_id(&channel) {
            return Err(SetupError::NotAChannelId(shown(&channel)));
        }
        let api_url = var("SLACK_API_URL").map(|url| web_address(&url).ok_or(SetupError::ApiUrl));
        Ok(Some(Self {
            app_token: app.into(),
            bot_token: bot.into(),
            review_channel: ChannelId(channel),
            admins: user_ids(&var("SLACK_ADMINS").unwrap_or_default())?,
            api_url: api_url.transpose()?,
            proxy: var("HTTPS_PROXY")
                .or(var("https_proxy"))
                .map(proxy)
                .transpose()?,
            no_proxy: var("NO_PROXY").or(var("no_proxy")).unwrap_or_default(),
        }))
    }
}

/// No more than an id's length, because it may be a token on the wrong line.
fn shown(value: &str) -> String {
    match value.chars().count() > 16 {
        true => value.chars().take(5).chain(['…']).collect(),
        false => value.to_owned(),
    }
}

fn user_ids(list: &str) -> Result<Vec<UserId>, SetupError> {
    list.split([',', ' ', ';'])
        .filter(|id| !id.is_empty())
        .map(|id| match is_user_id(id) {
            true => Ok(UserId(id.to_owned())),
            false => Err(SetupError::NotAUserId(shown(id))),
        })
        .collect()
}

fn proxy(address: String) -> Result<SecretString, SetupError> {
    match address.split_once("://") {
        None | Some(("http" | "https", _)) => Ok(address.into()),
        Some(_) => Err(SetupError::Proxy),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(changes: &[(&str, &str)]) -> Result<Option<Settings>, SetupError> {
        let sound = [
            (APP_TOKEN, "xapp-1-secret"),
            (BOT_TOKEN, " xoxb-secret\r"),
            (REVIEW_CHANNEL, "C0123"),
        ];
        Settings::read(&|name| {
            let (_, value) = changes.iter().chain(&sound).find(|(key, _)| *key == name)?;
            Some((*value).to_owned())
        })
    }

    #[test]
    fn blank_tokens_leave_slack_off() {
        assert!(
            read(&[(APP_TOKEN, ""), (BOT_TOKEN, " ")])
                .unwrap()
                .is_none()
        );
    }

    #[test]
    fn admins_are_listed_with_commas_or_spaces_and_tokens_stay_hidden() {
        let settings = read(&[("SLACK_ADMINS", "U01, W02 U03,")]).unwrap().unwrap();
        assert_eq!(settings.admins.len(), 3);
        assert!(!format!("{settings:?}").contains("secret"));
    }

    #[test]
    fn each_mistake_is_named_without_the_token() {
        let swapped = [(APP_TOKEN, "xoxb-secret"), (BOT_TOKEN, "xapp-secret")];
        for (changes, expected) in [
            (&swapped[..], "swapped"),
            (&[(BOT_TOKEN, "")], "SLACK_BOT_TOKEN is not set"),
            (&[(BOT_TOKEN, "xoxp-secret")], "start with xoxb-"),
            (&[(APP_TOKEN, "secret")], "start with xapp-"),
            (&[(REVIEW_CHANNEL, "")], "SLACK_REVIEW_CHANNEL is not set"),
            (&[(REVIEW_CHANNEL, "#reviews")], "#reviews"),
            (&[("SLACK_ADMINS", "U01,@sam")], "@sam"),
            (&[("SLACK_API_URL", "localhost:80")], "SLACK_API_URL"),
            (
                &[("HTTPS_PROXY", "socks5://me:secret@proxy")],
                "HTTPS_PROXY",
            ),
        ] {
            let error = read(changes).unwrap_err();
            let message = error.to_string();
            assert!(message.contains(expected), "{message}");
            assert!(!message.contains("secret") && !error.is_transient());
        }
    }
}
