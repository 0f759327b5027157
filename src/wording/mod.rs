//! Every sentence that people read.

pub mod dialog;
