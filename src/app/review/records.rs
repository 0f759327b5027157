//! Reading one submission: `/form show`, and Record.

use super::remarks::{ReviewerNote, notes};
use crate::{
    app::{
        access::{
            clearance, is_own, is_visible_on,
            standing::{export_request, require_standing},
        },
        caller::Caller,
        error::{Result, refuse},
        loaded::LoadedInterview,
        refusal::{RequestRefusal, Standing},
        respondent::reviewer_questions::{Exchange, exchanges},
        unit_of_work::UnitOfWork,
    },
    chat::InterviewId,
    report::{self, Format, PrivateAnswers},
    state::{Purpose, Refusal, Status, TranscriptEvent},
    store::{JournalEntry, Subject},
};

pub struct Shown {
    pub interview: LoadedInterview,
    pub exchanges: Vec<Exchange>,
    pub notes: Vec<ReviewerNote>,
    /// The caller may use the buttons of its post.
    pub may_review: bool,
}

/// What was said within a step may tell of a private answer that the step reveals.
pub async fn show(work: &UnitOfWork<'_>, caller: &Caller, id: &InterviewId) -> Result<Shown> {
    let (interview, standing) = readable(work, caller, id).await?;
    let log = work.history(id).await?;
    let in_sight = |step: &Option<String>| step.is_none() || standing > Standing::Reviewer;
    let (mut exchanges, mut notes) = (exchanges(&log), notes(&log));
    exchanges.retain(|it| in_sight(&it.step));
    notes.retain(|it| in_sight(&it.step));
    let may_review = interview.reviewed_on == caller.network()
        && (clearance(work.app, caller, &interview.latest_form).await?).is_some();
    Ok(Shown {
        interview,
        exchanges,
        notes,
        may_review,
    })
}

/// The printable page. It is journalled as an export of one record.
pub async fn record(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    id: &InterviewId,
) -> Result<String> {
    let (mut interview, standing) = readable(work, caller, id).await?;
    let request = export_request(work.app, caller, interview.latest_form.clone(), standing).await?;
    let (store, private) = (&work.app.store, request.private);
    let stored = store
        .interview(id)
        .await?
        .ok_or(RequestRefusal::NoSuchInterview)?;
    let page = report::printable(store, &stored, &request).await?;
    let (form, limit) = (interview.form().clone(), caller.platform.max_attachment());
    if page.len() as u64 > limit {
        return refuse(RequestRefusal::ExportTooLarge(form, Format::Html, limit));
    }
    if private == PrivateAnswers::Included && form.fields().any(|it| it.is_private()) {
        let to = caller.person.clone();
        interview.note(TranscriptEvent::Revealed { to });
    }
    work.save(&interview);
    work.disclosed = Some(Subject::Interview(id.clone()));
    work.change.entries.push(JournalEntry::Exported {
        form: form.id.clone(),
        format: Format::Html.as_str().to_owned(),
        records: 1,
        by: caller.actor(),
    });
    Ok(page)
}

/// Nobody reads their own here, since it has what is hidden from them and what was noted of them.
async fn readable(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    id: &InterviewId,
) -> Result<(LoadedInterview, Standing)> {
    let network = caller.network();
    let exists = |it: &LoadedInterview| {
        it.state().opening.purpose == Purpose::Live
            && is_visible_on(network, it.owner().network, it.reviewed_on)
    };
    let it = work.load(id).await?.filter(exists);
    let it = it.ok_or(RequestRefusal::NoSuchInterview)?;
    let least = match it.reviewed_on == network {
        true if it.state().process.has_one_review() => Standing::ChannelReviewer,
        true => Standing::Reviewer,
        false => Standing::Auditor,
    };
    let standing = require_standing(work.app, caller, &it.latest_form, least).await?;
    let state = it.state();
    let is_withdrawn = state.status == Status::Cancelled && standing <= Standing::Reviewer;
    let refusal = if state.erased {
        Refusal::Erased
    } else if is_own(work.app, caller, &it).await? {
        Refusal::OwnSubmission
    } else if state.submission.is_none() || is_withdrawn {
        Refusal::WrongStatus(state.status)
    } else {
        return Ok((it, standing));
    };
    refuse(RequestRefusal::Step(refusal, Box::new(state.clone())))
}
