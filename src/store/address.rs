//! How people and queues are named in the database.

use std::{fmt, str::FromStr};

use crate::chat::{ChannelId, InterviewId, Network, Person, UserId};

#[derive(Debug, thiserror::Error)]
#[error("this names no person or lane")]
pub struct AddressError;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    pub network: Network,
    pub user: UserId,
}

impl From<&Person> for Address {
    fn from(person: &Person) -> Self {
        Self {
            network: person.platform,
            user: person.id.clone(),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.network.as_str(), self.user)
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let (network, user) = text.split_once(':').unwrap_or_default();
        Ok(Self {
            network: network.parse().map_err(|_| AddressError)?,
            user: UserId(user.to_owned()),
        })
    }
}

/// Work in one lane runs in order; lanes run side by side, so that one can hold up no other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    /// One person's DMs, both ways.
    Dm(Address),
    /// One person's commands, and their presses outside the DM.
    Requests(Address),
    /// One interview's posts in the review channel, and its roles.
    Review(Network, InterviewId),
    Webhook(Network, InterviewId),
    /// On the platform that reviews the web interview, whose admins see what is stuck.
    Mail(Network, InterviewId),
    /// Moves one request on through its steps.
    Steps(Network, InterviewId),
    Channel(Network, ChannelId),
}

impl Lane {
    pub fn network(&self) -> Network {
        match self {
            Self::Dm(address) | Self::Requests(address) => address.network,
            Self::Review(network, _)
            | Self::Webhook(network, _)
            | Self::Mail(network, _)
            | Self::Steps(network, _)
            | Self::Channel(network, _) => *network,
        }
    }

    /// The person whose DMs it holds.
    pub fn correspondent(&self) -> Option<&Address> {
        match self {
            Self::Dm(person) => Some(person),
            _ => None,
        }
    }

    /// A GLOB that matches all of a platform's lanes.
    pub(super) fn all_on(network: Network) -> String {
        format!("{}:*", network.as_str())
    }
}

impl fmt::Display for Lane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, id) = match self {
            Self::Dm(address) => ("dm", &address.user.0),
            Self::Requests(address) => ("requests", &address.user.0),
            Self::Review(_, interview) => ("review", &interview.0),
            Self::Mail(_, interview) => ("mail", &interview.0),
            Self::Webhook(_, interview) => ("webhook", &interview.0),
            Self::Steps(_, interview) => ("steps", &interview.0),
            Self::Channel(_, channel) => ("channel", &channel.0),
        };
        write!(f, "{}:{kind}:{id}", self.network().as_str())
    }
}

impl FromStr for Lane {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let Address { network, user } = text.parse()?;
        let (kind, id) = user.0.split_once(':').unwrap_or_default();
        let id = id.to_owned();
        let address = |id| Address {
            network,
            user: UserId(id),
        };
        match kind {
            "dm" => Ok(Self::Dm(address(id))),
            "requests" => Ok(Self::Requests(address(id))),
            "review" => Ok(Self::Review(network, InterviewId(id))),
            "mail" => Ok(Self::Mail(network, InterviewId(id))),
            "webhook" => Ok(Self::Webhook(network, InterviewId(id))),
            "steps" => Ok(Self::Steps(network, InterviewId(id))),
            "channel" => Ok(Self::Channel(network, ChannelId(id))),
            _ => Err(AddressError),
        }
    }
}
