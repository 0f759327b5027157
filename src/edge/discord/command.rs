//! The slash commands: how they are declared, read and autocompleted.

use std::{collections::HashMap, time::Duration};

use serde_json::{Value, json};
use serenity::{
    builder::CreateAutocompleteResponse,
    http::{LightMethod, Route},
    model::{
        application::{CommandOptionType as Kind, CommandType, InteractionContext},
        id::ApplicationId,
    },
};

use super::{Discord, SetupError, interaction::Data, limits};
use crate::{
    app::verbs,
    chat::{Command, Parameter, ParameterKind, RoleId, Target, UserId, Verb, shorten},
    text::{Language, catalogue::all_fixed},
    wording::catalogue::fixed,
};

/// Discord refuses any other. Latin American Spanish falls back to `es-ES`.
const LOCALES: &str = "bg cs da de el es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN";
const REGISTER_RETRY: Duration = Duration::from_secs(5);

impl Discord {
    /// Tries again for as long as the failure is an outage.
    pub(super) async fn register_commands(&self, application_id: ApplicationId) {
        let body = json!(declare());
        loop {
            let route = Route::Commands { application_id };
            let result = self.api.call(LightMethod::Put, route, Some(&body)).await;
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

/// The messages of each locale that we speak.
struct Translations(Vec<(&'static str, HashMap<&'static str, String>)>);

impl Translations {
    fn load() -> Self {
        let messages = |locale: &'static str| {
            let language = locale.parse::<Language>().ok()?;
            language
                .is_built_in()
                .then(|| (locale, all_fixed(language)))
        };
        Self(LOCALES.split(' ').filter_map(messages).collect())
    }

    /// Names are the same in every language, since the bot's messages and the manual give them.
    fn describe(&self, name: &str, help: &'static str, kind: Value) -> Value {
        let translated = self.0.iter().map(|(locale, messages)| {
            let description = messages.get(help).map_or(fixed(help), String::as_str);
            (*locale, shorten(description, limits::DESCRIPTION))
        });
        json!({
            "type": kind,
            "name": name,
            "description": shorten(fixed(help), limits::DESCRIPTION),
            "description_localizations": translated.collect::<Value>(),
        })
    }
}

/// A bot can hide a command by permission but not by role, and forms name roles, so all see it.
fn declare() -> [Value; 2] {
    let words = Translations::load();
    let mut form = words.describe("form", "command-form", json!(CommandType::ChatInput));
    form["contexts"] = json!([InteractionContext::Guild]);
    form["options"] = verbs().map(|verb| subcommand(verb, &words)).collect();
    let mut my_forms = words.describe("myforms", "command-my-forms", json!(CommandType::ChatInput));
    my_forms["contexts"] = json!([InteractionContext::Guild, InteractionContext::BotDm]);
    [form, my_forms]
}

fn subcommand(verb: &Verb, words: &Translations) -> Value {
    let mut subcommand = words.describe(verb.name, verb.help, json!(Kind::SubCommand));
    let mut options: Vec<Value> = verb
        .parameters
        .iter()
        .flat_map(|it| options(it, words))
        .collect();
    // Discord wants the required ones first.
    options.sort_by_key(|it| it["required"] != true);
    subcommand["options"] = options.into();
    subcommand
}

fn options(parameter: &Parameter, words: &Translations) -> Vec<Value> {
    let option = |name, help, kind: Kind| words.describe(name, help, json!(kind));
    let of_kind = |kind| option(parameter.name, parameter.help, kind);
    let mut only = of_kind(Kind::String);
    match parameter.kind {
        ParameterKind::People => {
            let user = option("user", parameter.help, Kind::User);
            return vec![user, option("role", "parameter-role", Kind::Role)];
        }
        ParameterKind::User => only = of_kind(Kind::User),
        ParameterKind::File => only = of_kind(Kind::Attachment),
        ParameterKind::Form => only["autocomplete"] = true.into(),
        ParameterKind::Choice(choices) => {
            let choices = choices.iter();
            only["choices"] = choices
                .map(|(value, name)| json!({"name": name, "value": value}))
                .collect();
        }
        ParameterKind::Flag => only = of_kind(Kind::Boolean),
        ParameterKind::Word | ParameterKind::Text | ParameterKind::Answers => {}
    }
    only["required"] = parameter.required.into();
    vec![only]
}

/// `None` for a command that this version does not declare.
pub fn read(data: &Data) -> Option<Command> {
    let given = match data.name.as_str() {
        "myforms" => return Some(Command::new(Command::MY_FORMS)),
        "form" => data.options.first()?,
        _ => return None,
    };
    let verb = verbs().find(|it| it.name == given.name)?;
    let value = |name: &str| Some(&given.options.iter().find(|it| it.name == name)?.value);
    let text = |name| value(name)?.as_str();
    let mut command = Command::new(verb.name);
    for parameter in verb.parameters {
        let value = match parameter.kind {
            ParameterKind::People => {
                let user = text("user").map(|id| Target::User(UserId(id.into())));
                let role = text("role").map(|id| Target::Role(RoleId(id.into())));
                Some(json!(Vec::from_iter(user.into_iter().chain(role))))
            }
            ParameterKind::File => text(parameter.name)
                .and_then(|id| data.resolved.attachments.get(id))
                .map(|file| json!(file.upload())),
            _ => value(parameter.name).cloned(),
        };
        match value {
            Some(value) => command = command.with(parameter.name, value),
            None if parameter.required => return None,
            None => {}
        }
    }
    Some(command)
}

/// The forms whose id or title holds what has been typed so far.
pub fn suggest(data: &Data, forms: Vec<(String, String)>) -> CreateAutocompleteResponse {
    let mut options = data.options.iter().flat_map(|it| &it.options);
    let typed = options
        .find(|it| it.focused)
        .and_then(|it| it.value.as_str())
        .unwrap_or_default();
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
