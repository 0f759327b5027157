//! Buttons outside the interview's own questions.

use super::interview::excerpt;
use crate::chat::InterviewId;

pub use super::interview::label::WITHDRAW;

pub const START: &str = "Start";
pub const RESUME: &str = "Resume";
pub const SEE: &str = "See";
pub const NOT_NOW: &str = "Not now";
pub const STOP_REMINDERS: &str = "Stop reminders";
pub const DELETE_MY_DATA: &str = "Delete my data";
pub const DELETE_EVERYTHING: &str = "Yes, delete everything";
pub const KEEP_MY_DATA: &str = "Keep my data";
pub const APPROVE: &str = "Approve";
pub const REJECT: &str = "Reject";
pub const REQUEST_CHANGES: &str = "Request changes";
pub const EVIDENCE: &str = "Evidence";
pub const REOPEN: &str = "Reopen";
pub const REPOST: &str = "Repost";
pub const FIELDS_TO_CHANGE: &str = "Fields to change";
pub const WRITE_THE_NOTE: &str = "Write the note";
pub const MORE: &str = "More";
pub const PREVIOUS: &str = "Previous";
pub const NEXT: &str = "Next";

const TITLE_LENGTH: usize = 60;

pub fn start(title: &str) -> String {
    format!("{START} {}", excerpt(title, TITLE_LENGTH))
}

pub fn resume(title: &str) -> String {
    format!("{RESUME} {}", excerpt(title, TITLE_LENGTH))
}

pub fn see(id: &InterviewId) -> String {
    format!("{SEE} {id}")
}

pub fn withdraw(id: &InterviewId) -> String {
    format!("{WITHDRAW} {id}")
}

pub fn repost(id: &InterviewId) -> String {
    format!("{REPOST} {id}")
}
