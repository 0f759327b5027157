//! The real binary, from a command to a decision, on both platforms.

mod main_job;
