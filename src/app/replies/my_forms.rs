//! `/myforms`, and a person's own answers.

use super::review::queue;
use crate::{
    app::{loaded::LoadedInterview, respondent::my_forms::MyForms, review::queue::Waiting},
    chat::{Action, Button, Manage, Outgoing, Text, Tone},
    form::Form,
    plain, say,
    state::Status,
    text::Language,
    wording::{
        catalogue::fixed,
        label,
        phrase::{self, title},
        review::{
            self,
            answers::{Audience, by_group},
        },
        steps::whose_turn,
    },
};

const PAGE: usize = 6;

/// Unfinished forms come first, then those that could be begun, then the finished.
pub fn list(forms: &MyForms, to_review: &[Waiting], page: u32) -> Outgoing {
    let own = |is_open: bool| {
        let interviews = forms.interviews.iter();
        let chosen = interviews.filter(move |it| it.status().is_open() == is_open);
        chosen.map(|it| entry(it, forms.active == Some(it.id())))
    };
    let startable = forms.startable.iter().map(|it| {
        let line = say!(
            "my-forms-startable",
            title = title(&it.form.in_language(Language::current()))
        );
        (line, vec![label::start_button(&it.form)])
    });
    let entries: Vec<_> = own(true).chain(startable).chain(own(false)).collect();
    let mut message = Outgoing::new(match entries.is_empty() {
        true => fixed("my-forms-none"),
        false => fixed("my-forms-heading"),
    });
    let mut entries = entries.into_iter().skip(page as usize * PAGE);
    for (line, buttons) in entries.by_ref().take(PAGE) {
        message.text.line(line);
        message.buttons.extend(buttons);
    }
    if !to_review.is_empty() {
        message.text.paragraph(queue(to_review));
        message.text.line(fixed("my-forms-post-gone"));
        message = message.button(Button::new(label::repost(), Action::AskRepost));
    }
    if entries.next().is_some() {
        message = message.button(Button::new(fixed("button-more"), Action::MyForms(page + 1)));
    }
    if forms.holds_data {
        let erase = Button::new(label::delete_my_data(), Action::AskErase);
        message = message.button(erase.toned(Tone::Danger));
    }
    message
}

fn entry(interview: &LoadedInterview, is_active: bool) -> (Text, Vec<Button>) {
    let (form, state) = (&*interview.own_form(), interview.state());
    let (id, status) = (&state.id, state.status);
    let mut notes = whose_turn(form, state, interview.now());
    if notes.is_empty() || status != Status::Submitted {
        notes.insert(
            0,
            match status {
                Status::Submitted if state.process.completed_at.is_some() => {
                    plain!("step-complete")
                }
                Status::Invited => plain!("my-forms-not-started"),
                Status::Draft => plain!("my-forms-in-progress"),
                Status::Submitted if interview.latest_form.review.decide => {
                    plain!("my-forms-waiting")
                }
                Status::Returned => plain!("my-forms-changes-requested"),
                status => phrase::status(status),
            },
        );
    }
    notes.extend((is_active && status.takes_answers()).then(|| plain!("my-forms-active")));
    let due = state.opening.due.filter(|_| status.is_open());
    notes.extend(due.map(|due| phrase::due_note(form, due)));
    notes.extend(interview.is_preview().then(|| plain!("my-forms-preview")));
    let mut buttons = Vec::from_iter(status.is_open().then(|| interview.resume_button()));
    if status != Status::Invited {
        buttons.push(interview.button(label::see_reference(id), Manage::See));
    }
    if matches!(status, Status::Submitted | Status::Returned) && !form.mandatory {
        buttons.push(interview.button(label::withdraw_reference(id), Manage::Withdraw));
    }
    let (title, notes) = (
        phrase::subject_title(form, state, interview.now()),
        notes.join(", "),
    );
    let line = say!(
        "my-forms-line",
        title = title,
        reference = &id.0,
        notes = notes
    );
    (line, buttons)
}

pub fn answers(interview: &LoadedInterview, form: &Form) -> Outgoing {
    let state = interview.state();
    let mut answers = match &state.submission {
        Some(submission) if !state.status.takes_answers() => submission.answers.clone(),
        _ => state.current_answers(form, interview.now()),
    };
    answers.retain(|it| form.field(&it.slot.field).is_some_and(|(_, it)| !it.hidden));
    let (title, id, status) = (title(form), &state.id.0, phrase::status(state.status));
    let mut text = match answers.is_empty() {
        true => say!(
            "my-forms-no-answers",
            title = title,
            reference = id,
            status = status
        ),
        false => say!(
            "my-forms-answers",
            title = title,
            reference = id,
            status = status
        ),
    };
    text.line(review::grounds(state));
    let audience = match state.person().platform.capabilities().masks_private {
        true => Audience::Channel,
        false => Audience::Trusted,
    };
    text.paragraph(by_group(form, &answers, audience));
    Outgoing::new(text)
}
