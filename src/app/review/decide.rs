//! Approve, Reject, Request changes and Reopen.

use super::{Review, roles};
use crate::{
    app::{
        access::membership::look_up,
        caller::Caller,
        effects::post,
        error::Result,
        loaded::LoadedInterview,
        respondent::conversation::{ask, other_draft, turn},
        unit_of_work::UnitOfWork,
    },
    chat::{Outgoing, Tone},
    interview::{Input, Outcome},
    state::{Command, Status, Verdict},
    store::Unreachable,
    wording::review,
};

pub struct Decided {
    pub interview: LoadedInterview,
    /// The person is no longer a member, and so is not told.
    pub has_left: bool,
}

/// Roles are queued first, so that a post which cannot be edited does not hold them up.
pub async fn approve(work: &mut UnitOfWork<'_>, by: &Caller, review: Review) -> Result<Decided> {
    let grants = roles::grant(work, &review.interview).await?;
    decide(work, by, review, Verdict::Approve { grants }).await
}

pub async fn reopen(work: &mut UnitOfWork<'_>, by: &Caller, review: Review) -> Result<Decided> {
    roles::revoke(work, &review.interview).await?;
    decide(work, by, review, Verdict::Reopen).await
}

pub async fn reject(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    review: Review,
    reason: String,
) -> Result<Decided> {
    decide(work, by, review, Verdict::Reject { reason }).await
}

/// `picks` are indexes into [`Review::returnable`].
pub async fn request_changes(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    review: Review,
    picks: &[u16],
    note: String,
) -> Result<Decided> {
    let fields = review.returnable();
    let picked = picks.iter().filter_map(|it| fields.get(usize::from(*it)));
    let slots = picked.cloned().collect();
    decide(work, by, review, Verdict::Return { slots, note }).await
}

async fn decide(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    Review { mut interview, .. }: Review,
    verdict: Verdict,
) -> Result<Decided> {
    let has_left = look_up(work.app, &interview.owner()).await?.is_none();
    let revision = interview.state().revision();
    interview.execute(Command::Review {
        by: by.person.clone(),
        revision,
        verdict,
    })?;
    if has_left {
        work.change.unreachable = Some((interview.owner(), Unreachable::Left));
    } else if interview.status() == Status::Returned {
        ask_for_changes(work, by, &mut interview).await?;
    } else {
        tell_outcome(work, &mut interview, Some(by)).await?;
    }
    work.save(&interview);
    Ok(Decided {
        interview,
        has_left,
    })
}

/// Asks the first field at once, unless the person is in the middle of another form.
pub async fn ask_for_changes(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    interview: &mut LoadedInterview,
) -> Result<()> {
    if other_draft(work, interview).await?.is_some() {
        send_outcome(work, interview, Some(caller));
    } else if let Outcome::Say(message) = turn(work, caller, interview, Input::Returned, &[]).await
    {
        work.activate(interview);
        ask(work, caller, interview, message);
    }
    Ok(())
}

/// Unless another form awaits the person, their next message gets this outcome in reply.
pub async fn tell_outcome(
    work: &mut UnitOfWork<'_>,
    interview: &mut LoadedInterview,
    tell: Option<&Caller>,
) -> Result<()> {
    let active = work.app.store.active(&interview.owner()).await?;
    if active.is_none_or(|(_, stored)| !stored.state.status.is_open()) {
        work.activate(interview);
    }
    send_outcome(work, interview, tell);
    Ok(())
}

pub fn send_outcome(work: &mut UnitOfWork<'_>, it: &mut LoadedInterview, tell: Option<&Caller>) {
    work.notify(it, tell, |it, form| {
        let mut message = Outgoing::new(review::outcome(form, it.state()));
        if it.status() == Status::Returned {
            message = message.button(it.resume_button().toned(Tone::Plain));
        } else if it.is_preview() {
            message.buttons = post::buttons(it);
        }
        message
    });
}
