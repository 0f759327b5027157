//! The variables that configure the edge.

use std::num::NonZeroU64;

use secrecy::{ExposeSecret, SecretString};
use serenity::model::id::{ChannelId, RoleId};

use super::{SetupError, ids::snowflake};
use crate::http::web_address;

#[derive(Clone, Debug)]
pub struct Settings {
    /// With its `Bot ` prefix.
    pub(super) authorization: SecretString,
    pub(super) review_channel: ChannelId,
    pub(super) admin_role: Option<RoleId>,
    /// What stands in for `https://discord.com`, with no closing slash.
    pub(super) proxy: Option<String>,
}

impl Settings {
    /// `None` without a token. A blank variable counts as unset.
    pub fn read(var: &dyn Fn(&str) -> Option<String>) -> Result<Option<Self>, SetupError> {
        let var = |name: &str| Some(var(name)?.trim().to_owned()).filter(|value| !value.is_empty());
        let id = |name, what| -> Result<Option<NonZeroU64>, SetupError> {
            let id = var(name).map(|id| snowflake(&id)).transpose();
            id.map_err(|_| SetupError::NotAnId(name, what))
        };
        let Some(token) = var("DISCORD_TOKEN") else {
            return Ok(None);
        };
        let token = token.strip_prefix("Bot ").unwrap_or(&token);
        if !token.chars().all(|c| c.is_ascii_graphic()) {
            return Err(SetupError::WrongToken);
        }
        let review_channel = id("DISCORD_REVIEW_CHANNEL", "channel")?;
        Ok(Some(Self {
            authorization: format!("Bot {token}").into(),
            review_channel: review_channel.ok_or(SetupError::NoChannel)?.into(),
            admin_role: id("DISCORD_ADMIN_ROLE", "role")?.map(RoleId::from),
            proxy: var("DISCORD_API_URL").map(|url| proxy(&url)).transpose()?,
        }))
    }

    /// As the gateway takes it.
    pub(super) fn token(&self) -> &str {
        let authorization = self.authorization.expose_secret();
        authorization.strip_prefix("Bot ").unwrap_or(authorization)
    }
}

fn proxy(address: &str) -> Result<String, SetupError> {
    let url = web_address(address).ok_or(SetupError::NotAUrl)?;
    let base = url.as_str().trim_end_matches('/');
    Ok(base.trim_end_matches("/api/v10").to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(name: &str, value: &str) -> Result<Option<Settings>, SetupError> {
        Settings::read(&|asked| match asked {
            _ if asked == name => Some(value.to_owned()),
            "DISCORD_TOKEN" => Some("s3cret".to_owned()),
            "DISCORD_REVIEW_CHANNEL" => Some(" 12 ".to_owned()),
            _ => None,
        })
    }

    #[test]
    fn a_blank_token_leaves_discord_off() {
        assert!(with("DISCORD_TOKEN", " ").unwrap().is_none());
    }

    #[test]
    fn each_mistake_names_its_variable() {
        for (name, value) in [
            ("DISCORD_TOKEN", "two wörds"),
            ("DISCORD_REVIEW_CHANNEL", ""),
            ("DISCORD_REVIEW_CHANNEL", "#reviews"),
            ("DISCORD_REVIEW_CHANNEL", "0"),
            ("DISCORD_ADMIN_ROLE", "Admins"),
            ("DISCORD_API_URL", "localhost:80"),
        ] {
            let error = with(name, value).unwrap_err();
            assert!(error.to_string().starts_with(name), "{error}");
            assert!(!error.is_transient());
        }
    }

    #[test]
    fn the_api_address_may_end_in_a_slash_or_the_version() {
        for ending in ["", "/", "/api/v10", "/api/v10/"] {
            let settings = with("DISCORD_API_URL", &format!("http://127.0.0.1:9{ending}"));
            let settings = settings.unwrap().unwrap();
            assert_eq!(settings.proxy.as_deref(), Some("http://127.0.0.1:9"));
            assert!(!format!("{settings:?}").contains("s3cret"));
        }
    }
}
