//! What follows from an interview's new events. Pure: it reads no clock, database or platform.

pub mod mail;
pub mod post;
pub mod reminders;
pub mod webhooks;

use super::{caller::Caller, loaded::LoadedInterview};
use crate::{
    chat::{InterviewId, Outgoing},
    form::FormId,
    state::{Event, Purpose, RecordEvent, Recorded, StepEvent},
    store::{Job, Lane, LogHead},
};

/// `head` is where the log will end.
pub fn after(interview: &LoadedInterview, head: &LogHead) -> Vec<Job> {
    let (state, events) = (interview.state(), interview.pending());
    let outcome = record_events(events).rfind(|event| changes_status(event));
    let (Some(outcome), Some(submission)) = (outcome, &state.submission) else {
        return Vec::new();
    };
    let mut jobs = Vec::new();
    match outcome {
        _ if state.opening.purpose == Purpose::Step => return jobs,
        // Steps have posts of their own, and what needs no review has none.
        _ if !interview.form().steps.is_empty() || state.process.completed_at.is_some() => {}
        RecordEvent::Submitted(_) => {
            jobs.push(post::revision(interview, submission, &head.last_hash()));
            jobs.extend(post::earlier_statuses(interview, events));
        }
        _ => {
            jobs.extend(post::status(interview, events));
            jobs.extend(post::reason(interview));
            jobs.extend(post::earlier_statuses(interview, events));
        }
    }
    jobs
}

/// The request whose steps may have to move because of these events: this one, or the one that
/// this interview is a step of.
pub fn request_to_advance(interview: &LoadedInterview) -> Option<InterviewId> {
    use StepEvent::{Decided, NameErased, Opened, Reset, Taken};
    let (steps, part_of) = (&interview.form().steps, &interview.state().process.part_of);
    let moves = |event: &RecordEvent| match event {
        RecordEvent::Opened(_) | RecordEvent::Given { .. } => {
            part_of.is_none() && steps.iter().any(|it| it.stage == 0)
        }
        RecordEvent::Started => false,
        RecordEvent::Step(event) => matches!(
            event,
            Opened { .. } | Taken { .. } | Decided { .. } | Reset { .. } | NameErased { .. }
        ),
        event => changes_status(event),
    };
    let is_moved = !steps.is_empty() && record_events(interview.pending()).any(moves);
    is_moved.then(|| {
        part_of
            .as_ref()
            .map_or_else(|| interview.id(), |(id, _)| id.clone())
    })
}

/// The job for an earlier part of a long message. What belongs to its buttons goes with the last.
pub fn leading_part(whole: &Job, part: Outgoing) -> Job {
    let mut job = whole.clone();
    match &mut job {
        Job::Post {
            message, revision, ..
        } => (*message, *revision) = (part, None),
        Job::Say {
            message,
            shows,
            tell,
            kept,
            ..
        } => {
            (*message, *shows, *tell, *kept) = (part, None, None, kept.and(Some(0)));
        }
        _ => {}
    }
    job
}

pub fn record_events(log: &[Recorded]) -> impl DoubleEndedIterator<Item = &RecordEvent> {
    log.iter().filter_map(|it| match &it.event {
        Event::Record(event) => Some(event),
        _ => None,
    })
}

fn changes_status(event: &RecordEvent) -> bool {
    matches!(
        event,
        RecordEvent::Started
            | RecordEvent::Submitted(_)
            | RecordEvent::Withdrawn
            | RecordEvent::Excused { .. }
            | RecordEvent::Cancelled { .. }
            | RecordEvent::Approved { .. }
            | RecordEvent::Rejected { .. }
            | RecordEvent::Returned { .. }
            | RecordEvent::Reopened { .. }
    )
}

/// `shows` is the serial number of the question in the message. `tell` hears if it cannot be
/// delivered, and may be on another platform than the lane.
pub fn say_job(lane: &Lane, message: Outgoing, shows: Option<u32>, tell: Option<&Caller>) -> Job {
    let tell = tell.filter(|caller| caller.reply.is_some());
    Job::Say {
        message,
        shows,
        kept: None,
        tell: tell.and_then(|caller| caller.reply.clone()),
        tell_on: tell.map(Caller::network).filter(|it| *it != lane.network()),
        tells_addressee: tell.is_some_and(|caller| *lane == Lane::Dm(caller.address())),
    }
}

pub fn post_job(form: &FormId, message: Outgoing, revision: Option<u32>, under_first: bool) -> Job {
    Job::Post {
        form: form.clone(),
        message,
        revision,
        under_first,
        step: None,
    }
}
