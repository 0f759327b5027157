//! Answers that are picked: yes or no, one option, several, or all in order.

pub mod boolean;
mod number_range;
pub mod option_kind;
pub mod options;
pub mod ranking;
pub mod several;
mod word;
