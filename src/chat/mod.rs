//! What every chat platform has in common, and the traits that join an edge to the rest.

mod action;
mod command;
mod history;
mod ids;
mod inbox;
mod incoming;
mod names;
mod network;
mod outgoing;
mod platform;
mod split;
mod text;

pub use action::{Action, Manage, Reply, ReviewStep, StepTask, Tool};
pub use command::{Command, Parameter, ParameterKind, Target, Verb};
pub use history::{DmHistory, Sent};
pub use ids::{
    ChannelId, FileId, InterviewId, MessageId, Person, ReplyHandle, RoleId, SendKey, UserId,
};
pub use inbox::{Inbox, InboxError};
pub use incoming::{Body, Incoming, Member, Unreadable, Upload};
pub use names::best_matches;
pub use network::{Capabilities, Network};
pub use outgoing::{
    Attachment, Button, Dialog, Menu, MenuOption, Outgoing, PersonMenu, Tone, shorten,
};
pub use platform::{Directory, Finding, History, Platform, PlatformError, Post, Roles};
pub use text::{Span, Text};
