//! Arguments, configuration and start-up.

mod audit;
mod authoring;
mod backup;
mod chat;
mod config;
mod connecting;
mod doctor;
mod edge;
mod env_file;
mod eval;
mod examples;
mod export;
mod init;
mod key;
mod logging;
mod output;
mod progress;
mod serve;
mod signals;
mod variables;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use tracing::Level;

use crate::app::Folder;
use config::Config;
use logging::Format;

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
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Write the example forms and a .env here, overwriting nothing
    Init,
    /// Run the bot on every configured platform
    Serve,
    /// Fill in a form in the terminal
    Chat(chat::Arguments),
    #[command(flatten)]
    Authoring(authoring::Command),
    /// Write a form's submissions as JSON, CSV or XLSX
    Export(export::Arguments),
    /// Read an interview's log, or check every log for tampering
    #[command(subcommand)]
    Audit(audit::Command),
    /// Copy the database to a new file; the bot may keep running
    Backup {
        /// The file to make; an existing one is never overwritten
        file: PathBuf,
    },
    /// Change the key that the database is encrypted under
    #[command(subcommand)]
    Key(key::Command),
    /// Check the settings, forms, database, platforms and model, and say how to mend each fault
    Doctor,
    /// Run recorded messages through the interviewer, and score what it stores
    Eval(eval::Arguments),
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    crate::http::install_tls();
    let config = Config::load();
    let command = arguments
        .command
        .unwrap_or_else(|| match config.has_platform() {
            true => Command::Serve,
            false => Command::Chat(chat::Arguments::default()),
        });
    let logs_json = matches!(command, Command::Serve)
        && logging::format(&config).is_ok_and(|format| format == Format::Json);
    match start(command, &config) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => return ExitCode::SUCCESS,
        Err(error) if logs_json => tracing::error!("{error}"),
        Err(error) => drop(writeln!(io::stderr(), "{error}")),
    }
    ExitCode::FAILURE
}

fn start(command: Command, config: &Config) -> Result {
    match command {
        // These work with faulty settings: two to help mend them, the rest because they need none.
        Command::Init | Command::Doctor | Command::Authoring(_) => {}
        Command::Serve => heed_settings(config, Level::INFO)?,
        _ => heed_settings(config, Level::WARN)?,
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(run(command, config));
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

async fn run(command: Command, config: &Config) -> Result {
    signals::survive_file_size_limit()?;
    match command {
        Command::Init => init::run(),
        Command::Eval(arguments) => eval::run(arguments, config).await,
        Command::Export(arguments) => export::run(arguments, config).await,
        Command::Audit(command) => audit::run(command, config).await,
        Command::Serve => serve::run(config).await,
        Command::Chat(arguments) => chat::run(arguments, config).await,
        Command::Authoring(command) => author(command, config),
        Command::Backup { file } => backup::run(&file, config).await,
        Command::Key(command) => key::run(command, config).await,
        Command::Doctor => doctor::run(config).await,
    }
}

fn author(command: authoring::Command, config: &Config) -> Result {
    use authoring::Command::{Import, Schema};
    if matches!(command, Import { .. } | Schema { form: None }) {
        return authoring::run(command, &Folder::Bundled);
    }
    // Only worth a word, since INTAKE_FORMS is all that these read.
    if let Some(fault) = &config.file.fault {
        writeln!(io::stderr(), "{fault}")?;
    }
    authoring::run(command, &config.folder()?)
}

/// As after `intake export … | head`, which is no failure.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    let mut causes = std::iter::successors(Some(error), |error| error.source());
    causes.any(|cause| {
        let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}
