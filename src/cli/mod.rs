//! Arguments, settings and start-up.

mod commands;
mod connecting;
mod examples;
mod logging;
mod output;
mod platforms;
mod progress;
mod settings;
mod signals;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use tracing::Level;

use commands::CliCommand;
use logging::LogFormat;
use settings::Config;

/// Its message is shown to the operator as it is, so it says what to do.
type Error = Box<dyn std::error::Error + Send + Sync>;
type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Completes forms by conversation, in Discord and Slack DMs.
///
/// With no command: serves if a platform's token is set, and otherwise starts the bundled
/// onboarding form here in the terminal. Settings come from the environment and from `.env`.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    crate::http::install_tls();
    let config = Config::load();
    let command = arguments
        .command
        .unwrap_or_else(|| match config.has_platform() {
            true => CliCommand::Serve,
            false => CliCommand::Chat(Default::default()),
        });
    let logs_json = matches!(command, CliCommand::Serve)
        && logging::format(&config).is_ok_and(|format| format == LogFormat::Json);
    match start(command, &config) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => return ExitCode::SUCCESS,
        Err(error) if logs_json => tracing::error!("{error}"),
        Err(error) => drop(writeln!(io::stderr(), "{error}")),
    }
    ExitCode::FAILURE
}

fn start(command: CliCommand, config: &Config) -> Result {
    match command {
        // These work with faulty settings: two to help mend them, the rest because they need none.
        CliCommand::Init | CliCommand::Doctor | CliCommand::Authoring(_) => {}
        CliCommand::Serve => heed_settings(config, Level::INFO)?,
        _ => heed_settings(config, Level::WARN)?,
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(commands::run(command, config));
    // A thread may still be waiting for a line of input.
    runtime.shutdown_background();
    outcome
}

fn heed_settings(config: &Config, usual: Level) -> Result {
    let level = logging::level(config);
    logging::start(
        logging::format(config)?,
        level.as_ref().map_or(usual, |it| it.unwrap_or(usual)),
    );
    for warning in &config.file.warnings {
        tracing::warn!("{warning}");
    }
    config.require_readable()?;
    level.map(drop)
}

/// As after `intake export … | head`, which is no failure.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    let mut causes = std::iter::successors(Some(error), |error| error.source());
    causes.any(|cause| {
        let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}
