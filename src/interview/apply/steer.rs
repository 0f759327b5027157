//! Moving about the form: back, skip, later, change, submit and the like.

use super::{offers, save};
use crate::{
    interview::{
        agenda,
        draft::Draft,
        reader::Control,
        report::{Ending, NextMove, Remark},
        target::ChangeTarget,
    },
    state::{Command, DialogueEvent, Outstanding, Question, Refusal, TranscriptEvent},
};

pub fn obey(draft: &mut Draft<'_>, control: Control) -> NextMove {
    let view = draft.view();
    let focus = view.focus().map(|item| item.slot.clone());
    match (control, view.conversation.question.clone()) {
        (
            Control::Back,
            Some(Question::WhatToChange | Question::Cancel { .. } | Question::Language { .. }),
        ) => NextMove::Same,
        (Control::Back, _) if !view.conversation.ranked.is_empty() => {
            let mut options = view.conversation.ranked.clone();
            options.pop();
            draft.note(DialogueEvent::Ranked { options });
            NextMove::Same
        }
        (Control::Back, _) => go_back(draft),
        (Control::Skip, Some(Question::AddAnother { group })) => close_entries(draft, group),
        (Control::Skip, _) => skip_question(draft),
        (Control::Help, _) => stay(draft, Remark::Help(focus)),
        (Control::Status, question) => {
            let with_answers = question != Some(Question::Summary);
            stay(draft, Remark::Status { with_answers })
        }
        (Control::Change, Some(Question::Doubt { slot, .. })) => NextMove::field(slot),
        (Control::Change, _) if view.counts().0 == 0 => stay(draft, Remark::NothingToChange),
        (Control::Change, _) => NextMove::Ask(Question::WhatToChange),
        (Control::Submit, _) => submit(draft),
        (Control::Cancel, _) if view.state.is_mandatory(view.form) => {
            stay(draft, Remark::Mandatory)
        }
        (Control::Cancel, Some(Question::Cancel { .. })) => cancel(draft),
        (Control::Cancel, _) => NextMove::Ask(Question::Cancel { interrupted: focus }),
        (Control::Human, _) => {
            ask_for_person(draft, String::new());
            NextMove::Same
        }
        // Only the bare word leaves the interview.
        (Control::Forms, _) => NextMove::Same,
        (Control::Language, _) => NextMove::Ask(Question::Language { interrupted: focus }),
    }
}

fn stay(draft: &mut Draft<'_>, remark: Remark) -> NextMove {
    draft.say(remark);
    NextMove::Same
}

pub fn end(draft: &mut Draft<'_>, command: Command, ending: Ending) -> NextMove {
    match draft.execute(command) {
        Ok(()) => NextMove::End(ending),
        Err(_) => stay(draft, Remark::NotFollowed),
    }
}

pub fn cancel(draft: &mut Draft<'_>) -> NextMove {
    end(draft, Command::Cancel { by: None }, Ending::Cancelled)
}

pub fn ask_for_person(draft: &mut Draft<'_>, text: String) {
    draft.note(TranscriptEvent::HelpAsked { text });
    draft.say(Remark::PersonAsked);
    draft.report.summary_in_view = true;
}

fn go_back(draft: &mut Draft<'_>) -> NextMove {
    if let Some(slot) = draft.view().focus().map(|item| item.slot.clone()) {
        offers::decline(draft, &slot);
    }
    let view = draft.view();
    match (
        agenda::empty_extra_entry(view),
        agenda::previous(view).cloned(),
    ) {
        (Some((group, index)), _) => remove_entry(draft, group, index),
        (None, Some(slot)) => NextMove::field(slot),
        (None, None) => stay(draft, Remark::NothingBefore),
    }
}

fn skip_question(draft: &mut Draft<'_>) -> NextMove {
    let Some(slot) = draft.view().focus().map(|item| item.slot.clone()) else {
        return stay(draft, Remark::NothingToSkip);
    };
    match (
        save::skip(draft, &slot),
        agenda::empty_extra_entry(draft.view()),
    ) {
        (Ok(()), _) => NextMove::Same,
        (Err(_), Some((group, index))) => {
            remove_entry(draft, group.clone(), index).then(close_entries(draft, group))
        }
        (Err(why), None) => {
            save::reject(draft, &slot, why);
            NextMove::Same
        }
    }
}

pub fn postpone(draft: &mut Draft<'_>) -> NextMove {
    let view = draft.view();
    let Some(slot) = view.focus().map(|item| item.slot.clone()) else {
        return stay(draft, Remark::NotFollowed);
    };
    if matches!(
        view.conversation.question,
        Some(Question::AssignEarlyMessage { .. })
    ) {
        draft.say(Remark::MessagePostponed);
        return NextMove::field(slot);
    }
    if view.progress.is_last(&slot) {
        return stay(draft, Remark::NothingElseToAsk);
    }
    draft.say(Remark::Postponed(slot.clone()));
    offers::decline(draft, &slot);
    draft.note(DialogueEvent::Postponed { slot });
    NextMove::Onward
}

pub fn close_entries(draft: &mut Draft<'_>, group: String) -> NextMove {
    let closed = draft.execute(Command::CloseEntries { group });
    closed.map_or(NextMove::Same, |()| NextMove::Onward)
}

fn remove_entry(draft: &mut Draft<'_>, group: String, index: usize) -> NextMove {
    let removed = Remark::Removed(group.clone(), index);
    match draft.execute(Command::RemoveEntry { group, index }) {
        Ok(()) => NextMove::Onward.then(stay(draft, removed)),
        Err(_) => stay(draft, Remark::NotFollowed),
    }
}

pub fn change(draft: &mut Draft<'_>, target: ChangeTarget) -> NextMove {
    match target {
        ChangeTarget::Field(slot) if draft.view().field(&slot).is_some_and(|it| it.fixed) => {
            save::reject(draft, &slot, Refusal::Fixed);
            NextMove::Same
        }
        ChangeTarget::Field(slot) => {
            // An offer that is still open would be shown in place of the question.
            if draft.view().pressing_offer(&slot).is_some() {
                offers::decline(draft, &slot);
            }
            NextMove::field(slot)
        }
        ChangeTarget::RemoveEntry(group, index) => remove_entry(draft, group, index),
        ChangeTarget::AddEntry(group) => {
            if draft
                .execute(Command::AddEntry {
                    group: group.clone(),
                })
                .is_err()
            {
                return stay(draft, Remark::NotFollowed);
            }
            let view = draft.view();
            let first = view
                .group(&group)
                .and_then(|it| view.entry(it, view.entry_count(it) - 1).next());
            first.map_or(NextMove::Onward, |item| NextMove::field(item.slot.clone()))
        }
    }
}

/// Sends only answers that the person has seen in a summary. Short of that, it skips the optional
/// questions if nothing else is left, which brings the summary up.
fn submit(draft: &mut Draft<'_>) -> NextMove {
    let seen = draft.view().conversation.is_asking(&Question::Summary);
    if seen && draft.execute(Command::Submit).is_ok() {
        return NextMove::End(Ending::Submitted);
    }
    let view = draft.view();
    let (mut groups, mut slots) = (Vec::new(), Vec::new());
    let outstanding = Vec::from_iter(view.progress.outstanding());
    for it in &outstanding {
        match *it {
            Outstanding::OpenGroup(group) => groups.push(group.to_owned()),
            Outstanding::Unanswered(slot) if !view.is_required(slot) => slots.push(slot.clone()),
            _ => {
                let left = outstanding.len();
                return stay(draft, Remark::NotFinished(left));
            }
        }
    }
    for group in groups {
        close_entries(draft, group);
    }
    for slot in slots {
        if let Err(why) = save::skip(draft, &slot) {
            save::reject(draft, &slot, why);
        }
    }
    NextMove::Onward
}
