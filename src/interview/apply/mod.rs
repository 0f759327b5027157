//! Carrying out intents: each becomes commands and events, and adds to the report.

mod files;
mod message;
pub mod offers;
pub mod save;
pub mod steer;

use std::mem::take;

use self::save::{SaveResult, save_all};
use super::{
    draft::Draft,
    intent::Intent,
    proposal::Proposal,
    report::{Ending, NextMove, Preface, Remark, Report},
};
use crate::{
    form::Slot,
    state::{Command, DialogueEvent},
};

pub async fn apply(draft: &mut Draft<'_>, intents: Vec<Intent>) -> (Report, NextMove) {
    let mut next = NextMove::Same;
    for intent in intents {
        next = next.then(apply_one(draft, intent).await);
    }
    let next = after_changes(draft).then(next);
    (take(&mut draft.report), next)
}

/// The open question is dealt with once its field has been stored, skipped or kept.
fn after_changes(draft: &Draft<'_>) -> NextMove {
    let mut changes = draft.report.changes.iter();
    match changes.any(|it| draft.view().is_focus(&it.slot)) {
        true => NextMove::Onward,
        false => NextMove::Same,
    }
}

async fn apply_one(draft: &mut Draft<'_>, intent: Intent) -> NextMove {
    match intent {
        Intent::Then(next) => return next,
        Intent::Withdraw => return steer::end(draft, Command::Withdraw, Ending::Withdrawn),
        Intent::Cancel => return steer::cancel(draft),
        Intent::Steer(control) => return steer::obey(draft, control),
        Intent::Postpone => return steer::postpone(draft),
        Intent::Change(target) => return steer::change(draft, target),
        Intent::CloseEntries(group) => return steer::close_entries(draft, group),
        Intent::RefuseOffer(slot) => return offers::refuse(draft, &slot),
        Intent::Edit { proposals, unread } => return edit(draft, &proposals, unread),
        Intent::Answer {
            message,
            answers,
            new_entry,
        } => {
            return message::answer(draft, &message, answers, new_entry).await;
        }
        Intent::TurnPage(page) => {
            draft.report.page = page;
            return draft
                .view()
                .conversation
                .question
                .clone()
                .map_or(NextMove::Same, NextMove::Ask);
        }
        Intent::SteerOrOffer(control, typed) => match steer::obey(draft, control) {
            NextMove::Same if draft.report.changes.is_empty() => {
                _ = offers::offer_as_typed(draft, &typed)
            }
            next => return next,
        },
        Intent::Start => {
            draft.report.preface = draft
                .execute(Command::Start)
                .ok()
                .map(|()| Preface::Opening)
        }
        Intent::Resume => {
            let view = draft.view();
            draft.report.preface = Some(match view.state.returned {
                Some(_) => Preface::SentBack,
                // The first opening may never have arrived, and it says who will read the answers.
                None if view.state.evidence.is_empty() && view.state.answers.skipped.is_empty() => {
                    Preface::Opening
                }
                None => Preface::Recap,
            });
        }
        Intent::AskForPerson(words) => steer::ask_for_person(draft, words),
        Intent::SetLanguage(language) => {
            let switched = draft.execute(Command::SetLanguage(language));
            draft.say(switched.map_or(Remark::NotFollowed, |()| Remark::LanguageSet));
        }
        Intent::ApproveSummary => draft.report.summary_in_view = true,
        Intent::Save(proposals) => _ = save_all(draft, &proposals),
        Intent::Amend { proposal, releases } => {
            if let (true, Some(message)) = (save::save(draft, proposal), releases) {
                draft.note(DialogueEvent::Released { message });
            }
            draft.report.changes.iter_mut().for_each(|it| it.old = None);
        }
        Intent::Attach(upload) => files::attach(draft, &upload),
        Intent::TakePrevious => draft.carry_over_previous(),
        Intent::Keep(slot) => save::keep(draft, &slot),
        Intent::OfferAsTyped(typed) => _ = offers::offer_as_typed(draft, &typed),
        Intent::AcceptOffer(slot, index) => offers::accept(draft, &slot, index),
        Intent::Note(event) => draft.note(event),
        Intent::Say(remark) => draft.say(remark),
    }
    NextMove::Same
}

fn edit(draft: &mut Draft<'_>, proposals: &[Proposal], mut unread: Vec<Slot>) -> NextMove {
    let results = save_all(draft, proposals);
    let refused = proposals
        .iter()
        .zip(&results)
        .filter(|(_, it)| matches!(it, SaveResult::Refused(_)));
    unread.extend(refused.map(|(proposal, _)| proposal.slot.clone()));
    if unread.is_empty() && results.iter().all(|it| *it == SaveResult::Unchanged) {
        return NextMove::Silence;
    }
    draft
        .report
        .remarks
        .extend(unread.into_iter().map(Remark::EditNotRead));
    NextMove::Same
}
