//! What only Slack needs said: help with typed commands, its extra controls, and its refusals.

use super::catalogue::fixed;
use crate::{
    chat::{RoleId, Span, Text},
    plain, say,
};

/// Each verb, and the messages that give its arguments and its purpose.
#[rustfmt::skip]
const VERBS: [(&str, Option<&str>, &str); 15] = [
    ("start", Some("slack-takes-invitees"), "slack-purpose-start"),
    ("status", Some("slack-takes-optional-form"), "slack-purpose-status"),
    ("cancel", Some("slack-takes-form-and-person"), "slack-purpose-cancel"),
    ("list", None, "slack-purpose-list"),
    ("panel", Some("slack-takes-form"), "slack-purpose-panel"),
    ("publish", None, "slack-purpose-publish"),
    ("get", Some("slack-takes-form"), "slack-purpose-get"),
    ("preview", Some("slack-takes-form"), "slack-purpose-preview"),
    ("close", Some("slack-takes-form"), "slack-purpose-close"),
    ("open", Some("slack-takes-form"), "slack-purpose-open"),
    ("export", Some("slack-takes-form-and-format"), "slack-purpose-export"),
    ("audit", Some("slack-takes-reference"), "slack-purpose-audit"),
    ("stats", Some("slack-takes-form"), "slack-purpose-stats"),
    ("erase", Some("slack-takes-person"), "slack-purpose-erase"),
    ("retry", None, "slack-purpose-retry"),
];

/// What is wrong with a typed `/form` command.
#[derive(Debug)]
pub enum Mistake {
    UnknownVerb,
    NoForm,
    NoReference,
    NotOnePerson,
    NotAMention(String),
    ExtraWord(String),
    ExtraMention,
}

/// How a call went unanswered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoAnswer {
    #[error("timed out")]
    TimedOut,
    #[error("connection failed")]
    ConnectionFailed,
    #[error("unreadable response")]
    Unreadable,
    /// With Slack's error code or the HTTP status.
    #[error("{0}")]
    Failing(String),
}

pub fn pick() -> &'static str {
    fixed("slack-pick")
}

pub fn confirm_picks() -> &'static str {
    fixed("slack-confirm-picks")
}

pub fn send() -> &'static str {
    fixed("slack-send")
}

pub fn close() -> &'static str {
    fixed("slack-close")
}

pub fn publish_title() -> &'static str {
    fixed("slack-publish-title")
}

pub fn publish_label() -> &'static str {
    fixed("slack-publish-label")
}

fn usage(verb: &str, arguments: Option<&'static str>) -> Text {
    let command = Text::strong(format!("/form {verb}"));
    match arguments {
        Some(id) => command + " " + fixed(id),
        None => command,
    }
}

pub fn help() -> Text {
    let mut help = say!("slack-help");
    for (verb, arguments, purpose) in VERBS {
        let usage = usage(verb, arguments);
        help.line(say!(
            "slack-help-line",
            usage = usage,
            purpose = fixed(purpose)
        ));
    }
    help
}

pub fn mistake(verb: &str, mistake: &Mistake) -> Text {
    let brief = |word: &str| word.chars().take(60).collect::<String>();
    let mut text = match mistake {
        Mistake::UnknownVerb => say!("slack-unknown-verb", verb = brief(verb)),
        Mistake::NoForm => say!("slack-no-form"),
        Mistake::NoReference => say!("slack-no-reference"),
        Mistake::NotOnePerson => say!("slack-not-one-person"),
        Mistake::NotAMention(name) => say!("slack-not-a-mention", name = brief(name)),
        Mistake::ExtraWord(word) => say!("slack-extra-word", word = brief(word)),
        Mistake::ExtraMention => say!("slack-extra-mention"),
    };
    match VERBS.iter().find(|(known, ..)| *known == verb) {
        Some((_, arguments, _)) => text.line(Span::Block(usage(verb, *arguments).to_string())),
        None => text.paragraph(help()),
    }
    text
}

pub fn nothing_picked() -> Text {
    say!("slack-nothing-picked")
}

pub fn modal_failed() -> Text {
    say!("slack-modal-failed")
}

pub fn files_in_dm(count: usize) -> Text {
    say!("slack-files-in-dm", count = count)
}

pub fn no_roles(role: &RoleId) -> String {
    plain!("slack-no-roles", role = role.to_string())
}

pub fn no_answer(cause: &NoAnswer) -> String {
    match cause {
        NoAnswer::TimedOut => plain!("slack-timed-out"),
        NoAnswer::ConnectionFailed => plain!("slack-connection-failed"),
        NoAnswer::Unreadable => plain!("slack-unreadable-response"),
        NoAnswer::Failing(code) => plain!("slack-failing", code = code.as_str()),
    }
}

/// For one of Slack's error codes.
pub fn refusal(code: &str) -> String {
    match code {
        "not_in_channel" => plain!("slack-not-in-channel", code = code),
        "channel_not_found" => plain!("slack-channel-gone", code = code),
        "is_archived" => plain!("slack-channel-archived", code = code),
        "message_not_found" => plain!("slack-message-gone", code = code),
        "no_such_subteam" => plain!("slack-no-such-group", code = code),
        "paid_teams_only" | "plan_upgrade_required" => plain!("slack-needs-paid-plan", code = code),
        "missing_scope" => plain!("slack-missing-scope", code = code),
        "invalid_auth" | "token_revoked" | "token_expired" | "account_inactive" => {
            plain!("slack-bad-token", code = code)
        }
        "foreign_address" => plain!("slack-foreign-address", code = code),
        "sign_in_page" => plain!("slack-sign-in-page", code = code),
        _ => plain!("slack-refused", code = code),
    }
}
