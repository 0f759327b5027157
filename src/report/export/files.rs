//! Writing out the files that people uploaded, as `FOLDER/ID/FIELD-NAME`.

use std::{
    collections::HashSet,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{ExportError, archive::ArchiveWriter, blocking};
use crate::{
    chat::InterviewId,
    form::Slot,
    report::{Record, Watcher, WholeFile, audit::verify::never_stored, escape},
    store::{AuditError, LogHead, Store, StoreError},
    value::FileRef,
};

/// For the field and for the name, which together must stay under a file system's 255.
const PART_BYTES: usize = 120;

pub(super) enum Destination {
    Folder(PathBuf),
    /// Under `files/`.
    Archive(ArchiveWriter),
}

pub(super) async fn write_out(
    store: &Store,
    record: &Record<'_>,
    head: &LogHead,
    destination: &Destination,
    watcher: &mut dyn Watcher,
) -> Result<(), ExportError> {
    let (id, mut taken) = (&record.state.id, HashSet::new());
    let mut files = Vec::new();
    for answer in record.answers.iter() {
        files.extend(answer.value.files().iter().map(|file| (&answer.slot, file)));
    }
    for (slot, file) in files {
        let name = unique_name(slot, &file.name, &mut taken);
        match store.read_file(head, file).await {
            Ok(Some(bytes)) => destination.add(plain(&id.0), name, bytes).await?,
            Ok(None) if was_never_stored(store, id, file).await? => {
                watcher.missing(never_stored(id, slot, file));
            }
            Ok(None) => watcher.fault(format!(
                "The file for {slot} in {id} is left out. It was removed."
            )),
            Err(error) if error.is_outage() => return Err(error.into()),
            Err(error) => {
                watcher.fault(format!("The file for {slot} in {id} is left out. {error}"));
            }
        }
    }
    Ok(())
}

impl Destination {
    async fn add(&self, id: String, name: String, bytes: Vec<u8>) -> Result<(), ExportError> {
        match self {
            Self::Archive(entries) => Ok(entries.add(format!("files/{id}/{name}"), bytes).await?),
            Self::Folder(folder) => {
                let path = folder.join(id).join(name);
                let target = path.clone();
                let written = blocking(move || write_whole(&target, &bytes)).await;
                written.map_err(|error| ExportError::Upload(path, error))
            }
        }
    }
}

/// Only the log tells a file that was never stored from one that was removed.
async fn was_never_stored(
    store: &Store,
    id: &InterviewId,
    file: &FileRef,
) -> Result<bool, StoreError> {
    match store.examine(std::slice::from_ref(id)).await.pop() {
        Some(Ok(intact)) => Ok(intact.never_stored.iter().any(|(_, it)| it == file)),
        Some(Err(AuditError::Store(error))) if error.is_outage() => Err(error),
        _ => Ok(false),
    }
}

/// Unique even where the file system ignores case.
fn unique_name(slot: &Slot, uploaded: &str, taken: &mut HashSet<String>) -> String {
    let (field, uploaded) = (plain(&slot.to_string()), plain(uploaded));
    let mut name = format!("{field}-{uploaded}");
    let mut number = 1;
    while !taken.insert(name.to_lowercase()) {
        number += 1;
        name = format!("{field}-{number}-{uploaded}");
    }
    name
}

/// One part of a path on any system. A long one keeps its end, where the extension is.
pub(super) fn plain(name: &str) -> String {
    let is_special = |c: char| escape::is_active(c) || r#"/\:*?"<>|"#.contains(c);
    let name = name.replace(is_special, "_");
    let name = name.trim_end_matches(['.', ' ']);
    let start = name.ceil_char_boundary(name.len().saturating_sub(PART_BYTES));
    name[start..].to_owned()
}

fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = WholeFile::create(path.to_owned())?;
    file.contents().write_all(bytes)?;
    file.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_uploaded_name_is_one_part_of_a_path_and_never_anothers() {
        let mut taken = HashSet::new();
        let mut name = |field, uploaded| unique_name(&Slot::single(field), uploaded, &mut taken);
        assert_eq!(name("cv", "../../Zoë.pdf"), "cv-.._.._Zoë.pdf");
        assert_eq!(name("cv", r"C:\a.pdf"), "cv-C__a.pdf");
        assert_eq!(name("cv", ".."), "cv-");
        assert_eq!(name("CV", ".."), "CV-2-");
        let long = "é".repeat(300) + ".pdf";
        assert_eq!(name("cv", &long), format!("cv-{}.pdf", "é".repeat(58)));
    }
}
