//! From invitation to decision.

use super::{Purpose, QualificationState, RecordEvent, Refusal, Status, Verdict, answering};
use crate::{
    chat::Person,
    form::{Form, Slot},
};

pub(super) fn review(
    form: &Form,
    state: &QualificationState,
    by: Person,
    revision: u32,
    verdict: Verdict,
) -> Result<RecordEvent, Refusal> {
    if !form.steps.is_empty() && state.process.part_of.is_none() {
        return Err(Refusal::NotApplicable);
    }
    state.check_reviewable(&by, revision, Some(matches!(verdict, Verdict::Reopen)))?;
    let is_asked = |slot: &Slot| {
        form.field(&slot.field)
            .is_some_and(|(_, field)| answering::is_asked(form, field))
    };
    match verdict {
        Verdict::Approve { grants } => Ok(RecordEvent::Approved { by, grants }),
        Verdict::Reject { reason } if reason.trim().is_empty() => Err(Refusal::NothingSaid),
        Verdict::Reject { reason } => Ok(RecordEvent::Rejected { by, reason }),
        Verdict::Return { slots, note } if slots.is_empty() || note.trim().is_empty() => {
            Err(Refusal::NothingSaid)
        }
        Verdict::Return { slots, .. } if !slots.iter().all(is_asked) => Err(Refusal::UnknownField),
        Verdict::Return { slots, note } => Ok(RecordEvent::Returned { by, slots, note }),
        Verdict::Reopen => Ok(RecordEvent::Reopened { by }),
    }
}

impl QualificationState {
    /// A preview can always be dropped, and a step given back.
    pub fn is_mandatory(&self, form: &Form) -> bool {
        form.mandatory && self.opening.purpose == Purpose::Live
    }

    pub fn can_withdraw(&self, form: &Form) -> bool {
        self.status == Status::Submitted
            && !self.erased
            && self.opening.purpose != Purpose::Step
            && !self.is_mandatory(form)
    }

    /// Whether `by` may act on this revision. Some steps need it `decided`, and some need it not.
    pub fn check_reviewable(
        &self,
        by: &Person,
        revision: u32,
        decided: Option<bool>,
    ) -> Result<(), Refusal> {
        let ready = match decided {
            Some(true) => matches!(self.status, Status::Approved | Status::Rejected),
            Some(false) => self.status == Status::Submitted,
            None => self.status != Status::Cancelled,
        };
        let is_process = !self.process.steps.is_empty() || self.process.completed_at.is_some();
        if is_process && decided.is_some() {
            Err(Refusal::NotApplicable)
        } else if by.id == self.person().id && self.opening.purpose == Purpose::Live {
            Err(Refusal::OwnSubmission)
        } else if revision != self.revision() {
            Err(Refusal::Superseded)
        } else if !ready {
            Err(Refusal::WrongStatus(self.status))
        } else {
            Ok(())
        }
    }
}
