//! Reading a log, and checking every log.

pub mod narration;
pub mod shown;
mod steps;
pub mod transcript;
pub mod verify;
