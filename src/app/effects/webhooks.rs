//! What is posted to a webhook when something happens to a submission. The latest version of the
//! form says where it goes and what it holds, as it does for posts.

use super::{changes_status, record_events};
use crate::{
    app::loaded::LoadedInterview,
    form::WebhookTarget,
    report::{PrivateAnswers, Record},
    state::{Purpose, RecordEvent, Status, StepEvent},
    store::Job,
};

/// `general` is `None` if no general webhook is set. A named one that is not set still gets its
/// jobs, which wait until it is.
pub fn after(it: &LoadedInterview, general: Option<PrivateAnswers>) -> Vec<Job> {
    let (state, latest, mut events) = (it.state(), &it.latest_form, events(it));
    let is_reported =
        state.opening.purpose == Purpose::Live && state.person().platform.capabilities().webhooks;
    let completes = |it: &RecordEvent| matches!(it, RecordEvent::Step(StepEvent::Completed));
    if !is_reported || events.is_empty() && !record_events(it.pending()).any(completes) {
        return Vec::new();
    }
    let webhook = &latest.webhook;
    let (to, private) = match (&webhook.target, general) {
        (WebhookTarget::Named(name), _) => (Some(name), webhook.private),
        (WebhookTarget::General, Some(general)) => {
            (None, webhook.private || general == PrivateAnswers::Included)
        }
        _ => return Vec::new(),
    };
    let record = Record::new(state, it.form(), latest, private.into()).without_draft();
    if state.status != Status::Cancelled
        && record.completed_at().is_some()
        && (it.form().sends_completion() || latest.sends_completion())
    {
        events.push(("completed", None));
    }
    let known = record.known();
    let evaluation =
        latest.evaluate_record(&known, latest.today(state.submitted_at.unwrap_or(it.now())));
    let is_wanted = |(event, _): &(&str, _)| webhook.sends(event) && evaluation.webhook_applies();
    let job = |(event, step)| Job::Webhook {
        to: to.cloned(),
        body: (evaluation.webhook_body())
            .unwrap_or_else(|| record.webhook_body(event, step, it.now()))
            .to_string(),
    };
    events.into_iter().filter(is_wanted).map(job).collect()
}

/// Each event's type without `form.`, and the name of its step.
fn events(it: &LoadedInterview) -> Vec<(&'static str, Option<&str>)> {
    let (state, mut events) = (it.state(), Vec::new());
    let pending = || record_events(it.pending());
    for event in pending() {
        if let RecordEvent::Step(StepEvent::Filled { step, .. } | StepEvent::Decided { step, .. }) =
            event
        {
            let step = state.process.steps.get(*step);
            events.push(("step", step.map(|it| it.name.as_str())));
        }
    }
    if state.submission.is_some() && pending().any(changes_status) {
        events.push((state.status.as_str(), None));
    }
    events
}
