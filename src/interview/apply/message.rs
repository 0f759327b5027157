//! A message's answers: saved as code read them or as a model did, or else replied to.

use super::{
    after_changes,
    offers::{offer_as_other, offer_as_typed},
    save::{SaveResult, reject, save_all, skip},
    steer,
};
use crate::{
    form::Slot,
    interview::{
        assistant::{Consulted, consult},
        draft::Draft,
        intent::{Gist, MessageToAnswer},
        proposal::Confidence,
        reader::{self, FoundAnswers},
        report::{NextMove, Remark},
        target::ChangeTarget,
        view::{InterviewView, is_given_in_words},
    },
    state::{OfferReason, Question, Refusal},
    value::{Kind, Reading, Value, ValueRefusal},
};

pub async fn answer(
    draft: &mut Draft<'_>,
    message: &MessageToAnswer,
    mut answers: FoundAnswers,
    new_entry: Option<String>,
) -> NextMove {
    let next = new_entry.map_or(NextMove::Same, |group| {
        steer::change(draft, ChangeTarget::AddEntry(group));
        NextMove::Onward
    });
    let consulted = match message.is_open && answers.needs_second_reader {
        true => consult(draft, &message.id, &message.text, &answers).await,
        false => Consulted::NothingUsable(None),
    };
    let next = after_changes(draft).then(next);
    let remark = match consulted {
        Consulted::Answered(led_to) => return next.then(led_to),
        Consulted::Acted(led_to) if led_to != NextMove::Same || next != NextMove::Same => {
            return next.then(led_to);
        }
        // The model saw no answer where code did, so the person decides.
        Consulted::Acted(_) => {
            match answers.is_complete {
                true => answers.doubt(),
                false => answers
                    .proposals
                    .retain(|it| !matches!(it.reading.values(), [Value::Text(_), ..])),
            }
            save_all(draft, &answers.proposals);
            return next;
        }
        Consulted::FoundNothing(remark) => {
            answers.doubt();
            remark
        }
        Consulted::NothingUsable(remark) => remark,
    };

    let results = save_all(draft, &answers.proposals);
    let (view, mut proposals) = (draft.view(), answers.proposals.iter());
    // A suggestion waits for its own question, so it is no reply to this one.
    let waits = |slot| {
        view.offer(slot)
            .is_some_and(|it| it.reason == OfferReason::Suggestion)
    };
    match proposals.clone().find(|it| !waits(&it.slot)) {
        None if next == NextMove::Same => reply_not_understood(draft, message, remark),
        Some(first) if !proposals.clone().any(|it| view.is_focus(&it.slot)) => {
            if !proposals.any(|it| it.confidence == Confidence::Deliberate)
                && !results.contains(&SaveResult::Stored)
            {
                offer_as_typed(draft, &reader::typed(&message.id, &message.text));
            }
            match (
                results.iter().all(|it| *it == SaveResult::Unchanged),
                answers.is_complete,
            ) {
                (true, true) => draft.say(Remark::Unchanged(first.slot.clone())),
                (true, false) => reply_not_understood(draft, message, remark),
                (false, _) => {}
            }
        }
        _ => {}
    }
    next
}

/// Says why nothing was stored, and leaves a way to go on.
fn reply_not_understood(draft: &mut Draft<'_>, message: &MessageToAnswer, remark: Option<String>) {
    let view = draft.view();
    let focus = view.focus().map(|item| item.slot.clone());
    let asks_consent = view
        .focus()
        .is_some_and(|it| matches!(it.field.kind, Kind::Consent));
    let is_at_summary = view.conversation.question == Some(Question::Summary);
    let (is_aside, aside) = match &message.gist {
        Gist::Question { about, asks_why } => {
            let explains = needs_explaining(view, about.as_ref(), *asks_why, remark.as_deref());
            (true, explains.then(|| Remark::Explanation(about.clone())))
        }
        Gist::Pleasantry if !asks_consent => (true, Some(Remark::Ready)),
        Gist::Pleasantry | Gist::Statement => (false, None),
    };
    let remarked = remark.is_some();
    draft.report.summary_in_view = true;
    draft
        .report
        .remarks
        .extend(remark.map(Remark::FromModel).into_iter().chain(aside));
    let typed = reader::typed(&message.id, &message.text);
    let offered = offer_as_typed(draft, &typed);
    match focus {
        _ if is_aside || offered && remarked => {}
        _ if offered => draft.say(Remark::UnsureOfAnswer),
        _ if !message.says_no && offer_as_other(draft, &typed) => {
            draft.say(Remark::NotAnOptionButOther)
        }
        Some(slot) => reject_answer(draft, &slot, message),
        None if remarked => {}
        None if is_at_summary => draft.say(Remark::NothingChanged),
        None => draft.say(Remark::NotFollowed),
    }
}

/// A model's remark can answer other questions, but only the form can say why it asks.
fn needs_explaining(
    view: InterviewView<'_>,
    about: Option<&Slot>,
    asks_why: bool,
    remark: Option<&str>,
) -> bool {
    let Some(remark) = remark else { return true };
    let field = about.and_then(|slot| view.field(slot)).filter(|_| asks_why);
    field.is_some_and(|it| {
        it.help
            .as_ref()
            .is_none_or(|help| !remark.contains(help.trim()))
    })
}

fn reject_answer(draft: &mut Draft<'_>, slot: &Slot, message: &MessageToAnswer) {
    let view = draft.view();
    let Some(kind) = view.kind(slot) else {
        return;
    };
    let problem = match is_given_in_words(kind).then(|| kind.read(&message.text, view.context)) {
        Some(Reading::Unreadable(problem)) => Some(problem),
        Some(Reading::Sure { value, .. }) => kind.validate(&value, view.context).err(),
        Some(Reading::Unsure { .. }) | None => None,
    };
    if message.says_no && view.is_required(slot) && matches!(kind, Kind::Consent) {
        draft.say(Remark::ConsentNeeded);
    } else if !message.says_no || skip(draft, slot).is_err() {
        reject(
            draft,
            slot,
            Refusal::Invalid(problem.unwrap_or(ValueRefusal::NotUnderstood)),
        );
    }
}
