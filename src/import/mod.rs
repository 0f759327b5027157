//! Other tools' forms as Intake's. Each importer fills a [`draft::FormDraft`], which writes the YAML.

mod block;
mod code;
mod condition;
mod draft;
mod google;
mod jumps;
mod pattern;
mod repair;
mod schema;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod typeform;
mod words;
mod xlsform;
mod yaml;

use std::{fmt, path::Path};

use serde_json::Value as Json;

use self::draft::FormDraft;
pub use self::{table::Row, words::key as heading_key};
use crate::{
    form::{Mistakes, Source, limits},
    text::{self, EncodingError},
};

pub const MAX_BYTES: u64 = 8 << 20;
pub const EXTENSIONS: [&str; 5] = ["xlsx", "xls", "csv", "tsv", "json"];
/// The plain sheet that `intake init` writes.
pub const SAMPLE_SHEET: &str = include_str!("sheet/sample.csv");

const IMAGES: &[&str] = &["jpg", "jpeg", "png", "gif", "webp", "heic"];
const SOUNDS: &[&str] = &["mp3", "m4a", "wav", "ogg", "aac"];
const VIDEOS: &[&str] = &["mp4", "mov", "webm", "3gp"];

#[derive(Debug)]
pub struct Imported {
    /// A form that passes `intake check`.
    pub yaml: String,
    pub omissions: Vec<Omission>,
}

/// Something in the file that the form does not say, or says in another way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Omission {
    origin: Locator,
    reason: String,
}

/// A row, a question or a property of the imported file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Locator {
    /// Omissions are listed in this order.
    position: usize,
    /// Such as `row 12 (age)` or `address.city`; empty for the file as a whole.
    name: String,
}

impl Locator {
    fn row(position: usize) -> Self {
        let name = format!("row {position}");
        Self { position, name }
    }

    /// Such as `question 3 (Your age)`.
    fn titled(noun: &str, position: usize, title: &Json) -> Self {
        let title = words::shortened(&words::label(string(title)), 40);
        let name = format!("{noun} {position} ({title})");
        Self { position, name }
    }
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = match self.origin.name.as_str() {
            "" => format!("(top level): {}", self.reason),
            name => format!("{name}: {}", self.reason),
        };
        f.write_str(&line.replace(char::is_control, " "))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("a file to import is limited to {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("this file is empty")]
    Empty,
    #[error(
        "nothing here can be imported; expected an XLSForm with a `survey` sheet, a sheet with a \
         `Question` column, the JSON of a Typeform or a Google Form, or a JSON Schema"
    )]
    UnknownFormat,
    #[error(transparent)]
    Encoding(#[from] EncodingError),
    #[error("this is not valid JSON: {0}")]
    NotJson(#[from] serde_json::Error),
    #[error(transparent)]
    Table(#[from] table::TableError),
    #[error("with every $ref expanded, this schema is too large to import")]
    TooTangled,
    #[error("a form is limited to {} questions", limits::FIELDS)]
    TooManyQuestions,
    #[error("the form that this would make is over the limit of {} MB", Source::MAX_BYTES >> 20)]
    FormTooLarge,
    #[error(
        "nothing here can be asked{}",
        .0.iter().take(20).map(|omission| format!("\n{omission}")).collect::<String>()
    )]
    NothingToAsk(Vec<Omission>),
    #[error("the form that this would make is not valid:\n{0}")]
    Invalid(#[from] Mistakes),
}

/// Recognises a file by its content. Gives `None` if it is an Intake form already.
pub fn convert(file_name: &str, bytes: &[u8]) -> Result<Option<Imported>, ImportError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let path = Path::new(file_name);
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let extension = extension.to_string_lossy();
    let draft = if let Some(tables) = table::from_workbook(bytes)? {
        xlsform::read(&tables).or_else(|| tables.iter().find_map(sheet::read))
    } else if ["yaml", "yml"].contains(&&*extension) {
        return Ok(None);
    } else {
        let text = text::decode(bytes).map_err(|error| match &*extension {
            "csv" | "tsv" | "txt" | "json" => error.into(),
            _ => ImportError::UnknownFormat,
        })?;
        if text.trim().is_empty() {
            return Err(ImportError::Empty);
        } else if extension == "json" || text.trim_start().starts_with('{') {
            match serde_json::from_str(&text) {
                Ok(json) if !is_intake_form(&json) => from_json(&json),
                // Forms are read as YAML, which allows comments and trailing commas.
                Err(error) if draft::check(&text).is_err() => return Err(error.into()),
                _ => return Ok(None),
            }
        } else {
            sheet::read(&table::from_csv(&text, sheet::known_columns)?)
        }
    };
    let stem = path.file_prefix().unwrap_or_default().to_string_lossy();
    let draft = draft.ok_or(ImportError::UnknownFormat)??;
    draft.finish(&stem).map(Some)
}

/// Reads any list, in CSV or a workbook, below the first row that has this heading. Gives the
/// heading's column, the header and the rows.
pub fn read_list(
    bytes: &[u8],
    heading: &str,
) -> Result<Option<(usize, Row, Vec<Row>)>, ImportError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let column = |row: &Row| {
        let found = row.cells.iter().find(|(_, it)| heading_key(it) == heading);
        found.map(|(column, _)| *column)
    };
    let tables = match table::from_workbook(bytes)? {
        Some(tables) => tables,
        None => vec![table::from_csv(&text::decode(bytes)?, |row| {
            column(row).map_or(0, |_| row.cells.len())
        })?],
    };
    Ok(tables.into_iter().find_map(|table| {
        let mut rows = table.rows.into_iter();
        let (column, header) = rows.find_map(|row| Some((column(&row)?, row)))?;
        Some((column, header, rows.collect()))
    }))
}

fn is_intake_form(json: &Json) -> bool {
    json.get("groups").or(json.get("include")).is_some() && json.get("properties").is_none()
}

/// Like each importer's `read`, gives `None` for another format.
fn from_json(json: &Json) -> Option<Result<FormDraft, ImportError>> {
    typeform::read(json)
        .or_else(|| google::read(json))
        .or_else(|| schema::read(json))
}

/// The items of a JSON list; none if it is missing.
fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON text; empty if it is missing.
fn string(text: &Json) -> &str {
    text.as_str().unwrap_or_default()
}

fn within_limit(questions: usize) -> Result<(), ImportError> {
    let fits = questions <= limits::FIELDS;
    fits.then_some(()).ok_or(ImportError::TooManyQuestions)
}
