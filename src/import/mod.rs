//! A JSON Schema as a form.

mod field;
mod layout;
mod shape;
#[cfg(test)]
mod tests;
mod variants;

use std::{fmt, io};

use serde_json::{Value as Json, json};

use self::{layout::Layout, shape::Resolver};
use crate::form::{Form, Mistakes, limits, phrasing, schema::merged};

#[derive(Debug)]
pub struct Imported {
    /// A form that passes [`Form::check`].
    pub yaml: String,
    pub omissions: Vec<Omission>,
}

/// Something in the schema that the form does not say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Omission {
    /// Such as `address.city` or `contacts[]`; empty for the schema itself.
    pub path: String,
    pub reason: String,
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = if self.path.is_empty() {
            "(top level)"
        } else {
            &self.path
        };
        let line = format!("{path}: {}", self.reason);
        f.write_str(&line.replace(char::is_control, " "))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("a schema is limited to {} MB", Imported::MAX_SCHEMA_BYTES >> 20)]
    TooLarge,
    #[error("this file is not UTF-8 text; save it with the encoding UTF-8")]
    NotUtf8,
    #[error("this is not valid JSON: {0}")]
    NotJson(#[from] serde_json::Error),
    #[error("with every $ref expanded, this schema is too large to import")]
    TooTangled,
    #[error(
        "nothing here can be asked; expected a JSON Schema of an object with `properties`{}",
        .0.iter().map(|omission| format!("\n{omission}")).collect::<String>()
    )]
    NothingToAsk(Vec<Omission>),
    #[error("cannot write the form: {0}")]
    Unwritable(#[from] serde_saphyr::SerializeError),
    #[error("the form that this would make is not valid:\n{0}")]
    Invalid(#[from] Mistakes),
}

impl Imported {
    pub const MAX_SCHEMA_BYTES: u64 = 8 << 20;
}

/// `name`, such as the file's, gives the title if the schema has none.
pub fn import(name: &str, bytes: &[u8]) -> Result<Imported, ImportError> {
    if bytes.len() as u64 > Imported::MAX_SCHEMA_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = str::from_utf8(bytes).map_err(|_| ImportError::NotUtf8)?;
    let schema: Json = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    let resolver = Resolver::new(&schema);
    let root = resolver.resolve(&schema, &[]);
    let title = root.text("title").or(root.type_title).unwrap_or(name);
    let title = if title.contains(' ') {
        title.to_owned()
    } else {
        phrasing::label(title)
    };
    let heading = json!({
        "title": shortened(&title, limits::LABEL_LENGTH).unwrap_or("Imported form"),
        "description": root.text("description").and_then(|it| shortened(it, limits::TEXT_LENGTH)),
    });
    let (groups, omissions) = Layout::of(&resolver, root);
    if resolver.is_exhausted() {
        return Err(ImportError::TooTangled);
    }
    if groups.is_empty() {
        return Err(ImportError::NothingToAsk(omissions));
    }
    let yaml = serde_saphyr::to_string(&merged(heading, json!({"groups": groups})))?;
    check(&yaml)?;
    Ok(Imported { yaml, omissions })
}

fn check(text: &str) -> Result<(), Mistakes> {
    let no_includes = |_: &str| Err(io::ErrorKind::NotFound.into());
    Form::check("imported.yaml", text.as_bytes(), &no_includes).map(drop)
}

/// `None` if it is blank.
fn shortened(text: &str, characters: usize) -> Option<&str> {
    let end = text.char_indices().nth(characters);
    Some(end.map_or(text, |(end, _)| &text[..end]).trim()).filter(|text| !text.is_empty())
}
