//! Plain-text mail through an SMTP server.

use std::time::Duration;

use async_trait::async_trait;
use lettre::{
    Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{
        Mailbox, SinglePart,
        header::{HeaderName, HeaderValue},
    },
    transport::smtp,
};
use tokio::{sync::Semaphore, time::timeout};
use url::Url;

use crate::{
    app::web::{Mail, Mailer},
    chat::{PlatformError, shorten},
    http, plain,
};

const TIMEOUT: Duration = Duration::from_secs(30);
const CONNECTIONS: usize = 4;

/// After this a mail goes back to the outbox, so that a long list never crowds out the chat.
const WAIT_FOR_A_TURN: Duration = Duration::from_secs(10);
const LONGEST_SUBJECT: usize = 200;

/// Codes that refuse the sender's login or its lack of TLS, and so are no fault of one message.
const ABOUT_THE_SETTINGS: std::ops::Range<u16> = 530..540;

pub struct Smtp {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    connections: Semaphore,
}

/// No value is repeated, since it may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("Set INTAKE_SMTP_URL to an address such as smtps://user:password@mail.example.com.")]
    Url,
    #[error("Set INTAKE_MAIL_FROM to a sender, such as \"Example <forms@example.com>\".")]
    From,
}

impl Smtp {
    /// `None` while mail is off.
    pub fn configured(var: &dyn Fn(&str) -> Option<String>) -> Result<Option<Self>, SettingsError> {
        let (url, from) = (var("INTAKE_SMTP_URL"), var("INTAKE_MAIL_FROM"));
        if url.is_none() && from.is_none() {
            return Ok(None);
        }
        http::install_tls();
        let url = url.as_deref().and_then(secured).ok_or(SettingsError::Url)?;
        let builder = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str());
        Ok(Some(Self {
            transport: builder.or(Err(SettingsError::Url))?.build(),
            from: (from.and_then(|it| it.parse().ok())).ok_or(SettingsError::From)?,
            connections: Semaphore::new(CONNECTIONS),
        }))
    }

    /// A repeat has the same id, so that a mailbox can show it once.
    fn message(&self, mail: Mail<'_>) -> Option<Message> {
        let to: Address = mail.to.parse().ok()?;
        let automatic = HeaderName::new_from_ascii_str("Auto-Submitted");
        let builder = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, to))
            .subject(shorten(mail.subject, LONGEST_SUBJECT))
            .message_id(Some(format!("<{}@{}>", mail.key, self.from.email.domain())))
            .raw_header(HeaderValue::new(automatic, "auto-generated".to_owned()));
        builder.singlepart(SinglePart::plain(mail.text)).ok()
    }
}

#[async_trait]
impl Mailer for Smtp {
    async fn send(&self, mail: Mail<'_>) -> Result<(), PlatformError> {
        let unusable = || PlatformError::Invalid(plain!("admin-mail-bad-address"));
        let message = self.message(mail).ok_or_else(unusable)?;
        let connection = timeout(WAIT_FOR_A_TURN, self.connections.acquire()).await;
        let _connection = connection.or(Err(PlatformError::Throttled(TIMEOUT)))?;
        match timeout(TIMEOUT, self.transport.send(message)).await {
            Ok(sent) => sent.map(drop).map_err(failure),
            Err(_) => Err(PlatformError::Uncertain(plain!("admin-mail-timed-out"))),
        }
    }
}

/// A link is a secret, so `smtp:` needs STARTTLS unless it is on loopback or says `?tls=none`.
fn secured(url: &str) -> Option<Url> {
    let mut url = Url::parse(url).ok()?;
    // The host of an `smtp:` address is not parsed as an IP address.
    let as_http = Url::parse(&format!("http://{}", url.host_str()?)).ok()?;
    match (url.scheme(), url.query()) {
        ("smtp", Some("tls=none")) => url.set_query(None),
        ("smtp", None) if !http::is_loopback(&as_http) => url.set_query(Some("tls=required")),
        _ => {}
    }
    Some(url)
}

/// A server's own words are left out, since they often quote the address.
fn failure(error: smtp::Error) -> PlatformError {
    let Some(code) = error.status().map(u16::from) else {
        return PlatformError::Uncertain(plain!("admin-mail-unreachable", why = error.to_string()));
    };
    let why = plain!("admin-mail-refused", code = code.to_string());
    match error.is_permanent() {
        true if ABOUT_THE_SETTINGS.contains(&code) => PlatformError::Forbidden(why),
        true => PlatformError::Invalid(why),
        false => PlatformError::Uncertain(why),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_or_a_request_for_it_goes_without_tls() {
        for (given, query) in [
            ("smtp://mail.example.com", Some("tls=required")),
            ("smtp://mail.example.com?tls=none", None),
            ("smtp://127.0.0.1:1025", None),
            ("smtp://localhost:1025", None),
            ("smtps://mail.example.com", None),
        ] {
            assert_eq!(secured(given).unwrap().query(), query, "{given}");
        }
    }
}
