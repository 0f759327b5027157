//! What follows a change of status: the review channel and the webhook.

use serde_json::json;

use super::{
    review_post::{Audience, by_group, changes},
    work::{Case, Work},
};
use crate::{
    chat::{Action, Button, Network, Outgoing, ReviewStep, Text, Tone},
    report,
    state::{Event, Status, Submission},
    store::{Job, Lane},
    wording::{label, review},
};

impl Work<'_> {
    /// `hash` is that of the log's last event.
    pub(super) fn announce(&mut self, case: &Case, hash: &str) {
        let state = case.state();
        let Some(submission) = &state.submission else {
            return;
        };
        let earlier = case.earlier_submission.as_ref();
        if earlier.is_none_or(|earlier| earlier.revision != submission.revision) {
            log_failures(case);
            self.post_revision(case, submission, hash);
        } else if !case.is_preview() {
            self.stamp(case);
            self.give_reason(case);
        }
        if !case.is_preview() {
            for revision in 1..submission.revision {
                self.stamp_superseded(case, revision);
            }
        }
        if self.app.webhooks && !case.is_preview() && self.network() != Network::Terminal {
            let body = json!({
                "type": format!("form.{}", state.status.as_str()),
                "timestamp": report::to_the_second(self.now),
                "data": report::record(state, case.interview.form()),
            });
            let lane = Lane::Webhook(self.network(), case.id());
            let body = body.to_string();
            self.change
                .jobs
                .push((lane, Some(case.id()), Job::Webhook { body }));
        }
    }

    fn post_revision(&mut self, case: &Case, submission: &Submission, hash: &str) {
        let form = case.interview.form();
        let answers = match &case.earlier_submission {
            None => by_group(form, &submission.answers, Audience::Channel),
            Some(earlier) => review::or_unchanged(changes(form, earlier, submission)),
        };
        self.post_submission(case, answers, hash);
    }

    pub(super) fn post_submission(&mut self, case: &Case, answers: Text, hash: &str) {
        let state = case.state();
        let mut text = review::heading(case.interview.form(), state);
        text.paragraph(answers);
        text.paragraph(review::footer(state, hash));
        let mut message = Outgoing::new(text);
        message.buttons = self.review_buttons(case);
        match case.is_preview() {
            true => self.queue(
                &Lane::Dm(case.owner()),
                Some(case.id()),
                message,
                None,
                None,
            ),
            false => self.post(case, message, Some(state.revision())),
        }
    }

    /// Closes the post with one line.
    pub(super) fn stamp(&mut self, case: &Case) {
        let state = case.state();
        let line = review::stamp(state, last_step(case));
        self.queue_stamp(case, state.revision(), line, self.review_buttons(case));
    }

    /// In a reply under the post, which may have no room for it.
    fn give_reason(&mut self, case: &Case) {
        let detail = review::decision_detail(case.interview.form(), case.state());
        if !detail.is_empty() {
            self.post(case, Outgoing::new(detail), None);
        }
    }

    /// An earlier revision's post must not go on saying that changes are awaited.
    fn stamp_superseded(&mut self, case: &Case, revision: u32) {
        let stamp = review::stamp(case.state(), last_step(case));
        let line = review::later_revision(case.state().revision(), stamp);
        self.queue_stamp(case, revision, line, Vec::new());
    }

    fn queue_stamp(&mut self, case: &Case, revision: u32, line: Text, buttons: Vec<Button>) {
        let job = Job::Stamp {
            revision,
            line,
            buttons,
        };
        self.change
            .jobs
            .push((self.review_lane(case), Some(case.id()), job));
    }

    pub(super) fn post(&mut self, case: &Case, message: Outgoing, revision: Option<u32>) {
        for message in self.platform.split(message) {
            let job = Job::Post {
                form: case.state().opening.form.clone(),
                revision: revision.filter(|_| !message.buttons.is_empty()),
                under_first: revision != Some(1),
                message,
            };
            self.change
                .jobs
                .push((self.review_lane(case), Some(case.id()), job));
        }
    }

    pub(super) fn review_lane(&self, case: &Case) -> Lane {
        Lane::Review(self.network(), case.id())
    }

    pub(super) fn review_buttons(&self, case: &Case) -> Vec<Button> {
        let button = |label, step| {
            Button::new(
                label,
                Action::Review(case.id(), case.state().revision(), step),
            )
        };
        let request_changes = button(label::REQUEST_CHANGES, ReviewStep::Pick(0, Vec::new()));
        let evidence = button(label::EVIDENCE, ReviewStep::Evidence);
        match case.state().status {
            Status::Submitted if self.decides(case) => vec![
                button(label::APPROVE, ReviewStep::Approve).toned(Tone::Primary),
                button(label::REJECT, ReviewStep::Reject).toned(Tone::Danger),
                request_changes,
                evidence,
            ],
            Status::Submitted => vec![request_changes, evidence],
            Status::Approved | Status::Rejected => {
                vec![button(label::REOPEN, ReviewStep::Reopen), evidence]
            }
            Status::Returned => vec![evidence],
            _ => Vec::new(),
        }
    }
}

/// What the state does not keep: who reopened or cancelled it just now.
fn last_step(case: &Case) -> Option<&Event> {
    let mut events = case.interview.pending().iter().map(|it| &it.event);
    events.rfind(|event| matches!(event, Event::Reopened { .. } | Event::Cancelled { .. }))
}

/// An expression that fails is passed over, so the form's author would never learn of it.
fn log_failures(case: &Case) {
    let (form, state) = (case.interview.form(), case.state());
    let evaluation = form.evaluate(&state.answers, form.today(case.interview.now()));
    for failure in &evaluation.failures {
        tracing::warn!(
            interview = %state.id,
            form = %form.id,
            version = state.opening.version,
            "an expression of {} failed: {}",
            failure.owner,
            failure.reason
        );
    }
}
