//! The steps that one person could act on now, for `/myforms`.

use std::collections::HashMap;

use jiff::SignedDuration;

use super::{
    Request,
    deciding::{HeldStep, is_reviewer},
};
use crate::{
    app::{
        caller::Caller,
        catalogue::Current,
        error::{Result, UseCaseError},
        review::queue::link_to_post,
        unit_of_work::UnitOfWork,
    },
    chat::InterviewId,
    form::{Form, FormId},
    state::Status,
};

/// Of each status. With more than this waiting, the oldest are to be dealt with first.
const READ_PER_FORM: u32 = 500;

/// So many buttons fit beside a full page of the person's own forms.
const LISTED: usize = 4;

#[derive(Default)]
pub struct StepQueue {
    pub listed: Vec<WaitingStep>,
    /// With those that are not listed.
    pub total: usize,
}

pub struct WaitingStep {
    pub step: HeldStep,
    pub age: SignedDuration,
    pub link: Option<String>,
}

/// Whether the caller reviews a form's step, so that the platform is asked once.
type Reviewed = HashMap<(FormId, String), bool>;

/// Decisions that are the caller's own come first, then steps that were posted for reviewers. A step
/// that they are filling in is among their own forms.
pub async fn steps_for(work: &UnitOfWork<'_>, caller: &Caller) -> Result<StepQueue> {
    let store = &work.app.store;
    let mut ids = store.requests_waiting_for(&caller.address()).await?;
    for Current { form, .. } in work.app.catalogue.all() {
        let mut more = unclaimed(work, caller, &form).await?;
        more.retain(|id| !ids.contains(id));
        ids.extend(more);
    }
    let (mut queue, mut reviewed) = (StepQueue::default(), Reviewed::new());
    for id in ids {
        let request = match Request::load(work, &id).await {
            Err(UseCaseError::Refused(_)) => continue,
            request => request?,
        };
        let Some(index) = first_for(work, caller, &request, &mut reviewed).await? else {
            continue;
        };
        queue.total += 1;
        if queue.listed.len() < LISTED {
            let (step, _) = request.step(index)?;
            let (serial, age) = (
                step.serial,
                work.now.duration_since(step.at.unwrap_or(work.now)),
            );
            let link = match step.is_posted {
                true => link_to_post(store, &*caller.platform, &id, Some(serial)).await?,
                false => None,
            };
            let step = HeldStep {
                request,
                index,
                serial,
            };
            queue.listed.push(WaitingStep { step, age, link });
        }
    }
    Ok(queue)
}

/// The form's requests that have a step which is nobody's yet.
async fn unclaimed(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    form: &Form,
) -> Result<Vec<InterviewId>> {
    let statuses: &[Status] = match form.steps.first().map(|it| it.stage) {
        None => &[],
        Some(0) => &[Status::Submitted, Status::Draft, Status::Invited],
        Some(_) => &[Status::Submitted],
    };
    let mut ids = Vec::new();
    for &status in statuses {
        let listed = (work.app.store).list(caller.network(), &form.id, status, 0, READ_PER_FORM);
        for state in listed.await?.into_iter().map(|it| it.state) {
            if state
                .process
                .open_steps()
                .any(|(_, it)| it.holder.is_none())
            {
                ids.push(state.id);
            }
        }
    }
    Ok(ids)
}

async fn first_for(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    request: &Request,
    reviewed: &mut Reviewed,
) -> Result<Option<usize>> {
    let state = request.interview.state();
    let open: Vec<_> = state.process.open_steps().collect();
    for (index, step) in open {
        let key = (state.opening.form.clone(), step.name.clone());
        let is_theirs = match (&step.holder, reviewed.get(&key).copied()) {
            _ if state.open_step(step.serial).is_err() => false,
            (Some(_), _) => step.decides && step.is_held_by(&caller.person),
            _ if request.interview.reviewed_on != caller.network() => false,
            _ if state.check_holder(index, &caller.person).is_err() => false,
            (None, Some(reviews)) => reviews,
            (None, None) => {
                let reviews = is_reviewer(work.app, caller, request, index).await?;
                *reviewed.entry(key).or_insert(reviews)
            }
        };
        if is_theirs {
            return Ok(Some(index));
        }
    }
    Ok(None)
}
