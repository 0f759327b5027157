//! A language, and which one is being spoken.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::catalogue::LOCALES;

tokio::task_local! {
    /// A scope sets the language once for a reader, so that no wording function has to pass it on.
    static SPOKEN: Language;
}

/// An ISO 639 code. A form may list a language that has no folder under `locales/`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language([u8; 3]);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a language is a code of two or three letters, such as `de`")]
pub struct LanguageError;

impl Language {
    pub const ENGLISH: Self = Self(*b"en ");

    /// The languages that have a folder under `locales/`.
    pub fn built_in() -> impl Iterator<Item = Self> {
        LOCALES
            .dirs()
            .filter_map(|it| it.path().to_str()?.parse().ok())
    }

    pub fn is_built_in(self) -> bool {
        LOCALES.get_dir(self.code()).is_some()
    }

    /// The language of the enclosing scope, or English.
    pub fn current() -> Self {
        SPOKEN.try_with(|it| *it).unwrap_or(Self::ENGLISH)
    }

    pub fn speak<T>(self, say: impl FnOnce() -> T) -> T {
        SPOKEN.sync_scope(self, say)
    }

    pub fn speak_in<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        SPOKEN.scope(self, work)
    }

    pub fn code(&self) -> &str {
        str::from_utf8(self.0.trim_ascii_end()).unwrap_or_default()
    }
}

/// Takes a whole tag too, so that `pt-BR` is Portuguese.
impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(tag: &str) -> Result<Self, LanguageError> {
        let code = tag.split(['-', '_']).next().unwrap_or_default();
        let letters = match *code.to_ascii_lowercase().as_bytes() {
            _ if !code.bytes().all(|it| it.is_ascii_alphabetic()) => return Err(LanguageError),
            [first, second] => [first, second, b' '],
            [first, second, third] => [first, second, third],
            _ => return Err(LanguageError),
        };
        Ok(Self(letters))
    }
}

impl TryFrom<String> for Language {
    type Error = LanguageError;

    fn try_from(tag: String) -> Result<Self, LanguageError> {
        tag.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.to_string()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_gives_its_language() {
        for (tag, code) in [
            ("de", "de"),
            ("PT-br", "pt"),
            ("es-419", "es"),
            ("fil_PH", "fil"),
        ] {
            assert_eq!(tag.parse::<Language>().unwrap().code(), code);
        }
        for tag in ["", "e", "English", "é", "12"] {
            assert_eq!(tag.parse::<Language>(), Err(LanguageError));
        }
    }

    #[test]
    fn a_scope_ends_with_its_work() {
        let german: Language = "de".parse().unwrap();
        assert_eq!(german.speak(Language::current), german);
        assert_eq!(Language::current(), Language::ENGLISH);
    }
}
