//! A Discord on loopback, gateway and REST, which refuses what Discord refuses.
//!
//! It has one served server. Everybody there sees the general channel; only admins, the bot and
//! those given to [`DiscordSim::let_review`] see the review channel.

mod checks;
mod gateway;
mod interactions;
mod payloads;
mod reading;
mod rest;
mod venue;
mod world;
mod writing;

use std::sync::{Arc, Mutex, PoisonError};

use axum::{Router, routing::get};
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::Notify};
use tokio_util::task::AbortOnDropHandle;

use super::venue::{PATIENCE, Place, Seen, User};
pub use gateway::Stall;
use interactions::Kind;
use world::World;
pub use world::{ADMIN_ROLE, APPLICATION, BOT, GENERAL, GUILD, REVIEW, TOKEN, Thread};

pub struct DiscordSim {
    shared: Arc<Shared>,
    _server: AbortOnDropHandle<()>,
}

struct Shared {
    world: Mutex<World>,
    changed: Notify,
}

impl Shared {
    fn look<T>(&self, look: impl FnOnce(&mut World) -> T) -> T {
        look(&mut self.world.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = self.look(change);
        self.changed.notify_waiters();
        result
    }

    async fn until<T>(&self, what: &str, mut find: impl FnMut(&mut World) -> Option<T>) -> T {
        let deadline = tokio::time::Instant::now() + PATIENCE;
        loop {
            let changed = self.changed.notified();
            if let Some(found) = self.look(&mut find) {
                return found;
            }
            if tokio::time::timeout_at(deadline, changed).await.is_err() {
                let (violations, unread) = self.look(|w| (w.violations.clone(), w.unread()));
                let unread: Vec<_> = unread
                    .iter()
                    .map(|seen| (&seen.place, &seen.text))
                    .collect();
                panic!("waited in vain for {what}\nviolations: {violations:?}\nunread: {unread:?}");
            }
        }
    }
}

/// What only Discord has.
impl DiscordSim {
    async fn listen() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let shared = Arc::new(Shared {
            world: Mutex::new(World::new(listener.local_addr().unwrap())),
            changed: Notify::new(),
        });
        let router = Router::new()
            .route("/socket", get(gateway::upgrade))
            .route("/files/{id}", get(rest::file))
            .fallback(rest::serve)
            .layer(axum::extract::DefaultBodyLimit::max(checks::REQUEST_BYTES))
            .with_state(shared.clone());
        let server = tokio::spawn(async { axum::serve(listener, router).await.unwrap() });
        Self {
            shared,
            _server: AbortOnDropHandle::new(server),
        }
    }

    pub fn roles_of(&self, user: &User) -> Vec<String> {
        self.shared
            .look(|world| world.people[&user.id].roles.clone())
    }

    pub fn set_role(&self, user: &User, role: &str, held: bool) {
        self.shared
            .change(|world| world.set_role(&user.id, role, held));
    }

    /// Makes a role above the admins' and the bot's.
    pub fn high_role(&self) -> String {
        self.shared.change(|world| world.add_role(world::ABOVE_BOT))
    }

    /// Lets a user or a role see the review channel.
    pub fn let_review(&self, id: &str) {
        self.shared
            .change(|world| world.reviewers.push(id.to_owned()));
    }

    /// Lets the few minutes pass in which Discord remembers a nonce.
    pub fn expire_nonces(&self) {
        self.shared.change(|world| world.nonces.clear());
    }

    /// Refuses every request to a path, which is given without `/api/v10/`.
    pub fn refuse(&self, method: &str, path: &str, status: u16, code: u32) {
        let route = (method.to_owned(), path.to_owned());
        self.shared
            .change(|world| world.refusals.insert(route, (status, code)));
    }

    /// Refuses replies to a message, as Discord does without Read Message History.
    pub fn bar_replies(&self) {
        self.shared.change(|world| world.bars_replies = true);
    }

    /// Alters every response, and every event but READY and RESUMED.
    pub fn reshape(&self, reshape: fn(&mut Value)) {
        self.shared
            .change(|world| world.gateway.reshape = Some(reshape));
    }

    /// Closes the gateway connection with this code.
    pub fn close_with(&self, code: u16) {
        self.shared.change(|world| world.gateway.close(code));
    }

    pub fn ask_to_reconnect(&self) {
        self.shared.change(|world| world.gateway.ask_to_reconnect());
    }

    /// Makes the next connection to the gateway fall silent.
    pub fn stall_next_connection(&self, stall: Stall) {
        self.shared
            .change(|world| world.gateway.stalls.push_back(stall));
    }

    /// Answers every login with "invalid session".
    pub fn invalidate_logins(&self) {
        self.shared
            .change(|world| world.gateway.invalidates_logins = true);
    }

    pub fn logins(&self) -> usize {
        self.shared.look(|world| world.gateway.logins)
    }

    /// Refuses, with this code, any message of the bot's that has these words.
    pub fn block_words(&self, words: &str, code: u32) {
        self.shared
            .change(|world| world.blocked_words.push((words.to_owned(), code)));
    }

    /// Makes the review channel a thread, in this state.
    pub fn set_review_thread(&self, thread: Thread) {
        self.shared
            .change(|world| world.review_thread = Some(thread));
    }

    /// Makes the server require two-factor authentication for moderation.
    pub fn require_two_factor(&self) {
        self.shared.change(|world| world.requires_two_factor = true);
    }

    pub fn give_owner_two_factor(&self) {
        self.shared
            .change(|world| world.owner_has_two_factor = true);
    }

    /// Changes the address that `GET /gateway` gives.
    pub fn advertise_gateway(&self, url: &str) {
        self.shared
            .change(|world| world.gateway_url = url.to_owned());
    }

    /// Updates a message as Discord does when it has previewed a link in it.
    pub fn preview_link(&self, message: &str) {
        self.shared
            .change(|world| world.announce("MESSAGE_UPDATE", message));
    }

    pub fn say_in_general(&self, user: &User, text: &str) {
        self.shared
            .change(|world| world.write(user, Place::General, json!({"content": text})));
    }

    /// The commands as the bot registered them.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.look(|world| world.commands.clone())
    }

    /// Every REST request so far: method, path and body.
    pub fn requests(&self) -> Vec<(String, String, Value)> {
        self.shared.look(|world| world.requests.clone())
    }

    fn count_gets(&self, is_it: impl Fn(&str) -> bool) -> usize {
        self.shared.look(|world| {
            let gets = world.requests.iter().filter(|(method, ..)| method == "GET");
            gets.filter(|(_, path, _)| is_it(path)).count()
        })
    }

    pub async fn command_in_dm(&self, user: &User, command: &str) {
        let place = Place::Dm(user.clone());
        let data = self.command_data(command, &[]).await;
        self.interact(user, &place, Kind::Command, data, None).await;
    }

    /// The values that the bot suggests for the `form` option.
    pub async fn autocomplete(&self, user: &User, command: &str, typed: &str) -> Vec<String> {
        let mut data = self.command_data(command, &[("form", typed)]).await;
        data["options"][0]["options"][0]["focused"] = json!(true);
        let answer = self
            .interact(user, &Place::General, Kind::Autocomplete, data, None)
            .await;
        let choices = checks::list(&answer["data"]["choices"]).iter();
        choices
            .map(|choice| checks::text(&choice["value"]).to_owned())
            .collect()
    }

    /// Presses a button that has this custom id.
    pub async fn press_id(&self, user: &User, message: &Seen, id: &str) {
        let data = json!({"component_type": 2, "custom_id": id});
        self.use_control(user, message, data).await;
    }

    pub async fn until_messages(&self, place: &Place, hold: impl Fn(&[Seen]) -> bool) {
        let what = format!("the messages in {place:?} to change");
        self.shared
            .until(&what, |world| hold(&world.seen_in(place)).then_some(()))
            .await;
    }
}
