//! From a step's button, or its words typed in a rehearsal, to its use case and its reply.

use super::{
    caller::Caller,
    error::Result,
    loaded::LoadedInterview,
    process::{
        deciding::{self, HeldStep},
        messages, send_to_holder,
    },
    replies::{
        HandlerResult,
        review::{field_picker, origins},
        tell,
    },
    tool_buttons,
    unit_of_work::UnitOfWork,
};
use crate::{
    chat::{Action, InterviewId, ReviewStep, StepTask},
    say,
    state::{StepRefusal, StepVerdict},
    text::Language,
    wording::{catalogue::fixed, label::in_each_language, review::field_name},
};

pub async fn decide(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    (id, serial): (InterviewId, u32),
    press: ReviewStep,
    words: String,
) -> HandlerResult {
    let mut step = deciding::open(work, by, &id, serial).await?;
    let (status, verdict) = match press {
        ReviewStep::Reopen => {
            deciding::reopen(work, by, &mut step).await?;
            return tell(say!("review-done", status = "submitted", reference = id.0));
        }
        ReviewStep::Pick(page, picked) => {
            let interview = &step.request.interview;
            interview.state().step_to_decide(serial, &by.person)?;
            let action = |press| Action::Step(id.clone(), serial, press);
            return Ok(Some(field_picker(names(&step)?, action, page, picked)));
        }
        // A verdict's own note is posted and exported, and this one is for reviewers only.
        ReviewStep::ApproveWithNote => {
            step = tool_buttons::note_on(work, by, step, words)?;
            let note = String::new();
            ("approved", StepVerdict::Approve { note })
        }
        ReviewStep::Approve => ("approved", StepVerdict::Approve { note: words }),
        ReviewStep::Reject => ("rejected", StepVerdict::Reject { reason: words }),
        ReviewStep::Return(picks) => {
            let all = step.returnable()?;
            let fields = picks.iter().filter_map(|it| all.get(usize::from(*it)));
            let fields = fields.cloned().collect();
            (
                "returned",
                StepVerdict::Return {
                    fields,
                    note: words,
                },
            )
        }
        _ => return Err(StepRefusal::Stale.into()),
    };
    deciding::decide(work, by, &mut step, verdict).await?;
    tell(say!("review-done", status = status, reference = id.0))
}

pub async fn task(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    (id, serial): (InterviewId, u32),
    task: StepTask,
) -> HandlerResult {
    let mut step = deciding::open(work, by, &id, serial).await?;
    match task {
        StepTask::Take => {
            deciding::take(work, by, &mut step).await?;
            tell(say!("step-taken", reference = id.0))
        }
        StepTask::GiveBack => {
            deciding::give_back(work, by, &mut step).await?;
            tell(say!("step-given-back", reference = id.0))
        }
        StepTask::Show => {
            let files = deciding::show(work, by, &mut step).await?;
            let form = step
                .request
                .interview
                .form()
                .in_language(Language::current());
            let mut reply =
                messages::to_decide(&step.request, &form, step.index, !files.is_empty())?;
            if by.reply.is_none() {
                send_to_holder(work, id, &by.person, reply, 0);
                return Ok(None);
            }
            let (answers, _) = messages::answers_in_sight(&step.request, step.index)?;
            let state = step.request.interview.state();
            reply.text.paragraph(origins(&form, state, &answers));
            reply.files = files;
            Ok(Some(reply))
        }
    }
}

/// Only where one person plays every part are a decision's words taken for its button, since words
/// do not say which showing of which step they answer. Gives the press and its reason or note.
pub async fn typed(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    active: &LoadedInterview,
    text: &str,
) -> Result<Option<(Action, String)>> {
    let state = active.state();
    let open = state
        .process
        .open_steps()
        .filter(|_| state.process.is_rehearsal);
    let serials: Vec<u32> = open
        .filter(|(_, it)| it.decides)
        .map(|(_, it)| it.serial)
        .collect();
    let Some(serial) = serials.into_iter().find(|it| state.open_step(*it).is_ok()) else {
        return Ok(None);
    };
    let after = |id| {
        in_each_language(|| fixed(id)).find_map(|label| {
            let (start, rest) = text.trim().split_at_checked(label.len())?;
            let is_whole_word = !rest.starts_with(char::is_alphanumeric);
            (start.to_lowercase() == label.to_lowercase() && is_whole_word)
                .then(|| rest.trim_start_matches([' ', ':', ',', '.', '!']))
        })
    };
    let (press, words) = if let Some(note) = after("button-approve") {
        (ReviewStep::Approve, note)
    } else if let Some(reason) = after("button-reject") {
        (ReviewStep::Reject, reason)
    } else if let Some(rest) = after("button-request-changes") {
        let (field, note) = rest.split_once(':').unwrap_or((rest, ""));
        let step = deciding::open(work, caller, &active.id(), serial).await?;
        let is_meant = |name: &String| name.to_lowercase() == field.trim().to_lowercase();
        let pick = names(&step)?.iter().position(is_meant);
        let picks = Vec::from_iter(pick.and_then(|it| u16::try_from(it).ok()));
        (ReviewStep::Return(picks), note)
    } else {
        return Ok(None);
    };
    Ok(Some((
        Action::Step(active.id(), serial, press),
        words.to_owned(),
    )))
}

fn names(step: &HeldStep) -> Result<Vec<String>> {
    let form = step
        .request
        .interview
        .form()
        .in_language(Language::current());
    let fields = step.returnable()?.into_iter();
    Ok(fields.map(|(_, slot)| field_name(&form, &slot)).collect())
}
