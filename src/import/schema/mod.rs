//! A JSON Schema as a form.

mod branches;
mod field;
mod layout;
mod shape;
mod variants;

use serde_json::Value as Json;

use self::{branches::FieldsByPath, layout::Layout, shape::Resolver};
use super::{ImportError, draft::FormDraft};
use crate::form::phrasing;

const KEYWORDS: [&str; 7] = [
    "$schema",
    "$ref",
    "type",
    "properties",
    "allOf",
    "anyOf",
    "oneOf",
];

pub fn read(schema: &Json) -> Option<Result<FormDraft, ImportError>> {
    let is_schema = KEYWORDS.iter().any(|keyword| schema.get(keyword).is_some());
    // An `if` may read a later property, so a first pass learns each one's field.
    is_schema.then(|| Ok(lay_out(schema, &lay_out(schema, &FieldsByPath::new())?.1)?.0))
}

fn lay_out(schema: &Json, known: &FieldsByPath) -> Result<(FormDraft, FieldsByPath), ImportError> {
    let resolver = Resolver::new(schema);
    let root = resolver.resolve(schema, &[]);
    let title = root.text("title").or(root.type_title).unwrap_or_default();
    let description = root.text("description").unwrap_or_default();
    let (mut draft, subjects) = Layout::of(&resolver, root, known);
    draft.title = if title.contains(' ') {
        title.to_owned()
    } else {
        phrasing::label(title)
    };
    draft.description = description.trim().to_owned();
    match resolver.is_exhausted() {
        true => Err(ImportError::TooTangled),
        false => Ok((draft, subjects)),
    }
}
