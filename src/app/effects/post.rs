//! An interview's messages in the review channel. A preview's go to its author's DM.
//!
//! They are in the form's first language, whoever's turn brings them about.

use super::{post_job, record_events, say_job};
use crate::{
    app::loaded::LoadedInterview,
    chat::{Action, Button, InterviewId, Outgoing, ReviewStep, Text, Tone, Tool},
    plain,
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

/// A reply under the interview's post, or under that of one of its steps.
pub fn under(interview: &LoadedInterview, step: Option<String>, message: Outgoing) -> Job {
    let mut job = send(interview, message, None, true);
    if let Job::Post {
        step: posted_for, ..
    } = &mut job
    {
        *posted_for = step;
    }
    job
}

/// Nobody can write to an anonymous person, or one on the web, but through the bot, so that note comes with Ask.
pub fn help_wanted(interview: &LoadedInterview, text: impl FnOnce() -> Text) -> Job {
    let is_apart = interview.form().anonymous || !interview.owner().network.capabilities().members;
    let is_unnamed = is_apart && interview.is_of(&interview.form().id);
    for_reviewers(interview, || {
        let mut message = Outgoing::new(text());
        let ask = is_unnamed.then(|| tool_button(&interview.id(), None, Tool::Ask));
        message.buttons.extend(ask);
        send(interview, message, None, false)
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
        (revision > 0 && has_own_post(interview)).then(|| Job::UpdatePostStatus {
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
        let update = |revision| Job::UpdatePostStatus {
            revision,
            line: post::later_revision(state, last_step(log)),
            buttons: Vec::new(),
        };
        let earlier = (1..state.revision()).filter(|_| has_own_post(interview));
        earlier.map(update).collect()
    })
}

/// A preview has no tools, since nobody else is there to ask or to leave a note for.
pub fn buttons(interview: &LoadedInterview) -> Vec<Button> {
    let (state, mut buttons) = (interview.state(), deciding_buttons(interview));
    if buttons.is_empty() || interview.is_preview() {
        return buttons;
    }
    if awaits_decision(interview) {
        let action = Action::Review(
            state.id.clone(),
            state.revision(),
            ReviewStep::ApproveWithNote,
        );
        buttons.push(Button::new(fixed("button-approve-with-note"), action));
    }
    let ask = matches!(state.status, Status::Submitted | Status::Returned).then_some(Tool::Ask);
    let tools = ask.into_iter().chain([Tool::Note, Tool::Record]);
    buttons.extend(tools.map(|tool| tool_button(&state.id, None, tool)));
    buttons
}

/// Whether it has a post of its own that waits for Approve or Reject.
pub fn awaits_decision(interview: &LoadedInterview) -> bool {
    interview.status() == Status::Submitted
        && interview.is_of(&interview.form().id)
        && interview.form().steps.is_empty()
        && interview.state().process.completed_at.is_none()
        && interview.latest_form.review.decide
}

/// `serial` is that of the step whose message it goes on.
pub fn tool_button(id: &InterviewId, serial: Option<u32>, tool: Tool) -> Button {
    let label = match tool {
        Tool::Ask => fixed("button-ask").to_owned(),
        Tool::Note => fixed("button-note").to_owned(),
        Tool::ReadNotes => fixed("button-read-notes").to_owned(),
        Tool::Show => plain!("admin-button-show", reference = id.to_string()),
        Tool::Record => fixed("button-record").to_owned(),
    };
    Button::new(label, Action::Tool(id.clone(), serial, tool))
}

fn deciding_buttons(interview: &LoadedInterview) -> Vec<Button> {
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
