//! `intake chat`.

use std::{path::Path, sync::Arc};

use jiff::Timestamp;

use super::DEFAULT_FORM;
use crate::{
    app::{Catalogue, Folder, FolderError},
    cli::{Config, Result, examples},
    edge::terminal,
    store::{IfMissing, Store},
    text::Language,
};

const NO_LOGIN: &str = "guest";

#[derive(Default, clap::Args)]
pub struct ChatArguments {
    /// A form's id or path [default: onboarding]
    form: Option<String>,
    /// Who is answering; each name has its own drafts [default: your login name]
    #[arg(long, value_name = "NAME", value_parser = plain_name)]
    user: Option<String>,
    /// One of the form's languages, such as de [default: its first]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
}

pub async fn run(arguments: ChatArguments, config: &Config) -> Result {
    let name = arguments.form.as_deref().unwrap_or(DEFAULT_FORM);
    let mut folder = config.folder()?;
    let mut loaded = folder.load(name);
    if matches!(loaded, Err(FolderError::Unknown { .. })) && arguments.form.is_none() {
        folder = Folder::Bundled;
        loaded = folder.load(name);
    }
    let (checked, mut source) = loaded?;
    if let Some(language) = arguments
        .language
        .filter(|it| !checked.languages.contains(it))
    {
        let listed: Vec<&str> = checked.languages.iter().map(Language::code).collect();
        let listed = listed.join(", ");
        return Err(format!("The form is not in {language}; its languages are: {listed}.").into());
    }
    let login = config.var("USER").or_else(|| config.var("USERNAME"));
    let person = match arguments.user {
        Some(name) => terminal::person(&name, &name),
        None => {
            let login = login.unwrap_or(NO_LOGIN.to_owned());
            terminal::person(&login, &as_a_name(&login))
        }
    };
    config.check_for_app()?;

    let store = Store::open(&config.location(), IfMissing::Create).await?;
    if matches!(folder, Folder::Bundled) && !Path::new(name).is_file() {
        source = examples::own_form_or(source, &store).await?;
    }
    let (catalogue, form) = Catalogue::trial(&store, &source, Timestamp::now()).await?;
    let app = Arc::new(config.app(store, catalogue).await?);
    let ended = terminal::chat(app.clone(), &form, &person, arguments.language).await;
    app.store.close().await;
    Ok(ended?)
}

fn plain_name(name: &str) -> Result<String, &'static str> {
    let name = name.trim();
    match name.is_empty() || name.contains(char::is_control) {
        true => Err("give a name, on one line"),
        false => Ok(name.to_owned()),
    }
}

/// "ada.lovelace" is greeted as "Ada Lovelace".
fn as_a_name(login: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).collect::<String>()
    };
    let words: Vec<String> = login.split(['.', '_']).map(capitalised).collect();
    words.join(" ").trim().to_owned()
}
