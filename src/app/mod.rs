//! Use cases, free of any platform: authorise, load, run, commit.
//!
//! A module imports only those in the paragraphs above its own.

mod caller;
mod folder;
pub mod limits;
mod metrics;
mod platforms;
mod refusal;

mod error;
mod meter;

mod catalogue;

mod loaded;

mod effects;

mod unit_of_work;

mod access;
mod erasure;
mod language;

mod respondent;

mod review;

mod admin;
mod process;

pub mod scheduled;

mod replies;

mod tool_buttons;

mod step_buttons;

pub mod web;

mod buttons;

pub mod rounds;

pub mod api;

mod commands;

mod dispatch;

pub mod page;

use std::sync::Arc;

use jiff::{Timestamp, civil::Date};

pub use access::eligibility::regulated_field;
pub use admin::{
    publish::reviewer_warnings,
    reports::{Exported, audit, export},
};
pub use catalogue::{Catalogue, Current, all_settings, members_on};
pub use commands::{suggested_forms, verbs};
pub use dispatch::{Handled, give_up, handle};
pub use erasure::scrub;
pub use error::AppError;
pub use folder::{Folder, FolderError, Loaded};
pub use language::language_of_button;
pub use meter::{Caps, Meter};
pub use metrics::{Metrics, destination};
pub use platforms::Platforms;
pub use process::advance;
pub use respondent::trial::{active_interview, start_trial};
pub use review::roles::settle_role;
pub use unit_of_work::UnitOfWork;

use crate::store::Store;

pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// What every use case shares, whichever platform it serves.
pub struct App {
    pub store: Store,
    pub catalogue: Catalogue,
    pub platforms: Platforms,
    pub meter: Option<Meter>,
    pub metrics: Metrics,
    /// Whether outcomes are queued for a webhook.
    pub webhooks: bool,
    pub webhooks_include_private: bool,
    pub clock: Clock,
    /// The operator's word on today's date, which lets retention act after the clock has leapt.
    pub confirmed_date: Option<Date>,
    pub web: web::Reach,
    pub mailer: Option<Arc<dyn web::Mailer>>,
    members: access::membership::Recent,
}

impl App {
    pub fn new(store: Store, catalogue: Catalogue) -> Self {
        Self {
            store,
            catalogue,
            platforms: Platforms::default(),
            meter: None,
            metrics: Metrics::default(),
            webhooks: false,
            webhooks_include_private: false,
            confirmed_date: None,
            clock: Arc::new(Timestamp::now),
            web: web::Reach::default(),
            mailer: None,
            members: access::membership::Recent::default(),
        }
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }
}
