//! `/form reassign`: an admin gives an open step, or all of one person's, to somebody else.

use super::{Request, opening};
use crate::{
    app::{
        access::{
            guests::is_guest_of, is_own, is_visible_on, require_admin, standing::require_standing,
        },
        caller::{Caller, person_at},
        error::{Result, UseCaseError, refuse},
        refusal::{RequestRefusal, Standing},
        unit_of_work::UnitOfWork,
    },
    chat::{InterviewId, Person, UserId},
    state::StepRefusal,
    store::Address,
};

/// The reference, the step's label, and why it stayed where it was, if it did.
pub type Moved = (InterviewId, String, Option<ReassignRefusal>);

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ReassignRefusal {
    /// Nobody picks their own approver, be they an owner or an admin.
    CallersOwn,
    RecipientsOwn,
    DecidesAnother,
    AnswersChanging,
}

/// `step` is needed only where several are open.
pub async fn one(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    id: &InterviewId,
    step: Option<&str>,
    to: &Person,
) -> Result<Vec<Moved>> {
    let mut request = visible(work, by, id).await?;
    let open = request.interview.state().process.open_steps();
    let (all, names): (Vec<usize>, Vec<String>) =
        open.map(|(index, it)| (index, it.name.clone())).unzip();
    let is_named = |name: &String| step.is_none_or(|step| name.eq_ignore_ascii_case(step.trim()));
    let chosen = all.iter().zip(&names).filter(|(_, name)| is_named(name));
    let chosen: Vec<usize> = chosen.map(|(index, _)| *index).collect();
    match chosen.len() {
        1 => move_steps(work, by, &mut request, &chosen, to).await,
        _ => refuse(RequestRefusal::WhichStep(names)),
    }
}

pub async fn all_of(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    from: &UserId,
    to: &Person,
) -> Result<Vec<Moved>> {
    let from = by.names(from);
    let mut ids = work.app.store.requests_waiting_for(&from).await?;
    for part in work.load_all(&from).await? {
        let request = part.state().process.part_of.as_ref().map(|(id, _)| id);
        ids.extend(
            request
                .filter(|id| part.status().is_open() && !ids.contains(id))
                .cloned(),
        );
    }
    let (from, mut moved) = (person_at(&from, String::new()), Vec::new());
    for id in ids {
        let mut request = match visible(work, by, &id).await {
            Err(UseCaseError::Refused(_)) => continue,
            request => request?,
        };
        let open = request.interview.state().process.open_steps();
        let held = open.filter(|(_, step)| step.is_held_by(&from));
        let held: Vec<usize> = held.map(|(index, _)| index).collect();
        moved.extend(move_steps(work, by, &mut request, &held, to).await?);
    }
    Ok(moved)
}

/// The member whom the admin named.
pub async fn recipient(work: &UnitOfWork<'_>, by: &Caller, user: &UserId) -> Result<Person> {
    let holder = opening::holder(work, person_at(&by.names(user), String::new())).await?;
    Ok(holder.ok_or(RequestRefusal::NotAMember)?.person)
}

async fn visible(work: &UnitOfWork<'_>, by: &Caller, id: &InterviewId) -> Result<Request> {
    let request = Request::load(work, id).await?;
    let it = &request.interview;
    require_standing(work.app, by, &it.latest_form, Standing::Owner).await?;
    match is_visible_on(by.network(), it.owner().network, it.reviewed_on) && !it.is_preview() {
        // A refusal to give somebody their own request would say whose it is.
        true if it.form().anonymous => refuse(RequestRefusal::AnonymousSteps),
        true => Ok(request),
        false => refuse(RequestRefusal::NoSuchInterview),
    }
}

async fn move_steps(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    request: &mut Request,
    steps: &[usize],
    to: &Person,
) -> Result<Vec<Moved>> {
    let (owner, recipient) = (request.interview.owner(), Address::from(to));
    let is_callers = is_own(work.app, by, &request.interview).await?;
    // Or an owner could decide, and read, what the form gives to others.
    if recipient == by.address() {
        require_admin(by)?;
    }
    let is_to_requester = is_guest_of(work.app, &owner, &recipient).await?;
    let mut moved = Vec::new();
    for &index in steps {
        let (step, definition) = request.step(index)?;
        let (state, label) = (request.interview.state(), definition.label.clone());
        let refusal = match state
            .open_step(step.serial)
            .and_then(|_| state.check_holder(index, to))
        {
            _ if is_callers => Some(ReassignRefusal::CallersOwn),
            Ok(()) => is_to_requester.then_some(ReassignRefusal::RecipientsOwn),
            Err(StepRefusal::OwnRequest) => Some(ReassignRefusal::RecipientsOwn),
            Err(StepRefusal::DecidesAnother) => Some(ReassignRefusal::DecidesAnother),
            Err(_) => Some(ReassignRefusal::AnswersChanging),
        };
        if refusal.is_none() {
            let holder = opening::Holder {
                person: to.clone(),
                language: None,
            };
            opening::open_for(work, request, index, Ok(holder), Some(by.person.clone())).await?;
        }
        moved.push((request.interview.id(), label, refusal));
    }
    request.save(work);
    Ok(moved)
}
