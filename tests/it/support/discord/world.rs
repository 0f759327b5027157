//! Everything that the simulated Discord knows.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    net::SocketAddr,
};

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{gateway::Gateway, interactions::Interaction};
use crate::support::venue::{Fault, Place, Seen, User};

pub const TOKEN: &str = "simulated.bot.token";
pub const BOT: &str = "900000000000000001";
pub const APPLICATION: &str = "900000000000000002";
pub const OWNER: &str = "900000000000000003";
pub const GUILD: &str = "900000000000000010";
pub const OTHER_GUILD: &str = "900000000000000011";
pub const REVIEW: &str = "900000000000000020";
pub const GENERAL: &str = "900000000000000021";
pub const OTHER_CHANNEL: &str = "900000000000000022";
/// The channel that holds the review thread, if there is one.
pub const THREAD_PARENT: &str = "900000000000000023";
/// It has Manage Server.
pub const ADMIN_ROLE: &str = "900000000000000030";
pub const BOT_ROLE: &str = "900000000000000031";

pub const ORDINARY_POSITION: u16 = 1;
const ADMIN_POSITION: u16 = 50;
pub const BOT_POSITION: u16 = 60;
pub const ABOVE_BOT: u16 = 90;

const EPOCH_MILLISECONDS: i64 = 1_420_070_400_000;

pub type Files = Vec<(String, Vec<u8>)>;

#[derive(Default)]
pub struct World {
    pub api_url: String,
    pub gateway_url: String,
    pub gateway: Gateway,
    pub people: HashMap<String, Person>,
    pub locales: HashMap<String, String>,
    /// Positions, by id.
    pub roles: HashMap<String, u16>,
    pub reviewers: Vec<String>,
    /// By id, which is by age.
    pub messages: BTreeMap<String, Message>,
    /// Message ids, by nonce.
    pub nonces: HashMap<String, String>,
    pub forgets_nonces: bool,
    pub uploads: HashMap<String, Vec<u8>>,
    pub commands: Vec<Value>,
    /// By token.
    pub interactions: HashMap<String, Interaction>,
    /// The open modal of each user, and the message that it came from.
    pub modals: HashMap<String, (Value, Option<Message>)>,
    pub unwritable: HashSet<Place>,
    pub faults: HashMap<Place, VecDeque<Fault>>,
    pub history_faults: HashMap<Place, VecDeque<Fault>>,
    /// By method and path: a status and a code.
    pub refusals: HashMap<(String, String), (u16, u32)>,
    pub bars_replies: bool,
    /// Words that the bot may not send, each with the code of the refusal.
    pub blocked_words: Vec<(String, u32)>,
    /// Set when the review channel is a thread.
    pub review_thread: Option<Thread>,
    pub requires_two_factor: bool,
    pub owner_has_two_factor: bool,
    pub requests: Vec<(String, String, Value)>,
    pub violations: Vec<String>,
    last_id: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thread {
    Active,
    Archived,
    /// Archived, and only a moderator may reopen it.
    Locked,
}

pub struct Person {
    pub user: User,
    pub is_member: bool,
    pub roles: Vec<String>,
    pub dm: String,
}

#[derive(Clone)]
pub struct Message {
    pub id: String,
    pub place: Place,
    /// For a private reply, the channel that it is shown in.
    pub channel: String,
    pub author: String,
    pub body: Value,
    pub files: Files,
    pub edited: Option<Timestamp>,
    pub is_read: bool,
    pub is_deleted: bool,
}

impl World {
    pub fn new(address: SocketAddr) -> Self {
        let roles = [
            (GUILD, 0),
            (ADMIN_ROLE, ADMIN_POSITION),
            (BOT_ROLE, BOT_POSITION),
        ];
        let mut world = Self {
            api_url: format!("http://{address}"),
            gateway_url: format!("ws://{address}/socket"),
            roles: roles.map(|(id, position)| (id.to_owned(), position)).into(),
            reviewers: vec![ADMIN_ROLE.to_owned(), BOT_ROLE.to_owned()],
            ..Self::default()
        };
        world.add_person(BOT.to_owned(), "Intake", true);
        world.set_role(BOT, BOT_ROLE, true);
        world
    }

    pub fn new_id(&mut self) -> String {
        let now = ((Timestamp::now().as_millisecond() - EPOCH_MILLISECONDS) as u64) << 22;
        self.last_id = now.max(self.last_id + 1);
        self.last_id.to_string()
    }

    /// A time that is later than every id so far, and earlier than every id to come.
    pub fn new_time(&mut self) -> Timestamp {
        self.new_id();
        let elapsed = (self.last_id >> 22) + 1;
        self.last_id = elapsed << 22;
        Timestamp::from_millisecond(elapsed as i64 + EPOCH_MILLISECONDS).unwrap()
    }

    pub fn add_person(&mut self, id: String, name: &str, is_member: bool) -> User {
        let user = User {
            id: id.clone(),
            name: name.to_owned(),
        };
        let person = Person {
            user: user.clone(),
            is_member,
            roles: Vec::new(),
            dm: self.new_id(),
        };
        self.people.insert(id, person);
        user
    }

    pub fn member(&self, id: &str) -> Option<&Person> {
        self.people.get(id).filter(|person| person.is_member)
    }

    pub fn add_role(&mut self, position: u16) -> String {
        let id = self.new_id();
        self.roles.insert(id.clone(), position);
        let event = json!({"guild_id": GUILD, "role": self.role_json(&id)});
        self.gateway.dispatch("GUILD_ROLE_CREATE", event);
        id
    }

    pub fn set_role(&mut self, user: &str, role: &str, held: bool) {
        let roles = &mut self.people.get_mut(user).unwrap().roles;
        roles.retain(|kept| kept != role);
        roles.extend(held.then(|| role.to_owned()));
    }

    pub fn place_of(&self, channel: &str) -> Option<Place> {
        match channel {
            REVIEW => Some(Place::Review),
            GENERAL => Some(Place::General),
            _ => (self.people.values().find(|person| person.dm == channel))
                .map(|person| Place::Dm(person.user.clone())),
        }
    }

    pub fn channel_of(&self, place: &Place) -> String {
        match place {
            Place::Dm(user) => self.people[&user.id].dm.clone(),
            Place::Review => REVIEW.to_owned(),
            Place::General | Place::Private(_) => GENERAL.to_owned(),
        }
    }

    pub fn store(&mut self, author: &str, place: Place, body: Value) -> &mut Message {
        let id = self.new_id();
        let message = Message {
            id: id.clone(),
            channel: self.channel_of(&place),
            place,
            author: author.to_owned(),
            body,
            files: Vec::new(),
            edited: None,
            is_read: false,
            is_deleted: false,
        };
        self.messages.entry(id).or_insert(message)
    }

    pub fn write(&mut self, author: &User, place: Place, body: Value) -> String {
        let id = self.store(&author.id, place, body).id.clone();
        self.announce("MESSAGE_CREATE", &id);
        id
    }

    /// Fields that `changes` leaves out stay as they were.
    pub fn amend(&mut self, id: &str, changes: &Value) {
        let now = self.new_time();
        let message = self.messages.get_mut(id).unwrap();
        for (field, value) in changes.as_object().unwrap() {
            message.body[field] = value.clone();
        }
        message.edited = Some(now);
        self.announce("MESSAGE_UPDATE", id);
    }

    pub fn announce(&mut self, event: &'static str, id: &str) {
        let message = &self.messages[id];
        let mut payload = self.message_json(message);
        match message.place {
            Place::Private(_) => return,
            Place::Dm(_) => {}
            Place::Review | Place::General => payload["guild_id"] = json!(GUILD),
        }
        self.gateway.dispatch(event, payload);
    }

    fn of_bot(&self) -> impl Iterator<Item = &Message> {
        self.messages
            .values()
            .filter(|message| message.author == BOT && !message.is_deleted)
    }

    pub fn seen_in(&self, place: &Place) -> Vec<Seen> {
        let there = self.of_bot().filter(|message| message.place == *place);
        there.map(|message| self.seen(message)).collect()
    }

    pub fn unread(&self) -> Vec<Seen> {
        let unread = self.of_bot().filter(|message| !message.is_read);
        unread.map(|message| self.seen(message)).collect()
    }

    pub fn read_next(&mut self, place: &Place) -> Option<Seen> {
        let next = self
            .of_bot()
            .find(|message| !message.is_read && message.place == *place);
        let seen = self.seen(next?);
        self.messages.get_mut(&seen.id)?.is_read = true;
        Some(seen)
    }
}
