//! Calls to the Web API: bounded in time, held back while rate limited, and sent only where the
//! settings allow.

use std::time::Duration;

use jiff::Timestamp;
use reqwest::{
    Method, NoProxy, Proxy, RequestBuilder, Response,
    header::{CONTENT_TYPE, LOCATION},
    redirect,
};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use url::Url;

use super::{Settings, SetupError, error::SlackError};
use crate::{
    http::{Pauses, innermost_cause, retry_after},
    wording::slack::TransportError,
};

const API_URL: &str = "https://slack.com/api";
pub(super) const TIMEOUT: Duration = Duration::from_secs(10);
/// Besides the API's own, the hosts of files and of response URLs.
const OTHER_HOSTS: [&str; 4] = [
    "files.slack.com",
    "files-origin.slack.com",
    "hooks.slack.com",
    PRESIGNED_HOST,
];
/// Its addresses carry their own signature, so it is not given the token.
const PRESIGNED_HOST: &str = "slack-files.com";
const MAX_REDIRECTS: usize = 4;

pub(super) struct SlackApi {
    pub http: reqwest::Client,
    app_token: SecretString,
    bot_token: SecretString,
    base: String,
    stand_in: Option<Url>,
    pauses: Pauses<String>,
}

#[derive(Deserialize)]
struct ListPage {
    #[serde(alias = "messages", alias = "members")]
    items: Vec<Value>,
    #[serde(default)]
    response_metadata: Value,
}

impl SlackApi {
    pub fn new(settings: &Settings) -> Result<Self, SetupError> {
        let stand_in = settings.api_url.clone();
        let base = stand_in.as_ref().map_or(API_URL, Url::as_str);
        let base = base.trim_end_matches('/').to_owned();
        let mut http = reqwest::Client::builder()
            .no_proxy()
            // One stalled HTTP/2 connection would hold up every later call.
            .http1_only()
            .redirect(redirect::Policy::none())
            .timeout(TIMEOUT);
        if let Some(address) = &settings.proxy {
            let proxy = Proxy::https(address.expose_secret()).map_err(|_| SetupError::Proxy)?;
            http = http.proxy(proxy.no_proxy(NoProxy::from_string(&settings.no_proxy)));
        }
        let no_certificates = |error| SetupError::Certificates(innermost_cause(&error));
        let http = http.build().map_err(no_certificates)?;
        Ok(Self {
            app_token: settings.app_token.clone(),
            bot_token: settings.bot_token.clone(),
            http,
            base,
            stand_in,
            pauses: Pauses::default(),
        })
    }

    /// For the methods that read, which take no JSON. `part` points into the answer, as `/user` does.
    pub async fn get<T: DeserializeOwned + Send>(
        &self,
        method: &str,
        query: &[(&str, &str)],
        part: &str,
    ) -> Result<T, SlackError> {
        let url = Url::parse_with_params(&self.url(method), query);
        let request = self.http.get(url.or(Err(SlackError::foreign_address()))?);
        self.call(method.to_owned(), self.signed(request), part)
            .await
    }

    pub async fn post(&self, method: &str, body: &Value) -> Result<(), SlackError> {
        self.post_for::<bool>(method, body, "/ok").await.map(drop)
    }

    pub async fn post_for<T: DeserializeOwned + Send>(
        &self,
        method: &str,
        body: &Value,
        part: &str,
    ) -> Result<T, SlackError> {
        // Posting is limited per channel, and one busy channel must not hold up the others.
        let limit = match method {
            "chat.postMessage" => format!("{method} {}", body["channel"]),
            _ => method.to_owned(),
        };
        let request = self.signed(self.posting(method, body));
        self.call(limit, request, part).await
    }

    /// Reads page after page, until the last or one that holds an item that is `enough`.
    pub async fn list<T: DeserializeOwned + Send>(
        &self,
        method: &str,
        query: &[(&str, &str)],
        enough: impl Fn(&T) -> bool,
    ) -> Result<Vec<T>, SlackError> {
        const MAX_PAGES: usize = 1000;
        let (mut items, mut cursor) = (Vec::new(), None::<String>);
        for _ in 0..MAX_PAGES {
            let mut query = query.to_vec();
            if query.iter().all(|(name, _)| *name != "limit") {
                query.push(("limit", "200"));
            }
            query.extend(cursor.as_deref().map(|cursor| ("cursor", cursor)));
            let page: ListPage = self.get(method, &query, "").await?;
            // One item of an unexpected shape must not cost the others.
            let read = page.items.iter().filter_map(|it| T::deserialize(it).ok());
            let read: Vec<T> = read.collect();
            let done = read.iter().any(&enough);
            items.extend(read);
            cursor = page.response_metadata["next_cursor"]
                .as_str()
                .map(str::to_owned);
            if done || cursor.as_deref().is_none_or(str::is_empty) {
                return Ok(items);
            }
        }
        Err(SlackError::Refused("too_many_pages".into()))
    }

    /// Asks for a Socket Mode address, which is the only way to try the app token.
    pub async fn socket_url(&self) -> Result<Url, SlackError> {
        let method = "apps.connections.open";
        let request = self.posting(method, &json!({}));
        let request = request.bearer_auth(self.app_token.expose_secret());
        self.call(method.to_owned(), request, "/url").await
    }

    /// `auth.test`, whole, because the token's scopes come in a header.
    pub async fn test_auth(&self) -> Result<Response, SlackError> {
        let request = self.posting("auth.test", &json!({}));
        send(self.signed(request)).await
    }

    /// A request to an address that came in a payload, if it is one that we may call.
    pub fn request(&self, method: Method, url: &str) -> Result<RequestBuilder, SlackError> {
        match Url::parse(url) {
            Ok(url) if allows(self.stand_in.as_ref(), &url) => Ok(self.http.request(method, url)),
            _ => Err(SlackError::foreign_address()),
        }
    }

    /// Follows redirects itself, because reqwest would drop the token between two of Slack's hosts.
    pub async fn download(&self, url: &str, time: Duration) -> Result<Response, SlackError> {
        let mut url = Url::parse(url).map_err(|_| SlackError::foreign_address())?;
        for _ in 0..=MAX_REDIRECTS {
            let mut request = self.request(Method::GET, url.as_str())?.timeout(time);
            if url.domain() != Some(PRESIGNED_HOST) {
                request = self.signed(request);
            }
            let response = request.send().await?;
            let location = response.headers().get(LOCATION);
            let next = location.and_then(|it| url.join(it.to_str().ok()?).ok());
            // Any other redirect is to the sign-in page, which must not pass for the file.
            match next.filter(|next| allows(self.stand_in.as_ref(), next)) {
                Some(next) if response.status().is_redirection() => url = next,
                _ => return successful(response),
            }
        }
        Err(SlackError::Refused("too_many_redirects".into()))
    }

    fn signed(&self, request: RequestBuilder) -> RequestBuilder {
        request.bearer_auth(self.bot_token.expose_secret())
    }

    /// Whether `SLACK_API_URL` is set and this address would go round it.
    pub fn bypasses_stand_in(&self, url: &Url) -> bool {
        let host = self.stand_in.as_ref().map(Url::host);
        host.is_some_and(|host| host != url.host())
    }

    fn url(&self, method: &str) -> String {
        format!("{}/{method}", self.base)
    }

    fn posting(&self, method: &str, body: &Value) -> RequestBuilder {
        let request = self.http.post(self.url(method));
        let request = request.header(CONTENT_TYPE, "application/json; charset=utf-8");
        request.json(body)
    }

    /// `limit` names the rate limit that the request counts against.
    async fn call<T: DeserializeOwned>(
        &self,
        limit: String,
        request: RequestBuilder,
        part: &str,
    ) -> Result<T, SlackError> {
        let wait = self.pauses.left(&limit);
        if !wait.is_zero() {
            return Err(SlackError::Throttled(wait));
        }
        let outcome = answer(request, part).await;
        if let Err(SlackError::Throttled(wait)) = outcome {
            self.pauses.add(limit, wait);
        }
        outcome
    }
}

/// Slack refuses with a 200, and its code in `error`.
async fn answer<T: DeserializeOwned>(request: RequestBuilder, part: &str) -> Result<T, SlackError> {
    let body: Value = send(request).await?.json().await?;
    if let Some(code) = body["error"].as_str() {
        return Err(SlackError::from_code(code.to_owned()));
    }
    let wanted = body.pointer(part).and_then(|it| T::deserialize(it).ok());
    wanted.ok_or(SlackError::Unanswered(TransportError::Unreadable))
}

/// Any status but success is an error.
pub(super) async fn send(request: RequestBuilder) -> Result<Response, SlackError> {
    successful(request.send().await?)
}

fn successful(response: Response) -> Result<Response, SlackError> {
    if response.status().is_success() {
        return Ok(response);
    }
    let wait = retry_after(response.headers(), Timestamp::now()).and_then(|it| it.try_into().ok());
    Err(SlackError::from_status(response.status(), wait))
}

/// Sits out short rate limits, for a call that no outbox will try again.
pub(super) async fn patiently<T, F>(call: impl Fn() -> F) -> Result<T, SlackError>
where
    F: Future<Output = Result<T, SlackError>>,
{
    for _ in 0..2 {
        let wait = match call().await {
            Err(SlackError::Throttled(wait)) if wait <= TIMEOUT => wait,
            outcome => return outcome,
        };
        tokio::time::sleep(wait).await;
    }
    call().await
}

fn allows(stand_in: Option<&Url>, url: &Url) -> bool {
    match stand_in {
        Some(stand_in) => stand_in.origin() == url.origin(),
        None => {
            let known = url.domain().is_some_and(|host| OTHER_HOSTS.contains(&host));
            known && url.scheme() == "https" && url.port().is_none()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_slacks_own_hosts_or_the_stand_in_are_allowed() {
        let url = |text| Url::parse(text).unwrap();
        let real = url("https://files.slack.com/files-pri/T1-F1/cv.pdf");
        assert!(allows(None, &real));
        assert!(allows(None, &url("https://slack-files.com/a/cv.pdf?c=1")));
        for other in [
            "http://files.slack.com/a",
            "https://example.slack.com/?redir=a",
            "https://files.slack.com.example.org/a",
            "https://files.slack.com@example.org/a",
        ] {
            assert!(!allows(None, &url(other)), "{other}");
        }
        let stand_in = url("http://127.0.0.1:9/api");
        assert!(allows(Some(&stand_in), &url("http://127.0.0.1:9/file")));
        assert!(!allows(Some(&stand_in), &real));
    }
}
