//! Arguments, configuration and start-up.

mod authoring;
mod chat;
mod config;
mod edge;
mod eval;
mod init;
mod logging;
mod serve;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

use config::Config;

/// Its message is shown to the operator as it is, so it says what to do.
type Error = Box<dyn std::error::Error + Send + Sync>;
type Result<T = ()> = std::result::Result<T, Error>;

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
    /// Run recorded messages through the interviewer, and score what it stores
    Eval(eval::Arguments),
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    // Two of the TLS providers are compiled in, and rustls panics unless one is chosen.
    let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
    match start(arguments.command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn start(command: Option<Command>) -> Result {
    let config = Config::load()?;
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(run(command, &config));
    // A thread may still be waiting for a line of input.
    runtime.shutdown_background();
    outcome
}

async fn run(command: Option<Command>, config: &Config) -> Result {
    let command = command.unwrap_or_else(|| match config.has_platform() {
        true => Command::Serve,
        false => Command::Chat(chat::Arguments::default()),
    });
    logging::start(config, matches!(command, Command::Serve))?;
    match command {
        Command::Init => init::run(),
        Command::Eval(arguments) => eval::run(arguments, config).await,
        Command::Serve => serve::run(config).await,
        Command::Chat(arguments) => chat::run(arguments, config).await,
        Command::Authoring(command) => authoring::run(command, &config.folder()?),
    }
}

/// As after `intake export … | head`, which is no failure.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    let mut causes = std::iter::successors(Some(error), |error| error.source());
    causes.any(|cause| {
        let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}
