//! The inbox and the outbox.

pub mod backlog;
pub mod inbox;
pub mod next;
pub mod outbox;
