//! From invitation to decision.

use super::{
    Decision, Event, Purpose, QualificationState, Recorded, Refusal, Returned, Status, Verdict,
};
use crate::{
    chat::Person,
    form::{Form, Slot},
    value::Kind,
};

pub(super) fn review(
    form: &Form,
    state: &QualificationState,
    by: Person,
    revision: u32,
    verdict: Verdict,
) -> Result<Event, Refusal> {
    state.check_reviewable(&by, revision, Some(matches!(verdict, Verdict::Reopen)))?;
    let is_asked = |slot: &Slot| {
        form.field(&slot.field)
            .is_some_and(|(_, field)| !matches!(field.kind, Kind::Computed))
    };
    match verdict {
        Verdict::Approve { grants } => Ok(Event::Approved { by, grants }),
        Verdict::Reject { reason } if reason.trim().is_empty() => Err(Refusal::NothingSaid),
        Verdict::Reject { reason } => Ok(Event::Rejected { by, reason }),
        Verdict::Return { slots, note } if slots.is_empty() || note.trim().is_empty() => {
            Err(Refusal::NothingSaid)
        }
        Verdict::Return { slots, .. } if !slots.iter().all(is_asked) => Err(Refusal::UnknownField),
        Verdict::Return { slots, note } => Ok(Event::Returned { by, slots, note }),
        Verdict::Reopen => Ok(Event::Reopened { by }),
    }
}

impl QualificationState {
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
        if by.id == self.person().id && self.opening.purpose == Purpose::Live {
            Err(Refusal::OwnSubmission)
        } else if revision != self.revision() {
            Err(Refusal::Superseded)
        } else if !ready {
            Err(Refusal::WrongStatus(self.status))
        } else {
            Ok(())
        }
    }

    pub(super) fn apply_lifecycle(&mut self, Recorded { at, event }: &Recorded) {
        let at = *at;
        let decision = |by: &Person, reason: Option<&String>, grants: &[_]| Decision {
            by: by.clone(),
            at,
            reason: reason.cloned(),
            grants: grants.to_vec(),
        };
        match event {
            Event::Started => {
                self.status = Status::Draft;
                self.started_at = Some(at);
            }
            Event::Submitted(submission) => {
                self.status = Status::Submitted;
                self.submission = Some(submission.clone());
                self.submitted_at = Some(at);
                self.returned = None;
                self.decision = None;
            }
            Event::Withdrawn | Event::Cancelled { .. } => self.status = Status::Cancelled,
            Event::Approved { by, grants } => {
                self.status = Status::Approved;
                self.decision = Some(decision(by, None, grants));
            }
            Event::Rejected { by, reason } => {
                self.status = Status::Rejected;
                self.rejected_at = Some(at);
                self.decision = Some(decision(by, Some(reason), &[]));
            }
            Event::Returned { by, slots, note } => {
                self.status = Status::Returned;
                self.decision = Some(decision(by, Some(note), &[]));
                self.returned = Some(Returned {
                    slots: slots.clone(),
                    note: note.clone(),
                });
                self.reminders_sent = 0;
            }
            Event::Reopened { .. } => {
                self.status = Status::Submitted;
                self.rejected_at = None;
                self.decision = None;
            }
            Event::Erased {
                status,
                rejected_at,
                ..
            } => {
                self.erased = true;
                self.status = *status;
                self.rejected_at = *rejected_at;
            }
            Event::Named { name } => self.opening.person.name.clone_from(name),
            Event::Rescheduled { due } => self.opening.due = Some(*due),
            Event::Reminded => {
                self.reminders_sent += 1;
                self.reminded_at = Some(at);
            }
            Event::RemindersStopped => self.reminders_stopped = true,
            _ => {}
        }
        if !matches!(
            event,
            Event::Reminded | Event::Revealed { .. } | Event::Said { .. } | Event::Restored { .. }
        ) {
            self.active_at = at;
        }
    }
}
