//! Replies about steps.

use super::review::with_age;
use crate::{
    app::process::{deciding::HeldStep, messages, reassigning::Moved, waiting::StepQueue},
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
pub fn add_waiting(message: &mut Outgoing, queue: &StepQueue) {
    if queue.total > 0 {
        message
            .text
            .paragraph(say!("step-waiting-heading", total = queue.total));
    }
    for waiting in &queue.listed {
        let HeldStep { request, index, .. } = &waiting.step;
        let (it, id) = (&request.interview, request.interview.id());
        let heading =
            messages::heading(request, &it.form().in_language(Language::current()), *index);
        let line = say!("step-waiting-line", heading = heading, reference = &id.0);
        message
            .text
            .line(with_age(line, waiting.age, waiting.link.as_deref()));
        let step = it.state().process.steps.get(*index);
        message
            .buttons
            .extend(step.map(|step| messages::show_button(&id, step)));
    }
    if queue.total > queue.listed.len() {
        message.text.line(fixed("step-waiting-more"));
    }
}

pub fn reassigned(moved: Vec<Moved>, to: &Person) -> Text {
    let mut text = Text::default();
    for (id, step, refusal) in moved {
        text.line(match refusal {
            None => say!(
                "admin-reassigned",
                step = step,
                reference = id.0,
                person = to
            ),
            Some(why) => say!(
                "admin-not-reassigned",
                step = step,
                reference = id.0,
                person = to,
                why = <&str>::from(why)
            ),
        });
    }
    if text.is_empty() {
        text.line(fixed("admin-nothing-to-reassign"));
    }
    text
}
