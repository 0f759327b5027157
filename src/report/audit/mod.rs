//! Reading a log, and checking every log.

mod narration;
pub mod transcript;
pub mod verify;
