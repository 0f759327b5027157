//! What every chat platform has in common, and the traits that join an edge to the rest.

mod action;
mod history;
mod ids;
mod incoming;
mod outgoing;
mod platform;
mod split;
mod text;

pub use action::{Action, Manage, Reply, ReviewStep};
pub use history::{History, Sent};
pub use ids::{
    ChannelId, FileId, InterviewId, MessageId, Network, Person, ReplyHandle, RoleId, SendKey,
    UserId,
};
pub use incoming::{Body, Command, Incoming, Member, Target, Unreadable, Upload};
pub use outgoing::{Attachment, Button, Dialog, Menu, MenuOption, Outgoing, Tone};
pub use platform::{Finding, Inbox, NotStored, Platform, PlatformError, Post};
pub use text::{Span, Text};
