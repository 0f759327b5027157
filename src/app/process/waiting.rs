//! The steps that one person could act on now, for `/myforms`.

use std::collections::HashMap;

use jiff::SignedDuration;

use super::{
    Request,
    deciding::{HeldStep, reviews_step},
};
use crate::{
    app::{
        caller::Caller,
        catalogue::Current,
        error::{Result, UseCaseError},
        review::queue::link_to_post,
        unit_of_work::UnitOfWork,
    },
    chat::{InterviewId, Network},
    form::{Form, FormId},
    state::{QualificationState, Status},
    store::ListedInterview,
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
    let own = (work.app.store)
        .requests_waiting_for(&caller.address())
        .await?;
    let (mut queue, mut reviewed) = (StepQueue::default(), Reviewed::new());
    for id in &own {
        let Some(request) = load(work, id).await? else {
            continue;
        };
        let (state, network) = (request.interview.state(), request.interview.reviewed_on);
        if let Some(index) = first_for(work, caller, state, network, &mut reviewed).await? {
            queue.total += 1;
            if queue.listed.len() < LISTED {
                queue.listed.push(row(work, caller, request, index).await?);
            }
        }
    }
    for Current { form, .. } in work.app.catalogue.all() {
        for it in unclaimed(work, caller, &form).await? {
            if !own.contains(&it.state.id)
                && let Some(index) =
                    first_for(work, caller, &it.state, it.reviewed_on, &mut reviewed).await?
            {
                queue.total += 1;
                if queue.listed.len() < LISTED
                    && let Some(request) = load(work, &it.state.id).await?
                {
                    queue.listed.push(row(work, caller, request, index).await?);
                }
            }
        }
    }
    Ok(queue)
}

async fn load(work: &UnitOfWork<'_>, id: &InterviewId) -> Result<Option<Request>> {
    match Request::load(work, id).await {
        Err(UseCaseError::Refused(_)) => Ok(None),
        request => request.map(Some),
    }
}

async fn row(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    request: Request,
    index: usize,
) -> Result<WaitingStep> {
    let (id, (step, _)) = (request.interview.id(), request.step(index)?);
    let (serial, age) = (
        step.serial,
        work.now.duration_since(step.at.unwrap_or(work.now)),
    );
    let link = match step.is_posted {
        true => link_to_post(&work.app.store, &*caller.platform, &id, Some(serial)).await?,
        false => None,
    };
    let step = HeldStep {
        request,
        index,
        serial,
    };
    Ok(WaitingStep { step, age, link })
}

/// The form's requests that have a step which is nobody's yet.
async fn unclaimed(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    form: &Form,
) -> Result<Vec<ListedInterview>> {
    let statuses: &[Status] = match form.steps.first().map(|it| it.stage) {
        None => &[],
        Some(0) => &[Status::Submitted, Status::Draft, Status::Invited],
        Some(_) => &[Status::Submitted],
    };
    let mut requests = Vec::new();
    for &status in statuses {
        let listed = (work.app.store).list(caller.network(), &form.id, status, 0, READ_PER_FORM);
        requests.extend(listed.await?.into_iter().filter(|it| {
            let mut open = it.state.process.open_steps();
            !it.state.erased && open.any(|(_, step)| step.holder.is_none())
        }));
    }
    Ok(requests)
}

async fn first_for(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    state: &QualificationState,
    reviewed_on: Network,
    reviewed: &mut Reviewed,
) -> Result<Option<usize>> {
    let open: Vec<_> = state.process.open_steps().collect();
    for (index, step) in open {
        let key = (state.opening.form.clone(), step.name.clone());
        let is_theirs = match (&step.holder, reviewed.get(&key).copied()) {
            _ if state.open_step(step.serial).is_err() => false,
            (Some(_), _) => step.decides && step.is_held_by(&caller.person),
            _ if reviewed_on != caller.network() => false,
            _ if state.check_holder(index, &caller.person).is_err() => false,
            (None, Some(reviews)) => reviews,
            (None, None) => {
                let reviews = reviews_step(work.app, caller, &key.0, &key.1).await?;
                *reviewed.entry(key).or_insert(reviews)
            }
        };
        if is_theirs {
            return Ok(Some(index));
        }
    }
    Ok(None)
}
