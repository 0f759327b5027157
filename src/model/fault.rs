//! Why a call failed, what the operator can do, and what it says about the server's health.

use std::time::Duration;

use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use reqwest::header::HeaderMap;
use serde_json::Value;

use super::{
    breaker::{Health, Outage},
    dialect::Parameter,
};

/// Holds nothing from the server's reply, which can quote a person's words or the key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the model server cannot be reached ({0}): check OPENAI_BASE_URL")]
    Unreachable(String),
    #[error("the model server's connection broke before the reply was complete")]
    Disconnected,
    #[error("HTTPS cannot be set up: install the system's CA certificates (ca-certificates)")]
    NoCertificates,
    #[error("the model server is limiting requests (429): try a lower INTAKE_MODEL_CONCURRENCY")]
    RateLimited(Option<Duration>),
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
    #[error("the model server does not support a parameter ({0:?}): see docs/model.md")]
    Unsupported(Vec<Parameter>),
    #[error("the model server refused the request ({0}): check the settings in docs/model.md")]
    Refused(u16),
    #[error("the model server's reply is too large")]
    TooLarge,
    #[error("the model server's reply is not a completion: check OPENAI_BASE_URL and OPENAI_API")]
    Malformed,
}

impl Fault {
    /// Reads an error reply, in any server's shape.
    pub fn of_reply(status: u16, headers: &HeaderMap, body: &Value) -> Self {
        let complaint = Complaint::within(body);
        // Gateways report an upstream failure inside a 200.
        let status = match status {
            200..=299 => complaint.status(),
            status => status,
        };
        let wait = retry_after(headers, Timestamp::now());
        if status == 402 || complaint.coded(BILLING_CODES) {
            return Self::QuotaSpent;
        }
        match status {
            300..=399 => Self::Redirected(status),
            401 => Self::BadKey,
            429 => Self::RateLimited(wait),
            _ if complaint.coded(FILTER_CODES) => Self::Filtered,
            _ if complaint.coded(&["model_not_found"]) => Self::NotFound,
            403 => Self::Forbidden,
            408 | 500.. => complaint.cause().unwrap_or(Self::Failing(status, wait)),
            404 | 405 => complaint.cause().unwrap_or(Self::NotFound),
            _ => complaint
                .cause()
                .or_else(|| complaint.unsupported())
                .unwrap_or(Self::Refused(status)),
        }
    }

    /// Whatever one person's message can cause leaves the breaker alone.
    pub fn health(&self) -> Health {
        match self {
            Self::RateLimited(Some(wait)) | Self::Failing(_, Some(wait)) => {
                Health::Down(Outage::Announced(*wait))
            }
            Self::Unreachable(_)
            | Self::Disconnected
            | Self::RateLimited(None)
            | Self::Failing(_, None) => Health::Down(Outage::Passing),
            Self::NoCertificates
            | Self::QuotaSpent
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
            | Self::Refused(_)
            | Self::TooLarge
            | Self::Malformed => Health::Up,
        }
    }
}

const BILLING_CODES: &[&str] = &[
    "insufficient_quota",
    "credit_balance_exhausted",
    "spend_limit_exceeded",
    "usage_limit_exceeded",
];
const FILTER_CODES: &[&str] = &[
    "content_filter",
    "content_policy_violation",
    "invalid_prompt",
];
const UNSUPPORTED_PHRASES: &[&str] = &[
    "unsupported",
    "not support",
    "unrecognized",
    "unknown",
    "not permitted",
];

/// The error object of a reply.
struct Complaint<'a> {
    error: &'a Value,
    /// In lower case.
    message: String,
}

impl<'a> Complaint<'a> {
    fn within(body: &'a Value) -> Self {
        // Gemini wraps it in a list, vLLM may not wrap it at all, and Ollama may give a string.
        let body = body.get(0).unwrap_or(body);
        let error = body.get("error").unwrap_or(body);
        let message = error.as_str().or(error["message"].as_str());
        Self {
            error,
            message: message.unwrap_or_default().to_lowercase(),
        }
    }

    fn status(&self) -> u16 {
        let numeric = self.error["code"].as_u64().map(u16::try_from);
        match numeric {
            Some(Ok(status @ 400..=599)) => status,
            _ if self.coded(&["rate_limit_exceeded", "slow_down"]) => 429,
            _ if self.coded(&["server_error"]) => 500,
            _ => 400,
        }
    }

    fn coded(&self, endings: &[&str]) -> bool {
        ["code", "type"]
            .iter()
            .filter_map(|key| self.error[key].as_str())
            .any(|code| endings.iter().any(|ending| code.ends_with(ending)))
    }

    fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.message.contains(phrase))
    }

    /// Causes that only the wording gives away. A message can quote a person, so the two that
    /// rest the model for everybody must match from its start.
    fn cause(&self) -> Option<Fault> {
        let opens = |phrase| self.message.starts_with(phrase);
        Some(if opens("failed to parse") {
            Fault::Garbled
        } else if opens("api key not valid") {
            Fault::BadKey
        } else if opens("your credit balance is too low") {
            Fault::QuotaSpent
        } else if self.says(&["--jinja"]) {
            Fault::ToolsOff("start llama-server with --jinja")
        } else if self.says(&["--enable-auto-tool-choice"]) {
            Fault::ToolsOff("start vLLM with --enable-auto-tool-choice and --tool-call-parser")
        } else if self.says(&["does not support tools"]) {
            Fault::ToolsOff("set OPENAI_MODEL to a model that supports tools")
        } else if self.says(&[
            "use /v1/responses",
            "in v1/responses",
            "use the responses api",
        ]) {
            Fault::NeedsResponses
        } else if self.coded(&["context_length_exceeded"])
            || self.says(&["context length", "context size"])
        {
            Fault::ContextFull
        } else {
            return None;
        })
    }

    fn unsupported(&self) -> Option<Fault> {
        if !self.says(UNSUPPORTED_PHRASES) {
            return None;
        }
        let subject = self.error["param"].as_str().unwrap_or(&self.message);
        let words: Vec<_> = subject
            .split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.')
            .map(|word| word.trim_end_matches('.'))
            .collect();
        let names = |name: &str| {
            let mut words = words.iter();
            words.any(|word| *word == name || word.rsplit('.').next() == Some(name))
        };
        let parameters: Vec<_> = Parameter::NAMES
            .into_iter()
            .filter_map(|(name, parameter)| names(name).then_some(parameter))
            .collect();
        (!parameters.is_empty()).then_some(Fault::Unsupported(parameters))
    }
}

fn retry_after(headers: &HeaderMap, now: Timestamp) -> Option<Duration> {
    let header = |name: &str| headers.get(name)?.to_str().ok();
    let number = |name: &str, per_second: f64| {
        Duration::try_from_secs_f64(header(name)?.parse::<f64>().ok()? / per_second).ok()
    };
    let date = || {
        let parser = DateTimeParser::new();
        let date = parser.parse_timestamp(header("retry-after")?).ok()?;
        now.duration_until(date).try_into().ok()
    };
    number("retry-after-ms", 1000.0)
        .or_else(|| number("retry-after", 1.0))
        .or_else(date)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_read_as_seconds_milliseconds_or_a_date() {
        let now = "2026-12-25T12:00:00Z".parse().unwrap();
        for (name, value, millis) in [
            ("retry-after", "7", Some(7000)),
            ("retry-after", "0.5", Some(500)),
            ("retry-after-ms", "250", Some(250)),
            ("retry-after", "Fri, 25 Dec 2026 12:01:00 GMT", Some(60_000)),
            ("retry-after", "Fri, 25 Dec 2026 11:00:00 GMT", None),
            ("retry-after", "-3", None),
            ("retry-after", "1e400", None),
            ("retry-after", "soon", None),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert(name, value.parse().unwrap());
            let expected = millis.map(Duration::from_millis);
            assert_eq!(retry_after(&headers, now), expected, "{value}");
        }
    }
}
