//! Who a use case is run for.

use std::sync::Arc;

use crate::{
    chat::{
        ChannelId, Directory, Incoming, Member, Network, Person, Platform, PlatformError,
        ReplyHandle, RoleId, Upload, UserId,
    },
    plain,
    store::{Actor, Address},
    text::Language,
};

pub struct Caller {
    pub person: Person,
    pub member: Member,
    pub platform: Arc<dyn Platform>,
    pub channel: ChannelId,
    /// Present where the caller can be answered privately, outside the DM.
    pub reply: Option<ReplyHandle>,
    /// What the caller's platform is set to, where it says.
    pub language: Option<Language>,
    /// Whom the caller's message mentions.
    pub mentions: Vec<Person>,
}

impl Caller {
    pub fn of(incoming: &Incoming, member: Member, platform: Arc<dyn Platform>) -> Self {
        let mut person = incoming.from.clone();
        if !member.name.is_empty() {
            person.name.clone_from(&member.name);
        }
        Self {
            language: incoming.language.or(member.language),
            mentions: incoming.mentions.clone(),
            member,
            reply: incoming.reply.clone(),
            ..Self::unprompted(person, platform, incoming.channel.clone())
        }
    }

    /// A person with no rights, for whom the bot takes a turn unasked.
    pub fn unprompted(person: Person, platform: Arc<dyn Platform>, channel: ChannelId) -> Self {
        Self {
            person,
            member: Member::default(),
            platform,
            channel,
            reply: None,
            language: None,
            mentions: Vec::new(),
        }
    }

    pub fn network(&self) -> Network {
        self.person.platform
    }

    pub fn address(&self) -> Address {
        Address::from(&self.person)
    }

    pub fn actor(&self) -> Actor {
        Actor::from(&self.person)
    }

    /// Somebody whom the caller names, and who is therefore on the caller's platform.
    pub fn names(&self, user: &UserId) -> Address {
        Address {
            network: self.network(),
            user: user.clone(),
        }
    }

    pub fn directory(&self) -> Result<&dyn Directory, PlatformError> {
        self.platform.directory().ok_or_else(no_roles)
    }

    pub async fn holds_role(&self, role: &RoleId) -> Result<bool, PlatformError> {
        let (user, member) = (&self.person.id, &self.member);
        self.directory()?.holds_role(user, member, role).await
    }

    pub async fn can_see(&self, channel: &ChannelId) -> Result<bool, PlatformError> {
        let (user, member) = (&self.person.id, &self.member);
        self.directory()?.can_see(user, member, channel).await
    }

    /// Fetches a file that the caller sent, unless it is said or found to be over `limit` bytes.
    pub async fn download(&self, file: &Upload, limit: u64) -> Result<Vec<u8>, PlatformError> {
        if file.size > limit {
            return Err(PlatformError::TooLarge);
        }
        let fetched = self.platform.download(file, limit).await;
        fetched.inspect_err(|error| tracing::warn!("a download failed: {error}"))
    }
}

pub fn no_roles() -> PlatformError {
    PlatformError::Invalid(plain!("notice-no-roles"))
}

pub fn person_at(address: &Address, name: String) -> Person {
    Person {
        platform: address.network,
        id: address.user.clone(),
        name,
    }
}
