//! Discord's refusals, as failures that the rest of the program can act on.

use std::time::Duration;

use serde::Deserialize;
use serenity::http::StatusCode;

use crate::chat::Failure;

/// Discord publishes no wait for its anti-spam refusals.
const SPAM_PAUSE: Duration = Duration::from_secs(5 * 60);

const NO_ACCESS: &str = "the bot has no access there; `intake doctor` says why";
const NO_PERMISSION: &str = "the bot lacks a permission; `intake doctor` says which";
const NO_HISTORY: &str = "the bot needs Read Message History to reply under a message";

/// The body of an error response. Its text is left unread, since it may quote the request.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Refusal {
    code: u32,
    pub retry_after: Option<f64>,
    pub global: bool,
}

impl Refusal {
    pub fn failure(&self, status: StatusCode) -> Failure {
        let gone = |what: &str| Failure::Gone(format!("the {what} no longer exists"));
        let forbidden = |why: &str| Failure::Forbidden(why.to_owned());
        let answer = format!("Discord answered {status}, code {}", self.code);
        match (self.code, status.as_u16()) {
            (50007, _) => Failure::DmsClosed,
            (10007 | 10013 | 50278, _) => Failure::Left,
            (10003, _) => gone("channel"),
            (10004, _) => gone("server"),
            (10008, _) => gone("message"),
            (10011, _) => gone("role"),
            (10015 | 10062 | 50027, _) => gone("interaction"),
            (30046 | 40003 | 40004, _) => Failure::Throttled(SPAM_PAUSE),
            (40005, _) | (_, 413) => Failure::TooLarge,
            (50001, _) => forbidden(NO_ACCESS),
            (50013, _) => forbidden(NO_PERMISSION),
            (160_002, _) => forbidden(NO_HISTORY),
            (50083 | 160_005, _) => forbidden("the thread is archived or locked"),
            (_, 401) => forbidden("Discord no longer accepts DISCORD_TOKEN"),
            (_, 403) => Failure::Forbidden(answer),
            (_, 408 | 500..) => Failure::Uncertain(answer),
            _ => Failure::Invalid(answer),
        }
    }
}

/// Discord never says which permission is missing, but the caller knows what it needed.
pub fn explained(failure: Failure, needed: impl Into<String>) -> Failure {
    match failure {
        Failure::Forbidden(why) if [NO_ACCESS, NO_PERMISSION].contains(&why.as_str()) => {
            Failure::Forbidden(needed.into())
        }
        other => other,
    }
}

/// Whether the message would go through if it replied to nothing.
pub fn bars_replying(failure: &Failure) -> bool {
    matches!(failure, Failure::Forbidden(why) if why == NO_HISTORY)
}

/// Without the address, which may hold an interaction's token or a file's signature.
pub fn broken(error: serenity_reqwest::Error) -> Failure {
    let why = if error.is_timeout() {
        "Discord did not answer in time"
    } else if error.is_connect() {
        "the connection to Discord could not be made"
    } else {
        "the connection to Discord broke"
    };
    Failure::Uncertain(why.to_owned())
}
