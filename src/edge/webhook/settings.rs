//! The webhook's address and secret, which come only from the environment.

use base64::{Engine, engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64};
use url::Url;

/// The least that Standard Webhooks allows.
const SECRET_BYTES: usize = 24;

pub(super) struct Settings {
    pub url: Url,
    pub signer: standardwebhooks::Webhook,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error("INTAKE_WEBHOOK_URL is not a web address; give the whole of it, from https://.")]
    Url,
    #[error(
        "INTAKE_WEBHOOK_URL needs INTAKE_WEBHOOK_SECRET to sign with; `echo whsec_$(openssl rand -base64 32)` makes one."
    )]
    NoSecret,
    #[error(
        "INTAKE_WEBHOOK_SECRET must be 24 bytes or more in base64; `echo whsec_$(openssl rand -base64 32)` makes one."
    )]
    Secret,
    #[error(
        "This machine has no root certificates to check the webhook's receiver with; install ca-certificates."
    )]
    NoCertificates,
}

impl Settings {
    pub fn read(var: &dyn Fn(&str) -> Option<String>) -> Result<Option<Self>, SettingsError> {
        let secret = var("INTAKE_WEBHOOK_SECRET");
        let Some(url) = var("INTAKE_WEBHOOK_URL") else {
            if secret.is_some() {
                tracing::warn!("INTAKE_WEBHOOK_URL is not set, so no webhook is sent.");
            }
            return Ok(None);
        };
        let is_web = |url: &Url| matches!(url.scheme(), "http" | "https");
        let url = url.parse().ok().filter(is_web).ok_or(SettingsError::Url)?;
        let secret = secret.ok_or(SettingsError::NoSecret)?;
        let key = BASE64.decode(secret.strip_prefix("whsec_").unwrap_or(&secret));
        let key = key.ok().filter(|key| key.len() >= SECRET_BYTES);
        let signer = key.and_then(|key| standardwebhooks::Webhook::from_bytes(key).ok());
        let signer = signer.ok_or(SettingsError::Secret)?;
        Ok(Some(Self { url, signer }))
    }
}
