//! What a step's people press: Take this, Give it back, the decisions, and Reopen.

use super::{
    Request, messages,
    opening::{self, Holder},
};
use crate::{
    app::{
        App,
        access::{clearance_among, is_own_from_web},
        caller::Caller,
        catalogue::channel_of,
        error::{Result, refuse},
        limits::{BYTES_IN_A_REPLY, FILES_IN_A_REPLY},
        refusal::RequestRefusal,
        review::{
            decide::{ask_for_changes, tell_outcome},
            roles,
        },
        unit_of_work::UnitOfWork,
    },
    chat::{Attachment, InterviewId},
    form::{FormId, Slot},
    state::{Fallback, Status, StepCommand, StepRefusal, StepVerdict},
    store::Subject,
    value::Kind,
};

/// One opening of a step, which the caller may act on.
pub struct HeldStep {
    pub request: Request,
    pub index: usize,
    pub serial: u32,
}

/// A step that was sent to one person is theirs alone, and an admin's only by reassigning it. One
/// that was posted is its reviewers'.
pub async fn open(
    work: &UnitOfWork<'_>,
    by: &Caller,
    id: &InterviewId,
    serial: u32,
) -> Result<HeldStep> {
    let request = Request::load(work, id).await?;
    if is_own_from_web(work.app, by, &request.interview).await? {
        return Err(StepRefusal::OwnRequest.into());
    }
    let (index, step) = request.interview.state().step_numbered(serial)?;
    let is_allowed = match step.is_posted {
        true => is_reviewer(work.app, by, &request, index).await?,
        false => step.is_held_by(&by.person),
    };
    match (is_allowed, step.is_posted) {
        (true, _) => Ok(HeldStep {
            request,
            index,
            serial,
        }),
        (false, true) => refuse(RequestRefusal::NotAReviewer),
        (false, false) => Err(StepRefusal::SomebodyElses.into()),
    }
}

async fn is_reviewer(app: &App, caller: &Caller, request: &Request, index: usize) -> Result<bool> {
    if caller.network() != request.interview.reviewed_on {
        return Ok(false);
    }
    let (form, step) = (&request.interview.form().id, &request.step(index)?.0.name);
    reviews_step(app, caller, form, step).await
}

/// On the caller's platform. Where a step names no reviewers, whoever sees its channel is one.
pub(super) async fn reviews_step(
    app: &App,
    caller: &Caller,
    form: &FormId,
    step: &str,
) -> Result<bool> {
    let settings = (app.catalogue)
        .step_settings(&app.store, form, step, caller.network())
        .await?;
    let channel = channel_of(Some(&settings), &*caller.platform);
    Ok(clearance_among(caller, settings.reviewers, channel)
        .await?
        .is_some())
}

pub async fn take(work: &mut UnitOfWork<'_>, caller: &Caller, step: &mut HeldStep) -> Result<()> {
    let (serial, by) = (step.serial, caller.person.clone());
    let request = &mut step.request;
    request
        .interview
        .execute_step(StepCommand::Take { serial, by })?;
    let holder = Holder {
        person: caller.person.clone(),
        language: caller.language,
    };
    opening::ask(work, request, step.index, holder).await?;
    request.save(work);
    Ok(())
}

pub async fn give_back(work: &mut UnitOfWork<'_>, by: &Caller, step: &mut HeldStep) -> Result<()> {
    let (index, open) = step.request.interview.state().open_step(step.serial)?;
    if !open.is_held_by(&by.person) {
        return Err(StepRefusal::SomebodyElses.into());
    }
    let to_reviewers = Err(Some(Fallback::GivenBack));
    opening::open_for(work, &mut step.request, index, to_reviewers, None).await?;
    step.request.save(work);
    Ok(())
}

/// The requester hears of a rejection and of their own fields at once. The rest is `advance`'s.
pub async fn decide(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    step: &mut HeldStep,
    verdict: StepVerdict,
) -> Result<()> {
    let (serial, by) = (step.serial, caller.person.clone());
    let interview = &mut step.request.interview;
    interview.execute_step(StepCommand::Decide {
        serial,
        by,
        verdict,
    })?;
    match interview.status() {
        Status::Returned => ask_for_changes(work, caller, interview).await?,
        Status::Rejected => tell_outcome(work, interview, Some(caller)).await?,
        _ => {}
    }
    if step.request.step(step.index)?.0.is_posted
        && let Some(reason) = messages::reason(&step.request, step.index)?
    {
        opening::post(work, &step.request, step.index, reason, None)?;
    }
    step.request.save(work);
    Ok(())
}

pub async fn reopen(work: &mut UnitOfWork<'_>, caller: &Caller, step: &mut HeldStep) -> Result<()> {
    let (serial, by) = (step.serial, caller.person.clone());
    let interview = &mut step.request.interview;
    let was_over = interview.status() != Status::Submitted;
    roles::revoke(work, interview).await?;
    interview.execute_step(StepCommand::Reopen { serial, by })?;
    if was_over {
        tell_outcome(work, interview, Some(caller)).await?;
    }
    step.request.save(work);
    Ok(())
}

/// Logs the showing, and gives the files among the answers that the step's people may see.
pub async fn show(
    work: &mut UnitOfWork<'_>,
    to: &Caller,
    step: &mut HeldStep,
) -> Result<Vec<Attachment>> {
    let (request, index) = (&mut step.request, step.index);
    let state = request.interview.state();
    state.check_holder(index, &to.person)?;
    state.open_step(step.serial)?;
    let (mut files, mut room) = (Vec::new(), BYTES_IN_A_REPLY);
    let (answers, revealed) = messages::answers_in_sight(request, index)?;
    let form = request.interview.form();
    let is_plain = |slot: &Slot| form.field(&slot.field).is_some_and(|it| !it.1.is_private());
    let readable = answers
        .iter()
        .filter(|it| is_plain(&it.slot))
        .chain(&revealed);
    let named: Vec<_> = readable
        .flat_map(|it| it.value.files())
        .take(FILES_IN_A_REPLY)
        .collect();
    for file in named {
        if let Some(head) = request
            .interview
            .head
            .as_ref()
            .filter(|_| to.reply.is_some())
            && file.size <= room.min(to.platform.max_attachment())
            && let Some(bytes) = work.app.store.read_file(head, file).await?
        {
            room -= file.size;
            files.push(Attachment {
                name: file.name.clone(),
                bytes,
            });
        }
    }
    work.disclosed = Some(Subject::Interview(request.interview.id()));
    opening::note_shown(request, index, &to.person)?;
    request.save(work);
    Ok(files)
}

impl HeldStep {
    /// The fields that can be sent back, each with the step that answered it. Picks are indexes
    /// into this list, which cannot change while the step is open.
    pub fn returnable(&self) -> Result<Vec<(Option<usize>, Slot)>> {
        let it = &self.request.interview;
        let (form, state, now) = (it.form(), it.state(), it.now());
        let (step, definition) = self.request.step(self.index)?;
        let own = form.evaluate(&state.answers, state.day_submitted(form, now));
        let mut slots: Vec<Slot> = own.items().map(|item| item.slot.clone()).collect();
        let earlier = state
            .process
            .steps
            .iter()
            .filter(|it| it.stage < step.stage);
        slots.extend(earlier.flat_map(|it| &it.answers).map(|it| it.slot.clone()));
        let returnable = slots.into_iter().filter_map(|slot| {
            let (_, field) = form.field(&slot.field)?;
            let is_known = !field.presence_is_private || definition.reveal.contains(&field.name);
            let is_asked = !(field.fixed || field.hidden || matches!(field.kind, Kind::Computed));
            (is_known && is_asked).then_some((field.step, slot))
        });
        Ok(returnable.collect())
    }
}
