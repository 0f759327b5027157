//! `intake key rotate`.

use std::io::{self, Write};

use crate::{
    cli::{
        Config, Result,
        progress::{Faults, ProgressMeter, note},
    },
    report::Watcher,
    store::{IfMissing, Store},
};

#[derive(Debug, clap::Subcommand)]
pub enum KeyCommand {
    /// Put the database under a new master key; stop the bot first
    Rotate,
}

pub async fn run(KeyCommand::Rotate: KeyCommand, config: &Config) -> Result {
    let location = config.location();
    let store = Store::open(&location, IfMissing::Fail).await?;
    let rotating = async {
        let _claim = location.claim()?;
        let mut progress = ProgressMeter::new("Rotating", Faults::AreErrors);
        let advance = |done, all| {
            progress.expect(all);
            progress.advance(done);
        };
        store.rotate_key(&location, advance).await
    };
    let rotated = rotating.await;
    store.close().await;
    let rotated = rotated?;
    for id in &rotated.damaged {
        let id = id.0.escape_debug();
        note(format!(
            "The key of {id} was damaged already, and is left as it was."
        ));
    }
    let new = rotated.new_key.display();
    let next_steps = match &rotated.old_key {
        Some(old) => format!(
            "Earlier backups need the old key, which is now in {}; move that file away from here.",
            old.display()
        ),
        None => format!(
            "Set INTAKE_KEY to its text, then delete {new}. Earlier backups need the old key."
        ),
    };
    Ok(writeln!(
        io::stdout(),
        "The new key is in {new}; keep a copy somewhere else. {next_steps}"
    )?)
}
