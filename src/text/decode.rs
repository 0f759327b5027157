//! The one place where a file's bytes become text.

use std::borrow::Cow;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this file is not UTF-8 text; save it with the encoding UTF-8")]
pub struct EncodingError {
    /// The first line that could not be read, counted from 1.
    pub line: usize,
}

/// Reads UTF-8, or whichever encoding a byte-order mark names.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, EncodingError> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 with no mark is often valid UTF-8, with a NUL beside each letter.
    match text.find(|it| it == '\0' || (malformed && it == char::REPLACEMENT_CHARACTER)) {
        Some(at) => Err(EncodingError {
            line: 1 + text[..at].matches('\n').count(),
        }),
        None => Ok(text),
    }
}
