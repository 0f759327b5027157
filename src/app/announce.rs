//! What follows a change of status: the review channel and the webhook.

use super::{
    review_post::{Audience, by_group, changes, failures, has_private_follow_ups},
    work::{Case, Result, Work},
};
use crate::{
    chat::{Action, Button, Network, Outgoing, ReviewStep, Text, Tone},
    report,
    state::{Event, RecordEvent, Recorded, Status, Submission},
    store::{Job, Lane},
    wording::{
        label,
        review::{self, post},
    },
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
            self.stamp(case, last_step(case.interview.pending()));
            self.give_reason(case);
        }
        if !case.is_preview() {
            self.stamp_superseded(case, last_step(case.interview.pending()));
        }
        if self.app.webhooks && !case.is_preview() && self.network() != Network::Terminal {
            let (form, latest) = (case.interview.form(), self.latest_form_version(case));
            let private = self.app.webhooks_include_private.into();
            let body = report::webhook_body(state, form, &latest, private, self.now);
            let lane = Lane::Webhook(self.network(), case.id());
            self.change
                .jobs
                .push((lane, Some(case.id()), Job::Webhook { body }));
        }
    }

    fn post_revision(&mut self, case: &Case, submission: &Submission, hash: &str) {
        let form = case.interview.form();
        let answers = match &case.earlier_submission {
            None => by_group(form, &submission.answers, Audience::Channel),
            Some(earlier) => changes(form, earlier, submission),
        };
        self.post_submission(case, answers, hash);
    }

    pub(super) fn post_submission(&mut self, case: &Case, answers: Text, hash: &str) {
        let (form, state) = (case.interview.form(), case.state());
        let mut text = post::heading(form, state);
        text.paragraph(answers);
        text.paragraph(failures(form, state, Audience::Channel));
        if has_private_follow_ups(form) {
            text.paragraph(post::follow_ups_left_out());
        }
        text.paragraph(post::footer(state, hash));
        let mut message = Outgoing::new(text);
        message.buttons = self.review_buttons(case);
        match case.is_preview() {
            true => self.show_in_preview(case, message),
            false => self.post(case, message, Some(state.revision())),
        }
    }

    /// A message in the review channel that stands by itself.
    pub(super) fn post_note(&mut self, case: &Case, message: Outgoing) {
        match case.is_preview() {
            true => self.show_in_preview(case, message),
            false => self.queue_post(case, message, None, false),
        }
    }

    fn show_in_preview(&mut self, case: &Case, message: Outgoing) {
        let lane = Lane::Dm(case.owner());
        self.queue(&lane, Some(case.id()), message, None, None);
    }

    /// Closes the post with one line, and gives it the buttons that apply now.
    fn stamp(&mut self, case: &Case, last_step: Option<&Event>) {
        let state = case.state();
        let line = match (state.status, last_step) {
            (Status::Submitted, None) if self.decides(case) => post::waiting(),
            _ => post::stamp(state, last_step),
        };
        self.queue_stamp(case, state.revision(), line, self.review_buttons(case));
    }

    /// Puts the interview's posts back to what the database says, as is needed after a restore.
    pub(super) async fn refresh_post(&mut self, case: &Case) -> Result<()> {
        if case.state().submission.is_some() && !case.is_preview() {
            let history = self.history(case).await?;
            self.stamp(case, last_step(&history));
            self.stamp_superseded(case, last_step(&history));
        }
        Ok(())
    }

    /// In a reply under the post, which may have no room for it.
    fn give_reason(&mut self, case: &Case) {
        let (form, state) = (case.interview.form(), case.state());
        let sent_back = match &state.returned {
            Some(returned) if !has_private_follow_ups(form) => &returned.slots[..],
            _ => &[],
        };
        if matches!(state.status, Status::Rejected | Status::Returned) {
            let detail = review::decision_detail(form, state, sent_back);
            self.post(case, Outgoing::new(detail), None);
        }
    }

    /// An earlier revision's post must not go on saying that changes are awaited.
    fn stamp_superseded(&mut self, case: &Case, last_step: Option<&Event>) {
        let latest = case.state().revision();
        for revision in 1..latest {
            let line = post::later_revision(latest, post::stamp(case.state(), last_step));
            self.queue_stamp(case, revision, line, Vec::new());
        }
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
        self.queue_post(case, message, revision, revision != Some(1));
    }

    fn queue_post(
        &mut self,
        case: &Case,
        message: Outgoing,
        revision: Option<u32>,
        under_first: bool,
    ) {
        for message in self.platform.split(message) {
            let job = Job::Post {
                form: case.state().opening.form.clone(),
                revision: revision.filter(|_| !message.buttons.is_empty()),
                under_first,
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
        let request_changes = button(label::request_changes(), ReviewStep::Pick(0, Vec::new()));
        let evidence = button(label::evidence(), ReviewStep::Evidence);
        match case.state().status {
            Status::Submitted if self.decides(case) => vec![
                button(label::approve(), ReviewStep::Approve).toned(Tone::Primary),
                button(label::reject(), ReviewStep::Reject).toned(Tone::Danger),
                request_changes,
                evidence,
            ],
            Status::Submitted => vec![request_changes, evidence],
            Status::Approved | Status::Rejected => {
                vec![button(label::reopen(), ReviewStep::Reopen), evidence]
            }
            Status::Returned => vec![evidence],
            _ => Vec::new(),
        }
    }
}

/// What the state does not keep: who reopened or cancelled the latest revision.
fn last_step(log: &[Recorded]) -> Option<&Event> {
    let events = log.iter().rev().map(|it| &it.event);
    events
        .take_while(|event| {
            !matches!(
                event,
                Event::Record(RecordEvent::Submitted(_)) | Event::Record(RecordEvent::Withdrawn)
            )
        })
        .find(|event| {
            matches!(
                event,
                Event::Record(RecordEvent::Reopened { .. })
                    | Event::Record(RecordEvent::Cancelled { .. })
            )
        })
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
