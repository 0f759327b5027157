//! The modals that some buttons open.

use super::catalogue::fixed;
use crate::chat::{Action, Dialog, Reply, ReviewStep};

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
        _ => return None,
    };
    Some(Dialog {
        title,
        label,
        max_length,
    })
}
