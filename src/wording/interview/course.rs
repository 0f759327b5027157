//! What is said both in a turn and from the list of forms.

use crate::{chat::Text, say};

pub fn withdrawn(title: &str) -> Text {
    say!("interview-withdrawn", title = Text::strong(title))
}
