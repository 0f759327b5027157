//! What waits for one reviewer, and the way back after a post has been deleted.

use std::sync::Arc;

use jiff::SignedDuration;

use super::refresh_post;
use crate::{
    app::{
        access::{clearance, require_reviewer},
        caller::Caller,
        catalogue::{Current, review_platform},
        effects::post,
        error::{Result, refuse, unless_damaged},
        loaded::LoadedInterview,
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::{ChannelId, InterviewId, Platform},
    form::Form,
    say,
    state::{QualificationState, Status},
    store::Store,
    wording::{
        phrase::title,
        review::{
            self,
            answers::{Audience, by_group},
        },
    },
};

const LISTED_PER_FORM: u32 = 10;

/// One form's oldest undecided submissions.
pub struct Waiting {
    pub form: Arc<Form>,
    pub channel: ChannelId,
    pub submissions: Vec<WaitingSubmission>,
    /// With those that are not listed.
    pub total: usize,
}

pub struct WaitingSubmission {
    /// The version that it was answered under.
    pub form: Arc<Form>,
    pub state: QualificationState,
    pub age: SignedDuration,
    pub link: Option<String>,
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
            let is_here = |it: &Arc<Form>| {
                it.steps.is_empty() && review_platform(it, state.person().platform) == network
            };
            let pinned = pinned.filter(is_here);
            if let Some(form) = pinned.filter(|_| state.person().id != caller.person.id) {
                submissions.push(WaitingSubmission {
                    age: work
                        .now
                        .duration_since(state.submitted_at.unwrap_or(work.now)),
                    link: None,
                    form,
                    state: *state,
                });
            }
        }
        if !submissions.is_empty() && clearance(work.app, caller, &form).await?.is_some() {
            for it in &mut submissions {
                it.link = link_to_post(store, &*caller.platform, &it.state.id, None).await?;
            }
            let mut total = submissions.len();
            if is_cut_short {
                let mut tally = store.tally(network, &form.id).await?.into_iter();
                let submitted = tally
                    .find(|it| it.0 == Status::Submitted)
                    .map_or(0, |it| it.1);
                total =
                    submitted.saturating_sub(store.completed(network, &form.id).await?) as usize;
            }
            queue.push(Waiting {
                channel: catalogue.review_channel(&form.id, &*caller.platform),
                form,
                submissions,
                total,
            });
        }
    }
    Ok(queue)
}

/// Not under the post, where an old thread would hide it.
pub async fn nudge(work: &mut UnitOfWork<'_>, interview: &LoadedInterview) -> Result<()> {
    if !post::awaits_decision(interview) {
        return Ok(());
    }
    let (form, state) = (interview.form(), interview.state());
    let platform = work.app.platforms.get(interview.reviewed_on)?;
    let link = link_to_post(&work.app.store, &*platform, &state.id, None).await?;
    let text = || {
        let mut text = say!(
            "queue-nudge",
            title = title(form),
            person = review::person(form, state),
            reference = &state.id.0
        );
        text.line(link.unwrap_or_default());
        text
    };
    work.queue_for(interview, [post::note(interview, text)]);
    work.save(interview);
    Ok(())
}

/// To the newest post that has its buttons, or those of the step with this serial number.
pub async fn link_to_post(
    store: &Store,
    on: &dyn Platform,
    id: &InterviewId,
    serial: Option<u32>,
) -> Result<Option<String>> {
    let posts = unless_damaged(store.posts_on(on.network(), id).await)?.unwrap_or_default();
    let is_meant = |it: &(u32, _)| serial.is_none_or(|serial| it.0 == serial);
    let post = posts
        .iter()
        .rfind(|it| it.controls.as_ref().is_some_and(is_meant));
    Ok(post.and_then(|it| on.link_to(&it.channel, &it.id)))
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
