//! Names for people, places and messages.

use std::{cmp::Ordering, fmt};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Network;
use crate::value::PersonRef;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name(pub String);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    };
}

id!(UserId);
id!(ChannelId);
id!(
    /// A file that the bot has shared, where the platform keeps it.
    FileId
);
id!(
    /// A Discord role or a Slack user group.
    RoleId
);
id!(
    /// A Discord snowflake or a Slack `ts`. Later messages compare greater.
    MessageId
);
id!(
    /// The reference that the person is given.
    InterviewId
);
id!(
    /// What an edge needs to answer a command or a press so that only its author sees it.
    ReplyHandle
);
id!(
    /// Names one send across its retries. Unique, and at most 25 characters.
    SendKey
);

impl Ord for MessageId {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0.len(), &self.0).cmp(&(other.0.len(), &other.0))
    }
}

impl PartialOrd for MessageId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl InterviewId {
    /// Crockford's alphabet, which has no letters that read as digits.
    pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    /// A reference as somebody retyped it.
    pub fn typed(reference: &str) -> Self {
        let upper = reference.trim().to_uppercase();
        Self(upper.replace('O', "0").replace(['I', 'L'], "1"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub platform: Network,
    pub id: UserId,
    pub name: String,
}

impl From<&Person> for PersonRef {
    fn from(person: &Person) -> Self {
        Self {
            platform: person.platform.as_str().to_owned(),
            id: person.id.0.clone(),
            name: person.name.clone(),
        }
    }
}

impl TryFrom<&PersonRef> for Person {
    type Error = strum::ParseError;

    fn try_from(person: &PersonRef) -> Result<Self, Self::Error> {
        Ok(Self {
            platform: person.platform.parse()?,
            id: UserId(person.id.clone()),
            name: person.name.clone(),
        })
    }
}

/// The store finds visitors' drafts by this too.
const VISITOR: &str = "visitor-";

/// Somebody on the web has a new id for each interview.
impl Person {
    /// Somebody who is given a personal link.
    pub fn guest(name: &str) -> Self {
        Self::on_the_web("guest-", &rand::random(), name)
    }

    /// Somebody who starts a public form. The id does not give the nonce away.
    pub fn visitor(nonce: &[u8; 16]) -> Self {
        Self::on_the_web(VISITOR, nonce, "")
    }

    fn on_the_web(kind: &str, nonce: &[u8; 16], name: &str) -> Self {
        let id = hex::encode(&Sha256::digest(nonce)[..12]);
        Self {
            platform: Network::Web,
            id: UserId(format!("{kind}{id}")),
            name: name.to_owned(),
        }
    }
}

impl UserId {
    /// Whether it is of somebody who started a public form, whom nobody vouches for.
    pub fn is_visitor_on(&self, network: Network) -> bool {
        network == Network::Web && self.0.starts_with(VISITOR)
    }
}
