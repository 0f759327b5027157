//! When the bundled examples stand in for a forms folder. They never do for a database with forms
//! of its own, where an example would replace the operator's form of the same id.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::Result;
use crate::{
    app::{Folder, Loaded},
    form::Source,
    store::Store,
};

/// The fingerprint of each earlier release's examples, starting with 0.1.0's.
const EARLIER_EXAMPLES: &[&str] = &[
    "58dcbd7ce6b2ba938019ed639bffe0ef0532d41b5c287f752cf32ed4e5426969",
    "eaffeaf62c270320cbcf0fd8215b2e36e3dcead854b3f40862e87e29d738e42f",
];

const FOLDER_MISSING: &str = "There is no forms folder here, and this database has forms of its \
    own; put the folder back, or set INTAKE_FORMS to it.";

pub const ONLY_PUBLISHED: &str =
    "There is no forms folder, so only forms from /form publish are served.";

/// The form files to serve: none if there is no folder, and admins have published forms.
pub async fn files_to_serve(
    folder: &Folder,
    store: Option<&Store>,
) -> Result<Vec<(String, Loaded)>> {
    let files = folder.load_all()?;
    let (Folder::Bundled, Some(store)) = (folder, store) else {
        return Ok(files);
    };
    let mut stored = Vec::new();
    for form in store.current_forms().await? {
        if form.published {
            return Ok(Vec::new());
        }
        stored.push(store.form_source(&form.id, form.version).await?);
    }
    let examples = files
        .iter()
        .filter_map(|(_, it)| Some(&it.as_ref().ok()?.1));
    let (found, today) = (fingerprint(&stored), fingerprint(examples));
    match stored.is_empty() || found == today || EARLIER_EXAMPLES.contains(&found.as_str()) {
        true => Ok(files),
        false => Err(FOLDER_MISSING.into()),
    }
}

/// The database's form with the example's id, if it has one.
pub async fn own_form_or(example: Source, store: &Store) -> Result<Source> {
    let forms = store.current_forms().await?;
    match forms.iter().find(|form| form.id == example.id) {
        Some(own) => Ok(store.form_source(&own.id, own.version).await?),
        None => Ok(example),
    }
}

fn fingerprint<'s>(sources: impl IntoIterator<Item = &'s Source>) -> String {
    let parts = |it: &'s Source| (it.id.as_str(), &it.text, &it.includes);
    let mut forms: Vec<_> = sources.into_iter().map(parts).collect();
    forms.sort();
    hex::encode(Sha256::digest(json!(forms).to_string()))
}
