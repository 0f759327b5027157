//! People outside the workspace, who answer in a browser.

mod link;
mod mail;
mod open;
mod personal;
mod public;
mod table;
mod trial;

pub use link::{Entrance, link, link_to_pass_on, renew_link};
pub use mail::{Mail, Mailer, send_mail};
pub use open::{Reach, earlier_interviews, hand_over, invite, open};
pub(super) use personal::{Linked, MAX_NAME, make_link};
pub use public::{Arriving, PublicForm, public_form, start_public};
pub(super) use table::table_link;
pub use table::{RecordTable, TableView};
pub use trial::{
    Trial, is_asked_for_a_file, publish_trial, start_trial, trial_record, trial_table,
};
