//! Writing out the files that people uploaded, as `FOLDER/ID/FIELD-NAME`.

use std::{
    collections::HashSet,
    fs,
    io::{self, Write},
    path::Path,
};

use super::{ExportError, off_the_runtime};
use crate::{
    form::{Form, Slot},
    report::{Watcher, inert, record::answers},
    store::{Store, Stored},
    value::Value,
};

/// For the field and for the name, which together must stay under a file system's 255.
const PART_BYTES: usize = 120;

pub(super) async fn write_out(
    store: &Store,
    Stored { state, tip }: &Stored,
    form: &Form,
    folder: &Path,
    watcher: &mut dyn Watcher,
) -> Result<(), ExportError> {
    let mut taken = HashSet::new();
    for answer in answers(state, form).iter() {
        let Value::File(file) = &answer.value else {
            continue;
        };
        let name = unique_name(&answer.slot, &file.name, &mut taken);
        let path = folder.join(plain(&state.id.0)).join(name);
        match store.file(tip, file).await {
            Ok(bytes) => {
                let target = path.clone();
                let written = off_the_runtime(move || write_whole(&target, &bytes)).await;
                written.map_err(|error| ExportError::Upload(path, error))?;
            }
            Err(error) if error.is_outage() => return Err(error.into()),
            Err(error) => {
                let (id, slot) = (&state.id, &answer.slot);
                watcher.fault(format!("The file for {slot} in {id} is left out. {error}"));
            }
        }
    }
    Ok(())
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
fn plain(name: &str) -> String {
    let is_special = |c: char| inert::is_active(c) || r#"/\:*?"<>|"#.contains(c);
    let name = name.replace(is_special, "_");
    let name = name.trim_end_matches(['.', ' ']);
    let start = name.ceil_char_boundary(name.len().saturating_sub(PART_BYTES));
    name[start..].to_owned()
}

fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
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
