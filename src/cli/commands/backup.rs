//! `intake backup`.

use std::{
    io::{self, Write},
    path::Path,
};

use crate::cli::{Config, Result, progress, signals};

pub async fn run(file: &Path, config: &Config) -> Result {
    let (location, name) = (config.location(), file.display());
    signals::survive_hangup()?;
    let stop_requested = signals::stop_requested()?;
    let bar = progress::bar("Copying", progress::BYTES);
    let advance = |done, all| {
        bar.set_length(all);
        bar.set_position(done);
    };
    tokio::select! {
        copied = location.back_up(file, advance) => copied?,
        () = stop_requested => {
            return Err(format!("The backup was interrupted, so {name} was not written.").into());
        }
    }
    bar.finish_and_clear();
    // The copy is kept even so, because the key may yet be found.
    let key = location
        .key_origin()
        .await
        .map_err(|error| format!("Wrote {name}, but the key that reads it is not here. {error}"))?;
    Ok(writeln!(
        io::stdout(),
        "Wrote {name}. It cannot be read without the key in {key}, so keep a copy of that too, \
         somewhere else.",
    )?)
}
