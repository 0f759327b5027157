//! What follows from an interview's new events. Pure: it reads no clock, database or platform.

pub mod post;
pub mod reminders;
pub mod webhooks;

use super::{caller::Caller, loaded::LoadedInterview};
use crate::{
    chat::Outgoing,
    form::FormId,
    state::{Event, RecordEvent, Recorded},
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
    }
}
