//! Reading a log, and checking every log.

pub mod narration;
pub mod transcript;
pub mod verify;
