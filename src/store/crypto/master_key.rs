//! The operator's key, which wraps all others.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use super::key::Key;
use crate::{
    store::{
        Location, OpenError,
        database::location::{folder_of, sync_folder_of},
    },
    text,
};

const MIN_LENGTH: usize = 32;

pub struct MasterKey {
    pub key: Key,
    pub id: String,
    /// Where it came from, for messages.
    pub origin: String,
}

impl MasterKey {
    /// From the variable, or else the file beside the database.
    pub fn find(location: &Location) -> Result<Self, OpenError> {
        match &location.key {
            Some(text) => Self::read(text, "INTAKE_KEY".to_owned()),
            None => Self::in_file(location.key_file()),
        }
    }

    /// The operator's key or, if a rotation has not been finished, the new one.
    pub fn with_id(location: &Location, id: &str) -> Result<Self, OpenError> {
        let usual = Self::find(location)?;
        if usual.id == id {
            return Ok(usual);
        }
        let next = Self::in_file(location.next_key_file()).ok();
        let next = next.filter(|next| next.id == id);
        next.ok_or(OpenError::KeyWrong(usual.origin))
    }

    pub fn in_file(path: PathBuf) -> Result<Self, OpenError> {
        let bytes = fs::read(&path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => OpenError::KeyMissing(path.clone()),
            _ => OpenError::file(&path, error),
        })?;
        match text::decode(&bytes) {
            Ok(text) => Self::read(&text, path.display().to_string()),
            Err(_) => Err(OpenError::KeyNotText(path)),
        }
    }

    /// Only for a database that holds nothing yet.
    pub fn find_or_make(location: &Location) -> Result<Self, OpenError> {
        match Self::find(location) {
            Err(OpenError::KeyMissing(path)) => {
                write_new(&path).map_err(|error| OpenError::file(&path, error))?;
                Self::find(location)
            }
            found => found,
        }
    }

    fn read(text: &str, origin: String) -> Result<Self, OpenError> {
        // `INTAKE_KEY=$(cat intake.key)` brings along the file's byte-order mark.
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.len() < MIN_LENGTH || Path::new(text).is_file() {
            return Err(OpenError::KeyMalformed(origin));
        }
        let key = Key::new(Sha256::digest(text).into());
        let id = hex::encode(&key.hash(&[b"id"])[..8]);
        Ok(Self { key, id, origin })
    }
}

impl Location {
    /// Where the key that opens the database is.
    pub async fn key_origin(&self) -> Result<String, OpenError> {
        let root = self.inspect().await?;
        let root = root.ok_or_else(|| OpenError::Missing(self.database.clone()))?;
        Ok(MasterKey::with_id(self, &root.master_id)?.origin)
    }
}

/// The file appears whole or not at all, with mode 0600, and never replaces another.
pub fn write_new(path: &Path) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(folder_of(path))?;
    writeln!(file, "{}", hex::encode(rand::random::<[u8; 32]>()))?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        Err(failed) if failed.error.kind() != io::ErrorKind::AlreadyExists => Err(failed.error),
        _ => {
            sync_folder_of(path);
            Ok(())
        }
    }
}
