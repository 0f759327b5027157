//! Process logs, on standard error. They hold ids, never answers or tokens.

use std::io::{self, IsTerminal};

use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

use super::{Config, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn format(config: &Config) -> Result<LogFormat> {
    let name = config.var("INTAKE_LOG_FORMAT").map(|it| it.to_lowercase());
    match name.as_deref() {
        Some("json") => Ok(LogFormat::Json),
        Some("text") | None => Ok(LogFormat::Text),
        Some(_) => Err("Set INTAKE_LOG_FORMAT to text or json.".into()),
    }
}

pub fn level(config: &Config) -> Result<Option<Level>> {
    config.parsed("INTAKE_LOG", "error, warn, info or debug")
}

pub fn start(format: LogFormat, level: Level) {
    // The client libraries log whole messages, so no level lets them in.
    let ours = Targets::new().with_target("intake", level);
    let layer = fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let layer = match format {
        LogFormat::Json => layer.json().flatten_event(true).boxed(),
        LogFormat::Text => layer.with_ansi(io::stderr().is_terminal()).boxed(),
    };
    tracing_subscriber::registry().with(layer).with(ours).init();
}

/// A panic's own message can quote the text that was being read, so only its place is logged.
pub fn log_panics_discreetly() {
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        let place = place.unwrap_or_default();
        tracing::error!("Intake panicked at {place}; please report this bug.");
    }));
}

/// The XLSX library panics on a full disk, which an export catches and reports as an error.
pub fn hide_xlsx_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |place| place.file());
        if !file.contains("rust_xlsxwriter") {
            report(panic);
        }
    }));
}
