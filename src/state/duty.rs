//! Whether somebody who was invited still owes the form.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{QualificationState, Status};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Duty {
    /// They were pointed to a button in a channel, and get no DM until they press it.
    pub by_button: bool,
    /// An admin cancelled the interview.
    pub called_off: bool,
    /// Why an admin let them off.
    pub excused: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub manager_told_at: Option<Timestamp>,
}

impl QualificationState {
    /// Somebody who begins a form unasked opens and starts it at the same moment.
    pub fn was_invited(&self) -> bool {
        self.opening.round.is_some() || self.started_at != Some(self.opened_at)
    }

    /// Cancelling or withdrawing does not settle it.
    pub fn is_owed(&self) -> bool {
        let is_let_off = self.duty.called_off || self.duty.excused.is_some();
        let gave_up = self.status == Status::Cancelled && !is_let_off;
        !self.erased && (self.status.is_open() || gave_up)
    }

    pub fn waits_at_button(&self) -> bool {
        self.duty.by_button && self.status == Status::Invited
    }
}
