//! Which question comes next.

use super::{
    scene::{InterviewView, is_settled},
    turn::Next,
};
use crate::{
    form::{Position, Slot},
    state::{Outstanding, Question},
    value::Kind,
};

pub fn next(scene: InterviewView<'_>, next: &Next) -> Question {
    let question = match next {
        Next::Ask(question) if question.slot().is_none_or(|it| scene.item(it).is_some()) => {
            return question.clone();
        }
        Next::Same => choose(scene, scene.conversation.question.as_ref()),
        _ => choose(scene, None),
    };
    if scene.conversation.held.is_empty() {
        return question;
    }
    let interrupted = match question {
        Question::Field { slot } => Some(slot),
        _ => None,
    };
    Question::AssignEarlyMessage { interrupted }
}

fn choose(scene: InterviewView<'_>, open: Option<&Question>) -> Question {
    let field = |slot: &Slot| Question::Field { slot: slot.clone() };
    let open = match open {
        Some(Question::Doubt { .. }) | None => None,
        Some(question) => question.slot().and_then(|slot| scene.item(slot)),
    };
    let is_offered = |slot: &Slot| scene.offer(slot).is_some_and(|it| it.reason.interrupts());
    if let Some(item) = scene.questions().find(|item| is_offered(&item.slot)) {
        return field(&item.slot);
    }
    if let Some(revisited) = open.filter(|item| is_settled(item)) {
        return field(&revisited.slot);
    }
    let gaps = &scene.standing.gaps;
    let postponed = &scene.conversation.postponed;
    let in_turn = || {
        gaps.iter()
            .filter(|gap| slot_of(gap).is_none_or(|it| !postponed.contains(it)))
    };
    let pressing =
        in_turn().find(|gap| matches!(gap, Outstanding::Invalid(..) | Outstanding::Doubted(..)));
    if let (None, Some(item)) = (pressing, open) {
        return field(&item.slot);
    }
    let last = || {
        let gap_at = |slot| gaps.iter().find(|gap| slot_of(gap) == Some(slot));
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

pub fn slot_of(gap: &Outstanding) -> Option<&Slot> {
    match gap {
        Outstanding::Unanswered(slot)
        | Outstanding::SentBack(slot)
        | Outstanding::Invalid(slot, _)
        | Outstanding::Doubted(slot, _) => Some(slot),
        Outstanding::OpenGroup(_) => None,
    }
}

/// Where Back leads from the open question.
pub fn previous(scene: InterviewView<'_>) -> Option<Slot> {
    let question = scene.conversation.question.as_ref()?;
    let is_open = |position: &Position<'_>| match (position, question) {
        (Position::AddAnother { group, .. }, Question::AddAnother { group: open }) => {
            group.name == *open
        }
        (Position::Field(item), _) => Some(&item.slot) == question.slot(),
        _ => false,
    };
    let positions = scene.standing.evaluation.positions.iter();
    let earlier = positions
        .take_while(|it| !is_open(it))
        .filter_map(|it| match it {
            Position::Field(item) if !matches!(item.field.kind, Kind::Computed) => Some(item),
            _ => None,
        });
    let reached =
        earlier.filter(|it| is_settled(it) || scene.conversation.postponed.contains(&it.slot));
    reached.last().map(|item| item.slot.clone())
}

/// The open question's entry, if the person asked for it and has put nothing in it.
pub fn empty_extra_entry(scene: InterviewView<'_>) -> Option<(String, usize)> {
    let focus = scene.focus()?;
    let (group, index) = focus.slot.entry.clone()?;
    let mut entry = scene
        .questions()
        .filter(|it| it.slot.entry == focus.slot.entry);
    (index >= focus.group.repeat?.min && !entry.any(is_settled)).then_some((group, index))
}
