//! What the bot sends. It waits in the outbox, so its serde shape is a storage format.

use serde::{Deserialize, Serialize};

use super::{Action, Text};

/// At most four menus and five buttons, or, with no menu, 25 buttons. Edges shorten labels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outgoing {
    pub text: Text,
    pub menus: Vec<Menu>,
    pub buttons: Vec<Button>,
    /// Only private replies carry files, and those are never stored.
    #[serde(skip)]
    pub files: Vec<Attachment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    /// Unique within its message.
    pub action: Action,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Primary,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Menu {
    pub placeholder: String,
    pub action: Action,
    pub options: Vec<MenuOption>,
    /// How many may be picked at once, from 1 to the number of options.
    pub max_picks: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MenuOption {
    pub pick: u16,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A modal with one text box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialog {
    pub title: &'static str,
    pub label: &'static str,
    pub max_length: u16,
}

impl Menu {
    pub const MAX_OPTIONS: usize = 25;
}

impl Button {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Self {
            label: label.into(),
            action,
            tone: Tone::Plain,
        }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

impl Outgoing {
    pub fn new(text: impl Into<Text>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn button(mut self, button: Button) -> Self {
        self.buttons.push(button);
        self
    }

    pub fn file(mut self, name: impl Into<String>, bytes: Vec<u8>) -> Self {
        let name = name.into();
        self.files.push(Attachment { name, bytes });
        self
    }
}
