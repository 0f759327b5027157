//! The `action_id` of a button or a menu. It stays in old messages, so it is a storage format.

use serde::{Deserialize, Serialize};

use crate::chat::Action;

/// The numbers keep one message's ids apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ControlKind {
    Button(usize),
    /// A menu that takes one pick, and acts on it.
    Select(usize),
    /// A menu that takes several. Slack reports every change to it, so none of them counts.
    Picker(usize),
    /// The button that hands in what the picker with its number holds.
    Confirm(usize),
    Person,
}

impl ControlKind {
    pub fn id(self, action: &Action) -> String {
        format!("{} {}", serde_json::json!(self), action.encode())
    }

    pub fn parse(id: &str) -> Option<(Self, Action)> {
        let (control, action) = id.split_once(' ')?;
        Some((serde_json::from_str(control).ok()?, Action::decode(action)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_keeps_its_shape() {
        let id = ControlKind::Confirm(1).id(&Action::Dismiss);
        assert_eq!(
            id,
            format!(r#"{{"confirm":1}} {}"#, Action::Dismiss.encode())
        );
        assert_eq!(
            ControlKind::parse(&id),
            Some((ControlKind::Confirm(1), Action::Dismiss))
        );
        assert_eq!(ControlKind::parse("another app's"), None);
    }
}
