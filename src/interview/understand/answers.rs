//! A message that is no control word and no button: answers, a request in a sentence, or an aside.

use super::Heard;
use crate::{
    form::{Item, Slot},
    interview::{
        agenda,
        intent::{Gist, Intent, MessageToAnswer},
        proposal::{Confidence, Proposal},
        reader::{self, Control, FoundAnswers, MessageKind, Reader},
        report::Remark,
        target::ChangeTarget,
        view::{InterviewView, is_text},
    },
    state::{Command, DialogueEvent, Evidence, OfferReason, Origin, Question},
    value::{Kind, Reading, ValueRefusal},
};

pub fn understand(heard: &Heard<'_>) -> Vec<Intent> {
    let (view, id, text, reader) = (&heard.view, heard.id, heard.text, &heard.reader);
    let mut intents = Vec::new();
    if let Some(slot) = view.focus().map(|it| it.slot)
        && let Some(offer) = view
            .offer(slot)
            .filter(|it| it.reason == OfferReason::AsTyped)
    {
        // A sentence that was offered as typed, and is sent again, is meant as the answer.
        if offer.evidence.quote == text && reader.intent() == MessageKind::Statement {
            return vec![Intent::AcceptOffer(slot.clone(), 0)];
        }
        intents.push(Intent::Note(DialogueEvent::Declined { slot: slot.clone() }));
    }
    if let Some(proposal) = other_half_of_datetime(heard) {
        intents.push(Intent::Save(vec![proposal]));
        return intents;
    }
    if let Some((group, index)) = entry_added_by_mistake(heard) {
        intents.push(Intent::Change(ChangeTarget::RemoveEntry(
            group.clone(),
            index,
        )));
        intents.push(Intent::CloseEntries(group));
        return intents;
    }
    intents.push(match reader.intent() {
        MessageKind::Request(Control::Human) => ask_for_person(heard),
        MessageKind::Request(control) => Intent::SteerOrOffer(control, reader::typed(id, text)),
        MessageKind::Retraction(Some(slot)) => Intent::Change(ChangeTarget::Field(slot)),
        MessageKind::Retraction(None) => Intent::Say(Remark::NothingChanged),
        MessageKind::Language(language) => Intent::SetLanguage(language),
        MessageKind::Pleasantry => answer(heard, FoundAnswers::default(), None),
        MessageKind::Question | MessageKind::Statement => {
            let answers = reader.answers();
            let follow_up = || {
                (!answers.is_complete)
                    .then(|| with_follow_up(heard))
                    .flatten()
            };
            let elsewhere = for_new_entry(heard, &answers).or_else(follow_up);
            elsewhere.unwrap_or_else(|| answer(heard, answers, None))
        }
    });
    intents
}

pub fn ask_for_person(heard: &Heard<'_>) -> Intent {
    Intent::AskForPerson(if heard.is_open { heard.text } else { "" }.to_owned())
}

pub fn answer(heard: &Heard<'_>, answers: FoundAnswers, new_entry: Option<String>) -> Intent {
    let Heard { view, reader, .. } = heard;
    let gist = match reader.intent() {
        MessageKind::Pleasantry => Gist::Pleasantry,
        MessageKind::Question => Gist::Question {
            about: reader
                .field_mentioned()
                .or(view.focus())
                .map(|it| it.slot.clone()),
            asks_why: reader.asks_why(),
        },
        _ => Gist::Statement,
    };
    let message = MessageToAnswer {
        id: heard.id.clone(),
        text: heard.text.to_owned(),
        is_open: heard.is_open,
        gist,
        says_no: reader::yes_or_no(heard.text, view.context) == Some(false),
    };
    Intent::Answer {
        message,
        answers,
        new_entry,
    }
}

/// "2pm", straight after "4 Jan" was refused for want of a time, or the other way round.
fn other_half_of_datetime(heard: &Heard<'_>) -> Option<Proposal> {
    let Heard { view, id, text, .. } = heard;
    let conversation = view.conversation;
    let item = view
        .focus()
        .filter(|it| conversation.misses > 0 && matches!(it.kind(), Kind::DateTime(_)))?;
    let last = conversation.recent.back();
    let (_, earlier) = last.filter(|(id, _)| conversation.last_message.as_ref() == Some(id))?;
    let read = |text: &str| item.kind().read(text, view.context);
    let whole = match (read(earlier), read(text)) {
        (
            Reading::Unreadable(ValueRefusal::MissingTime),
            Reading::Unreadable(ValueRefusal::MissingDate),
        ) => {
            format!("{earlier}, {text}")
        }
        (
            Reading::Unreadable(ValueRefusal::MissingDate),
            Reading::Unreadable(ValueRefusal::MissingTime),
        ) => {
            format!("{text}, {earlier}")
        }
        _ => return None,
    };
    // Quoted, since it is no one message.
    let evidence = Evidence {
        source: Origin::Quoted,
        ..reader::typed(id, &whole)
    };
    Some(Proposal::deliberate(item.slot, read(&whole), evidence))
}

/// "That's all", at an extra entry with nothing in it.
fn entry_added_by_mistake(heard: &Heard<'_>) -> Option<(String, usize)> {
    let entry = agenda::empty_extra_entry(heard.view)?;
    (heard.reader.wants_another() == Some(false) && !is_plain_answer(heard)).then_some(entry)
}

/// Whether the message is, as it stands, a value for an open question that takes no free text.
pub fn is_plain_answer(heard: &Heard<'_>) -> bool {
    let kind = heard.view.focus().map(Item::kind);
    kind.is_some_and(|it| !is_text(it) && it.read(heard.text, heard.view.context).is_sure())
}

/// At "Add another?", reads "yes, a hamper worth £80" for the next entry. Values that come with no
/// yes are likelier a new entry than a change, but are only offered.
fn for_new_entry(heard: &Heard<'_>, as_it_stands: &FoundAnswers) -> Option<Intent> {
    let Some(Question::AddAnother { group }) = &heard.view.conversation.question else {
        return None;
    };
    let agrees = heard.reader.agrees_to_add();
    let has_values = as_it_stands.proposals.iter().any(|it| {
        it.confidence < Confidence::Deliberate
            && it
                .slot
                .entry
                .as_ref()
                .is_some_and(|(name, _)| name == group)
    });
    (agrees || has_values && !heard.reader.is_correction()).then_some(())?;
    let add = Command::AddEntry {
        group: group.clone(),
    };
    let (slots, mut answers) = read_after(heard, add, heard.text, |_| true)?;
    answers.proposals.retain(|it| slots.contains(&it.slot));
    if !agrees {
        answers.doubt();
    }
    Some(answer(heard, answers, Some(group.clone())))
}

/// "Yes, 120 miles": the first clause answers the open question, and the rest the questions that
/// this answer brings up. Text in the rest is offered, since any words would pass for it.
fn with_follow_up(heard: &Heard<'_>) -> Option<Intent> {
    let Heard {
        view, id, reader, ..
    } = heard;
    let item = view
        .focus()
        .filter(|it| matches!(it.field.kind, Kind::Boolean | Kind::Choice(_)))?;
    let (first, rest) = reader.first_clause()?;
    let Reading::Sure { value, .. } = item.kind().read(first, view.context) else {
        return None;
    };
    let (slot, evidence) = (item.slot.clone(), reader::typed(id, first));
    let first = Proposal::deliberate(&slot, Reading::sure(value.clone()), evidence.clone());
    let command = Command::Answer {
        slot,
        value,
        evidence,
    };
    let (slots, mut answers) = read_after(heard, command, rest, |it| !view.is_private(it))?;
    if answers.needs_second_reader {
        answers.doubt();
    }
    let fits = answers.is_complete && answers.proposals.iter().all(|it| slots.contains(&it.slot));
    fits.then(|| Intent::Save([vec![first], answers.proposals].concat()))
}

/// Tries the command on a copy, and reads `text` for the questions that it brings up, if any.
fn read_after(
    heard: &Heard<'_>,
    command: Command,
    text: &str,
    is_wanted: impl Fn(&Slot) -> bool,
) -> Option<(Vec<Slot>, FoundAnswers)> {
    let view = heard.view;
    let mut trial = view.interview.clone();
    trial.execute(command).ok()?;
    let progress = trial.state().progress(view.form, trial.now());
    let after = InterviewView::new(&trial, view.form, &progress);
    let slots = after.questions().map(|it| it.slot);
    let slots = Vec::from_iter(
        slots
            .filter(|it| view.item(it).is_none() && is_wanted(it))
            .cloned(),
    );
    let answers = Reader::new(after, heard.id, text)
        .for_slots(&slots)
        .answers();
    (!slots.is_empty()).then_some((slots, answers))
}
