//! Where an export goes: a stream, or a file that appears whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use super::{Config, Result};
use crate::{app::Folder, report::WholeFile, store::Location};

pub enum ExportOutput {
    Stream(Box<dyn Write + Send>),
    /// Takes the path's place only once it is whole.
    Draft(WholeFile),
}

impl ExportOutput {
    pub fn to(path: &Path, config: &Config) -> Result<Self> {
        let failed = |error| unwritable(path, &error);
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(failed(io::ErrorKind::IsADirectory.into()).into());
        }
        if path.exists() && !path.is_file() {
            // A pipe or a device is written to, never replaced. A folder fails here.
            let stream = File::options().write(true).open(path).map_err(failed)?;
            return Ok(Self::Stream(Box::new(stream)));
        }
        let target = resolved(path).map_err(failed)?;
        if is_precious(&target, &config.location()) {
            return Err(format!(
                "{} is a database or belongs with one; give --output another name.",
                path.display()
            )
            .into());
        }
        if is_form(&target, &config.folder().unwrap_or(Folder::Bundled)) {
            return Err(format!(
                "{} is a form's file, or would be read as one; give --output another name.",
                path.display()
            )
            .into());
        }
        Ok(Self::Draft(WholeFile::create(target).map_err(failed)?))
    }

    pub fn close(mut self) -> io::Result<()> {
        self.flush()?;
        if let Self::Draft(mut draft) = self {
            draft.contents().sync_all()?;
            draft.finish()?;
        }
        Ok(())
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::Draft(draft) => draft.contents(),
        }
    }
}

impl Write for ExportOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

/// With links followed, whether or not the file exists yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        let name = path.file_name().ok_or(error)?;
        Ok(fs::canonicalize(path.with_file_name("."))?.join(name))
    })
}

/// Any SQLite file, which takes in backups, and whatever this database needs beside it.
fn is_precious(target: &Path, location: &Location) -> bool {
    const SQLITE: &[u8; 16] = b"SQLite format 3\0";
    let database = resolved(&location.database).unwrap_or_default();
    let companions = ["", "-wal", "-shm", "-journal", ".lock"].map(|ending| {
        let mut name = database.clone().into_os_string();
        name.push(ending);
        PathBuf::from(name)
    });
    let others = [location.key_file(), location.next_key_file(), ".env".into()];
    let mut start = [0; SQLITE.len()];
    // Ours are ruled out first: closing a file would drop SQLite's locks on it.
    companions.iter().any(|path| path == target)
        || is_old_key(target, location)
        || others
            .iter()
            .any(|path| resolved(path).is_ok_and(|path| path == target))
        || File::open(target)
            .and_then(|mut file| file.read_exact(&mut start))
            .is_ok()
            && start == *SQLITE
}

/// As `intake key rotate` names them.
fn is_old_key(target: &Path, location: &Location) -> bool {
    target.is_file()
        && resolved(&location.key_file()).is_ok_and(|key| target.with_extension("") == key)
}

/// A form wherever it is, even one with mistakes, and any name that the bot would take for one.
fn is_form(target: &Path, folder: &Folder) -> bool {
    let extension = target.extension().unwrap_or_default().to_ascii_lowercase();
    let is_yaml = extension == "yaml" || extension == "yml";
    let is_served = matches!(folder, Folder::Disk(folder)
        if fs::canonicalize(folder).is_ok_and(|it| target.parent() == Some(&it)));
    let loads = || folder.load(&target.to_string_lossy()).is_ok();
    is_served && (is_yaml || extension == "json") || target.exists() && (is_yaml || loads())
}

pub fn unwritable(path: &Path, error: &io::Error) -> String {
    let (path, why) = (path.display(), error.kind());
    format!("Cannot write {path} ({why}); check the path and its folder's permissions.")
}
