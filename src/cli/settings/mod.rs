//! Settings from the environment and from `.env`.

mod env_file;
mod variables;

use std::{
    net::{SocketAddr, ToSocketAddrs},
    num::NonZeroU32,
    path::Path,
    str::FromStr,
    sync::Arc,
};

use jiff::civil::Date;

use super::Result;
use crate::{
    app::{
        App, Caps, Catalogue, Folder, Meter, limits,
        web::{Mailer, Reach},
    },
    chat::Network,
    edge::{mail::Smtp, web, webhook},
    model,
    store::{Location, Store},
};
use env_file::EnvFile;

const DAILY_CALLS: u32 = 5000;
const DAILY_CALLS_PER_PERSON: u32 = 100;
/// Visitors together get one in this many of the daily calls, unless the operator says otherwise.
const VISITORS_SHARE: u32 = 5;

pub struct Config {
    pub file: EnvFile,
}

impl Config {
    pub fn load() -> Self {
        Self {
            file: EnvFile::load(),
        }
    }

    pub fn require_readable(&self) -> Result {
        self.file
            .fault
            .clone()
            .map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// The environment comes before `.env`. A blank value is no value.
    pub fn var(&self, name: &str) -> Option<String> {
        let from_environment = std::env::var_os(name).map(|it| it.to_string_lossy().into_owned());
        let value = from_environment.or_else(|| self.file.values.get(name).cloned())?;
        Some(value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    /// The error never repeats the value, which may be a token on the wrong line.
    pub fn parsed<T: FromStr>(&self, name: &str, expected: &str) -> Result<Option<T>> {
        let parse = |value: String| {
            value
                .parse()
                .map_err(|_| format!("Set {name} to {expected}."))
        };
        Ok(self.var(name).map(parse).transpose()?)
    }

    pub fn has_platform(&self) -> bool {
        let tokens = ["DISCORD_TOKEN", "SLACK_APP_TOKEN", "SLACK_BOT_TOKEN"];
        tokens.iter().any(|name| self.var(name).is_some())
            || self.var("INTAKE_WEB_LISTEN").is_some()
    }

    pub fn web(&self) -> Result<Option<web::Settings>> {
        Ok(web::Settings::read(&|name| self.var(name))?)
    }

    /// Goes by which tokens are set, so that a command beside `serve` needs no connection.
    pub fn reach(&self, web: Option<&web::Settings>) -> Reach {
        let tokens = [
            ("DISCORD_TOKEN", Network::Discord),
            ("SLACK_BOT_TOKEN", Network::Slack),
        ];
        let set_up = tokens
            .into_iter()
            .filter(|(name, _)| self.var(name).is_some());
        Reach {
            url: web.map(web::Settings::url),
            chat: set_up.map(|(_, network)| network).collect(),
        }
    }

    pub fn mailer(&self) -> Result<Option<Arc<dyn Mailer>>> {
        let smtp = Smtp::configured(&|name| self.var(name))?;
        Ok(smtp.map(|it| Arc::new(it) as _))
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

    pub fn caps(&self) -> Result<Caps> {
        let cap = |name| self.parsed(name, "a whole number, in digits alone");
        let daily = cap("INTAKE_MODEL_DAILY_CALLS")?.unwrap_or(DAILY_CALLS);
        Ok(Caps {
            daily,
            daily_for_visitors: cap("INTAKE_WEB_MODEL_DAILY_CALLS")?
                .unwrap_or(daily / VISITORS_SHARE),
            daily_per_person: cap("INTAKE_MODEL_DAILY_CALLS_PER_PERSON")?
                .unwrap_or(DAILY_CALLS_PER_PERSON),
        })
    }

    pub fn rate(&self) -> Result<Option<NonZeroU32>> {
        let expected = "a whole number, or 0 for no limit";
        let rate = self.parsed("INTAKE_MESSAGES_PER_MINUTE", expected)?;
        Ok(NonZeroU32::new(rate.unwrap_or(limits::EVENTS_A_MINUTE)))
    }

    pub fn webhooks(&self) -> Result<webhook::Senders> {
        let from_environment = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        let names = Vec::from_iter(from_environment.chain(self.file.values.keys().cloned()));
        Ok(webhook::Senders::configured(&names, &|name| {
            self.var(name)
        })?)
    }

    pub fn webhook_includes_private(&self) -> Result<bool> {
        let asked = self.parsed("INTAKE_WEBHOOK_PRIVATE", "true or false")?;
        Ok(asked.unwrap_or(false))
    }

    pub fn confirmed_date(&self) -> Result<Option<Date>> {
        self.parsed("INTAKE_CONFIRM_DATE", "today's date, as YYYY-MM-DD")
    }

    pub fn listen(&self) -> Result<Option<SocketAddr>> {
        let resolve = |address: String| {
            let first = address
                .to_socket_addrs()
                .ok()
                .and_then(|mut all| all.next());
            first.ok_or("Set INTAKE_LISTEN to an address and a port, such as 127.0.0.1:9090.")
        };
        Ok(self.var("INTAKE_LISTEN").map(resolve).transpose()?)
    }

    /// Finds what [`Self::app`] would refuse, before any database is made.
    pub fn check_for_app(&self) -> Result {
        self.model()?;
        self.caps()?;
        self.web()?;
        self.mailer()?;
        self.confirmed_date().map(drop)
    }

    pub async fn app(&self, store: Store, catalogue: Catalogue) -> Result<App> {
        let caps = self.caps()?;
        let mut app = App::new(store, catalogue);
        app.confirmed_date = self.confirmed_date()?;
        app.web = self.reach(self.web()?.as_ref());
        if let Some(settings) = self.model()? {
            let time_budget = settings.time_limit;
            let client = Arc::new(model::ModelClient::new(settings)?);
            app.meter = Some(Meter::new(client, time_budget, caps, &app.store, app.now()).await?);
        }
        Ok(app)
    }
}
