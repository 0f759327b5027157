//! What a button or a menu means. It travels inside the control, so its encoding is a storage
//! format: last year's buttons must still work.

use serde::{Deserialize, Serialize};

use super::{InterviewId, RoleId, UserId};
use crate::form::FormId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The person's reply to the interview's question with this serial number.
    Reply(InterviewId, u32, Reply),
    Manage(InterviewId, Manage),
    /// A reviewer's step on one revision.
    Review(InterviewId, u32, ReviewStep),
    /// A decision on the opening of one of a request's steps that has this serial number.
    Step(InterviewId, u32, ReviewStep),
    StepTask(InterviewId, u32, StepTask),
    /// With the serial number of the step whose message it is on, if it is on one.
    Tool(InterviewId, Option<u32>, Tool),
    /// Opens a dialog for the person's reply to the reviewers' question with this index.
    Answer(InterviewId, usize),
    /// An admin confirms the erasure of a record that is to be kept.
    EraseKept(InterviewId),
    /// An admin erases a person, with this many kept records or with none of them.
    ErasePerson(UserId, Option<usize>),
    /// Start a form that is open to every member.
    Open(FormId),
    /// An admin's Start button: for one role or for all, with a due time in Unix seconds.
    Offer(FormId, Option<RoleId>, Option<i64>),
    /// A page of `/form status`.
    Status(Option<FormId>, u32),
    /// A page of `/myforms`.
    MyForms(u32),
    /// Asks before deleting all of the presser's own data.
    AskErase,
    Erase(UserId),
    Dismiss,
    /// Lists what waits for the presser's review, to pick from.
    AskRepost,
    /// Puts a submission in the review channel again.
    Repost(InterviewId),
    /// Deletes the channel's posts that are newer than the backup that the database came from.
    DeleteStrayPosts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// The question's option or field with this index.
    Pick(u16),
    /// A menu whose picks arrive beside it. The number tells a message's menus apart.
    Menu(u16),
    /// Another page of a long list.
    Page(u16),
    /// The value with this index among those offered.
    Offered(u16),
    Yes,
    No,
    KeepMine,
    UseAsTyped,
    AddToPrevious,
    UseAsAnswer,
    Discard,
    Skip,
    Later,
    Back,
    Done,
    /// Opens a dialog; what is typed there arrives beside it.
    Private,
    Agree,
    Submit,
    Change,
    /// Asks again the answer with this index among those that can be changed, at any question.
    Edit(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Manage {
    /// Start, resume or switch to it.
    Start,
    NotNow,
    StopReminders,
    See,
    Withdraw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReviewStep {
    Approve,
    /// Opens a dialog for the reason.
    Reject,
    /// Shows a page of fields to pick from, keeping those picked on other pages.
    Pick(u16, Vec<u16>),
    /// Opens a dialog for the note, then sends these fields back.
    Return(Vec<u16>),
    Evidence,
    Reopen,
    /// Opens a dialog for the note.
    ApproveWithNote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    /// Opens a dialog for the question.
    Ask,
    /// Opens a dialog for the note.
    Note,
    ReadNotes,
    Show,
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepTask {
    Take,
    GiveBack,
    /// Shows the step to the presser alone, with its files and the private answers that it may see.
    Show,
}

impl ReviewStep {
    /// As many as fit in an encoded action.
    pub const MAX_PICKS: usize = 10;
}

impl Action {
    pub const MAX_ENCODED_LENGTH: usize = 100;

    pub fn encode(&self) -> String {
        serde_json::json!(self).to_string()
    }

    pub fn decode(encoded: &str) -> Option<Self> {
        serde_json::from_str(encoded).ok()
    }

    /// Takes a menu's picks into the action, for a dialog to carry on.
    pub fn picking(mut self, picks: &[u16]) -> Self {
        if let Self::Review(_, _, step) | Self::Step(_, _, step) = &mut self
            && let ReviewStep::Pick(_, kept) | ReviewStep::Return(kept) = step
        {
            kept.extend(picks);
            kept.sort_unstable();
            kept.dedup();
            kept.truncate(ReviewStep::MAX_PICKS);
        }
        self
    }
}
