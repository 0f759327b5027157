//! When a person is next reminded.

use jiff::{SignedDuration, Timestamp, ToSpan};

use super::{changes_status, post::awaits_decision, record_events};
use crate::{
    app::loaded::LoadedInterview,
    state::{DialogueEvent, Event, QualificationState, RecordEvent, Recorded},
};

pub const MAX_REMINDERS: u32 = 3;
pub const QUIET: SignedDuration = SignedDuration::from_hours(48);

/// A mandatory form's reminders go on at this pace after the usual ones.
const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);

/// How long before the due time the last call comes, and the least silence that earns it.
const LAST_CALL: SignedDuration = SignedDuration::from_hours(36);
const LEAST_QUIET: SignedDuration = SignedDuration::from_hours(12);
const NUDGE_AFTER: SignedDuration = SignedDuration::from_hours(72);
const DAYTIME: std::ops::Range<i8> = 9..18;

/// An answer is not among these: it would cost each turn a write, so the timer checks when it fires.
pub fn is_moved_by(events: &[Recorded]) -> bool {
    events.iter().any(|it| match &it.event {
        Event::Record(RecordEvent::Opened(_) | RecordEvent::Rescheduled { .. })
        | Event::Dialogue(DialogueEvent::Reminded | DialogueEvent::RemindersStopped) => true,
        Event::Record(event) => changes_status(event),
        _ => false,
    })
}

pub fn next(interview: &LoadedInterview) -> Option<Timestamp> {
    let state = interview.state();
    let is_mandatory = interview.latest_form.mandatory;
    let is_wanted = state.status.is_open()
        && (is_mandatory || !state.reminders_stopped)
        && !state.waits_at_button()
        && !interview.is_preview()
        && !state.person().id.is_visitor_on(state.person().platform)
        && state.person().platform.capabilities().reminders;
    let weekly = || state.active_at.max(state.reminded_at.unwrap_or_default()) + WEEK;
    let earliest = earliest(state).or(is_mandatory.then(weekly));
    let earliest = earliest.filter(|_| is_wanted)?;
    in_daytime(interview, earliest.max(interview.now()))
}

/// When the reviewers of what has just been submitted are to be told that it still waits.
pub fn nudge(interview: &LoadedInterview) -> Option<Timestamp> {
    let mut events = record_events(interview.pending());
    let is_wanted = events.any(|it| matches!(it, RecordEvent::Submitted(_)))
        && awaits_decision(interview)
        && interview.reviewed_on.capabilities().review_posts;
    is_wanted.then(|| in_daytime(interview, interview.now() + NUDGE_AFTER))?
}

/// After a silence, or as a last call before the due date, for which one reminder is kept back.
fn earliest(state: &QualificationState) -> Option<Timestamp> {
    let left = MAX_REMINDERS.saturating_sub(state.reminders_sent);
    let quiet_since = state.active_at.max(state.reminded_at.unwrap_or_default());
    let last_call = state.opening.due.and_then(|due| {
        let from = due.checked_sub(LAST_CALL).ok()?;
        let call = from.max(quiet_since + LEAST_QUIET);
        (left > 0 && state.reminded_at < Some(from) && call < due).then_some(call)
    });
    let after_silence = (left > u32::from(last_call.is_some())).then_some(quiet_since + QUIET);
    last_call.into_iter().chain(after_silence).min()
}

/// The first moment from `time` on that is daytime in the form's time zone.
pub fn in_daytime(interview: &LoadedInterview, time: Timestamp) -> Option<Timestamp> {
    let zone = &interview.form().timezone;
    let local = zone.to_datetime(time);
    if DAYTIME.contains(&local.hour()) {
        return Some(time);
    }
    let days = i32::from(local.hour() >= DAYTIME.end);
    let day = local.date().checked_add(days.days()).ok()?;
    zone.to_timestamp(day.at(DAYTIME.start, 0, 0, 0)).ok()
}
