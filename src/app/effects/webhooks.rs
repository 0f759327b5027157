//! What is posted to a webhook when something happens to a submission.

use crate::{
    app::loaded::LoadedInterview,
    report::{PrivateAnswers, Record},
    store::Job,
};

/// `event` is the type without `form.`. `general` is `None` if no general webhook is set.
pub fn job(it: &LoadedInterview, event: &str, general: Option<PrivateAnswers>) -> Option<Job> {
    let state = it.state();
    if it.is_preview() || !state.person().platform.capabilities().webhooks {
        return None;
    }
    let record = Record::new(state, it.form(), &it.latest_form, general?);
    let body = record.webhook_body(event, it.now());
    Some(Job::Webhook { to: None, body })
}
