//! People outside the workspace, who answer in a browser.

mod link;
mod open;
mod personal;
mod public;
mod trial;

pub use link::{Entrance, link};
pub use open::{Reach, invite, open};
pub(super) use personal::make_link;
pub use public::{Arriving, PublicForm, public_form, start_public};
pub use trial::{Trial, publish_trial, start_trial, trial_record};
