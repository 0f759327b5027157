//! One JSON request over async-openai, and its JSON reply.

use async_openai::{config::Config, error::OpenAIError, middleware::HttpRequestFactory};
use reqwest::header::{HeaderMap, HeaderValue};
use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;
use tokio::sync::OnceCell;
use url::Url;

use super::{
    dialect::ModelApi,
    error_reply,
    request_error::RequestError,
    server::ServerKind,
    settings::{MALFORMED_KEY, Settings, SettingsError},
};
use crate::http::{client_for, innermost_cause, read_capped};

const MAX_REPLY_BYTES: u64 = 1 << 20;

pub struct Transport {
    endpoint: Endpoint,
    /// Built on first use, since loading certificates would delay the first question.
    client: OnceCell<async_openai::Client<Endpoint>>,
}

impl Transport {
    pub fn new(settings: &Settings) -> Result<Self, SettingsError> {
        Ok(Self {
            endpoint: Endpoint::new(settings)?,
            client: OnceCell::new(),
        })
    }

    pub async fn post(&self, api: ModelApi, body: &Value) -> Result<Value, RequestError> {
        let client = self.client.get_or_try_init(|| self.build()).await?;
        let reply = match api {
            ModelApi::ChatCompletions => client.chat().create_byot(body).await,
            ModelApi::Responses => client.responses().create_byot(body).await,
        };
        reply.map_err(|error| match error {
            OpenAIError::Boxed(cause) => cause
                .downcast()
                .map_or(RequestError::Malformed, |cause| *cause),
            _ => RequestError::Unreachable("no request can be made to that address".into()),
        })
    }

    async fn build(&self) -> Result<async_openai::Client<Endpoint>, RequestError> {
        let builder = client_for(&self.endpoint.base);
        let built =
            tokio::task::spawn_blocking(|| builder.build().map_err(|it| innermost_cause(&it)));
        let built = built
            .await
            .unwrap_or_else(|stopped| Err(stopped.to_string()));
        let http = built.map_err(RequestError::NoCertificates)?;
        let client = async_openai::Client::build(http.clone(), self.endpoint.clone());
        let service = tower::service_fn(move |request: HttpRequestFactory| {
            let http = http.clone();
            async move {
                let reply = screened(&http, request.build().await?).await;
                reply.map_err(|cause| OpenAIError::Boxed(Box::new(cause)))
            }
        });
        Ok(client.with_http_service(service))
    }
}

/// Lets only a successful JSON reply of bounded size reach async-openai. Left to itself the crate
/// retries, reads without limit, loses the status of odd errors, and logs their bodies.
async fn screened(
    http: &reqwest::Client,
    request: reqwest::Request,
) -> Result<reqwest::Response, RequestError> {
    let response = http.execute(request).await.map_err(network_error)?;
    let (status, headers) = (response.status(), response.headers().clone());
    let bytes = read_capped(response.bytes_stream(), MAX_REPLY_BYTES).await;
    let bytes = bytes
        .map_err(network_error)
        .and_then(|it| it.ok_or(RequestError::TooLarge));
    let json = bytes.as_deref().ok().map(serde_json::from_slice::<Value>);
    let json = json.and_then(Result::ok).unwrap_or_default();
    if !status.is_success() || !json["error"].is_null() {
        return Err(error_reply::read(status.as_u16(), &headers, &json));
    }
    let bytes = bytes?;
    if !json.is_object() {
        return Err(RequestError::Malformed);
    }
    Ok(axum::http::Response::new(bytes).into())
}

fn network_error(error: reqwest::Error) -> RequestError {
    match error.is_connect() {
        true => RequestError::Unreachable(innermost_cause(&error)),
        false => RequestError::Disconnected,
    }
}

/// Our own `Config`, because the crate's fall back to the process's variables and OpenAI's host.
#[derive(Clone)]
struct Endpoint {
    base: Url,
    key: SecretString,
    headers: HeaderMap,
}

impl Endpoint {
    fn new(settings: &Settings) -> Result<Self, SettingsError> {
        let mut headers = HeaderMap::new();
        if let Some(key) = &settings.key {
            let (name, scheme) = match settings.server {
                ServerKind::Azure => ("api-key", ""),
                _ => ("authorization", "Bearer "),
            };
            let mut value = HeaderValue::try_from(format!("{scheme}{}", key.expose_secret()))
                .or(Err(MALFORMED_KEY))?;
            value.set_sensitive(true);
            headers.insert(name, value);
        }
        Ok(Self {
            base: settings.base.clone(),
            key: settings.key.clone().unwrap_or_default(),
            headers,
        })
    }
}

impl Config for Endpoint {
    fn headers(&self) -> HeaderMap {
        self.headers.clone()
    }

    /// Keeps the address's query, where Azure has its `api-version`.
    fn url(&self, path: &str) -> String {
        let mut url = self.base.clone();
        url.set_path(&format!("{}{path}", self.base.path().trim_end_matches('/')));
        url.into()
    }

    fn query(&self) -> Vec<(&str, &str)> {
        Vec::new()
    }

    fn api_base(&self) -> &str {
        self.base.as_str()
    }

    fn api_key(&self) -> &SecretString {
        &self.key
    }
}
