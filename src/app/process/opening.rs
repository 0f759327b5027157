//! Opening a step: finding whose it is, and asking them.

use super::{Request, messages};
use crate::{
    app::{
        access::membership::look_up,
        catalogue::Current,
        effects::{post::for_reviewers, record_events, say_job},
        error::Result,
        loaded::LoadedInterview,
        respondent::{owed::pass_on_given, start::opening},
        unit_of_work::UnitOfWork,
    },
    chat::{InterviewId, Outgoing, Person},
    form::Assignee,
    state::{DialogueEvent, Fallback, Purpose, RecordEvent, StepCommand, StepEvent, StepRefusal},
    store::{Address, Job, Lane},
    text::Language,
    value::Value,
};

/// Somebody who has a step, and the language that their platform is set to.
pub struct Holder {
    pub person: Person,
    pub language: Option<Language>,
}

/// The error sends the step to its reviewers, and says why if it was meant for one person.
pub type Assignment = Result<Holder, Option<Fallback>>;

pub async fn open(work: &mut UnitOfWork<'_>, request: &mut Request, index: usize) -> Result<()> {
    let assignment = assign(work, request, index).await?;
    open_for(work, request, index, assignment, None).await
}

async fn assign(work: &UnitOfWork<'_>, request: &Request, index: usize) -> Result<Assignment> {
    let (it, (_, step)) = (&request.interview, request.step(index)?);
    let moved_to = reassigned_to(work, request, index).await?;
    let named = match &step.by {
        _ if it.state().process.is_rehearsal => return Ok(Err(None)),
        _ if moved_to.is_some() => moved_to,
        None => return Ok(Err(None)),
        Some(Assignee::RequesterManager) => {
            let entry = work.app.store.directory_entry(&it.owner()).await?;
            entry.and_then(|entry| entry.manager)
        }
        Some(Assignee::Field(name)) => {
            let answers = it.state().answers_for(it.form(), step.stage, work.now);
            answers.iter().find_map(|answer| match &answer.value {
                Value::Person(person) if answer.slot.field == *name => {
                    Person::try_from(person).ok()
                }
                _ => None,
            })
        }
    };
    // Answers may go to the requester's platform and the reviewers', and to no other.
    let platforms = [it.owner().network, it.reviewed_on];
    let Some(person) = named.filter(|person| platforms.contains(&person.platform)) else {
        return Ok(Err(Some(Fallback::Unanswered)));
    };
    Ok(match it.state().check_holder(index, &person) {
        Ok(()) => holder(work, person).await?.ok_or(Some(Fallback::Left)),
        Err(StepRefusal::OwnRequest) => Err(Some(Fallback::Requester)),
        Err(_) => Err(Some(Fallback::DecidesAnother)),
    })
}

/// A step that is asked for again stays with whoever it was moved to, unless they have lost it since.
async fn reassigned_to(
    work: &UnitOfWork<'_>,
    request: &Request,
    index: usize,
) -> Result<Option<Person>> {
    let log = work.history(&request.interview.id()).await?;
    let last_move = record_events(&log).rev().find_map(|event| match event {
        RecordEvent::Step(StepEvent::Opened {
            step,
            holder,
            moved_by,
            ..
        }) if *step == index && (moved_by.is_some() || holder.is_none()) => Some(holder.clone()),
        _ => None,
    });
    Ok(last_move.flatten())
}

/// `None` if the person is no member now.
pub async fn holder(work: &UnitOfWork<'_>, person: Person) -> Result<Option<Holder>> {
    let member = look_up(work.app, &Address::from(&person)).await?;
    Ok(member.map(|member| Holder {
        person: Person {
            name: member.name,
            ..person
        },
        language: member.language,
    }))
}

/// Opens the step under a new serial number, so that no earlier button for it works.
pub async fn open_for(
    work: &mut UnitOfWork<'_>,
    request: &mut Request,
    index: usize,
    assignment: Assignment,
    moved_by: Option<Person>,
) -> Result<()> {
    let (it, (step, _)) = (&request.interview, request.step(index)?);
    let (form, state) = (it.form(), it.state());
    let assignment = match state.process.is_rehearsal {
        true => Ok(Holder {
            person: state.person().clone(),
            language: state.language,
        }),
        false => assignment,
    };
    let known = state.known_to(form, step.stage, work.now);
    let record = form.evaluate_record(&known, state.day_submitted(form, work.now));
    // The clock keeps a serial number from being used again after a restore from a backup.
    let clock = u32::try_from(work.now.as_second()).unwrap_or_default();
    let opened = StepEvent::Opened {
        step: index,
        serial: clock.max(state.process.last_serial.saturating_add(1)),
        basis: state.basis(step.stage),
        holder: assignment.as_ref().ok().map(|it| it.person.clone()),
        fallback: assignment.as_ref().err().copied().flatten(),
        due: step.due.or_else(|| record.step_due(index, work.now)),
        moved_by,
    };
    drop(record);
    request.log(opened)?;
    match assignment {
        Ok(holder) => ask(work, request, index, holder).await,
        Err(_) => {
            let message = for_reviewers(&request.interview, || messages::post(request, index))?;
            let serial = request.step(index)?.0.serial;
            post(work, request, index, message, Some(serial))
        }
    }
}

/// In the channel of the step's reviewers. With no `serial`, it is a note under the post.
pub fn post(
    work: &mut UnitOfWork<'_>,
    request: &Request,
    index: usize,
    message: Outgoing,
    serial: Option<u32>,
) -> Result<()> {
    let job = Job::Post {
        form: request.interview.form().id.clone(),
        message,
        revision: serial,
        under_first: serial.is_none(),
        step: Some(request.step(index)?.0.name.clone()),
    };
    work.queue_for(&request.interview, [job]);
    Ok(())
}

/// A DM that shows the request to somebody else. It is recorded, so that erasure can delete it.
pub fn send(work: &mut UnitOfWork<'_>, about: InterviewId, to: &Person, dm: Outgoing, serial: u32) {
    let lane = Lane::Dm(to.into());
    let mut job = say_job(&lane, dm, None, None);
    if let Job::Say { kept, .. } = &mut job {
        *kept = Some(serial);
    }
    work.queue(lane, Some(about), job);
}

/// Sends the holder the answers so far, to decide on or with an interview of their own to start.
pub async fn ask(
    work: &mut UnitOfWork<'_>,
    request: &mut Request,
    index: usize,
    Holder { person, language }: Holder,
) -> Result<()> {
    note_shown(request, index, &person)?;
    let step = request.step(index)?.0.clone();
    if step.decides {
        let form = request.interview.form();
        let form = form.in_language(language.unwrap_or(form.language));
        let dm =
            (form.spoken_language()).speak(|| messages::to_decide(request, &form, index, false))?;
        send(work, request.interview.id(), &person, dm, step.serial);
        return Ok(());
    }
    let it = &request.interview;
    let current = Current {
        form: it.part_form(index),
        version: it.state().opening.version,
        offered: true,
    };
    let mut opening = opening(&current, &person);
    (opening.purpose, opening.due) = (Purpose::Step, step.due);
    let mut part = LoadedInterview::open(&current, opening, work.now);
    part.subject = it.state().subject(it.form(), work.now);
    let joined = StepEvent::Joined {
        request: it.id(),
        step: index,
    };
    part.execute_step(StepCommand::Advance(joined))?;
    part.prefer(language)?;
    pass_on_given(it, &mut part);
    if it.is_preview() {
        part.note(DialogueEvent::RemindersStopped);
    }
    let invitation = part.speak(|form| messages::to_fill(request, form, index, &part))?;
    work.notify(&mut part, None, |_, _| invitation);
    // Unless another form awaits the holder, their next message starts this one.
    let active = work.app.store.active(&part.owner()).await?;
    let is_idle = active.is_none_or(|(_, stored)| !stored.state.status.is_open());
    if is_idle && !(work.change.activations.iter()).any(|(person, _)| *person == part.owner()) {
        work.activate(&part);
    }
    work.save(&part);
    let interview = part.id();
    Ok(request.log(StepEvent::InterviewOpened {
        step: index,
        interview,
    })?)
}

/// Logs that the person has seen the answers so far, and the step's private ones among them.
pub fn note_shown(request: &mut Request, step: usize, to: &Person) -> Result<(), StepRefusal> {
    let (to, private) = (to.clone(), request.step(step)?.1.reveal.clone());
    request.log(StepEvent::Shown { step, to, private })
}

/// For a rehearsal that is picked up again: puts the decision that waits before its one person.
pub async fn ask_again(work: &mut UnitOfWork<'_>, id: &InterviewId) -> Result<()> {
    let mut request = Request::load(work, id).await?;
    let state = request.interview.state();
    let holder = Holder {
        person: state.person().clone(),
        language: state.language,
    };
    let waiting = state.process.open_steps().find(|(_, it)| it.decides);
    if let Some(index) = waiting.map(|(index, _)| index) {
        ask(work, &mut request, index, holder).await?;
    }
    work.activate(&request.interview);
    // The last run may have ended before the request had moved on.
    let lane = Lane::Steps(request.interview.reviewed_on, id.clone());
    work.queue(lane, None, Job::Advance);
    request.save(work);
    Ok(())
}
