//! Replies about steps.

use crate::{
    app::process::{deciding::HeldStep, messages, reassigning::Moved},
    chat::{Outgoing, Person, Text},
    say,
    state::StepRefusal,
    text::Language,
    wording::catalogue::fixed,
};

pub fn refusal(refusal: &StepRefusal) -> Text {
    match refusal {
        StepRefusal::Stale => say!("step-stale"),
        StepRefusal::OwnRequest => say!("step-own-request"),
        StepRefusal::DecidesAnother => say!("step-decides-another"),
        StepRefusal::Taken => say!("step-already-taken"),
        StepRefusal::SomebodyElses => say!("step-somebody-elses"),
        StepRefusal::NotTheLastDecision => say!("step-not-the-last"),
        StepRefusal::NothingSaid => say!("notice-nothing-said"),
    }
}

/// Adds to `/myforms`.
pub fn add_waiting(message: &mut Outgoing, steps: &[HeldStep], has_more: bool) {
    if !steps.is_empty() {
        message.text.paragraph(fixed("step-waiting-heading"));
    }
    for HeldStep { request, index, .. } in steps {
        let (it, id) = (&request.interview, request.interview.id());
        let heading =
            messages::heading(request, &it.form().in_language(Language::current()), *index);
        message.text.line(say!(
            "step-waiting-line",
            heading = heading,
            reference = &id.0
        ));
        let step = it.state().process.steps.get(*index);
        message
            .buttons
            .extend(step.map(|step| messages::show_button(&id, step)));
    }
    if has_more {
        message.text.line(fixed("step-waiting-more"));
    }
}

pub fn reassigned(moved: Vec<Moved>, to: &Person) -> Text {
    let mut text = Text::default();
    for (id, step, refusal) in moved {
        let why = match refusal {
            None => {
                text.line(say!(
                    "admin-reassigned",
                    step = step,
                    reference = id.0,
                    person = to
                ));
                continue;
            }
            Some(StepRefusal::OwnRequest) => "requester",
            Some(StepRefusal::DecidesAnother) => "decides_another",
            Some(_) => "changing",
        };
        text.line(say!(
            "admin-not-reassigned",
            step = step,
            reference = id.0,
            person = to,
            why = why
        ));
    }
    if text.is_empty() {
        text.line(fixed("admin-nothing-to-reassign"));
    }
    text
}
