//! Answers laid out for reading, in a summary or a review post.

use super::label;
use crate::{
    chat::Text,
    form::{Form, Slot},
};

/// Puts a heading above each group's lines, and above each entry's. A form's only group needs none.
pub fn under_headings<'a>(
    form: &Form,
    lines: impl IntoIterator<Item = (&'a Slot, String)>,
) -> Text {
    let mut text = Text::default();
    let mut section = None;
    for (slot, line) in lines {
        let Some((group, _)) = form.field(&slot.field) else {
            continue;
        };
        let own = (&group.name, &slot.entry);
        match &slot.entry {
            _ if section.replace(own) == Some(own) => {}
            Some((_, index)) => {
                text.paragraph(Text::strong(label::entry(&group.entry_label, *index)))
            }
            None if form.groups.len() > 1 => text.paragraph(Text::strong(&group.label)),
            None => {}
        }
        text.line(line);
    }
    text
}
