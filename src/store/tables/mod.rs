//! The smaller tables, a file for each.

pub mod checkpoints;
pub mod directory;
pub mod events;
pub mod forms;
mod guests;
pub mod journal;
pub mod kept_replies;
pub mod outcomes;
pub mod people;
pub mod posts;
pub mod shared_files;
pub mod steps;
pub mod stray_posts;
pub mod timers;
pub mod usage;
