//! Which question comes next.

use super::{
    report::Next,
    scene::{InterviewView, is_settled},
};
use crate::{
    form::{Position, Slot},
    state::{Outstanding, Question},
    value::Kind,
};

pub fn next(view: InterviewView<'_>, next: &Next) -> Question {
    let question = match next {
        Next::Ask(question) if question.slot().is_none_or(|it| view.item(it).is_some()) => {
            return question.clone();
        }
        Next::Same => choose(view, view.conversation.question.as_ref()),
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
    let is_offered = |slot: &Slot| view.pressing_offer(slot).is_some();
    if let Some(item) = view.questions().find(|item| is_offered(&item.slot)) {
        return field(&item.slot);
    }
    if let Some(revisited) = open.filter(|item| is_settled(item)) {
        return field(&revisited.slot);
    }
    let gaps = &view.standing.gaps;
    let postponed = &view.conversation.postponed;
    let in_turn = || {
        gaps.iter()
            .filter(|gap| gap.slot().is_none_or(|it| !postponed.contains(it)))
    };
    let pressing =
        in_turn().find(|gap| matches!(gap, Outstanding::Invalid(..) | Outstanding::Doubted(..)));
    if let (None, Some(item)) = (pressing, open) {
        return field(&item.slot);
    }
    let last = || {
        let gap_at = |slot| gaps.iter().find(|gap| gap.slot() == Some(slot));
        postponed.iter().find_map(gap_at)
    };
    match pressing.or_else(|| in_turn().next()).or_else(last) {
        None => Question::Summary,
        Some(Outstanding::OpenGroup(group)) => Question::AddAnother {
            group: group.clone(),
        },
        Some(Outstanding::Doubted(slot, doubt)) => Question::Doubt {
            slot: slot.clone(),
            doubt: doubt.clone(),
        },
        Some(
            Outstanding::Unanswered(slot)
            | Outstanding::SentBack(slot)
            | Outstanding::Invalid(slot, _),
        ) => field(slot),
    }
}

pub fn can_go_back(view: InterviewView<'_>) -> bool {
    previous(view).is_some() || empty_extra_entry(view).is_some()
}

/// Where Back leads from the open question.
pub fn previous(view: InterviewView<'_>) -> Option<&Slot> {
    let question = view.conversation.question.as_ref()?;
    let is_open = |position: &Position<'_>| match (position, question) {
        (Position::AddAnother { group, .. }, Question::AddAnother { group: open }) => {
            group.name == *open
        }
        (Position::Field(item), _) => Some(&item.slot) == question.slot(),
        _ => false,
    };
    let positions = view.standing.evaluation.positions.iter();
    let earlier = positions
        .take_while(|it| !is_open(it))
        .filter_map(|it| match it {
            Position::Field(item) if !matches!(item.field.kind, Kind::Computed) => Some(item),
            _ => None,
        });
    let reached =
        earlier.filter(|it| is_settled(it) || view.conversation.postponed.contains(&it.slot));
    reached.last().map(|item| &item.slot)
}

/// The open question's entry, if the person asked for it and has put nothing in it.
pub fn empty_extra_entry(view: InterviewView<'_>) -> Option<(String, usize)> {
    let focus = view.focus()?;
    let (group, index) = focus.slot.entry.clone()?;
    let mut entry = view
        .questions()
        .filter(|it| it.slot.entry == focus.slot.entry);
    (index >= focus.group.repeat?.min && !entry.any(is_settled)).then_some((group, index))
}
