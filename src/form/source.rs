//! The text of a form, and what can be wrong with it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Form, FormId};

/// A form's file with all that it includes. Its serde shape is a storage format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub id: FormId,
    pub text: String,
    /// By the name in `include`.
    pub includes: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub message: String,
}

/// Displays as `file:line:column` and the line itself, for each mistake.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0:?}")]
pub struct Mistakes(pub Vec<Mistake>);

impl Source {
    pub const MAX_BYTES: u64 = 1 << 20;
}

impl Form {
    /// Checks a form as its author wrote it, and reports every mistake.
    ///
    /// `path` gives the id and names the file in mistakes. `read` gets the path of an include,
    /// relative to the forms folder and with its extension, and is never given one that leaves it.
    pub fn check(
        _path: &str,
        _bytes: &[u8],
        _read: &dyn Fn(&str) -> std::io::Result<Vec<u8>>,
    ) -> Result<(Form, Source), Mistakes> {
        todo!()
    }

    /// Loads a stored version. Checks that only advise an author are left out, so that making
    /// one stricter never strands an interview.
    pub fn restore(_source: &Source) -> Result<Form, Mistakes> {
        todo!()
    }
}
