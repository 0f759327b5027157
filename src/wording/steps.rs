//! Where a request's steps stand, for lists.

use jiff::Timestamp;

use super::{catalogue::fixed, phrase};
use crate::{
    chat::{Person, Text},
    form::Form,
    plain,
    state::QualificationState,
};

pub fn step_label(form: &Form, index: usize) -> String {
    let step = form.steps.get(index);
    step.map(|it| it.label.clone()).unwrap_or_default()
}

/// A platform would look up the name of a bare id, so somebody who was erased is not mentioned.
pub fn step_taker(state: &QualificationState, person: &Person) -> Text {
    match state.process.named(person) {
        person if person.name.is_empty() => fixed("step-name-erased").into(),
        person => (&person).into(),
    }
}

/// A note for each open step. `form` may be a later version, in which a step is found by its name.
pub fn whose_turn(form: &Form, state: &QualificationState, now: Timestamp) -> Vec<String> {
    let mut notes = Vec::new();
    for (_, step) in state.process.open_steps() {
        let definition = form.steps.iter().find(|it| it.name == step.name);
        let label = definition.map_or(&step.name, |it| &it.label).as_str();
        let review = definition.and_then(|it| it.review.as_ref());
        let team = review.unwrap_or(&form.review).team.clone();
        let holder = step.holder.as_ref().map(|it| state.process.named(it).name);
        notes.push(match holder.filter(|it| !it.is_empty()).or(team) {
            Some(who) => plain!("step-turn-of", step = label, who = who),
            None => plain!("step-turn", step = label),
        });
        let overdue = step.due.filter(|_| step.is_overdue(now));
        notes.extend(overdue.map(|due| plain!("step-overdue-note", day = phrase::day(form, due))));
    }
    notes
}
