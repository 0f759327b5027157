//! Process logs, on standard error. They hold ids, never answers or tokens.

use std::io::{self, IsTerminal};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

use super::{Config, Result};

pub fn start(config: &Config, serving: bool) -> Result {
    let usual = if serving {
        LevelFilter::INFO
    } else {
        LevelFilter::WARN
    };
    let level = config.parsed("INTAKE_LOG", "error, warn, info or debug")?;
    // The client libraries log whole messages, so no level lets them in.
    let ours = Targets::new().with_target("intake", level.unwrap_or(usual));
    let layer = fmt::layer().with_writer(io::stderr).with_target(false);
    let layer = match config
        .var("INTAKE_LOG_FORMAT")
        .map(|it| it.to_lowercase())
        .as_deref()
    {
        Some("json") => layer.json().flatten_event(true).boxed(),
        Some("text") | None => layer.with_ansi(io::stderr().is_terminal()).boxed(),
        Some(other) => {
            return Err(format!("INTAKE_LOG_FORMAT is “{other}”; set it to text or json.").into());
        }
    };
    Ok(tracing_subscriber::registry()
        .with(layer)
        .with(ours)
        .try_init()?)
}
