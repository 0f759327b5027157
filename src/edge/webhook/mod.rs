//! Posting outcomes to the operator's address, signed as Standard Webhooks specifies.
//!
//! The address may itself be a secret, so no error or log names it.

mod settings;

use std::{collections::HashSet, time::Duration};

use async_trait::async_trait;
use jiff::{Timestamp, fmt::rfc2822};
use reqwest::{
    StatusCode,
    header::{CONTENT_TYPE, RETRY_AFTER},
};
use standardwebhooks::{HEADER_WEBHOOK_ID, HEADER_WEBHOOK_SIGNATURE, HEADER_WEBHOOK_TIMESTAMP};
use tokio::sync::Mutex;

use crate::{
    chat::{PlatformError, SendKey},
    worker::Webhook,
};
use settings::Settings;
pub use settings::SettingsError;

const TIMEOUT: Duration = Duration::from_secs(15);
const SHORTEST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub struct Sender {
    settings: Settings,
    client: reqwest::Client,
    /// The deliveries given up on since the receiver answered 410. While there are any, only
    /// these are sent, which takes an admin's `/form retry`.
    stopped: Mutex<HashSet<SendKey>>,
}

impl Sender {
    /// `None` unless an address is set.
    pub fn configured(var: &dyn Fn(&str) -> Option<String>) -> Result<Option<Self>, SettingsError> {
        let settings = Settings::read(var)?;
        settings.map(|it| Self::new(it, TIMEOUT)).transpose()
    }

    fn new(settings: Settings, timeout: Duration) -> Result<Self, SettingsError> {
        let mut builder = reqwest::Client::builder()
            .user_agent(concat!("intake/", env!("CARGO_PKG_VERSION")))
            .redirect(reqwest::redirect::Policy::none())
            .timeout(timeout);
        if crate::http::is_loopback(&settings.url) {
            builder = builder.no_proxy();
        }
        if settings.url.scheme() == "http" {
            builder = builder.tls_certs_only([]);
        }
        let client = builder.build().map_err(|_| SettingsError::NoCertificates)?;
        Ok(Self {
            settings,
            client,
            stopped: Mutex::default(),
        })
    }
}

#[async_trait]
impl Webhook for Sender {
    async fn deliver(&self, key: &SendKey, body: &str) -> Result<(), PlatformError> {
        let mut stopped = self.stopped.lock().await;
        if !stopped.is_empty() && stopped.insert(key.clone()) {
            return Err(gone());
        }
        drop(stopped);
        let (id, now) = (format!("msg_{key}"), Timestamp::now().as_second());
        let signature = self.settings.signer.sign(&id, now, body.as_bytes());
        let signature = signature.map_err(|error| PlatformError::Invalid(error.to_string()))?;
        let request = (self.client.post(self.settings.url.clone()))
            .header(CONTENT_TYPE, "application/json")
            .header(HEADER_WEBHOOK_ID, id)
            .header(HEADER_WEBHOOK_TIMESTAMP, now)
            .header(HEADER_WEBHOOK_SIGNATURE, signature)
            .body(body.to_owned());
        let response = request.send().await.map_err(|error| unanswered(&error))?;
        let asked_wait = response.headers().get(RETRY_AFTER);
        let wait = asked_wait.and_then(|it| wait(it.to_str().ok()?, Timestamp::now()));
        match (response.status(), wait) {
            (status, _) if status.is_success() => {
                self.stopped.lock().await.clear();
                Ok(())
            }
            (StatusCode::GONE, _) => {
                self.stopped.lock().await.insert(key.clone());
                Err(gone())
            }
            (_, Some(wait)) => Err(PlatformError::Throttled(wait)),
            (status, None) => Err(refused(status)),
        }
    }
}

fn unanswered(error: &reqwest::Error) -> PlatformError {
    let what = if error.is_timeout() {
        "did not answer in time"
    } else if error.is_connect() {
        "cannot be reached; check INTAKE_WEBHOOK_URL and the receiver's certificate"
    } else {
        "broke off the connection"
    };
    PlatformError::Uncertain(format!("the webhook's receiver {what}"))
}

/// Standard Webhooks has a sender stop using an address that answers 410.
fn gone() -> PlatformError {
    let why = "the webhook's receiver answered 410 Gone, so nothing more is sent to it; mend the \
               receiver or change INTAKE_WEBHOOK_URL";
    PlatformError::Invalid(why.to_owned())
}

/// Any other 4xx is tried again: a receiver is often mended after the fact.
fn refused(status: StatusCode) -> PlatformError {
    let advice = match status.is_redirection() {
        true => "; redirects are not followed, so set INTAKE_WEBHOOK_URL to the final address",
        false => "",
    };
    PlatformError::Uncertain(format!("the webhook's receiver answered {status}{advice}"))
}

/// `Retry-After` is seconds or a date.
fn wait(header: &str, now: Timestamp) -> Option<Duration> {
    let wait = match header.trim().parse() {
        Ok(seconds) => Duration::from_secs(seconds),
        Err(_) => {
            let until = rfc2822::DateTimeParser::new()
                .parse_timestamp(header)
                .ok()?;
            until.duration_since(now).try_into().unwrap_or_default()
        }
    };
    Some(wait.clamp(SHORTEST_WAIT, LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_read_as_seconds_or_a_date_and_kept_within_bounds() {
        let now = "2027-01-04T09:00:00Z".parse().unwrap();
        let seconds = |header| wait(header, now).map(|it| it.as_secs());
        assert_eq!(seconds("120"), Some(120));
        assert_eq!(seconds("Mon, 04 Jan 2027 09:05:00 GMT"), Some(300));
        assert_eq!(seconds("Mon, 04 Jan 2027 08:00:00 GMT"), Some(1));
        assert_eq!(seconds("999999999"), Some(3600));
        assert_eq!(seconds("soon"), None);
    }

    #[tokio::test]
    async fn a_receiver_that_never_answers_is_given_up_on_without_naming_it() {
        let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let settings = Settings {
            url: format!("http://{}/token", silent.local_addr().unwrap())
                .parse()
                .unwrap(),
            signer: standardwebhooks::Webhook::from_bytes(vec![7; 32]).unwrap(),
        };
        let sender = Sender::new(settings, Duration::from_millis(50)).unwrap();
        let failure = sender.deliver(&SendKey("1".to_owned()), "{}").await;
        let why = "the webhook's receiver did not answer in time";
        assert_eq!(failure, Err(PlatformError::Uncertain(why.to_owned())));
    }
}
