//! How each step event changes the process.

use std::mem::take;

use jiff::Timestamp;

use super::{PlannedStep, Process, StepEvent, StepState, StepStatus};
use crate::state::Returned;

impl Process {
    pub(in crate::state) fn apply(&mut self, event: &StepEvent, at: Timestamp) {
        use StepEvent::*;
        match event {
            DirectoryRead { columns } => self.requester = Some(columns.clone()),
            Planned {
                steps,
                is_rehearsal,
            } => {
                self.steps = steps.iter().cloned().map(pending).collect();
                self.is_rehearsal = *is_rehearsal;
            }
            Joined { request, step } => self.part_of = Some((request.clone(), *step)),
            Opened {
                step,
                serial,
                basis,
                holder,
                fallback,
                due,
                ..
            } => {
                self.last_serial = *serial;
                self.restart(*step, |it| {
                    (it.status, it.at, it.due) = (StepStatus::Open, Some(at), *due);
                    (it.serial, it.basis) = (*serial, basis.clone());
                    (it.holder, it.is_posted, it.fallback) =
                        (holder.clone(), holder.is_none(), *fallback);
                });
            }
            Taken { step, by } => self.change(*step, |it| it.holder = Some(by.clone())),
            InterviewOpened { step, interview } => {
                self.change(*step, |it| it.interview = Some(interview.clone()));
            }
            Filled {
                step,
                revision,
                answers,
            } => self.change(*step, |it| {
                (it.status, it.at, it.changes) = (StepStatus::Done, Some(at), None);
                (it.revision, it.answers) = (*revision, answers.clone());
            }),
            Decided {
                step,
                by,
                status,
                note,
            } => {
                self.decided.push(*step);
                self.change(*step, |it| {
                    (it.status, it.at) = (*status, Some(at));
                    (it.holder, it.note) = (Some(by.clone()), note.clone());
                });
            }
            SentBack {
                step,
                by,
                slots,
                note,
            } => self.change(*step, |it| {
                let (slots, note) = (slots.clone(), note.clone());
                (it.status, it.at, it.due) = (StepStatus::Open, Some(at), None);
                it.changes = Some((by.clone(), Returned { slots, note }));
            }),
            Confirmed { step, basis } => self.change(*step, |it| it.basis.clone_from(basis)),
            Skipped { step } => self.restart(*step, |it| it.status = StepStatus::Skipped),
            Reset { step, .. } => {
                self.completed_at = None;
                self.restart(*step, |_| {});
            }
            Reminded { step } => self.change(*step, |it| {
                (it.reminded_at, it.reminders_sent) = (Some(at), it.reminders_sent + 1);
            }),
            ReportedOverdue { step } => self.change(*step, |it| it.is_reported_overdue = true),
            Completed => self.completed_at = Some(at),
            Shown { .. } | NameErased { .. } => {}
        }
    }

    fn change(&mut self, step: usize, change: impl FnOnce(&mut StepState)) {
        if let Some(step) = self.steps.get_mut(step) {
            change(step);
        }
    }

    /// Forgets all that the step has done. The owners hear that it is overdue only once, though.
    fn restart(&mut self, step: usize, then: impl FnOnce(&mut StepState)) {
        self.decided.retain(|it| *it != step);
        self.change(step, |it| {
            let was_reported = it.is_reported_overdue && it.status == StepStatus::Open;
            let (name, decides, stage) = (take(&mut it.name), it.decides, it.stage);
            *it = pending(PlannedStep {
                name,
                decides,
                stage,
            });
            it.is_reported_overdue = was_reported;
            then(it);
        });
    }
}

fn pending(
    PlannedStep {
        name,
        decides,
        stage,
    }: PlannedStep,
) -> StepState {
    StepState {
        name,
        decides,
        stage,
        ..StepState::default()
    }
}
