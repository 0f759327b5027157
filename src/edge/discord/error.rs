//! Discord's refusals, as failures that the rest of the program can act on.

use std::time::Duration;

use serde::Deserialize;
use serenity::http::StatusCode;

use crate::{chat::PlatformError, plain, wording::catalogue::fixed};

/// Discord publishes no wait for its anti-spam refusals.
const SPAM_PAUSE: Duration = Duration::from_secs(5 * 60);

/// The error codes that a caller can do something about.
pub mod code {
    pub const NO_ACCESS: u32 = 50_001;
    pub const NO_PERMISSION: u32 = 50_013;
    pub const THREAD_ARCHIVED: u32 = 50_083;
    /// "No mutual guilds", which Discord also says of a member who takes no DMs from the server.
    pub const DM_REFUSED: u32 = 50_278;
    pub const REPLY_NEEDS_HISTORY: u32 = 160_002;
    pub const BLOCKED_BY_AUTOMOD: u32 = 200_000;
    pub const HARMFUL_LINK: u32 = 240_000;
}

/// The body of an error response. Its text is left unread, since it may quote the request.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ErrorBody {
    code: u32,
    pub retry_after: Option<f64>,
    pub global: bool,
}

pub struct DiscordError {
    /// Discord's error code, if Discord refused the request.
    pub code: Option<u32>,
    failure: PlatformError,
}

impl ErrorBody {
    pub fn error(&self, status: StatusCode) -> DiscordError {
        DiscordError {
            code: Some(self.code),
            failure: self.failure(status),
        }
    }

    fn failure(&self, status: StatusCode) -> PlatformError {
        let gone = |what: &str| PlatformError::Gone(what.to_owned());
        let forbidden = |why: &str| PlatformError::Forbidden(why.to_owned());
        let answer = || {
            let (status, code) = (status.to_string(), self.code.to_string());
            plain!("discord-refused", status = status, code = code)
        };
        match (self.code, status.as_u16()) {
            (50007 | code::DM_REFUSED, _) => PlatformError::DmsClosed,
            (10007 | 10013, _) => PlatformError::Left,
            (10003, _) => gone(fixed("discord-channel-gone")),
            (10004, _) => gone(fixed("discord-server-gone")),
            (10008, _) => gone(fixed("discord-message-gone")),
            (10011, _) => gone(fixed("discord-role-gone")),
            (10015 | 10062 | 50027, _) => gone(fixed("discord-interaction-gone")),
            (30046 | 40003 | 40004, _) => PlatformError::Throttled(SPAM_PAUSE),
            (40005, _) | (_, 413) => PlatformError::TooLarge,
            (60003, _) => forbidden(fixed("discord-needs-two-factor")),
            (160_005, _) => forbidden(fixed("discord-thread-locked")),
            (code::NO_ACCESS, _) => forbidden(fixed("discord-no-access")),
            (code::NO_PERMISSION, _) => forbidden(fixed("discord-no-permission")),
            (code::REPLY_NEEDS_HISTORY, _) => forbidden(fixed("discord-reply-needs-history")),
            (code::THREAD_ARCHIVED, _) => forbidden(fixed("discord-thread-archived")),
            (code::BLOCKED_BY_AUTOMOD, _) => forbidden(fixed("discord-blocked-by-automod")),
            (code::HARMFUL_LINK, _) => forbidden(fixed("discord-harmful-link")),
            (_, 401) => forbidden(fixed("discord-token-refused")),
            (_, 403) => PlatformError::Forbidden(answer()),
            (_, 408 | 500..) => PlatformError::Uncertain(answer()),
            _ => PlatformError::Invalid(answer()),
        }
    }
}

impl DiscordError {
    /// Discord never says which permission is missing, but the caller knows what it needed.
    pub fn explained(self, needed: impl Into<String>) -> PlatformError {
        match self.code {
            Some(code::NO_ACCESS | code::NO_PERMISSION) => PlatformError::Forbidden(needed.into()),
            _ => self.failure,
        }
    }
}

impl From<PlatformError> for DiscordError {
    fn from(failure: PlatformError) -> Self {
        Self {
            code: None,
            failure,
        }
    }
}

impl From<DiscordError> for PlatformError {
    fn from(error: DiscordError) -> Self {
        error.failure
    }
}

/// Without the address, which may hold an interaction's token or a file's signature.
pub fn broken(error: serenity_reqwest::Error) -> PlatformError {
    let why = if error.is_timeout() {
        fixed("discord-timed-out")
    } else if error.is_connect() {
        fixed("discord-not-connected")
    } else {
        fixed("discord-connection-broke")
    };
    PlatformError::Uncertain(why.to_owned())
}
