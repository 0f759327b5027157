//! Steps that wait: reminding whoever has them, noticing who is gone, and telling the owners.

use jiff::{SignedDuration, Timestamp};

use super::{Request, messages, opening};
use crate::{
    app::{
        access::membership::look_up,
        caller::person_at,
        catalogue::members_on,
        effects::{
            post::{self, for_reviewers},
            reminders::{MAX_REMINDERS, QUIET, in_daytime},
        },
        error::Result,
        language,
        unit_of_work::UnitOfWork,
    },
    chat::{Outgoing, PlatformError, RoleId, UserId},
    state::{Fallback, StepEvent, StepState},
    store::{Address, Lane, Timer, Unreachable},
};

/// How often a holder who has been silent is looked up.
const CHECK_EVERY: SignedDuration = SignedDuration::from_hours(24);
const MAX_OWNERS_TOLD: usize = 25;

/// Why the step's holder will not finish it, if that is so.
pub async fn lost_holder(work: &UnitOfWork<'_>, step: &StepState) -> Result<Option<Fallback>> {
    let Some(person) = step.holder.as_ref().map(Address::from) else {
        return Ok(None);
    };
    // In this order: once the outbox is seen empty, the contact tells how the last DM fared.
    if work.app.store.is_sending(&Lane::Dm(person.clone())).await? {
        return Ok(None);
    }
    let is_due = step.at.is_some_and(|at| at + CHECK_EVERY <= work.now);
    Ok(match work.app.store.contact(&person).await?.unreachable {
        Some(Unreachable::Left) => Some(Fallback::Left),
        Some(Unreachable::DmsClosed) => Some(Fallback::Unreachable),
        None if is_due && look_up(work.app, &person).await?.is_none() => Some(Fallback::Left),
        None => None,
    })
}

/// Does what is due for each open step, and sets the timer for what comes next.
pub async fn chase(work: &mut UnitOfWork<'_>, request: &mut Request) -> Result<()> {
    let process = &request.interview.state().process;
    let open = process.open_steps().filter(|_| !process.is_rehearsal);
    let open: Vec<usize> = open.map(|(index, _)| index).collect();
    let mut times = Vec::new();
    for index in open {
        if next_reminder(request, index, work.now)?.is_some_and(|due| due <= work.now) {
            remind(work, request, index).await?;
            request.log(StepEvent::Reminded { step: index })?;
        }
        let step = request.step(index)?.0;
        if step.is_overdue(work.now) && !step.is_reported_overdue {
            tell_owners(work, request, index).await?;
            request.log(StepEvent::ReportedOverdue { step: index })?;
        }
        let step = request.step(index)?.0;
        times.extend(next_reminder(request, index, work.now)?);
        let overdue_at = step.due.filter(|_| !step.is_reported_overdue);
        times.extend(overdue_at.map(|due| due + SignedDuration::from_secs(1)));
        times.extend(step.holder.as_ref().map(|_| work.now + CHECK_EVERY));
    }
    let (interview, next) = (&request.interview, times.into_iter().min());
    let timer = (interview.reviewed_on, interview.id(), Timer::Steps, next);
    work.change.timers.push(timer);
    Ok(())
}

/// A step that is being filled in is a draft, with reminders of its own.
fn next_reminder(request: &Request, index: usize, now: Timestamp) -> Result<Option<Timestamp>> {
    let (interview, (step, _)) = (&request.interview, request.step(index)?);
    let is_wanted = step.interview.is_none()
        && step.reminders_sent < MAX_REMINDERS
        && interview.state().open_step(step.serial).is_ok();
    let quiet_since = step.at.max(step.reminded_at).filter(|_| is_wanted);
    Ok(quiet_since.and_then(|since| in_daytime(interview, now.max(since + QUIET))))
}

async fn remind(work: &mut UnitOfWork<'_>, request: &Request, index: usize) -> Result<()> {
    let (form, (step, _)) = (request.interview.form(), request.step(index)?);
    let Some(holder) = &step.holder else {
        let note = for_reviewers(&request.interview, || {
            messages::reminder(request, form, index)
        })?;
        return opening::post(work, request, index, note, None);
    };
    let form = form.in_language(language::of_person(work, &holder.into(), None).await);
    let dm = (form.spoken_language()).speak(|| messages::reminder(request, &form, index))?;
    opening::send(work, request.interview.id(), holder, dm, 0);
    Ok(())
}

/// By DM, or in the form's review channel where no owner can be sent one.
async fn tell_owners(work: &mut UnitOfWork<'_>, request: &Request, index: usize) -> Result<()> {
    let (interview, network) = (&request.interview, request.interview.reviewed_on);
    let platform = work.app.platforms.get(network)?;
    let mut owners: Vec<UserId> = Vec::new();
    for id in members_on(&interview.latest_form.owners, network) {
        let role = RoleId(id.clone());
        let found = match platform.directory() {
            Some(directory) if unless_lasting(directory.role_exists(&role).await)? => {
                unless_lasting(directory.role_holders(&role).await)?.unwrap_or_default()
            }
            _ => {
                let user = UserId(role.0);
                Vec::from_iter(unless_lasting(platform.member(&user).await)?.map(|_| user))
            }
        };
        owners.extend(found);
    }
    owners.sort_by(|one, other| one.0.cmp(&other.0));
    owners.dedup();
    owners.truncate(MAX_OWNERS_TOLD);
    let text = for_reviewers(interview, || messages::overdue(request, index))?;
    if owners.is_empty() {
        work.queue_for(interview, [post::note(interview, || text.clone())]);
    }
    for user in owners {
        let owner = person_at(&Address { network, user }, String::new());
        opening::send(work, interview.id(), &owner, Outgoing::new(text.clone()), 0);
    }
    Ok(())
}

/// A mistyped owner must not hold up the request.
fn unless_lasting<T: Default>(found: Result<T, PlatformError>) -> Result<T, PlatformError> {
    match found {
        Err(error) if !error.is_transient() => Ok(T::default()),
        found => found,
    }
}
