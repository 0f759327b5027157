//! What every grammar is built from.

mod cursor;
pub mod number_words;
pub mod numeral;
pub mod search;

pub use cursor::{Cursor, Scope};
