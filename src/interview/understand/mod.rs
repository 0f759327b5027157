//! From an input to intents. Nothing here changes the interview.

mod answers;
mod early;
mod edit;
mod people;
mod picks;
mod press;
mod typed_button;

use super::{
    Input, Received, Timing,
    assistant::question_is_hidden_from_model,
    intent::{Intent, SentFiles},
    reader::{self, Control, Reader},
    report::{Attempt, Ending, NextMove, Remark},
    target::{ChangeTarget, entry_targets},
    view::InterviewView,
    words::{is_phrase, occurrence},
};
use crate::{
    chat::{MessageId, Person, Reply},
    form::Sensitivity,
    state::{Question, Status, TranscriptEvent},
    value::Kind,
    wording::label,
};

/// A typed message, read once.
struct Heard<'a> {
    view: InterviewView<'a>,
    id: &'a MessageId,
    text: &'a str,
    reader: Reader<'a>,
    /// A model may read it.
    is_open: bool,
    /// The people whom it names, where a person is asked for.
    found: &'a [Person],
}

impl<'a> Heard<'a> {
    fn new(view: InterviewView<'a>, id: &'a MessageId, text: &'a str, is_open: bool) -> Self {
        let reader = Reader::new(view, id, text);
        Self {
            view,
            id,
            text,
            reader,
            is_open,
            found: &[],
        }
    }
}

/// Gives the input as the log is to have it, and what it asks for.
pub fn understand(
    view: InterviewView<'_>,
    input: Input,
    found: &[Person],
) -> (Vec<TranscriptEvent>, Vec<Intent>) {
    let is_draft = view.state.status.takes_answers() && !view.state.erased;
    let is_invited = view.state.status == Status::Invited && !view.state.erased;
    let outside_draft = |attempt, files| match attempt {
        Attempt::Edit if is_invited => vec![Intent::Then(NextMove::Silence)],
        _ if is_invited => vec![Intent::Start],
        _ => vec![Intent::Then(NextMove::End(Ending::Closed(attempt, files)))],
    };
    match input {
        Input::Start | Input::Returned if is_draft => (Vec::new(), vec![Intent::Resume]),
        Input::Start | Input::Returned => (Vec::new(), outside_draft(Attempt::Answer, Vec::new())),
        Input::Message {
            id,
            text,
            files,
            timing,
        } => {
            let mut heard = Heard::new(view, &id, text.trim(), false);
            let private = is_private(&heard, timing);
            (heard.is_open, heard.found) = (!private, found);
            let is_own = timing != Timing::Forwarded;
            let can_withdraw = is_own && view.state.can_withdraw(view.form);
            let names = || files.iter().map(|it| it.name().to_owned()).collect();
            let intents = match heard.reader.control().filter(|_| is_own) {
                Some(Control::Forms) => vec![Intent::Then(NextMove::ListForms)],
                _ if is_draft && files.is_empty() => message(&heard, timing),
                _ if is_draft => upload(&heard, timing, files),
                _ if can_withdraw && is_phrase(&text, label::withdraw()) => vec![Intent::Withdraw],
                Some(Control::Status | Control::Help) => outside_draft(Attempt::Ask, names()),
                _ => outside_draft(Attempt::Answer, names()),
            };
            (
                vec![TranscriptEvent::Heard {
                    message: id,
                    text,
                    private,
                }],
                intents,
            )
        }
        Input::Edit { id, text } => {
            let heard = Heard::new(view, &id, text.trim(), false);
            let private = edit::is_private(&heard);
            let intents = match is_draft {
                true => vec![edit::understand(&heard)],
                false => outside_draft(Attempt::Edit, Vec::new()),
            };
            (
                vec![TranscriptEvent::Edited {
                    message: id,
                    text,
                    private,
                }],
                intents,
            )
        }
        Input::Press {
            serial,
            reply,
            picks,
            text,
        } => {
            let is_current = serial == view.conversation.serial();
            let picked = people::picked(view, reply, found);
            let name = found
                .first()
                .filter(|_| picked.is_some())
                .map(|it| it.name.clone());
            let label = name
                .or_else(|| press::label(view, reply, &picks))
                .filter(|_| is_current);
            let text = text.filter(|_| reply == Reply::Private);
            let label = label.unwrap_or_else(|| format!("{reply:?}"));
            let intents = match (is_draft, is_current) {
                (true, true) if picked.is_some() => Vec::from_iter(picked),
                (true, true) => press::tapped(view, reply, &picks, &label, text.as_deref()),
                (true, false) => vec![Intent::Say(Remark::StaleButton)],
                (false, _) => outside_draft(Attempt::Answer, Vec::new()),
            };
            let mut transcript = vec![TranscriptEvent::Pressed { label }];
            transcript.extend(text.map(|text| TranscriptEvent::PrivateTextEntered { text }));
            (transcript, intents)
        }
    }
}

/// A message is private if it may answer a private question, add to or correct the private answer
/// just given, or speaks of a private field.
fn is_private(heard: &Heard<'_>, timing: Timing) -> bool {
    let Heard { view, reader, .. } = heard;
    let last = view.conversation.last_answered.as_ref();
    let last = last.and_then(|slot| view.field(slot));
    let has_value = |kind: &Kind| !kind.find(heard.text, view.context).is_empty();
    let goes_on =
        || reader.is_correction() || !view.focus().is_some_and(|it| has_value(&it.field.kind));
    view.form.has_private_fields()
        && (timing == Timing::ReplyToEarlier
            || timing == Timing::Early && last.is_some_and(|it| it.is_private())
            || last.is_some_and(|it| it.sensitivity > Sensitivity::Plain) && goes_on()
            || question_is_hidden_from_model(*view)
            || reader.concerns_private_field())
}

fn message(heard: &Heard<'_>, timing: Timing) -> Vec<Intent> {
    let Heard {
        view,
        id,
        text,
        reader,
        ..
    } = heard;
    if timing == Timing::Forwarded {
        return vec![
            Intent::Say(Remark::Forwarded),
            Intent::OfferAsTyped(reader::typed(id, text)),
        ];
    }
    let is_in_turn = timing == Timing::AfterQuestion;
    let question = view.conversation.question.as_ref();
    match reader.control() {
        Some(Control::Skip | Control::Submit) if !is_in_turn => {
            return vec![early::unused(heard, timing)];
        }
        Some(Control::Change) if is_in_turn && question == Some(&Question::Previous) => {
            return press::intents(*view, Reply::Change, &[], reader::typed(id, text));
        }
        Some(Control::Skip) if matches!(question, Some(Question::AssignEarlyMessage { .. })) => {
            return press::intents(*view, Reply::Discard, &[], reader::typed(id, text));
        }
        Some(Control::Language) if !reader.may_ask_for_language() => {}
        Some(control) => return vec![Intent::Steer(control)],
        None => {}
    }
    if let Some(target) = change_request(heard) {
        return vec![Intent::Change(target)];
    }
    if let Some(reply) = is_in_turn.then(|| typed_button::reply(heard)).flatten() {
        return press::intents(*view, reply, &[], reader::typed(id, text));
    }
    let aside =
        question.filter(|it| matches!(it, Question::Cancel { .. } | Question::Language { .. }));
    let ask_again = aside.map(|it| Intent::Then(NextMove::Ask(it.clone())));
    match (is_in_turn, ask_again) {
        (true, Some(ask_again)) => vec![ask_again],
        (true, None) => {
            people::named(heard).map_or_else(|| answers::understand(heard), |it| vec![it])
        }
        (false, ask_again) => ask_again
            .into_iter()
            .chain([early::understand(heard, timing)])
            .collect(),
    }
}

/// "Change email", "Add Emergency contact" and "remove the stove" work at any question.
fn change_request(heard: &Heard<'_>) -> Option<ChangeTarget> {
    let Heard {
        view, text, reader, ..
    } = heard;
    let question = view.conversation.question.as_ref();
    // There, a plain "add" joins the held message to an answer.
    let is_assigning = matches!(question, Some(Question::AssignEarlyMessage { .. }));
    let requested = reader.entry_request().filter(|_| !is_assigning);
    let is_meant =
        |it: &ChangeTarget| requested.as_ref() == Some(it) || is_phrase(text, &it.label(*view));
    let field = || reader.field_to_change(question == Some(&Question::WhatToChange));
    let groups = view.form.groups.iter().filter(|it| {
        it.repeat.is_some() && (requested.is_some() || occurrence(text, &it.entry_label).is_some())
    });
    let entry = groups
        .flat_map(|it| entry_targets(*view, it))
        .find(is_meant);
    entry.or_else(|| field().map(ChangeTarget::Field))
}

/// A caption comes first, since it may bring up the field that the files are for. One that steers
/// comes last, so that it sees the files stored.
fn upload(heard: &Heard<'_>, timing: Timing, files: Vec<Received>) -> Vec<Intent> {
    let Heard { view, text, .. } = heard;
    let focus = view
        .focus()
        .filter(|it| matches!(it.field.kind, Kind::File(_)));
    let is_label =
        focus.is_some() || text.is_empty() || files.iter().any(|it| text.contains(it.name()));
    let is_in_turn = matches!(timing, Timing::AfterQuestion | Timing::Forwarded);
    let asked = focus.filter(|_| is_in_turn && !view.is_confirming());
    let upload = Intent::Attach(SentFiles {
        id: heard.id.clone(),
        files,
        asked: asked.map(|it| it.slot.clone()),
        previous: view.conversation.last_answered.clone(),
    });
    let mut intents = if is_label {
        Vec::new()
    } else {
        message(heard, timing)
    };
    intents.insert(heard.reader.control().map_or(intents.len(), |_| 0), upload);
    intents
}
