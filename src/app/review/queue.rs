//! What waits for one reviewer, and the way back after a post has been deleted.

use std::sync::Arc;

use super::refresh_post;
use crate::{
    app::{
        access::{clearance, require_reviewer},
        caller::Caller,
        catalogue::{Current, review_platform},
        effects::post,
        error::{Result, refuse, unless_damaged},
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::{ChannelId, InterviewId},
    form::Form,
    say,
    state::{QualificationState, Status},
    wording::review::answers::{Audience, by_group},
};

const LISTED_PER_FORM: u32 = 10;

/// One form's oldest undecided submissions.
pub struct Waiting {
    pub form: Arc<Form>,
    pub channel: ChannelId,
    pub submissions: Vec<QualificationState>,
    pub is_cut_short: bool,
}

pub async fn waiting_for(work: &UnitOfWork<'_>, caller: &Caller) -> Result<Vec<Waiting>> {
    let (store, catalogue, network) = (&work.app.store, &work.app.catalogue, caller.network());
    let mut queue = Vec::new();
    for Current { form, .. } in catalogue.all() {
        if !form.review.decide {
            continue;
        }
        let listed = store.list(network, &form.id, Status::Submitted, 0, LISTED_PER_FORM);
        let listed = listed.await?;
        let is_cut_short = listed.len() >= LISTED_PER_FORM as usize;
        let mut submissions = Vec::new();
        for state in listed.into_iter().map(|it| it.state) {
            let pinned = unless_damaged(catalogue.pinned(store, &state.opening).await)?;
            let is_here = |it: Arc<Form>| {
                it.steps.is_empty() && review_platform(&it, state.person().platform) == network
            };
            if state.person().id != caller.person.id && pinned.is_some_and(is_here) {
                submissions.push(state);
            }
        }
        if !submissions.is_empty() && clearance(work.app, caller, &form).await?.is_some() {
            queue.push(Waiting {
                channel: catalogue.review_channel(&form.id, &*caller.platform),
                form,
                submissions,
                is_cut_short,
            });
        }
    }
    Ok(queue)
}

/// Gives the channel. A post that is still there stays, and shows each decision as its copy does.
pub async fn repost(work: &mut UnitOfWork<'_>, by: &Caller, id: &InterviewId) -> Result<ChannelId> {
    let interview = work.load(id).await?;
    let interview = interview.ok_or(RequestRefusal::NoSuchInterview)?;
    require_reviewer(work.app, by, &interview).await?;
    let (form, state) = (interview.form(), interview.state());
    let submission = state.submission.as_ref().filter(|_| {
        !interview.is_preview() && !post::buttons(&interview).is_empty()
            || state.status == Status::Cancelled
    });
    let Some((submission, head)) = submission.zip(interview.head.as_ref()) else {
        return refuse(RequestRefusal::NeverPosted);
    };
    if let Err(refusal) = state.check_reviewable(&by.person, submission.revision, None) {
        return refuse(RequestRefusal::Step(refusal, Box::new(state.clone())));
    }
    let answers = || {
        let mut text = say!("review-reposted", reviewer = &by.person);
        text.paragraph(by_group(form, &submission.answers, Audience::Channel));
        text
    };
    let copy = post::with_answers(&interview, answers, &head.last_hash());
    work.queue_for(&interview, [copy]);
    refresh_post(work, &interview).await?;
    work.save(&interview);
    Ok(work.app.catalogue.review_channel(&form.id, &*by.platform))
}
