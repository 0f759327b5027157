//! Settings from the environment and from `.env`.

use std::{collections::HashMap, fs, io, path::Path, str::FromStr, sync::Arc};

use super::Result;
use crate::{
    app::{App, Caps, Catalogue, Folder, Meter},
    model,
    store::{Location, Store},
};

const DAILY_CALLS: u32 = 5000;
const DAILY_CALLS_PER_PERSON: u32 = 100;

pub struct Config {
    from_file: HashMap<String, String>,
}

impl Config {
    pub fn load() -> Result<Self> {
        let text = match fs::read_to_string(".env") {
            Ok(text) => text,
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                return Err(".env is not UTF-8 text; save it again as UTF-8.".into());
            }
            // A folder of that name is somebody's Python environment.
            Err(_) if !Path::new(".env").is_file() => String::new(),
            Err(error) => {
                return Err(format!("Cannot read .env ({error}); check its permissions.").into());
            }
        };
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let from_file = dotenvy::from_read_iter(text.as_bytes())
            .collect::<std::result::Result<_, _>>()
            .map_err(|error| unreadable_line(&text, &error))?;
        Ok(Self { from_file })
    }

    /// The environment comes before `.env`. A blank value is no value.
    pub fn var(&self, name: &str) -> Option<String> {
        let from_environment = std::env::var_os(name).map(|it| it.to_string_lossy().into_owned());
        let value = from_environment.or_else(|| self.from_file.get(name).cloned())?;
        Some(value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    pub fn parsed<T: FromStr>(&self, name: &str, expected: &str) -> Result<Option<T>> {
        let parse = |value: String| {
            value
                .parse()
                .map_err(|_| format!("{name} is “{value}”; set it to {expected}."))
        };
        Ok(self.var(name).map(parse).transpose()?)
    }

    pub fn has_platform(&self) -> bool {
        let tokens = ["DISCORD_TOKEN", "SLACK_APP_TOKEN", "SLACK_BOT_TOKEN"];
        tokens.iter().any(|name| self.var(name).is_some())
    }

    pub fn location(&self) -> Location {
        Location {
            database: self
                .var("INTAKE_DATABASE")
                .unwrap_or("intake.db".to_owned())
                .into(),
            key: self.var("INTAKE_KEY"),
        }
    }

    pub fn folder(&self) -> Result<Folder> {
        match self.var("INTAKE_FORMS") {
            Some(path) if Path::new(&path).is_dir() => Ok(Folder::Disk(path.into())),
            Some(path) if path != "forms" => Err(format!(
                "INTAKE_FORMS is {path}, which is not a folder; correct it or remove it."
            )
            .into()),
            _ if Path::new("forms").is_dir() => Ok(Folder::Disk("forms".into())),
            _ => Ok(Folder::Bundled),
        }
    }

    pub fn model(&self) -> Result<Option<model::Settings>> {
        Ok(model::Settings::read(&|name| self.var(name))?)
    }

    pub async fn app(&self, store: Store, catalogue: Catalogue) -> Result<App> {
        let cap = |name| self.parsed(name, "a whole number");
        let caps = Caps {
            daily: cap("INTAKE_MODEL_DAILY_CALLS")?.unwrap_or(DAILY_CALLS),
            daily_per_person: cap("INTAKE_MODEL_DAILY_CALLS_PER_PERSON")?
                .unwrap_or(DAILY_CALLS_PER_PERSON),
        };
        let mut app = App::new(store, catalogue);
        if let Some(settings) = self.model()? {
            let patience = settings.patience;
            let client = Arc::new(model::Client::new(settings)?);
            app.meter = Some(Meter::new(client, patience, caps, &app.store, app.now()).await?);
        }
        Ok(app)
    }
}

/// Names the line by its number alone, because it may hold a token.
fn unreadable_line(text: &str, error: &dotenvy::Error) -> String {
    let dotenvy::Error::LineParse(part, _) = error else {
        return format!("Cannot read .env ({error}).");
    };
    let part = part.lines().next().unwrap_or_default();
    let is_it = |line: &str| line.contains(part) && !line.trim_start().starts_with('#');
    let number = text.lines().position(is_it).unwrap_or_default() + 1;
    format!(
        ".env:{number}: write this line as NAME=value, with the value in single quotes if it has spaces, quotes or backslashes."
    )
}
