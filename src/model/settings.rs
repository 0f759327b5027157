//! Which model to call and how, from the environment.

use std::{fmt, ops::RangeInclusive, time::Duration};

use secrecy::SecretString;
use url::Url;

use super::{
    dialect::{Dialect, ModelApi, TokenField},
    server::ServerKind,
};

const DEFAULT_URL: &str = "https://api.openai.com/v1";
const DEFAULT_MODEL: &str = "gpt-6-luna";
const DEFAULT_CONCURRENCY: u32 = 32;
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(15);

const NOT_AN_ADDRESS: &str = "Set OPENAI_BASE_URL to an address that starts with http:// or \
    https://, such as http://localhost:11434/v1.";
const NO_KEY: &str = "Set OPENAI_API_KEY too, since the server in OPENAI_BASE_URL needs a key.";
const NO_MODEL: &str = "Set OPENAI_MODEL to one of the models of the server in OPENAI_BASE_URL.";
pub(super) const MALFORMED_KEY: &str = "Copy OPENAI_API_KEY again, since it holds a space, a line \
    break or another character that no key has.";

#[derive(Clone)]
pub struct Settings {
    /// How long a turn may wait for the model in all.
    pub time_limit: Duration,
    pub(super) base: Url,
    pub(super) key: Option<SecretString>,
    pub(super) server: ServerKind,
    pub(super) model: String,
    pub(super) dialect: Dialect,
    pub(super) concurrency: usize,
}

/// One sentence that says what to do. It never repeats a value, which may be a misplaced key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(String);

impl From<&str> for SettingsError {
    fn from(advice: &str) -> Self {
        Self(advice.to_owned())
    }
}

impl Settings {
    /// `None` when neither a key nor an address is set. A blank variable counts as unset.
    pub fn read(var: &dyn Fn(&str) -> Option<String>) -> Result<Option<Self>, SettingsError> {
        let vars = ModelVariables(var);
        let (key, address) = (vars.text("OPENAI_API_KEY"), vars.text("OPENAI_BASE_URL"));
        if key.is_none() && address.is_none() {
            return Ok(None);
        }
        let base = crate::http::web_address(address.as_deref().unwrap_or(DEFAULT_URL));
        let mut base = base.ok_or(NOT_AN_ADDRESS)?;
        let hosted = !matches!(
            ServerKind::at(&base),
            ServerKind::Ollama | ServerKind::Other
        );
        if hosted && key.is_none() {
            return Err(NO_KEY.into());
        }
        let server = vars
            .one_of("INTAKE_MODEL_SERVER", &ServerKind::NAMES)?
            .unwrap_or_else(|| ServerKind::at(&base));
        let pasted_api = settle_path(&mut base, server);
        let model = match vars.text("OPENAI_MODEL") {
            Some(model) => model,
            None if server.may_serve_gpt() => DEFAULT_MODEL.to_owned(),
            None => return Err(NO_MODEL.into()),
        };
        let apis = [
            ("chat", ModelApi::ChatCompletions),
            ("responses", ModelApi::Responses),
        ];
        let api = vars
            .one_of("OPENAI_API", &apis)?
            .or(pasted_api)
            .unwrap_or_else(|| server.usual_api(&model));
        if key
            .iter()
            .any(|it| !it.chars().all(|c| c.is_ascii_graphic()))
        {
            return Err(MALFORMED_KEY.into());
        }
        Ok(Some(Self {
            time_limit: vars.time_limit()?,
            key: key.map(SecretString::from),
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

/// Leaves the path that endpoints hang from. Consoles show a whole endpoint, so people paste one.
fn settle_path(base: &mut Url, server: ServerKind) -> Option<ModelApi> {
    let path = base.path().trim_end_matches('/').to_owned();
    let (path, api) = if let Some(path) = path.strip_suffix("/chat/completions") {
        (path, Some(ModelApi::ChatCompletions))
    } else if let Some(path) = path.strip_suffix("/responses") {
        (path, Some(ModelApi::Responses))
    } else if path.is_empty() {
        (server.usual_path(), None)
    } else {
        (path.as_str(), None)
    };
    base.set_path(path);
    api
}

struct ModelVariables<'a>(&'a dyn Fn(&str) -> Option<String>);

impl ModelVariables<'_> {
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
        Ok(time_limit.unwrap_or(DEFAULT_TIME_LIMIT))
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
                .one_of("INTAKE_MODEL_TOKEN_FIELD", &fields.map(|f| (f.into(), f)))?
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
