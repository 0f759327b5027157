//! Reminders, invitations that wait their turn, and decisions that met closed DMs.

use jiff::SignedDuration;

use crate::{
    app::{
        App,
        access::{eligibility::require_startable, membership::look_up},
        admin::invite::send_invitation,
        effects::reminders,
        error::{AppError, Result, UseCaseError, unless_damaged},
        loaded::LoadedInterview,
        respondent::my_forms::with_stop_button,
        review::{decide::send_outcome, queue::nudge},
        unit_of_work::UnitOfWork,
    },
    chat::{InterviewId, Network, Outgoing},
    state::{Command, DialogueEvent, Status},
    store::{Job, Lane, Timer, Unreachable},
    wording::invitation,
};

/// How often a reminder that is held back looks whether its form is open again.
const WHILE_CLOSED: SignedDuration = SignedDuration::from_hours(24);
const SNOOZE: SignedDuration = SignedDuration::from_mins(10);

pub async fn fire(
    app: &App,
    network: Network,
    id: &InterviewId,
    timer: Timer,
) -> Result<Vec<Lane>, AppError> {
    let mut work = UnitOfWork::new(app);
    work.change.timers.push((network, id.clone(), timer, None));
    let done = match (work.load(id).await?, timer) {
        (Some(_), Timer::Steps) => {
            work.queue(Lane::Steps(network, id.clone()), None, Job::Advance);
            Ok(())
        }
        (Some(interview), Timer::Nudge) => nudge(&mut work, &interview).await,
        (Some(interview), Timer::Remind) => remind(&mut work, interview).await,
        (Some(interview), Timer::Chase) => {
            Box::pin(super::chase::chase(&mut work, interview)).await
        }
        (Some(interview), Timer::Invite) if interview.status() == Status::Invited => {
            invite_in_turn(&mut work, interview).await
        }
        _ => Ok(()),
    };
    work.commit_after(done).await
}

/// Moves a timer that failed out of the way of the others.
pub async fn snooze(
    app: &App,
    network: Network,
    id: &InterviewId,
    timer: Timer,
) -> Result<Vec<Lane>, AppError> {
    let mut work = UnitOfWork::new(app);
    let later = Some(work.now + SNOOZE);
    work.change.timers.push((network, id.clone(), timer, later));
    Ok(work.commit(None).await?)
}

/// If the DM fails again, the store plans the next try.
pub async fn resend_outcome(app: &App, id: &InterviewId) -> Result<Vec<Lane>, AppError> {
    let mut work = UnitOfWork::new(app);
    work.change.retried_outcome = Some(id.clone());
    if let Some(mut interview) = unless_damaged(work.load(id).await)?.flatten()
        && !interview.state().erased
        && matches!(interview.status(), Status::Approved | Status::Rejected)
    {
        send_outcome(&mut work, &mut interview, None);
        work.save(&interview);
    }
    Ok(work.commit(None).await?)
}

/// Closing the form calls off a group's invitations that have not gone out yet.
async fn invite_in_turn(work: &mut UnitOfWork<'_>, mut interview: LoadedInterview) -> Result<()> {
    let person = interview.owner();
    let closed = work.app.store.closed_forms(person.network).await?;
    if !closed.contains(&interview.form().id)
        && let Some(member) = look_up(work.app, &person).await?
    {
        interview.rename(&member.name)?;
        interview.prefer(member.language)?;
        send_invitation(work, &mut interview, None).await?;
    } else {
        interview.execute(Command::Cancel { by: None })?;
    }
    work.save(&interview);
    Ok(())
}

async fn remind(work: &mut UnitOfWork<'_>, mut interview: LoadedInterview) -> Result<()> {
    let (app, person, due) = (work.app, interview.owner(), reminders::next(&interview));
    if due.is_none_or(|due| due > work.now) {
        work.set_timer(&interview, Timer::Remind, due);
    } else if interview.status() == Status::Invited && !can_be_started(app, &interview).await? {
        let later = reminders::in_daytime(&interview, work.now + WHILE_CLOSED);
        work.set_timer(&interview, Timer::Remind, later);
    } else if app.store.contact(&person).await?.unreachable == Some(Unreachable::Left) {
        // Closed DMs, on the other hand, are tried again: people open them without telling us.
    } else if look_up(app, &person).await?.is_none() {
        work.change.unreachable = Some((person, Unreachable::Left));
    } else {
        interview.note(DialogueEvent::Reminded);
        work.notify(&mut interview, None, |it, form| {
            let reminder = Outgoing::new(invitation::reminder(form, it.state(), it.now()));
            with_stop_button(reminder.button(it.resume_button()), it)
        });
        work.save(&interview);
    }
    Ok(())
}

async fn can_be_started(app: &App, interview: &LoadedInterview) -> Result<bool> {
    if interview.state().process.part_of.is_some() {
        return Ok(true);
    }
    let Some(current) = app.catalogue.get(&interview.form().id) else {
        return Ok(false);
    };
    match require_startable(app, interview.host(), &current).await {
        Err(UseCaseError::Refused(_)) => Ok(false),
        checked => checked.map(|()| true),
    }
}
