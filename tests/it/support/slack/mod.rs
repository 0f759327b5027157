//! Slack on loopback: Socket Mode, the Web API, response URLs and files.
//!
//! The app has the scopes of the manifest in the docs. A file that the bot shares in a DM is shown
//! on the private reply that follows it, so that a scenario finds it where Discord has it.

mod http;
mod methods;
mod people;
mod reading;
mod rules;
mod socket;
mod world;

use std::sync::Arc;

use async_trait::async_trait;
use intake::chat::Action;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use self::world::{Account, Channel, Shared, World};
pub use self::world::{BOT, GENERAL, REVIEW, dm_of};
use super::venue::{Fault, Membership, Place, Seen, User, Venue};

const APP_TOKEN: &str = "xapp-1-loopback";
const BOT_TOKEN: &str = "xoxb-loopback";
pub const MANIFEST: &str = include_str!("../../../../docs/slack-manifest.yaml");

pub struct SlackSim {
    shared: Arc<Shared>,
    _server: AbortOnDropHandle<()>,
}

/// What only Slack has.
impl SlackSim {
    /// Makes a channel, and gives its id. The bot is in it if `members` has [`BOT`].
    pub fn channel(&self, private: bool, members: &[&str]) -> String {
        let channel = Channel {
            private,
            members: members.iter().map(|&id| id.to_owned()).collect(),
            read_only: false,
        };
        self.shared.with(|world| {
            let id = world.id("C");
            world.channels.insert(id.clone(), channel);
            id
        })
    }

    /// Makes the review channel private, with this user in it.
    pub fn keep_review_to(&self, user: &User) {
        self.shared.with(|world| {
            let channel = world.channels.get_mut(REVIEW).unwrap();
            channel.private = true;
            channel.members.push(user.id.clone());
        });
    }

    /// A DM with these fields, as they are after Slack's rewriting. Gives its `ts`.
    pub fn dm_with_fields(&self, user: &User, mut fields: Value) -> String {
        fields["user"] = user.id.clone().into();
        self.shared
            .with(|world| world.add(&dm_of(&user.id), fields, None))
    }

    pub fn reply_in_thread(&self, user: &User, under: &str, text: &str) -> String {
        let mut fields = reading::composed(text);
        fields["thread_ts"] = under.into();
        self.dm_with_fields(user, fields)
    }

    /// The names of the files that the bot has shared with the user and not deleted.
    pub fn files_of(&self, user: &User) -> Vec<String> {
        let replies = self.messages(&Place::Private(user.clone()));
        let files = replies.into_iter().flat_map(|seen| seen.files);
        files.map(|(name, _)| name).collect()
    }

    pub fn unfurl(&self, user: &User, message: &str) {
        let preview = json!({"attachments": [{"title": "A page"}]});
        self.shared
            .with(|world| world.change(&dm_of(&user.id), message, preview));
    }

    pub fn slash(&self, user: &User, channel: &str, command: &str, text: &str) {
        self.shared
            .with(|world| world.slash(user, channel, command, text));
    }

    pub fn remove_scope(&self, scope: &str) {
        self.shared
            .with(|world| world.scopes.retain(|had| had != scope));
    }

    /// Answers every call of a method with this error code.
    pub fn refuse(&self, method: &str, code: &'static str) {
        self.shared
            .with(|world| world.refusals.insert(method.to_owned(), code));
    }

    /// Alters every response of the Web API, and every envelope's payload.
    pub fn reshape(&self, reshape: fn(&mut Value)) {
        self.shared.with(|world| world.reshape = Some(reshape));
    }

    pub fn revoke_tokens(&self) {
        self.shared.with(|world| world.tokens_revoked = true);
    }

    pub fn set_socket_url(&self, url: String) {
        self.shared.with(|world| world.socket_url = url);
    }

    /// Sends a `disconnect` frame, and leaves the connection open.
    pub fn warn_of_disconnect(&self, reason: &str) {
        let frame = json!({"type": "disconnect", "reason": reason, "debug_info": {"host": "sim"}});
        self.shared
            .with(|world| world.sockets.open[0].send(frame).unwrap());
    }

    /// Waits until the bot has this many connections open.
    pub async fn connections(&self, count: usize) {
        let open = |world: &mut World| (world.sockets.open.len() >= count).then_some(());
        self.shared.until("a connection", open).await;
    }

    pub fn close_oldest_connection(&self) {
        self.shared.with(|world| world.sockets.open.remove(0));
    }

    /// Waits until every envelope has been acknowledged.
    pub async fn acknowledged(&self) {
        let done = |world: &mut World| world.sockets.pending.is_empty().then_some(());
        self.shared.until("acknowledgements", done).await;
    }

    pub fn calls_to(&self, method: &str) -> usize {
        self.shared
            .with(|world| world.calls.iter().filter(|it| *it == method).count())
    }

    async fn submit(&self, user: &User, held: Value) {
        let open = |world: &mut World| world.modals.remove(&user.id);
        let view = self.shared.until("a modal", open).await;
        self.shared.with(|world| world.submit(user, view, held));
    }
}

#[async_trait]
impl Venue for SlackSim {
    const NAME: &'static str = "slack";

    async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let manifest: Value = serde_saphyr::from_str(MANIFEST).unwrap();
        let shared = Arc::new(Shared::default());
        shared.with(|world| {
            world.base = format!("http://{address}");
            world.socket_url = format!("ws://{address}/socket");
            let scopes = manifest["oauth_config"]["scopes"]["bot"].clone();
            world.scopes = serde_json::from_value(scopes).unwrap();
            for id in [REVIEW, GENERAL] {
                world
                    .channels
                    .entry(id.into())
                    .or_default()
                    .members
                    .push(BOT.into());
            }
        });
        let router = http::router(shared.clone());
        let server = tokio::spawn(async { axum::serve(listener, router).await.unwrap() });
        Self {
            shared,
            _server: AbortOnDropHandle::new(server),
        }
    }

    fn env(&self) -> Vec<(String, String)> {
        let api = self.shared.with(|world| format!("{}/api", world.base));
        let variables = [
            ("SLACK_APP_TOKEN", APP_TOKEN),
            ("SLACK_BOT_TOKEN", BOT_TOKEN),
            ("SLACK_REVIEW_CHANNEL", REVIEW),
            ("SLACK_API_URL", &api),
        ];
        variables
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .into()
    }

    async fn connected(&self) {
        self.connections(1).await;
    }

    fn join(&self, name: &str, standing: Membership) -> User {
        self.shared.with(|world| {
            let (id, name) = (world.id("U"), name.to_owned());
            let dm = world.channels.entry(dm_of(&id)).or_default();
            dm.members = vec![BOT.to_owned(), id.clone()];
            let user = User { id, name };
            let account = Account {
                user: user.clone(),
                standing,
                deleted: false,
            };
            world.accounts.insert(user.id.clone(), account);
            user
        })
    }

    fn leave(&self, user: &User) {
        self.shared
            .with(|world| world.accounts.get_mut(&user.id).unwrap().deleted = true);
    }

    fn demote(&self, user: &User) {
        self.shared.with(|world| {
            world.accounts.get_mut(&user.id).unwrap().standing = Membership::Member;
            for holders in world.groups.values_mut() {
                holders.retain(|id| *id != user.id);
            }
        });
    }

    fn role(&self, holders: &[&User]) -> String {
        self.shared.with(|world| {
            let id = world.id("S");
            let holders = holders.iter().map(|user| user.id.clone());
            world.groups.insert(id.clone(), holders.collect());
            id
        })
    }

    async fn dm(&self, user: &User, text: &str) -> String {
        self.dm_with_fields(user, reading::composed(text))
    }

    async fn upload(&self, user: &User, name: &str, bytes: &[u8]) {
        let file = self.shared.with(|world| world.store_file(name, bytes));
        self.dm_with_fields(
            user,
            json!({"subtype": "file_share", "text": "", "files": [file]}),
        );
    }

    async fn edit(&self, user: &User, message: &str, text: &str) {
        self.shared.with(|world| {
            let mut fields = reading::composed(text);
            fields["edited"] = json!({"user": user.id, "ts": world.ts()});
            world.change(&dm_of(&user.id), message, fields);
        });
    }

    async fn command(&self, user: &User, command: &str, options: &[(&str, &str)]) {
        let (name, verb) = command.split_once(' ').unwrap_or((command, ""));
        let mut options = options.to_vec();
        options.sort_by_key(|(option, _)| (*option != "form", *option == "answers"));
        let typed = options.into_iter().map(|(option, value)| match option {
            "user" => format!("<@{value}|someone>"),
            "role" => format!("<!subteam^{value}|@group>"),
            "due" => reading::rewrite(value),
            "from" => format!("from <@{value}|someone>"),
            "answers" => format!("answers: {}", value.replace('&', "&amp;")),
            "round" | "since" | "until" | "rows" | "name" | "email" => {
                format!("{option}: “{}”", reading::rewrite(value))
            }
            _ if value == "true" => option.to_owned(),
            _ if value.contains(' ') => format!("“{}”", reading::rewrite(value)),
            _ => reading::rewrite(value),
        });
        let words: Vec<_> = [verb.to_owned()].into_iter().chain(typed).collect();
        self.slash(user, GENERAL, &format!("/{name}"), &words.join(" "));
    }

    async fn command_with_file(
        &self,
        user: &User,
        command: &str,
        options: &[(&str, &str)],
        name: &str,
        bytes: &[u8],
    ) {
        // An optional file has to be asked for.
        let ask = Vec::from_iter((command == "form start").then_some(("file", "true")));
        self.command(user, command, &[options, &ask].concat()).await;
        let file = self.shared.with(|world| world.store_file(name, bytes));
        self.submit(user, json!({"type": "file_input", "files": [file]}))
            .await;
    }

    async fn press(&self, user: &User, message: &Seen, label: &str) {
        self.shared.with(|world| world.press(user, message, label));
    }

    async fn press_action(&self, user: &User, message: &Seen, action: &Action) {
        let id = format!("{} {}", json!({"button": 0}), action.encode());
        let button = json!({"type": "button", "action_id": id});
        self.shared
            .with(|world| world.act(user, message, button, json!({})));
    }

    async fn pick(&self, user: &User, message: &Seen, labels: &[&str]) {
        self.shared.with(|world| world.pick(user, message, labels));
    }

    async fn pick_person(&self, user: &User, message: &Seen, picked: &User) {
        self.shared
            .with(|world| world.pick_person(user, message, picked));
    }

    fn set_language(&self, user: &User, locale: &str) {
        self.shared
            .with(|world| world.locales.insert(user.id.clone(), locale.to_owned()));
    }

    fn set_email(&self, user: &User, address: &str) {
        self.shared
            .with(|world| world.emails.insert(user.id.clone(), address.to_owned()));
    }

    async fn fill_dialog(&self, user: &User, text: &str) {
        self.submit(user, json!({"type": "plain_text_input", "value": text}))
            .await;
    }

    async fn next(&self, place: &Place) -> Seen {
        let oldest = |world: &mut World| {
            let mut unread = world.messages.iter_mut().filter(|stored| !stored.read);
            let stored = unread.find(|it| it.seen.as_ref().is_some_and(|s| s.place == *place))?;
            stored.read = true;
            stored.seen.clone()
        };
        self.shared
            .until(&format!("a message in {place:?}"), oldest)
            .await
    }

    fn messages(&self, place: &Place) -> Vec<Seen> {
        self.shared.with(|world| {
            let present = world.messages.iter().filter(|stored| !stored.deleted);
            let seen = present.filter_map(|stored| stored.seen.as_ref());
            seen.filter(|seen| seen.place == *place).cloned().collect()
        })
    }

    fn unread(&self) -> Vec<Seen> {
        self.shared.with(|world| world.unread())
    }

    fn violations(&self) -> Vec<String> {
        self.shared.with(|world| world.violations.clone())
    }

    fn admit_to_review(&self, user: &User) {
        self.keep_review_to(user);
    }

    fn purge_review(&self) {
        self.shared.with(|world| {
            for stored in &mut world.messages {
                stored.deleted |= stored
                    .seen
                    .as_ref()
                    .is_some_and(|it| it.place == Place::Review);
            }
        });
    }

    fn set_writable(&self, place: &Place, writable: bool) {
        let id = match place {
            Place::Dm(user) => dm_of(&user.id),
            Place::Review => REVIEW.to_owned(),
            Place::General => GENERAL.to_owned(),
            Place::Private(_) => panic!("private replies cannot be closed"),
        };
        self.shared.with(|world| {
            let channel = world.channels.get_mut(&id).unwrap();
            if matches!(place, Place::Dm(_)) {
                channel.read_only = !writable;
            } else {
                channel.members = Vec::from_iter(writable.then(|| BOT.to_owned()));
            }
        });
    }

    fn inject(&self, place: &Place, faults: &[Fault]) {
        self.shared.with(|world| {
            world
                .faults
                .entry(place.clone())
                .or_default()
                .extend(faults)
        });
    }

    fn inject_in_history(&self, user: &User, faults: &[Fault]) {
        self.shared.with(|world| {
            let queued = world.history_faults.entry(Place::Dm(user.clone()));
            queued.or_default().extend(faults);
        });
    }

    fn histories_read(&self) -> usize {
        self.shared.with(|world| world.histories_read)
    }

    fn members_looked_up(&self) -> usize {
        self.calls_to("users.info")
    }

    /// Slack has none.
    fn forget_nonces(&self) {}

    fn swap_next_events(&self) {
        self.shared.with(|world| world.sockets.swap_next = true);
    }

    async fn redeliver(&self) {
        self.shared.with(|world| {
            let (kind, payload) = world.sockets.last.clone().expect("there was an event");
            world.deliver(kind, payload);
        });
    }

    async fn drop_connection(&self, resumable: bool) {
        self.shared.with(|world| {
            world.sockets.open.clear();
            world.sockets.resumable = resumable;
        });
    }
}
