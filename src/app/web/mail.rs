//! Sending a queued mail, with the link to its interview's page.

use async_trait::async_trait;

use super::link::path;
use crate::{
    app::{App, error::AppError},
    chat::{InterviewId, PlatformError, SendKey},
    plain,
    state::Status,
};

pub struct Mail<'a> {
    pub to: &'a str,
    pub subject: &'a str,
    pub text: String,
    /// The same for every attempt.
    pub key: &'a SendKey,
}

#[async_trait]
pub trait Mailer: Send + Sync {
    async fn send(&self, mail: Mail<'_>) -> Result<(), PlatformError>;
}

/// An address that an admin or the API gave comes before a typed one. With neither, or once the
/// link is dead, there is nothing to send.
pub async fn send_mail(
    app: &App,
    (id, key): (&InterviewId, &SendKey),
    subject: &str,
    text: &str,
    typed_address: Option<&str>,
) -> Result<(), AppError> {
    let stored = app.store.interview(id).await?;
    let Some(stored) = stored.filter(|it| !it.state.erased && it.state.status != Status::Cancelled)
    else {
        return Ok(());
    };
    let given = app
        .store
        .guest_address(&stored.state.person().into())
        .await?;
    let Some(to) = given.as_deref().or(typed_address) else {
        return Ok(());
    };
    let is_off = || PlatformError::Invalid(plain!("admin-mail-off"));
    let (mailer, url) = app
        .mailer
        .as_ref()
        .zip(app.web.url.as_ref())
        .ok_or_else(is_off)?;
    let text = format!("{text}\n{url}{}\n", path(id, &stored.head));
    Ok(mailer
        .send(Mail {
            to,
            subject,
            text,
            key,
        })
        .await?)
}
