//! A slash command: how one is declared, and what an edge hands in for one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{RoleId, UserId};

/// A verb of `/form`. Each edge declares, reads and explains it from this alone.
#[derive(Debug)]
pub struct Verb {
    pub name: &'static str,
    /// The id of the message that says what the verb does.
    pub help: &'static str,
    /// In the order in which they are typed on one line.
    pub parameters: &'static [Parameter],
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub name: &'static str,
    /// The id of the message that says what to give.
    pub help: &'static str,
    pub kind: ParameterKind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterKind {
    /// A form's id or title.
    Form,
    /// A [`UserId`].
    User,
    /// A list of [`Target`]s.
    People,
    /// An [`super::Upload`].
    File,
    Word,
    /// Any number of words.
    Text,
    /// Text such as `name=Maya Okafor; manager=<@ID>`.
    Answers,
    /// True when given.
    Flag,
    /// One of these values, each with its label.
    Choice(&'static [(&'static str, &'static str)]),
}

impl Verb {
    /// Whether a command typed on one line may give this parameter without naming it. Of several
    /// optional ones that take the same kind of thing, only the first may.
    pub fn is_positional(&self, parameter: &Parameter) -> bool {
        use ParameterKind::{Answers, Text, User, Word};
        let rivals: &[ParameterKind] = match parameter.kind {
            Word | Text => &[Word, Text],
            User => &[User],
            Answers => return false,
            _ => return true,
        };
        let first = self.parameters.iter().find(|it| rivals.contains(&it.kind));
        parameter.required || first.is_some_and(|it| it.name == parameter.name)
    }
}

impl Parameter {
    pub const fn new(name: &'static str, kind: ParameterKind, help: &'static str) -> Self {
        Self {
            name,
            help,
            kind,
            required: true,
        }
    }

    pub const fn optional(self) -> Self {
        Self {
            required: false,
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    User(UserId),
    Role(RoleId),
}

/// Arguments are as typed, so that one place checks them and names what is wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredCommand", into = "StoredCommand")]
pub struct Command {
    pub verb: String,
    arguments: Map<String, Value>,
}

impl Command {
    /// The verb that `/myforms` is handed in as.
    pub const MY_FORMS: &str = "my_forms";

    pub fn new(verb: &str) -> Self {
        Self {
            verb: verb.to_owned(),
            arguments: Map::new(),
        }
    }

    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.arguments
            .insert(name.to_owned(), serde_json::json!(value));
        self
    }

    /// `None` if the argument was not given.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.arguments.get(name)?).ok()
    }
}

/// `"list"`, or `{"get": {"form": "leave"}}`.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredCommand {
    Bare(String),
    WithArguments(BTreeMap<String, Map<String, Value>>),
}

impl From<StoredCommand> for Command {
    fn from(stored: StoredCommand) -> Self {
        let (verb, arguments) = match stored {
            StoredCommand::Bare(verb) => (verb, Map::new()),
            StoredCommand::WithArguments(mut only) => only.pop_first().unwrap_or_default(),
        };
        Self { verb, arguments }
    }
}

impl From<Command> for StoredCommand {
    fn from(Command { verb, arguments }: Command) -> Self {
        match arguments.is_empty() {
            true => Self::Bare(verb),
            false => Self::WithArguments([(verb, arguments)].into()),
        }
    }
}
