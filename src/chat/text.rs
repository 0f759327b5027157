//! Text with its few marks kept apart, so that an edge can escape every word of it.

use std::{fmt, ops::Add};

use serde::{Deserialize, Serialize};

use super::{ChannelId, Network, Person, RoleId};
use crate::plain;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text(pub Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    Plain(String),
    /// Within one line.
    Strong(String),
    /// Lines in a fixed-width font.
    Block(String),
    /// Mentions name somebody without notifying them.
    Person(Person),
    Role(RoleId),
    Channel(ChannelId),
}

impl Text {
    pub fn strong(words: impl Into<String>) -> Self {
        Span::Strong(words.into()).into()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a line; an empty one is left out.
    pub fn line(&mut self, line: impl Into<Self>) {
        self.join("\n", line.into());
    }

    /// Adds lines after a blank one.
    pub fn paragraph(&mut self, paragraph: impl Into<Self>) {
        self.join("\n\n", paragraph.into());
    }

    fn join(&mut self, separator: &str, more: Self) {
        if !self.is_empty() && !more.is_empty() {
            self.push(Span::Plain(separator.to_owned()));
        }
        more.0.into_iter().for_each(|span| self.push(span));
    }

    pub fn push(&mut self, span: Span) {
        match (self.0.last_mut(), span) {
            (_, Span::Person(person))
                if person.platform == Network::Web && person.name.is_empty() =>
            {
                self.push(Span::Plain(plain!("web-visitor")));
            }
            (_, Span::Plain(words)) if words.is_empty() => {}
            (Some(Span::Plain(last)), Span::Plain(words)) => last.push_str(&words),
            (_, span) => self.0.push(span),
        }
    }
}

impl<T: Into<Text>> Add<T> for Text {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.join("", more.into());
        self
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        let mut text = Self::default();
        text.push(span);
        text
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Span::Plain(words).into()
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<&Person> for Text {
    fn from(person: &Person) -> Self {
        Span::Person(person.clone()).into()
    }
}

/// Without marks or escapes, as the audit log and the terminal have it.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| match span {
            Span::Plain(words) | Span::Strong(words) | Span::Block(words) => f.write_str(words),
            Span::Person(person) => f.write_str(&person.name),
            Span::Role(role) => write!(f, "@{role}"),
            Span::Channel(channel) => write!(f, "#{channel}"),
        })
    }
}
