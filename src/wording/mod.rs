//! Every sentence that people read.

pub mod dialog;
pub mod discord;
pub mod interview;
pub mod slack;
