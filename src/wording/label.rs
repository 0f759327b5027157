//! Buttons outside the interview's own questions.

use super::{catalogue::fixed, interview::excerpt};
use crate::{chat::InterviewId, plain};

const TITLE_LENGTH: usize = 60;

pub fn start() -> &'static str {
    fixed("button-start")
}

pub fn resume() -> &'static str {
    fixed("button-resume")
}

pub fn not_now() -> &'static str {
    fixed("button-not-now")
}

pub fn stop_reminders() -> &'static str {
    fixed("button-stop-reminders")
}

pub fn withdraw() -> &'static str {
    fixed("button-withdraw")
}

pub fn delete_my_data() -> &'static str {
    fixed("button-delete-my-data")
}

pub fn delete_everything() -> &'static str {
    fixed("button-delete-everything")
}

pub fn keep_my_data() -> &'static str {
    fixed("button-keep-my-data")
}

pub fn approve() -> &'static str {
    fixed("button-approve")
}

pub fn reject() -> &'static str {
    fixed("button-reject")
}

pub fn request_changes() -> &'static str {
    fixed("button-request-changes")
}

pub fn evidence() -> &'static str {
    fixed("button-evidence")
}

pub fn reopen() -> &'static str {
    fixed("button-reopen")
}

pub fn repost() -> &'static str {
    fixed("button-repost")
}

pub fn fields_to_change() -> &'static str {
    fixed("button-fields-to-change")
}

pub fn write_the_note() -> &'static str {
    fixed("button-write-the-note")
}

pub fn more() -> &'static str {
    fixed("button-more")
}

pub fn previous() -> &'static str {
    fixed("button-previous")
}

pub fn next() -> &'static str {
    fixed("button-next")
}

pub fn start_form(title: &str) -> String {
    plain!("button-start-form", title = excerpt(title, TITLE_LENGTH))
}

pub fn resume_form(title: &str) -> String {
    plain!("button-resume-form", title = excerpt(title, TITLE_LENGTH))
}

pub fn see_reference(id: &InterviewId) -> String {
    plain!("button-see-reference", reference = id.to_string())
}

pub fn withdraw_reference(id: &InterviewId) -> String {
    plain!("button-withdraw-reference", reference = id.to_string())
}

pub fn repost_reference(id: &InterviewId) -> String {
    plain!("button-repost-reference", reference = id.to_string())
}

/// Lower-case phrases that people type in place of a button.
#[derive(Clone, Copy)]
pub enum Typed {
    Forms,
    Start,
    NotNow,
    StopReminders,
    ReminderRefusals,
    ReminderStems,
    ReminderDelays,
}

impl Typed {
    pub fn phrases(self) -> impl Iterator<Item = &'static str> {
        let list = match self {
            Self::Forms => fixed("typed-forms"),
            Self::Start => fixed("typed-start"),
            Self::NotNow => fixed("typed-not-now"),
            Self::StopReminders => fixed("typed-stop-reminders"),
            Self::ReminderRefusals => fixed("typed-reminder-refusals"),
            Self::ReminderStems => fixed("typed-reminder-stems"),
            Self::ReminderDelays => fixed("typed-reminder-delays"),
        };
        list.split(',').map(str::trim)
    }

    pub fn has(self, words: &str) -> bool {
        self.phrases().any(|phrase| phrase == words)
    }
}
