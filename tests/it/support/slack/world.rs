//! The simulated workspace: its people, channels and messages.

use std::{
    collections::{HashMap, VecDeque},
    sync::Mutex,
    time::Instant,
};

use serde_json::{Value, json};
use tokio::sync::Notify;

use super::{reading, socket::Sockets};
use crate::support::venue::{Fault, Membership, PATIENCE, Place, Seen, User};

pub const TEAM: &str = "T0HOME0001";
pub const BOT: &str = "U0BOT00001";
pub const REVIEW: &str = "C0REVIEW01";
pub const GENERAL: &str = "C0GENERAL1";

pub struct Account {
    pub user: User,
    pub standing: Membership,
    pub deleted: bool,
}

#[derive(Default)]
pub struct Channel {
    pub private: bool,
    /// The bot's id too, if it is in.
    pub members: Vec<String>,
    pub read_only: bool,
}

pub struct Stored {
    pub channel: String,
    /// As history gives it.
    pub message: Value,
    /// Only the bot's messages have one.
    pub seen: Option<Seen>,
    /// The ids of the files in `seen`.
    pub files: Vec<String>,
    pub read: bool,
    pub deleted: bool,
}

pub struct ResponseUrl {
    pub user: String,
    pub channel: String,
    pub uses: usize,
    pub from_press: bool,
}

pub struct Trigger {
    pub user: String,
    pub issued: Instant,
    pub used: bool,
}

#[derive(Default)]
pub struct World {
    pub base: String,
    pub socket_url: String,
    pub tokens_revoked: bool,
    pub scopes: Vec<String>,
    pub accounts: HashMap<String, Account>,
    pub locales: HashMap<String, String>,
    pub emails: HashMap<String, String>,
    pub groups: HashMap<String, Vec<String>>,
    pub channels: HashMap<String, Channel>,
    pub messages: Vec<Stored>,
    pub files: HashMap<String, (String, Vec<u8>)>,
    /// File ids by DM channel, until the private reply that they go with.
    pub shared: HashMap<String, Vec<String>>,
    pub response_urls: HashMap<String, ResponseUrl>,
    pub triggers: HashMap<String, Trigger>,
    /// By user.
    pub modals: HashMap<String, Value>,
    pub faults: HashMap<Place, VecDeque<Fault>>,
    pub history_faults: HashMap<Place, VecDeque<Fault>>,
    pub histories_read: usize,
    pub limited_until: HashMap<Place, Instant>,
    /// Error codes, by method.
    pub refusals: HashMap<String, &'static str>,
    pub reshape: Option<fn(&mut Value)>,
    pub calls: Vec<String>,
    pub violations: Vec<String>,
    pub sockets: Sockets,
    pub serial: u64,
    pub clock: i64,
}

#[derive(Default)]
pub struct Shared {
    world: Mutex<World>,
    changed: Notify,
}

impl Shared {
    pub fn with<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.world.lock().unwrap());
        self.changed.notify_waiters();
        outcome
    }

    pub async fn until<T>(&self, what: &str, ready: impl Fn(&mut World) -> Option<T>) -> T {
        let waiting = async {
            loop {
                let changed = self.changed.notified();
                if let Some(found) = ready(&mut self.world.lock().unwrap()) {
                    return found;
                }
                changed.await;
            }
        };
        let outcome = tokio::time::timeout(PATIENCE, waiting).await;
        outcome.unwrap_or_else(|_| {
            let (unread, violations) = self.with(|w| (w.unread(), w.violations.clone()));
            let unread: Vec<_> = unread.iter().map(|it| (&it.place, &it.text)).collect();
            panic!("waited in vain for {what}; unread: {unread:?}; violations: {violations:?}")
        })
    }
}

pub fn dm_of(user: &str) -> String {
    user.replacen('U', "D", 1)
}

impl Stored {
    pub fn is_ephemeral(&self) -> bool {
        let place = self.seen.as_ref().map(|seen| &seen.place);
        matches!(place, Some(Place::Private(_)))
    }
}

impl World {
    pub fn id(&mut self, prefix: &str) -> String {
        self.serial += 1;
        format!("{prefix}{:09}", self.serial)
    }

    pub fn ts(&mut self) -> String {
        self.clock = jiff::Timestamp::now().as_microsecond().max(self.clock + 10);
        format!("{}.{:06}", self.clock / 1_000_000, self.clock % 1_000_000)
    }

    pub fn place_of(&self, channel: &str) -> Place {
        match self.accounts.get(&channel.replacen('D', "U", 1)) {
            Some(account) => Place::Dm(account.user.clone()),
            None if channel == REVIEW => Place::Review,
            None => Place::General,
        }
    }

    pub fn private_place(&self, user: &str) -> Place {
        Place::Private(self.accounts[user].user.clone())
    }

    pub fn find(&mut self, channel: &str, ts: &str) -> Option<&mut Stored> {
        self.messages.iter_mut().rfind(|stored| {
            let listed = !stored.deleted && !stored.is_ephemeral();
            listed && stored.channel == channel && stored.message["ts"] == ts
        })
    }

    pub fn unread(&self) -> Vec<Seen> {
        let unread = self.messages.iter().filter(|stored| !stored.read);
        unread.filter_map(|stored| stored.seen.clone()).collect()
    }

    /// Adds a message to history and, in a DM, tells the bot. Gives its `ts`.
    pub fn add(&mut self, channel: &str, mut message: Value, seen: Option<Seen>) -> String {
        let ts = self.ts();
        message["type"] = "message".into();
        message["ts"] = ts.clone().into();
        let parent = message["thread_ts"].as_str();
        if let Some(parent) = parent.and_then(|parent| self.find(channel, parent)) {
            parent.message["thread_ts"] = parent.message["ts"].clone();
            parent.message["latest_reply"] = ts.clone().into();
        }
        let stored = Stored {
            channel: channel.to_owned(),
            message: message.clone(),
            seen: seen.map(|seen| Seen {
                id: ts.clone(),
                ..seen
            }),
            files: Vec::new(),
            read: false,
            deleted: false,
        };
        if !stored.is_ephemeral() {
            self.announce(channel, message);
        }
        self.messages.push(stored);
        ts
    }

    pub fn add_from_bot(&mut self, channel: &str, place: Place, body: &Value) -> String {
        let mut message = json!({"user": BOT, "bot_id": "B0BOT00001"});
        for field in ["text", "blocks", "metadata", "thread_ts"] {
            if let Some(value) = body.get(field) {
                message[field] = value.clone();
            }
        }
        if body["reply_broadcast"] == true {
            message["subtype"] = "thread_broadcast".into();
        }
        let mut seen = reading::seen(place, body);
        let mut files = Vec::new();
        if let Place::Private(user) = &seen.place {
            files = self.shared.remove(&dm_of(&user.id)).unwrap_or_default();
            files.retain(|id| self.files.contains_key(id));
            seen.files = files.iter().map(|id| self.files[id].clone()).collect();
        }
        let ts = self.add(channel, message, Some(seen));
        self.messages.last_mut().unwrap().files = files;
        ts
    }

    /// Sets some of a message's fields and tells the bot.
    pub fn change(&mut self, channel: &str, ts: &str, fields: Value) {
        let now = self.ts();
        let stored = self.find(channel, ts).expect("the message is there");
        let previous = stored.message.clone();
        for (field, value) in fields.as_object().unwrap() {
            stored.message[field] = value.clone();
        }
        let event = json!({
            "type": "message", "subtype": "message_changed", "hidden": true, "ts": now,
            "message": stored.message, "previous_message": previous,
        });
        self.announce(channel, event);
    }

    /// The manifest subscribes to DMs only.
    pub fn announce(&mut self, channel: &str, mut event: Value) {
        if channel.starts_with('D') {
            event["channel"] = channel.into();
            event["channel_type"] = "im".into();
            event["event_ts"] = event["ts"].clone();
            let payload = json!({"type": "event_callback", "team_id": TEAM, "event": event});
            self.deliver("events_api", payload);
        }
    }

    pub fn store_file(&mut self, name: &str, bytes: &[u8]) -> Value {
        let id = self.id("F");
        self.files
            .insert(id.clone(), (name.to_owned(), bytes.to_vec()));
        let url = format!("{}/files/{id}", self.base);
        json!({"id": id, "name": name, "size": bytes.len(),
            "url_private": format!("{}/moved/{id}", self.base), "url_private_download": url})
    }

    pub fn reshaped(&self, mut payload: Value) -> Value {
        if let Some(reshape) = self.reshape {
            reshape(&mut payload);
        }
        payload
    }

    /// Gives a payload its `trigger_id`.
    pub fn triggered(&mut self, user: &User, mut payload: Value) -> Value {
        let id = self.id("trigger.");
        let trigger = Trigger {
            user: user.id.clone(),
            issued: Instant::now(),
            used: false,
        };
        self.triggers.insert(id.clone(), trigger);
        self.modals.remove(&user.id);
        payload["trigger_id"] = id.into();
        payload
    }

    pub fn response_url(&mut self, user: &User, channel: &str, from_press: bool) -> String {
        let id = self.id("R");
        let url = ResponseUrl {
            user: user.id.clone(),
            channel: channel.to_owned(),
            uses: 0,
            from_press,
        };
        self.response_urls.insert(id.clone(), url);
        format!("{}/respond/{id}", self.base)
    }
}
