//! What the loopback Discord and Slack have in common, so that one scenario runs on both.

use std::time::Duration;

use async_trait::async_trait;
use intake::chat::Action;

/// How long a test waits for something that should happen before it fails.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct User {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Membership {
    Admin,
    Member,
    /// From another server or workspace.
    Outsider,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Dm(User),
    /// Replies that only this user sees.
    Private(User),
    Review,
    /// Where commands are typed.
    General,
}

/// A message of the bot's.
#[derive(Clone, Debug)]
pub struct Seen {
    pub id: String,
    pub place: Place,
    /// As a reader sees it: marks and escapes gone, mentions as `@name`.
    pub text: String,
    /// As it was sent.
    pub raw: serde_json::Value,
    pub buttons: Vec<String>,
    /// The labels in all of its menus.
    pub options: Vec<String>,
    pub files: Vec<(String, Vec<u8>)>,
    /// The message that it replies to.
    pub under: Option<String>,
}

/// What becomes of one send.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    RateLimit,
    ServerError,
    Hang,
    /// The message is posted and the response is lost.
    LostResponse,
    /// Refused as a request that will never be taken.
    Invalid,
}

#[async_trait]
pub trait Venue: Send + Sync + Sized + 'static {
    const NAME: &'static str;

    async fn start() -> Self;

    /// The variables that point the bot here.
    fn env(&self) -> Vec<(String, String)>;

    /// Waits until the bot has a live connection.
    async fn connected(&self);

    fn join(&self, name: &str, standing: Membership) -> User;

    fn leave(&self, user: &User);

    /// Takes away all of a member's roles and groups, and any standing as an admin.
    fn demote(&self, user: &User);

    /// Makes a role or user group, below the admins' and the bot's, and gives its id.
    fn role(&self, holders: &[&User]) -> String;

    /// Gives the message's id. With no bot connected, it only enters history.
    async fn dm(&self, user: &User, text: &str) -> String;

    async fn upload(&self, user: &User, name: &str, bytes: &[u8]);

    async fn edit(&self, user: &User, message: &str, text: &str);

    /// `command` is "myforms" or such as "form start"; users and roles are given by id.
    async fn command(&self, user: &User, command: &str, options: &[(&str, &str)]);

    /// `/form publish` with this file.
    async fn publish(&self, user: &User, name: &str, bytes: &[u8]) {
        self.command_with_file(user, "form publish", &[], name, bytes)
            .await;
    }

    async fn command_with_file(
        &self,
        user: &User,
        command: &str,
        options: &[(&str, &str)],
        name: &str,
        bytes: &[u8],
    );

    /// Presses a button as it was when `message` was seen.
    async fn press(&self, user: &User, message: &Seen, label: &str);

    /// Presses a button that `message` never had.
    async fn press_action(&self, user: &User, message: &Seen, action: &Action);

    async fn pick(&self, user: &User, message: &Seen, labels: &[&str]);

    /// Picks somebody from the message's menu of people.
    async fn pick_person(&self, user: &User, message: &Seen, picked: &User);

    /// The language of the user's client, such as `de`.
    fn set_language(&self, user: &User, locale: &str);

    /// Only Slack tells a bot the address.
    fn set_email(&self, _user: &User, _address: &str) {}

    /// Waits for the modal that the last press or pick opened, and submits it.
    async fn fill_dialog(&self, user: &User, text: &str);

    /// Waits for the oldest unread message there.
    async fn next(&self, place: &Place) -> Seen;

    /// Every message there now, edits and deletions applied.
    fn messages(&self, place: &Place) -> Vec<Seen>;

    /// Messages that `next` has not given yet, in any place.
    fn unread(&self) -> Vec<Seen>;

    /// Requests refused as malformed, and acknowledgements that came late or twice.
    fn violations(&self) -> Vec<String>;

    /// Lets a member see the review channel.
    fn admit_to_review(&self, user: &User);

    /// Deletes every message in the review channel, as a moderator might.
    fn purge_review(&self);

    /// Opens or closes a DM or a channel to the bot.
    fn set_writable(&self, place: &Place, writable: bool);

    /// Queues faults for the next sends there.
    fn inject(&self, place: &Place, faults: &[Fault]);

    /// Queues faults for the next readings of a DM's history.
    fn inject_in_history(&self, user: &User, faults: &[Fault]);

    /// How often the history of any DM or channel has been read from its start.
    fn histories_read(&self) -> usize;

    /// How often the bot has asked who somebody is.
    fn members_looked_up(&self) -> usize;

    /// From now on a repeated send is posted again, as it is once its nonce has expired.
    fn forget_nonces(&self);

    /// Holds the next event back until the one after it has been delivered.
    fn swap_next_events(&self);

    /// Delivers the last event once more.
    async fn redeliver(&self);

    /// Cuts the connection. Unless `resumable`, what happens until the next one is never replayed.
    async fn drop_connection(&self, resumable: bool);
}
