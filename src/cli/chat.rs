//! `intake chat`.

use std::sync::Arc;

use jiff::Timestamp;

use super::{Config, Result};
use crate::{
    app::{Catalogue, Folder, FolderError},
    store::{IfMissing, Store},
    terminal,
};

const DEFAULT_FORM: &str = "onboarding";

#[derive(Default, clap::Args)]
pub struct Arguments {
    /// A form's id or path [default: onboarding]
    form: Option<String>,
    /// Who is answering; each name has its own drafts [default: your login name]
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    user: Option<String>,
}

pub async fn run(arguments: Arguments, config: &Config) -> Result {
    let name = arguments.form.as_deref().unwrap_or(DEFAULT_FORM);
    let loaded = match config.folder()?.load(name) {
        Err(FolderError::Unknown { .. }) if arguments.form.is_none() => Folder::Bundled.load(name),
        loaded => loaded,
    };
    let (_, source) = loaded?;
    let login = || config.var("USER").or_else(|| config.var("USERNAME"));
    let user = arguments.user.or_else(login).unwrap_or("there".to_owned());

    let store = Store::open(&config.location(), IfMissing::Create).await?;
    let (catalogue, form) = Catalogue::trial(&store, &source, Timestamp::now()).await?;
    let app = Arc::new(config.app(store, catalogue).await?);
    let ended = terminal::chat(app.clone(), &form, &user).await;
    app.store.close().await;
    Ok(ended?)
}
