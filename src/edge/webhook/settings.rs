//! Each webhook's address and secret, which come only from the environment.

use base64::{Engine, engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64};
use reqwest::header::HeaderValue;
use url::Url;

/// The general webhook's variables begin so, and a named one's go on with its name.
const PREFIX: &str = "INTAKE_WEBHOOK";

/// The least that Standard Webhooks allows.
const SECRET_BYTES: usize = 24;

pub(super) struct Settings {
    pub url: Url,
    pub signer: standardwebhooks::Webhook,
    pub authorization: Option<HeaderValue>,
}

/// Each but the last holds the prefix of the webhook's variables.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error("{0}_URL is not a web address; give the whole of it, from https://.")]
    Url(String),
    #[error(
        "{0}_URL needs {0}_SECRET to sign with; `echo whsec_$(openssl rand -base64 32)` makes one."
    )]
    NoSecret(String),
    #[error(
        "{0}_SECRET must be 24 bytes or more in base64; `echo whsec_$(openssl rand -base64 32)` makes one."
    )]
    Secret(String),
    #[error("{0}_AUTH must be a header's value on one line, such as `Bearer TOKEN`.")]
    Authorization(String),
    #[error(
        "This machine has no root certificates to check the webhook's receiver with ({0}); install ca-certificates."
    )]
    NoCertificates(String),
}

/// `INTAKE_WEBHOOK_CRM` for `crm`.
pub fn prefix_of(name: Option<&str>) -> String {
    match name {
        Some(name) => format!("{PREFIX}_{}", name.to_uppercase()),
        None => PREFIX.to_owned(),
    }
}

/// The prefix, if this is one of a webhook's variables.
pub fn prefix_in(variable: &str) -> Option<&str> {
    let (prefix, setting) = variable.rsplit_once('_')?;
    let name = prefix.strip_prefix(PREFIX)?;
    let is_named = name.starts_with('_') && name == name.to_uppercase();
    ((name.is_empty() || is_named) && matches!(setting, "URL" | "SECRET" | "AUTH"))
        .then_some(prefix)
}

impl Settings {
    pub fn read(
        prefix: &str,
        var: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Option<Self>, SettingsError> {
        let setting = |name| var(&format!("{prefix}_{name}"));
        let failed = |error: fn(String) -> SettingsError| error(prefix.to_owned());
        let secret = setting("SECRET");
        let Some(url) = setting("URL") else {
            if secret.is_some() {
                tracing::warn!("{prefix}_URL is not set, so no webhook is sent.");
            }
            return Ok(None);
        };
        let url = crate::http::web_address(&url).ok_or_else(|| failed(SettingsError::Url))?;
        let secret = secret.ok_or_else(|| failed(SettingsError::NoSecret))?;
        let key = BASE64.decode(secret.strip_prefix("whsec_").unwrap_or(&secret));
        let key = key.ok().filter(|key| key.len() >= SECRET_BYTES);
        let signer = key.and_then(|key| standardwebhooks::Webhook::from_bytes(key).ok());
        let authorization = setting("AUTH").map(HeaderValue::try_from).transpose();
        Ok(Some(Self {
            url,
            signer: signer.ok_or_else(|| failed(SettingsError::Secret))?,
            authorization: authorization.map_err(|_| failed(SettingsError::Authorization))?,
        }))
    }
}
