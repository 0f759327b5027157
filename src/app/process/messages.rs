//! The posts and DMs about a step. They are logged or recorded, so they are worded here.

use super::Request;
use crate::{
    app::{effects::post::tool_button, loaded::LoadedInterview},
    chat::{Action, Button, InterviewId, Manage, Outgoing, ReviewStep, StepTask, Text, Tone, Tool},
    form::Form,
    plain, say,
    state::{StepRefusal, StepState, StepStatus, SubmittedAnswer},
    wording::{
        catalogue::fixed,
        label,
        phrase::{subject_title, with_due},
        review::{
            answers::{Audience, by_group, failures, marked_line, shown},
            field_name,
            post::{footer, put_back},
            set_in,
        },
        steps::{step_label, step_taker},
    },
};

type Result<T> = std::result::Result<T, StepRefusal>;

/// What a review post would show, and apart from that the private answers that the step reveals.
pub fn answers_in_sight(
    request: &Request,
    index: usize,
) -> Result<(Vec<SubmittedAnswer>, Vec<SubmittedAnswer>)> {
    let (it, (_, step)) = (&request.interview, request.step(index)?);
    let mut answers = it.state().answers_for(it.form(), step.stage, it.now());
    let is_revealed = |answer: &&SubmittedAnswer| {
        step.reveal.contains(&answer.slot.field)
            && !Audience::Channel.may_read(it.form(), &answer.slot)
    };
    let revealed = answers.iter().filter(is_revealed).cloned().collect();
    answers.retain(|answer| Audience::Channel.may_know_of(it.form(), &answer.slot));
    Ok((answers, revealed))
}

/// "Budget: New starter: Maya Okafor, from Maya".
pub fn heading(request: &Request, form: &Form, index: usize) -> Text {
    let it = &request.interview;
    // A step's own form has the subject in its title already.
    let untitled = it.form().in_language(form.language);
    let title = subject_title(&untitled, it.state(), it.now());
    let step = step_label(form, index);
    match form.anonymous || it.latest_form.anonymous {
        true => say!("step-heading-anonymous", step = step, title = title),
        false => say!(
            "step-heading",
            step = step,
            title = title,
            person = it.state().person()
        ),
    }
}

/// `is_private` where only one of the step's people will read it.
fn body(request: &Request, form: &Form, index: usize, ask: Text, is_private: bool) -> Result<Text> {
    let (it, (step, definition)) = (&request.interview, request.step(index)?);
    let mut text = heading(request, form, index);
    if it.state().process.is_rehearsal {
        text.line(fixed("step-rehearsal"));
    }
    if !it.state().person().platform.capabilities().members {
        text.line(fixed("web-unverified"));
    }
    text.line(with_due(ask, form, step.due));
    if let Some(why) = step.fallback {
        text.line(say!("step-fallback", why = <&str>::from(why)));
    }
    let (answers, revealed) = answers_in_sight(request, index)?;
    text.paragraph(by_group(form, &answers, Audience::Channel));
    text.paragraph(failures(it.form(), it.state(), Audience::Channel));
    if is_private && !revealed.is_empty() {
        text.paragraph(fixed("step-revealed"));
        for answer in &revealed {
            let (name, value) = (
                field_name(form, &answer.slot),
                shown(form, answer, Audience::Trusted),
            );
            text.line(marked_line(
                &name,
                &value,
                answer.is_interpreted(),
                answer.doubted,
            ));
        }
    } else if !is_private && !definition.reveal.is_empty() {
        text.paragraph(fixed("step-revealed-apart"));
    }
    let mut approvals = Text::default();
    for (earlier, step) in it.state().process.steps.iter().enumerate() {
        if step.status == StepStatus::Approved {
            approvals.line(say!("step-was-approved", step = step_label(form, earlier)));
        }
    }
    text.paragraph(approvals);
    let hash = it.head.as_ref().map(|head| head.last_hash());
    text.paragraph(footer(it.state(), &hash.unwrap_or_default()));
    Ok(text)
}

/// For the step's reviewers.
pub fn post(request: &Request, index: usize) -> Result<Outgoing> {
    let (it, (step, _)) = (&request.interview, request.step(index)?);
    let ask = match step.decides {
        true => say!("step-post-decide"),
        false => say!("step-post-fill"),
    };
    let mut message = Outgoing::new(body(request, it.form(), index, ask, false)?);
    message.buttons = buttons(&it.id(), step);
    Ok(message)
}

/// For one person alone. Files come only with a private reply, so a DM says how to get one.
pub fn to_decide(
    request: &Request,
    form: &Form,
    index: usize,
    has_files: bool,
) -> Result<Outgoing> {
    let (it, (step, _)) = (&request.interview, request.step(index)?);
    let ask = match step.decides {
        true => say!("step-dm-decide"),
        false => say!("step-post-fill"),
    };
    let mut message = Outgoing::new(body(request, form, index, ask, true)?);
    let (answers, _) = answers_in_sight(request, index)?;
    if it.state().process.is_rehearsal {
        message.text.line(fixed("step-rehearsal-typed"));
    } else if !has_files && answers.iter().any(|it| !it.value.files().is_empty()) {
        message.text.line(fixed("step-files-elsewhere"));
    }
    message.buttons = open_buttons(&it.id(), step);
    Ok(message)
}

pub fn to_fill(
    request: &Request,
    form: &Form,
    index: usize,
    part: &LoadedInterview,
) -> Result<Outgoing> {
    let (id, (step, _)) = (request.interview.id(), request.step(index)?);
    let start = part.button(label::start(), Manage::Start);
    let message = Outgoing::new(body(request, form, index, say!("step-dm-fill"), true)?);
    let mut message = message.button(start.toned(Tone::Primary));
    let give_back = || task(fixed("button-give-back"), &id, step, StepTask::GiveBack);
    message.buttons.extend(step.is_posted.then(give_back));
    Ok(message)
}

pub fn reminder(request: &Request, form: &Form, index: usize) -> Result<Outgoing> {
    let (id, (step, _)) = (request.interview.id(), request.step(index)?);
    let text = say!(
        "step-reminder",
        heading = heading(request, form, index),
        reference = &id.0
    );
    Ok(Outgoing::new(with_due(text, form, step.due)).button(show_button(&id, step)))
}

/// It does not name the holder, since it could not be changed if their name were erased.
pub fn overdue(request: &Request, index: usize) -> Result<Text> {
    let (it, (step, _)) = (&request.interview, request.step(index)?);
    let (heading, id) = (heading(request, it.form(), index), &it.state().id.0);
    Ok(match step.holder {
        Some(_) => say!("step-overdue", heading = heading, reference = id),
        None => say!("step-overdue-unclaimed", heading = heading, reference = id),
    })
}

/// The decider's words, for under the post.
pub fn reason(request: &Request, index: usize) -> Result<Option<Outgoing>> {
    let (it, (step, _)) = (&request.interview, request.step(index)?);
    let (status, id) = (step.status.as_str(), &it.state().id.0);
    let words = |note: &String| {
        let note = set_in(note);
        Outgoing::new(say!(
            "step-reason",
            status = status,
            reference = id,
            note = note
        ))
    };
    let language = it.form().spoken_language();
    Ok(language.speak(|| step.note.as_ref().map(words)))
}

/// The line that closes a step's message. `step` is `None` once that opening has been replaced.
pub fn status(request: &LoadedInterview, step: Option<&StepState>) -> Text {
    if step.is_some_and(StepState::awaits_a_press) {
        return put_back();
    }
    let Some((step, holder)) = step.and_then(|it| Some((it, it.holder.as_ref()?))) else {
        return Text::strong(fixed("step-status-closed"));
    };
    let word = Text::strong(match step.status {
        StepStatus::Approved => fixed("review-step-approved"),
        StepStatus::Rejected => fixed("review-step-rejected"),
        StepStatus::Returned => fixed("review-step-returned"),
        StepStatus::Done => fixed("step-status-done"),
        _ => fixed("step-status-taken"),
    });
    say!(
        "review-step-by",
        step = word,
        person = step_taker(request.state(), holder)
    )
}

/// What the step's post or DM offers now.
pub fn buttons(id: &InterviewId, step: &StepState) -> Vec<Button> {
    if step.awaits_a_press() {
        let mut buttons = open_buttons(id, step);
        let evidence = || task(fixed("button-evidence"), id, step, StepTask::Show);
        buttons.extend(step.is_posted.then(evidence));
        return buttons;
    }
    let is_decided = matches!(step.status, StepStatus::Approved | StepStatus::Rejected);
    let action = Action::Step(id.clone(), step.serial, ReviewStep::Reopen);
    Vec::from_iter(is_decided.then(|| Button::new(fixed("button-reopen"), action)))
}

pub fn show_button(id: &InterviewId, step: &StepState) -> Button {
    task(
        plain!("button-open-step", reference = id.to_string()),
        id,
        step,
        StepTask::Show,
    )
}

fn open_buttons(id: &InterviewId, step: &StepState) -> Vec<Button> {
    if !step.decides {
        return vec![task(fixed("button-take"), id, step, StepTask::Take).toned(Tone::Primary)];
    }
    let button = |label, press| Button::new(label, Action::Step(id.clone(), step.serial, press));
    vec![
        button(fixed("button-approve"), ReviewStep::Approve).toned(Tone::Primary),
        button(fixed("button-reject"), ReviewStep::Reject).toned(Tone::Danger),
        button(
            fixed("button-request-changes"),
            ReviewStep::Pick(0, Vec::new()),
        ),
        button(
            fixed("button-approve-with-note"),
            ReviewStep::ApproveWithNote,
        ),
        tool_button(id, Some(step.serial), Tool::Ask),
        tool_button(id, Some(step.serial), Tool::Note),
    ]
}

fn task(label: impl Into<String>, id: &InterviewId, step: &StepState, task: StepTask) -> Button {
    Button::new(label, Action::StepTask(id.clone(), step.serial, task))
}
