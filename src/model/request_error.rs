//! Why a call failed, what the operator can do, and what it says about the server's health.

use std::time::Duration;

use super::{
    breaker::{Health, Outage},
    dialect::OptionalKey,
};

/// Holds nothing from the server's reply, which can quote a person's words or the key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RequestError {
    #[error("the model server cannot be reached ({0}): check OPENAI_BASE_URL")]
    Unreachable(String),
    #[error("the model server's connection broke before the reply was complete")]
    Disconnected,
    #[error("HTTPS cannot be set up ({0}): install the system's CA certificates (ca-certificates)")]
    NoCertificates(String),
    #[error("the model server is limiting requests (429): {}", rate_limit_advice(*.0))]
    RateLimited(Option<Duration>),
    #[error("the model account's quota for the day is used up: see the provider's billing")]
    DailyQuotaSpent(Option<Duration>),
    #[error(
        "the account's plan has no quota for this model: set OPENAI_MODEL to another, or turn on \
         billing with the provider"
    )]
    NoQuota,
    #[error("the model account's credit or spending limit is used up: see the provider's billing")]
    QuotaSpent,
    #[error("the model server is failing ({0})")]
    Failing(u16, Option<Duration>),
    #[error("the model server does not accept the key: check OPENAI_API_KEY")]
    BadKey,
    #[error("the model server forbids the request (403): check that the key may use OPENAI_MODEL")]
    Forbidden,
    #[error(
        "the model server knows no such model or path: check OPENAI_MODEL, OPENAI_API and \
         OPENAI_BASE_URL, which usually ends in /v1"
    )]
    NotFound,
    #[error("the model server redirects ({0}): set OPENAI_BASE_URL to the final address")]
    Redirected(u16),
    #[error(
        "this model does not take tools this way: set OPENAI_API=responses, or \
         INTAKE_MODEL_EFFORT=none if the model allows it"
    )]
    NeedsResponses,
    #[error("the model server has tools switched off: {0}")]
    ToolsOff(&'static str),
    #[error("the provider's content filter refused the prompt")]
    Filtered,
    #[error(
        "the prompt does not fit the model's context: raise that on the server, or lower \
         INTAKE_MODEL_MAX_TOKENS"
    )]
    ContextFull,
    #[error("the model wrote a tool call that its server could not parse")]
    Garbled,
    #[error(
        "the model server does not support a parameter ({0:?}): see docs/reference/configuration.md"
    )]
    Unsupported(Vec<OptionalKey>),
    #[error(
        "the model server refuses Intake's tool definitions: check INTAKE_MODEL_SERVER and \
         INTAKE_MODEL_STRICT in docs/reference/configuration.md"
    )]
    ToolsRefused,
    #[error(
        "the model server refused the request ({0}): check the settings in docs/reference/configuration.md"
    )]
    Refused(u16),
    #[error("the model server's reply is too large")]
    TooLarge,
    #[error("the model server's reply is not a completion: check OPENAI_BASE_URL and OPENAI_API")]
    Malformed,
}

impl RequestError {
    /// Whatever one person's message can cause leaves the breaker alone.
    pub fn health(&self) -> Health {
        match self {
            Self::RateLimited(Some(wait))
            | Self::DailyQuotaSpent(Some(wait))
            | Self::Failing(_, Some(wait)) => Health::Down(Outage::Announced(*wait)),
            Self::Unreachable(_)
            | Self::Disconnected
            | Self::RateLimited(None)
            | Self::Failing(_, None) => Health::Down(Outage::Passing),
            Self::NoCertificates(_)
            | Self::QuotaSpent
            | Self::DailyQuotaSpent(None)
            | Self::NoQuota
            | Self::BadKey
            | Self::NotFound
            | Self::Redirected(_) => Health::Down(Outage::NeedsOperator),
            Self::Forbidden
            | Self::NeedsResponses
            | Self::ToolsOff(_)
            | Self::Filtered
            | Self::ContextFull
            | Self::Garbled
            | Self::Unsupported(_)
            | Self::ToolsRefused
            | Self::Refused(_)
            | Self::TooLarge
            | Self::Malformed => Health::Up,
        }
    }
}

fn rate_limit_advice(wait: Option<Duration>) -> String {
    match wait {
        Some(wait) => format!(
            "wait {:.0} seconds, and raise the account's rate limit if this happens often",
            wait.as_secs_f64().ceil()
        ),
        None => "try a lower INTAKE_MODEL_CONCURRENCY".to_owned(),
    }
}
