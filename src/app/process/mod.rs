//! A form's steps: who is asked to fill in or decide what, once it is started or submitted.
//!
//! A person's press only logs their decision. Everything that follows from it is done by
//! [`advance`], a job that compares the request with its form and is safe to run at any time.

mod advance;
mod chasing;
pub mod deciding;
pub mod messages;
mod opening;
pub mod reassigning;
pub mod waiting;

pub use advance::advance;
pub use opening::{ask_again, send as send_to_holder};

use super::{
    effects::post::for_reviewers, error::Result, loaded::LoadedInterview, refusal::RequestRefusal,
    unit_of_work::UnitOfWork,
};
use crate::{
    chat::{InterviewId, Person},
    form::Step,
    state::{StepCommand, StepEvent, StepRefusal, StepState},
    store::{Job, Lane},
};

/// The requester's interview, while its steps are being changed.
pub struct Request {
    pub interview: LoadedInterview,
    /// As they were loaded, so that the messages of those that change can be marked.
    earlier_steps: Vec<StepState>,
}

impl Request {
    pub async fn load(work: &UnitOfWork<'_>, id: &InterviewId) -> Result<Self> {
        match work.load(id).await? {
            None => Err(RequestRefusal::NoSuchInterview.into()),
            Some(it) if it.state().erased => Err(RequestRefusal::Erased.into()),
            Some(interview) => Ok(Self {
                earlier_steps: interview.state().process.steps.clone(),
                interview,
            }),
        }
    }

    /// The step as the request has it, and as its version of the form defines it.
    pub fn step(&self, index: usize) -> Result<(&StepState, &Step), StepRefusal> {
        let state = self.interview.state().process.steps.get(index);
        let step = state.zip(self.interview.form().steps.get(index));
        step.ok_or(StepRefusal::Stale)
    }

    fn log(&mut self, event: StepEvent) -> Result<(), StepRefusal> {
        self.interview.execute_step(StepCommand::Advance(event))
    }

    /// Also marks the post or DM of each step that has been taken, finished or closed.
    fn save(&self, work: &mut UnitOfWork<'_>) {
        let steps = &self.interview.state().process.steps;
        for (before, now) in self.earlier_steps.iter().zip(steps) {
            let place = |it: &StepState| (it.serial, it.status, it.holder.is_some());
            if place(before) != place(now) {
                let now = Some(now).filter(|it| it.serial == before.serial);
                mark(work, &self.interview, before, now);
            }
        }
        work.save(&self.interview);
    }
}

/// Takes the person's name out of a request, and off the messages of the steps that they took.
pub fn erase_name(work: &mut UnitOfWork<'_>, mut request: LoadedInterview, person: Person) {
    let event = StepEvent::NameErased {
        person: person.clone(),
    };
    if request.execute_step(StepCommand::Advance(event)).is_ok() {
        for step in &request.state().process.steps {
            if step.is_held_by(&person) && !step.awaits_a_press() {
                mark(work, &request, step, Some(step));
            }
        }
        work.save(&request);
    }
}

/// Makes each step's message show what the database holds, as after a restore.
pub fn put_messages_back(work: &mut UnitOfWork<'_>, request: &LoadedInterview) {
    for step in &request.state().process.steps {
        mark(work, request, step, Some(step));
    }
}

/// Gives the message of one opening of a step its closing line and its buttons. `now` is `None` if
/// that opening has been replaced.
fn mark(
    work: &mut UnitOfWork<'_>,
    it: &LoadedInterview,
    sent: &StepState,
    now: Option<&StepState>,
) {
    if sent.serial == 0 {
        return;
    }
    let network = match &sent.holder {
        Some(holder) if !sent.is_posted => holder.platform,
        _ => it.reviewed_on,
    };
    let job = for_reviewers(it, || Job::UpdatePostStatus {
        revision: sent.serial,
        line: messages::status(it, now),
        buttons: now.map_or(Vec::new(), |step| messages::buttons(&it.id(), step)),
    });
    work.queue(Lane::Review(network, it.id()), Some(it.id()), job);
}
