//! What only Slack needs said: help with typed commands, its extra controls, and its refusals.

use crate::chat::{RoleId, Span, Text};

pub const PICK: &str = "Choose";
pub const CONFIRM_PICKS: &str = "Use these";
pub const SEND: &str = "Send";
pub const CLOSE: &str = "Cancel";
pub const PUBLISH_TITLE: &str = "Publish a form";
pub const PUBLISH_LABEL: &str = "The form's YAML file";

/// Each verb, its arguments and what it does.
const VERBS: [(&str, &str, &str); 15] = [
    ("start", " FORM @person @group [due date]", "invite people"),
    ("status", " [FORM]", "see who is where"),
    ("cancel", " FORM @person", "cancel one person's form"),
    ("list", "", "list the forms"),
    ("panel", " FORM", "post a Start button here"),
    ("publish", "", "upload a form or a new version"),
    ("get", " FORM", "get a form's file"),
    ("preview", " FORM", "try a form out"),
    ("close", " FORM", "stop new starts"),
    ("open", " FORM", "allow them again"),
    ("export", " FORM [json|csv|xlsx]", "get the submissions"),
    ("audit", " REFERENCE", "get one interview's transcript"),
    ("stats", " FORM", "see figures, and where people drop off"),
    ("erase", " @person", "erase a person's data"),
    ("retry", "", "resend what could not be delivered"),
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

pub fn help() -> Text {
    let mut help = Text::from("For your own forms, type /myforms. Admins can type:");
    for (verb, arguments, purpose) in VERBS {
        help.line(Text::strong(format!("/form {verb}")) + format!("{arguments}: {purpose}"));
    }
    help
}

pub fn mistake(verb: &str, mistake: &Mistake) -> Text {
    let brief = |word: &str| word.chars().take(60).collect::<String>();
    let mut text = Text::from(match mistake {
        Mistake::UnknownVerb => format!("There is no /form {}.", brief(verb)),
        Mistake::NoForm => "Which form? /form list shows their names.".into(),
        Mistake::NoReference => "Which interview? Its reference is on the review post.".into(),
        Mistake::NotOnePerson => "Name one person, with an @mention or their member ID.".into(),
        Mistake::NotAMention(name) => format!(
            "{} is not a person or a user group. Type @ and pick from Slack's list.",
            brief(name)
        ),
        Mistake::ExtraWord(word) => format!(
            "I did not expect “{}”. Put a name that has spaces in quotes.",
            brief(word)
        ),
        Mistake::ExtraMention => "That command takes no @mention.".into(),
    });
    match VERBS.iter().find(|(known, ..)| *known == verb) {
        Some((_, arguments, _)) => text.line(Span::Block(format!("/form {verb}{arguments}"))),
        None => text.paragraph(help()),
    }
    text
}

pub fn nothing_picked() -> Text {
    format!("Choose at least one from the list, then press {CONFIRM_PICKS}.").into()
}

pub fn modal_failed() -> Text {
    "Slack did not open the dialog. Please try that again.".into()
}

pub fn files_in_dm(count: usize) -> Text {
    match count {
        1 => "The file is in your direct messages with me.".into(),
        _ => "The files are in your direct messages with me.".into(),
    }
}

pub fn can_post_in(channel_name: &str) -> String {
    format!("the bot can post in #{channel_name} on Slack")
}

pub fn no_roles(role: &RoleId) -> String {
    format!("Slack has no roles to grant, so {role} has no meaning there")
}

pub fn no_answer(cause: &str) -> String {
    format!("Slack did not answer ({cause})")
}

/// For one of Slack's error codes.
pub fn refusal(code: &str) -> String {
    let meaning = match code {
        "not_in_channel" => "the bot is not in that channel; add it with /invite",
        "channel_not_found" => "that channel is gone, or is private and the bot is not in it",
        "is_archived" => "that channel is archived",
        "message_not_found" => "that message is gone",
        "no_such_subteam" => "there is no such user group",
        "paid_teams_only" | "plan_upgrade_required" => "user groups need a paid Slack plan",
        "missing_scope" => "the app lacks a scope; `intake doctor` names it",
        "invalid_auth" | "token_revoked" | "token_expired" | "account_inactive" => {
            "Slack no longer accepts SLACK_BOT_TOKEN"
        }
        "foreign_address" => "that address is not one of Slack's",
        _ => "Slack refused",
    };
    format!("{meaning} ({code})")
}
