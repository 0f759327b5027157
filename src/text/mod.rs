//! Language: how text is cut into tokens, the words that Intake knows, and those that it says.

pub mod catalogue;
mod decode;
mod language;
mod lexicon;
mod per_language;
pub mod spelling;
mod tokens;
mod words;

pub use decode::{EncodingError, decode};
pub use language::{Language, LanguageError};
pub use lexicon::{DayPart, Lexicon, Limit, Period};
pub use per_language::PerLanguage;
pub use tokens::{Class, Token, fold, folded_words, is_blank, listed, tokenize};
pub use words::{Table, Words};
