//! Which question comes next.

use super::{
    report::NextMove,
    view::{InterviewView, is_question, is_settled},
};
use crate::{
    form::{Position, Slot},
    state::{Outstanding, Question},
};

pub fn next(view: InterviewView<'_>, next: &NextMove) -> Question {
    let question = match next {
        NextMove::Ask(question) if question.slot().is_none_or(|it| view.item(it).is_some()) => {
            return question.clone();
        }
        NextMove::Same => choose(view, view.conversation.question.as_ref()),
        _ => choose(view, None),
    };
    if view.conversation.held.is_empty() {
        return question;
    }
    let interrupted = match question {
        Question::Field { slot } => Some(slot),
        _ => None,
    };
    Question::AssignEarlyMessage { interrupted }
}

fn choose(view: InterviewView<'_>, open: Option<&Question>) -> Question {
    let field = |slot: &Slot| Question::Field { slot: slot.clone() };
    let open = match open {
        Some(Question::Doubt { .. }) | None => None,
        Some(question) => question.slot().and_then(|slot| view.item(slot)),
    };
    let progress = view.progress;
    let offered = view
        .conversation
        .offers
        .iter()
        .filter(|(_, it)| it.reason.interrupts());
    let offered =
        offered.filter_map(|(slot, _)| Some((progress.evaluation.position_of(slot)?, slot)));
    if let Some((_, slot)) = offered.min() {
        return field(slot);
    }
    if view.conversation.previous.is_some() {
        return Question::Previous;
    }
    let postponed = &view.conversation.postponed;
    let is_in_turn = |it: &Outstanding<'_>| it.slot().is_none_or(|it| !postponed.contains(it));
    let mut concerns = progress.concerns().filter(is_in_turn);
    let pressing = concerns.find(|it| !matches!(it, Outstanding::SentBack(_)));
    if let Some(item) = open.filter(|item| is_settled(item) || pressing.is_none()) {
        return field(item.slot);
    }
    let due = pressing.or_else(|| progress.outstanding().find(is_in_turn));
    match due.or_else(|| postponed.iter().find_map(|it| progress.outstanding_for(it))) {
        None => Question::Summary,
        Some(Outstanding::OpenGroup(group)) => Question::AddAnother {
            group: group.to_owned(),
        },
        Some(Outstanding::Doubted(slot, doubt)) => Question::Doubt {
            slot: slot.clone(),
            doubt: doubt.clone(),
        },
        Some(
            Outstanding::Unanswered(slot)
            | Outstanding::SentBack(slot)
            | Outstanding::Invalid(slot),
        ) => field(slot),
    }
}

/// The question's index among the form's positions, or their end for one about the whole form.
pub fn position(view: InterviewView<'_>, question: &Question) -> usize {
    let evaluation = &view.progress.evaluation;
    let found = match question {
        Question::AddAnother { group: open } => evaluation.positions.iter().rposition(
            |it| matches!(it, Position::AddAnother { group, .. } if group.name == *open),
        ),
        _ => question
            .slot()
            .and_then(|slot| evaluation.position_of(slot)),
    };
    found.unwrap_or(evaluation.positions.len())
}

/// The notes not yet shown that come before both this question and the first one still to come.
pub fn notes_reached(view: InterviewView<'_>, question: &Question) -> Vec<(Slot, String)> {
    let (evaluation, conversation) = (&view.progress.evaluation, view.conversation);
    let is_in_form = matches!(
        question,
        Question::Field { .. } | Question::AddAnother { .. } | Question::Summary
    );
    if evaluation.notes.is_empty() || !is_in_form {
        return Vec::new();
    }
    let to_come = view.progress.outstanding().find_map(|it| match it {
        Outstanding::Unanswered(slot) if !conversation.postponed.contains(slot) => {
            evaluation.position_of(slot)
        }
        _ => None,
    });
    let reached = position(view, question).min(to_come.unwrap_or(usize::MAX));
    let notes = evaluation
        .notes
        .iter()
        .take_while(|it| it.before <= reached);
    let unseen = notes.filter(|it| !conversation.notes_shown.contains(&it.slot));
    unseen
        .map(|it| (it.slot.clone(), evaluation.note_text(it)))
        .collect()
}

pub fn can_go_back(view: InterviewView<'_>) -> bool {
    !view.conversation.ranked.is_empty()
        || previous(view).is_some()
        || empty_extra_entry(view).is_some()
}

/// Where Back leads from the open question.
pub fn previous(view: InterviewView<'_>) -> Option<&Slot> {
    let open = position(view, view.conversation.question.as_ref()?);
    let mut earlier = view.progress.evaluation.positions[..open].iter().rev();
    earlier.find_map(|position| match position {
        Position::Field(item) if is_question(item) => {
            let was_reached = is_settled(item) || view.conversation.postponed.contains(item.slot);
            was_reached.then_some(item.slot)
        }
        _ => None,
    })
}

/// The open question's entry, if the person asked for it and has put nothing in it.
pub fn empty_extra_entry(view: InterviewView<'_>) -> Option<(String, usize)> {
    let focus = view.focus()?;
    let (group, index) = focus.slot.entry.as_ref()?;
    let is_extra = focus
        .group
        .repeat
        .is_some_and(|it| !it.counted && *index >= it.min);
    (is_extra && !view.entry(focus.group, *index).any(is_settled)).then(|| (group.clone(), *index))
}
