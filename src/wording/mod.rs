//! Every sentence that people read.

pub mod catalogue;
pub mod dialog;
pub mod interview;
pub mod invitation;
pub mod keep;
pub mod label;
pub mod phrase;
pub mod report;
pub mod review;
pub mod slack;
pub mod steps;
