//! Modals. Each carries what it is for, so one left open outlives a restart.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    blocks::label,
    interaction::{Input, Origin, State},
};
use crate::{
    chat::{Action, Body, Command, Dialog},
    wording::slack as wording,
};

const MAX_TITLE: usize = 24;
const MAX_INPUT_LABEL: usize = 2000;
const MAX_INPUT: u16 = 3000;

/// A modal's `private_metadata`.
#[derive(Serialize, Deserialize)]
struct Metadata {
    origin: Origin,
    purpose: Purpose,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Purpose {
    /// With the encoded action.
    Press(String),
    /// With the rest of the command, and the name of the parameter.
    File(Command, String),
}

#[derive(Deserialize)]
pub(super) struct View {
    private_metadata: String,
    state: State,
}

pub(super) fn dialog(dialog: Dialog, action: &Action, origin: Origin) -> Value {
    let input = json!({
        "type": "plain_text_input",
        "multiline": true,
        "focus_on_load": true,
        "max_length": dialog.max_length.min(MAX_INPUT),
    });
    let purpose = Purpose::Press(action.encode());
    modal(
        dialog.title,
        dialog.label,
        input,
        Metadata { origin, purpose },
    )
}

pub(super) fn file(command: Command, parameter: &str, origin: Origin) -> Value {
    let input = json!({"type": "file_input", "max_files": 1});
    let purpose = Purpose::File(command, parameter.to_owned());
    let metadata = Metadata { origin, purpose };
    modal(
        wording::publish_title(),
        wording::publish_label(),
        input,
        metadata,
    )
}

fn modal(title: &str, question: &str, mut input: Value, metadata: Metadata) -> Value {
    input["action_id"] = "input".into();
    json!({
        "type": "modal",
        "title": label(title, MAX_TITLE),
        "submit": label(wording::send(), MAX_TITLE),
        "close": label(wording::close(), MAX_TITLE),
        "private_metadata": json!(metadata).to_string(),
        "blocks": [{
            "type": "input",
            "block_id": "input",
            "label": label(question, MAX_INPUT_LABEL),
            "element": input,
        }],
    })
}

impl View {
    /// What was submitted, and where the modal was opened from.
    pub fn read(self) -> Option<(Origin, Body)> {
        let metadata: Metadata = serde_json::from_str(&self.private_metadata).ok()?;
        let blocks = self.state.values.into_values();
        let input: Input = blocks.flat_map(HashMap::into_values).next()?;
        let body = match metadata.purpose {
            Purpose::Press(action) => Body::Press {
                action: Action::decode(&action)?,
                picks: Vec::new(),
                text: Some(input.value.unwrap_or_default()),
            },
            Purpose::File(command, name) => {
                Body::Command(command.with(&name, input.files?.pop()?.into_upload()?))
            }
        };
        Some((metadata.origin, body))
    }
}
