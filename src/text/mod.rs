//! Language: how text is cut into tokens, the words that Intake knows, and those that it says.

pub mod catalogue;
mod tokens;
mod words;

pub use tokens::{Class, Token, alternatives, fold, is_blank, listed, tokenize};
pub use words::Words;
