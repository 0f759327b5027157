//! One file for each command.

mod audit;
mod authoring;
mod backup;
mod chat;
mod doctor;
mod eval;
mod export;
mod init;
mod invite;
mod key;
mod preview;
mod serve;

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use clap::Subcommand;

use super::{Config, Result, signals};
use crate::{app::FolderError, import};

/// For `chat` and `preview`.
const DEFAULT_FORM: &str = "onboarding";

#[derive(Subcommand)]
pub enum CliCommand {
    /// Write the example forms and a .env here, overwriting nothing
    Init,
    /// Run the bot on every configured platform
    Serve,
    /// Fill in a form in the terminal
    Chat(chat::ChatArguments),
    /// Try a form in a browser, playing every part; needs no token and keeps nothing
    Preview(preview::PreviewArguments),
    #[command(flatten)]
    Authoring(authoring::AuthoringCommand),
    /// Invite everybody on a list, with the answers that it gives
    Invite(invite::InviteArguments),
    /// Load the list of who manages whom, in place of the last
    Directory {
        /// CSV or XLSX, with `person`, `manager` and any other columns
        file: PathBuf,
    },
    /// Write a form's submissions as JSON, CSV, XLSX, HTML or an auditor's pack
    Export(export::ExportArguments),
    /// Read an interview's log, or check every log for tampering
    #[command(subcommand)]
    Audit(audit::AuditCommand),
    /// Copy the database to a new file; the bot may keep running
    Backup {
        /// The file to make; an existing one is never overwritten
        file: PathBuf,
    },
    /// Change the key that the database is encrypted under
    #[command(subcommand)]
    Key(key::KeyCommand),
    /// Check the settings, forms, database, platforms and model, and say how to mend each fault
    Doctor,
    /// Run recorded messages through the interviewer, and score what it stores
    Eval(eval::EvalArguments),
}

pub async fn run(command: CliCommand, config: &Config) -> Result {
    signals::survive_file_size_limit()?;
    match command {
        CliCommand::Init => init::run(),
        CliCommand::Eval(arguments) => eval::run(arguments, config).await,
        CliCommand::Export(arguments) => export::run(arguments, config).await,
        CliCommand::Audit(command) => audit::run(command, config).await,
        CliCommand::Invite(arguments) => Box::pin(invite::invite(arguments, config)).await,
        CliCommand::Directory { file } => Box::pin(invite::directory(&file, config)).await,
        CliCommand::Serve => serve::run(config).await,
        CliCommand::Chat(arguments) => chat::run(arguments, config).await,
        CliCommand::Preview(arguments) => preview::run(arguments, config).await,
        CliCommand::Authoring(command) => authoring::run(command, config),
        CliCommand::Backup { file } => backup::run(&file, config).await,
        CliCommand::Key(command) => key::run(command, config).await,
        CliCommand::Doctor => doctor::run(config).await,
    }
}

/// A form to import, or a list. One byte past the limit is enough for a refusal.
fn read_input(path: &Path) -> Result<Vec<u8>, FolderError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(import::MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|why| FolderError::Unreadable(path.into(), why))?;
    Ok(bytes)
}
