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
    io::{self, Write},
    path::PathBuf,
};

use clap::Subcommand;

use super::{Config, Result, signals};
use crate::app::Folder;

#[derive(Subcommand)]
pub enum Command {
    /// Write the example forms and a .env here, overwriting nothing
    Init,
    /// Run the bot on every configured platform
    Serve,
    /// Fill in a form in the terminal
    Chat(chat::Arguments),
    /// Try a form in a browser, playing every part; needs no token and keeps nothing
    Preview(preview::Arguments),
    #[command(flatten)]
    Authoring(authoring::Command),
    /// Invite everybody on a list, with the answers that it gives
    Invite(invite::Arguments),
    /// Load the list of who manages whom, in place of the last
    Directory {
        /// CSV or XLSX, with `person`, `manager` and any other columns
        file: PathBuf,
    },
    /// Write a form's submissions as JSON, CSV, XLSX, HTML or an auditor's pack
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

pub async fn run(command: Command, config: &Config) -> Result {
    signals::survive_file_size_limit()?;
    match command {
        Command::Init => init::run(),
        Command::Eval(arguments) => eval::run(arguments, config).await,
        Command::Export(arguments) => export::run(arguments, config).await,
        Command::Audit(command) => audit::run(command, config).await,
        Command::Invite(arguments) => Box::pin(invite::invite(arguments, config)).await,
        Command::Directory { file } => Box::pin(invite::directory(&file, config)).await,
        Command::Serve => serve::run(config).await,
        Command::Chat(arguments) => chat::run(arguments, config).await,
        Command::Preview(arguments) => preview::run(arguments, config).await,
        Command::Authoring(command) => author(command, config),
        Command::Backup { file } => backup::run(&file, config).await,
        Command::Key(command) => key::run(command, config).await,
        Command::Doctor => doctor::run(config).await,
    }
}

fn author(command: authoring::Command, config: &Config) -> Result {
    use authoring::Command::{Import, Schema};
    if matches!(command, Import { .. } | Schema { form: None }) {
        return authoring::run(command, &Folder::Bundled, &config.reach(None));
    }
    // Only worth a word, since INTAKE_FORMS is all that these read.
    if let Some(fault) = &config.file.fault {
        writeln!(io::stderr(), "{fault}")?;
    }
    authoring::run(command, &config.folder()?, &config.reach(None))
}
