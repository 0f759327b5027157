//! An interview's messages in the review channel. A preview's go to its author's DM.
//!
//! They are in the form's first language, whoever's turn brings them about.

use super::{post_job, record_events, say_job};
use crate::{
    app::loaded::LoadedInterview,
    chat::{Action, Button, Outgoing, ReviewStep, Text, Tone},
    state::{RecordEvent, Recorded, Status, Submission},
    store::{Job, Lane},
    wording::{
        catalogue::fixed,
        review::{
            self,
            answers::{self, Audience},
            post,
        },
    },
};

/// The first revision shows every answer, and a later one what has changed.
pub fn revision(interview: &LoadedInterview, submission: &Submission, hash: &str) -> Job {
    let form = interview.form();
    let answers = || match &interview.earlier_submission {
        None => answers::by_group(form, &submission.answers, Audience::Channel),
        Some(earlier) => answers::changes(form, earlier, submission),
    };
    with_answers(interview, answers, hash)
}

pub fn with_answers(
    interview: &LoadedInterview,
    answers: impl FnOnce() -> Text,
    hash: &str,
) -> Job {
    for_reviewers(interview, || {
        let state = interview.state();
        let mut message = Outgoing::new(post::submission(interview.form(), state, answers(), hash));
        message.buttons = buttons(interview);
        send(
            interview,
            message,
            Some(state.revision()),
            state.revision() > 1,
        )
    })
}

/// A message that stands by itself.
pub fn note(interview: &LoadedInterview, text: impl FnOnce() -> Text) -> Job {
    for_reviewers(interview, || {
        send(interview, Outgoing::new(text()), None, false)
    })
}

/// The reviewer's words go in a reply under the post, which may have no room for them.
pub fn reason(interview: &LoadedInterview) -> Option<Job> {
    for_reviewers(interview, || {
        let has_reason = matches!(interview.status(), Status::Rejected | Status::Returned);
        (has_reason && !interview.is_preview()).then(|| {
            let detail = review::decision_detail(interview.form(), interview.state());
            send(interview, Outgoing::new(detail), None, true)
        })
    })
}

pub fn for_reviewers<T>(interview: &LoadedInterview, words: impl FnOnce() -> T) -> T {
    interview.form().spoken_language().speak(words)
}

fn has_own_post(interview: &LoadedInterview) -> bool {
    !interview.is_preview() && interview.form().steps.is_empty()
}

fn send(it: &LoadedInterview, message: Outgoing, revision: Option<u32>, is_reply: bool) -> Job {
    match it.is_preview() {
        true => say_job(&Lane::Dm(it.owner()), message, None, None),
        false => post_job(&it.form().id, message, revision, is_reply),
    }
}

/// Closes the latest revision's post with one line, and gives it the buttons that apply now.
pub fn status(interview: &LoadedInterview, log: &[Recorded]) -> Option<Job> {
    let line = || match (interview.status(), last_step(log)) {
        (Status::Submitted, None) if interview.latest_form.review.decide => post::waiting(),
        (_, last_step) => post::status(interview.state(), last_step),
    };
    with_status(interview, line)
}

pub fn with_status(interview: &LoadedInterview, line: impl FnOnce() -> Text) -> Option<Job> {
    for_reviewers(interview, || {
        let revision = interview.state().revision();
        (revision > 0 && has_own_post(interview)).then(|| Job::Stamp {
            revision,
            line: line(),
            buttons: buttons(interview),
        })
    })
}

/// An earlier revision's post must not go on saying that changes are awaited.
pub fn earlier_statuses(interview: &LoadedInterview, log: &[Recorded]) -> Vec<Job> {
    for_reviewers(interview, || {
        let state = interview.state();
        let update = |revision| Job::Stamp {
            revision,
            line: post::later_revision(state, last_step(log)),
            buttons: Vec::new(),
        };
        let earlier = (1..state.revision()).filter(|_| has_own_post(interview));
        earlier.map(update).collect()
    })
}

pub fn buttons(interview: &LoadedInterview) -> Vec<Button> {
    let state = interview.state();
    let action = |step| Action::Review(state.id.clone(), state.revision(), step);
    let button = |label, step| Button::new(label, action(step));
    let pick = ReviewStep::Pick(0, Vec::new());
    let request_changes = button(fixed("button-request-changes"), pick);
    let evidence = button(fixed("button-evidence"), ReviewStep::Evidence);
    match state.status {
        _ if !interview.form().steps.is_empty() || state.process.completed_at.is_some() => {
            Vec::new()
        }
        Status::Submitted if interview.latest_form.review.decide => vec![
            button(fixed("button-approve"), ReviewStep::Approve).toned(Tone::Primary),
            button(fixed("button-reject"), ReviewStep::Reject).toned(Tone::Danger),
            request_changes,
            evidence,
        ],
        Status::Submitted => vec![request_changes, evidence],
        Status::Approved | Status::Rejected => {
            vec![button(fixed("button-reopen"), ReviewStep::Reopen), evidence]
        }
        Status::Returned => vec![evidence],
        _ => Vec::new(),
    }
}

/// What the state does not keep: who reopened or cancelled the latest revision.
fn last_step(log: &[Recorded]) -> Option<&RecordEvent> {
    use RecordEvent::{Cancelled, Reopened, Submitted, Withdrawn};
    record_events(log)
        .rev()
        .take_while(|event| !matches!(event, Submitted(_) | Withdrawn))
        .find(|event| matches!(event, Reopened { .. } | Cancelled { .. }))
}
