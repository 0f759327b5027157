//! The modals that some buttons open.

use super::catalogue::fixed;
use crate::chat::{Action, Dialog, Reply, ReviewStep, Tool};

/// The dialog that an edge opens for this action, in place of handing the press in.
pub fn opened_by(action: &Action) -> Option<Dialog> {
    let (title, label, max_length) = match action {
        Action::Reply(_, _, Reply::Private) => (
            fixed("dialog-private-title"),
            fixed("dialog-private-label"),
            3000,
        ),
        Action::Review(_, _, ReviewStep::Reject) | Action::Step(_, _, ReviewStep::Reject) => (
            fixed("dialog-reject-title"),
            fixed("dialog-reject-label"),
            1000,
        ),
        Action::Review(_, _, ReviewStep::Return(_)) | Action::Step(_, _, ReviewStep::Return(_)) => {
            (
                fixed("dialog-return-title"),
                fixed("dialog-return-label"),
                1000,
            )
        }
        Action::Tool(_, _, Tool::Ask) => {
            (fixed("dialog-ask-title"), fixed("dialog-ask-label"), 1000)
        }
        Action::Answer(..) => (
            fixed("dialog-reply-title"),
            fixed("dialog-reply-label"),
            3000,
        ),
        Action::Tool(_, _, Tool::Note)
        | Action::Review(_, _, ReviewStep::ApproveWithNote)
        | Action::Step(_, _, ReviewStep::ApproveWithNote) => {
            (fixed("dialog-note-title"), fixed("dialog-note-label"), 1000)
        }
        _ => return None,
    };
    Some(Dialog {
        title,
        label,
        max_length,
    })
}
