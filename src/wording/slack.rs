//! What only Slack needs said: help with typed commands, and its refusals.

use super::catalogue::fixed;
use crate::{
    chat::{Parameter, ParameterKind, Span, Text, Verb},
    plain, say,
};

/// What is wrong with a typed `/form` command.
#[derive(Debug)]
pub enum CommandRefusal {
    NoForm,
    Missing(Parameter),
    NotOnePerson,
    NotAMention(String),
    ExtraWord(String),
    ExtraMention,
}

/// How a call went unanswered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TransportError {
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

fn usage(verb: &Verb) -> Text {
    let shown = verb.parameters.iter().filter_map(|parameter| {
        let shown = match parameter.kind {
            ParameterKind::File if parameter.required => return None,
            ParameterKind::File | ParameterKind::Flag => parameter.name.to_owned(),
            ParameterKind::People => plain!("slack-takes-people"),
            ParameterKind::Form => plain!("slack-takes-form"),
            _ if !verb.is_positional(parameter) => format!("{}: …", parameter.name),
            ParameterKind::User => plain!("slack-takes-person"),
            ParameterKind::Choice(choices) => {
                Vec::from_iter(choices.iter().map(|it| it.0)).join("|")
            }
            ParameterKind::Word | ParameterKind::Text | ParameterKind::Answers => {
                parameter.name.to_uppercase()
            }
        };
        Some(if parameter.required {
            shown
        } else {
            format!("[{shown}]")
        })
    });
    shown.fold(Text::strong(format!("/form {}", verb.name)), |usage, it| {
        usage + " " + it.as_str()
    })
}

pub fn help<'v>(verbs: impl Iterator<Item = &'v Verb>) -> Text {
    let mut help = say!("slack-help");
    for verb in verbs {
        help.line(say!(
            "slack-help-line",
            usage = usage(verb),
            purpose = fixed(verb.help)
        ));
    }
    help
}

fn brief(word: &str) -> String {
    word.chars().take(60).collect()
}

pub fn unknown_verb(verb: &str) -> Text {
    say!("slack-unknown-verb", verb = brief(verb))
}

pub fn command_refusal(verb: &Verb, refusal: &CommandRefusal) -> Text {
    let mut text = match refusal {
        CommandRefusal::NoForm => say!("slack-no-form"),
        CommandRefusal::Missing(parameter) => say!("slack-missing", help = fixed(parameter.help)),
        CommandRefusal::NotOnePerson => say!("slack-not-one-person"),
        CommandRefusal::NotAMention(name) => say!("slack-not-a-mention", name = brief(name)),
        CommandRefusal::ExtraWord(word) => say!("slack-extra-word", word = brief(word)),
        CommandRefusal::ExtraMention => say!("slack-extra-mention"),
    };
    text.line(Span::Block(usage(verb).to_string()));
    text
}

pub fn no_answer(cause: &TransportError) -> String {
    match cause {
        TransportError::TimedOut => plain!("slack-timed-out"),
        TransportError::ConnectionFailed => plain!("slack-connection-failed"),
        TransportError::Unreadable => plain!("slack-unreadable-response"),
        TransportError::Failing(code) => plain!("slack-failing", code = code.as_str()),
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
        "missing_email_scope" => plain!("slack-missing-email-scope"),
        "missing_scope" => plain!("slack-missing-scope", code = code),
        "invalid_auth" | "token_revoked" | "token_expired" | "account_inactive" => {
            plain!("slack-bad-token", code = code)
        }
        "foreign_address" => plain!("slack-foreign-address", code = code),
        "sign_in_page" => plain!("slack-sign-in-page", code = code),
        _ => plain!("slack-refused", code = code),
    }
}
