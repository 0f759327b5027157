//! Regional habits: day and month order, decimal mark and phone region.

use std::{fmt, str::FromStr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locale(String);

#[derive(Debug, thiserror::Error)]
#[error("a locale is a language and a country, such as en-GB")]
pub struct UnknownLocale;

impl Default for Locale {
    fn default() -> Self {
        Self("en-US".to_owned())
    }
}

impl FromStr for Locale {
    type Err = UnknownLocale;

    fn from_str(tag: &str) -> Result<Self, UnknownLocale> {
        Ok(Self(tag.to_owned()))
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
