//! One turn, in one direction: understand the input, apply its intents, and render the report.

use jiff::SignedDuration;

use super::{
    Input, Outcome, Setting, agenda,
    apply::{apply, offers::offer_default},
    assistant::check_contradictions,
    draft::Draft,
    render,
    report::{NextMove, Preface, Report},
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
    let (form, translated) = (interview.spoken_form(), &mut None);
    let mut draft = Draft::new(interview, &form, setting);
    let (report, next) = form
        .spoken_language()
        .speak_in(act(&mut draft, input))
        .await;
    let current = draft.view().interview.spoken_form();
    if current.language != form.language {
        let current = translated.insert(current);
        draft = draft.in_form(current);
    }
    let language = draft.view().form.spoken_language();
    language.speak_in(reply(&mut draft, report, next)).await
}

async fn act(draft: &mut Draft<'_>, input: Input) -> (Report, NextMove) {
    let view = draft.view();
    let silence = view
        .conversation
        .last_turn_at
        .map(|it| view.interview.now().duration_since(it));
    let (transcript, intents) = understand(view, input, draft.setting.people);
    transcript.into_iter().for_each(|event| draft.note(event));
    let (mut report, next) = apply(draft, intents).await;
    report.preface = report
        .preface
        .or((silence >= Some(RECAP_AFTER)).then_some(Preface::Recap));
    (report, next)
}

async fn reply(draft: &mut Draft<'_>, report: Report, next: NextMove) -> Outcome {
    match next {
        NextMove::ListForms => Outcome::ListForms,
        NextMove::Silence => Outcome::Silence,
        NextMove::End(ending) => Outcome::Say(render::ending(draft.view(), draft.setting, &ending)),
        next => Outcome::Say(ask(draft, report, &next).await),
    }
}

async fn ask(draft: &mut Draft<'_>, mut report: Report, next: &NextMove) -> Outgoing {
    let mut question = agenda::next(draft.view(), next);
    if question == Question::Summary && check_contradictions(draft).await {
        question = agenda::next(draft.view(), &NextMove::Onward);
    }
    if let Question::Field { slot } = &question {
        offer_default(draft, slot);
    }
    report.summary_in_view &= question == Question::Summary
        && draft.view().conversation.is_asking(&question)
        && report.preface.is_none();
    for (slot, text) in agenda::notes_reached(draft.view(), &question) {
        draft.note(DialogueEvent::NoteShown { slot });
        report.notes.push(text);
    }
    draft.note(DialogueEvent::Asked {
        masked: render::for_model(draft.view(), &question),
        question,
        page: report.page,
    });
    render::reply(draft.view(), draft.setting, &report)
}
