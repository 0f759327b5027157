//! An interview at a glance, for a page that shows the answers so far beside the conversation.

use super::{
    target::{ChangeTarget, targets},
    view::{InterviewView, is_settled},
};
use crate::{
    form::Item,
    plain,
    state::{Interview, Question},
    value::Kind,
    wording::interview::label,
};

pub struct Overview {
    pub done: usize,
    pub total: usize,
    /// Every question that applies now, in form order.
    pub answers: Vec<AnswerLine>,
    pub asking: Option<Asking>,
}

pub struct AnswerLine {
    /// Its group, or its entry of one.
    pub heading: String,
    pub label: String,
    /// `None` until it is answered or skipped.
    pub shown: Option<String>,
    pub is_masked: bool,
    pub is_asked: bool,
    /// What [`crate::chat::Reply::Edit`] takes to ask it again.
    pub change: Option<u16>,
}

/// The field that typed words would answer.
pub struct Asking {
    pub name: String,
    pub label: String,
    pub kind: Kind,
    pub is_masked: bool,
    /// False while a reading of an earlier answer is being confirmed.
    pub wants_a_value: bool,
}

/// In the person's language, and for an interview of any status.
pub fn overview(interview: &Interview) -> Overview {
    let form = interview.spoken_form();
    let progress = interview.state().progress(&form, interview.now());
    let view = InterviewView::new(interview, &form, &progress);
    form.spoken_language().speak(|| of(view))
}

fn of(view: InterviewView<'_>) -> Overview {
    let is_open = view.state.status.takes_answers();
    let focus = view.focus().filter(|_| is_open);
    // Both lists are in form order, so one pass pairs them.
    let mut changeable = (0..=u16::MAX)
        .zip(targets(view))
        .filter(|_| is_open)
        .peekable();
    let line = |item: &Item<'_>| {
        let is_own = |(_, it): &(u16, ChangeTarget)| matches!(it, ChangeTarget::Field(slot) if slot == item.slot);
        let skipped = || is_settled(item).then(|| plain!("interview-skipped"));
        AnswerLine {
            heading: match &item.slot.entry {
                Some((_, index)) => label::entry(&item.group.entry_label, *index),
                None => item.group.label.clone(),
            },
            label: item.field.label.clone(),
            shown: view.shown(item.slot).or_else(skipped),
            is_masked: item.value.is_some() && view.is_masked(item.slot),
            is_asked: focus.is_some_and(|it| it.slot == item.slot),
            change: changeable.next_if(is_own).map(|(index, _)| index),
        }
    };
    let (done, total) = view.counts();
    Overview {
        done,
        total,
        answers: view.questions().map(line).collect(),
        asking: focus.map(|item| Asking {
            name: item.field.name.clone(),
            label: item.field.label.clone(),
            kind: item.kind().clone(),
            is_masked: view.is_masked(item.slot),
            wants_a_value: matches!(view.conversation.question, Some(Question::Field { .. }))
                && !view.is_confirming(),
        }),
    }
}
