//! What can go wrong with one call. Response bodies are dropped here, as they can quote people.

use std::time::Duration;

use reqwest::StatusCode;

use crate::{
    chat::PlatformError,
    wording::slack::{self as wording, TransportError},
};

/// For a rate limit that names no wait.
const USUAL_WAIT: Duration = Duration::from_secs(5);
const MIGRATION_WAIT: Duration = Duration::from_secs(60);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum SlackError {
    /// With Slack's error code. Nothing was done.
    #[error("{0}")]
    Refused(String),
    #[error("rate limited")]
    Throttled(Duration),
    /// It may or may not have been done.
    #[error("{0}")]
    Unanswered(TransportError),
}

impl SlackError {
    pub fn from_code(code: String) -> Self {
        match code.as_str() {
            "ratelimited" | "rate_limited" => Self::throttled(None),
            // The workspace is moving into an organisation, and will be back.
            "team_added_to_org" | "org_login_required" => Self::Throttled(MIGRATION_WAIT),
            "internal_error" | "fatal_error" | "service_unavailable" | "request_timeout" => {
                Self::Unanswered(TransportError::Failing(code))
            }
            _ => Self::Refused(code),
        }
    }

    pub fn from_status(status: StatusCode, retry_after: Option<Duration>) -> Self {
        let name = format!("HTTP {}", status.as_u16());
        match status {
            StatusCode::TOO_MANY_REQUESTS => Self::throttled(retry_after),
            StatusCode::REQUEST_TIMEOUT => Self::Unanswered(TransportError::Failing(name)),
            _ if status.is_server_error() => Self::Unanswered(TransportError::Failing(name)),
            _ => Self::Refused(name),
        }
    }

    pub fn foreign_address() -> Self {
        Self::Refused("foreign_address".into())
    }

    fn throttled(retry_after: Option<Duration>) -> Self {
        Self::Throttled(retry_after.unwrap_or(USUAL_WAIT).min(LONGEST_WAIT))
    }

    pub fn is(&self, codes: &[&str]) -> bool {
        matches!(self, Self::Refused(code) if codes.contains(&code.as_str()))
    }
}

impl From<reqwest::Error> for SlackError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unanswered(if error.is_timeout() {
            TransportError::TimedOut
        } else if error.is_decode() {
            TransportError::Unreadable
        } else {
            TransportError::ConnectionFailed
        })
    }
}

impl From<SlackError> for PlatformError {
    fn from(error: SlackError) -> Self {
        let code = match error {
            SlackError::Throttled(wait) => return Self::Throttled(wait),
            SlackError::Unanswered(cause) => return Self::Uncertain(wording::no_answer(&cause)),
            SlackError::Refused(code) => code,
        };
        let refusal = wording::refusal(&code);
        match code.as_str() {
            "user_not_found" | "user_disabled" | "user_not_visible" => Self::Left,
            "cannot_dm_bot" | "messages_tab_disabled" => Self::DmsClosed,
            "channel_not_found" | "message_not_found" | "thread_not_found" | "no_such_subteam"
            | "file_not_found" | "file_deleted" | "HTTP 404" | "HTTP 410" => Self::Gone(refusal),
            "not_in_channel"
            | "is_archived"
            | "missing_scope"
            | "no_permission"
            | "access_denied"
            | "accesslimited"
            | "ekm_access_denied"
            | "team_access_not_granted"
            | "message_limit_exceeded"
            | "invalid_auth"
            | "not_authed"
            | "token_revoked"
            | "token_expired"
            | "account_inactive"
            | "paid_teams_only"
            | "plan_upgrade_required"
            | "file_uploads_disabled"
            | "storage_limit_reached"
            | "cant_delete_file"
            | "sign_in_page"
            | "HTTP 302"
            | "HTTP 401"
            | "HTTP 403" => Self::Forbidden(refusal),
            _ if code.starts_with("restricted_action") => Self::Forbidden(refusal),
            _ => Self::Invalid(refusal),
        }
    }
}
