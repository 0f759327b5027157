//! Reads an error reply, in any server's shape, as a [`RequestError`].

use std::time::Duration;

use jiff::Timestamp;
use reqwest::header::HeaderMap;
use serde_json::Value;

use super::{dialect::OptionalKey, reply::items, request_error::RequestError};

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
    "deprecated",
    "invalid temperature",
    "invalid reasoning value",
    "invalid think value",
];
const BAD_KEY_PHRASES: [&str; 3] = [
    "api key not valid",
    "api key expired",
    "please pass a valid api key",
];

pub fn read(status: u16, headers: &HeaderMap, body: &Value) -> RequestError {
    let error_reply = ErrorReply::within(body);
    // Gateways report an upstream failure inside a 200.
    let status = match status {
        200..=299 => error_reply.status(),
        status => status,
    };
    let wait = retry_after(headers, Timestamp::now()).or_else(|| error_reply.retry_delay());
    if status == 402 || error_reply.coded(BILLING_CODES) {
        return RequestError::QuotaSpent;
    }
    match status {
        300..=399 => RequestError::Redirected(status),
        401 => RequestError::BadKey,
        429 => error_reply.limit(wait),
        _ if error_reply.coded(FILTER_CODES) => RequestError::Filtered,
        _ if error_reply.coded(&["model_not_found", "invalid_model"]) => RequestError::NotFound,
        403 => RequestError::Forbidden,
        408 | 500.. => error_reply
            .cause()
            .unwrap_or(RequestError::Failing(status, wait)),
        404 | 405 => error_reply.cause().unwrap_or(RequestError::NotFound),
        _ => match error_reply.cause().or_else(|| error_reply.unsupported()) {
            Some(error) => error,
            None if error_reply.says(&["function_declarations", "invalid schema for"]) => {
                RequestError::ToolsRefused
            }
            None => RequestError::Refused(status),
        },
    }
}

/// The error object of a reply.
struct ErrorReply<'a> {
    error: &'a Value,
    /// In lower case.
    message: String,
}

impl<'a> ErrorReply<'a> {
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

    /// Google's `RetryInfo`, which Gemini sends in place of a header.
    fn retry_delay(&self) -> Option<Duration> {
        let mut details = items(&self.error["details"]).iter();
        let delay = details.find_map(|detail| detail["retryDelay"].as_str())?;
        Duration::try_from_secs_f64(delay.strip_suffix('s')?.parse().ok()?).ok()
    }

    /// Gemini answers 429 also for quotas that no short wait will refill.
    fn limit(&self, wait: Option<Duration>) -> RequestError {
        let details = items(&self.error["details"]).iter();
        let violations = details.flat_map(|detail| items(&detail["violations"]));
        let mut quotas = violations.filter_map(|violation| violation["quotaId"].as_str());
        let mut after_zero = self.message.split("limit: 0").skip(1);
        if after_zero.any(|rest| !rest.trim_start_matches('.').starts_with(char::is_numeric)) {
            RequestError::NoQuota
        } else if quotas.any(|id| id.contains("PerDay")) {
            RequestError::DailyQuotaSpent(wait)
        } else {
            RequestError::RateLimited(wait)
        }
    }

    /// Causes that only the wording gives away. A message can quote a person, so the two that
    /// rest the model for everybody must match from its start.
    fn cause(&self) -> Option<RequestError> {
        let opens = |phrase| self.message.starts_with(phrase);
        Some(if opens("failed to parse") {
            RequestError::Garbled
        } else if BAD_KEY_PHRASES.into_iter().any(opens) {
            RequestError::BadKey
        } else if opens("your credit balance is too low") {
            RequestError::QuotaSpent
        } else if self.says(&["--jinja"]) {
            RequestError::ToolsOff("start llama-server with --jinja")
        } else if self.says(&["--enable-auto-tool-choice"]) {
            RequestError::ToolsOff(
                "start vLLM with --enable-auto-tool-choice and --tool-call-parser",
            )
        } else if self.says(&["does not support tools"]) {
            RequestError::ToolsOff("set OPENAI_MODEL to a model that supports tools")
        } else if self.says(&[
            "use /v1/responses",
            "in v1/responses",
            "use the responses api",
        ]) {
            RequestError::NeedsResponses
        } else if self.coded(&["context_length_exceeded"])
            || self.says(&["context length", "context size"])
        {
            RequestError::ContextFull
        } else {
            return None;
        })
    }

    /// The parameters that Pydantic's validation names, as Mistral passes its findings on.
    fn invalid_fields(&self) -> impl Iterator<Item = &'a str> {
        let message = &self.error["message"];
        let findings = [&self.error["detail"], &message["detail"], message];
        let findings = findings.into_iter().flat_map(items);
        findings.filter_map(|finding| items(&finding["loc"]).last()?.as_str())
    }

    fn unsupported(&self) -> Option<RequestError> {
        let mut words: Vec<&str> = self.invalid_fields().collect();
        if self.says(UNSUPPORTED_PHRASES) {
            let subject = self.error["param"].as_str().unwrap_or(&self.message);
            let named = subject.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
            words.extend(named.map(|word| word.trim_end_matches('.')));
        }
        let names = |name: &str| {
            let mut words = words.iter();
            words.any(|word| *word == name || word.rsplit('.').next() == Some(name))
        };
        let parameters: Vec<_> = OptionalKey::NAMES
            .into_iter()
            .filter_map(|(name, parameter)| names(name).then_some(parameter))
            .collect();
        (!parameters.is_empty()).then_some(RequestError::Unsupported(parameters))
    }
}

fn retry_after(headers: &HeaderMap, now: Timestamp) -> Option<Duration> {
    let in_milliseconds = || {
        let milliseconds: f64 = headers.get("retry-after-ms")?.to_str().ok()?.parse().ok()?;
        Duration::try_from_secs_f64(milliseconds / 1000.0).ok()
    };
    in_milliseconds().or_else(|| crate::http::retry_after(headers, now)?.try_into().ok())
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
