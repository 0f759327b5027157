//! Use cases, free of any platform: authorise, load, run, commit.

mod announce;
mod catalogue;
mod clearance;
mod commands;
mod conversation;
mod dispatch;
mod due_date;
mod edits;
mod eligibility;
mod erase;
mod erasure_prompt;
mod evidence;
mod field_picker;
mod folder;
mod help_request;
mod history;
mod invite;
pub mod limits;
mod membership;
mod meter;
mod metrics;
mod my_forms;
mod publish;
mod reminder;
mod reports;
mod repost;
mod restored_dms;
mod restored_posts;
mod retention;
mod review;
mod review_post;
mod review_queue;
mod reviewers;
mod roles;
mod source_messages;
mod start;
mod status;
mod typed_button;
mod unsent_outcome;
mod uploads;
mod work;

use std::sync::Arc;

use jiff::{Timestamp, civil::Date};

pub use catalogue::{Catalogue, Current, review_settings};
pub use commands::verbs;
pub use dispatch::Handled;
pub use eligibility::barred_field;
pub use folder::{Folder, FolderError, Loaded};
pub use meter::{Caps, Meter};
pub use metrics::Metrics;
pub use reviewers::reviewer_faults;
pub use work::Fault;

use crate::store::Store;

pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub struct App {
    pub store: Store,
    pub catalogue: Catalogue,
    pub meter: Option<Meter>,
    pub metrics: Metrics,
    /// Whether outcomes are queued for a webhook.
    pub webhooks: bool,
    pub webhooks_include_private: bool,
    pub clock: Clock,
    /// The operator's word on today's date, which lets retention act after the clock has leapt.
    pub confirmed_date: Option<Date>,
    members: membership::Recent,
}

impl App {
    pub fn new(store: Store, catalogue: Catalogue) -> Self {
        Self {
            store,
            catalogue,
            meter: None,
            metrics: Metrics::default(),
            webhooks: false,
            webhooks_include_private: false,
            confirmed_date: None,
            clock: Arc::new(Timestamp::now),
            members: membership::Recent::default(),
        }
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }
}
