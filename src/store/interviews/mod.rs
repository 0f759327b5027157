//! Each interview's row, log, snapshot and files.

pub mod append;
pub mod audit;
pub mod erasure;
pub mod files;
pub mod large_drafts;
pub mod load;
pub mod logins;
pub mod pages;
pub mod selection;
mod snapshot;
