//! The slash commands: how they are declared, read and autocompleted.

use std::time::Duration;

use serde_json::json;
use serenity::{
    builder::{CreateAutocompleteResponse, CreateCommand, CreateCommandOption},
    http::{LightMethod, Route},
    model::{
        Permissions,
        application::{
            CommandData, CommandDataOptionValue as OptionValue, CommandOptionType as Kind,
            InteractionContext,
        },
        id::ApplicationId,
    },
};

use super::{Discord, SetupError, limits, render::shorten};
use crate::{
    chat::{Command, RoleId, Target, Upload, UserId},
    wording::catalogue::fixed,
};

const REGISTER_RETRY: Duration = Duration::from_secs(5);

impl Discord {
    /// Tries again for as long as the failure is an outage.
    pub(super) async fn register_commands(&self, application_id: ApplicationId) {
        let body = json!(declare(self.settings.admin_role.is_some()));
        loop {
            let route = Route::Commands { application_id };
            let result = self.rest.call(LightMethod::Put, route, Some(&body)).await;
            match result.map_err(SetupError::from) {
                Ok(()) => return,
                Err(error) if error.is_transient() => {
                    tracing::warn!(%error, "could not register the commands yet");
                    tokio::time::sleep(REGISTER_RETRY).await;
                }
                // DMs, buttons and the commands of an earlier start all work without it.
                Err(error) => return tracing::error!(%error, "could not register the commands"),
            }
        }
    }
}

/// Discord can hide a command by permission but not by role, so with an admin role all see it.
fn declare(has_admin_role: bool) -> [CreateCommand; 2] {
    let mut form = CreateCommand::new("form")
        .description(fixed("discord-command-form"))
        .contexts(vec![InteractionContext::Guild])
        .set_options(subcommands());
    if !has_admin_role {
        form = form.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    let my_forms = CreateCommand::new("myforms")
        .description(fixed("discord-command-my-forms"))
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    [form, my_forms]
}

fn subcommands() -> Vec<CreateCommandOption> {
    let new = CreateCommandOption::new;
    let any_form =
        || new(Kind::String, "form", fixed("discord-option-form")).set_autocomplete(true);
    let any_user = || new(Kind::User, "user", fixed("discord-option-user"));
    let form = || any_form().required(true);
    let user = || any_user().required(true);
    let role = new(Kind::Role, "role", fixed("discord-option-role"));
    let due = new(Kind::String, "due", fixed("discord-option-due"));
    let file = new(Kind::Attachment, "file", fixed("discord-option-file")).required(true);
    let id = new(Kind::String, "id", fixed("discord-option-id")).required(true);
    let format = new(Kind::String, "format", fixed("discord-option-format"))
        .add_string_choice("Excel", "xlsx")
        .add_string_choice("CSV", "csv")
        .add_string_choice("JSON", "json");
    [
        (
            "start",
            fixed("discord-command-start"),
            vec![form(), any_user(), role, due],
        ),
        ("status", fixed("discord-command-status"), vec![any_form()]),
        (
            "cancel",
            fixed("discord-command-cancel"),
            vec![form(), user()],
        ),
        ("list", fixed("discord-command-list"), vec![]),
        ("panel", fixed("discord-command-panel"), vec![form()]),
        ("publish", fixed("discord-command-publish"), vec![file]),
        ("get", fixed("discord-command-get"), vec![form()]),
        ("preview", fixed("discord-command-preview"), vec![form()]),
        ("close", fixed("discord-command-close"), vec![form()]),
        ("open", fixed("discord-command-open"), vec![form()]),
        (
            "export",
            fixed("discord-command-export"),
            vec![form(), format],
        ),
        ("audit", fixed("discord-command-audit"), vec![id]),
        ("stats", fixed("discord-command-stats"), vec![form()]),
        ("erase", fixed("discord-command-erase"), vec![user()]),
        ("retry", fixed("discord-command-retry"), vec![]),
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
            let id = value("file")?.as_attachment_id()?;
            let attachment = data.resolved.attachments.get(&id)?;
            let file = Upload {
                name: attachment.filename.clone(),
                size: attachment.size.into(),
                url: attachment.url.clone(),
            };
            Command::Publish { file }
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
