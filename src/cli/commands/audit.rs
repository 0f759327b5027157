//! `intake audit show` and `intake audit verify`.

use std::io::{self, Write};

use serde::Serialize;

use crate::{
    chat::InterviewId,
    cli::{
        Config, Result,
        progress::{Faults, ProgressMeter},
    },
    report::{self, Transcript},
    store::{Logged, OpenError, Store, StoreError},
};

#[derive(Debug, clap::Subcommand)]
pub enum AuditCommand {
    /// Print one interview's log as a transcript
    Show {
        /// The interview's reference, or `journal` for the log of what admins did
        id: String,
        /// Print the events as JSON
        #[arg(long)]
        json: bool,
    },
    /// Check every log's hash chain, replay it, and compare the result with what is stored
    Verify,
}

pub async fn run(command: AuditCommand, config: &Config) -> Result {
    // Evidence is read without being touched, even on a read-only disk.
    let location = config.location();
    let store = Store::peek(&location).await?;
    let store = store.ok_or(OpenError::Missing(location.database))?;
    let outcome = match command {
        AuditCommand::Show { id, json } if id.eq_ignore_ascii_case("journal") => {
            show_journal(&store, json).await
        }
        AuditCommand::Show { id, json } => show(&store, InterviewId::typed(&id), json).await,
        AuditCommand::Verify => verify(&store).await,
    };
    store.close().await;
    outcome
}

async fn show(store: &Store, id: InterviewId, json: bool) -> Result {
    let Some(trail) = report::shown_trail(store, &id).await? else {
        let id = id.0.escape_debug();
        return Err(format!(
            "No interview has the reference {id}; `intake export FORM --all` lists a form's."
        )
        .into());
    };
    let mut list = JsonList::default();
    let text = match json {
        true => list.more(&trail.events) + list.end(),
        false => Transcript::of(&id, &trail),
    };
    let written = io::stdout().write_all(text.as_bytes());
    match trail.broken {
        Some(broken) => Err(StoreError::Broken(id, broken).into()),
        None => Ok(written?),
    }
}

async fn show_journal(store: &Store, json: bool) -> Result {
    let (mut list, mut transcript) = (JsonList::default(), Transcript::default());
    let mut written = Ok(());
    let mut print = |text: &str| {
        if written.is_ok() {
            written = io::stdout().write_all(text.as_bytes());
        }
    };
    print(if json { "" } else { "The journal\n" });
    let reading = store.read_journal(|entries| match json {
        true => print(&list.more(entries)),
        false => entries.iter().for_each(|it| print(&transcript.entry(it))),
    });
    let broken = reading.await?;
    print(if json { list.end() } else { "" });
    match broken {
        Some(broken) => Err(format!("The journal is broken: {broken}.").into()),
        None => Ok(written?),
    }
}

async fn verify(store: &Store) -> Result {
    let mut progress = ProgressMeter::new("Checking", Faults::AreTheResult);
    let verified = report::verify(store, &mut progress).await;
    let faults = progress.end();
    let verdict = verified?.verdict(faults);
    match faults {
        0 => Ok(writeln!(io::stdout(), "{verdict}")?),
        _ => Err(verdict.into()),
    }
}

/// A JSON list, given out in pieces.
#[derive(Default)]
struct JsonList {
    count: u64,
}

impl JsonList {
    fn more(&mut self, events: &[Logged<impl Serialize>]) -> String {
        let item = |logged| {
            let before = if self.count == 0 { '[' } else { ',' };
            self.count += 1;
            format!("{before}\n{}", report::json_line(self.count, logged))
        };
        events.iter().map(item).collect()
    }

    fn end(&self) -> &'static str {
        if self.count == 0 { "[]\n" } else { "\n]\n" }
    }
}
