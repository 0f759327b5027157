//! Ids for people in the terminal. Ids are stored unencrypted and outlive erasure, so a login name
//! is replaced by a keyed hash.

use crate::{
    chat::{Network, Person, UserId},
    store::{Address, Lane, Result, Store, Write},
};

const PREFIX: &str = "user-";
const HASH_BYTES: usize = 8;

impl Store {
    /// Version 0.1.0 used the login itself, and those interviews keep it until they are erased.
    pub async fn terminal_id(&self, login: &UserId) -> Result<UserId> {
        let by_login = Address {
            network: Network::Terminal,
            user: login.clone(),
        };
        Ok(match self.holds_data_of(&by_login).await? {
            true => by_login.user,
            false => self.hashed(login),
        })
    }

    /// The person as they may be recorded after their erasure.
    pub fn nameless(&self, person: &Person) -> Person {
        Person {
            platform: person.platform,
            id: match person.platform {
                Network::Terminal => self.hashed(&person.id),
                Network::Discord | Network::Slack | Network::Web => person.id.clone(),
            },
            name: String::new(),
        }
    }

    fn hashed(&self, login: &UserId) -> UserId {
        let hash = login.0.strip_prefix(PREFIX).map(hex::decode);
        if matches!(hash, Some(Ok(hash)) if hash.len() == HASH_BYTES) {
            return login.clone();
        }
        let hash = self.key.hash(&[b"login", login.0.as_bytes()]);
        UserId(format!("{PREFIX}{}", hex::encode(&hash[..HASH_BYTES])))
    }

    /// Deletes the rows that name a login whose interviews have all been erased.
    pub async fn forget_logins(&self) -> Result<()> {
        let sql = "SELECT address FROM people WHERE address GLOB 'terminal:*'
            AND NOT EXISTS (SELECT 1 FROM interviews WHERE person = address AND erased = 0)";
        let people: Vec<Address> = self.readers.column(sql, &[]).await?;
        let mut write = Write::default();
        for login in people.iter().filter(|it| self.hashed(&it.user) != it.user) {
            write.add(
                "DELETE FROM inbox WHERE lane = ?",
                &[&Lane::Dm(login.clone())],
            );
            write.add("DELETE FROM model_calls WHERE person = ?", &[login]);
            write.add("DELETE FROM people WHERE address = ?", &[login]);
        }
        self.writer.commit(write).await.map(drop)
    }
}
