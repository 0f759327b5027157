//! Sends serenity's REST requests.
//!
//! Serenity's own sender will not do: with its limiter on it ignores a proxy and retries without
//! end, and with it off it discards `retry_after`. This one is the same for Discord and a proxy.

use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{LightMethod, Request, Route, StatusCode};
use serenity_reqwest::{Client, Response, redirect};
use tokio::time::sleep;

use super::{
    Settings, SetupError,
    error::{DiscordError, ErrorBody, broken},
    pacing::{self, Pacing, RateLimit},
};
use crate::{chat::PlatformError, wording::catalogue::fixed};

const TIMEOUT: Duration = Duration::from_secs(10);
/// For a request that moves a file.
pub const TRANSFER_TIMEOUT: Duration = Duration::from_secs(60);
/// A longer rate limit is handed to the caller, who can do other work meanwhile.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const ATTEMPTS: usize = 3;

pub struct DiscordApi {
    pub client: Client,
    authorization: SecretString,
    proxy: Option<String>,
    pacing: Pacing,
}

pub async fn read<T: DeserializeOwned>(response: Response) -> Result<T, PlatformError> {
    let bytes = response.bytes().await.map_err(broken)?;
    serde_json::from_slice(&bytes)
        .map_err(|_| PlatformError::Uncertain(fixed("discord-answer-unreadable").to_owned()))
}

impl DiscordApi {
    pub fn new(settings: &Settings) -> Result<Self, SetupError> {
        let client = Client::builder()
            .use_rustls_tls()
            .timeout(TIMEOUT)
            .redirect(redirect::Policy::none());
        Ok(Self {
            client: client.build().map_err(broken)?,
            authorization: settings.authorization.clone(),
            proxy: settings.proxy.clone(),
            pacing: match settings.proxy {
                Some(_) => Pacing::for_proxy(),
                None => Pacing::for_discord(),
            },
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, PlatformError> {
        read(self.request(LightMethod::Get, route, None).await?).await
    }

    pub async fn query<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
        query: Vec<(&'static str, String)>,
    ) -> Result<T, PlatformError> {
        let request = Request::new(route, LightMethod::Get).params(Some(query));
        read(self.send(request).await?).await
    }

    /// For a caller that needs neither the response nor Discord's error code.
    pub async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<&Value>,
    ) -> Result<(), PlatformError> {
        self.request(method, route, body).await?;
        Ok(())
    }

    pub async fn request(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<&Value>,
    ) -> Result<Response, DiscordError> {
        let body = body.map(|body| body.to_string().into_bytes());
        self.send(Request::new(route, method).body(body)).await
    }

    /// Waits out short rate limits; nothing else is tried twice.
    pub async fn send(&self, request: Request<'_>) -> Result<Response, DiscordError> {
        let scope = scope(&request);
        let pause_left = || scope.as_ref().map(|scope| self.pacing.pause_left(scope));
        let mut wait = pause_left().unwrap_or_default();
        for _ in 0..ATTEMPTS {
            if wait > LONGEST_WAIT {
                break;
            }
            if !wait.is_zero() {
                sleep(wait).await;
            }
            let _in_flight = match scope {
                Some(_) => self.pacing.wait_for_pace().await,
                None => None,
            };
            let response = self.attempt(request.clone()).await?;
            if let Some(scope) = &scope {
                self.pacing.observe(scope, response.headers());
            }
            let status = response.status();
            if status.is_success() {
                return Ok(response);
            }
            let in_header = pacing::number(response.headers(), "retry-after");
            let refusal: ErrorBody = read(response).await.unwrap_or_default();
            if status != StatusCode::TOO_MANY_REQUESTS {
                return Err(refusal.error(status));
            }
            wait = pacing::seconds(refusal.retry_after.or(in_header).unwrap_or(1.0));
            if let Some(scope) = scope.clone() {
                let scope = if refusal.global {
                    RateLimit::Global
                } else {
                    scope
                };
                self.pacing.pause(scope, wait);
            }
        }
        Err(PlatformError::Throttled(wait).into())
    }

    async fn attempt(&self, request: Request<'_>) -> Result<Response, PlatformError> {
        let may_upload = is_reply(request.route_ref()) && request.body_ref().is_none();
        let token = self.authorization.expose_secret();
        let built = request
            .build(&self.client, token, self.proxy.as_deref())
            .map_err(|_| PlatformError::Invalid(fixed("discord-request-not-built").to_owned()))?;
        let timeout = if may_upload {
            TRANSFER_TIMEOUT
        } else {
            TIMEOUT
        };
        built.timeout(timeout).send().await.map_err(broken)
    }
}

/// `None` for an interaction's routes, which have limits of their own and must never queue.
fn scope(request: &Request<'_>) -> Option<RateLimit> {
    let (method, route) = (request.method_ref(), request.route_ref());
    (!is_reply(route))
        .then(|| RateLimit::Route(method.reqwest_method(), route.ratelimiting_bucket()))
}

fn is_reply(route: &Route<'_>) -> bool {
    matches!(
        route,
        Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessages { .. }
    )
}
