//! A Discord account.

use serde::Deserialize;
use serenity::model::id::UserId;

use crate::chat::{self, Network, Person};

/// Serenity's payload types refuse a whole event over any field that is absent or new in shape,
/// even an avatar's. So this edge declares only the fields that it reads, here and elsewhere.
#[derive(Clone, Deserialize)]
pub struct User {
    pub id: UserId,
    username: Option<String>,
    global_name: Option<String>,
    bot: Option<bool>,
    system: Option<bool>,
}

impl User {
    pub fn display_name(&self) -> &str {
        let name = self.global_name.as_ref().or(self.username.as_ref());
        name.map_or("", String::as_str)
    }

    pub fn person(&self) -> Person {
        Person {
            platform: Network::Discord,
            id: chat::UserId(self.id.to_string()),
            name: self.display_name().to_owned(),
        }
    }

    pub fn is_person(&self) -> bool {
        self.bot != Some(true) && self.system != Some(true)
    }
}
