//! The steps that one person could act on now, for `/myforms`.

use super::{
    Request,
    deciding::{HeldStep, is_reviewer},
};
use crate::{
    app::{
        caller::Caller,
        catalogue::Current,
        error::{Result, UseCaseError},
        unit_of_work::UnitOfWork,
    },
    state::Status,
};

const READ_PER_FORM: u32 = 50;

/// So many buttons fit beside a full page of the person's own forms.
const LISTED: usize = 4;

/// Decisions that are the caller's own come first, then steps that were posted for reviewers. A step
/// that they are filling in is among their own forms. Also gives whether there are more.
pub async fn steps_for(work: &UnitOfWork<'_>, caller: &Caller) -> Result<(Vec<HeldStep>, bool)> {
    let (store, mut forms) = (&work.app.store, work.app.catalogue.all());
    let mut ids = store.requests_waiting_for(&caller.address()).await?;
    forms.retain(|it| !it.form.steps.is_empty());
    for Current { form, .. } in forms {
        let listed = store.list(
            caller.network(),
            &form.id,
            Status::Submitted,
            0,
            READ_PER_FORM,
        );
        for state in listed.await?.into_iter().map(|it| it.state) {
            let is_unclaimed = state
                .process
                .open_steps()
                .any(|(_, it)| it.holder.is_none());
            if is_unclaimed && !ids.contains(&state.id) {
                ids.push(state.id);
            }
        }
    }
    let mut steps = Vec::new();
    for id in ids {
        let request = match Request::load(work, &id).await {
            Err(UseCaseError::Refused(_)) => continue,
            request => request?,
        };
        if let Some((index, serial)) = first_for(work, caller, &request).await? {
            if steps.len() == LISTED {
                return Ok((steps, true));
            }
            steps.push(HeldStep {
                request,
                index,
                serial,
            });
        }
    }
    Ok((steps, false))
}

async fn first_for(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    request: &Request,
) -> Result<Option<(usize, u32)>> {
    let state = request.interview.state();
    let open: Vec<_> = state.process.open_steps().collect();
    for (index, step) in open {
        let is_theirs = match &step.holder {
            _ if state.open_step(step.serial).is_err() => false,
            Some(_) => step.decides && step.is_held_by(&caller.person),
            None if state.check_holder(index, &caller.person).is_err() => false,
            None => is_reviewer(work.app, caller, request, index).await?,
        };
        if is_theirs {
            return Ok(Some((index, step.serial)));
        }
    }
    Ok(None)
}
