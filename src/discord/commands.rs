//! The slash commands: how they are declared, read and autocompleted.

use serenity::{
    builder::{CreateAutocompleteResponse, CreateCommand, CreateCommandOption},
    model::{
        Permissions,
        application::{
            CommandData, CommandDataOptionValue as OptionValue, CommandOptionType as Kind,
            InteractionContext,
        },
    },
};

use super::{limits, messages::upload, render::shorten};
use crate::{
    chat::{Command, RoleId, Target, UserId},
    wording::discord::{command, option},
};

/// Discord can hide a command by permission but not by role, so with an admin role all see it.
pub fn declare(has_admin_role: bool) -> [CreateCommand; 2] {
    let mut form = CreateCommand::new("form")
        .description(command::FORM)
        .contexts(vec![InteractionContext::Guild])
        .set_options(subcommands());
    if !has_admin_role {
        form = form.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    let my_forms = CreateCommand::new("myforms")
        .description(command::MY_FORMS)
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    [form, my_forms]
}

fn subcommands() -> Vec<CreateCommandOption> {
    let new = CreateCommandOption::new;
    let any_form = || new(Kind::String, "form", option::FORM).set_autocomplete(true);
    let any_user = || new(Kind::User, "user", option::USER);
    let form = || any_form().required(true);
    let user = || any_user().required(true);
    let role = new(Kind::Role, "role", option::ROLE);
    let due = new(Kind::String, "due", option::DUE);
    let file = new(Kind::Attachment, "file", option::FILE).required(true);
    let id = new(Kind::String, "id", option::ID).required(true);
    let format = new(Kind::String, "format", option::FORMAT)
        .add_string_choice("Excel", "xlsx")
        .add_string_choice("CSV", "csv")
        .add_string_choice("JSON", "json");
    [
        ("start", command::START, vec![form(), any_user(), role, due]),
        ("status", command::STATUS, vec![any_form()]),
        ("cancel", command::CANCEL, vec![form(), user()]),
        ("list", command::LIST, vec![]),
        ("panel", command::PANEL, vec![form()]),
        ("publish", command::PUBLISH, vec![file]),
        ("get", command::GET, vec![form()]),
        ("preview", command::PREVIEW, vec![form()]),
        ("close", command::CLOSE, vec![form()]),
        ("open", command::OPEN, vec![form()]),
        ("export", command::EXPORT, vec![form(), format]),
        ("audit", command::AUDIT, vec![id]),
        ("stats", command::STATS, vec![form()]),
        ("erase", command::ERASE, vec![user()]),
        ("retry", command::RETRY, vec![]),
    ]
    .map(|(name, help, options)| new(Kind::SubCommand, name, help).set_sub_options(options))
    .into()
}

/// `None` for a command that this version does not declare.
pub fn read(data: &CommandData) -> Option<Command> {
    let subcommand = match data.name.as_str() {
        "myforms" => return Some(Command::MyForms),
        "form" => data.options.first()?,
        _ => return None,
    };
    let OptionValue::SubCommand(options) = &subcommand.value else {
        return None;
    };
    let value = |name: &str| Some(&options.iter().find(|option| option.name == name)?.value);
    let text = |name| Some(value(name)?.as_str()?.to_owned());
    let form = text("form");
    let user = value("user").and_then(OptionValue::as_user_id);
    let user = user.map(|id| UserId(id.to_string()));
    Some(match subcommand.name.as_str() {
        "start" => {
            let role = value("role").and_then(OptionValue::as_role_id);
            let role = role.map(|id| Target::Role(RoleId(id.to_string())));
            Command::Start {
                form: form?,
                targets: user.map(Target::User).into_iter().chain(role).collect(),
                due: text("due"),
            }
        }
        "status" => Command::Status { form },
        "cancel" => Command::Cancel {
            form: form?,
            user: user?,
        },
        "list" => Command::List,
        "panel" => Command::Panel { form: form? },
        "publish" => {
            let file = value("file")?.as_attachment_id()?;
            Command::Publish {
                file: upload(data.resolved.attachments.get(&file)?),
            }
        }
        "get" => Command::Get { form: form? },
        "preview" => Command::Preview { form: form? },
        "close" => Command::Close { form: form? },
        "open" => Command::Open { form: form? },
        "export" => Command::Export {
            form: form?,
            format: text("format"),
        },
        "audit" => Command::Audit { id: text("id")? },
        "stats" => Command::Stats { form: form? },
        "erase" => Command::Erase { user: user? },
        "retry" => Command::Retry,
        _ => return None,
    })
}

/// The forms whose id or title holds what has been typed so far.
pub fn suggest(data: &CommandData, forms: Vec<(String, String)>) -> CreateAutocompleteResponse {
    let typed = data.autocomplete().map_or("", |option| option.value);
    let typed = typed.trim().to_lowercase();
    forms
        .into_iter()
        .map(|(id, title)| (format!("{title} ({id})"), id))
        .filter(|(name, id)| {
            name.to_lowercase().contains(&typed) && limits::length(id) <= limits::CHOICE
        })
        .take(limits::CHOICES)
        .fold(CreateAutocompleteResponse::new(), |choices, (name, id)| {
            choices.add_string_choice(shorten(&name, limits::CHOICE), id)
        })
}
