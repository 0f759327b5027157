//! What a person may do to a step, and the events that follow.

use std::{collections::BTreeMap, mem::take};

use super::{StepEvent, StepState, StepStatus, is_same, name_key};
use crate::{
    chat::{Person, RoleId},
    form::Slot,
    state::{Event, Interview, QualificationState, RecordEvent, Status},
};

#[derive(Clone, Debug)]
pub enum StepCommand {
    /// A move that is nobody's decision, such as opening a step or taking over its answers.
    Advance(StepEvent),
    Take {
        serial: u32,
        by: Person,
    },
    Decide {
        serial: u32,
        by: Person,
        verdict: StepVerdict,
    },
    Reopen {
        serial: u32,
        by: Person,
    },
    Complete {
        grants: Vec<RoleId>,
    },
}

#[derive(Clone, Debug)]
pub enum StepVerdict {
    Approve {
        note: String,
    },
    Reject {
        reason: String,
    },
    /// Each field with the step that answered it, or `None` for the requester.
    Return {
        fields: Vec<(Option<usize>, Slot)>,
        note: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepRefusal {
    /// The step has moved on since the button was shown, or what it rests on has changed.
    Stale,
    OwnRequest,
    DecidesAnother,
    Taken,
    SomebodyElses,
    NotTheLastDecision,
    NothingSaid,
}

impl Interview {
    /// The one way to change a request's steps. It keeps people's names out of the log.
    pub fn execute_step(&mut self, command: StepCommand) -> Result<(), StepRefusal> {
        for mut event in decide(self.state(), command)? {
            let is_erasure = matches!(event, RecordEvent::Step(StepEvent::NameErased { .. }));
            let people = match &mut event {
                RecordEvent::Step(event) => event.people(),
                RecordEvent::Rejected { by, .. }
                | RecordEvent::Returned { by, .. }
                | RecordEvent::Reopened { by } => vec![by],
                _ => Vec::new(),
            };
            for person in people {
                let (key, name) = (name_key(person), take(&mut person.name));
                let names = &mut self.process_mut().names;
                if is_erasure {
                    names.remove(&key);
                } else if !name.is_empty() {
                    names.insert(key, name);
                }
            }
            self.push(Event::Record(event));
        }
        Ok(())
    }
}

fn decide(
    state: &QualificationState,
    command: StepCommand,
) -> Result<Vec<RecordEvent>, StepRefusal> {
    let only = |event| Ok(vec![RecordEvent::Step(event)]);
    match command {
        _ if state.erased => Err(StepRefusal::Stale),
        StepCommand::Advance(
            StepEvent::Taken { .. } | StepEvent::Decided { .. } | StepEvent::Completed,
        ) => Err(StepRefusal::Stale),
        StepCommand::Advance(event) => only(event),
        StepCommand::Take { serial, by } => match state.open_step(serial)? {
            (_, step) if step.decides => Err(StepRefusal::Stale),
            (_, step) if step.holder.is_some() => Err(StepRefusal::Taken),
            (step, _) => {
                state.check_holder(step, &by)?;
                only(StepEvent::Taken { step, by })
            }
        },
        StepCommand::Decide {
            serial,
            by,
            verdict,
        } => decision(state, state.step_to_decide(serial, &by)?, by, verdict),
        StepCommand::Reopen { serial, by } => reopening(state, serial, by),
        StepCommand::Complete { grants } => {
            if !state.has_reached(usize::MAX) || state.process.completed_at.is_some() {
                return Err(StepRefusal::Stale);
            }
            let last = state.process.decided.last();
            let decider = last.and_then(|it| state.process.steps.get(*it)?.holder.clone());
            let approved = decider.map(|by| RecordEvent::Approved { by, grants });
            let completed = RecordEvent::Step(StepEvent::Completed);
            Ok(approved.into_iter().chain([completed]).collect())
        }
    }
}

fn decision(
    state: &QualificationState,
    step: usize,
    by: Person,
    verdict: StepVerdict,
) -> Result<Vec<RecordEvent>, StepRefusal> {
    let (status, words) = match &verdict {
        StepVerdict::Approve { note } => (StepStatus::Approved, note),
        StepVerdict::Reject { reason } => (StepStatus::Rejected, reason),
        StepVerdict::Return { note, .. } => (StepStatus::Returned, note),
    };
    let note = Some(words.clone()).filter(|it| !it.trim().is_empty());
    if note.is_none() && status != StepStatus::Approved {
        return Err(StepRefusal::NothingSaid);
    }
    let mut events = vec![RecordEvent::Step(StepEvent::Decided {
        step,
        by: by.clone(),
        status,
        note,
    })];
    match verdict {
        StepVerdict::Approve { .. } => {}
        StepVerdict::Reject { reason } => events.push(RecordEvent::Rejected { by, reason }),
        StepVerdict::Return { fields, .. } if fields.is_empty() => {
            return Err(StepRefusal::NothingSaid);
        }
        StepVerdict::Return { fields, note } => {
            let mut by_part = BTreeMap::<_, Vec<Slot>>::new();
            for (part, slot) in fields {
                by_part.entry(part).or_default().push(slot);
            }
            for (part, slots) in by_part {
                let (by, note) = (by.clone(), note.clone());
                let is_done = |it: &StepState| it.status == StepStatus::Done;
                events.push(match part {
                    None => RecordEvent::Returned { by, slots, note },
                    Some(step) if state.process.steps.get(step).is_some_and(is_done) => {
                        RecordEvent::Step(StepEvent::SentBack {
                            step,
                            by,
                            slots,
                            note,
                        })
                    }
                    Some(_) => return Err(StepRefusal::Stale),
                });
            }
        }
    }
    Ok(events)
}

/// Later steps that were opened because of the decision are closed again.
fn reopening(
    state: &QualificationState,
    serial: u32,
    by: Person,
) -> Result<Vec<RecordEvent>, StepRefusal> {
    let process = &state.process;
    let (index, step) = state.step_numbered(serial)?;
    let is_over = matches!(state.status, Status::Approved | Status::Rejected);
    if !matches!(step.status, StepStatus::Approved | StepStatus::Rejected)
        || !(is_over || state.status == Status::Submitted)
    {
        return Err(StepRefusal::Stale);
    }
    if is_same(&by, state.person()) && !process.is_rehearsal {
        return Err(StepRefusal::OwnRequest);
    }
    if process.decided.last() != Some(&index) {
        return Err(StepRefusal::NotTheLastDecision);
    }
    let later = process.open_steps().filter(|(_, it)| it.stage > step.stage);
    let resets = [index].into_iter().chain(later.map(|(index, _)| index));
    let reset = |step| {
        RecordEvent::Step(StepEvent::Reset {
            step,
            by: Some(by.clone()),
        })
    };
    let reopened = is_over.then(|| RecordEvent::Reopened { by: by.clone() });
    Ok(reopened.into_iter().chain(resets.map(reset)).collect())
}

impl QualificationState {
    /// The step whose latest opening has this serial number, with its index.
    pub fn step_numbered(&self, serial: u32) -> Result<(usize, &StepState), StepRefusal> {
        let mut steps = self.process.steps.iter().enumerate();
        let found = steps.find(|(_, it)| it.serial == serial && serial != 0);
        found.ok_or(StepRefusal::Stale)
    }

    /// As [`Self::step_numbered`], if it is open on the answers as they now are.
    pub fn open_step(&self, serial: u32) -> Result<(usize, &StepState), StepRefusal> {
        let (index, step) = self.step_numbered(serial)?;
        let is_current = step.status == StepStatus::Open
            && self.has_reached(step.stage)
            && step.basis == self.basis(step.stage);
        is_current
            .then_some((index, step))
            .ok_or(StepRefusal::Stale)
    }

    pub fn step_to_decide(&self, serial: u32, by: &Person) -> Result<usize, StepRefusal> {
        match self.open_step(serial)? {
            (_, step) if !step.decides => Err(StepRefusal::Stale),
            (_, step) if step.holder.is_some() && !step.is_held_by(by) => {
                Err(StepRefusal::SomebodyElses)
            }
            (index, _) => self.check_holder(index, by).map(|()| index),
        }
    }

    /// Nobody takes a step of their own request, or decides two steps of one.
    pub fn check_holder(&self, step: usize, person: &Person) -> Result<(), StepRefusal> {
        let deciding = self
            .process
            .steps
            .iter()
            .enumerate()
            .filter(|(_, it)| it.decides);
        let decides_this = deciding.clone().any(|(index, _)| index == step);
        let mut others = deciding.filter(|(index, _)| *index != step);
        if self.process.is_rehearsal {
            Ok(())
        } else if is_same(person, self.person()) {
            Err(StepRefusal::OwnRequest)
        } else if decides_this && others.any(|(_, it)| it.is_held_by(person)) {
            Err(StepRefusal::DecidesAnother)
        } else {
            Ok(())
        }
    }
}
