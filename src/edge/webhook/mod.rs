//! Posting outcomes to the operator's addresses, signed as Standard Webhooks specifies.
//!
//! The address may itself be a secret, so no error or log names it.

mod settings;

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    time::Duration,
};

use async_trait::async_trait;
use jiff::Timestamp;
use reqwest::{
    StatusCode,
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap},
};
use standardwebhooks::{HEADER_WEBHOOK_ID, HEADER_WEBHOOK_SIGNATURE, HEADER_WEBHOOK_TIMESTAMP};
use tokio::sync::Mutex;

use crate::{
    chat::{PlatformError, SendKey},
    form::{Form, WebhookTarget},
    http,
    worker::Webhook,
};
use settings::{Settings, prefix_of};
pub use settings::{SettingsError, prefix_in};

const TIMEOUT: Duration = Duration::from_secs(15);
const SHORTEST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

/// A sender for each address that is set, by the prefix of its variables.
pub struct Senders(BTreeMap<String, Sender>);

struct Sender {
    prefix: String,
    settings: Settings,
    client: reqwest::Client,
    /// The deliveries given up on since the receiver answered 410. While there are any, only
    /// these are sent, which takes an admin's `/form retry`.
    stopped: Mutex<HashSet<SendKey>>,
}

impl Senders {
    /// `names` are those of all the variables that are set.
    pub fn configured(
        names: &[String],
        var: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, SettingsError> {
        let mut senders = BTreeMap::new();
        for prefix in BTreeSet::from_iter(names.iter().filter_map(|it| prefix_in(it))) {
            if let Some(settings) = Settings::read(prefix, var)? {
                senders.insert(prefix.to_owned(), Sender::new(prefix, settings, TIMEOUT)?);
            }
        }
        Ok(Self(senders))
    }

    pub fn has_general(&self) -> bool {
        self.0.contains_key(&prefix_of(None))
    }

    /// What to tell the operator, if the form names a webhook that is not set.
    pub fn missing_for(&self, form: &Form) -> Option<String> {
        let WebhookTarget::Named(name) = &form.webhook.target else {
            return None;
        };
        let (id, prefix) = (&form.id, prefix_of(Some(name)));
        (!self.0.contains_key(&prefix)).then(|| {
            format!(
                "The form {id} sends to the webhook {name}; set {prefix}_URL and {prefix}_SECRET. \
                 Until then its deliveries wait for /form retry."
            )
        })
    }
}

#[async_trait]
impl Webhook for Senders {
    async fn deliver(
        &self,
        to: Option<&str>,
        key: &SendKey,
        body: &str,
    ) -> Result<(), PlatformError> {
        let prefix = prefix_of(to);
        match self.0.get(&prefix) {
            Some(sender) => sender.deliver(key, body).await,
            None => Err(PlatformError::Invalid(format!("{prefix}_URL is not set"))),
        }
    }
}

impl Sender {
    fn new(prefix: &str, settings: Settings, timeout: Duration) -> Result<Self, SettingsError> {
        let builder = http::client_for(&settings.url)
            .user_agent(concat!("intake/", env!("CARGO_PKG_VERSION")))
            .timeout(timeout);
        let no_certificates = |error| SettingsError::NoCertificates(http::innermost_cause(&error));
        let client = builder.build().map_err(no_certificates)?;
        Ok(Self {
            prefix: prefix.to_owned(),
            settings,
            client,
            stopped: Mutex::default(),
        })
    }

    async fn deliver(&self, key: &SendKey, body: &str) -> Result<(), PlatformError> {
        let mut stopped = self.stopped.lock().await;
        if !stopped.is_empty() && stopped.insert(key.clone()) {
            return Err(gone(&self.prefix));
        }
        drop(stopped);
        let (id, now) = (format!("msg_{key}"), Timestamp::now().as_second());
        let signature = self.settings.signer.sign(&id, now, body.as_bytes());
        let signature = signature.map_err(|error| PlatformError::Invalid(error.to_string()))?;
        let mut request = (self.client.post(self.settings.url.clone()))
            .header(CONTENT_TYPE, "application/json")
            .header(HEADER_WEBHOOK_ID, id)
            .header(HEADER_WEBHOOK_TIMESTAMP, now)
            .header(HEADER_WEBHOOK_SIGNATURE, signature)
            .body(body.to_owned());
        if let Some(authorization) = &self.settings.authorization {
            request = request.header(AUTHORIZATION, authorization);
        }
        let response = request
            .send()
            .await
            .map_err(|error| unanswered(&self.prefix, &error))?;
        match (
            response.status(),
            wait(response.headers(), Timestamp::now()),
        ) {
            (status, _) if status.is_success() => {
                self.stopped.lock().await.clear();
                Ok(())
            }
            (StatusCode::GONE, _) => {
                self.stopped.lock().await.insert(key.clone());
                Err(gone(&self.prefix))
            }
            (_, Some(wait)) => Err(PlatformError::Throttled(wait)),
            (status, None) => Err(refused(&self.prefix, status)),
        }
    }
}

fn unanswered(prefix: &str, error: &reqwest::Error) -> PlatformError {
    let what = if error.is_timeout() {
        "did not answer in time"
    } else if error.is_connect() {
        &format!("cannot be reached; check {prefix}_URL and the receiver's certificate")
    } else {
        "broke off the connection"
    };
    PlatformError::Uncertain(format!("the webhook's receiver {what}"))
}

/// Standard Webhooks has a sender stop using an address that answers 410.
fn gone(prefix: &str) -> PlatformError {
    PlatformError::Invalid(format!(
        "the webhook's receiver answered 410 Gone, so nothing more is sent to it; mend the \
         receiver or change {prefix}_URL"
    ))
}

/// Any other 4xx is tried again: a receiver is often mended after the fact.
fn refused(prefix: &str, status: StatusCode) -> PlatformError {
    let advice = match status.is_redirection() {
        true => &format!("; redirects are not followed, so set {prefix}_URL to the final address"),
        false => "",
    };
    PlatformError::Uncertain(format!("the webhook's receiver answered {status}{advice}"))
}

fn wait(headers: &HeaderMap, now: Timestamp) -> Option<Duration> {
    let wait = Duration::try_from(http::retry_after(headers, now)?).unwrap_or_default();
    Some(wait.clamp(SHORTEST_WAIT, LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_read_as_seconds_or_a_date_and_kept_within_bounds() {
        let now = "2027-01-04T09:00:00Z".parse().unwrap();
        let seconds = |header: &str| {
            let headers =
                HeaderMap::from_iter([(reqwest::header::RETRY_AFTER, header.parse().unwrap())]);
            wait(&headers, now).map(|it| it.as_secs())
        };
        assert_eq!(seconds("120"), Some(120));
        assert_eq!(seconds("Mon, 04 Jan 2027 09:05:00 GMT"), Some(300));
        assert_eq!(seconds("Mon, 04 Jan 2027 08:00:00 GMT"), Some(1));
        assert_eq!(seconds("999999999"), Some(3600));
        assert_eq!(seconds("soon"), None);
    }

    #[tokio::test]
    async fn a_receiver_that_never_answers_is_given_up_on_without_naming_it() {
        crate::http::install_tls();
        let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let settings = Settings {
            url: format!("http://{}/token", silent.local_addr().unwrap())
                .parse()
                .unwrap(),
            signer: standardwebhooks::Webhook::from_bytes(vec![7; 32]).unwrap(),
            authorization: None,
        };
        let sender = Sender::new("INTAKE_WEBHOOK", settings, Duration::from_millis(50)).unwrap();
        let failure = sender.deliver(&SendKey("1".to_owned()), "{}").await;
        let why = "the webhook's receiver did not answer in time";
        assert_eq!(failure, Err(PlatformError::Uncertain(why.to_owned())));
    }
}
