//! What only Discord shows: the help beside its commands, and the edge's own few refusals.

use crate::chat::ChannelId;

pub fn cannot_post_in(channel: &ChannelId) -> String {
    format!(
        "the bot needs View Channel, Send Messages and Read Message History in the channel {channel}"
    )
}

pub fn cannot_manage_role() -> &'static str {
    "the bot needs Manage Roles, and its own role must be above that one"
}

pub fn other_server() -> &'static str {
    "I work for another server, so I can't help here."
}

pub fn unknown_control() -> &'static str {
    "Sorry, that no longer works. Use /myforms to see where you are."
}

pub fn unknown_command() -> &'static str {
    "I don't know that command. Reload Discord to get my current ones, then try again."
}

pub fn busy() -> &'static str {
    "I'm behind with my messages. Please try that again in a minute."
}

pub fn not_stored() -> &'static str {
    "Sorry, I couldn't save that, so nothing was done. Please try again."
}

/// Stands in for a label with nothing to show, which Discord would refuse.
pub fn blank_label() -> &'static str {
    "(blank)"
}

/// The line beside a command, or beside a subcommand of `/form`.
pub mod command {
    pub const FORM: &str = "Run and manage forms (admins only)";
    pub const MY_FORMS: &str = "Start, resume, see, withdraw or delete your forms";
    pub const START: &str = "Invite a person, or post a Start button for a role";
    pub const STATUS: &str = "See who has got how far";
    pub const CANCEL: &str = "Cancel a person's form";
    pub const LIST: &str = "List the forms";
    pub const PANEL: &str = "Post a Start button in this channel";
    pub const PUBLISH: &str = "Add a form, or a new version of one";
    pub const GET: &str = "Download a form's file";
    pub const PREVIEW: &str = "Try a form yourself";
    pub const CLOSE: &str = "Stop people from starting a form";
    pub const OPEN: &str = "Let people start a closed form again";
    pub const EXPORT: &str = "Download a form's submissions";
    pub const AUDIT: &str = "Read the log of one interview";
    pub const STATS: &str = "See how a form is doing";
    pub const ERASE: &str = "Erase everything stored about a person";
    pub const RETRY: &str = "Try failed deliveries again";
}

/// The line beside a command's option.
pub mod option {
    pub const FORM: &str = "Which form";
    pub const USER: &str = "Which person";
    pub const ROLE: &str = "Everyone with this role";
    pub const DUE: &str = "When it is due";
    pub const FILE: &str = "The form's YAML file";
    pub const FORMAT: &str = "The kind of file";
    pub const ID: &str = "The reference, such as 7K3F9Q";
}
