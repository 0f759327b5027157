//! What the bot sends. It waits in the outbox, so its serde shape is a storage format.

use serde::{Deserialize, Serialize};

use super::{Action, Text};
use crate::text::Language;

/// At most four menus and five buttons, or, with no menu, 25 buttons. Edges shorten labels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outgoing {
    pub text: Text,
    pub menus: Vec<Menu>,
    /// Counts as a menu.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person_menu: Option<PersonMenu>,
    pub buttons: Vec<Button>,
    /// For the words that an edge adds, such as a menu's button. `None` is English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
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

/// The platform's own list of its people. A pick is a press whose text is their id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PersonMenu {
    pub placeholder: String,
    pub action: Action,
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
    /// Kept free in every message, for a line that an edit may add.
    pub const ROOM_FOR_EDIT: usize = 150;

    pub fn new(text: impl Into<Text>) -> Self {
        Self {
            text: text.into(),
            language: Some(Language::current()).filter(|it| *it != Language::ENGLISH),
            ..Self::default()
        }
    }

    pub fn language(&self) -> Language {
        self.language.unwrap_or(Language::ENGLISH)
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

/// A label on one line, of at most `limit` UTF-16 units, and never blank, which platforms refuse.
pub fn shorten(label: &str, limit: usize) -> String {
    let mut label = label.split_whitespace().collect::<Vec<_>>().join(" ");
    if label.is_empty() || label.encode_utf16().count() > limit {
        let mut used = 0;
        label.retain(|c| {
            used += c.len_utf16();
            used < limit
        });
        label.push('…');
    }
    label
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_whole_at_the_limit_and_shortened_one_beyond() {
        assert_eq!(shorten("😀😀é", 5), "😀😀é");
        assert_eq!(shorten("😀😀é", 4), "😀…");
        assert_eq!(shorten(" \n", 80), "…");
    }
}
