//! People outside the workspace, who answer in a browser.

mod link;
mod mail;
mod open;
mod personal;
mod public;
mod table;
mod trial;

pub use link::{Entrance, link};
pub use mail::{Mail, Mailer, send_mail};
pub use open::{Reach, invite, open};
pub(super) use personal::{MAX_NAME, make_link};
pub use public::{Arriving, PublicForm, public_form, start_public};
pub use table::Table;
pub(super) use table::table_link;
pub use trial::{Trial, publish_trial, start_trial, trial_record};
