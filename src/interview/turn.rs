//! One turn, in one direction: understand the input, apply its intents, and render the report.

use std::sync::Arc;

use jiff::SignedDuration;

use super::{
    Input, Outcome, Setting, agenda,
    apply::apply,
    assistant::check_contradictions,
    draft::Draft,
    render,
    report::{Next, Preface, Report},
    understand::understand,
};
use crate::{
    chat::Outgoing,
    state::{DialogueEvent, Interview, Question},
};

/// After this long a silence, the reply begins by saying where things stand.
const RECAP_AFTER: SignedDuration = SignedDuration::from_hours(12);

/// Logs the input, and works on an interview of any status: one that takes no more answers says so.
pub async fn turn(interview: &mut Interview, input: Input, setting: Setting<'_>) -> Outcome {
    let form = Arc::clone(interview.form());
    let last_turn_at = interview.state().conversation.last_turn_at;
    let was_away = last_turn_at.is_some_and(|it| interview.now().duration_since(it) >= RECAP_AFTER);
    let mut draft = Draft::new(interview, &form, setting);

    let (transcript, intents) = understand(draft.view(), input);
    transcript.into_iter().for_each(|event| draft.note(event));
    let (mut report, next) = apply(&mut draft, intents).await;
    report.preface = report.preface.or(was_away.then_some(Preface::Recap));

    match next {
        Next::ListForms => Outcome::ListForms,
        Next::Silence => Outcome::Silence,
        Next::End(ending) => Outcome::Say(render::ending(draft.view(), setting, &ending)),
        next => Outcome::Say(ask(&mut draft, report, &next).await),
    }
}

async fn ask(draft: &mut Draft<'_>, mut report: Report, next: &Next) -> Outgoing {
    let mut question = agenda::next(draft.view(), next);
    if question == Question::Summary && check_contradictions(draft).await {
        question = agenda::next(draft.view(), &Next::Onward);
    }
    report.summary_in_view &= question == Question::Summary
        && draft.view().conversation.is_asking(&question)
        && report.preface.is_none();
    draft.note(DialogueEvent::Asked {
        masked: render::for_model(draft.view(), &question),
        question,
        page: report.page,
    });
    render::reply(draft.view(), draft.setting, &report)
}
