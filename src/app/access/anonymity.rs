//! Keeps whoever invites people to an anonymous form from marking one person's record.

use std::collections::HashMap;

use jiff::Timestamp;
use serde_json::json;

use crate::{
    app::{
        error::{Result, refuse},
        refusal::RoundRefusal,
        respondent::owed::Given,
        unit_of_work::UnitOfWork,
    },
    form::{Form, Slot},
    store::Selection,
    value::Value,
};

/// Of two people, each would know the other's record.
const FEWEST: usize = 3;
const READ_AT_ONCE: usize = 256;

/// A record shows its round, its due date and its given answers. So enough people have to share
/// them, be they invited now or earlier. `each` has the answers of each new interview.
pub async fn require_company(
    work: &UnitOfWork<'_>,
    form: &Form,
    round: Option<&str>,
    due: Option<Timestamp>,
    each: Vec<&Given>,
) -> Result<()> {
    if !form.anonymous {
        return Ok(());
    }
    let mut sharing = HashMap::<String, usize>::new();
    for answers in each {
        if round.is_some() || due.is_some() || !answers.is_empty() {
            let answers = answers.iter().map(|(slot, value)| (slot, value));
            *sharing.entry(mark(round, due, answers)).or_default() += 1;
        }
    }
    sharing.retain(|_, people| *people < FEWEST);
    if sharing.is_empty() {
        return Ok(());
    }
    let (store, mut selection) = (&work.app.store, Selection::of(form.id.clone()));
    (selection.all, selection.round) = (true, round.map(str::to_owned));
    for page in store.select(&selection).await?.chunks(READ_AT_ONCE) {
        let stored = store.selected(&selection, page).await?.into_iter();
        for state in stored.filter_map(|(_, it)| it.ok()).map(|it| it.state) {
            let given = state.answers.values.iter();
            let given = given.filter(|(slot, _)| state.given.contains_key(slot));
            let mark = mark(state.opening.round.as_deref(), state.opening.due, given);
            sharing.entry(mark).and_modify(|people| *people += 1);
        }
    }
    match sharing.values().all(|people| *people >= FEWEST) {
        true => Ok(()),
        false => refuse(RoundRefusal::TooFewToBeAnonymous(FEWEST).into()),
    }
}

/// The same text for the same terms.
fn mark<'a>(
    round: Option<&str>,
    due: Option<Timestamp>,
    answers: impl Iterator<Item = (&'a Slot, &'a Value)>,
) -> String {
    let mut answers = Vec::from_iter(answers);
    answers.sort_by_key(|(slot, _)| *slot);
    json!([round, due, answers]).to_string()
}
