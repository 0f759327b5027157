//! The SQLite file, and the connections to it.

#[macro_use]
pub mod rows;

pub mod backup;
pub mod batches;
pub mod health;
pub mod location;
pub mod readers;
mod replacement;
pub mod values;
pub mod write;
pub mod writer;
