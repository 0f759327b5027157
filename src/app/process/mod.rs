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
pub use opening::send as send_to_holder;

use super::{
    effects::post::for_reviewers, error::Result, loaded::LoadedInterview, refusal::RequestRefusal,
    unit_of_work::UnitOfWork,
};
use crate::{
    chat::InterviewId,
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
        let (interview, id) = (&self.interview, self.interview.id());
        let steps = &interview.state().process.steps;
        for (before, now) in self.earlier_steps.iter().zip(steps) {
            let place = |it: &StepState| (it.serial, it.status, it.holder.is_some());
            if before.serial == 0 || place(before) == place(now) {
                continue;
            }
            let network = match &before.holder {
                Some(holder) if !before.is_posted => holder.platform,
                _ => interview.reviewed_on,
            };
            let now = Some(now).filter(|it| it.serial == before.serial);
            let job = for_reviewers(interview, || Job::Stamp {
                revision: before.serial,
                line: messages::status(interview, now),
                buttons: now.map_or(Vec::new(), |it| messages::buttons_after(&id, it)),
            });
            work.queue(Lane::Review(network, id.clone()), Some(id.clone()), job);
        }
        work.save(interview);
    }
}
