//! Which model to call and how, from the environment.

use std::{fmt, ops::RangeInclusive, time::Duration};

use secrecy::SecretString;
use url::Url;

use super::{
    dialect::{Api, Dialect, TokenField},
    server::Server,
};

const DEFAULT_URL: &str = "https://api.openai.com/v1";
const DEFAULT_MODEL: &str = "gpt-6-luna";
const DEFAULT_CONCURRENCY: u32 = 32;
const DEFAULT_PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub struct Settings {
    /// How long a turn may wait for the model in all.
    pub time_limit: Duration,
    pub(super) base: Url,
    pub(super) key: Option<SecretString>,
    pub(super) server: Server,
    pub(super) model: String,
    pub(super) dialect: Dialect,
    pub(super) concurrency: usize,
}

/// One sentence that says what to do. It never repeats a value, which may be a misplaced key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(pub(super) String);

impl Settings {
    /// `None` when neither a key nor an address is set. A blank variable counts as unset.
    pub fn read(var: &dyn Fn(&str) -> Option<String>) -> Result<Option<Self>, SettingsError> {
        let vars = Variables(var);
        let (key, address) = (vars.text("OPENAI_API_KEY"), vars.text("OPENAI_BASE_URL"));
        if key.is_none() && address.is_none() {
            return Ok(None);
        }
        let mut base = parse_address(address.as_deref().unwrap_or(DEFAULT_URL))?;
        let hosted = !matches!(Server::at(&base), Server::Ollama | Server::Other);
        if hosted && key.is_none() {
            return Err(SettingsError(
                "Set OPENAI_API_KEY too, since the server in OPENAI_BASE_URL needs a key.".into(),
            ));
        }
        let server = vars
            .one_of("INTAKE_MODEL_SERVER", &Server::NAMES)?
            .unwrap_or_else(|| Server::at(&base));
        let pasted_api = settle_path(&mut base, server);
        let model = match vars.text("OPENAI_MODEL") {
            Some(model) => model,
            None if server.may_serve_gpt() => DEFAULT_MODEL.to_owned(),
            None => {
                return Err(SettingsError(
                    "Set OPENAI_MODEL to one of the models of the server in OPENAI_BASE_URL."
                        .into(),
                ));
            }
        };
        let apis = [
            ("chat", Api::ChatCompletions),
            ("responses", Api::Responses),
        ];
        let api = vars
            .one_of("OPENAI_API", &apis)?
            .or(pasted_api)
            .unwrap_or_else(|| server.usual_api(&model));
        Ok(Some(Self {
            time_limit: vars.time_limit()?,
            key: key.map(checked_key).transpose()?,
            dialect: vars.dialect(server.usual_dialect(&model, api))?,
            concurrency: vars
                .number("INTAKE_MODEL_CONCURRENCY", 1..=10_000)?
                .unwrap_or(DEFAULT_CONCURRENCY) as usize,
            base,
            server,
            model,
        }))
    }
}

/// "gpt-6-luna at https://api.openai.com": the rest of an address can hold a secret.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let origin = self.base.origin().ascii_serialization();
        write!(f, "{} at {origin}", self.model)
    }
}

impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Settings({self}, {:?})", self.dialect)
    }
}

fn parse_address(address: &str) -> Result<Url, SettingsError> {
    Url::parse(address)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or_else(|| {
            SettingsError(
                "Set OPENAI_BASE_URL to an address that starts with http:// or https://, \
                 such as http://localhost:11434/v1."
                    .into(),
            )
        })
}

/// Leaves the path that endpoints hang from. Consoles show a whole endpoint, so people paste one.
fn settle_path(base: &mut Url, server: Server) -> Option<Api> {
    let path = base.path().trim_end_matches('/').to_owned();
    let (path, api) = if let Some(path) = path.strip_suffix("/chat/completions") {
        (path, Some(Api::ChatCompletions))
    } else if let Some(path) = path.strip_suffix("/responses") {
        (path, Some(Api::Responses))
    } else if path.is_empty() {
        (server.usual_path(), None)
    } else {
        (path.as_str(), None)
    };
    base.set_path(path);
    api
}

fn checked_key(key: String) -> Result<SecretString, SettingsError> {
    if key.chars().all(|c| c.is_ascii_graphic()) {
        Ok(key.into())
    } else {
        Err(SettingsError(
            "Copy OPENAI_API_KEY again, since it holds a space, a line break or another \
             character that no key has."
                .into(),
        ))
    }
}

struct Variables<'a>(&'a dyn Fn(&str) -> Option<String>);

impl Variables<'_> {
    fn text(&self, name: &str) -> Option<String> {
        let value = self.0(name)?.trim().to_owned();
        (!value.is_empty()).then_some(value)
    }

    fn parsed<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, SettingsError> {
        self.text(name)
            .map(|value| {
                parse(&value.to_ascii_lowercase()).ok_or_else(|| {
                    SettingsError(format!("Set {name} to {expected}, or leave it unset."))
                })
            })
            .transpose()
    }

    fn one_of<T: Copy>(
        &self,
        name: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, SettingsError> {
        let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
        self.parsed(name, &format!("one of {}", words.join(", ")), |value| {
            let (_, choice) = choices.iter().find(|(word, _)| *word == value)?;
            Some(*choice)
        })
    }

    fn number(&self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, SettingsError> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.parsed(name, &expected, |value| {
            value.parse().ok().filter(|number| range.contains(number))
        })
    }

    fn time_limit(&self) -> Result<Duration, SettingsError> {
        let expected = "a number of seconds above 0 and up to 3600";
        let time_limit = self.parsed("INTAKE_MODEL_TIMEOUT", expected, |value| {
            let seconds = value.parse().ok().filter(|s| *s > 0.0 && *s <= 3600.0)?;
            Some(Duration::from_secs_f64(seconds))
        })?;
        Ok(time_limit.unwrap_or(DEFAULT_PATIENCE))
    }

    fn dialect(&self, usual: Dialect) -> Result<Dialect, SettingsError> {
        let switch = [("true", true), ("false", false)];
        let fields = [TokenField::MaxTokens, TokenField::MaxCompletionTokens];
        // Any word passes, since providers keep adding levels.
        let effort = self.parsed(
            "INTAKE_MODEL_EFFORT",
            "a level such as none, low or high, or to omit",
            |level| {
                let is_word = level.chars().all(|c| c.is_ascii_lowercase());
                is_word.then(|| (level != "omit").then(|| level.to_owned()))
            },
        )?;
        let temperature = self.parsed(
            "INTAKE_MODEL_TEMPERATURE",
            "a number from 0 to 2, or to omit",
            |value| match value {
                "omit" => Some(None),
                _ => value
                    .parse()
                    .ok()
                    .filter(|it| (0.0..=2.0).contains(it))
                    .map(Some),
            },
        )?;
        Ok(Dialect {
            effort: effort.unwrap_or(usual.effort),
            temperature: temperature.unwrap_or(usual.temperature),
            strict: self
                .one_of("INTAKE_MODEL_STRICT", &switch)?
                .unwrap_or(usual.strict),
            send_store: self
                .one_of("INTAKE_MODEL_SEND_STORE", &switch)?
                .unwrap_or(usual.send_store),
            token_field: self
                .one_of("INTAKE_MODEL_TOKEN_FIELD", &fields.map(|f| (f.name(), f)))?
                .unwrap_or(usual.token_field),
            max_tokens: self
                .number("INTAKE_MODEL_MAX_TOKENS", 16..=1_000_000)?
                .unwrap_or(usual.max_tokens),
            ..usual
        })
    }
}

#[cfg(test)]
mod tests;
