//! The modals that some buttons open.

use crate::chat::{Action, Dialog, Reply, ReviewStep};

/// The dialog that an edge opens for this action, in place of handing the press in.
pub fn opened_by(action: &Action) -> Option<Dialog> {
    let (title, label, max_length) = match action {
        Action::Reply(_, _, Reply::Private) => ("Answer privately", "Your answer", 3000),
        Action::Review(_, _, ReviewStep::Reject) => {
            ("Reject", "Reason (the person will read it)", 1000)
        }
        Action::Review(_, _, ReviewStep::Return(_)) => {
            ("Request changes", "What should they change?", 1000)
        }
        _ => return None,
    };
    Some(Dialog {
        title,
        label,
        max_length,
    })
}
