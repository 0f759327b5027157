//! From Ask, Note, Show or Record to its use case and its reply.

use super::{
    caller::Caller,
    error::Result,
    process::deciding::{self, HeldStep},
    replies::{self, HandlerResult, tell},
    review::{
        records,
        remarks::{self, FromStep, RemarkTarget},
    },
    unit_of_work::UnitOfWork,
};
use crate::{
    chat::{InterviewId, Outgoing, Tool},
    say,
};

/// `serial` is that of the step whose message has the button.
pub async fn press(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    (id, serial): (InterviewId, Option<u32>),
    tool: Tool,
    words: String,
) -> HandlerResult {
    match tool {
        Tool::Show => {
            let shown = records::show(work, by, &id).await?;
            Ok(Some(replies::records::shown(shown)))
        }
        Tool::Record => {
            let page = records::record(work, by, &id).await?;
            let reply = Outgoing::new(say!("record-attached", reference = &id.0));
            Ok(Some(reply.file(format!("{id}.html"), page.into_bytes())))
        }
        Tool::Ask => {
            let subject = subject(work, by, &id, serial, tool).await?;
            remarks::ask(work, by, subject, words).await?;
            tell(say!("ask-sent", reference = id.0))
        }
        Tool::Note => {
            let mut subject = subject(work, by, &id, serial, tool).await?;
            remarks::note(work, by, &mut subject, words)?;
            work.save(&subject.interview);
            tell(say!("note-saved", reference = id.0))
        }
        Tool::ReadNotes => {
            let subject = subject(work, by, &id, serial, tool).await?;
            let mut notes = remarks::notes(&work.history(&id).await?);
            notes.retain(|it| it.step == subject.step_name());
            let mut text = say!("note-heading", reference = id.0);
            text.line(replies::records::notes(&subject.interview, &notes));
            tell(text)
        }
    }
}

/// A step's notes can still be read once it is decided.
async fn subject(
    work: &UnitOfWork<'_>,
    by: &Caller,
    id: &InterviewId,
    serial: Option<u32>,
    tool: Tool,
) -> Result<RemarkTarget> {
    let Some(serial) = serial else {
        return RemarkTarget::open(work, by, id).await;
    };
    let held = deciding::open(work, by, id, serial).await?;
    let state = held.request.interview.state();
    state.check_holder(held.index, &by.person)?;
    if tool != Tool::ReadNotes {
        state.step_to_decide(serial, &by.person)?;
    }
    Ok(RemarkTarget {
        step: Some(from_step(&held)?),
        interview: held.request.interview,
    })
}

/// For a note that comes with a decision, and is saved with it.
pub fn note_on(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    mut held: HeldStep,
    words: String,
) -> Result<HeldStep> {
    let step = Some(from_step(&held)?);
    let interview = held.request.interview;
    let mut subject = RemarkTarget { interview, step };
    remarks::note(work, by, &mut subject, words)?;
    held.request.interview = subject.interview;
    Ok(held)
}

fn from_step(held: &HeldStep) -> Result<FromStep> {
    let (step, definition) = held.request.step(held.index)?;
    Ok(FromStep {
        name: step.name.clone(),
        label: definition.label.clone(),
        serial: held.serial,
        is_posted: step.is_posted,
    })
}
