//! Moving a request on as far as it can go without anybody's help.

use super::{Request, chasing, opening};
use crate::{
    app::{
        App,
        caller::Caller,
        effects::record_events,
        error::{AppError, Result, UseCaseError, unless_damaged},
        loaded::{LoadedInterview, is_rehearsal},
        respondent::{conversation::other_draft, start::read_directory},
        review::{
            decide::{ask_for_changes, tell_outcome},
            roles,
        },
        unit_of_work::UnitOfWork,
    },
    chat::{InterviewId, Outgoing},
    say,
    state::{
        Command, Fallback, Move, RecordEvent, Status, StepCommand, StepEvent, SubmittedAnswer,
        Verdict,
    },
    store::{Lane, StoreError},
    wording::phrase::title,
};

/// Each conflict means that somebody else got through. After these, the job is tried again later.
const MAX_CONFLICTS: u32 = 20;

/// Gives the lanes that now have work.
pub async fn advance(app: &App, id: &InterviewId) -> Result<Vec<Lane>, AppError> {
    let mut conflicts = 0;
    loop {
        let mut work = UnitOfWork::new(app);
        match catch_up(&mut work, id).await {
            Ok(()) => {}
            Err(UseCaseError::Failed(error)) => return Err(error),
            // The request is erased, or a step's interview has moved on and queued another job.
            Err(UseCaseError::Refused(_)) => return Ok(Vec::new()),
        }
        match work.commit(None).await {
            Err(StoreError::Conflict) if conflicts < MAX_CONFLICTS => conflicts += 1,
            committed => return Ok(committed?),
        }
    }
}

async fn catch_up(work: &mut UnitOfWork<'_>, id: &InterviewId) -> Result<()> {
    let request = &mut Request::load(work, id).await?;
    read_directory(work, &mut request.interview).await?;
    let mut parts = Vec::new();
    for id in work.app.store.step_interviews(id).await? {
        parts.extend(unless_damaged(work.load(&id).await)?.flatten());
    }
    reset_corrected(work, request).await?;
    let state = request.interview.state();
    let is_live = state.has_reached(0);
    let open: Vec<usize> = state.process.open_steps().map(|(index, _)| index).collect();
    for index in open.into_iter().filter(|_| is_live) {
        follow_holder(work, request, index, &mut parts).await?;
    }
    while let Some(next) = (request.interview.state()).next_move(request.interview.form(), work.now)
    {
        carry_out(work, request, next, &parts).await?;
    }
    chasing::chase(work, request).await?;
    for part in &mut parts {
        call_off_if_closed(work, request, part)?;
        if !part.pending().is_empty() {
            work.save(part);
        }
    }
    if request.interview.state().process.is_rehearsal {
        activate_next_part(work, request, &parts).await?;
    }
    if !request.interview.pending().is_empty() {
        request.save(work);
    }
    Ok(())
}

/// A step that opened at the start rests on the given answers, so it opens afresh if they are
/// corrected. One that has been filled in stands.
async fn reset_corrected(work: &UnitOfWork<'_>, request: &mut Request) -> Result<()> {
    let open = request.interview.state().process.open_steps();
    let early = open.filter(|(_, it)| it.stage == 0 && it.answers.is_empty());
    for index in Vec::from_iter(early.map(|(index, _)| index)) {
        let log = work.history(&request.interview.id()).await?;
        let is_corrected = record_events(&log).rev().find_map(|event| match event {
            RecordEvent::Given { .. } => Some(true),
            RecordEvent::Step(StepEvent::Opened { step, .. }) if *step == index => Some(false),
            _ => None,
        });
        if is_corrected == Some(true) {
            let (step, by) = (index, None);
            request.log(StepEvent::Reset { step, by })?;
        }
    }
    Ok(())
}

/// Takes over what an open step's holder has submitted, or finds that they will not.
async fn follow_holder(
    work: &mut UnitOfWork<'_>,
    request: &mut Request,
    index: usize,
    parts: &mut [LoadedInterview],
) -> Result<()> {
    let step = request.step(index)?.0.clone();
    let part = parts.iter_mut().find(|it| Some(it.id()) == step.interview);
    let fallback = match (part, step.changes.clone()) {
        (Some(part), _) if part.state().revision() > step.revision => {
            return take_answers(work, request, index, part).await;
        }
        (Some(part), Some((by, asked))) if part.status() == Status::Submitted => {
            let (revision, slots, note) = (step.revision, asked.slots, asked.note);
            let verdict = Verdict::Return { slots, note };
            part.execute(Command::Review {
                by,
                revision,
                verdict,
            })?;
            let holder = part.state().person().clone();
            let platform = work.app.platforms.get(holder.platform)?;
            let channel = platform.review_channel();
            return ask_for_changes(work, &Caller::unprompted(holder, platform, channel), part)
                .await;
        }
        (Some(part), _) if part.status() == Status::Cancelled => Some(Fallback::GivenBack),
        // The holder has erased their interview, or it cannot be read.
        (None, _) if step.interview.is_some() => Some(Fallback::GivenBack),
        _ if request.interview.state().process.is_rehearsal => None,
        _ => chasing::lost_holder(work, &step).await?,
    };
    match fallback {
        Some(why) => opening::open_for(work, request, index, Err(Some(why)), None).await,
        None => Ok(()),
    }
}

/// Files are copied, and the holder's own words are not: the record must outlive their erasure.
async fn take_answers(
    work: &UnitOfWork<'_>,
    request: &mut Request,
    step: usize,
    part: &LoadedInterview,
) -> Result<()> {
    let submitted = part.state().submission.iter().flat_map(|it| &it.answers);
    let mut answers: Vec<SubmittedAnswer> = submitted.cloned().collect();
    for answer in &mut answers {
        if let Some(evidence) = &mut answer.evidence {
            (evidence.quote, evidence.message) = (String::new(), None);
        }
        for file in answer.value.files() {
            if let Some(head) = &part.head
                && let Some(bytes) = work.app.store.read_file(head, file).await?
            {
                request.interview.downloads.push((file.clone(), bytes));
            }
        }
    }
    let revision = part.state().revision();
    Ok(request.log(StepEvent::Filled {
        step,
        revision,
        answers,
    })?)
}

async fn carry_out(
    work: &mut UnitOfWork<'_>,
    request: &mut Request,
    next: Move,
    parts: &[LoadedInterview],
) -> Result<()> {
    let event = match next {
        Move::Open(step) => return opening::open(work, request, step).await,
        Move::Complete => return complete(work, &mut request.interview).await,
        Move::Plan(steps) => {
            let is_rehearsal = is_rehearsal(&request.interview.state().opening);
            StepEvent::Planned {
                steps,
                is_rehearsal,
            }
        }
        Move::Skip(step) => StepEvent::Skipped { step },
        Move::Recheck(step) if still_holds(request, step, parts)? => {
            let basis = request.interview.state().basis(request.step(step)?.0.stage);
            StepEvent::Confirmed { step, basis }
        }
        Move::Recheck(step) | Move::Reset(step) => StepEvent::Reset { step, by: None },
    };
    Ok(request.log(event)?)
}

/// Whether the step's holder would be asked nothing more now, and would submit the same values.
fn still_holds(request: &Request, index: usize, parts: &[LoadedInterview]) -> Result<bool> {
    let (step, it) = (request.step(index)?.0, &request.interview);
    let Some(part) = parts.iter().find(|part| Some(part.id()) == step.interview) else {
        return Ok(false);
    };
    let known = it.state().known_to(it.form(), step.stage, it.now());
    let (form, state) = (it.form().for_part(Some(index), known), part.state());
    let then = state.submitted_at.unwrap_or(it.now());
    let again = state.current_answers(&form, then);
    let same = |(new, old): (&SubmittedAnswer, &SubmittedAnswer)| {
        (&new.slot, &new.value) == (&old.slot, &old.value)
    };
    Ok(state.progress(&form, then).is_complete()
        && again.len() == step.answers.len()
        && again.iter().zip(&step.answers).all(same))
}

/// Roles are granted once, here, and only if somebody has decided.
async fn complete(work: &mut UnitOfWork<'_>, interview: &mut LoadedInterview) -> Result<()> {
    let grants = match interview.state().process.decided.is_empty() {
        true => Vec::new(),
        false => roles::grant(work, interview).await?,
    };
    interview.execute_step(StepCommand::Complete { grants })?;
    tell_outcome(work, interview, None).await
}

fn call_off_if_closed(
    work: &mut UnitOfWork<'_>,
    request: &Request,
    part: &mut LoadedInterview,
) -> Result<()> {
    let mut open = request.interview.state().process.open_steps();
    if part.status().is_open() && !open.any(|(_, step)| step.interview == Some(part.id())) {
        let by = Some(part.state().person().clone());
        part.execute(Command::Cancel { by })?;
        work.notify(part, None, |_, form| {
            Outgoing::new(say!("step-called-off", title = title(form)))
        });
    }
    Ok(())
}

/// One person plays every part in one DM, so their messages must go to whichever part is next.
async fn activate_next_part(
    work: &mut UnitOfWork<'_>,
    request: &Request,
    parts: &[LoadedInterview],
) -> Result<()> {
    let interview = &request.interview;
    if work.change.activations.is_empty()
        && !interview.status().is_open()
        && other_draft(work, interview).await?.is_none()
    {
        let waiting = parts.iter().find(|it| it.status().is_open());
        work.activate(waiting.unwrap_or(interview));
    }
    Ok(())
}
