//! `intake backup`.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{Config, Result};

pub async fn run(file: &Path, config: &Config) -> Result {
    let location = config.location();
    location.back_up(file).await?;
    let key = match location.key {
        Some(_) => "INTAKE_KEY".to_owned(),
        None => location.key_file().display().to_string(),
    };
    Ok(writeln!(
        io::stdout(),
        "Wrote {}. It cannot be read without the key in {key}, so keep a copy of that too, \
         somewhere else.",
        file.display()
    )?)
}
