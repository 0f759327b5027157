//! What a form's reviewers do.

pub mod decide;
pub mod evidence;
pub mod queue;
pub mod records;
pub mod remarks;
pub mod roles;
pub mod search;
mod source_messages;

use super::{
    access::require_reviewer,
    caller::Caller,
    effects::post,
    error::{Result, refuse},
    loaded::LoadedInterview,
    refusal::RequestRefusal,
    unit_of_work::UnitOfWork,
};
use crate::{
    chat::{InterviewId, ReviewStep},
    form::Slot,
    state::Refusal,
    value::Kind,
    wording::review::answers::Audience,
};

/// A submission that the caller may take a step on.
pub struct Review {
    pub interview: LoadedInterview,
    pub audience: Audience,
}

/// Checks the reviewer, and that the step still applies to this revision.
pub async fn open(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    id: &InterviewId,
    revision: u32,
    step: &ReviewStep,
) -> Result<Review> {
    let interview = work.load(id).await?.ok_or(RequestRefusal::UnknownPost)?;
    let audience = require_reviewer(work.app, caller, &interview).await?;
    let decided = match step {
        ReviewStep::Reopen => Some(true),
        ReviewStep::Evidence => None,
        _ => Some(false),
    };
    let state = interview.state();
    let is_decision = matches!(
        step,
        ReviewStep::Approve | ReviewStep::ApproveWithNote | ReviewStep::Reject
    );
    match state.check_reviewable(&caller.person, revision, decided) {
        _ if revision > state.revision() => refuse(RequestRefusal::UnknownPost),
        // The post may show a decision that was lost in a restore.
        Err(Refusal::WrongStatus(_)) => {
            refresh_post(work, &interview).await?;
            work.save(&interview);
            refuse(RequestRefusal::OutdatedPost(Box::new(state.clone())))
        }
        Err(refusal) => refuse(RequestRefusal::Step(refusal, Box::new(state.clone()))),
        Ok(()) if is_decision && !interview.latest_form.review.decide => {
            refuse(RequestRefusal::OnlyRead)
        }
        Ok(()) => Ok(Review {
            interview,
            audience,
        }),
    }
}

/// Puts the interview's posts back to what the database says.
pub async fn refresh_post(work: &mut UnitOfWork<'_>, interview: &LoadedInterview) -> Result<()> {
    let log = work.history(&interview.id()).await?;
    work.queue_for(interview, post::status(interview, &log));
    work.queue_for(interview, post::earlier_statuses(interview, &log));
    Ok(())
}

impl Review {
    /// The fields that can be sent back. Picks are indexes into this list, which cannot change while
    /// a revision waits. Fields that only some reviewers may know of come last, so that an index
    /// means the same to every reviewer.
    pub fn returnable(&self) -> Vec<Slot> {
        let (form, state) = (self.interview.form(), self.interview.state());
        let today = form.today(state.submitted_at.unwrap_or(state.active_at));
        let evaluation = form.evaluate(&state.answers, today);
        let mut asked: Vec<_> = (evaluation.items())
            .filter(|item| !item.field.fixed && !matches!(item.field.kind, Kind::Computed))
            .filter(|item| self.audience.may_know_of(form, item.slot))
            .collect();
        asked.sort_by_key(|item| item.field.presence_is_private);
        asked.into_iter().map(|item| item.slot.clone()).collect()
    }
}
