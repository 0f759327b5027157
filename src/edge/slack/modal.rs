//! Modals. Each carries what it is for, so one left open outlives a restart.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    interaction::{ControlValue, ControlValues, EventOrigin},
    limits,
    render::label,
};
use crate::{
    chat::{Action, Body, Command, Dialog},
    wording::catalogue::fixed,
};

/// A modal's `private_metadata`.
#[derive(Serialize, Deserialize)]
struct ModalMetadata {
    origin: EventOrigin,
    purpose: ModalPurpose,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ModalPurpose {
    /// With the encoded action.
    Press(String),
    /// With the rest of the command, and the name of the parameter.
    File(Command, String),
}

#[derive(Deserialize)]
pub(super) struct View {
    private_metadata: String,
    state: ControlValues,
}

pub(super) fn dialog(dialog: Dialog, action: &Action, origin: EventOrigin) -> Value {
    let input = json!({
        "type": "plain_text_input",
        "multiline": true,
        "focus_on_load": true,
        "max_length": dialog.max_length.min(limits::INPUT),
    });
    let purpose = ModalPurpose::Press(action.encode());
    modal(
        dialog.title,
        dialog.label,
        input,
        ModalMetadata { origin, purpose },
    )
}

pub(super) fn file(command: Command, parameter: &str, origin: EventOrigin) -> Value {
    let input = json!({"type": "file_input", "max_files": 1});
    let purpose = ModalPurpose::File(command, parameter.to_owned());
    let metadata = ModalMetadata { origin, purpose };
    modal(
        fixed("slack-publish-title"),
        fixed("slack-publish-label"),
        input,
        metadata,
    )
}

fn modal(title: &str, question: &str, mut input: Value, metadata: ModalMetadata) -> Value {
    input["action_id"] = "input".into();
    json!({
        "type": "modal",
        "title": label(title, limits::MODAL_TITLE),
        "submit": label(fixed("slack-send"), limits::MODAL_TITLE),
        "close": label(fixed("slack-close"), limits::MODAL_TITLE),
        "private_metadata": json!(metadata).to_string(),
        "blocks": [{
            "type": "input",
            "block_id": "input",
            "label": label(question, limits::INPUT_LABEL),
            "element": input,
        }],
    })
}

impl View {
    /// What was submitted, and where the modal was opened from.
    pub fn read(self) -> Option<(EventOrigin, Body)> {
        let metadata: ModalMetadata = serde_json::from_str(&self.private_metadata).ok()?;
        let blocks = self.state.values.into_values();
        let input: ControlValue = blocks.flat_map(HashMap::into_values).next()?;
        let body = match metadata.purpose {
            ModalPurpose::Press(action) => Body::Press {
                action: Action::decode(&action)?,
                picks: Vec::new(),
                text: Some(input.value.unwrap_or_default()),
            },
            ModalPurpose::File(command, name) => {
                Body::Command(command.with(&name, input.files?.pop()?.into_upload()?))
            }
        };
        Some((metadata.origin, body))
    }
}
