//! The tools that a model is offered, and their arguments. None submits, consents or reviews.

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use crate::model::Tool;

pub const FILL: &str = "fill_qualification_form";
pub const READ: &str = "read_filled_data";
pub const CHECK: &str = "check_completion";
pub const SKIP: &str = "skip_field";
pub const REOPEN: &str = "reopen_field";
pub const EXPLAIN: &str = "explain_field";
pub const PERSON: &str = "ask_for_person";
pub const DOUBT: &str = "raise_doubt";

#[derive(Deserialize)]
pub struct Fill {
    pub answers: Vec<Answer>,
}

#[derive(Deserialize)]
pub struct Answer {
    pub field: String,
    #[serde(default)]
    pub quote: String,
    /// A string by the schema, which not every server enforces.
    #[serde(default)]
    pub value: Json,
    pub doubt: Option<String>,
}

#[derive(Deserialize)]
pub struct OnField {
    pub field: String,
    #[serde(default)]
    pub quote: String,
}

#[derive(Deserialize)]
pub struct RaiseDoubt {
    pub field: String,
    pub doubt: String,
    #[serde(default)]
    pub fix: Json,
}

pub fn definitions() -> Vec<Tool> {
    let answers =
        json!({ "type": "array", "items": strings(&["field", "quote", "value"], &["doubt"]) });
    let tool = |name, description, parameters| Tool {
        name,
        description,
        parameters,
    };
    vec![
        tool(
            FILL,
            "Record the answers in the message; an empty list if it gives none.",
            object([("answers", answers)]),
        ),
        tool(
            READ,
            "The answers so far. You already have them.",
            object([]),
        ),
        tool(
            CHECK,
            "Missing fields and errors. Seldom needed.",
            object([]),
        ),
        tool(
            SKIP,
            "They decline an optional field or, given a repeating group's name, have no more entries.",
            strings(&["field", "quote"], &[]),
        ),
        tool(
            REOPEN,
            "They want to change an answer but gave no new one.",
            strings(&["field"], &[]),
        ),
        tool(
            EXPLAIN,
            "Show the form's own help for a field.",
            strings(&["field"], &[]),
        ),
        tool(PERSON, "They ask to talk to a human.", object([])),
        tool(
            DOUBT,
            "Query a stored answer in one short sentence, with the likely value if you know it.",
            strings(&["field", "doubt"], &["fix"]),
        ),
    ]
}

/// Gemini refuses a list of types, so an optional argument is a string that may be empty.
fn strings(needed: &[&'static str], optional: &[&'static str]) -> Json {
    let needed = needed
        .iter()
        .map(|name| (*name, json!({ "type": "string" })));
    let optional = optional.iter().map(|name| {
        (
            *name,
            json!({ "type": "string", "description": "Empty if none." }),
        )
    });
    object(needed.chain(optional))
}

/// Strict mode wants every property required, and no others allowed.
fn object(properties: impl IntoIterator<Item = (&'static str, Json)>) -> Json {
    let properties: Map<String, Json> = properties
        .into_iter()
        .map(|(name, schema)| (name.to_owned(), schema))
        .collect();
    let required: Vec<&String> = properties.keys().collect();
    json!({
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": false,
    })
}
